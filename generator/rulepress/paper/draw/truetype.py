"""Writes the TrueType font that a PDF embeds, in which each cluster of shaped text is one glyph.

Kerning and the places of marks are then part of the font, so a reader that copies text has nothing to guess.
"""

import struct
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

from rulepress.paper.typeset.font_file import EM, FontFile
from rulepress.paper.typeset.typeface import Cluster

FINER = 2  # its em has this many times the units, so that a point midway between two others stays exact
FARTHEST = 8000  # no coordinate, nor any sum or difference of two, may pass 16 bits
_PLACED, _MORE = 0x0003, 0x0020  # a component's flags: it has an x and a y of two bytes each; another follows
_BOUNDS = struct.Struct(">5h")

Bounds = tuple[int, int, int, int]
_Point = tuple[int, int, bool]  # and whether it is on the curve


def truetype(font: FontFile, clusters: Sequence[Cluster]) -> tuple[bytes, Bounds]:
    """Glyph n + 1 is `clusters[n]`; the outlines that they are made of follow. Also gives the bounds of them all."""
    parts = dict.fromkeys(part for cluster in clusters for part, _, _ in cluster[2] if _simple(font, part))
    numbers = {part: number for number, part in enumerate(parts, len(clusters) + 1)}
    glyphs = [b"", *(_composite(font, cluster, numbers) for cluster in clusters), *(_simple(font, n) for n in parts)]
    advances = [0, *(min(max(cluster[1], 0) * FINER, 0x7FFF) for cluster in clusters), *[0] * len(parts)]
    boxes = [_BOUNDS.unpack_from(glyph)[1:] if glyph else (0, 0, 0, 0) for glyph in glyphs]
    left, bottom, right, top = box = _around(boxes)
    count, em, most_parts = len(glyphs), EM * FINER, max(len(cluster[2]) for cluster in clusters)
    most_points = min(max(map(len, glyphs)) // 5 * most_parts, 0xFFFF)  # each takes five bytes
    tables = {
        b"glyf": b"".join(glyphs),
        b"head": struct.pack(">4I2H16x4h5h", 1 << 16, 1 << 16, 0, 0x5F0F3CF5, 3, em, *box, 0, 8, 2, 1, 0),
        b"hhea": struct.pack(">I3hH4h14xH", 1 << 16, top, bottom, 0, max(advances), left, 0, right, 1, count),
        b"hmtx": b"".join([struct.pack(">Hh", width, edges[0]) for width, edges in zip(advances, boxes, strict=True)]),
        b"loca": struct.pack(f">{count + 1}I", 0, *accumulate(map(len, glyphs))),
        b"maxp": struct.pack(">I6H12x2H", 1 << 16, count, *[most_points] * 4, 1, min(most_parts, 0xFFFF), 1),
    }
    return _sfnt(tables), (left // FINER, bottom // FINER, right // FINER, top // FINER)


def _sfnt(tables: dict[bytes, bytes]) -> bytes:
    head, body = struct.pack(">I4H", 1 << 16, len(tables), 64, 2, 16 * len(tables) - 64), b""
    for tag, table in tables.items():
        padded = _padded(table)
        checksum = sum(struct.unpack(f">{len(padded) // 4}I", padded)) & 0xFFFFFFFF
        head += struct.pack(">4s3I", tag, checksum, 12 + 16 * len(tables) + len(body), len(table))
        body += padded
    return head + body


def _composite(font: FontFile, cluster: Cluster, numbers: dict[int, int]) -> bytes:
    placed = [(part, _units(x), _units(y)) for part, x, y in cluster[2] if part in numbers]
    if not placed:
        return b""
    boxes, records = [], b""
    for index, (part, x, y) in enumerate(placed, 1):
        _, left, bottom, right, top = _BOUNDS.unpack_from(_simple(font, part))
        boxes.append((left + x, bottom + y, right + x, top + y))
        records += struct.pack(">2H2h", _PLACED | _MORE * (index < len(placed)), numbers[part], x, y)
    return _padded(_BOUNDS.pack(-1, *(_around(boxes) if len(boxes) > 1 else boxes[0])) + records)


@lru_cache(8192)
def _simple(font: FontFile, glyph: int) -> bytes:
    """A coloured glyph is drawn apart, so its bottom layer only marks its place."""
    layers = font.layers(glyph)
    contours = list(_contours(font.outline(layers[0][0] if layers else glyph)))
    if not contours:
        return b""
    xs, ys, on_curve = zip(*[point for contour in contours for point in contour], strict=True)
    ends = [end - 1 for end in accumulate(map(len, contours))]
    steps = [after - before for axis in (xs, ys) for before, after in pairwise((0, *axis))]
    head = _BOUNDS.pack(len(ends), min(xs), min(ys), max(xs), max(ys)) + struct.pack(f">{len(ends) + 1}H", *ends, 0)
    return _padded(head + bytes(on_curve) + struct.pack(f">{len(steps)}h", *steps))


def _contours(outline: Sequence[tuple[float, ...]]) -> Iterator[list[_Point]]:
    contour: list[_Point] = []
    for previous, step in zip([(), *outline], outline, strict=False):
        if len(step) == 3:
            if contour:
                yield contour
            contour = [(_units(step[0]), _units(step[1]), True)]
            continue
        if len(step) == 4:
            contour.append((_units(step[0]), _units(step[1]), False))
        elif len(step) == 6:
            from fontTools.cu2qu import curve_to_quadratic

            start = previous[:2] if len(previous) == 3 else previous[-2:]
            spline = curve_to_quadratic([start, step[:2], step[2:4], step[4:]], 1 / FINER)
            contour += [(_units(x), _units(y), False) for x, y in spline[1:-1]]
        contour.append((_units(step[-2]), _units(step[-1]), True))
    if contour:
        yield contour


@lru_cache(4096)
def _units(length: float) -> int:
    return round(FINER * min(max(length, -FARTHEST), FARTHEST))


def _around(boxes: Sequence[Sequence[int]]) -> Bounds:
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return min(lefts), min(bottoms), max(rights), max(tops)


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)
