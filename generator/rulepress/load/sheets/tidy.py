"""Undoing what spreadsheet programs and habits add to a table: `3.0`, `3x`, and a row of totals."""

import re
from collections.abc import Mapping

from rulepress.load import scalars
from rulepress.load.sheets.cells import Cells, Entry
from rulepress.load.sheets.contents import copies
from rulepress.model.columns import column_name
from rulepress.model.node import Formatted, Node
from rulepress.model.source import Source

_POINT_ZERO = re.compile(r"(-?\d+)(?:[.,]0)?")
_TOTALS = {"total", "totals", "sum", "total_cards", "grand_total", "somme", "summe", "gesamt", "suma", "totale", "soma",
           "totaal", "razem"}  # fmt: skip


def tidy(table: Cells, fields: Mapping[str, str]) -> None:
    for _, cells in table.entries:
        for field in ("count", "id"):  # these are used and not printed, so their format does not matter
            if isinstance(cell := cells.get(name := fields.get(field, "")), Source):
                text = cell.value if isinstance(cell, Formatted) else cell.text
                count = copies(text) if field == "count" else None
                cells[name] = Source(text if count is None else str(count), cell.at)
    _drop_point_zero(table.entries, fields)
    if len(table.entries) > 1 and _is_total(table.entries, fields):
        table.entries.pop()


def _drop_point_zero(entries: list[Entry], fields: Mapping[str, str]) -> None:
    """A column of whole numbers that a program has saved as 3.0 prints as 3."""
    prose = {fields.get(field) for field in ("name", "text", "flavor")}
    for column in {name for _, cells in entries for name in cells} - prose:
        filled = [(cells, cell) for _, cells in entries if isinstance(cell := cells.get(column), Source)]
        if column == fields.get("cost") or all(_POINT_ZERO.fullmatch(cell.text.strip()) for _, cell in filled):
            for cells, cell in filled:
                number = _POINT_ZERO.fullmatch(cell.text.strip())
                if number and number[1] != cell.text and not isinstance(cell, Formatted):
                    cells[column] = Source(number[1], cell.at)


def _is_total(entries: list[Entry], fields: Mapping[str, str]) -> bool:
    """Whether the last row only adds up the counts above it."""

    def text(cells: Mapping[str, Node], column: str) -> str:
        cell = cells.get(column)
        return cell.value if isinstance(cell, Formatted) else cell.text.strip() if isinstance(cell, Source) else ""

    *cards, (_, last) = entries
    labels = {column_name(text(last, column)) for column in last if scalars.number(text(last, column)) is None}
    counted = fields.get("count", "")
    total = sum(scalars.whole_number(text(cells, counted)) or 0 for _, cells in cards)
    named_by_figure = any(scalars.number(text(last, fields.get(field, ""))) is not None for field in ("name", "text"))
    return labels <= _TOTALS and not named_by_figure and 0 < total == scalars.whole_number(text(last, counted))
