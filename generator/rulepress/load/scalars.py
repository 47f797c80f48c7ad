"""Typing scalars from their text. Each reader gives None for text that is not of its type."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from math import isfinite
from typing import Any

from rulepress.model.colors import from_rgb
from rulepress.model.per_table import PerTable, parse_per_table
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
    if text.lower() == "transparent":
        return Color("#00000000")
    from PIL.ImageColor import getrgb

    cover = "1"
    # Pillow knows neither CSS's alpha nor its form without commas.
    if call := re.fullmatch(r"(rgb|hsl)a? *\((.*)\)", text.lower()):
        parts = re.findall(r"[^\s,/]+", call[2].replace("deg", ""))
        cover = parts.pop() if len(parts) == 4 else cover
        text = f"{call[1]}({','.join(parts)})"
    try:
        channels = getrgb(text.replace(" ", ""))
        share = float(cover.removesuffix("%")) / (100 if cover.endswith("%") else 1)
    except ValueError:
        return None
    if cover.isdecimal() and share > 1:  # counted to 255, as drawing programs do
        share /= 255
    if max(channels) > 255 or not 0 <= share <= 1:
        return None
    return Color(from_rgb(*(channel / 255 for channel in channels), *([share] if call else [])))


# By type: its reader, and what to write instead.
READERS: Mapping[Any, tuple[Callable[[str], object], str]] = {
    int: (whole_number, "a whole number, such as 3"),
    PerTable: (parse_per_table, "a whole number, such as 3, or a count such as 2 per player"),
    float: (number, "a number, such as 1.5"),
    bool: (truth, "true or false"),
    Range: (number_range, "a number or a rising range, such as 2-4"),
    Length: (parse_length, "a length with its unit, such as 3mm, 0.125in or 9pt"),
    Color: (color, 'a colour, such as teal or "#1e4f8b"'),
}
