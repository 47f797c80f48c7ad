"""One sheet of a workbook, read no further than it is needed, and held to the limits."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from rulepress.load import limits
from rulepress.load.sheets.cells import Row
from rulepress.load.sheets.header import HEADER_SEARCH_ROWS
from rulepress.model.source import Position, Source

Cells = dict[int, Source]  # by column number


class TooLargeError(Exception):
    pass


def require_small(unpacked: int) -> None:
    if unpacked > limits.WORKBOOK_UNPACKED_BYTES:
        raise TooLargeError(f"unpacks to more than the limit of {limits.WORKBOOK_UNPACKED_BYTES // limits.MEGABYTE} MB")


@dataclass(eq=False)
class Tab:
    """`merges` fills up as `unread` is read: each has its column, its first row and its last."""

    title: str
    visible: bool
    unread: Iterator[Cells]
    merges: list[tuple[int, int, int]]
    _filled: list[Cells] = field(default_factory=list)

    def top(self) -> list[Row]:
        """Enough to find a header in. What lies past the limit on columns does not count yet."""
        self._read(HEADER_SEARCH_ROWS)
        return [list(cells.values())[: limits.COLUMNS] for cells in self._filled[:HEADER_SEARCH_ROWS]]

    def rows(self) -> list[Row]:
        most = limits.ROWS + HEADER_SEARCH_ROWS
        self._read(most + 1)
        width = max(map(max, self._filled), default=0)
        if len(self._filled) > most or width > limits.COLUMNS or len(self._filled) * width > limits.CELLS:
            sizes = f"{limits.ROWS:,} rows, {limits.COLUMNS} columns or {limits.CELLS:,} cells"
            raise TooLargeError(f'has a sheet "{self.title}" that passes the limit of {sizes}')
        starts = [next(iter(cells.values())).at for cells in self._filled]
        self._spread_merged([start.line for start in starts])
        return [
            [
                cells.get(column) or Source("", Position(start.file, start.line, column))
                for column in range(1, width + 1)
            ]
            for cells, start in zip(self._filled, starts, strict=True)
        ]

    def _read(self, most: int) -> None:
        count = 0
        while len(self._filled) < most and count <= limits.CELLS and (cells := next(self.unread, None)) is not None:
            if filled := {column: cell for column, cell in cells.items() if cell.text.strip()}:
                self._filled.append(filled)
                count += len(filled)

    def _spread_merged(self, lines: list[int]) -> None:
        """A merged value holds for each of its rows. A row with nothing of its own is part of the card above."""
        reached: dict[int, int] = {}
        for column, top, bottom in sorted(self.merges):
            first = bisect_right(lines, top)
            if first and lines[first - 1] == top > reached.get(column, 0) and column in self._filled[first - 1]:
                cell, reached[column] = self._filled[first - 1][column], bottom
                for cells in self._filled[first : bisect_right(lines, bottom)]:
                    cells[column] = replace(cell, at=replace(next(iter(cells.values())).at, column=column))
