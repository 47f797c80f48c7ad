"""Where a text in any language uses the game's terms, in whatever form."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from rulepress.check.translations.mentions import Mention
from rulepress.load.text.spans import UNSPACED_SCRIPTS
from rulepress.model.rules import Named
from rulepress.model.stems import WORD, stemmer
from rulepress.model.values import slug

_SHORTEST_IN_COMPOUND = 4
_SHORTEST_PART = 6  # of a compound whose end is left to its neighbour, as German does before "und"
_LONGEST_ENDING = 3
_WITHOUT_SPACES = re.compile(rf"[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff{UNSPACED_SCRIPTS}-\U0010ffff]")


class _Stemmed(NamedTuple):
    plain: str
    stem: str


class TermFinder:
    """It errs towards finding a term: inflected, in lower case, or within a compound."""

    def __init__(self, glossary: Mapping[str, Named], language: str) -> None:
        stem = stemmer(language)
        self._word = cache(lambda word: _Stemmed(slug(word), slug(stem(word.replace("\xad", "").lower()))))
        self._is_form = cache(_is_form)
        self._names = {id: _names_of(term) for id, term in glossary.items()}
        self._phrases = {id: {name: self._phrase(name) for name in names} for id, names in self._names.items()}
        # A word that is one term's name is not a form of another's.
        self._owners: dict[str, set[str]] = {}
        for id, phrases in self._phrases.items():
            for phrase in (phrase for phrase in phrases.values() if len(phrase) == 1):
                self._owners.setdefault(phrase[0].plain, set()).add(id)

    def uses(self, text: str, ids: Collection[str]) -> list[Mention]:
        """One that is not `firm` may be a related word, or only look like one."""
        matches = list(WORD.finditer(text)) if ids else []
        words = [self._word(match[0]) for match in matches]
        found: dict[tuple[int, str], Mention] = {}
        for id, name, phrase in ((term, *each) for term in ids for each in self._phrases[term].items()):
            if not phrase or _WITHOUT_SPACES.search(name):
                starts = (each.start() for each in re.finditer(re.escape(name), text, re.IGNORECASE))
                found |= {(start, id): Mention(id, name, start) for start in starts}
                continue
            for at in (at for at in range(len(words)) if self._is_at(id, phrase, words, at)):
                close = abs(len(words[at].plain) - len(phrase[0].plain)) <= 2 and words[at].stem == phrase[0].stem
                if close or (matches[at].start(), id) not in found:
                    found[matches[at].start(), id] = Mention(id, matches[at][0], matches[at].start(), close)
        return [use for _, use in sorted(found.items())]

    def are_alike(self, one: str, other: str) -> bool:
        """Whether two terms have come to share a name."""
        return not set(map(str.casefold, self._names[one])).isdisjoint(map(str.casefold, self._names[other]))

    def _is_at(self, id: str, phrase: Sequence[_Stemmed], words: Sequence[_Stemmed], at: int) -> bool:
        """The words of a longer name may change their order, and have others between them."""
        if not self._is_form(phrase[0], words[at]):
            return False
        if len(phrase) == 1:
            return id in self._owners.get(words[at].plain, (id,))
        near = words[max(0, at - len(phrase) - 1) : at + len(phrase) + 2]
        return all(len(word.plain) < 4 or any(self._is_form(word, other) for other in near) for word in phrase[1:])

    def _phrase(self, name: str) -> list[_Stemmed]:
        """Its longest word first."""
        return sorted(map(self._word, WORD.findall(name)), key=lambda word: -len(word.plain))


def _names_of(term: Named) -> list[str]:
    return [name for name in (term.name, term.plural, *term.also, *term.forms) if name]


def _is_form(name: _Stemmed, word: _Stemmed) -> bool:
    part = (
        name.stem if len(word.plain) <= len(name.plain) + _LONGEST_ENDING else max(name.stem, name.plain[:-1], key=len)
    )
    if name.stem == word.stem or (len(part) >= _SHORTEST_IN_COMPOUND and part in word.plain):
        return True
    if len(name.plain) == 3 <= len(word.plain) - 3 and name.plain in (word.plain[:3], word.plain[-3:]):
        return True
    shared = sum(takewhile(bool, map(str.__eq__, name.plain, word.plain)))
    if shared == len(word.plain) >= _SHORTEST_PART:
        return True
    endings = len(name.plain) - shared, len(word.plain) - shared
    return shared >= max(3, min(4, len(name.plain) - 1)) and endings[0] <= 2 and endings[1] <= _LONGEST_ENDING
