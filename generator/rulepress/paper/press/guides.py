"""Cut marks, fold lines and page labels. None of them enters a printer's margin."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from rulepress.model.sizes import Size
from rulepress.model.values import INCH, MM
from rulepress.paper.draw.document import Document
from rulepress.paper.draw.furniture import (
    RULER_WIDTH,
    STRIP_HEIGHT,
    draw_label,
    draw_ruler,
    ruler_caption,
    set_label,
)
from rulepress.paper.draw.paths import outline
from rulepress.paper.geometry import PRINTER_MARGIN, Rect
from rulepress.paper.press.grid import Grid
from rulepress.paper.typeset.setter import Typesetter

TICK = 4 * MM  # a mark beside the cards
CLEARANCE = 0.5 * MM
CROSS = 1.4 * MM  # each arm of a mark on a card's corner; rounding the corner removes it
NOTE_PADDING = 2 * MM
NOTES = Size(2 * INCH + 2 * NOTE_PADDING, 4 * STRIP_HEIGHT + 2 * NOTE_PADDING)  # the room that they need


@lru_cache(8)
def cut_marks(page: Size, cells: tuple[Rect, ...], bleed: float) -> str:
    """Ticks in the margins, and a cross on every corner for where the margins leave no room, as on Letter."""
    area = Rect(0, 0, *page).grown(-PRINTER_MARGIN)
    block = bounds(cells).grown(bleed + CLEARANCE)
    ticks = []
    for x in sorted({round(edge, 2) for cell in cells for edge in (cell.x, cell.right)}):
        ticks += [(x, block.y - TICK, x, block.y), (x, block.top, x, block.top + TICK)]
    for y in sorted({round(edge, 2) for cell in cells for edge in (cell.y, cell.top)}):
        ticks += [(block.x - TICK, y, block.x, y), (block.right, y, block.right + TICK, y)]
    corners = {(round(x, 2), round(y, 2)) for cell in cells for x in (cell.x, cell.right) for y in (cell.y, cell.top)}
    arms = [arm for x, y in sorted(corners) for arm in ((x - CROSS, y, x + CROSS, y), (x, y - CROSS, x, y + CROSS))]
    # White beneath black, so that a cross shows on any colour.
    strokes = f"1 G 0.9 w {_segments(arms, area)} S 0 G 0.3 w {_segments(arms + ticks, area)} S"
    return f"q {outline('rect', area)} W n {strokes} Q"


def cut_lines(page: Size, cells: Sequence[Rect]) -> str:
    """Faint outlines, for cards that have no coloured edge to cut along."""
    area = outline("rect", Rect(0, 0, *page).grown(-PRINTER_MARGIN))
    return f"q {area} W n 0.75 G 0.25 w {' '.join(outline('rect', cell) for cell in cells)} S Q"


def fold_line(grid: Grid) -> str:
    width, height = grid.page
    line = (width / 2, 0, width / 2, height) if grid.fold == "upright" else (0, height / 2, width, height / 2)
    area = Rect(0, 0, width, height).grown(-PRINTER_MARGIN)
    return f"q 0.3 G 0.5 w [5 2 1 2] 0 d {_segments([line], area)} S Q"


class Margins:
    """The free strips around the cards, in which the ruler and the label go."""

    def __init__(self, setter: Typesetter, page: Size, cells: Sequence[Rect], bleed: float) -> None:
        self._setter, self._page = setter, page
        block = bounds(cells).grown(bleed)
        below, beside = block.y - PRINTER_MARGIN, block.x - PRINTER_MARGIN
        # The page is read turned on its side where only the side margins have room.
        self._turned = below < STRIP_HEIGHT + TICK + 2 * CLEARANCE and beside > below
        room, self._length = (beside, page.height) if self._turned else (below, page.width)
        self.usable = room >= STRIP_HEIGHT + CLEARANCE
        self._inset = PRINTER_MARGIN + 0.2
        self._caption = ruler_caption(setter)
        edges = (edge for cell in cells for edge in ((cell.y, cell.top) if self._turned else (cell.x, cell.right)))
        crossed = room < STRIP_HEIGHT + TICK + CLEARANCE  # by the cut marks, which a label must then keep between
        self._stops = sorted({round(edge, 1) for edge in edges}) if crossed else []
        self._start = max((block.y if self._turned else block.x) + bleed, PRINTER_MARGIN)

    def draw(self, document: Document, labels: Sequence[str]) -> None:
        """Where there is not a place for every label, the last are kept."""
        if not self.usable:
            return
        breadth = self._page.width if self._turned else self._page.height
        document.emit(f"q 0 1 -1 0 {self._page.width:.2f} 0 cm" if self._turned else "q")
        spans = [
            (x, y, width) for y in (self._inset, breadth - self._inset - STRIP_HEIGHT) for x, width in self._gaps()
        ]
        if spans and spans[0][2] >= RULER_WIDTH:
            x, y, width = spans.pop(0)
            draw_ruler(document, self._caption, x, y)
            if (rest := width - RULER_WIDTH - 2 * MM) > 20 * MM:
                spans.insert(0, (x + width - rest, y, rest))
        for label in labels[-len(spans) :]:
            line = set_label(self._setter, label, self._length)
            roomy = (span for span in spans if span[2] >= line.width)
            if span := next(roomy, None) or max(spans, key=lambda span: span[2], default=None):
                spans.remove(span)
                x, y, width = span
                draw_label(document, line if line.width <= width else set_label(self._setter, label, width), x, y)
        document.emit("Q")

    def _gaps(self) -> Iterator[tuple[float, float]]:
        """The start and width of each stretch of a strip that is clear of cut marks; the whole, if none is long."""
        gaps = [(start + 2 * MM, end - start - 4 * MM) for start, end in pairwise(self._stops)]
        if any(width >= RULER_WIDTH for _, width in gaps):
            yield from (gap for gap in gaps if gap[1] >= RULER_WIDTH)
        else:
            yield self._start + 2 * MM, self._length - PRINTER_MARGIN - self._start - 2 * MM


def draw_notes(document: Document, setter: Typesetter, area: Rect, labels: Sequence[str]) -> None:
    """The ruler and the labels one under another, for pages whose margins cannot hold them."""
    x, y, width = area.x + NOTE_PADDING, area.top - NOTE_PADDING - STRIP_HEIGHT, area.width - 2 * NOTE_PADDING
    if area.width >= NOTES.width:
        draw_ruler(document, set_label(setter, "", width), x, y)
        draw_label(document, ruler_caption(setter), x, y := y - STRIP_HEIGHT)
    for label in labels:
        draw_label(document, set_label(setter, label, width), x, y := y - STRIP_HEIGHT)


def bounds(cells: Sequence[Rect]) -> Rect:
    x, y = min(cell.x for cell in cells), min(cell.y for cell in cells)
    return Rect(x, y, max(cell.right for cell in cells) - x, max(cell.top for cell in cells) - y)


def _segments(lines: Sequence[tuple[float, float, float, float]], area: Rect) -> str:
    """Level and upright lines, cut back to `area`."""
    inside = ((max(x, area.x), max(y, area.y), min(u, area.right), min(v, area.top)) for x, y, u, v in lines)
    return " ".join(f"{x:.2f} {y:.2f} m {u:.2f} {v:.2f} l" for x, y, u, v in inside if x <= u and y <= v)
