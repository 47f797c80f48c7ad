"""Draws icons and the faces of dice."""

from functools import lru_cache

from rulepress.model.colors import operands, over
from rulepress.model.icons import ICON_BOX, ICON_CREDIT
from rulepress.paper.art.library import BundledIcon, Symbol
from rulepress.paper.art.vector import Vector
from rulepress.paper.draw.document import Document
from rulepress.paper.draw.paths import outline
from rulepress.paper.draw.pictures import draw_picture
from rulepress.paper.geometry import Rect

_BOX = Rect(0, 0, ICON_BOX, ICON_BOX)
# Pips on a grid of three by three, numbered from the top left.
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


def draw_symbol(document: Document, symbol: Symbol, rect: Rect, color: str) -> None:
    """Draws an icon, or the die face that a number stands for, as large as fits in the middle of `rect`."""
    if not isinstance(symbol, int | BundledIcon):
        tint = over(color) if isinstance(symbol, Vector) and symbol.plain else ""
        draw_picture(document, symbol, rect, tint=tint)
        return
    x, y, side, _ = rect.square()
    document.emit(f"q {operands(color)} rg {side / ICON_BOX:.5f} 0 0 {side / ICON_BOX:.5f} {x:.2f} {y:.2f} cm")
    if isinstance(symbol, int):
        document.draw_shared(f"die{symbol}", _BOX, lambda: document.emit(_die(symbol)))
    else:
        document.credits.add(ICON_CREDIT)
        document.draw_shared(f"icon{symbol.digest}", _BOX, lambda: document.emit(_filled(symbol.outline)))
    document.emit("Q")


def _die(face: int) -> str:
    """A solid die whose pips are holes, so that it needs one colour on any ground."""
    radius = 68 if face == 1 else 49
    centers = ((136 + 120 * (pip % 3), 136 + 120 * (pip // 3)) for pip in _PIPS[face])
    pips = " ".join(outline("ellipse", Rect(x, y, 0, 0).grown(radius)) for x, y in centers)
    return f"{outline('rect', _BOX.grown(-16), 92)} {pips} f*"


@lru_cache(1024)
def _filled(svg_path: str) -> str:
    from rulepress.paper.draw.svg_path import path_operators

    return f"{path_operators(svg_path)} f"
