"""A font file, read by HarfBuzz. All lengths here are thousandths of an em."""

import re
import struct
from functools import cached_property, lru_cache
from typing import Any

import uharfbuzz as hb

from rulepress.model.bundled import bundled
from rulepress.paper.files import File

EM = 1000
MOST_LAYERS = 2000  # of one coloured glyph
_POSTSCRIPT_NAME = 6


class FontFile:
    """TrueType, OpenType, the first font of a collection, or a variable font at one weight."""

    def __init__(self, file: File, weight: int) -> None:
        self.file, self.weight = file, weight
        self.is_bundled = file.path.parent == bundled("fonts")
        if self.is_bundled:
            blob = hb.Blob.from_file_path(str(file.path))
        else:
            from rulepress.paper.typeset.font_damage import sound_font

            blob = hb.Blob(sound_font(file.read()))
        self._face = hb.Face(blob)
        self.font: Any = hb.Font(self._face)
        self.font.scale = (EM, EM)
        self.has_weights = any(axis.tag == "wght" for axis in self._face.axis_infos)
        self.is_colored: bool = self._face.has_color_layers
        self._stacks: dict[int, tuple[int, int]] = {}  # by glyph, its first layer and how many it has
        self._layers: list[tuple[int, ...]] = []
        self._palette: dict[int, str] = {}
        if self.is_colored:
            self._read_colors()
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
        first, count = self._stacks.get(glyph, (0, 0))
        return [(part, self._palette.get(color, "")) for part, color in self._layers[first : first + count]]

    # uharfbuzz's own readers of these two tables never return from a long list.
    def _read_colors(self) -> None:
        table = self._face.reference_table("COLR").data
        glyphs, glyphs_at, layers_at, count = struct.unpack_from(">HIIH", table, 2)
        records = struct.iter_unpack(">HHH", table[glyphs_at : glyphs_at + 6 * glyphs])
        self._stacks = {glyph: (first, min(length, MOST_LAYERS)) for glyph, first, length in records}
        self._layers = list(struct.iter_unpack(">HH", table[layers_at : layers_at + 4 * count]))
        table = self._face.reference_table("CPAL").data
        count, start, first = struct.unpack_from(">2xH4xIH", table) if table else (0, 0, 0)
        colors = struct.iter_unpack("4B", table[start + 4 * first : start + 4 * (first + count)])
        self._palette = dict(enumerate(f"#{r:02x}{g:02x}{b:02x}" + f"{a:02x}" * (a < 255) for b, g, r, a in colors))


@lru_cache(256)
def font_file(file: File, weight: int) -> FontFile:
    return FontFile(file, weight)


_PEN = hb.DrawFuncs()
_PEN.set_move_to_func(lambda x, y, steps: steps.append((x, y, 0)))
_PEN.set_line_to_func(lambda x, y, steps: steps.append((x, y)))
_PEN.set_quadratic_to_func(lambda a, b, x, y, steps: steps.append((a, b, x, y)))
_PEN.set_cubic_to_func(lambda a, b, c, d, x, y, steps: steps.append((a, b, c, d, x, y)))
