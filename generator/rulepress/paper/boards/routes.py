"""Where the spaces of a track lie: in rows, round the edge, or along a path."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, dist

from rulepress.model.sizes import Size
from rulepress.model.values import MM
from rulepress.paper.geometry import Point, Rect

LARGEST_SPACE = 22 * MM  # unless a size is given


def in_rows(count: int, width: float, side: float | None) -> list[Rect]:
    """From the origin, in rows that are as even as may be."""
    side = side or max(min(width / count, LARGEST_SPACE), 13 * MM)
    across = ceil(count / ceil(count / max(int(width / side + 0.001), 1)))
    return [Rect(index % across * side, index // across * side, side, side) for index in range(count)]


def round_the_edge(count: int, area: Rect, depth: float | None) -> list[Rect]:
    """Clockwise from the top left. The corners are square, and the spaces between them stretch."""
    between = max(ceil(count / 2) - 2, 2)  # on the top and one side together
    depth = depth or min((area.width + area.height) / (between + 4), LARGEST_SPACE, min(area[2:]) / 4)
    inner = area.grown(-depth)
    across = min(max(round(between * inner.width / max(inner.width + inner.height, 1)), 1), between - 1)
    xs, ys = _stops(area.x, area.right, depth, across), _stops(area.y, area.bottom, depth, between - across)
    top, side = [(x, ys[0]) for x in xs[:-1]], [(xs[-1], y) for y in ys[:-1]]
    foot, back = [(x, ys[-1]) for x in xs[:0:-1]], [(xs[0], y) for y in ys[:0:-1]]
    return [Rect(x, y, right - x, bottom - y) for (x, right), (y, bottom) in [*top, *side, *foot, *back][:count]]


def along(count: int, points: Sequence[Point], side: float | None) -> list[Rect]:
    """Evenly, from the first point to the last. On a path that closes, the last stops short of the first."""
    legs = [(start, end, length) for start, end in pairwise(points) if (length := dist(start, end))]
    step = sum(length for *_, length in legs) / max(count - (points[0] != points[-1]), 1)
    middles = [_point_at(legs, index * step) if legs else points[0] for index in range(count)]
    side = side or min([LARGEST_SPACE, *(0.94 * dist(*pair) for pair in pairwise(middles))])
    return [centered_on(middle, Size(side, side)) for middle in middles]


def centered_on(middle: Point, size: Size) -> Rect:
    return Rect(middle[0] - size.width / 2, middle[1] - size.height / 2, *size)


def _stops(start: float, end: float, depth: float, count: int) -> list[tuple[float, float]]:
    step = (end - start - 2 * depth) / count
    return list(pairwise([start, *(start + depth + index * step for index in range(count + 1)), end]))


def _point_at(legs: Sequence[tuple[Point, Point, float]], distance: float) -> Point:
    for (x, y), (u, v), length in legs:
        if distance <= length:
            return x + (u - x) * distance / length, y + (v - y) * distance / length
        distance -= length
    return legs[-1][1]
