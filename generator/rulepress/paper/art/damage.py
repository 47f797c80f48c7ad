"""Notices a picture that is cut short, or whose end is zeros, as a broken copy leaves it.

Decoders take zeros for picture data, and give a grey or streaked lower part with no error.
"""

import struct
from io import BytesIO

from PIL import Image

_END_OF_JPEG = b"\xff\xd9"
_UNNEEDED_ZEROS = 16  # more than an encoder adds as it finishes
_MOST_LOSSLESS_ZEROS = 512  # a lossless picture packs a plain area into a few bytes


def is_whole(data: bytes, format: str) -> bool:
    """Decodes only a file that looks doubtful."""
    if format == "WEBP":
        return _is_whole_webp(data)
    if format != "PNG":
        return data.endswith(_END_OF_JPEG) or _decodes(data.rstrip(b"\0"))
    try:
        Image.open(BytesIO(data), formats=[format]).verify()
    except (OSError, ValueError, SyntaxError):
        return False
    return True


def _is_whole_webp(data: bytes) -> bool:
    """WebP has no end mark, and a plain picture does end in zeros. But it needs every one of them."""
    end = min(len(data), 8 + int.from_bytes(data[4:8], "little"))
    if not data.endswith(bytes(2 * _UNNEEDED_ZEROS), 0, end):
        return True
    start, kind, size = 0, b"", 0
    following = 12
    while following + 8 <= end:
        start, (kind, size) = following, struct.unpack_from("<4sI", data, following)
        if not kind.strip(b"\0"):
            return False
        following += 8 + size + size % 2
    if kind not in (b"VP8 ", b"VP8L"):  # the zeros are in its metadata
        return _decodes(data)
    if kind == b"VP8L" and data.endswith(bytes(_MOST_LOSSLESS_ZEROS), 0, end):
        return False
    shorter = bytearray(data[: end - _UNNEEDED_ZEROS])
    struct.pack_into("<I", shorter, 4, len(shorter) - 8)
    struct.pack_into("<I", shorter, start + 4, max(0, len(shorter) - start - 8))
    return _decodes(data) and not _decodes(bytes(shorter))


def _decodes(data: bytes) -> bool:
    try:
        Image.open(BytesIO(data), formats=["JPEG", "GIF", "WEBP"]).load()
    except (OSError, ValueError, SyntaxError, EOFError):
        return False
    return True
