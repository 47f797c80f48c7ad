"""OpenType, collection and variable fonts, which reportlab cannot embed by itself.

Only the glyphs that a PDF uses are redrawn as TrueType, so a font of 60,000 glyphs costs little.
"""

import re
from io import BytesIO
from typing import Any
from weakref import WeakKeyDictionary

from fontTools import ttLib
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.basePen import NullPen
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from reportlab.pdfbase.ttfonts import TTEncoding, TTFont, TTFontFace

from rulepress.model.finding import RulepressError

ASCII = range(32, 127)
RESTRICTED_LICENCE = 2  # of the OS/2 table's embedding bits


class OutlineFace(TTFontFace):
    def __init__(self, name: str, data: bytes, weight: int, file_name: str) -> None:
        font: Any = ttLib.TTFont(BytesIO(data), fontNumber=0, lazy=True)
        if any(table.offset + table.length > len(data) for table in font.reader.tables.values()):
            raise ValueError("the file has been cut short")
        if "OS/2" in font and font["OS/2"].fsType & 0xF == RESTRICTED_LICENCE:
            raise ValueError("the font's licence forbids embedding")
        self.has_weights = "fvar" in font and any(axis.axisTag == "wght" for axis in font["fvar"].axes)
        self._glyphs = font.getGlyphSet(location={"wght": weight} if self.has_weights else None)
        self._em: int = font["head"].unitsPerEm
        self._widths: dict[int, float] = {}
        self._notdef: str = font.getGlyphName(0)
        scale, head = 1000 / self._em, font["head"]
        self.charToGlyph: dict[int, Any] = dict(font.getBestCmap())
        self.name: Any = re.sub(r"[^A-Za-z0-9-]", "", font["name"].getDebugName(6) or "Font").encode()
        self.filename, self.subfontNameX = file_name, b""
        self.ascent, self.descent = font["hhea"].ascent * scale, font["hhea"].descent * scale
        self.capHeight = getattr(font.get("OS/2"), "sCapHeight", 0) * scale or 700
        self.bbox = [edge * scale for edge in (head.xMin, head.yMin, head.xMax, head.yMax)]
        self.flags, self.italicAngle, self.stemV = 4, 0, 80
        self.defaultWidth = self.getCharWidth(0)
        for code in ASCII:  # every PDF embeds these, used or not
            self.getCharWidth(code)

    def getCharWidth(self, code: int) -> float:
        if code not in self._widths:
            try:
                glyph = self._glyphs[self.charToGlyph.get(code, self._notdef)]
                glyph.draw(NullPen())  # a variable glyph may not know its width until it is drawn
            except Exception as error:  # font parsers raise anything at all on a damaged file
                raise RulepressError(
                    f"the font {self.filename} is damaged at U+{code:04X}; use another copy"
                ) from error
            self._widths[code] = round(glyph.width) * 1000 / self._em
        return self._widths[code]

    def makeSubset(self, subset: Any) -> bytes:
        """A TrueType font in which the character with code n is `subset[n]`."""
        names = [".notdef", *(f"glyph{code}" for code in range(1, len(subset)))]
        glyphs = {name: self._redrawn(character) for name, character in zip(names, subset, strict=True)}
        builder = FontBuilder(self._em, isTTF=True)
        builder.font.recalcTimestamp = False
        builder.updateHead(created=0, modified=0)
        builder.setupGlyphOrder(names)
        builder.setupGlyf(glyphs)
        widths = (round(self.getCharWidth(character) * self._em / 1000) for character in subset)
        bearings = (getattr(glyph, "xMin", 0) for glyph in glyphs.values())
        builder.setupHorizontalMetrics(dict(zip(names, zip(widths, bearings, strict=True), strict=True)))
        builder.setupHorizontalHeader(ascent=self._em, descent=-self._em // 4)
        builder.setupCharacterMap(dict(enumerate(names)))
        # A symbolic font in a PDF is read through the Macintosh table.
        table = builder.font["cmap"].tables[0]
        table.platformID, table.platEncID = 1, 0
        builder.font["cmap"].tables = [table]
        builder.setupNameTable({"psName": self.name.decode()})
        builder.setupPost(keepGlyphNames=False)
        builder.save(file := BytesIO())
        return file.getvalue()

    def _redrawn(self, character: int) -> Any:
        outline, pen = DecomposingRecordingPen(self._glyphs), TTGlyphPen(None)
        self._glyphs[self.charToGlyph.get(character, self._notdef)].draw(outline)
        outline.replay(Cu2QuPen(pen, max_err=self._em / 2000))
        return pen.glyph()


class OutlineFont(TTFont):
    def __init__(self, name: str, data: bytes, weight: int, file_name: str) -> None:
        face = OutlineFace(name, data, weight, file_name)
        self.fontName, self.face, self.has_weights = name, face, face.has_weights
        self.encoding = TTEncoding()
        self.state = WeakKeyDictionary()
        self._asciiReadable, self._shapable = True, False
