"""Which number or term of a translation answers which of its source's, and which of them this edition tends to omit."""

import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

_STOPS = tuple(map(re.compile, (r"\n", r"[.!?](?=\s)|。", r"[:：]", r"[,，、،]")))  # the surest first
_TOKEN = re.compile(r"[\u2e80-\ud7ff]|\w+|\S")
_CLAUSE = 45  # characters of the source, as are all distances
_ACROSS_A_STOP = 30
_MOST_ANSWERS = 50  # that are tried for one mention
_TRUST = 2  # how many cases the rate in a wider setting counts for
_SLIPS = 1.7  # the case itself is no precedent, and one other may be the same slip


class Mention(NamedTuple):
    """One that is not `firm` may be no number or term at all: "a", "both", or a word that looks like a term."""

    key: int | str  # a number's value, or a term's id
    written: str
    start: int
    firm: bool = True
    is_figure: bool = False
    sign: str = ""
    bound: int | None = None  # 2, in "fewer than 3"
    counts: str = ""  # the id of the term that a number stands just before


class Fate(NamedTuple):
    """What became of a mention, and where it stands. Each of its `settings` is one that other texts may share."""

    mention: Mention
    answer: Mention | None
    place: float
    is_repeat: bool  # of one that is answered
    is_counted: bool  # by a figure just before it
    settings: Sequence[tuple[object, ...]]


def fates(ours: str, said: Sequence[Mention], theirs: str, heard: Sequence[Mention]) -> list[list[Fate]]:
    """Those of the source's mentions, then those of the translation's. The likeliest pairs are made first."""
    stops = _stops(ours, theirs)
    places = [[_place(each.start, stops, side) for each in mentions] for side, mentions in enumerate((said, heard))]
    by_key = defaultdict(list)
    for at, each in enumerate(heard):
        for key in {each.key, each.bound}:
            by_key[key].append(at)
    costs = (
        (_cost(one, heard[other], abs(places[0][at] - places[1][other])), at, other)
        for at, one in enumerate(said)
        for key in {one.key, one.bound} - {None}
        for middle in [bisect(by_key[key], places[0][at], key=places[1].__getitem__)]
        for other in by_key[key][max(0, middle - _MOST_ANSWERS // 2) : middle + _MOST_ANSWERS // 2]
    )
    answers: tuple[dict[int, Mention], ...] = ({}, {})
    for _, at, other in sorted(each for each in costs if each[0] is not None):
        if at not in answers[0] and other not in answers[1]:
            answers[0][at], answers[1][other] = heard[other], said[at]
    return [[*_fates(*side)] for side in zip((ours, theirs), (said, heard), answers, places, strict=True)]


def _cost(one: Mention, other: Mention, distance: float) -> float | None:
    """None if one cannot answer the other."""
    unlike = 10 * (one.sign != other.sign)
    if one.key != other.key:  # "2 or fewer" is "fewer than 3"
        return distance + _CLAUSE if None in (one.bound, other.bound) else None
    if one.firm and other.firm:
        return None if {one.sign, other.sign} == {"+", "-"} else distance / 4 + unlike
    # Articles are everywhere, so one counts only within about the same clause.
    if "-" in (one.sign, other.sign) or distance > _CLAUSE * (1.4 if one.key == 1 else 3):
        return None
    if one.counts and other.counts and one.counts != other.counts:
        return None
    return distance + (20 if one.firm or other.firm else 15) + unlike


def _stops(ours: str, theirs: str) -> list[tuple[int, int]]:
    """Where both texts end a line, sentence or clause, wherever they have as many of them."""
    stops = [(0, 0), (len(ours) + 1, len(theirs) + 1)]
    for stop in _STOPS:
        for (a, b), (c, d) in pairwise(sorted(stops)):
            here = [each.end() for each in stop.finditer(ours, a, c) if ours[each.end() : c].strip()]
            there = [each.end() for each in stop.finditer(theirs, b, d) if theirs[each.end() : d].strip()]
            stops += zip(here, there, strict=True) if len(here) == len(there) else ()
    return sorted(stops)


def _place(start: int, stops: Sequence[tuple[int, int]], side: int) -> float:
    at = bisect(stops, start, key=lambda stop: stop[side])
    before, after = stops[at - 1], stops[at]
    share = (start - before[side]) / (after[side] - before[side])
    return before[0] + share * (after[0] - before[0]) + at * _ACROSS_A_STOP


def _fates(
    text: str, mentions: Sequence[Mention], answers: Mapping[int, Mention], places: Sequence[float]
) -> Iterator[Fate]:
    text, answered = re.sub(r"\d", "0", text), defaultdict(list)
    for at in (at for at in answers if mentions[at].firm):
        answered[mentions[at].key].append(places[at])
    for at, one in ((at, one) for at, one in enumerate(mentions) if one.firm):
        end = one.start + len(one.written)
        before = ["", "", *_TOKEN.findall(text[max(0, one.start - _CLAUSE) : one.start].lower())]
        after = [*_TOKEN.findall(text[end : end + _CLAUSE].lower()), "", ""]
        gaps = [abs(place - places[at]) for place in answered[one.key][:_MOST_ANSWERS] if place != places[at]]
        is_repeat, is_counted = bool(gaps), before[-1][:1] == "0"
        kind = type(one.key), is_repeat, is_counted, min(gaps, default=_CLAUSE) < _CLAUSE
        what = is_repeat, (one.sign, one.key == 1) if one.is_figure else one.key
        near = ("<", before[-1]), ("<", *before[-2:]), (">", after[0]), (">", *after[:2])
        settings = [kind, (kind, what), *((what, *each) for each in near)]
        yield Fate(one, answers.get(at), places[at], is_repeat, is_counted, settings)


class Omissions:
    """How often mentions go unanswered in one edition, by the words around them.

    A translator who puts "it" for "that enemy", or "1 or more" for "any", does so throughout.
    """

    def __init__(self, texts: Iterable[Sequence[Fate]]) -> None:
        every = [each for text in texts for each in text]
        self._seen = Counter(setting for each in every for setting in each.settings)
        self._unanswered = Counter(setting for each in every if not each.answer for setting in each.settings)

    def chances(self, unanswered: Fate) -> tuple[float, float]:
        """That the edition leaves such a mention so: anywhere, and among these words."""
        settings = unanswered.settings
        anywhere = self._narrowed(0.05 if unanswered.is_repeat and not unanswered.is_counted else 0.01, settings[:2])
        return anywhere, max(self._narrowed(anywhere, settings[2:4]), self._narrowed(anywhere, settings[4:]))

    def _narrowed(self, rate: float, settings: Iterable[tuple[object, ...]]) -> float:
        for setting in settings:
            rate = (max(0, self._unanswered[setting] - _SLIPS) + _TRUST * rate) / (self._seen[setting] - 1 + _TRUST)
        return rate
