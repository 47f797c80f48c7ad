"""The fonts of one PDF: a code for each cluster that it shows, and what that code copies as."""

import zlib
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFString

from rulepress.model.finding import RulepressError
from rulepress.paper.draw.truetype import truetype
from rulepress.paper.typeset.font_file import FontFile
from rulepress.paper.typeset.typeface import Cluster, Typeface

MOST_CLUSTERS = 30_000  # with their outlines, as many glyphs as a font can hold
ENTRIES_IN_A_BLOCK = 100
LONGEST_MEANING = 128  # characters; what a PDF's character map allows
_SYMBOLIC = 4
_CHARACTER_MAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<0000> <ffff>
endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end"""


class EmbeddedFont(dict[Cluster, str]):
    """Codes are given in the order of use, so that the same pages make the same bytes."""

    def __init__(self, font: FontFile, name: str) -> None:
        self.font, self.name = font, name

    def __missing__(self, cluster: Cluster) -> str:
        if len(self) == MOST_CLUSTERS:
            raise RulepressError(
                f"one PDF cannot hold over {MOST_CLUSTERS:,} letter forms of {self.font.file.path.name}"
            )
        code = self[cluster] = f"{len(self) + 1:04x}"
        return code

    def store(self, pdf: Any) -> None:
        """Adds it to reportlab's document."""
        program, bounds = truetype(self.font, list(self) or [("", 0, ())])
        digest = zlib.crc32(program)
        name = PDFName("".join(chr(65 + digest // 26**place % 26) for place in range(6)) + "+" + self.font.name)
        descriptor = {
            "Type": PDFName("FontDescriptor"),
            "FontName": name,
            "Flags": _SYMBOLIC,
            "FontBBox": PDFArray(list(bounds)),
            "ItalicAngle": 0,
            "Ascent": 800,
            "Descent": -200,
            "CapHeight": self.font.cap_height,
            "StemV": 80,
            "FontFile2": pdf.Reference(_stream(program, Length1=len(program))),
        }
        system = {"Registry": PDFString("Adobe"), "Ordering": PDFString("Identity"), "Supplement": 0}
        glyphs = {
            "Type": PDFName("Font"),
            "Subtype": PDFName("CIDFontType2"),
            "BaseFont": name,
            "CIDSystemInfo": PDFDictionary(system),
            "CIDToGIDMap": PDFName("Identity"),
            "W": f"[1 [{' '.join([str(cluster[1]) for cluster in self])}]]",
            "FontDescriptor": pdf.Reference(PDFDictionary(descriptor)),
        }
        font = {
            "Type": PDFName("Font"),
            "Subtype": PDFName("Type0"),
            "BaseFont": name,
            "Encoding": PDFName("Identity-H"),
            "DescendantFonts": PDFArray([pdf.Reference(PDFDictionary(glyphs))]),
            "ToUnicode": pdf.Reference(_stream(self._character_map().encode())),
        }
        pdf.idToObject["BasicFonts"].dict[self.name] = pdf.Reference(PDFDictionary(font))

    def _character_map(self) -> str:
        meanings = ((code, cluster[0][:LONGEST_MEANING] or " ") for cluster, code in self.items())
        entries = [f"<{code}> <{text.encode('utf-16-be').hex()}>\n" for code, text in meanings]
        blocks = (entries[start : start + ENTRIES_IN_A_BLOCK] for start in range(0, len(entries), ENTRIES_IN_A_BLOCK))
        return _CHARACTER_MAP.format("".join(f"{len(b)} beginbfchar\n{''.join(b)}endbfchar\n" for b in blocks))


class PieceCodes(dict[str | Cluster, str]):
    """The codes that show each piece of text in one typeface."""

    def __init__(self, typeface: Typeface, font: EmbeddedFont) -> None:
        self.typeface, self.font = typeface, font

    def __missing__(self, piece: str | Cluster) -> str:
        clusters = self.typeface.shape(piece) if isinstance(piece, str) else [piece]
        codes = self[piece] = "".join([self.font[cluster] for cluster in clusters])
        return codes


def _stream(data: bytes, **entries: int) -> Any:
    return PDFStream(PDFDictionary({"Filter": PDFName("FlateDecode"), **entries}), zlib.compress(data, 4))
