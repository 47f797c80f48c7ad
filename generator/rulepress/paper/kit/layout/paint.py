"""Draws marks into a PDF, with their links and bookmarks."""

from collections.abc import Sequence
from urllib.parse import quote

from rulepress.model.colors import operands
from rulepress.model.output import Piece
from rulepress.paper.draw.document import Document
from rulepress.paper.draw.furniture import STRIP_HEIGHT, draw_ruler
from rulepress.paper.draw.icons import draw_symbol
from rulepress.paper.draw.paths import outline
from rulepress.paper.draw.patterns import draw_pattern
from rulepress.paper.draw.pictures import draw_picture
from rulepress.paper.draw.text import draw_paragraph
from rulepress.paper.geometry import Rect
from rulepress.paper.kit.layout.marks import (
    Anchor,
    Emblem,
    Group,
    Image,
    Lettering,
    Mark,
    Page,
    Ruler,
    Shape,
    Texture,
    Trim,
    anchor_pages,
)

WEB = ("http://", "https://", "mailto:")
ANCHOR_HEADROOM = 14  # a link lands a little above what it names


class Painter:
    """Adds pages to a document. Links lead to the anchors of `pages`, and to any named in `elsewhere`."""

    def __init__(self, document: Document, pages: Sequence[Page], elsewhere: Sequence[str] = ()) -> None:
        self.document = document
        self.pieces: list[Piece] = []
        self.depth = 0  # how far bookmarks are nested under the caller's own
        self._targets = {*anchor_pages(page.marks for page in pages), *elsewhere}
        self._placed: set[str] = set()
        self._bookmarks = 0

    def paint(self, pages: Sequence[Page]) -> None:
        for page in pages:
            self.document.setPageSize(page.size)
            self.document.setPageRotation(180 * page.upside_down)
            self._marks(page.marks, 0, page.size.height)
            self.document.showPage()
            self.document.setPageRotation(0)

    def anchor(self, anchor: Anchor, top: float | None = None) -> None:
        """Marks a height on the page that is being drawn, or the whole of it."""
        keys = [] if anchor.name in self._placed else [f"to {anchor.name}"]
        self._placed.add(anchor.name)
        if anchor.title:
            self._bookmarks += 1
            keys.append(f"bookmark {self._bookmarks}")
            self.document.addOutlineEntry(anchor.title, keys[-1], anchor.level + self.depth, closed=True)
            self.document.showOutline()
        for key in keys:
            self.document.bookmarkPage(key, fit="Fit" if top is None else "XYZ", top=top)

    def _marks(self, marks: Sequence[Mark], left: float, top: float) -> None:
        document = self.document
        for mark in marks:
            if isinstance(mark, Anchor):
                self.anchor(mark, top + ANCHOR_HEADROOM)
                continue
            x, y = left + mark.x, top - mark.y
            match mark:
                case Group():
                    self._group(mark, x, y)
                case Shape():
                    document.emit(_shape(mark, left, top))
                case Lettering():
                    draw_paragraph(document, mark.paragraph, x, y, mark.color, mark.ground)
                    self._links(mark, x, y)
                case Emblem():
                    draw_symbol(document, mark.symbol, Rect(x, y - mark.side, mark.side, mark.side), mark.color)
                case Image():
                    draw_picture(document, mark.art, Rect(x, y - mark.height, mark.width, mark.height))
                case Texture():
                    draw_pattern(document, mark.pattern, Rect(x, y - mark.height, mark.width, mark.height), mark.color)
                case Ruler():
                    draw_ruler(document, mark.caption, x, y - STRIP_HEIGHT)
                case Trim():
                    box = (round(x, 2), round(y - mark.height, 2), round(mark.width, 2), round(mark.height, 2))
                    self.pieces.append(Piece(mark.id, mark.side, document.getPageNumber(), box))

    def _group(self, group: Group, x: float, y: float) -> None:
        if not (group.clip or group.turned):
            self._marks(group.marks, x, y)
            return
        turn = f"-1 0 0 -1 {2 * x:.2f} {2 * y:.2f} cm" if group.turned else ""
        self.document.emit(f"q {turn} {_outline(group.clip, x, y)} W n" if group.clip else f"q {turn}")
        self._marks(group.marks, x, y)
        self.document.emit("Q")

    def _links(self, lettering: Lettering, x: float, top: float) -> None:
        size = lettering.paragraph.size
        for line in lettering.paragraph.lines:
            baseline = top - line.baseline
            for run in line.runs:
                if not run.ref:
                    continue
                area = (x + run.x, baseline - size * 0.25, x + run.x + run.width, baseline + size * 0.85)
                if run.ref.lower().startswith(WEB):
                    self.document.linkURL(quote(run.ref, safe="%/:?#[]@!$&'*+,;="), area)
                elif target := next((ref for ref in (run.ref, run.ref.partition(".")[0]) if ref in self._targets), ""):
                    self.document.linkAbsolute("", f"to {target}", area)


def _outline(shape: Shape, left: float, top: float) -> str:
    rect = Rect(left + shape.x, top - shape.y - shape.height, shape.width, shape.height)
    return outline(shape.form, rect, shape.radius)


def _shape(shape: Shape, left: float, top: float) -> str:
    if not (shape.fill or shape.stroke):
        return ""
    fill = f"{operands(shape.fill)} rg " if shape.fill else ""
    dash = " ".join(f"{length:g}" for length in shape.dash)
    stroke = f"{operands(shape.stroke)} RG {shape.weight:.2f} w [{dash}] 0 d " if shape.stroke else ""
    return f"q {fill}{stroke}{_outline(shape, left, top)} {'B' if fill and stroke else 'f' if fill else 'S'} Q"
