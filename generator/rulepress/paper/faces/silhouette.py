"""The true outline of a card, tile or token."""

from functools import lru_cache

from rulepress.model.sizes import HEX_HEIGHT, Size
from rulepress.paper.draw.marks import Shape
from rulepress.paper.geometry import Rect


@lru_cache(64)
def silhouette(shape: str, size: Size, grow: float = 0.0) -> Shape:
    """Moved out by `grow` on every side."""
    across, down = (grow * (HEX_HEIGHT if shape == pointed else 1) for pointed in ("flat-hex", "hex"))
    form = {"round": "ellipse", "hex": "hex", "flat-hex": "flat-hex"}.get(shape, "rect")
    return Shape(0 - across, 0 - down, size.width + 2 * across, size.height + 2 * down, form=form)


def encloses(outline: Shape, x: float, y: float) -> bool:
    middle = Rect(*outline[:4]).center
    u, v = 2 * abs(x - middle[0]) / max(outline.width, 0.01), 2 * abs(y - middle[1]) / max(outline.height, 0.01)
    reach = {"ellipse": (u * u + v * v) ** 0.5, "hex": v + u / 2, "flat-hex": u + v / 2}.get(outline.form, 0)
    return max(u, v, reach) <= 1
