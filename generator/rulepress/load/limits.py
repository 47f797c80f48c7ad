"""Bounds on what is read, set well above real use."""

MEGABYTE = 1_000_000

FILE_BYTES = 20 * MEGABYTE
CHAPTER_BYTES = 1 * MEGABYTE
WORKBOOK_UNPACKED_BYTES = 100 * MEGABYTE
YAML_DEPTH = 32
YAML_VALUES = 500_000  # after aliases are expanded
YAML_CHARACTERS = 20_000_000  # likewise
CHAPTER_DEPTH = 8
CHAPTER_LINES = 20_000
TABLE_COLUMNS = 30
CHAPTER_BLOCKS = 30_000  # paragraphs, headings, list items and table cells, in all of a game's chapters
DECKS = 200
CARDS = 40_000  # different ones, in all of a game's decks
ROWS = 20_000
COLUMNS = 256
CELLS = 1_000_000
COPIES_OF_A_CARD = 1_000
COPIES_IN_A_DECK = 20_000
COPIES_IN_A_PILE = 10_000
TEXT_LENGTH = 20_000
MEMBERS = 100
SUGGESTIONS = 100  # findings after which the slow search for "did you mean" stops
