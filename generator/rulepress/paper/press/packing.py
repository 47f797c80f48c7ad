"""Packs outlines in rows. Rows of like hexes or circles nest in one another."""

from collections.abc import Sequence
from math import floor
from typing import NamedTuple

from rulepress.model.sizes import Size

_NESTED_PITCH = {"hex": 0.75, "round": 3**0.5 / 2}  # of a row's height
_EXACT = 0.01


class Footprint(NamedTuple):
    """The room that a piece takes, bleed and gap included."""

    shape: str
    size: Size

    def nests(self, width: float) -> bool:
        """Whether that gains more in rows than it loses by shifting every second one."""
        is_oval = self.shape == "round" and abs(self.size.width - self.size.height) > _EXACT
        if self.shape not in _NESTED_PITCH or is_oval:
            return False
        full, shifted = (floor((width + _EXACT) / self.size.width - shift) for shift in (0, 0.5))
        return shifted > 0 and (full + shifted) / 2 / _NESTED_PITCH[self.shape] > full


class Berth(NamedTuple):
    """The middle of a footprint, on a sheet that counts from 0."""

    sheet: int
    x: float
    y: float


def pack(footprints: Sequence[Footprint], room: Size) -> list[Berth]:
    """A berth for each. The tallest are placed first, and each must fit in `room` by itself."""
    berths: dict[int, Berth] = {}
    sheet, x, level, foot, shifted = 0, 0.0, 0.0, 0.0, False  # `level` is the foot of the row above
    row: set[Footprint] = set()
    nested: Footprint | None = None  # what reaches up into the row above
    for index in sorted(range(len(footprints)), key=lambda index: _rank(footprints[index], room)):
        footprint = footprints[index]
        width, height = footprint.size
        if nested and footprint != nested:
            nested = None
        if row and (x + width > room.width + _EXACT or level + height - _rise(nested) > room.height + _EXACT):
            nested = footprint if row == {footprint} and footprint.nests(room.width) else None
            shifted = bool(nested) and not shifted
            x, level, row = width / 2 * shifted, foot, set()
            if level + height - _rise(nested) > room.height + _EXACT:
                sheet, x, level, foot, shifted, nested = sheet + 1, 0.0, 0.0, 0.0, False, None
        top = level - _rise(nested)
        berths[index] = Berth(sheet, x + width / 2, top + height / 2)
        x, foot = x + width, max(foot, top + height)
        row.add(footprint)
    return [berths[index] for index in range(len(footprints))]


def _rank(footprint: Footprint, room: Size) -> tuple[bool, float, float, str]:
    """What takes a whole row goes last, where it cannot cut another row short."""
    return footprint.size.width > room.width - 1, -footprint.size.height, -footprint.size.width, footprint.shape


def _rise(nested: Footprint | None) -> float:
    return nested.size.height * (1 - _NESTED_PITCH[nested.shape]) if nested else 0.0
