"""Typing scalars from their text. Each reader gives None for text that is not of its type."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from math import isfinite
from typing import Any

from rulepress.model.values import Color, Length, Range, parse_length

_TRUTHS = dict.fromkeys(("true", "yes", "on"), True) | dict.fromkeys(("false", "no", "off"), False)


def whole_number(text: str) -> int | None:
    # At most two zeros, since 1.000 is a thousand in much of the world.
    match = re.fullmatch(r"([-+]?\d{1,18})(?:[.,]0{1,2})?", text.replace("−", "-"))
    return int(match[1]) if match else None


def number(text: str) -> float | None:
    try:
        value = float(text)
    except ValueError:
        return None
    return value if isfinite(value) else None


def truth(text: str) -> bool | None:
    return _TRUTHS.get(text.casefold())


def number_range(text: str) -> Range | None:
    match = re.fullmatch(r"(\d{1,9})(?:\s*(?:-|–|—|to|\.\.)\s*(\d{1,9}))?", text)
    if not match:
        return None
    low, high = int(match[1]), int(match[2] or match[1])
    return Range(low, high) if low <= high else None


@lru_cache(1024)
def color(text: str) -> Color | None:
    if digits := re.fullmatch("#?([0-9a-fA-F]{6})", text):
        return Color(f"#{digits[1].lower()}")
    from PIL.ImageColor import getrgb

    try:
        channels = getrgb(text.replace(" ", ""))[:3]
    except ValueError:
        return None
    return Color(f"#{bytes(channels).hex()}") if max(channels) <= 255 else None


# By type: its reader, and what to write instead.
READERS: Mapping[Any, tuple[Callable[[str], object], str]] = {
    int: (whole_number, "a whole number, such as 3"),
    float: (number, "a number, such as 1.5"),
    bool: (truth, "true or false"),
    Range: (number_range, "a number or a rising range, such as 2-4"),
    Length: (parse_length, "a length with its unit, such as 3mm, 0.125in or 9pt"),
    Color: (color, 'a colour, such as teal or "#1e4f8b"'),
}
