data-citation: >-
  A `[[citation]]` or a chapter's link leads nowhere. Correct the id, or put a backslash before the brackets to print
  them as typed.
data-column: >-
  No column looks like the text, two could be the same field, or a mapped one is not there. Rename the heading, or use
  `--map text=Heading` (`map:` on a deck).
data-damaged: >-
  A text file holds the markers of an unfinished merge, or zero bytes left by a crash. Finish the merge, or restore the
  file.
data-duplicate: >-
  A key or an id is given twice, so one would be lost. Remove or rename one.
data-empty: >-
  A deck's file holds no cards. It needs a header row, and one row for each card.
data-encoding: >-
  A file is not UTF-8. Save it as UTF-8, or name a spreadsheet's encoding with `--encoding` (`encoding:` on a deck).
data-file: >-
  A file is missing, unreadable or of an unknown kind. Check the path, which starts from the game folder.
data-format: >-
  The game's `format` is not one that this Rulepress reads. Upgrade Rulepress, or correct the number.
data-formula: >-
  A cell's formula failed, or its value was never saved. Rulepress does not calculate, so mend it in a spreadsheet
  program and save.
data-id: >-
  Scripts use this id, so it must be letters, digits and underscores, and not a word such as `if` or `pass`. Put the
  players' spelling under `name`.
data-layout: >-
  A layout does not exist, extends itself in a circle, or has a length, colour, font, icon or condition that cannot be
  used.
data-layout-column: >-
  A layout names a column that no card has, so its box would always be empty. Correct the name, or add the column.
data-left-out: >-
  Part of a chapter is not printed: an unused link or footnote, a cell past its table's header, a key of the front
  matter, a tag such as `<script>` or `<svg>`, or the words after an unclosed `<!--`.
data-limit: >-
  Something is past one of the limits. They are far above real use, so look first for a slip, such as serial numbers in
  the count column or an unclosed quote.
data-missing: >-
  A key that has no default is left out. Add it.
data-no-game: >-
  A spreadsheet with a `do` column was named by itself, so its scripts cannot run and its text is not checked. Name the
  folder of the game that lists it.
data-path: >-
  A path, or a link on the way, leads out of the game folder, where nothing is read. Copy the file in.
data-picture: >-
  A chapter's picture is on the web. A build fetches nothing, so only its description prints. Save the picture beside
  the chapter.
data-quote: >-
  YAML would change this text or script, which holds ` #` or starts with `[`, `{`, `*` or `!`. Put it in quotes, or in a
  block after `|`.
data-revision: >-
  The git revision under `released` cannot be read, so the site has no errata. Check the tag, and fetch the history that
  a shallow clone or a zip lacks.
data-row: >-
  A row has more cells than the header, usually because a text holds the separator. Put double quotes round that cell.
data-sheet: >-
  A workbook has no such sheet, or several that could be the deck. Choose one with `--sheet` (`sheet:` on a deck).
data-syntax: >-
  The file is not valid YAML, JSON or CSV. Look for `: ` in unquoted text, a tab in the indentation, an unclosed quote,
  or a no-break space pasted from the web.
data-text-icon: >-
  A name between colons is no icon, so it prints as typed. Correct it, list it under `icons` or `marks`, or put a
  backslash before it.
data-text-markup: >-
  Markup would print as typed. On cards it is another tool's `\n`, `%n`, entity or HTML tag, and each is reported once,
  so replace it throughout. In a chapter it is unpaired or undefined Markdown, an unknown tag, a formula or Mermaid.
data-type: >-
  A value has the wrong shape, such as a list where keys with values belong.
data-unknown-icon: >-
  No icon has this name. Use one from game-icons.net, `d1` to `d6`, or a key of the game's `icons`.
data-unknown-key: >-
  This key means nothing here. Correct its spelling or indentation. A card's own values go under `extra`.
data-unknown-name: >-
  An id is used that the game does not declare. Correct it, or declare it.
data-unknown-value: >-
  A `{{ dotted.path }}` leads to no value, so it prints as typed. Paths follow the YAML keys.
data-value: >-
  A value is not the number, range, length, colour or word that its key takes, or is out of bounds.
