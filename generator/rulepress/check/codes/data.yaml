data-citation: >-
  A `[[citation]]` or a link in a chapter names no rule, card, table or chapter. Correct the id, or put a backslash
  before the brackets to print them as typed.
data-column: >-
  A spreadsheet's columns cannot be matched to a card's fields: none looks like the text, two could be the same field,
  or a mapping names a column that is not there. Rename the heading, or use `--map text=Heading` (`map:` on a deck).
data-damaged: >-
  A text file holds the markers of an unfinished merge, or zero bytes where its text should be, as a crash or a broken
  copy leaves it. Finish the merge and delete the marker lines, or restore the file from a backup.
data-duplicate: >-
  A key or an id is given twice, so one of the two would be lost. Ids are shared by roles, resources, conditions,
  groups, verbs, actions and cards. Remove or rename one.
data-empty: >-
  A deck's file holds no cards. It needs a header row, and one row for each card.
data-encoding: >-
  A file is not UTF-8, so its accents cannot be read with certainty. Save it as UTF-8, or, for a deck's file, name its
  encoding with `--encoding` or the deck's `encoding:`.
data-file: >-
  A file is missing, unreadable or of a kind that Rulepress does not read. Check the path, which starts from the game
  folder, and save the file again.
data-format: >-
  The game's `format` is not one that this Rulepress reads. Upgrade Rulepress, or correct the number.
data-formula: >-
  A workbook cell holds a failed formula, or one whose value was never saved. Rulepress reads saved values and does
  not calculate. Open the workbook in a spreadsheet program, mend the formula and save.
data-id: >-
  Scripts use this id, so it must be letters, digits and underscores, and not a word such as `if` or `pass`. Put the
  players' spelling under `name`.
data-layout: >-
  A layout does not exist, extends itself in a circle, or has a box with a length, colour, font, icon or condition that
  cannot be used. The message points at the value to correct.
data-layout-column: >-
  A layout names a column that no card has, so that box would always be empty. Correct the name, which is the heading
  in lower case with underscores, or add the column.
data-left-out: >-
  Something in a chapter is not printed: a link or footnote that is defined and never used, a cell past the end of its
  table's header, a key of the front matter, a script or form, or the words after a `<!--` that is never closed. Use it,
  or remove it.
data-limit: >-
  Something is larger than Rulepress accepts; the message names the limit. The limits are far above real use, so look
  first for a slip, such as serial numbers in the count column or a quote that is never closed.
data-missing: >-
  A key that has no default is left out. Add it.
data-no-game: >-
  A spreadsheet with a `do` column was named by itself, so there is no game for its scripts to run in, and its text is
  not checked. Name the game's folder, whose `game.yaml` declares the roles and resources and lists the file as a deck.
data-path: >-
  A path, or a link on the way to it, leads out of the game folder. Nothing outside the folder is read, so that a
  stranger's game is safe to build. Copy the file in.
data-picture: >-
  A chapter shows a picture by its web address. A build fetches nothing, so only its description prints. Save the
  picture beside the chapter, and give its name in place of the address.
data-quote: >-
  YAML would change this text or script: ` #` starts a comment, a leading `[` or `{` starts a list or mapping, and a
  leading `*` or `!` has a meaning too. Put the whole value in quotes, or write it as a block after `|`.
data-revision: >-
  The git revision under `released` cannot be read, so the site has no errata page. Check the tag's name, and fetch the
  repository's whole history: a shallow clone or a downloaded zip lacks it.
data-row: >-
  A row has more cells than the header, usually because a text holds the separator. Put double quotes round that cell.
data-sheet: >-
  A workbook has no sheet of that name, or has several that could be the deck. Choose one with `--sheet` or the deck's
  `sheet:`.
data-syntax: >-
  The file is not valid YAML, JSON or CSV. The usual causes are a colon and a space inside unquoted text, a tab in the
  indentation, a quote that is never closed, and a no-break space or another look-alike pasted in from a web page.
data-text-icon: >-
  A text has a name between colons, such as `:coin:`, that is no icon, so it prints as typed. Correct the name, list
  your own picture under `icons`, give the mark an icon under `marks`, or put a backslash before it.
data-text-markup: >-
  A card holds another tool's markup, which prints as typed: `\n` or `%n` for a line break, an entity such as `&nbsp;`,
  or an HTML tag other than `<b>`, `<i>`, `<u>` and `<br>`. Each is reported once, with how many texts have it. Replace
  it throughout the file. In a chapter, it is Markdown that is not paired or defined, or a tag or formula that is not
  drawn.
data-type: >-
  A value has the wrong shape, such as a list where keys with values belong. The format reference shows each shape.
data-unknown-icon: >-
  No icon has this name. Use a name from game-icons.net, a die face from `d1` to `d6`, or one of your own files listed
  under `icons`.
data-unknown-key: >-
  This key means nothing here, and would be ignored. Correct its spelling or its indentation. A card's own values go
  under `extra`.
data-unknown-name: >-
  An id is used that the game does not declare. Correct it, or declare it.
data-unknown-value: >-
  A `{{ dotted.path }}` leads to no value, so it prints as typed. Paths follow the YAML keys, as in
  `{{ resources.health.start }}`.
data-value: >-
  A value cannot be read as the number, range, length, colour or word that its key takes, or lies outside what is
  allowed. The message shows a form that works.
