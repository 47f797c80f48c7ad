"""A font with its settings, which turns characters into placed glyphs."""

import re
from functools import cache, cached_property
from typing import Any, NamedTuple

import uharfbuzz as hb

from rulepress.model.letters import JOINER
from rulepress.model.typefaces import ARABIC
from rulepress.paper.files import File
from rulepress.paper.typeset.font_file import EM, FontFile, font_file

REGULAR, BOLD = 400, 700
# They steer shaping and breaking, and are not part of what is copied out of a PDF.
STEERING = dict.fromkeys([0xAD, 0x61C, 0x200B, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2060, 0x206A), 0xFEFF])
_JOINED_SCRIPT = f"[{ARABIC}\u0700-\u074f\u07c0-\u07ff\u0900-\u0a7f]"  # tracking would pull its letters apart

# The least piece of text that has a look of its own: its characters, its advance, and each glyph with its x and y.
Cluster = tuple[str, int, tuple[tuple[int, int, int], ...]]


class Shaping(NamedTuple):
    """`tracking` is in ems."""

    language: str = ""
    tracking: float = 0.0
    lining: bool = False
    backwards: bool = False


class Typeface:
    """One font file at one weight. Bold and italic are imitated where the family has no file for them."""

    def __init__(self, file: File, weight: int, thickened: bool, slanted: bool, shaping: Shaping) -> None:
        self.file, self.weight, self.thickened, self.slanted, self.shaping = file, weight, thickened, slanted, shaping
        self._shaped: dict[str, list[Cluster]] = {}

    @cached_property
    def font(self) -> FontFile:
        """The file is not opened until a character needs it."""
        return font_file(self.file, self.weight)

    @cached_property
    def cap_height(self) -> float:
        return min(max(self.font.cap_height / EM, 0.5), 0.76)

    def using(self, shaping: Shaping) -> "Typeface":
        return typeface(self.file, self.weight, self.thickened, self.slanted, shaping)

    def running(self, backwards: bool) -> "Typeface":
        return self if backwards == self.shaping.backwards else self.using(self.shaping._replace(backwards=backwards))

    def width(self, text: str) -> float:
        """In ems."""
        return sum([cluster[1] for cluster in self.shape(text)]) / EM

    def shape(self, text: str) -> list[Cluster]:
        """From left to right."""
        if (clusters := self._shaped.get(text)) is None:
            clusters = self._shaped[text] = self._clusters(text) if text else []
        return clusters

    def _clusters(self, text: str) -> list[Cluster]:
        language, ems, lining, backwards = self.shaping
        tracking = round(ems * EM) if ems and (text.isascii() or not re.search(_JOINED_SCRIPT, text)) else 0
        buffer = hb.Buffer()
        buffer.add_str(text)
        buffer.direction, buffer.language = "rtl" if backwards else "ltr", language or "und"
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.guess_segment_properties()
        hb.shape(self.font.font, buffer, _features(lining, bool(tracking)))
        shaped = list(zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True))
        if text.isascii() and [glyph.cluster for glyph, _ in shaped] == list(range(len(text))):  # as in most words
            return [
                (character, place.x_advance + tracking, ((glyph.codepoint, place.x_offset, place.y_offset),))
                for character, (glyph, place) in zip(text, shaped, strict=True)
            ]
        advances: dict[int, int] = {}
        glyphs: dict[int, tuple[tuple[int, int, int], ...]] = {}
        for glyph, place in shaped:
            start = glyph.cluster
            x = advances.get(start, 0)
            glyphs[start] = (*glyphs.get(start, ()), (glyph.codepoint, x + place.x_offset, place.y_offset))
            advances[start] = x + place.x_advance
        starts = sorted(advances)
        typed = {start: text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=False)}
        if not text.isascii():
            typed = {start: part.translate(STEERING) for start, part in typed.items()}
            for edge in starts[:1] + starts[-1:]:  # a joiner there only ties the piece to its neighbour
                typed[edge] = typed[edge].strip(JOINER)
        return [(typed[start], advance + tracking, glyphs[start]) for start, advance in advances.items()]

    @cached_property
    def _name(self) -> str:
        return f"<{self.file.digest} {self.weight} {self.thickened:d}{self.slanted:d} {tuple(self.shaping)}>"

    def __repr__(self) -> str:
        return self._name

    def __reduce__(self) -> tuple[Any, ...]:
        return typeface, (self.file, self.weight, self.thickened, self.slanted, self.shaping)


_PLAIN = Shaping()


def typeface(
    file: File, weight: int = REGULAR, thickened: bool = False, slanted: bool = False, shaping: Shaping = _PLAIN
) -> Typeface:
    return _one_typeface(str(file.path), file, weight, thickened, slanted, shaping)


@cache
def _one_typeface(path: str, file: File, weight: int, thickened: bool, slanted: bool, shaping: Shaping) -> Typeface:
    return Typeface(file, weight, thickened, slanted, shaping)


@cache
def _features(lining: bool, spaced: bool) -> dict[str, bool]:
    """Spaced letters are not joined into ligatures."""
    return ({"lnum": True} if lining else {}) | ({"liga": False, "clig": False} if spaced else {})
