"""A PDF with embedded fonts, each picture stored once, and the same bytes on every run."""

import zlib
from collections.abc import Callable
from io import BytesIO
from math import floor
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.pdfmetrics import standardFonts
from reportlab.pdfgen.canvas import Canvas

from rulepress.model.sizes import Size
from rulepress.paper.art.bitmap import Bitmap, Pixels, for_print
from rulepress.paper.draw.embedding import EmbeddedFont, PieceCodes
from rulepress.paper.draw.marks import credit_line
from rulepress.paper.draw.paths import decimals
from rulepress.paper.geometry import Rect
from rulepress.paper.typeset.font_file import FontFile
from rulepress.paper.typeset.typeface import Cluster, Typeface

rl_config.useA85 = 0
_INTRODUCED = {"PrintScaling": (1, 6), "Duplex": (1, 7)}


class Document(Canvas):
    """A reportlab canvas that also takes ready-made operators, which is many times faster than its methods."""

    _doc: Any
    _code: list[str]
    _extgstate: Any
    _formsinuse: list[str]
    _shadingUsed: dict[str, str]

    def __init__(self, size: Size, title: str = "", language: str = "", *, packed: bool = True) -> None:
        super().__init__(BytesIO(), size, pageCompression=int(packed), invariant=1, lang=language or None)
        self.setTitle(title)
        self.setAuthor("")
        self.setSubject("")
        self.setCreator("Rulepress")
        self.setViewerPreference("PrintScaling", "None")
        self.credits: set[str] = set()  # of the bundled icons and emoji that have been drawn
        self.magnification = 1.0  # of the layers now open
        self._printed_widths: dict[Bitmap, float] = {}
        self._fonts: dict[FontFile, EmbeddedFont] = {}
        self._codes: dict[Typeface, PieceCodes] = {}
        self._shared: set[str] = set()

    def setViewerPreference(self, pref: str, value: Any) -> None:
        """These are the newest features in use, so they set the version that the file declares."""
        super().setViewerPreference(pref, value)
        self._doc._pdfVersion = max(self._doc._pdfVersion, _INTRODUCED[pref])

    def _make_preamble(self) -> None:
        """reportlab would start each page by choosing Helvetica, which is not embedded."""
        self._preamble = ""

    def setFont(self, psfontname: str, size: float, leading: float | None = None) -> None:
        """reportlab's drawings and tables ask for its standard fonts, which would not be embedded."""
        from rulepress.paper.art.svg_fonts import svg_font

        super().setFont(svg_font() if psfontname in standardFonts else psfontname, size, leading)

    def drawInlineImage(self, image: Any, x: float, y: float, *size: Any, **options: Any) -> Any:
        """For a picture inside an SVG. An inline image would lose its transparency, and needs ASCII85."""
        return self.drawImage(ImageReader(image), x, y, size[0], size[1], mask="auto")

    def showPage(self) -> None:
        """Packs the page now, which frees its text, at a level over twice as quick for a fifth more bytes."""
        super().showPage()
        page = self._doc.Pages.pages[-1]
        if page.compression:
            entries = pdfdoc.PDFDictionary({"Filter": pdfdoc.PDFName("FlateDecode")})
            page.Contents, page.stream = pdfdoc.PDFStream(entries, zlib.compress(page.stream.encode(), 3)), None

    def emit(self, operators: str) -> None:
        self._code.append(operators)

    def showing(self, typeface: Typeface, pieces: tuple[str | Cluster, ...], size: float) -> str:
        """The operators that show shaped text inside a text object."""
        if (codes := self._codes.get(typeface)) is None:
            font = self._fonts.setdefault(typeface.font, EmbeddedFont(typeface.font, f"T{len(self._fonts)}"))
            codes = self._codes[typeface] = PieceCodes(typeface, font)
        return f"/{codes.font.name} {decimals(size)} Tf <{''.join(map(codes.__getitem__, pieces))}>Tj"

    def set_opacity(self, opacity: float) -> None:
        """Holds until the enclosing `Q`."""
        self.saveState()
        self._code.pop()  # only reportlab's own record of the state is to be saved and restored
        self.setFillAlpha(opacity)
        self.setStrokeAlpha(opacity)
        self.restoreState()
        self._code.pop()

    def draw_shared(self, name: str, bounds: Rect, draw: Callable[[], None]) -> None:
        """Draws something that is stored once however often it appears. It starts with the current colours."""
        if name not in self._shared:
            self._shared.add(name)
            self.beginForm(name, floor(bounds.x), floor(bounds.y), bounds.right, bounds.bottom)
            draw()
            self.endForm(Resources=self._resources())
        self.doForm(name)

    def draw_bitmap(self, bitmap: Bitmap, printed_width: float) -> None:
        """Fills the unit square. The pixels are stored at the end, when the largest use is known."""
        self._printed_widths[bitmap] = max(printed_width * self.magnification, self._printed_widths.get(bitmap, 0.0))
        self.doForm(bitmap.file.digest)

    def finish(self) -> bytes:
        for bitmap, width in self._printed_widths.items():
            colors, mask = for_print(bitmap, width)
            image = _image(colors)
            if mask:
                image.dictionary["SMask"] = self._doc.Reference(_image(mask))
            self._doc.addForm(bitmap.file.digest, image)
        for font in self._fonts.values():
            font.store(self._doc)
        self.setSubject(credit_line(self.credits))
        return bytes(self.getpdfdata())  # type: ignore[no-untyped-call]

    def _resources(self) -> Any:
        """What the open form uses. Left to itself, reportlab drops a form's transparency and gradients."""
        resources: Any = pdfdoc.PDFResourceDictionary()
        resources.basicFonts()
        resources.allProcs()
        resources.setShading(self._shadingUsed)
        resources.ExtGState = self._extgstate.getState() or {}
        resources.XObject = self._doc.xobjDict(self._formsinuse) if self._formsinuse else {}
        return resources


def _image(pixels: Pixels) -> Any:
    names = {"Type": "XObject", "Subtype": "Image", "ColorSpace": pixels.space, "Filter": pixels.filter}
    entries = {key: pdfdoc.PDFName(name) for key, name in names.items()}
    size = {"Width": pixels.size[0], "Height": pixels.size[1], "BitsPerComponent": 8}
    return pdfdoc.PDFStream(pdfdoc.PDFDictionary({**entries, **size}), pixels.data)
