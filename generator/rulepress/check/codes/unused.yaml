unused-column: >-
  No face shows this column, and no layout reads it. Print it with `--show` or `--map` (`show:` or `map:` on a deck), or
  say that it is left out on purpose with `--ignore` (`ignore:`). It is a warning where the cells read like rules or
  counts, and otherwise a note.
unused-file: >-
  Nothing in the game names this file, or a workbook holds pasted pictures. Use it, or list it under `ignore` in
  `game.yaml`. It is a warning for a file under `rules/`, and otherwise a note.
unused-row: >-
  Rows of a deck's file are not cards: they stand above the header and are more than a title, or they are comments that start with `#` or
  `//`. Move them, or give the header's row with `--header` (`header:` on a deck).
unused-sheet: >-
  A workbook has a sheet that no deck reads. Read it with `--sheet` (`sheet:` on a deck), or name it with `--ignore`
  (`ignore:`).
unused-text: >-
  Players would never see this: a card's layout has no box for it, or hides, drops or shortens the box, or the thing that
  it belongs to is never published. It is a warning for rules text, and otherwise a note.
