"""The numbers of a text in any language, and those in which a translation differs from its source."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

import yaml

from rulepress.load.text.spans import UNSPACED_SCRIPTS
from rulepress.model.language import base_language
from rulepress.model.stems import WORD

_SPELT = (*range(21), *range(30, 101, 10), 1000)
_FIGURE = re.compile(
    r"(?P<sign>(?<![\w)\ufffc+%])[-+−–‑](?=\d)|(?<=[^\x00-\u2e7f])[-+−](?=\d))?"
    r"(?P<digits>\d{1,3}(?:[,.'’٬ \xa0\u202f]\d{3})+(?!\d)|\d{1,30})"
)
_SHORTEST_IN_COMPOUND = 4
_CLAUSE = 30  # characters
_MOST_NUMBERS = 300  # of one text


class Number(NamedTuple):
    """One that is not `firm`, such as "a", "both" or "second", can answer for a number but never asks for one."""

    value: int
    written: str
    start: int
    firm: bool = True
    is_figure: bool = False
    sign: str = ""
    place: float = 0  # how far through its text it stands, from 0 to 1
    leeway: float = 1  # how far another language may move it


class _NumberWords(NamedTuple):
    cardinals: Mapping[str, int]
    others: Mapping[int, re.Pattern[str]]


def knows_number_words(language: str) -> bool:
    return bool(_lexicon(language).cardinals)


def numbers_in(text: str, language: str) -> list[Number]:
    found = [
        Number(int(re.sub(r"\D", "", each["digits"])), each[0], each.start(), is_figure=True, sign=_sign(each["sign"]))
        for each in _FIGURE.finditer(text)
    ]
    found = sorted([*found, *_spelt(text, _lexicon(language))], key=lambda number: number.start)[:_MOST_NUMBERS]
    return [number._replace(place=number.start / len(text), leeway=0.06 + _CLAUSE / len(text)) for number in found]


def differences(source: list[Number], translation: list[Number]) -> tuple[list[Number], list[Number]]:
    """The firm numbers that only the source has, then those that only the translation has."""
    ours, theirs = list(source), list(translation)
    # Like answers like first, so that what is left over is the number that really changed.
    for alike in (_same_figure, _both_firm):
        _cancel(ours, theirs, alike)
    # An article may stand for a lost 1, but not if another figure has come in its place.
    if not (any(number.is_figure for number in ours) and any(number.is_figure for number in theirs)):
        _cancel(ours, theirs, _excuses)
    return [number for number in ours if number.firm], [number for number in theirs if number.firm]


def _cancel(ours: list[Number], theirs: list[Number], alike: Callable[[Number, Number], bool]) -> None:
    """Takes out each pair, the nearest first."""
    pairs = ((abs(a.place - b.place), a, b) for a in ours for b in theirs if a.value == b.value and alike(a, b))
    taken: set[int] = set()
    for _, one, other in sorted(pairs, key=lambda pair: pair[0]):
        if taken.isdisjoint(pair := (id(one), id(other))):
            taken.update(pair)
    for side in (ours, theirs):
        side[:] = [number for number in side if id(number) not in taken]


def _same_figure(one: Number, other: Number) -> bool:
    return one.is_figure and other.is_figure and one.sign == other.sign


def _both_firm(one: Number, other: Number) -> bool:
    return one.firm and other.firm and {one.sign, other.sign} != {"+", "-"}


def _excuses(one: Number, other: Number) -> bool:
    """Articles are everywhere, so one counts only at about the same place."""
    near = abs(one.place - other.place) <= max(one.leeway, other.leeway)
    return one.firm != other.firm and (near or one.value > 1)


def _sign(written: str | None) -> str:
    return "" if not written else "+" if written == "+" else "-"


def _spelt(text: str, lexicon: _NumberWords) -> Iterator[Number]:
    for word in WORD.finditer(text):
        folded = _folded(word[0])
        if folded in lexicon.cardinals and folded[0] < UNSPACED_SCRIPTS:
            value = lexicon.cardinals[folded]
            is_joined = text[word.end() : word.end() + 1] == "-"  # as in "six-sided"
            yield Number(value, word[0], word.start(), firm=value > 1 and not is_joined)
            continue
        for value, pattern in lexicon.others.items():
            if folded[-1] >= UNSPACED_SCRIPTS:
                yield from (Number(value, word[0], word.start(), firm=False) for _ in pattern.finditer(folded))
            elif pattern.fullmatch(folded):
                yield Number(value, word[0], word.start(), firm=False)


def _folded(word: str) -> str:
    """Arabic is written with and without its hamzas and short vowels."""
    return re.sub("[أإآ]", "ا", re.sub("[\xad\u064b-\u065f]", "", normalize("NFC", word.casefold())))


@cache
def _lexicon(language: str) -> _NumberWords:
    listed = yaml.load(Path(__file__).with_name("number_words.yaml").read_bytes(), yaml.CBaseLoader)
    others = {int(value): _folded(words).split() for value, words in listed.get(base_language(language), {}).items()}
    cardinals = {}
    for value, word, is_cardinal in _cldr_words(base_language(language)):
        if is_cardinal:
            cardinals[word] = value
        # German joins them to what they count, and Arabic joins particles to their front.
        begins = len(word) >= _SHORTEST_IN_COMPOUND and is_cardinal
        forms = (word, f"و{word}", f"ب{word}*", f"{word}*") if "\u0600" < word < "\u0700" else (word + "*" * begins,)
        others.setdefault(value, []).extend(forms)
    patterns = {value: "|".join(map(re.escape, words)).replace(r"\*", ".*") for value, words in others.items()}
    return _NumberWords(cardinals, {value: re.compile(pattern) for value, pattern in patterns.items()})


def _cldr_words(language: str) -> Iterator[tuple[int, str, bool]]:
    from unicode_rbnf import FormatPurpose, RbnfEngine
    from unicode_rbnf.engine import RbnfError

    if language not in RbnfEngine.get_supported_languages():
        return
    engine = RbnfEngine.for_language(language)
    for purpose in (FormatPurpose.CARDINAL, FormatPurpose.ORDINAL):
        for value in _SPELT:
            with suppress(ValueError, RbnfError):  # not every language has ordinals
                for word in sorted(set(map(_folded, engine.format_number(value, purpose).text_by_ruleset.values()))):
                    if WORD.fullmatch(word):
                        yield value, word, purpose == FormatPurpose.CARDINAL
