"""Reads one text against its script, in whichever way makes them agree best."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from math import isfinite

from rulepress.model.cards import Card
from rulepress.model.game import Game
from rulepress.model.rules import Verb
from rulepress.model.tables import row_bounds
from rulepress.model.text import Text
from rulepress.words.claims.state import Forks, Hints, ReaderState
from rulepress.words.claims.text import Claims, read_claims
from rulepress.words.compare.mismatch import Mismatch
from rulepress.words.compare.partial import partial_mismatches
from rulepress.words.compare.unread import UnreadWords
from rulepress.words.compare.whole import mismatches
from rulepress.words.english.pieces import Parsed, SentenceParser
from rulepress.words.english.vocabulary import Vocabulary
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.facts import ROW, Effect, Facts, OnlyIf, Who
from rulepress.words.scripts.facts import script_facts
from rulepress.words.scripts.values import TooLong
from rulepress.words.units import Unit
from rulepress.words.writing.phrases import Unsayable
from rulepress.words.writing.text import write_text

MAX_READINGS = 24  # of one ambiguous text
Comparing = Callable[[Claims], list[Mismatch]]


@dataclass(frozen=True)
class Judgement:
    claims: Claims
    done: Facts
    mismatches: Sequence[Mismatch]

    @property
    def badness(self) -> tuple[int, int]:
        sure = sum(each.sure for each in self.mismatches)
        return sure, len(self.mismatches) - sure


class Judge:
    """Holds what is worked out once for a whole game."""

    def __init__(self, game: Game) -> None:
        self.cast = Cast(game)
        self.vocabulary = Vocabulary(self.cast)
        self.parser = SentenceParser(self.vocabulary)
        self._effects: dict[tuple[str, bool], list[Effect]] = {}

    def judge(self, unit: Unit, sentences: Sequence[Parsed]) -> Judgement:
        named = {token.terms.get("@step") for sentence in sentences for token in sentence.tokens if token.terms}
        done = script_facts(self.cast, unit, lambda called: called.id in named or _is_worded(called))
        best = self._best_reading(unit, sentences, done)
        if any(phrase.get("is") != "unread" for phrase in best.claims.unread):
            sentences, best = self._reparsed(unit, sentences, best)
        if not best.mismatches:
            return best
        second_chances = (self._best_reading(unit, *retry) for retry in self._retries(unit, sentences, best))
        return next((each for each in second_chances if not each.mismatches and not each.claims.unread), best)

    def _reparsed(
        self, unit: Unit, sentences: Sequence[Parsed], first: Judgement
    ) -> tuple[Sequence[Parsed], Judgement]:
        """Where the cheapest parse meant nothing, the next is taken if it leaves no word of those sentences unread."""
        senseless = [[piece for piece in each.pieces if piece in first.claims.unread] for each in sentences]
        is_hopeful = [bool(pieces) and all(piece.get("is") != "unread" for piece in pieces) for pieces in senseless]
        if not any(is_hopeful):
            return sentences, first
        again = [
            self.parser.avoiding(each, pieces) if hope else each
            for each, pieces, hope in zip(sentences, senseless, is_hopeful, strict=True)
        ]
        second = self._best_reading(unit, again, first.done)
        retried = [piece for sentence, hope in zip(again, is_hopeful, strict=True) if hope for piece in sentence.pieces]
        is_whole = not any(piece in second.claims.unread for piece in retried)
        return (again, second) if is_whole and second.badness < first.badness else (sentences, first)

    def _retries(
        self, unit: Unit, sentences: Sequence[Parsed], first: Judgement
    ) -> Iterator[tuple[Sequence[Parsed], Facts]]:
        """A text may spell out what a verb does, or happen to use the words of a verb that it does not mean."""
        faults = [each for each in first.mismatches if each.aspect in ("missing", "extra", "thing")]
        unsaid = {each.done.verb for each in faults if each.done} & self.cast.signatures.keys()
        if unmeant := {each.said.verb for each in faults if each.said} & self.cast.signatures.keys():
            sentences = self.parser.reparse(sentences, without=unmeant)
            yield sentences, first.done
        if unsaid:
            kept = {effect.verb for effect in first.done.effects} - unsaid
            opened = script_facts(self.cast, unit, lambda called: called.id in kept)
            if len(opened.effects) >= len(first.done.effects):  # else the verb did something that has no other words
                yield sentences, opened

    def judge_part(self, unit: Unit, sentences: Sequence[Parsed], rules: Sequence[Unit]) -> Judgement:
        """For a text that restates some of `rules`, and need not state them all."""
        done = Facts()
        for rule in rules:
            key = (rule.ref, bool(rule.triggers))  # a card is a unit both with and without its triggers
            if key not in self._effects:
                self._effects[key] = list(self._every_effect(rule))
            done.effects += self._effects[key]

        def mismatches_of(claims: Claims) -> list[Mismatch]:
            unread = UnreadWords(self.vocabulary, sentences, claims)
            return [unread.weigh(each) for each in partial_mismatches(self.cast, claims, done.effects)]

        return self._search(unit, sentences, done, mismatches_of, MAX_READINGS // 4)

    def _every_effect(self, rule: Unit) -> Iterator[Effect]:
        """A rule's effects at three depths, since prose may name a step or spell it out."""
        for keeps_whole in (_is_worded, lambda called: isinstance(called, Card), lambda called: True):
            with suppress(TooLong):
                yield from (_in_row(rule.row, effect) for effect in script_facts(self.cast, rule, keeps_whole).effects)

    def suggest(self, unit: Unit) -> str:
        """A text for a unit's script; empty if it has no plain English."""
        try:
            return write_text(self.cast, script_facts(self.cast, unit, _has_own_words))
        except (Unsayable, TooLong):
            return ""

    def is_verified(self, unit: Unit, text: Text) -> bool:
        try:
            judgement = self.judge(unit, self.parser.parse(text))
        except TooLong:
            return False
        return not judgement.mismatches and not judgement.claims.unread

    def _best_reading(self, unit: Unit, sentences: Sequence[Parsed], done: Facts) -> Judgement:
        actors = self.cast.actor_roles(unit.actors)
        compare = partial(mismatches, self.vocabulary, sentences, done=done, actors=actors)
        return self._search(unit, sentences, done, compare, MAX_READINGS)

    def _search(self, unit: Unit, sentences: Sequence[Parsed], done: Facts, compare: Comparing, most: int) -> Judgement:
        """Tries the ways to take a text, likeliest first, until one agrees."""
        actors, hints = self.cast.actor_roles(unit.actors), _hints(unit, done)
        ways, judgements = [Forks()], []
        for forks in islice(ways, most):
            claims = read_claims(ReaderState(self.cast, self.vocabulary, actors, hints, forks), sentences)
            judgements.append(Judgement(claims, done, compare(claims)))
            if not judgements[-1].mismatches:
                break
            ways += forks.others()
        return min(judgements, key=lambda judgement: judgement.badness)


def _is_worded(called: Verb | Card) -> bool:
    return isinstance(called, Verb) and bool(called.says)


def _has_own_words(called: Verb | Card) -> bool:
    """Whether written text can name it, and need not spell out what it does."""
    return _is_worded(called) or bool(called.name and not called.takes)


def _hints(unit: Unit, done: Facts) -> Hints:
    ids: set[str] = set(getattr(unit.owner, "takes", ()))
    sides = 6
    tested: set[f.Var] = set()
    for effect in done.effects:
        ids |= {effect.verb, effect.thing, effect.who.group}
        ids |= {occurrence.verb for occurrence in effect.when.occurrences} if effect.when else set()
        for var in (
            (*f.variables(effect.guard), *f.variables(effect.amount or 0)) if effect.frames or effect.amount else ()
        ):
            ids |= {part.group for part in var.of if isinstance(part, Who)}
            tested.add(var)
            sides = var.of[2] if var.kind == "roll" and var != ROW and isinstance(var.of[2], int) else sides
    return Hints(frozenset(ids), sides, bool(unit.triggers), ROW in tested)


def _in_row(row: str, effect: Effect) -> Effect:
    """An effect of an outcome row, as one that happens on those results."""
    if bounds := row_bounds(row):
        ends = [(op, end) for op, end in zip((">=", "<="), bounds, strict=True) if isfinite(end)]
        effect.frames = (OnlyIf(f.all_of(f.compare(op, ROW, int(end)) for op, end in ends)), *effect.frames)
    return effect
