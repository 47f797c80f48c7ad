"""Cut marks, fold lines and page labels. None of them enters a printer's margin."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from rulepress.model.colors import BLACK, WHITE
from rulepress.model.sizes import Size
from rulepress.model.values import INCH, MM
from rulepress.paper.draw.furniture import RULER_WIDTH, STRIP_HEIGHT, page_label, ruler, ruler_caption, set_label
from rulepress.paper.draw.marks import FOLD_DASH, Layer, Lines, Mark, Shape
from rulepress.paper.geometry import PRINTER_MARGIN, Point, Rect
from rulepress.paper.press.grid import CardGrid, printable_area
from rulepress.paper.typeset.setter import Typesetter

TICK = 4 * MM  # a mark beside the cards
CLEARANCE = 0.5 * MM
CROSS = 1.4 * MM  # each arm of a mark on a card's corner; rounding the corner removes it
NOTE_PADDING = 2 * MM
NOTES = Size(2 * INCH + 2 * NOTE_PADDING, 4 * STRIP_HEIGHT + 2 * NOTE_PADDING)  # the room that they need


def within_margins(page: Size, *marks: Mark) -> Layer:
    return Layer(0, 0, marks, Shape(*printable_area(page)))


@lru_cache(8)
def cut_marks(page: Size, cells: tuple[Rect, ...], bleed: float) -> Mark:
    """Ticks in the margins, and a cross on every corner for where the margins leave no room, as on Letter."""
    block = bounds(cells).grown(bleed + CLEARANCE)
    corners = sorted({(round(x, 3), round(y, 3)) for cell in cells for x, y in cell.corners})
    ticks = []
    for x in sorted({x for x, _ in corners}):
        ticks += [(x, block.y - TICK, x, block.y), (x, block.bottom, x, block.bottom + TICK)]
    for y in sorted({y for _, y in corners}):
        ticks += [(block.x - TICK, y, block.x, y), (block.right, y, block.right + TICK, y)]
    arms = [arm for x, y in corners for arm in ((x - CROSS, y, x + CROSS, y), (x, y - CROSS, x, y + CROSS))]
    # White beneath black, so that a cross shows on any colour.
    return within_margins(
        page, Lines(_cut_back(arms, page), WHITE, 0.9), Lines(_cut_back(arms + ticks, page), BLACK, 0.3)
    )


def cut_lines(page: Size, cells: Sequence[Rect]) -> Mark:
    """Faint outlines, for cards that have no coloured edge to cut along."""
    return within_margins(page, *(Shape(*cell, stroke="#bfbfbf", weight=0.25) for cell in cells))


def fold_line(grid: CardGrid) -> Mark:
    area = printable_area(grid.page)
    x, y = area.center
    ends = ((x, area.bottom), (x, area.y)) if grid.fold == "upright" else ((area.x, y), (area.right, y))
    return Lines((ends,), "#4d4d4d", 0.5, FOLD_DASH)


class Margins:
    """The free strips around the cards, in which the ruler and the label go."""

    def __init__(self, setter: Typesetter, page: Size, cells: Sequence[Rect], bleed: float) -> None:
        self._setter, self._page = setter, page
        block = bounds(cells).grown(bleed)
        foot = page.height - block.bottom
        below, beside = foot - PRINTER_MARGIN, block.x - PRINTER_MARGIN
        # The page is read turned on its side where only the side margins have room.
        self._turned = below < STRIP_HEIGHT + TICK + 2 * CLEARANCE and beside > below
        room, self._length = (beside, page.height) if self._turned else (below, page.width)
        self.usable = room >= STRIP_HEIGHT + CLEARANCE
        self._inset = PRINTER_MARGIN + 0.2
        self._caption = ruler_caption(setter)
        edges = (page.height - y if self._turned else x for cell in cells for x, y in cell.corners)
        crossed = room < STRIP_HEIGHT + TICK + CLEARANCE  # by the cut marks, which a label must then keep between
        self._stops = sorted({round(edge, 1) for edge in edges}) if crossed else []
        self._start = max((foot if self._turned else block.x) + bleed, PRINTER_MARGIN)

    def filled(self, labels: Sequence[str]) -> Mark:
        """Where there is not a place for every label, the last are kept."""
        breadth = self._page.width if self._turned else self._page.height
        spans = [
            (x, y, width) for y in (breadth - self._inset - STRIP_HEIGHT, self._inset) for x, width in self._gaps()
        ]
        marks: list[Mark] = []
        if spans and spans[0][2] >= RULER_WIDTH:
            x, y, width = spans.pop(0)
            marks.append(ruler(x, y, self._caption))
            if (rest := width - RULER_WIDTH - 2 * MM) > 20 * MM:
                spans.insert(0, (x + width - rest, y, rest))
        for label in labels[-len(spans) :]:
            line = set_label(self._setter, label, self._length)
            roomy = (span for span in spans if span[2] >= line.width)
            if span := next(roomy, None) or max(spans, key=lambda span: span[2], default=None):
                spans.remove(span)
                x, y, width = span
                marks.append(page_label(x, y, line if line.width <= width else set_label(self._setter, label, width)))
        return Layer(0, self._page.height * self._turned, tuple(marks), degrees=90 * self._turned)

    def _gaps(self) -> Iterator[tuple[float, float]]:
        """The start and width of each stretch of a strip that is clear of cut marks; the whole, if none is long."""
        gaps = [(start + 2 * MM, end - start - 4 * MM) for start, end in pairwise(self._stops)]
        if any(width >= RULER_WIDTH for _, width in gaps):
            yield from (gap for gap in gaps if gap[1] >= RULER_WIDTH)
        else:
            yield self._start + 2 * MM, self._length - PRINTER_MARGIN - self._start - 2 * MM


def notes(setter: Typesetter, area: Rect, labels: Sequence[str]) -> Iterator[Mark]:
    """The ruler and the labels one under another, for pages whose margins cannot hold them."""
    x, y, width = area.x + NOTE_PADDING, area.y + NOTE_PADDING, area.width - 2 * NOTE_PADDING
    if area.width >= NOTES.width:
        yield ruler(x, y, set_label(setter, "", width))
        yield page_label(x, y := y + STRIP_HEIGHT, ruler_caption(setter))
    for label in labels:
        yield page_label(x, y := y + STRIP_HEIGHT, set_label(setter, label, width))


def bounds(cells: Sequence[Rect]) -> Rect:
    x, y = min(cell.x for cell in cells), min(cell.y for cell in cells)
    return Rect(x, y, max(cell.right for cell in cells) - x, max(cell.bottom for cell in cells) - y)


def _cut_back(lines: Sequence[tuple[float, float, float, float]], page: Size) -> tuple[tuple[Point, ...], ...]:
    """Level and upright lines, as far as they lie inside a printer's margins."""
    area = printable_area(page)
    inside = ((max(x, area.x), max(y, area.y), min(u, area.right), min(v, area.bottom)) for x, y, u, v in lines)
    return tuple(((x, y), (u, v)) for x, y, u, v in inside if x <= u and y <= v)
