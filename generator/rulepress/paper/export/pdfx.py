"""A PDF/X-1a:2003 file: CMYK, opaque, with its boxes and an output intent."""

import re
import zlib
from functools import cache
from io import BytesIO
from typing import Any

from PIL import Image, ImageMath
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDate, PDFDictionary, PDFInfo, PDFName, PDFStream, PDFString

from rulepress.model.sizes import Size
from rulepress.paper.draw.document import Document
from rulepress.paper.export.inks import FULL, INK_LIMIT, PressInks
from rulepress.paper.geometry import Rect

VERSION = "PDF/X-1a:2003"
LOSSLESS_BYTES = 400_000  # a picture that packs no smaller than this is a photograph or a painting
JPEG_QUALITIES = (95, 99)
DECODERS_DIFFER = 4  # by up to a level in each ink
_NUMBER = r"(\d*\.?\d+) "
# Strings are matched so as to be passed over: a card may well say "1 0 0 rg".
_OPERATOR = re.compile(rf"(/Span ?<<.*?>> ?BDC)|\((?:\\.|[^\\)])*\)|(?<![\w.]){_NUMBER * 3}(rg|RG)\b", re.S)


class PressDocument(Document):
    """Takes only solid marks, over a ground for each page; `flatten` makes both. `condition` is a registered name."""

    def __init__(self, size: Size, cut: Rect, title: str, language: str, inks: PressInks, condition: str) -> None:
        super().__init__(size, title, language)
        self._size, self._inks = size, inks
        self._area, self._fine = cache(inks.area), cache(inks.fine)
        self.setBleedBox((0, 0, *size))
        self.setTrimBox((cut.x, cut.y, cut.right, cut.bottom))
        self._doc._pdfVersion = (1, 4)
        self._doc.info.__class__ = _PressInfo
        catalog = self._doc.Catalog
        catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]
        catalog.OutputIntents = PDFArray([self._output_intent(condition)])

    def setViewerPreference(self, pref: str, value: Any) -> None:
        """Those about printing came after PDF 1.4."""

    def emit(self, operators: str) -> None:
        separate = self._area if operators.endswith((" f", " B Q")) and "BT" not in operators else self._fine

        def in_inks(match: re.Match[str]) -> str:
            if match[1]:  # so did replacement text
                return "/Span BMC"
            if not match[5]:
                return match[0]
            inks = separate(tuple(round(FULL * float(level)) for level in match.group(2, 3, 4)))
            return " ".join([*(f"{ink / FULL:.3f}" for ink in inks), "k" if match[5] == "rg" else "K"])

        super().emit(_OPERATOR.sub(in_inks, operators))

    def store_ground(self, name: str, picture: Image.Image) -> None:
        entries, data = _packed(self._inks.separated(picture))
        kinds = {"Type": PDFName("XObject"), "Subtype": PDFName("Image"), "ColorSpace": PDFName("DeviceCMYK")}
        size = {"Width": picture.width, "Height": picture.height, "BitsPerComponent": 8}
        self._doc.addForm(name, PDFStream(PDFDictionary({**kinds, **size, **entries}), data))

    def draw_ground(self, name: str) -> None:
        """Fills the page that is painted next."""
        self.emit(f"q {self._size.width:.3f} 0 0 {self._size.height:.3f} 0 0 cm")
        self.doForm(name)
        self.emit("Q")

    def _output_intent(self, condition: str) -> Any:
        packed = PDFDictionary({"N": 4, "Filter": PDFName("FlateDecode")})
        intent = {
            "Type": PDFName("OutputIntent"),
            "S": PDFName("GTS_PDFX"),
            "OutputConditionIdentifier": PDFString(condition or "Custom"),
            "Info": PDFString(self._inks.name),
            "DestOutputProfile": self._doc.Reference(PDFStream(packed, zlib.compress(self._inks.profile))),
        }
        return PDFDictionary(intent | ({"RegistryName": PDFString("http://www.color.org")} if condition else {}))


class _PressInfo(PDFInfo):
    def format(self, document: Any) -> Any:
        texts = {"Title": self.title, "Subject": self.subject, "Creator": self.creator, "Producer": self.producer}
        entries = {key: PDFString(text) for key, text in (texts | {"GTS_PDFXVersion": VERSION}).items()}
        date = PDFDate(ts=document._timeStamp)
        dated = {"CreationDate": date, "ModDate": date, "Trapped": PDFName("False")}
        return PDFDictionary(entries | dated).format(document)


def _packed(inks: Image.Image) -> tuple[dict[str, Any], bytes]:
    """A JPEG is used only if it is still within the limit on ink when it is read back."""
    lossless = zlib.compress(inks.tobytes(), 3)
    for quality in JPEG_QUALITIES if len(lossless) > LOSSLESS_BYTES else ():
        inks.save(jpeg := BytesIO(), "JPEG", quality=quality, subsampling=0)
        if jpeg.tell() < len(lossless) and _heaviest(Image.open(jpeg)) <= INK_LIMIT - DECODERS_DIFFER:
            return {"Filter": PDFName("DCTDecode"), "Decode": PDFArray([1, 0] * 4)}, jpeg.getvalue()
    return {"Filter": PDFName("FlateDecode")}, lossless


def _heaviest(inks: Image.Image) -> Any:
    c, m, y, k = inks.split()
    return ImageMath.lambda_eval(lambda of: of["c"] + of["m"] + of["y"] + of["k"], c=c, m=m, y=y, k=k).getextrema()[1]
