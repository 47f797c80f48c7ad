"""Draws the glyphs of a colour font, layer by layer."""

from collections.abc import Iterator
from functools import lru_cache, partial

from rulepress.model.colors import alpha, operands
from rulepress.model.typefaces import EMOJI_CREDIT
from rulepress.paper.draw.document import Document
from rulepress.paper.geometry import Rect
from rulepress.paper.typeset.font_file import EM, FontFile
from rulepress.paper.typeset.typeface import Typeface

_BOUNDS = Rect(-2 * EM, -2 * EM, 8 * EM, 4 * EM)


def draw_colored(
    document: Document, typeface: Typeface, pieces: tuple[str, ...], x: float, baseline: float, size: float, color: str
) -> None:
    font, scale = typeface.font, size / EM
    if font.is_bundled:
        document.credits.add(EMOJI_CREDIT)
    for _, advance, glyphs in (cluster for piece in pieces for cluster in typeface.shape(piece)):
        for glyph, right, up in glyphs:
            place = f"{x + right * scale:.2f} {baseline - up * scale:.2f}"
            document.emit(f"q {operands(color)} rg {scale:.5f} 0 0 {-scale:.5f} {place} cm")
            name = f"glyph{glyph}of{font.file.digest}{font.weight}"
            document.draw_shared(name, _BOUNDS, partial(_draw_layers, document, font, glyph))
            document.emit("Q")
        x += advance * scale


def _draw_layers(document: Document, font: FontFile, glyph: int) -> None:
    for part, color in font.layers(glyph) or [(glyph, "")]:
        if path := _path(font, part):
            document.emit("q")
            if color and alpha(color) < 1:
                document.set_opacity(alpha(color))
            document.emit(f"{operands(color[:7])} rg {path} f" if color else f"{path} f")
            document.emit("Q")


@lru_cache(4096)
def _path(font: FontFile, glyph: int) -> str:
    return " ".join(_operators(font.outline(glyph)))


def _operators(outline: list[tuple[float, ...]]) -> Iterator[str]:
    x = y = 0.0
    for step in outline:
        if len(step) == 4:  # a PDF's curves are all cubic
            a, b, end_x, end_y = step
            step = ((x + 2 * a) / 3, (y + 2 * b) / 3, (end_x + 2 * a) / 3, (end_y + 2 * b) / 3, end_x, end_y)
        points = step[:2] if len(step) == 3 else step
        x, y = points[-2:]
        yield " ".join([*(f"{value:.0f}" for value in points), {3: "m", 2: "l", 6: "c"}[len(step)]])
