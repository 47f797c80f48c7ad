"""Refuses a font that would print blanks for letters. HarfBuzz itself reads whatever it can, and says nothing."""

from io import BytesIO
from typing import Any

from fontTools import ttLib
from fontTools.pens.basePen import NullPen
from fontTools.ttLib.sfnt import calcChecksum

PADDING = 3  # tables are padded to four bytes
RESTRICTED_LICENCE = 2  # of the OS/2 table's embedding bits
OUTLINES = ("glyf", "CFF ", "CFF2")


def sound_font(data: bytes) -> bytes:
    """The font as HarfBuzz reads it. Raises anything at all if it is damaged, or may not be embedded."""
    font: Any = ttLib.TTFont(BytesIO(data), fontNumber=0, lazy=True, recalcTimestamp=False)
    tables = font.reader.tables
    if any(table.offset + table.length > len(data) for table in tables.values()):
        raise ValueError("the file has been cut short")
    if "OS/2" in font and font["OS/2"].fsType & 0xF == RESTRICTED_LICENCE:
        raise ValueError("the font's licence forbids embedding")
    if not (any(tag in font for tag in OUTLINES) and all(tag in font for tag in ("cmap", "head", "hhea", "hmtx"))):
        raise ValueError("it has no outlines")
    if font.flavor:  # compressed, so unpacking it fails if it is damaged
        plain = ttLib.TTFont(BytesIO(data), recalcTimestamp=False)
        plain.flavor = None
        plain.save(unpacked := BytesIO())
        return unpacked.getvalue()
    # Old fonts have stale checksums, and sound tables can end in zeros, so it takes a second sign.
    stale = [
        table
        for tag, table in tables.items()
        if tag not in ("head", "DSIG") and calcChecksum(font.reader[tag]) != table.checkSum
    ]
    zeros_from = len(data.rstrip(b"\0")) + PADDING
    if any(table.offset + table.length > zeros_from for table in stale):
        raise ValueError("its end is zeros, as a broken copy leaves it")
    if stale:
        font.getBestCmap()
        for glyph in font.getGlyphSet().values():
            glyph.draw(NullPen())
    return data
