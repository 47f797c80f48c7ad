"""A font file, read by HarfBuzz. All lengths here are thousandths of an em."""

import re
import struct
from functools import cached_property, lru_cache
from typing import Any

import uharfbuzz as hb

from rulepress.model.bundled import bundled
from rulepress.paper.files import File

EM = 1000
_TEXT_COLOR = 0xFFFF  # in place of an index into the palette
_POSTSCRIPT_NAME = 6


class FontFile:
    """TrueType, OpenType, the first font of a collection, or a variable font at one weight."""

    def __init__(self, file: File, weight: int) -> None:
        self.file, self.weight = file, weight
        if file.path.parent == bundled("fonts"):
            blob = hb.Blob.from_file_path(str(file.path))
        else:
            from rulepress.paper.typeset.font_damage import sound_font

            blob = hb.Blob(sound_font(file.read()))
        self._face = hb.Face(blob)
        self.font: Any = hb.Font(self._face)
        self.font.scale = (EM, EM)
        self.has_weights = any(axis.tag == "wght" for axis in self._face.axis_infos)
        self.is_colored: bool = self._face.has_color_layers
        if self.has_weights:
            self.font.set_variations({"wght": weight})

    def has(self, character: str) -> bool:
        """A glyph that is only gradients cannot be drawn, so it is left to another font."""
        glyph = self.font.get_nominal_glyph(ord(character))
        return bool(glyph) and not (self._face.glyph_has_color_paint(glyph) and not self.layers(glyph))

    @cached_property
    def name(self) -> str:
        return re.sub(r"[^A-Za-z0-9-]", "", self._face.get_name(_POSTSCRIPT_NAME) or "")[:63] or "Font"

    @cached_property
    def cap_height(self) -> int:
        extents = self.font.get_font_extents("ltr")
        return int(self.font.get_metric_position(hb.OTMetricsTag.CAP_HEIGHT) or min(extents.ascender, 700))

    def outline(self, glyph: int) -> list[tuple[float, ...]]:
        """A move is one point and a zero; a line, a quadratic and a cubic are one, two and three points."""
        steps: list[tuple[float, ...]] = []
        self.font.draw_glyph(glyph, _PEN, steps)
        return steps

    def layers(self, glyph: int) -> list[tuple[int, str]]:
        """The glyphs that make up a coloured one, from the bottom up, each with its colour or "" for the text's."""
        layers = self._layers.get(glyph, ())
        return [(part, "" if color == _TEXT_COLOR else self._palette[color]) for part, color in layers]

    # uharfbuzz's own readers of these two tables never return from a long list.
    @cached_property
    def _layers(self) -> dict[int, list[tuple[int, int]]]:
        if not self.is_colored:
            return {}
        table = self._face.reference_table("COLR").data
        glyphs, glyphs_at, layers_at, count = struct.unpack_from(">HIIH", table, 2)
        layers = list(struct.iter_unpack(">HH", table[layers_at : layers_at + 4 * count]))
        records = struct.iter_unpack(">HHH", table[glyphs_at : glyphs_at + 6 * glyphs])
        return {glyph: layers[first : first + length] for glyph, first, length in records}

    @cached_property
    def _palette(self) -> "_Palette":
        table = self._face.reference_table("CPAL").data
        count, start, first = struct.unpack_from(">2xH4xIH", table) if table else (0, 0, 0)
        colors = struct.iter_unpack("4B", table[start + 4 * first : start + 4 * (first + count)])
        return _Palette(enumerate(f"#{r:02x}{g:02x}{b:02x}" + f"{a:02x}" * (a < 255) for b, g, r, a in colors))


class _Palette(dict[int, str]):
    def __missing__(self, index: int) -> str:
        return ""


@lru_cache(256)
def font_file(file: File, weight: int) -> FontFile:
    return FontFile(file, weight)


_PEN = hb.DrawFuncs()
_PEN.set_move_to_func(lambda x, y, steps: steps.append((x, y, 0)))
_PEN.set_line_to_func(lambda x, y, steps: steps.append((x, y)))
_PEN.set_quadratic_to_func(lambda a, b, x, y, steps: steps.append((a, b, x, y)))
_PEN.set_cubic_to_func(lambda a, b, c, d, x, y, steps: steps.append((a, b, c, d, x, y)))
