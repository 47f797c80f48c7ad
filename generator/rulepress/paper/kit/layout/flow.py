"""Pours boxes through columns and pages."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import inf
from typing import NamedTuple

from rulepress.paper.draw.marks import Layer, Mark
from rulepress.paper.kit.layout.boxes import FlowBox, height_of, spaced, stack

SLACK = 0.01  # so that rounding never pushes out a box that was measured to fit
MOST_TRIES = 2  # boxes set another way on one page
WORTHWHILE = 0.5  # of what is tolerated: a hole must close by this much to be worth a parted panel


@dataclass(frozen=True)
class Band:
    """A run of boxes that share one set of columns. Each band starts below the one before it."""

    boxes: Sequence[FlowBox]
    lefts: tuple[float, ...] = (0.0,)  # where each column starts
    needs: float = 0.0  # it starts a new page if less room than this is left


@dataclass(slots=True)
class Fill:
    """What has been poured on one page."""

    marks: list[Mark] = field(default_factory=list)
    used: float = 0.0
    hole: float = 0.0  # the most by which a column stops short of its neighbour


class _Setting(NamedTuple):
    """The start of `boxes` in columns on one page. `hole` is the longest gap that this leaves."""

    boxes: Sequence[FlowBox]
    columns: list[list[FlowBox]]
    end: int
    hole: float


def flow(bands: Iterable[Band], height: float, onto: Fill | None = None, tolerated: float = inf) -> list[Fill]:
    """As many pages as it takes, the first of them a copy of `onto`. A box taller than a page overruns its own.

    Sooner than leave a hole longer than `tolerated`, a panel is parted or a figure made smaller.
    """
    filled = [band for band in bands if band.boxes]
    pages = [Fill(list(onto.marks), onto.used, onto.hole) if onto else Fill()]
    for band, following in zip(filled, [*filled[1:], None], strict=False):
        needs = band.needs
        if following and band.boxes[-1].keep:
            run = [_least(box, tolerated) for box in _first_run(following.boxes)]
            needs = max(needs, height_of([*band.boxes, *run]) + band.boxes[0].before)
        if pages[-1].marks and (pages[-1].used + needs > height or (band.boxes[0].opens and len(band.lefts) == 1)):
            pages.append(Fill())
        _pour(band, pages, height, tolerated)
    return pages


def _pour(band: Band, pages: list[Fill], height: float, tolerated: float) -> None:
    boxes, count = band.boxes, len(band.lefts)
    while True:
        page = pages[-1]
        top = page.used + boxes[0].before if page.marks else 0.0
        # Keeping things together may leave a page short, but never mostly empty.
        set_out = partial(_set, count=count, room=height - top, force=top < height / 5, fresh=not page.marks)
        setting = set_out(boxes)
        for _ in range(MOST_TRIES):
            if setting.hole > tolerated:
                others = map(set_out, _other_ways(setting))
                best = min(others, key=lambda other: max(other.hole, tolerated), default=setting)
                setting = best if best.hole < setting.hole - tolerated * WORTHWHILE else setting
        depth = max(map(height_of, setting.columns), default=0.0)
        for left, column in zip(band.lefts, setting.columns, strict=False):
            page.marks.append(Layer(left, top, (stacked := stack(column, reach=depth)).marks))
            page.used, page.hole = top + depth, max(page.hole, depth - stacked.height)
        if not (boxes := setting.boxes[setting.end :]):
            return
        pages.append(Fill())


def _set(boxes: Sequence[FlowBox], count: int, room: float, force: bool, fresh: bool) -> _Setting:
    ends = _breaks(boxes, count, room, force=force)
    if not fresh and ends[0] and height_of(_column(boxes, 0, ends[0])) > room + SLACK:
        ends = [0]
    finished = ends[-1] == len(boxes)
    # Where something tall has to wait for the next page, the hole that it leaves is shared between the columns.
    if count > 1 and ends[-1] and (finished or height_of(boxes[ends[-2] : ends[-1]]) < room * 0.7):
        ends = _balanced(boxes[: ends[-1]], count, room) or ends
    columns = [_column(boxes, first, end) for first, end in zip([0, *ends], ends, strict=False) if end > first]
    depths = [*map(height_of, columns), *[0.0] * (count - len(columns))]
    return _Setting(boxes, columns, ends[-1], (max(depths) if finished else room) - min(depths))


def _other_ways(setting: _Setting) -> Iterator[list[FlowBox]]:
    """With one box set differently: any on the page, or among the first that did not fit."""
    boxes = setting.boxes
    for index, box in enumerate(boxes[: setting.end + len(_first_run(boxes[setting.end :]))]):
        for other in box.others() if box.others else ():
            *first, last = spaced(other, box.before)
            yield [*boxes[:index], *first, last._replace(keep=box.keep), *boxes[index + 1 :]]


def _column(boxes: Sequence[FlowBox], start: int, end: int) -> list[FlowBox]:
    heading = boxes[start].repeat
    return [heading, *boxes[start:end]] if heading else list(boxes[start:end])


def _least(box: FlowBox, tolerated: float) -> FlowBox:
    """As little of it as can end a page. Only a box that is well past a tolerated hole is sure to give way."""
    heights = (other[0].height for other in box.others()) if box.others and box.height > 3 * tolerated else ()
    return box._replace(height=max(min(heights, default=box.height), min(box.height, 2 * tolerated)))


def _first_run(boxes: Sequence[FlowBox]) -> Sequence[FlowBox]:
    return boxes[: next((index for index, box in enumerate(boxes, 1) if not box.keep), len(boxes))]


def _breaks(boxes: Sequence[FlowBox], count: int, height: float, *, force: bool) -> list[int]:
    """Where each of `count` columns ends."""
    ends, start = [], 0
    for _ in range(count):
        if start < len(boxes):
            start = _column_end(boxes, start, height, force)
        ends.append(start)
    return ends


def _column_end(boxes: Sequence[FlowBox], start: int, height: float, force: bool) -> int:
    heading = boxes[start].repeat
    used = heading.height if heading else -boxes[start].before
    allowed = start
    for index in range(start, len(boxes)):
        box = boxes[index]
        if box.opens and index > start:
            return index
        used += box.before + box.height
        if used > height + SLACK:
            return max(index, start + 1) if force and allowed == start else allowed
        if not box.keep:
            allowed = index + 1
    return len(boxes)


def _balanced(boxes: Sequence[FlowBox], count: int, height: float) -> list[int] | None:
    """The breaks of the shallowest columns that still hold everything."""
    best, low, high = None, 0.0, height
    while high - low > 1:
        middle = (low + high) / 2
        ends = _breaks(boxes, count, middle, force=False)
        if ends[-1] == len(boxes):
            best, high = ends, middle
        else:
            low = middle
    return best
