"""A game's own pictures, made fit for the web."""

from base64 import b64encode
from dataclasses import dataclass, field
from functools import partial
from hashlib import sha256
from io import BytesIO

from rulepress.model.game import Game
from rulepress.model.record import fingerprint
from rulepress.model.values import Asset
from rulepress.site.inputs import Remember


@dataclass(frozen=True)
class WebPicture:
    """An SVG, which has no size, or a WebP."""

    data: bytes = field(repr=False)
    width: int = 0
    height: int = 0

    @property
    def is_svg(self) -> bool:
        return not self.width

    @property
    def uri(self) -> str:
        return data_uri("image/svg+xml" if self.is_svg else "image/webp", self.data)


def data_uri(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"


def web_picture(game: Game, asset: Asset, longest: int, remember: Remember) -> WebPicture | None:
    """The picture, at most `longest` pixels a side; None where it is missing or unreadable, which `check` reports."""
    path = game.folder / asset.path
    if not path.is_file():
        return None
    data = path.read_bytes()
    if path.suffix.lower() == ".svg":
        return WebPicture(data)
    from PIL import Image

    key = fingerprint("web picture", sha256(data).hexdigest(), longest)
    try:
        scaled = remember(key, partial(_scale, data, longest))
    except (OSError, ValueError, Image.DecompressionBombError):
        return None
    return WebPicture(scaled, *Image.open(BytesIO(scaled)).size)


def _scale(data: bytes, longest: int) -> bytes:
    from PIL import Image, ImageOps

    picture = ImageOps.exif_transpose(Image.open(BytesIO(data), formats=["PNG", "JPEG", "WEBP", "GIF"]))
    picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    picture.thumbnail((longest, longest))
    picture.save(scaled := BytesIO(), "WEBP", quality=86)
    return scaled.getvalue()
