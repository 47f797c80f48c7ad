"""Rectangles in PDF points, with the origin at the top left."""

from collections.abc import Iterable
from math import cos, radians, sin
from typing import NamedTuple

from rulepress.model.values import INCH

PRINTER_MARGIN = INCH / 4  # home printers leave up to this much of each edge blank
# By alignment, how much of the spare room comes first.
SHARES = {None: 0.0, "left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}

Point = tuple[float, float]
MIDDLE = (0.5, 0.5)


def snap(length: float) -> float:
    """To a hundredth of a point, as it is printed. `round(length, 2)` is several times slower."""
    return (length * 100 + 0.5) // 1 / 100


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, ...]:
        return (self.x, self.y), (self.right, self.y), (self.x, self.bottom), (self.right, self.bottom)

    def grown(self, margin: float) -> "Rect":
        return Rect(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)

    def square(self) -> "Rect":
        """The largest square in its middle."""
        side = min(self.width, self.height)
        return Rect(self.x + (self.width - side) / 2, self.y + (self.height - side) / 2, side, side)

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x <= self.x + self.width and self.y <= y <= self.y + self.height


class Turn(NamedTuple):
    """A rotation, anticlockwise about a point."""

    degrees: float
    x: float
    y: float

    def matrix(self) -> tuple[float, float, float, float, float, float]:
        c, s = round(cos(radians(self.degrees)), 6), round(sin(radians(-self.degrees)), 6)
        return c, s, -s, c, self.x - c * self.x + s * self.y, self.y - s * self.x - c * self.y

    def reversed(self) -> "Turn":
        return Turn(-self.degrees, self.x, self.y)


def turned(x: float, y: float, turns: Iterable[Turn]) -> tuple[float, float]:
    for turn in turns:
        a, b, c, d, e, f = turn.matrix()
        x, y = a * x + c * y + e, b * x + d * y + f
    return x, y
