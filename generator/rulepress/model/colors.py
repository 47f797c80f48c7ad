"""Mixing colours, and keeping text readable on them.

A colour is "#rrggbb" or "#rrggbbaa". Where nothing else is said to lie behind it, white paper does.
"""

from colorsys import hsv_to_rgb, rgb_to_hsv
from functools import lru_cache

from rulepress.model.game import Game

WHITE = "#ffffff"
BLACK = "#000000"
TEXT_CONTRAST = 4.5
AMBER, YELLOW, LIME = 28 / 360, 60 / 360, 75 / 360  # hues
# Neighbours differ in lightness as well as hue, so that they stay apart in greyscale.
PALETTE = ("#27496d", "#b5482f", "#24583a", "#96650f", "#4f2f6e", "#1b7b80", "#6d1f35", "#667a2b", "#3b3f4a", "#b04a82")


def rgb(color: str) -> tuple[float, float, float]:
    red, green, blue = bytes.fromhex(over(color)[1:])
    return red / 255, green / 255, blue / 255


def from_rgb(*channels: float) -> str:
    """Three or four channels, each from 0 to 1."""
    digits = bytes(round(255 * channel) for channel in channels).hex()
    return f"#{digits[:6]}{digits[6:].removeprefix('ff')}"


def alpha(color: str) -> float:
    return int(color[7:], 16) / 255 if color[7:] else 1.0


def over(color: str, ground: str = WHITE) -> str:
    """The opaque colour that is seen where `color` lies on `ground`."""
    return mix(color[:7], alpha(color), over(ground)) if color[7:] else color


@lru_cache(4096)
def mix(color: str, share: float, base: str = WHITE) -> str:
    """`share` of `color`, from 0 to 1, and the rest of `base`."""
    cover = share * alpha(color) + (1 - share) * alpha(base)
    if color[7:] or base[7:]:
        share = share * alpha(color) / (cover or 1)
    channels = zip(rgb(color[:7]), rgb(base[:7]), strict=True)
    return from_rgb(*(top * share + under * (1 - share) for top, under in channels), cover)


@lru_cache(4096)
def blend(color: str, share: float, base: str) -> str:
    """Like `mix`, as a painter would do it: yellow with black alone turns olive, so it is warmed as it darkens."""
    mixed = mix(color, share, base)
    hue, saturation, value = rgb_to_hsv(*rgb(mixed[:7]))
    if base != BLACK or not AMBER < hue < LIME:
        return mixed
    warmth = min(2 * (1 - share), 1, (LIME - hue) / (LIME - YELLOW))
    warmed = hsv_to_rgb(hue + (AMBER - hue) * warmth, saturation + (1 - saturation) * saturation * warmth, value)
    return from_rgb(*warmed, alpha(mixed))


@lru_cache(4096)
def luminance(color: str) -> float:
    red, green, blue = (value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4 for value in rgb(color))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@lru_cache(4096)
def contrast(one: str, other: str) -> float:
    """The WCAG ratio of `one` on `other`, from 1 to 21."""
    ratio = (luminance(over(one, other)) + 0.05) / (luminance(other) + 0.05)
    return max(ratio, 1 / ratio)


@lru_cache(4096)
def on_color(ground: str, dark: str = BLACK, light: str = WHITE) -> str:
    """Whichever of `light` and `dark` reads better on `ground`."""
    return light if contrast(light, ground) >= min(TEXT_CONTRAST, contrast(dark, ground)) else dark


@lru_cache(4096)
def readable(color: str, ground: str, least: float = TEXT_CONTRAST) -> str:
    """`color`, darkened or lightened no more than it must be to stand out on `ground`."""
    color, extreme = over(color, ground), on_color(ground)
    shades = (blend(color, 1 - step / 20, extreme) for step in range(20))
    return next((shade for shade in shades if contrast(shade, ground) >= least), extreme)


def term_color(game: Game, id: str) -> str | None:
    """A term's own colour. A condition without one is given one, the same on its card, token and sheet."""
    term = game.conditions.get(id) or game.glossary.get(id)
    if term and term.color:
        return term.color
    return PALETTE[list(game.conditions).index(id) % len(PALETTE)] if id in game.conditions else None


@lru_cache(4096)
def operands(color: str) -> str:
    """The colour as a PDF content stream writes it."""
    return " ".join(f"{channel:.3f}" for channel in rgb(color))
