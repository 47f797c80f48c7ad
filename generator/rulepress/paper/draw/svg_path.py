"""An SVG path as PDF operators."""

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from rulepress.paper.geometry import Point


class _OperatorPen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.operators: list[str] = []

    def _add(self, operator: str, *points: Point) -> None:
        self.operators += [*(f"{x:.1f} {y:.1f}" for x, y in points), operator]

    def _moveTo(self, point: Point) -> None:
        self._add("m", point)

    def _lineTo(self, point: Point) -> None:
        self._add("l", point)

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self._add("c", first, second, end)

    def _closePath(self) -> None:
        self._add("h")


def path_operators(svg_path: str) -> str:
    parse_path(svg_path, pen := _OperatorPen())
    return " ".join(pen.operators)
