"""Rich text as words: the units between which a line may break, measured once in ems."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import groupby
from typing import NamedTuple

from rulepress.model.text import Effect
from rulepress.paper.art.library import Symbol
from rulepress.paper.typeset.fonts import Typeface

ICON_SIZE = 1.0  # ems
ICON_GAP = 0.07  # on either side
SHIFTED_SIZE = 0.7  # of raised and lowered characters

_IDEOGRAPH = "\u2e80-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_NEVER_FIRST = r"、。，．・：；？！）］｝」』】〉》〕ー々ゝゞぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮ…”’％%,.:;?!)\]} "
_NEVER_LAST = r"（［｛「『【〈《〔“‘(\[{"
_LATIN_BREAK = re.compile(r"(?<= )(?=[^ ])|(?<=[^\W\d][-/])(?=[^\W\d])")
_FIRST_OTHER_BREAK = "\u200b"  # text below this needs no more than the Latin rule
_ANY_BREAK = (
    rf"{_LATIN_BREAK.pattern}|(?<=[—\u200b])(?=\w)"
    rf"|(?:(?<=[{_IDEOGRAPH}])|(?=[{_IDEOGRAPH}]))(?<=[^{_NEVER_LAST}])(?=[^{_NEVER_FIRST}])"
)
# The scripts of South and South-East Asia, Tibetan and Mongolian, whose letters join, stack or change places.
_FIRST_SHAPED = "\u0900"
_SHAPED = (
    "[\u0900-\u109f\u1700-\u18af\u1900-\u1aaf\u1b00-\u1c4f\ua800-\ua82f\ua840-\ua8ff\ua930-\ua95f\ua980-\uaaff"
    "\uabc0-\uabff\U00011000-\U00011fff]"
)


class InlineIcon(NamedTuple):
    symbol: Symbol
    color: str | None = None  # None is the colour of the text
    size: tuple[float, float] | None = None  # a picture's width and height, in ems


class Atom:
    """Characters in one typeface, or one icon. `ref` is the id or address that the text cites."""

    __slots__ = ("effects", "ink", "ref", "text", "width")

    def __init__(
        self, ink: Typeface | InlineIcon, text: str, width: float, ref: str = "", effects: tuple[Effect, ...] = ()
    ) -> None:
        self.ink, self.text, self.width, self.ref, self.effects = ink, text, width, ref, effects


class Word:
    """`width` leaves out the trailing `space`. A word without atoms is a forced break."""

    __slots__ = ("atoms", "space", "width")

    def __init__(self, atoms: tuple[Atom, ...], width: float, space: float = 0.0) -> None:
        self.atoms, self.width, self.space = atoms, width, space

    def styled(self, ref: str, effects: tuple[Effect, ...]) -> "Word":
        scale = scale_of(effects)
        atoms = tuple(Atom(atom.ink, atom.text, atom.width * scale, ref, effects) for atom in self.atoms)
        return Word(atoms, self.width * scale, self.space * scale)

    def joined(self, other: "Word") -> "Word":
        if not other.width:
            return Word(self.atoms + other.atoms, self.width, self.space + other.space)
        return Word(self.atoms + other.atoms, self.width + self.space + other.width, other.space)


NEW_LINE = Word((), 0.0)


def scale_of(effects: tuple[Effect, ...]) -> float:
    return SHIFTED_SIZE if "raised" in effects or "lowered" in effects else 1.0


def icon_word(icon: InlineIcon, after: float = 0.0) -> Word:
    width = ICON_SIZE + 2 * ICON_GAP + after
    return Word((Atom(icon, "", width),), width)


def picture_word(art: Symbol, width: float, height: float) -> Word:
    room = width + 2 * ICON_GAP
    return Word((Atom(InlineIcon(art, None, (width, height)), "", room),), room)


def split_words(text: str) -> list[str]:
    """`text`, cut wherever a line may break. Each piece keeps its trailing spaces."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text)
        if max(text) >= _FIRST_OTHER_BREAK:
            return re.split(_ANY_BREAK, text)
    if "-" in text or "/" in text or "  " in text or "\0" in text:
        return _LATIN_BREAK.split(text)
    return text.replace(" ", " \0").removesuffix("\0").split("\0") if text else []


def may_break(before: str, after: str) -> bool:
    if before[-1:] == " " or after[:1] == " ":
        return after[:1] != " "
    return len(split_words(before[-2:] + after[:1])) > len(split_words(before[-2:]))


def is_right_to_left(character: str) -> bool:
    return unicodedata.bidirectional(character) in ("R", "AL")


def needs_shaping(character: str) -> bool:
    """The digits and signs of such a script stand alone, and print well."""
    return (
        character >= _FIRST_SHAPED and unicodedata.category(character)[0] in "LM" and bool(re.match(_SHAPED, character))
    )


class MeasuredWords(dict[str, Word]):
    """The words of one style, each measured the first time that it is asked for."""

    def __init__(self, chain: tuple[Typeface, ...], tracking: float) -> None:
        self.chain, self.tracking = chain, tracking
        self._typeface = cache(lambda character: next((face for face in chain if face.has(character)), chain[0]))

    def __missing__(self, piece: str) -> Word:
        text = piece if piece.isascii() and piece.isprintable() else "".join(printing(piece))
        atoms, width = [], 0.0
        for face, characters in groupby(text, self._typeface):
            run = "".join(characters)
            atoms.append(Atom(face, run, face.width(run) + self.tracking * len(run)))
            width += atoms[-1].width
        space = (len(piece) - len(piece.rstrip(" "))) * self._space
        word = self[piece] = Word(tuple(atoms) or (Atom(self.chain[0], "", 0.0),), max(width - space, 0), space)
        return word

    @cached_property
    def _space(self) -> float:
        return self._typeface(" ").width(" ") + self.tracking

    def words(self, text: str) -> list[Word]:
        if text in self:
            return [self[text]]
        if "\n" in text:
            return [word for line in text.split("\n") for word in (NEW_LINE, *self.words(line))][1:]
        return [self[piece] for piece in split_words(text) if piece]

    def can_print(self, character: str) -> bool:
        return not (is_right_to_left(character) or needs_shaping(character)) and self._typeface(character).has(
            character
        )


def printing(text: str) -> Iterator[str]:
    """Every kind of space is a plain one, and characters that only steer a screen's text are left out."""
    for character in text:
        if character.isspace() and character != "\u3000":
            yield " "
        elif unicodedata.category(character) not in ("Cf", "Cc") and not "\ufe00" <= character <= "\ufe0f":
            yield character
