"""A slip is made once. A difference that recurs, in a reading that fewer scripts bear out, is the game's own idiom."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from rulepress.model.finding import Finding
from rulepress.words.compare.marks import difference, marks
from rulepress.words.compare.mismatch import Mismatch
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.facts import Effect
from rulepress.words.meaning.parties import ACTOR, SUBJECT
from rulepress.words.scripts.facts import is_worded, script_facts
from rulepress.words.scripts.values import TooLong
from rulepress.words.units import rule_units
from rulepress.words.verdicts import Idiom, Reading, Result, Sentence

MIN_TEXTS = 3  # different ones that share an idiom, for it to go without saying
_PLAINLY_SAID = frozenset(
    {"up to", "at random", "the most", "the least", "the top", "the bottom", SUBJECT.group, ACTOR.group}
)


class Idioms:
    def __init__(self, cast: Cast) -> None:
        self.cast = cast

    @cached_property
    def _effects(self) -> list[tuple[str, Effect]]:
        """Each with the text that stands for it."""
        found: list[tuple[str, Effect]] = []
        for unit in rule_units(self.cast.game):
            with suppress(TooLong):
                text = unit.text.plain.lower() if unit.text else ""
                found += ((text, each) for each in script_facts(self.cast, unit, is_worded).effects)
        return found

    def among(self, mismatches: Sequence[Mismatch], is_read: bool) -> dict[int, Idiom]:
        """By the `id` of each that could be one. A test, a kind of card or a random pick never goes without saying."""
        found = {id(each): shared for each in mismatches if (shared := self._shared(each))}
        weighty = {"a condition", "at random", "up to", *self.cast.cards.types}
        is_all = all(weighty.isdisjoint(unsaid) and aspect != "condition" for (aspect, _, unsaid), _ in found.values())
        is_all &= is_read and len(found) == len(mismatches)
        return {key: Idiom(*shared, is_all) for key, shared in found.items()}

    def _shared(self, mismatch: Mismatch) -> tuple[tuple[str, frozenset[str], frozenset[str]], int] | None:
        """What the same difference on another card would share, and how many texts have it the other way."""
        said, done, aspect, types = mismatch.said, mismatch.done, mismatch.aspect, self.cast.cards.types
        if not (mismatch.may_be_idiom and said and done):
            return None
        if aspect == "target" and mismatch.how != "unnamed" and not self.cast.is_cards(done.who):
            return None
        stated, unsaid = difference(self.cast, mismatch)
        stated -= {"all", "any card"} if aspect == "trigger" else set()  # how any party of an event is described
        if not stated | unsaid or any(isinstance(mark, int) for mark in stated | unsaid):
            return None
        is_opposed = (stated & types and unsaid & types) or ("everyone" in stated and "others" in unsaid)
        if is_opposed or stated & _PLAINLY_SAID or (aspect == "duration" and stated):
            return None
        wanted = (stated | marks(self.cast, done, aspect)) - unsaid - types
        places = [self.cast.label(id).lower() for id in stated & self.cast.game.piles.keys()]
        silent = ((text, each) for text, each in self._effects if not any(name in text for name in places))
        alike = (
            (t, marks(self.cast, each, aspect)) for t, each in silent if aspect == "trigger" or each.verb == done.verb
        )
        against = {text for text, each in alike if wanted | stated <= each and unsaid.isdisjoint(each)}
        return (aspect, frozenset(stated), frozenset(unsaid)), len(against)


def without_idioms(results: Sequence[Result]) -> list[Result]:
    users: defaultdict[Hashable, dict[str, str]] = defaultdict(dict)  # the text of each card that has it
    for reading, found in results:
        for idiom in filter(None, found.values()):
            users[idiom.difference][reading.id] = reading.text.plain
    return [_excused(*each, users) if any(each[1].values()) else each for each in results]


def _excused(
    reading: Reading, found: Mapping[Finding, Idiom | None], users: Mapping[Hashable, Mapping[str, str]]
) -> Result:
    def noted(finding: Finding, idiom: Idiom | None) -> Finding:
        cards = len(users[idiom.difference]) if idiom else 0
        message = f"{finding.message}; {cards} cards differ in this way, so it is taken for the game's idiom"
        return (
            replace(finding, code="wording-unchecked", severity="note", message=message)
            if idiom and cards > max(1, 2 * idiom.against)
            else finding
        )

    if all(
        each and each.is_all and len({*users[each.difference].values()}) >= MIN_TEXTS * (1 + each.against)
        for each in found.values()
    ):
        return replace(reading, judged=tuple(Sentence(s.start, s.end, "agrees") for s in reading.sentences)), {}
    findings = [noted(finding, idiom) for finding, idiom in found.items()]
    if all(each.severity != "error" for each in findings):
        judged = (s if s.verdict == "agrees" else replace(s, verdict="unchecked") for s in reading.sentences)
        reading = replace(reading, judged=tuple(judged))
    return reading, dict.fromkeys(findings)
