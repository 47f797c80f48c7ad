unused-column: >-
  Nothing shows or reads this column. Use `--show`, `--map` or `--ignore`, or the same keys on a deck. It is a warning
  where the cells read like rules or counts.
unused-file: >-
  Nothing names this file, or a workbook holds pasted pictures. Use it, or list it under the game's `ignore`. It is a
  warning under `rules/`.
unused-row: >-
  Rows above the header are more than a title, or rows start with `#` or `//`. Move them, or give the header's row with
  `--header` (`header:` on a deck).
unused-sheet: >-
  No deck reads this sheet of a workbook. Name it with `--sheet` or `--ignore`, or the same keys on a deck.
unused-text: >-
  Players would never see this: its card's layout lacks, hides or shortens its box, or its owner is never published. It
  is a warning for rules text.
