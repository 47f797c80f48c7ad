"""The outlines of shapes, as PDF path operators."""

from collections.abc import Iterable
from functools import lru_cache
from math import cos, pi, sin

from rulepress.paper.geometry import Rect

Point = tuple[float, float]
ARC = 0.5523  # how far a Bézier control point reaches to imitate a quarter circle


def _spokes(count: int, inner: float = 1.0) -> tuple[Point, ...]:
    """Points around the unit square's middle, from the top; every second one is drawn in to `inner`."""
    reaches = (0.5 * (inner if index % 2 else 1) for index in range(count))
    angles = (2 * pi * index / count for index in range(count))
    return tuple((0.5 + reach * sin(a), 0.5 + reach * cos(a)) for reach, a in zip(reaches, angles, strict=True))


POLYGONS = {
    "diamond": _spokes(4),
    "hexagon": _spokes(6),
    "triangle": ((0.5, 1.0), (1.0, 0.0), (0.0, 0.0)),
    "star": _spokes(10, 0.45),
    "burst": _spokes(28, 0.8),
    "seal": _spokes(48, 0.92),
}


@lru_cache(8192)
def outline(shape: str, rect: Rect, radius: float = 0.0) -> str:
    """`radius` sizes the corners of rect, cut and notched, and the ends of banner and slant."""
    x, y, width, height = rect
    right, top, middle = rect.right, rect.top, y + height / 2
    radius = min(radius, width / 2, height / 2)
    if shape in POLYGONS:
        return polygon((x + u * width, y + v * height) for u, v in POLYGONS[shape])
    if shape == "line":
        ends = ((x, middle), (right, middle)) if width >= height else ((x + width / 2, y), (x + width / 2, top))
        return polygon(ends).removesuffix(" h")
    if shape == "ellipse":
        return _cornered(rect, width / 2, height / 2, "rect")
    if shape == "shield":
        center, waist, hip = x + width / 2, y + height * 0.55, y + height * 0.2
        sides = f"{_at((right, hip), (center, y), (center, y))} c {_at((center, y), (x, hip), (x, waist))} c h"
        return f"{_at((x, top))} m {_at((right, top))} l {_at((right, waist))} l {sides}"
    if shape == "banner":
        return polygon(((x, y), (right, y), (right - radius, middle), (right, top), (x, top), (x + radius, middle)))
    if shape == "slant":
        return polygon(((x, y), (right - radius, y), (right, top), (x + radius, top)))
    return _cornered(rect, radius, radius, shape) if radius > 0 else f"{_at((x, y), (width, height))} re"


def polygon(points: Iterable[Point]) -> str:
    first, *rest = points
    return f"{_at(first)} m {' '.join(f'{_at(point)} l' for point in rest)} h"


def _cornered(rect: Rect, across: float, up: float, shape: str) -> str:
    x, y, right, top = rect.x, rect.y, rect.right, rect.top
    corners = (
        ((right - across, y), (right, y), (right, y + up)),
        ((right, top - up), (right, top), (right - across, top)),
        ((x + across, top), (x, top), (x, top - up)),
        ((x, y + up), (x, y), (x + across, y)),
    )
    operators = [f"{_at((x + across, y))} m"]
    for start, corner, end in corners:
        if shape == "notched":  # the curve bends around the opposite corner of its own little square
            corner = (start[0] + end[0] - corner[0], start[1] + end[1] - corner[1])
        controls = [(u + (corner[0] - u) * ARC, v + (corner[1] - v) * ARC) for u, v in (start, end)]
        operators.append(f"{_at(start)} l " + (f"{_at(end)} l" if shape == "cut" else f"{_at(*controls, end)} c"))
    return " ".join(operators) + " h"


def _at(*points: Point) -> str:
    return " ".join([f"{x:.2f} {y:.2f}" for x, y in points])
