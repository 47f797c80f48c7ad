"""A whole text from the facts of a script."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from rulepress.model.counting import listed
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.facts import (
    CHOSEN,
    MEMBER,
    PREVENT,
    SELF,
    Effect,
    Facts,
    Frame,
    May,
    OnlyIf,
    Option,
    When,
    Who,
    about,
)
from rulepress.words.meaning.formula import Var
from rulepress.words.writing.clauses import ClauseWriter, in_runs
from rulepress.words.writing.phrases import Unsayable, filter_on

_TIMES = {1: "once", 2: "twice"}
MAX_IN_ONE_STATEMENT = 3
Group = tuple[Frame | None, list[Effect]]


def write_text(cast: Cast, facts: Facts) -> str:
    """Raises Unsayable if any part of the script has no plain English."""
    shown = [effect for effect in facts.effects if "quiet" not in effect.flags]
    if facts.effects and not shown:
        raise Unsayable  # it is all bookkeeping, which is not to say that nothing happens
    needs = dict.fromkeys(frame for effect in shown for frame in effect.tests if frame.needs)
    effects = [_without(_with_filters(effect), needs) for effect in shown]
    writer = _Writer(cast)
    sentences = [f"{_TIMES.get(limit.count, f'{limit.count} times')} per {limit.period}" for limit in facts.limits]
    if needs:
        sentences.append(f"use this only if {writer.test(f.all_of(need.test for need in needs))}")
    if effects or not facts.lasts:
        sentences += writer.sentences(effects) or ["nothing happens"]
    if facts.lasts:
        sentences.append(f"this lasts until the end of the {facts.lasts.period}")
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)


def _without(effect: Effect, frames: Collection[Frame]) -> Effect:
    return replace(effect, frames=tuple(frame for frame in effect.frames if frame not in frames))


def _unwrapped(effects: Iterable[Effect]) -> list[Effect]:
    """The effects with their outermost frame taken off."""
    return [replace(effect, frames=effect.frames[1:]) for effect in effects]


def _outermost(effect: Effect) -> Frame | None:
    """The same for every option of one choice."""
    frame = effect.frames[0] if effect.frames else None
    return replace(frame, index=0) if isinstance(frame, Option) else frame


def _with_filters(effect: Effect) -> Effect:
    """Restates "if Tired, each Guest ..." as "each Guest who is Tired ..."."""
    who = effect.who
    filters = [frame for frame in effect.tests if filter_on(frame.test, who)]
    if who.scope != "every" or not filters:
        return effect
    where = f.all_of(about(frame.test, MEMBER, who) for frame in filters)
    return replace(_without(effect, filters), who=replace(who, where=where))


def _groups(effects: Sequence[Effect]) -> list[Group]:
    """Neighbours that share their outermost frame, with it taken off. The options of a choice keep theirs."""
    runs = groupby(effects, _outermost)
    return [(frame, list(run) if isinstance(frame, Option) else _unwrapped(run)) for frame, run in runs]


def _shared_picks(groups: Sequence[Group]) -> list[Who]:
    """The chosen parties that more than one group, or more than one option, is about."""
    users: dict[int, set[tuple[int, Frame | None]]] = {}
    chosen: dict[int, Who] = {}
    for number, (frame, effects) in enumerate(groups):
        for effect in (each for each in effects if each.who.scope in CHOSEN):
            chosen[effect.who.pick] = effect.who
            option = effect.frames[0] if isinstance(frame, Option) else None
            users.setdefault(effect.who.pick, set()).add((number, option))
    return [who for pick, who in chosen.items() if len(users[pick]) > 1]


class _Writer(ClauseWriter):
    def __init__(self, cast: Cast) -> None:
        super().__init__(cast)
        self.rolled: set[Var] = set()  # the rolls that have a sentence of their own

    def sentences(self, effects: Sequence[Effect]) -> list[str]:
        groups = _groups(effects)
        found = self._preamble(effects, groups)
        open_test = None  # one that an "otherwise" could still deny
        for frame, inner in groups:
            is_else = isinstance(frame, OnlyIf) and open_test is not None and frame.test == f.negate(open_test)
            if frame is None:
                found += self._plain(inner)
            elif isinstance(frame, OnlyIf):
                found += self._conditional([] if is_else else [frame.test], inner, is_else)
            elif isinstance(frame, When):
                found += self._triggered(frame, inner)
            else:
                found += self._framed(frame, inner, is_sentence=True)
            is_flat = not is_else and not any(effect.tests for effect in inner)
            open_test = frame.test if isinstance(frame, OnlyIf) and is_flat else None
        return found

    def _preamble(self, effects: Sequence[Effect], groups: Sequence[Group]) -> list[str]:
        """Rolls and choices that later tests look at, or that several parts share."""
        tested = [var for effect in effects for frame in effect.tests for var in f.variables(frame.test)]
        counted = [var for effect in effects for var in f.variables(effect.amount or 0)]
        rolls = [var for var in (*tested, *counted) if var.kind == "roll" and (var in tested or var.of[0] != "sum")]
        picks = [who for var in (*tested, *counted) for who in var.of if isinstance(who, Who) and who.scope in CHOSEN]
        self.rolled |= set(rolls)
        new = (who for who in (*picks, *_shared_picks(groups)) if who.pick not in self.introduced)
        return [*map(_roll, dict.fromkeys(rolls)), *(f"choose {self.who(who)}" for who in new)]

    def short(self, amount: f.Formula) -> str:
        return "" if amount in self.rolled else super().short(amount)

    def _statements(self, effects: Sequence[Effect]) -> list[list[Effect]]:
        return in_runs(effects, lambda run, effect: self.can_share(run[-1], effect) and _fits_after(effect, run))

    def _plain(self, effects: Sequence[Effect], as_order: bool = False) -> list[str]:
        runs = self._statements(effects)
        if len(runs) > 1 and runs[0][0].verb == "pay" and runs[1][0].verb != "pay":
            is_own = runs[0][0].who == SELF
            price, bought = self.statement(runs[0], as_order), self.statement(runs[1], as_order or is_own)
            opening = [f"{price} to {bought}" if is_own else f"{price}: {bought}"]
            return opening + [self.statement(run, as_order) for run in runs[2:]]
        return [self.statement(run, as_order) for run in runs]

    def _inline(self, effects: Sequence[Effect], as_order: bool = False) -> str:
        parts: list[str] = []
        for frame, inner in _groups(effects):
            if frame is None:
                parts += self._plain(inner, as_order)
            elif isinstance(frame, OnlyIf):
                parts.append(f"if {self.test(frame.test)}, {self._inline(inner)}")
            elif isinstance(frame, When):
                parts.append(f"{self.event(frame)}, {self._inline(inner)}")
            else:
                parts += self._framed(frame, inner, is_sentence=False)
        return ", then ".join(parts)

    def _conditional(self, tests: list[f.Formula], effects: Sequence[Effect], is_else: bool) -> Iterator[str]:
        for frame, inner in groupby(effects, _opening_test):
            if frame:
                yield from self._conditional([*tests, frame.test], _unwrapped(inner), is_else)
                continue
            opener = ["otherwise"] * is_else + ([f"if {self.test(f.all_of(tests))}"] if tests else [])
            yield ", ".join([*opener, self._inline(list(inner))])

    def _framed(self, frame: May | Option, effects: Sequence[Effect], is_sentence: bool) -> list[str]:
        if isinstance(frame, Option):
            options = [_unwrapped(option) for _, option in groupby(effects, lambda effect: effect.frames[0])]
            return ["choose one: " + "; or ".join(self._inline(option) for option in options)]
        plain = [effect for effect in effects if not effect.frames]
        runs = self._statements(plain)
        is_long = len(runs) > 2 or (len(runs) == 2 and runs[0][0].who != SELF)
        if len(plain) < len(effects) or not is_sentence or not is_long:
            return [f"you may {self._inline(effects, as_order=True)}"]
        first, *rest = runs
        return [
            f"you may {self.statement(first, as_order=True)}",
            f"if you do, {listed([self.statement(run) for run in rest])}",
        ]

    def _triggered(self, when: When, effects: Sequence[Effect]) -> list[str]:
        if when.implied:
            return self.sentences(effects)
        only_prevents = [(effect.verb, effect.frames) for effect in effects] == [(PREVENT, ())]
        if only_prevents and all(occurrence.who == SELF for occurrence in when.occurrences):
            return [self.happening(when, "cannot ")]
        event = self.event(when)
        first, *rest = self.sentences(effects)
        opening = f"{event}, {first}{' instead' * (when.timing == 'instead')}"
        return [opening, *(sentence if when.timing != "later" else f"{event}, {sentence}" for sentence in rest)]


def _opening_test(effect: Effect) -> OnlyIf | None:
    return frame if isinstance(frame := _outermost(effect), OnlyIf) else None


def _fits_after(effect: Effect, earlier: Sequence[Effect]) -> bool:
    """Whether a mere "and" will do: nothing is a cost, and the order cannot matter."""
    together = [*earlier, effect]
    is_simple = all(each.verb != "pay" and isinstance(each.amount, int | None) for each in together)
    clashes = any(other.verb != effect.verb and other.thing == effect.thing for other in earlier)
    return is_simple and not clashes and len(together) <= MAX_IN_ONE_STATEMENT


def _roll(var: Var) -> str:
    how, dice, sides = var.of
    if not isinstance(dice, int) or not isinstance(sides, int):
        raise Unsayable
    return f"roll {dice}d{sides}" + {"max": " and keep the highest", "min": " and keep the lowest"}.get(str(how), "")
