"""The outlines of shapes, as PDF path operators."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import cos, pi, sin

from rulepress.paper.geometry import Point, Rect

ARC = 0.5523  # how far a Bézier control point reaches to imitate a quarter circle


def _spokes(count: int, inner: float = 1.0) -> tuple[Point, ...]:
    """Points around the unit square's middle, from the top; every second one is drawn in to `inner`."""
    reaches = (0.5 * (inner if index % 2 else 1) for index in range(count))
    angles = (2 * pi * index / count for index in range(count))
    return tuple((0.5 + reach * sin(a), 0.5 - reach * cos(a)) for reach, a in zip(reaches, angles, strict=True))


POLYGONS = {
    "diamond": _spokes(4),
    "hexagon": _spokes(6),
    "hex": ((0.5, 0.0), (1.0, 0.25), (1.0, 0.75), (0.5, 1.0), (0.0, 0.75), (0.0, 0.25)),
    "flat-hex": ((0.25, 0.0), (0.75, 0.0), (1.0, 0.5), (0.75, 1.0), (0.25, 1.0), (0.0, 0.5)),
    "triangle": ((0.5, 0.0), (1.0, 1.0), (0.0, 1.0)),
    "star": _spokes(10, 0.45),
    "burst": _spokes(28, 0.8),
    "seal": _spokes(48, 0.92),
}


@lru_cache(1024)
def outline(shape: str, rect: Rect, radius: float = 0.0) -> str:
    """`radius` sizes the corners of rect, cut and notched, and the ends of banner and slant."""
    x, top, width, height = rect
    right, foot, (center, middle) = rect.right, rect.bottom, rect.center
    radius = min(radius, width / 2, height / 2)
    if shape in POLYGONS:
        return polygon((x + u * width, top + v * height) for u, v in POLYGONS[shape])
    if shape == "line":
        return polyline(((x, middle), (right, middle)) if width >= height else ((center, foot), (center, top)))
    if shape == "ellipse":
        return _cornered(rect, width / 2, height / 2, "rect")
    if shape == "shield":
        tip, waist, hip = (center, foot), top + height * 0.45, top + height * 0.8
        sides = f"{_at((right, hip), tip, tip)} c {_at(tip, (x, hip), (x, waist))} c h"
        return f"{polyline(((x, top), (right, top), (right, waist)))} {sides}"
    if shape == "banner":
        notches = (right - radius, middle), (x + radius, middle)
        return polygon(((x, foot), (right, foot), notches[0], (right, top), (x, top), notches[1]))
    if shape == "slant":
        return polygon(((x, foot), (right - radius, foot), (right, top), (x + radius, top)))
    return _cornered(rect, radius, radius, shape) if radius > 0 else f"{_at((x, foot), (width, -height))} re"


def polyline(points: Sequence[Point]) -> str:
    return f"{_at(points[0])} m {' '.join([f'{_at(point)} l' for point in points[1:]])}"


def polygon(points: Iterable[Point]) -> str:
    return f"{polyline(list(points))} h"


def _cornered(rect: Rect, across: float, up: float, shape: str) -> str:
    x, top, right, foot = rect.x, rect.y, rect.right, rect.bottom
    corners = (
        ((right - across, foot), (right, foot), (right, foot - up)),
        ((right, top + up), (right, top), (right - across, top)),
        ((x + across, top), (x, top), (x, top + up)),
        ((x, foot - up), (x, foot), (x + across, foot)),
    )
    operators = [f"{_at((x + across, foot))} m"]
    for start, corner, end in corners:
        if shape == "notched":  # the curve bends around the opposite corner of its own little square
            corner = (start[0] + end[0] - corner[0], start[1] + end[1] - corner[1])
        controls = [(u + (corner[0] - u) * ARC, v + (corner[1] - v) * ARC) for u, v in (start, end)]
        operators.append(f"{_at(start)} l " + (f"{_at(end)} l" if shape == "cut" else f"{_at(*controls, end)} c"))
    return " ".join(operators) + " h"


def _at(*points: Point) -> str:
    return " ".join([f"{x:.2f} {y:.2f}" for x, y in points])


@lru_cache(8192)
def decimals(length: float, places: int = 2) -> str:
    """Writing out a float is slow, and cards repeat the same few."""
    return f"{length + 0.0:.{places}f}"  # the cache takes -0.0 for 0.0
