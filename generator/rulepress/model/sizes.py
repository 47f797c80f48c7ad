"""Sizes of cards and paper, by name or as `70x120mm`."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple

from rulepress.model.finding import did_you_mean
from rulepress.model.values import INCH, MM, UNITS, parse_length

SMALLEST_SIDE = 15 * MM
LARGEST_CARD_SIDE = 300 * MM
LARGEST_PAPER_SIDE = 1500 * MM
SMALLEST_PIECE = 8 * MM
HEX_HEIGHT = 2 / 3**0.5  # from point to point, against from flat to flat
STANDEE_HEIGHT = 1.6  # against its width, where only that is given

FlatShape = Literal["rect", "square", "round", "hex", "flat-hex"]
PieceShape = Literal["card", FlatShape, "standee"]


class Size(NamedTuple):
    """In PDF points."""

    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def grown(self, margin: float) -> "Size":
        return Size(self.width + 2 * margin, self.height + 2 * margin)

    def __str__(self) -> str:
        return f"{round(self.width / MM, 1):g} × {round(self.height / MM, 1):g} mm"


CARD_SIZES = {
    "poker": Size(2.5 * INCH, 3.5 * INCH),
    "euro-poker": Size(63 * MM, 88 * MM),
    "bridge": Size(2.25 * INCH, 3.5 * INCH),
    "tarot": Size(2.75 * INCH, 4.75 * INCH),
    "mini": Size(1.75 * INCH, 2.5 * INCH),
    "mini-us": Size(41 * MM, 63 * MM),
    "mini-euro": Size(44 * MM, 68 * MM),
    "square": Size(2.5 * INCH, 2.5 * INCH),
    "large-square": Size(3.5 * INCH, 3.5 * INCH),
    "jumbo": Size(3.5 * INCH, 5.5 * INCH),
}
PAPER_SIZES = {
    "a4": Size(210 * MM, 297 * MM),
    "letter": Size(8.5 * INCH, 11 * INCH),
    "a3": Size(297 * MM, 420 * MM),
    "a5": Size(148 * MM, 210 * MM),
    "legal": Size(8.5 * INCH, 14 * INCH),
    "tabloid": Size(11 * INCH, 17 * INCH),
}
_SIDE = r"(\d{1,5}(?:\.\d*)?)\s*(mm|cm|in|pt)"


def card_size(name: str) -> Size | None:
    """A named or custom card size; poker where the name is empty. `poker landscape` lies on its side."""
    upright, landscape, rest = name.strip().lower().partition("landscape")
    size = _parse(upright.strip(" -_") or "poker", CARD_SIZES, LARGEST_CARD_SIDE)
    if size is None or rest:
        return None
    return Size(max(size), min(size)) if landscape else size


def piece_size(shape: str, name: str) -> Size | None:
    """The bounds of a tile, token or standee, held to no limit. One length is a width between flat sides."""
    width = parse_length(name) if name.strip() else (25 if shape in ("round", "standee") else 40) * MM
    if width is None:
        sides = _parse(name.strip().lower(), {}, 10**7, 0)
        return None if "hex" in shape else sides or card_size(name)
    if shape == "flat-hex":
        return Size(width * HEX_HEIGHT, width)
    return Size(width, width * {"hex": HEX_HEIGHT, "standee": STANDEE_HEIGHT}.get(shape, 1))


def board_size(name: str) -> Size | None:
    """Held to no limit. A paper size by name may be `landscape`."""
    upright, landscape, rest = name.strip().lower().partition("landscape")
    size = PAPER_SIZES.get(upright.strip(" -_")) or (piece_size("rect", upright) if upright.strip() else None)
    if size is None or rest:
        return None
    return Size(max(size), min(size)) if landscape else size


def paper_size(name: str) -> Size | None:
    return _parse(name.strip().lower(), PAPER_SIZES, LARGEST_PAPER_SIDE)


def paper_name(name: str) -> str:
    """How a valid paper size is spelt in file names and manifests."""
    return "".join(name.lower().replace("×", "x").split())


def size_help(name: str, known: Mapping[str, Size]) -> str:
    """The remedy for a name that is neither in `known` nor a custom size."""
    largest = LARGEST_CARD_SIDE if known is CARD_SIZES else LARGEST_PAPER_SIDE
    sides = f"sides of {SMALLEST_SIDE / MM:.0f} to {largest / MM:.0f} mm"
    return did_you_mean(name, known, f"use {', '.join(known)}, or a size such as 70x120mm with {sides}")


def _parse(name: str, known: Mapping[str, Size], largest: float, smallest: float = SMALLEST_SIDE) -> Size | None:
    if named := known.get(re.sub(r"[\s_]+", "-", name)):
        return named
    match = re.fullmatch(rf"{_SIDE}?\s*[x×]\s*{_SIDE}", name)
    if not match:
        return None
    size = Size(float(match[1]) * UNITS[match[2] or match[4]], float(match[3]) * UNITS[match[4]])
    return size if min(size) > smallest - 0.01 and max(size) < largest + 0.01 else None
