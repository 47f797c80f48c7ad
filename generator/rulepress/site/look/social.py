"""The picture that chat and social apps show beside a link to the site."""

from functools import partial
from hashlib import sha256
from io import BytesIO
from typing import TYPE_CHECKING

from rulepress.model.bundled import bundled
from rulepress.model.colors import over
from rulepress.model.game import Game
from rulepress.model.record import fingerprint
from rulepress.site.inputs import Remember
from rulepress.site.look.palette import Scheme, light_scheme

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

SOCIAL_CARD = "assets/social.png"
WIDTH, HEIGHT, MARGIN = 1200, 630, 90


def social_card(game: Game, description: str, remember: Remember) -> bytes:
    fonts = [_font(game, "heading", "AlegreyaSC-Bold.ttf"), _font(game, "body", "SourceSans3-Regular.ttf")]
    look = (game.title, description, light_scheme(game.theme), over(game.theme.highlight))
    key = fingerprint("social card", look, [sha256(font).hexdigest() for font in fonts])
    return remember(key, partial(_draw, *look, *fonts))


def _font(game: Game, family: str, default: str) -> bytes:
    own = game.theme.fonts.get(family)
    path = game.folder / own.regular.path if own else None
    return (path if path and path.is_file() else bundled("fonts") / default).read_bytes()


def _draw(title: str, description: str, colors: Scheme, ornament: str, heading: bytes, body: bytes) -> bytes:
    from PIL import Image, ImageDraw, ImageFont

    title, description = _drawable(title, heading), _drawable(description, body)
    card = Image.new("RGB", (WIDTH, HEIGHT), colors.band)
    pen = ImageDraw.Draw(card)
    for size in (104, 84, 64):
        large = ImageFont.truetype(BytesIO(heading), size, layout_engine=ImageFont.Layout.BASIC)
        if len(title_lines := _wrap(title, large)) <= 2:
            break
    small = ImageFont.truetype(BytesIO(body), 36, layout_engine=ImageFont.Layout.BASIC)
    lines = [(line, large) for line in title_lines[:3]] + [(line, small) for line in _wrap(description, small)[:4]]
    top = (HEIGHT - sum(font.size * 1.25 for _, font in lines)) / 2 - 20
    for line, font in lines:
        pen.text((MARGIN, top), line, font=font, fill=colors.on_band)
        top += font.size * 1.25
    pen.rectangle((0, HEIGHT - 22, WIDTH, HEIGHT), fill=ornament)
    card.save(png := BytesIO(), "PNG")
    return png.getvalue()


def _drawable(words: str, font: bytes) -> str:
    """Nothing here shapes text or finds another font, so words that need either are left out, as are emoji."""
    if words.isascii():
        return words
    import uharfbuzz as hb

    has = hb.Font(hb.Face(font)).get_nominal_glyph
    if any(c.isalpha() and (not has(ord(c)) or "\u0590" <= c < "\u1d00") for c in words):
        return ""
    return "".join(c for c in words if c.isspace() or has(ord(c)))


def _wrap(words: str, font: "FreeTypeFont") -> list[str]:
    lines: list[str] = []
    for word in words.split():
        if lines and font.getlength(f"{lines[-1]} {word}") <= WIDTH - 2 * MARGIN:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
