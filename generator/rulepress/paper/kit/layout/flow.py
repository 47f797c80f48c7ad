"""Pours boxes through columns and pages."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from rulepress.paper.draw.marks import Layer, Mark
from rulepress.paper.kit.layout.boxes import FlowBox, height_of, stack

SLACK = 0.01  # so that rounding never pushes out a box that was measured to fit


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


def flow(bands: Iterable[Band], height: float, onto: Fill | None = None) -> list[Fill]:
    """As many pages as it takes, the first of them a copy of `onto`. A box taller than a page overruns its own."""
    filled = [band for band in bands if band.boxes]
    pages = [Fill(list(onto.marks), onto.used) if onto else Fill()]
    for band, following in zip(filled, [*filled[1:], None], strict=False):
        needs = band.needs
        if following and band.boxes[-1].keep:
            needs = max(needs, height_of([*band.boxes, *_first_run(following.boxes)]) + band.boxes[0].before)
        if pages[-1].marks and (pages[-1].used + needs > height or (band.boxes[0].opens and len(band.lefts) == 1)):
            pages.append(Fill())
        _pour(band, pages, height)
    return pages


def _pour(band: Band, pages: list[Fill], height: float) -> None:
    boxes, count, start = band.boxes, len(band.lefts), 0
    while True:
        page = pages[-1]
        top = page.used + boxes[start].before if page.marks else 0.0
        # Keeping things together may leave a page short, but never mostly empty.
        ends = _breaks(boxes, start, count, height - top, force=top < height / 5)
        if page.marks and ends[0] > start and height_of(_column(boxes, start, ends[0])) > height - top + SLACK:
            ends = [start]
        finished = ends[-1] == len(boxes)
        # Where something tall has to wait for the next page, the hole that it leaves is shared between the columns.
        if (
            count > 1
            and ends[-1] > start
            and (finished or height_of(boxes[ends[-2] : ends[-1]]) < (height - top) * 0.7)
        ):
            ends = _balanced(boxes[: ends[-1]], start, count, height - top) or ends
        columns = [_column(boxes, first, end) for first, end in zip([start, *ends], ends, strict=False) if end > first]
        depth = max(map(height_of, columns), default=0.0)
        for left, column in zip(band.lefts, columns, strict=False):
            page.marks.append(Layer(left, top, stack(column, reach=depth).marks))
            page.used = top + depth
        if finished:
            return
        start = ends[-1]
        pages.append(Fill())


def _column(boxes: Sequence[FlowBox], start: int, end: int) -> list[FlowBox]:
    heading = boxes[start].repeat
    return [heading, *boxes[start:end]] if heading else list(boxes[start:end])


def _first_run(boxes: Sequence[FlowBox]) -> Sequence[FlowBox]:
    return boxes[: next((index for index, box in enumerate(boxes, 1) if not box.keep), len(boxes))]


def _breaks(boxes: Sequence[FlowBox], start: int, count: int, height: float, *, force: bool) -> list[int]:
    """Where each of `count` columns ends."""
    ends = []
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


def _balanced(boxes: Sequence[FlowBox], start: int, count: int, height: float) -> list[int] | None:
    """The breaks of the shallowest columns that still hold everything."""
    best, low, high = None, 0.0, height
    while high - low > 1:
        middle = (low + high) / 2
        ends = _breaks(boxes, start, count, middle, force=False)
        if ends[-1] == len(boxes):
            best, high = ends, middle
        else:
            low = middle
    return best
