"""Breaks a word that is too long for what is left of its line."""

import re
from bisect import bisect_right
from functools import cache
from itertools import accumulate
from typing import Any, NamedTuple

from rulepress.model.letters import drawn, letters_of, script_of
from rulepress.paper.typeset.fonts import bundled_typeface
from rulepress.paper.typeset.typeface import Typeface
from rulepress.paper.typeset.words import LONGEST_ATOM, SOFT_HYPHEN, Atom, Word

SHORTEST_WORD = 6  # letters
LEAST_PART = 3
_WITHOUT_HYPHENS = ("THAI", "LAO", "KHMER", "MYANMAR", "TIBETAN", "CJK", "HIRAGANA", "KATAKANA", "HANGUL")
_LETTERS = re.compile(rf"[^\W\d_]{{{SHORTEST_WORD},}}")
_ADDRESS = re.compile(r"[@/\\_=\d]|\w\.\w")  # such a word is not of the language


class Hyphenator(NamedTuple):
    """Unless it is `eager`, it breaks only a word that fits no line. Code has no `language`."""

    language: str = ""
    eager: bool = False
    marks: bool = True  # code must keep its columns, and gain no characters

    def parted(self, word: Word, room: float, forced: bool, gaping: bool) -> tuple[Word, Word] | None:
        """As much as `room` ems hold, and the rest. It is `forced` on a line of its own, and else may leave a gap."""
        text = _start_of(word)
        for offset in reversed(self._points(text, forced or (gaping and self.eager))):
            if (head := _head(word, offset, self.marks)).width <= room:
                return head, _tail(word, offset)
        return self._cut(word, text, room) if forced else None

    def widest_part(self, word: Word, by_language: bool) -> float:
        offsets = self._points(_start_of(word), by_language)
        parts = zip([0, *offsets], offsets, strict=False)
        widths = [_head(_tail(word, start), stop - start, True).width for start, stop in parts]
        return max([*widths, _tail(word, offsets[-1]).width]) if offsets else word.width

    def _points(self, text: str, by_language: bool) -> list[int]:
        if SOFT_HYPHEN in text:  # the writer has chosen
            return [match.end() for match in re.finditer(rf"(?<=[^ ]){SOFT_HYPHEN}+(?=[^ ])", text)]
        if not (by_language and self.language) or _ADDRESS.search(text):
            return []
        return [
            match.start() + point
            for match in _LETTERS.finditer(text)
            for point in _syllables(self.language, match[0])
            if not script_of(match[0][0])
        ]

    def _cut(self, word: Word, text: str, room: float) -> tuple[Word, Word] | None:
        """After the last letter that fits, or the first if none does."""
        letters = letters_of(text.rstrip(" "))
        offsets = list(accumulate(map(len, letters)))

        def head(index: int) -> Word:
            return _head(word, offsets[index], self.marks and all(map(_takes_hyphen, letters[index : index + 2])))

        if len(letters) < 2:
            return None
        index = max(bisect_right(range(len(letters) - 1), room, key=lambda index: head(index).width) - 1, 0)
        return head(index), _tail(word, offsets[index])


def _takes_hyphen(letter: str) -> bool:
    first = drawn(letter)[:1]
    return first.isalnum() and script_of(first) not in _WITHOUT_HYPHENS


def _start_of(word: Word) -> str:
    """More of its text than a line holds, with one character for each icon."""
    return "".join([atom.text or "\ufffc" for atom in word.atoms[: 8 * LONGEST_ATOM]])[: 8 * LONGEST_ATOM]


def _head(word: Word, offset: int, hyphen: bool) -> Word:
    atoms = []
    for atom in word.atoms:
        if offset <= 0:
            break
        atoms.append(atom if offset >= len(atom.text) else atom.saying(atom.text[:offset]))
        offset -= len(atom.text) or 1
    if hyphen and isinstance((last := atoms[-1]).ink, Typeface):
        if last.ink.font.has("-"):
            atoms[-1] = last.saying(last.text + "-")
        else:
            atoms.append(Atom(bundled_typeface(), "-", 0, last.ref, last.effects, last.level).saying("-"))
    return Word.of(tuple(atoms))


def _tail(word: Word, offset: int) -> Word:
    for index, atom in enumerate(word.atoms):
        if offset < (len(atom.text) or 1):
            return Word.of((atom.saying(atom.text[offset:]), *word.atoms[index + 1 :]))
        offset -= len(atom.text) or 1
    raise IndexError(offset)


def _syllables(language: str, word: str) -> list[int]:
    """Breaks that change the spelling, as a few in Hungarian do, are left out."""
    dictionary = _dictionary(language)
    is_simple = dictionary and len(word.lower()) == len(word)
    return [int(point) for point in dictionary.positions(word) if not point.data] if is_simple else []


@cache
def _dictionary(language: str) -> Any:
    import pyphen

    known = pyphen.language_fallback({"en": "en_US", "de": "de_DE"}.get(language, language))
    return known and pyphen.Pyphen(lang=known, left=LEAST_PART, right=LEAST_PART)
