"""Where a text in any language uses the game's terms, in whatever form."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from rulepress.load.text.spans import UNSPACED_SCRIPTS
from rulepress.model.rules import Named
from rulepress.model.stems import WORD, stemmer
from rulepress.model.values import slug

_SHORTEST_IN_COMPOUND = 4
_LONGEST_ENDING = 3
_WITHOUT_SPACES = re.compile(rf"[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff{UNSPACED_SCRIPTS}-\U0010ffff]")


class TermUse(NamedTuple):
    id: str
    written: str
    start: int


class _Stemmed(NamedTuple):
    plain: str
    stem: str


class TermFinder:
    """It errs towards finding a term: inflected, in lower case, or within a compound."""

    def __init__(self, glossary: Mapping[str, Named], language: str) -> None:
        self._stem = stemmer(language)
        self._names = {id: _names_of(term) for id, term in glossary.items()}
        self._phrases = {id: [self._words(name) for name in names] for id, names in self._names.items()}
        # A word that is one term's name is not a form of another's.
        self._owners: dict[str, set[str]] = {}
        for id, phrases in self._phrases.items():
            for phrase in (phrase for phrase in phrases if len(phrase) == 1):
                self._owners.setdefault(phrase[0].plain, set()).add(id)

    def uses(self, text: str, ids: Iterable[str]) -> list[TermUse]:
        matches = list(WORD.finditer(text.replace("\xad", "ˑ")))
        words = [self._word(match[0].replace("ˑ", "")) for match in matches]
        found = []
        for id in ids:
            starts: dict[int, str] = {}
            for name, phrase in zip(self._names[id], self._phrases[id], strict=True):
                if not phrase or _WITHOUT_SPACES.search(name):
                    starts |= {each.start(): name for each in re.finditer(re.escape(name), text, re.IGNORECASE)}
                    continue
                for at in (at for at in range(len(words)) if self._is_at(id, phrase, words, at)):
                    starts[matches[at].start()] = matches[at][0]
            found += [TermUse(id, written, start) for start, written in starts.items()]
        return sorted(found, key=lambda use: use.start)

    def counts(self, text: str, ids: Iterable[str]) -> Counter[str]:
        return Counter(use.id for use in self.uses(text, ids))

    def are_alike(self, one: str, other: str) -> bool:
        """Whether two terms have come to share a name."""
        return not set(map(str.casefold, self._names[one])).isdisjoint(map(str.casefold, self._names[other]))

    def _is_at(self, id: str, phrase: Sequence[_Stemmed], words: Sequence[_Stemmed], at: int) -> bool:
        """The words of a longer name may change their order, and have others between them."""
        first, *rest = sorted(phrase, key=lambda word: -len(word.plain))
        if not _is_form(first, words[at]) or (not rest and id not in self._owners.get(words[at].plain, (id,))):
            return False
        near = words[max(0, at - len(phrase) - 1) : at + len(phrase) + 2]
        return all(len(word.plain) < 4 or any(_is_form(word, other) for other in near) for word in rest)

    def _words(self, name: str) -> list[_Stemmed]:
        return [self._word(word) for word in WORD.findall(name.replace("\xad", ""))]

    def _word(self, written: str) -> _Stemmed:
        return _Stemmed(slug(written), slug(self._stem(written.lower())))


def _names_of(term: Named) -> list[str]:
    return [name for name in (term.name, term.plural, *term.also, *term.forms) if name]


def _is_form(name: _Stemmed, word: _Stemmed) -> bool:
    if name.stem == word.stem or (len(name.stem) >= _SHORTEST_IN_COMPOUND and name.stem in word.plain):
        return True
    shared = sum(takewhile(bool, map(str.__eq__, name.plain, word.plain)))
    endings = len(name.plain) - shared, len(word.plain) - shared
    return shared >= min(4, len(name.plain)) >= 3 and endings[0] <= 2 and endings[1] <= _LONGEST_ENDING
