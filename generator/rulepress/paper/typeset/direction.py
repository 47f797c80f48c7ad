"""Gives the words of a text that has right-to-left letters their directions, and its lines their order."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rulepress.model.letters import JOINER, drawn, letters_of
from rulepress.paper.typeset.bidi import first_strong, kinds_of, levels_of, visual_order
from rulepress.paper.typeset.typeface import Typeface
from rulepress.paper.typeset.words import NEW_LINE, Atom, Word

OBJECT = "\ufffc"  # an icon takes its direction from its neighbours, as a picture on a page does
_BACKWARDS = frozenset(("R", "AL", "AN", "RLE", "RLO", "RLI"))


def runs_backwards(text: str) -> bool:
    return not _BACKWARDS.isdisjoint(kinds_of(text))


def directed(words: Sequence[Word], in_backwards_game: bool) -> tuple[list[Word], list[int]]:
    """The words, with each atom at one level; and the level of each paragraph, which a forced break ends.

    A paragraph runs as its first letter does, or else as the text's. In a right-to-left game one such letter will do.
    """
    paragraphs: list[list[Word]] = [[]]
    for word in words:
        paragraphs[-1].append(word) if word.atoms else paragraphs.append([])
    texts = ["".join([atom.text or OBJECT for word in words for atom in word.atoms]) for words in paragraphs]
    usual = first_strong(kinds_of("".join(texts))) or 0
    placed, bases = [], []
    for paragraph, text in zip(paragraphs, texts, strict=True):
        own = 1 if in_backwards_game and runs_backwards(text) else first_strong(kinds_of(text))
        bases.append(usual if own is None else own)
        levels = iter(levels_of(text, bases[-1]))
        placed += [NEW_LINE, *(_levelled(word, levels) for word in paragraph)]
    return placed[1:], bases


def in_visual_order(line: Sequence[Word]) -> list[Atom]:
    """From left to right, without the spaces that end the line."""
    atoms = [atom for word in line for atom in word.atoms]
    while len(atoms) > 1 and atoms[-1].text.isspace():
        atoms.pop()
    atoms[-1] = atoms[-1].saying(atoms[-1].text.rstrip(" "))
    return [atoms[index] for index in visual_order([atom.level for atom in atoms])]


def _levelled(word: Word, levels: Iterator[int]) -> Word:
    atoms = []
    for atom in word.atoms:
        letters = [(letter, [next(levels) for _ in letter][0]) for letter in letters_of(atom.text or OBJECT)]  # noqa: RUF015
        for level, run in groupby(letters, lambda entry: entry[1]):
            atoms.append(atom.saying("".join([letter for letter, _ in run]), level))
    for index in range(1, len(atoms)):
        before, after = atoms[index - 1 : index + 1]
        if _joins(before, -1) and _joins(after, 0):
            atoms[index - 1 : index + 1] = before.saying(before.text + JOINER), after.saying(JOINER + after.text)
    return Word.of(tuple(atoms))


def _joins(atom: Atom, end: int) -> bool:
    """Whether the letter at one end would join a neighbour, as a bold Arabic word must join its plain prefix."""
    if not (isinstance(atom.ink, Typeface) and atom.level % 2 and atom.text):
        return False
    letter = letters_of(atom.text)[end]
    if not drawn(letter)[:1].isalpha() or "\u200c" in letter:
        return False
    tied = letter + JOINER if end else JOINER + letter
    return letter == "\u0640" or atom.ink.shape(tied) != atom.ink.shape(letter)
