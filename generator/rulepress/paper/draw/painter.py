"""Draws marks into a PDF, with their links and bookmarks. Nothing else draws."""

from collections.abc import Container, Sequence
from functools import cached_property, lru_cache
from urllib.parse import quote

from rulepress.compose.texts import WEB
from rulepress.model.colors import operands
from rulepress.model.output import Output, Piece
from rulepress.model.progress import tracked
from rulepress.paper.draw.document import Document
from rulepress.paper.draw.icons import draw_symbol
from rulepress.paper.draw.marks import (
    Anchor,
    Artwork,
    Emblem,
    Halo,
    Layer,
    Lettering,
    Lines,
    Mark,
    PaperPage,
    Shape,
    Texture,
    Trim,
    anchor_pages,
)
from rulepress.paper.draw.paths import decimals, outline, polyline
from rulepress.paper.draw.patterns import draw_pattern
from rulepress.paper.draw.pictures import draw_picture, draw_placeholder
from rulepress.paper.draw.text import draw_halo, draw_paragraph
from rulepress.paper.geometry import Rect, Turn

ANCHOR_HEADROOM = 14  # a link lands a little above what it names


def paint(document: Document, pages: Sequence[PaperPage]) -> tuple[Piece, ...]:
    """Adds the pages, and tells where their pieces lie."""
    painter = _Painter(document, pages)
    for page in tracked("Drawing pages", pages, len(pages)):
        painter.page(page)
    return tuple(painter.pieces)


def pdf_file(
    document: Document, pages: Sequence[PaperPage], path: str, kind: str, title: str, paper: str, advice: str
) -> list[Output]:
    """As the result of a job."""
    pieces = paint(document, pages)
    return [Output(path, kind, document.finish(), title, paper, len(pages), pieces, advice)]


def page_pdf(page: PaperPage) -> bytes:
    """A PDF that lives only until it is rasterised."""
    paint(document := Document(page.size, packed=False), [page])
    return document.finish()


class _Painter:
    """Links lead to the anchors of `pages`."""

    def __init__(self, document: Document, pages: Sequence[PaperPage]) -> None:
        self.document, self._pages = document, pages
        self.pieces: list[Piece] = []
        self._placed: set[str] = set()
        self._bookmarks = 0
        self._height = 0.0  # links and pieces are measured up from the foot of the page

    def page(self, page: PaperPage) -> None:
        self._height = page.size.height
        self.document.setPageSize(page.size)
        self.document.setPageRotation(180 * page.upside_down)
        self.document.emit(f"1 0 0 -1 0 {self._height:.3f} cm")
        self._marks(page.marks, 0, 0, linked=True)
        self.document.showPage()
        self.document.setPageRotation(0)

    def _anchor(self, anchor: Anchor, top: float) -> None:
        """One that stands at the very top marks the whole page."""
        keys = [] if anchor.name in self._placed else [f"to {anchor.name}"]
        self._placed.add(anchor.name)
        if anchor.title:
            self._bookmarks += 1
            keys.append(f"bookmark {self._bookmarks}")
            self.document.addOutlineEntry(anchor.title, keys[-1], anchor.level, closed=True)
            self.document.showOutline()
        for key in keys:
            self.document.bookmarkPage(key, fit="XYZ" if top else "Fit", top=self._height - top + ANCHOR_HEADROOM)

    @cached_property
    def _targets(self) -> Container[str]:
        return anchor_pages(page.marks for page in self._pages)

    def _marks(self, marks: Sequence[Mark], left: float, top: float, linked: bool) -> None:
        document = self.document
        for mark in marks:
            if isinstance(mark, Shape):
                document.emit(_shape(mark, left, top))
            elif isinstance(mark, Lettering):
                draw_paragraph(document, mark.paragraph, left + mark.x, top + mark.y, mark.color, mark.ground)
                if linked:
                    self._links(mark, left + mark.x, top + mark.y)
            elif isinstance(mark, Layer):
                self._layer(mark, left + mark.x, top + mark.y, linked)
            elif isinstance(mark, Halo):
                draw_halo(document, mark.paragraph, left + mark.x, top + mark.y, mark.color, mark.weight)
            elif isinstance(mark, Lines):
                document.emit(_lines(mark, left, top))
            elif isinstance(mark, Anchor):
                self._anchor(mark, top)
            else:
                self._boxed(mark, left, top)

    def _boxed(self, mark: Emblem | Texture | Artwork | Trim, left: float, top: float) -> None:
        document, rect = self.document, Rect(left + mark.x, top + mark.y, mark.width, mark.height)
        if isinstance(mark, Emblem):
            draw_symbol(document, mark.symbol, rect, mark.color)
        elif isinstance(mark, Trim):
            self.pieces.append(Piece(mark.id, mark.side, document.getPageNumber(), _from_foot(rect, self._height)))
        else:
            clip = _outline(mark.clip, left, top) if mark.clip else outline("rect", rect)
            if isinstance(mark, Texture):
                draw_pattern(document, mark.pattern, rect, mark.color, clip)
            elif mark.art is None:
                draw_placeholder(document, rect, clip)
            else:
                draw_picture(document, mark.art, rect, mark.fit, mark.focus, clip=clip)

    def _layer(self, layer: Layer, x: float, y: float, linked: bool) -> None:
        if not layer.clip and not layer.degrees and layer.opacity == layer.scale == 1:
            self._marks(layer.marks, x, y, linked)
            return
        # Its marks start from nought again, so that every card shares the operators of its shapes.
        turn = "1 0 0 1"
        if layer.degrees or layer.scale != 1:
            turn = " ".join(f"{entry * layer.scale:.4f}" for entry in Turn(layer.degrees, 0, 0).matrix()[:4])
        clip = f"{_outline(layer.clip, 0, 0)} W n" if layer.clip else ""
        self.document.emit(f"q {turn} {decimals(x, 3)} {decimals(y, 3)} cm {clip}")
        if layer.opacity < 1:
            self.document.set_opacity(layer.opacity)
        outer = self.document.magnification
        self.document.magnification *= layer.scale
        self._marks(layer.marks, 0, 0, linked=False)
        self.document.magnification = outer
        self.document.emit("Q")

    def _links(self, lettering: Lettering, x: float, top: float) -> None:
        size = lettering.paragraph.size
        for line in lettering.paragraph.lines:
            baseline = self._height - top - line.baseline
            for run in line.runs:
                if not run.ref:
                    continue
                area = (x + run.x, baseline - size * 0.25, x + run.x + run.width, baseline + size * 0.85)
                if run.ref.lower().startswith(WEB):
                    self.document.linkURL(quote(run.ref, safe="%/:?#[]@!$&'*+,;="), area)
                elif target := next((ref for ref in (run.ref, run.ref.partition(".")[0]) if ref in self._targets), ""):
                    self.document.linkAbsolute("", f"to {target}", area)


@lru_cache(256)
def _from_foot(rect: Rect, page: float) -> tuple[float, float, float, float]:
    return round(rect.x, 3), round(page - rect.bottom, 3), round(rect.width, 3), round(rect.height, 3)


@lru_cache(8192)
def _outline(shape: Shape, left: float, top: float) -> str:
    return outline(shape.form, Rect(left + shape.x, top + shape.y, shape.width, shape.height), shape.radius)


@lru_cache(8192)
def _shape(shape: Shape, left: float, top: float) -> str:
    return _inked(_outline(shape, left, top), shape)


@lru_cache(16)  # every page of a deck has the same cut marks and ruler
def _lines(lines: Lines, left: float, top: float) -> str:
    return _inked(" ".join(polyline([(left + x, top + y) for x, y in stroke]) for stroke in lines.strokes), lines)


def _inked(path: str, mark: Shape | Lines) -> str:
    if not mark.stroke:
        return f"{operands(mark.fill)} rg {path} f" if mark.fill else ""
    fill = f"{operands(mark.fill)} rg " if mark.fill else ""
    dash = f"[{' '.join(f'{length:g}' for length in mark.dash)}] 0 d " if mark.dash else ""
    return f"q {fill}{operands(mark.stroke)} RG {mark.weight:.2f} w {dash}{path} {'B' if fill else 'S'} Q"
