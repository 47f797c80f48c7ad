"""Boxes: slices of a column that are never split, and the ways to combine them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from rulepress.paper.draw.marks import Layer, Mark, Shape, rule, upright

MOST_FEATHERING = 0.7  # the share by which gaps may open, to bring a column level with its neighbour
LEAST_PART = 45  # points, or about four lines: neither part of a parted panel is less
SMALLER = (0.92, 0.84, 0.76, 0.68)
SEAM = 0.3  # slices of one panel overlap by this much, so that no viewer shows a line between them


class FlowBox(NamedTuple):
    height: float
    marks: tuple[Mark, ...] = ()
    before: float = 0.0  # space above, dropped at the top of a column
    keep: bool = False  # it stays in the same column as the next box
    opens: bool = False  # it starts a column
    repeat: "FlowBox | None" = None  # a table's heading, shown again if this box starts a column
    others: Callable[[], Iterable[Sequence["FlowBox"]]] | None = None  # ways to set it that may leave less of a hole

    def at(self, x: float, y: float) -> Layer:
        return Layer(x, y, self.marks)

    def over(self, *marks: Mark) -> "FlowBox":
        """With `marks` behind its own."""
        return self._replace(marks=(*marks, *self.marks)).likewise(lambda other: marked(other, *marks))

    def likewise(self, change: Callable[[Sequence["FlowBox"]], Sequence["FlowBox"]]) -> "FlowBox":
        """With a change that has been made to it also made to its other settings."""
        others = self.others
        return self._replace(others=lambda: map(change, others())) if others else self


def height_of(boxes: Sequence[FlowBox]) -> float:
    return sum([box.before + box.height for box in boxes]) - boxes[0].before if boxes else 0.0


def stack(boxes: Sequence[FlowBox], reach: float = 0.0) -> FlowBox:
    """One under another, as a single box. Gaps open a little if that makes it `reach` tall."""
    if not boxes:
        return FlowBox(0.0)
    gaps = sum([box.before for box in boxes[1:]])
    short = reach - height_of(boxes)
    spread = 1 + short / gaps if 0 < short <= gaps * MOST_FEATHERING else 1.0
    marks, y = [boxes[0].at(0, 0)], boxes[0].height
    for box in boxes[1:]:
        y += box.before * spread
        marks.append(box.at(0, y))
        y += box.height
    return FlowBox(y, tuple(marks), boxes[0].before, boxes[-1].keep, boxes[0].opens)


def row(cells: Iterable[tuple[float, FlowBox]], align: float = 0.0, least: float = 0.0) -> FlowBox:
    """Boxes side by side, each at its own `x`. `align` is 0 for their tops, 0.5 for their middles, 1 for their feet."""
    placed = list(cells)
    height = max([least, *(box.height for _, box in placed)])
    return FlowBox(height, tuple(box.at(x, (height - box.height) * align) for x, box in placed))


def indented(boxes: Iterable[FlowBox], x: float) -> list[FlowBox]:
    def moved(box: FlowBox) -> FlowBox:
        box = box._replace(marks=(box.at(x, 0),), repeat=moved(box.repeat) if box.repeat else None)
        return box.likewise(lambda other: indented(other, x))

    return list(map(moved, boxes) if x else boxes)


def padded(box: FlowBox, top: float, bottom: float) -> FlowBox:
    return box._replace(height=top + box.height + bottom, marks=(box.at(0, top),), others=None)


def spaced(boxes: Sequence[FlowBox], before: float) -> list[FlowBox]:
    """With `before` above the first."""
    return [boxes[0]._replace(before=before), *boxes[1:]] if boxes else []


def kept(boxes: Iterable[FlowBox]) -> list[FlowBox]:
    """Held together, and to whatever follows."""
    return [box._replace(keep=True) for box in boxes]


def together(boxes: Sequence[FlowBox], tallest: float) -> list[FlowBox]:
    """Held in one column, unless they are so tall that this would leave a hole in the one before."""
    return [*kept(boxes[:-1]), *boxes[-1:]] if height_of(boxes) <= tallest else list(boxes)


def marked(boxes: Sequence[FlowBox], *marks: Mark) -> list[FlowBox]:
    """With `marks` added to the first."""
    return [boxes[0].over(*marks), *boxes[1:]] if boxes else []


def shrinkable(figure: Callable[[float], FlowBox]) -> FlowBox:
    """`figure` sets it at a share of its size."""
    return figure(1)._replace(others=lambda: ([figure(share)] for share in SMALLER))


def panel(boxes: Sequence[FlowBox], grounds: Sequence[Shape], pad: float, tallest: float) -> list[FlowBox]:
    """`boxes` inset on `grounds`, which are stretched to their height. A tall panel can break between columns."""
    if not boxes:
        return []
    inset = indented(boxes, pad)
    if height_of(boxes) <= tallest:
        return [_framed(inset, grounds, pad)._replace(others=lambda: _in_two(inset, grounds, pad))]
    slices = []
    for index, box in enumerate(inset):
        piece = padded(box, box.before if index else pad * 0.8, pad * 0.8 if index == len(inset) - 1 else 0.0)
        ends = [0.0] * (index == 0) + [piece.height] * (index == len(inset) - 1)
        behind = (mark for ground in grounds for mark in _slice(ground, piece.height, ends))
        slices.append(piece.over(*behind)._replace(before=0.0 if index else box.before))
    return slices


def _framed(boxes: Sequence[FlowBox], grounds: Sequence[Shape], pad: float) -> FlowBox:
    whole = padded(stack(boxes), pad * 0.8, pad * 0.8)
    return whole.over(*(ground._replace(height=whole.height) for ground in grounds))


def _in_two(boxes: Sequence[FlowBox], grounds: Sequence[Shape], pad: float) -> Iterator[list[FlowBox]]:
    for cut in range(1, len(boxes)):
        head, tail = boxes[:cut], boxes[cut:]
        if not (head[-1].keep or tail[0].repeat) and min(height_of(head), height_of(tail)) >= LEAST_PART:
            yield [_framed(head, grounds, pad), _framed(tail, grounds, pad)._replace(opens=True)]


def _slice(ground: Shape, height: float, ends: Sequence[float]) -> Iterator[Shape]:
    """Part of a panel's ground, with its sides outlined, and its top or foot where it has one."""
    yield ground._replace(y=-SEAM, height=height + SEAM, radius=0, stroke="")
    if ground.stroke:
        line = (ground.stroke, ground.weight, ground.dash)
        yield from (upright(x, 0, height, *line) for x in (ground.x, ground.x + ground.width))
        yield from (rule(ground.x, y, ground.width, *line) for y in ends)


def shares(weights: Sequence[float], width: float, gap: float = 0.0) -> list[tuple[float, float]]:
    """The left edge and width of each column, when `width` is divided by `weights`."""
    unit = (width - gap * (len(weights) - 1)) / sum(weights)
    columns, x = [], 0.0
    for weight in weights:
        columns.append((x, weight * unit))
        x += weight * unit + gap
    return columns


def even_rows(count: int, most: int) -> int:
    """How many of `count` things to put in a row that holds `most`, so that the last row is not left nearly empty."""
    rows = -(-count // max(most, 1))
    return -(-count // max(rows, 1))
