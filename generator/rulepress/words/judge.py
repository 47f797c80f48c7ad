"""Reads one text against its script, in whichever way makes them agree best."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from heapq import heappop, heappush
from itertools import count, islice
from math import isfinite

from rulepress.load.text.inline import Inline
from rulepress.model.cards import Card
from rulepress.model.finding import Findings
from rulepress.model.game import Game
from rulepress.model.rules import Verb
from rulepress.model.source import Source
from rulepress.model.tables import row_bounds
from rulepress.model.text import Text
from rulepress.words.claims.clauses import Clauses
from rulepress.words.claims.state import Forks, Hints
from rulepress.words.claims.text import Claims, read_claims
from rulepress.words.compare.clues import Clues
from rulepress.words.compare.evidence import TextEvidence
from rulepress.words.compare.marks import ScriptMarks
from rulepress.words.compare.mismatch import Mismatch
from rulepress.words.compare.partial import partial_mismatches
from rulepress.words.compare.whole import mismatches
from rulepress.words.english.pieces import Parsed, SentenceParser
from rulepress.words.english.vocabulary import Vocabulary
from rulepress.words.judgement import Judgement
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.facts import ROW, Effect, Facts, OnlyIf
from rulepress.words.meaning.parties import SELF
from rulepress.words.scripts.facts import is_worded, script_facts
from rulepress.words.scripts.values import TooLong
from rulepress.words.units import Unit
from rulepress.words.writing.phrases import Unsayable
from rulepress.words.writing.text import write_text

MAX_READINGS = 24  # of one parse of an ambiguous text
MAX_PARSES = 4  # besides the cheapest
MAX_TRIES = 10
MAX_DETOUR = 5  # by which another parse may cost more than the cheapest
Comparing = Callable[[Claims], list[Mismatch]]


class Judge:
    """Holds what is worked out once for a whole game."""

    def __init__(self, game: Game) -> None:
        self.cast = Cast(game)
        self.vocabulary = Vocabulary(self.cast)
        self.parser, self._inline = SentenceParser(self.vocabulary), Inline(game, Findings())
        self._effects: dict[tuple[str, bool], list[Effect]] = {}

    def read(self, unit: Unit, text: Text) -> tuple[list[Parsed], Judgement]:
        """A name of the game's may be ordinary English here, if the text then fits better."""
        parsed = self.parser.parse(text, unit.own_name)
        best = self.judge(unit, [each for each in parsed if not each.reminder], parsed)
        if not best.agrees and _tags(plain := self.parser.parse(text, unit.own_name, plainly=True)) != _tags(parsed):
            other = self.judge(unit, [each for each in plain if not each.reminder], plain)
            if other.agrees or other.beats(best):
                return plain, other
        return parsed, best

    def judge(self, unit: Unit, sentences: Sequence[Parsed], reminders: Sequence[Parsed] = ()) -> Judgement:
        named = {token.terms.get("@step") for sentence in sentences for token in sentence.tokens if token.terms}
        done = script_facts(self.cast, unit, lambda called: called.id in named or is_worded(called))
        best = self.best_reading(unit, sentences, done)
        if not best.agrees and (opened := self._opened(unit, done, best)):
            other = self.best_reading(opened[0], sentences, opened[1])
            is_apt = opened[0].spelt_out or (best.unpaired[1:] and not other.unpaired)
            if other.agrees or (is_apt and other.beats(best)):
                (unit, done), best = opened, other
        best = best if best.agrees else self._reconsidered(unit, sentences, done, best)
        if best.agrees:
            return best
        clues = Clues(ScriptMarks(self.vocabulary, [unit], done.effects), reminders or sentences)
        return replace(best, mismatches=TextEvidence(clues, sentences, best.claims, best.mismatches).with_traces())

    def _reconsidered(self, unit: Unit, sentences: Sequence[Parsed], done: Facts, best: Judgement) -> Judgement:
        """The cheapest parse may not be what is meant."""
        costs, order, tries = [each.cost for each in sentences], count(), count()
        seen: set[Hashable] = set()
        waiting = [(best.distance, next(order), sentences, best)]
        while waiting and len(seen) < MAX_PARSES:
            _, _, sentences, last = heappop(waiting)
            for item, ways in last.doubted:
                for way in ways:
                    if next(tries) > MAX_TRIES:
                        return best
                    again = self.parser.avoiding(sentences[item.sentence], way)
                    others = [*sentences[: item.sentence], again, *sentences[item.sentence + 1 :]]
                    key = tuple(piece.shape for each in others for piece in each.pieces)
                    is_far = again.cost > costs[item.sentence] + MAX_DETOUR * (1 + 2 * item.is_senseless)
                    if key in seen or is_far or len(seen) >= MAX_PARSES:
                        continue
                    seen.add(key)
                    if (other := self.best_reading(unit, others, done)).agrees:
                        return other
                    best = other if other.beats(best) else best
                    heappush(waiting, (other.distance, next(order), others, other))
        return best

    def _opened(self, unit: Unit, done: Facts, last: Judgement) -> tuple[Unit, Facts] | None:
        """The script with the insides of those verbs and conditions that the text has no word for."""
        unpaired, game = [each.done for each in last.unpaired if each.done], self.cast.game
        given = {each.thing for each in unpaired if (each.verb, each.who) == ("gain", SELF)} & game.conditions.keys()
        unit = unit._replace(spelt_out=tuple(game.conditions[id] for id in sorted(given) if game.conditions[id].rules))
        if not (unsaid := {each.verb for each in unpaired} & self.cast.signatures.keys()) and not unit.spelt_out:
            return None
        kept = {effect.verb for effect in done.effects}
        opened = script_facts(self.cast, unit, lambda v: v.id not in unsaid and (v.id in kept or is_worded(v)))
        more, fewer = (sum("quiet" not in each.flags for each in facts.effects) for facts in (opened, done))
        return (unit, opened) if more >= fewer else None  # else the verb did something that has no other words

    def judge_part(self, unit: Unit, sentences: Sequence[Parsed], rules: Sequence[Unit]) -> Judgement:
        """For a text that restates some of `rules`, and need not state them all."""
        done = Facts()
        for rule in rules:
            key = (rule.ref, bool(rule.triggers))  # a card is a unit both with and without its triggers
            if key not in self._effects:
                self._effects[key] = list(self._every_effect(rule))
            done.effects += self._effects[key]
        compare = partial(partial_mismatches, self.cast, done=done.effects)
        best = self._search(unit, sentences, done, compare, MAX_READINGS // 4)
        clues = Clues(ScriptMarks(self.vocabulary, [*rules, unit], done.effects), sentences)
        return replace(best, mismatches=TextEvidence(clues, sentences, best.claims, best.mismatches).weighed())

    def _every_effect(self, rule: Unit) -> Iterator[Effect]:
        """A rule's effects at three depths, since prose may name a step or spell it out."""
        ends = zip((">=", "<="), row_bounds(rule.row) or (), strict=False)
        row = f.all_of(f.compare(op, ROW, int(end)) for op, end in ends if isfinite(end))
        for keeps_whole in (is_worded, lambda called: isinstance(called, Card), lambda called: True):
            with suppress(TooLong):
                for effect in script_facts(self.cast, rule, keeps_whole).effects:
                    yield replace(effect, frames=(OnlyIf(row),) * (row != f.ALWAYS) + effect.frames)

    def written(self, unit: Unit) -> Text | None:
        """A text for a unit's script, if it has plain English that reads back as verified."""
        with suppress(Unsayable, TooLong):
            words = write_text(self.cast, script_facts(self.cast, unit, _has_own_words, to_write=True))
            text = replace(self._inline.parse(Source(words, unit.at), owner=unit.id), written=True)
            return text if self.is_verified(unit, text) else None
        return None

    def is_verified(self, unit: Unit, text: Text) -> bool:
        with suppress(TooLong):
            return self.judge(unit, self.parser.parse(text, unit.own_name)).agrees
        return False

    def best_reading(self, unit: Unit, sentences: Sequence[Parsed], done: Facts) -> Judgement:
        compare = partial(mismatches, self.vocabulary, done=done, actors=self.cast.actor_roles(unit.actors))
        return self._search(unit, sentences, done, compare, MAX_READINGS)

    def _search(self, unit: Unit, sentences: Sequence[Parsed], done: Facts, compare: Comparing, most: int) -> Judgement:
        """Tries the ways to take a text, likeliest first, until one agrees."""
        hints, ways, tried = Hints(self.cast, unit, done), [Forks()], []
        for forks in islice(ways, most):
            claims = read_claims(Clauses(self.vocabulary, hints, forks), sentences)
            found = compare(claims) or [Mismatch("optional", claims.at, sure=False)] * forks.is_strained
            tried.append(((len(claims.unread), sum(each.sure for each in found), len(found)), Judgement(claims, found)))
            if not found and len(claims.unread) <= tried[0][0][0]:
                break
            ways += forks.others()
        return min(tried, key=lambda each: each[0])[1]


def _tags(sentences: Sequence[Parsed]) -> list[frozenset[str]]:
    return [token.tags - {"@name"} for each in sentences for token in each.tokens]


def _has_own_words(called: Verb | Card) -> bool:
    """Whether written text can name it, and need not spell out what it does."""
    return is_worded(called) or bool(called.name and not called.takes)
