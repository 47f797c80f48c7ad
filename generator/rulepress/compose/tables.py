"""A game's look-up tables and random tables."""

import re
from dataclasses import dataclass

from rulepress.compose.dice import faces_text, key_label
from rulepress.compose.texts import joined
from rulepress.model.tables import Table, TableDice, parse_dice
from rulepress.model.text import Text

SHORT_CELL = 18  # characters


@dataclass(frozen=True)
class Lookup:
    """Every row, and the header if there is one, is as long as the longest."""

    table: Table
    dice: TableDice | None
    header: list[str]
    rows: dict[str, list[Text]]
    short: bool  # each row is a word or two, so that they can be set side by side

    def key(self, key: str, *, roomy: bool = False) -> Text:
        """A `d66` roll is two dice only where it is `roomy`: on paper they would make every row taller."""
        if (
            self.dice
            and self.dice.digits
            and self.dice.sides == 6
            and re.fullmatch("[1-6]+" if roomy else "[1-6]", key)
        ):
            return faces_text(map(int, key))
        return key_label(key, self.dice == TableDice(1, 6))


def lookup(table: Table) -> Lookup:
    width = max(map(len, table.rows.values()), default=0)
    header = [*table.columns, *[""] * (width + 1 - len(table.columns))] if table.columns else []
    rows = {key: [*cells, *[joined()] * (width - len(cells))] for key, cells in table.rows.items()}
    short = width == 1 and all(len(cell.plain) <= SHORT_CELL for (cell,) in rows.values())
    return Lookup(table, parse_dice(table.dice), header, rows, short)
