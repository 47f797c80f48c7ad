"""Divides a board among as few pages as it can: in bands, each of upright pages or of pages on their side."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from rulepress.model.sizes import Size
from rulepress.model.values import MM
from rulepress.paper.draw.furniture import STRIP_HEIGHT
from rulepress.paper.geometry import PRINTER_MARGIN, Rect

OVERLAP = 6 * MM
KEY_ROOM = 62 * MM  # the strip that an assembly key takes
MOST_PARTS = 200
_STRIPS = 2 * (STRIP_HEIGHT + 0.5 * MM) + 0.05  # at the two short ends of a page, for its ruler and labels
_SLIVER = 25 * MM
_EXACT = 0.001


class BoardPart(NamedTuple):
    """`area` is measured on the board, and includes the flaps that go under the parts to its right and below."""

    area: Rect
    page: Size
    keyed: bool = False  # whether its page has room for the assembly key


@lru_cache(32)
def tiling(board: Size, paper: Size) -> tuple[BoardPart, ...]:
    """In the order of gluing; empty past the limit. A key with no room counts as a page. A plain grid wins a tie."""
    page = Size(*sorted(paper))
    if min(usable(page)) < _SLIVER:
        return ()
    trials = list(_bands(board, page))
    for parts in _bands(board.turned(), page):
        trials.append([BoardPart(_transposed(part.area), part.page.turned(), part.keyed) for part in parts])

    def cost(parts: Sequence[BoardPart]) -> tuple[int, int, int, bool]:
        unkeyed = len(parts) > 1 and not any(part.keyed for part in parts)
        return len(parts) + unkeyed, len(parts), len({part.page for part in parts}), parts[0].page != page

    return tuple(min(trials, key=cost, default=[]))


def usable(page: Size) -> Size:
    width, height = (side - 2 * PRINTER_MARGIN for side in page)
    return Size(width, height - _STRIPS) if height >= width else Size(width - _STRIPS, height)


def _bands(board: Size, page: Size) -> Iterator[list[BoardPart]]:
    tall, wide = usable(page), usable(page.turned())
    for upright in range(_needed(board.height, tall.height) + 1):
        rest = board.height - upright * (tall.height - OVERLAP)
        lying = _needed(rest, wide.height) if not upright or rest > OVERLAP + _EXACT else 0
        pages = [page.turned()] * lying + [page] * upright
        if sum(_needed(board.width, usable(each).width) for each in pages) <= MOST_PARTS:
            yield from (parts for key in ("", "beside", "below") if (parts := _divided(board, pages, key)))


def _divided(board: Size, pages: Sequence[Size], key: str) -> list[BoardPart]:
    """With a `key`, the last part is held back to leave it room. Empty if that cannot be done."""
    heights = [usable(page).height for page in pages]
    heights[-1] -= KEY_ROOM * (key == "below")
    parts = []
    for band, (y, height) in enumerate(_spans(board.height, heights), 1):
        page = pages[band - 1]
        widths = [usable(page).width] * _needed(board.width, usable(page).width)
        widths[-1] -= KEY_ROOM * (key == "beside" and band == len(pages))
        if not (spans := _spans(board.width, widths)):
            return []
        parts += [BoardPart(Rect(x, y, width, height), page) for x, width in spans]
    return [*parts[:-1], parts[-1]._replace(keyed=bool(key))] if parts else []


def _spans(length: float, rooms: Sequence[float]) -> list[tuple[float, float]]:
    """The start and length of each part, in proportion to its room. Empty if the rooms are too small."""
    total = sum(rooms) - OVERLAP * len(rooms)
    if total < length - OVERLAP - _EXACT or min(rooms) < _SLIVER:
        return []
    spans, start = [], 0.0
    for room in rooms:
        step = (room - OVERLAP) * (length - OVERLAP) / total
        spans.append((start, step + OVERLAP))
        start += step
    return spans


def _needed(length: float, room: float) -> int:
    return max(ceil((length - OVERLAP - _EXACT) / (room - OVERLAP)), 1)


def _transposed(area: Rect) -> Rect:
    return Rect(area.y, area.x, area.height, area.width)
