"""Rich text as words: the units between which a line may break, shaped once and measured in ems."""

from collections.abc import Iterator
from typing import NamedTuple

from rulepress.model.letters import asks_for_color, drawn, letters_of, printing, qualified, script_of
from rulepress.model.text import Effect
from rulepress.paper.art.library import Symbol
from rulepress.paper.typeset.breaks import split_words
from rulepress.paper.typeset.fonts import Chain
from rulepress.paper.typeset.typeface import Typeface

ICON_SIZE = 1.0  # ems
ICON_GAP = 0.07  # on either side
SHIFTED_SIZE = 0.7  # of raised and lowered characters
LONGEST_ATOM = 64  # letters; so that breaking an endless word does not shape all of it for each line
SOFT_HYPHEN = "\u00ad"


class InlineIcon(NamedTuple):
    symbol: Symbol
    color: str | None = None  # None is the colour of the text
    size: tuple[float, float] | None = None  # a picture's width and height, in ems


class Atom:
    """Characters that are shaped together, or one icon.

    `ref` is the id or address that the text cites. At an odd `level` it runs from right to left.
    """

    __slots__ = ("effects", "ink", "level", "ref", "text", "width")

    def __init__(
        self,
        ink: Typeface | InlineIcon,
        text: str,
        width: float,
        ref: str = "",
        effects: tuple[Effect, ...] = (),
        level: int = 0,
    ) -> None:
        self.ink, self.text, self.width, self.ref, self.effects, self.level = ink, text, width, ref, effects, level

    def saying(self, text: str, level: int | None = None) -> "Atom":
        """With other characters, shaped afresh."""
        level = self.level if level is None else level
        if isinstance(self.ink, InlineIcon) or not self.text:
            return Atom(self.ink, "", self.width, self.ref, self.effects, level)
        ink = self.ink.running(bool(level % 2))
        return Atom(ink, text, ink.width(text) * scale_of(self.effects), self.ref, self.effects, level)


class Word:
    """`width` leaves out the trailing `space`. A word without atoms is a forced break."""

    __slots__ = ("atoms", "space", "width")

    def __init__(self, atoms: tuple[Atom, ...], width: float, space: float = 0.0) -> None:
        self.atoms, self.width, self.space = atoms, width, space

    @staticmethod
    def of(atoms: tuple[Atom, ...]) -> "Word":
        space = 0.0
        for atom in reversed(atoms):
            if not atom.text.endswith(" ") or isinstance(atom.ink, InlineIcon):
                break
            ink = atom.text.rstrip(" ")
            space += (len(atom.text) - len(ink)) * atom.ink.width(" ") * scale_of(atom.effects)
            if ink:
                break
        width = sum([atom.width for atom in atoms]) - space
        return Word(atoms, width if width > 1e-9 else 0.0, space)

    def styled(self, ref: str, effects: tuple[Effect, ...]) -> "Word":
        scale = scale_of(effects)
        atoms = tuple(Atom(atom.ink, atom.text, atom.width * scale, ref, effects, atom.level) for atom in self.atoms)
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


class MeasuredWords(dict[str, Word]):
    """The words of one style, each shaped the first time that it is asked for."""

    def __init__(self, chain: Chain) -> None:
        self.chain, self.first = chain, chain.faces[0]

    def __missing__(self, piece: str) -> Word:
        text = printing(piece)
        is_plain = text.isascii() and len(text) <= LONGEST_ATOM and self.chain.covers_ascii
        runs = [(self.first, text)] if is_plain else self._runs(text)
        word = self[piece] = Word.of(tuple([Atom(face, run, face.width(run)) for face, run in runs]))
        return word

    def words(self, text: str) -> list[Word]:
        if text in self:
            return [self[text]]
        if "\n" in text:
            return [word for line in text.split("\n") for word in (NEW_LINE, *self.words(line))][1:]
        return list(map(self.__getitem__, filter(None, split_words(text))))

    def missing(self, text: str) -> list[str]:
        """The characters that no font has."""
        letters = (letter for letter in dict.fromkeys(letters_of(printing(text))) if not self.chain[letter])
        return list(dict.fromkeys(c for letter in letters for c in drawn(letter) if not self.chain[c]))

    def _runs(self, text: str) -> Iterator[tuple[Typeface, str]]:
        """Stretches of one font and one script. A space keeps to the font of the script before it."""
        face, script, run, count = self.first, "", "", 0
        for letter, found in self._faces(text):
            if not drawn(letter) or (letter == " " and script and face.font.has(" ")):
                found = face
            own = script_of(letter[0])
            other_script = own != script and letter[0].isalpha()
            if run and (found is not face or other_script or count == LONGEST_ATOM):
                yield face, run
                run, count = "", 0
            script = own if other_script or found is not face else script
            face, run, count = found, run + letter, count + 1
        yield face, run

    def _faces(self, text: str) -> Iterator[tuple[str, Typeface]]:
        for letter in letters_of(text):
            if face := self.chain[letter]:
                is_sequence = face.font.is_colored and drawn(letter) and asks_for_color(letter)
                yield qualified(letter) if is_sequence else letter, face
            else:  # its marks may be in another font than itself
                yield from ((character, self.chain[character] or self.first) for character in letter)
