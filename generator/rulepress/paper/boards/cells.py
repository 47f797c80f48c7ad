"""Where the cells of a square or hex grid lie."""

from math import floor

from rulepress.model.board_points import cell_name, parse_cells
from rulepress.model.boards import BoardGrid
from rulepress.model.sizes import HEX_HEIGHT, Size
from rulepress.model.values import MM
from rulepress.paper.geometry import Point, Rect

USUAL_CELL = 25 * MM
MOST_CELLS = 10_000


class CellGrid:
    """It fills `room` as far as its keys leave that open. Every second row of hexes is moved right, or column down."""

    def __init__(self, grid: BoardGrid, room: Size) -> None:
        self.grid, self._flat, self._hex = grid, grid.shape == "flat-hex", grid.shape != "square"
        # Flat-topped hexes are worked out on their side.
        length, depth = room.turned() if self._flat else room
        along, lines = (grid.rows, grid.columns) if self._flat else (grid.columns, grid.rows)
        shift = 0.5 * (self._hex and lines != 1)
        tall, pitch = (HEX_HEIGHT, 0.75 * HEX_HEIGHT) if self._hex else (1.0, 1.0)
        fitting = [length / (along + shift)] if along else []
        fitting += [depth / (tall + (lines - 1) * pitch)] if lines else []
        cell = grid.cell or max(min(fitting, default=USUAL_CELL), 3 * MM)
        self._along = along or max(floor(length / cell - shift + 0.001), 1)
        self._lines = lines or max(floor((depth / cell - tall) / pitch + 1.001), 1)
        self._cell, self._pitch = Size(cell, cell * tall), cell * pitch
        size = Size(cell * (self._along + shift), cell * tall + (self._lines - 1) * self._pitch)
        self.size = size.turned() if self._flat else size
        self.count = self._along * self._lines

    def cells(self, middle: Point) -> dict[str, Rect]:
        """By name, with the middle of the grid at `middle`."""
        left, top, cells = middle[0] - self.size.width / 2, middle[1] - self.size.height / 2, {}
        for line in range(self._lines):
            for index in range(self._along):
                u, v = (index + 0.5 * (self._hex and line % 2)) * self._cell.width, line * self._pitch
                if self._flat:
                    cells[cell_name(line, index)] = Rect(left + v, top + u, *self._cell.turned())
                else:
                    cells[cell_name(index, line)] = Rect(left + u, top + v, *self._cell)
        return cells

    @property
    def left_out(self) -> list[str]:
        return parse_cells(self.grid.without) or []
