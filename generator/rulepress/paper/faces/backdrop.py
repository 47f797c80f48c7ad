"""What colour lies behind a text or an icon."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from rulepress.model.colors import WHITE, alpha, mix
from rulepress.model.sizes import Size
from rulepress.paper.art.bitmap import Bitmap, decoded
from rulepress.paper.art.library import Art
from rulepress.paper.draw.document import Document
from rulepress.paper.draw.pictures import PLACEHOLDER_GREY, draw_picture, placed
from rulepress.paper.faces.marks import Fill, Mark, Picture
from rulepress.paper.geometry import Rect, Turn, turned

THUMBNAIL = 24  # pixels each way


def ground_under(marks: Sequence[Mark], area: Rect, area_turns: tuple[Turn, ...]) -> str:
    """The colour that `marks` leave at the middle of `area`."""
    point = turned(*area.center, area_turns)
    layers = []
    for figure, opacity, turns in reversed(marks):
        if isinstance(figure, (Fill, Picture)):
            x, y = turned(*point, [turn.reversed() for turn in reversed(turns)]) if turns else point
            if figure.outline.rect.holds(x, y):
                if isinstance(figure, Fill):
                    color, cover = figure.color[:7], alpha(figure.color)
                else:
                    color, cover = _mean(figure, area._replace(x=x - area.width / 2, y=y - area.height / 2))
                layers.append((color, cover * opacity))
                if cover * opacity == 1:
                    break
    ground = WHITE
    for color, cover in reversed(layers):
        ground = mix(color, cover, ground)
    return ground


def _mean(picture: Picture, area: Rect) -> tuple[str, float]:
    """The mean colour and opacity of the part of a picture that `area` covers."""
    if picture.art is None:
        return PLACEHOLDER_GREY, 1.0
    whole = placed(picture.art, picture.outline.rect, picture.fit, picture.focus)
    if min(whole.width, whole.height) <= 0 or min(area.width, area.height) < 0 or not whole.holds(*area.center):
        return WHITE, 0.0
    across = ((x - whole.x) / whole.width for x in (area.x - 0.5, area.right + 0.5))
    down = ((whole.top - y) / whole.height for y in (area.top + 0.5, area.y - 0.5))
    left, right, top, bottom = (min(max(share, 0), 1) * THUMBNAIL for share in (*across, *down))
    pixel = _thumbnail(picture.art).resize((1, 1), Image.Resampling.BOX, box=(left, top, right, bottom)).tobytes()
    return f"#{pixel[:3].hex()}", round(pixel[3] / 255, 1)


@lru_cache(256)
def _thumbnail(art: Art) -> Image.Image:
    if isinstance(art, Bitmap):
        return decoded(art, (THUMBNAIL, THUMBNAIL))[0].convert("RGBA")
    from rulepress.paper.raster import rasterise

    document = Document(Size(THUMBNAIL, THUMBNAIL))
    draw_picture(document, art, Rect(0, 0, THUMBNAIL, THUMBNAIL), "stretch")
    return rasterise(document.finish(), (THUMBNAIL, THUMBNAIL), transparent=True)
