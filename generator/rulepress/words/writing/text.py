"""A whole text from the facts of a script."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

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
    If,
    May,
    Option,
    When,
    Who,
    about,
)
from rulepress.words.meaning.formula import Var
from rulepress.words.writing.clauses import Clauses
from rulepress.words.writing.phrases import Unsayable, filter_on, listed

_TIMES = {1: "once", 2: "twice"}


def write_text(cast: Cast, facts: Facts) -> str:
    """Raises Unsayable if any part of the script has no plain English."""
    effects = [_with_filters(effect) for effect in facts.effects if "quiet" not in effect.flags]
    writer = _Writer(cast)
    needs = list(
        dict.fromkeys(
            frame.test for effect in effects for frame in effect.frames if isinstance(frame, If) and frame.needs
        )
    )
    sentences = [f"{_TIMES.get(limit.count, f'{limit.count} times')} per {limit.period}" for limit in facts.limits]
    sentences += [f"use this only if {writer.test(f.all_of(needs))}"] if needs else []
    effects = [
        replace(effect, frames=tuple(frame for frame in effect.frames if not _is_need(frame))) for effect in effects
    ]
    sentences += writer.sentences(effects) if effects else [] if facts.lasts else ["nothing happens"]
    sentences += [f"this lasts until the end of the {facts.lasts.period}"] if facts.lasts else []
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)


def _is_need(frame: Frame) -> bool:
    return isinstance(frame, If) and frame.needs


def _with_filters(effect: Effect) -> Effect:
    """Restates "if Tired, each Guest ..." as "each Guest who is Tired ..."."""
    who = effect.who
    filters = [
        frame
        for frame in effect.frames
        if isinstance(frame, If) and who.scope == "every" and filter_on(frame.test, who)
    ]
    if not filters:
        return effect
    where = f.all_of(about(frame.test, MEMBER, who) for frame in filters)
    return replace(
        effect, who=replace(who, where=where), frames=tuple(frame for frame in effect.frames if frame not in filters)
    )


def _groups(effects: Sequence[Effect]) -> list[tuple[Frame | None, list[Effect]]]:
    """Neighbours that share their outermost frame, with it taken off. The options of one choice stay whole."""

    def outermost(effect: Effect) -> Frame | None:
        frame = effect.frames[0] if effect.frames else None
        return replace(frame, index=0) if isinstance(frame, Option) else frame

    return [
        (
            frame,
            [effect if isinstance(frame, Option) else replace(effect, frames=effect.frames[1:]) for effect in group],
        )
        for frame, group in groupby(effects, outermost)
    ]


class _Writer(Clauses):
    def __init__(self, cast: Cast) -> None:
        super().__init__(cast)
        self.rolled: set[Var] = set()  # the rolls that have a sentence of their own

    def sentences(self, effects: Sequence[Effect]) -> list[str]:
        groups = _groups(effects)
        found = self._preamble(groups)
        open_test = None  # one that an "otherwise" could still deny
        for frame, inner in groups:
            is_else = isinstance(frame, If) and open_test is not None and frame.test == f.negate(open_test)
            if frame is None:
                found += self._plain(inner)
            elif isinstance(frame, If):
                found += self._conditional([] if is_else else [frame.test], inner, is_else)
            elif isinstance(frame, When):
                found += self._triggered(frame, inner)
            else:
                found += self._framed(frame, inner, is_sentence=True)
            is_flat = not is_else and not any(isinstance(each, If) for effect in inner for each in effect.frames)
            open_test = frame.test if isinstance(frame, If) and is_flat else None
        return found

    def _preamble(self, groups: Sequence[tuple[Frame | None, list[Effect]]]) -> list[str]:
        """Rolls and choices that later tests look at, or that several parts share."""
        tested = [var for frame, inner in groups for test in _tests(frame, inner) for var in f.variables(test)]
        counted = [var for _, inner in groups for effect in inner for var in f.variables(effect.amount or 0)]
        rolls = [var for var in tested if var.kind == "roll"] + [
            v for v in counted if v.kind == "roll" and v.of[0] != "sum"
        ]
        users = [{effect.who.pick: effect.who for effect in inner if effect.who.scope in CHOSEN} for _, inner in groups]
        picks = [who for var in (*tested, *counted) for who in var.of if isinstance(who, Who) and who.scope in CHOSEN]
        picks += [
            who
            for index, used in enumerate(users)
            for pick, who in used.items()
            if any(pick in later for later in users[index + 1 :])
        ]
        picks += [
            who
            for (frame, inner), used in zip(groups, users, strict=True)
            for pick, who in used.items()
            if isinstance(frame, Option) and len({e.frames[0] for e in inner if e.who.pick == pick}) > 1
        ]
        self.rolled |= set(rolls)
        return [
            *map(_roll, dict.fromkeys(rolls)),
            *(f"choose {self.who(who)}" for who in picks if who.pick not in self.introduced),
        ]

    def short(self, amount: f.Formula) -> str:
        return "" if amount in self.rolled else super().short(amount)

    def _statements(self, effects: Sequence[Effect]) -> list[list[Effect]]:
        runs: list[list[Effect]] = []
        for effect in effects:
            if (
                runs
                and len(runs[-1]) < 3
                and self.can_share(runs[-1][-1], effect)
                and runs[-1][-1].verb != "pay" != effect.verb
                and not _depends(effect, runs[-1])
            ):
                runs[-1].append(effect)
            else:
                runs.append([effect])
        return runs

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
            elif isinstance(frame, If):
                parts.append(f"if {self.test(frame.test)}, {self._inline(inner)}")
            elif isinstance(frame, When):
                parts.append(f"{self.event(frame)}, {self._inline(inner)}")
            else:
                parts += self._framed(frame, inner, is_sentence=False)
        return ", then ".join(parts)

    def _conditional(self, tests: list[f.Formula], effects: Sequence[Effect], is_else: bool) -> Iterator[str]:
        for frame, inner in groupby(
            effects, lambda effect: effect.frames[0] if effect.frames and isinstance(effect.frames[0], If) else None
        ):
            if isinstance(frame, If):
                yield from self._conditional(
                    [*tests, frame.test], [replace(e, frames=e.frames[1:]) for e in inner], is_else
                )
                continue
            opener = ["otherwise"] * is_else + ([f"if {self.test(f.all_of(tests))}"] if tests else [])
            yield ", ".join([*opener, self._inline(list(inner))])

    def _framed(self, frame: May | Option, effects: Sequence[Effect], is_sentence: bool) -> list[str]:
        if isinstance(frame, Option):
            options = [
                [replace(e, frames=e.frames[1:]) for e in group] for _, group in groupby(effects, lambda e: e.frames[0])
            ]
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
        if (
            [effect.verb for effect in effects] == [PREVENT]
            and not effects[0].frames
            and when.occurrences[0].who == SELF
        ):
            return [self.happening(when, "cannot ")]
        event = self.event(when)
        first, *rest = self.sentences(effects)
        opening = f"{event}, {first}{' instead' * (when.timing == 'instead')}"
        return [opening, *(sentence if when.timing != "later" else f"{event}, {sentence}" for sentence in rest)]


def _tests(frame: Frame | None, effects: Sequence[Effect]) -> list[f.Formula]:
    return [
        each.test for each in (frame, *(inner for effect in effects for inner in effect.frames)) if isinstance(each, If)
    ]


def _depends(effect: Effect, earlier: Sequence[Effect]) -> bool:
    """Whether the order matters, so that "and" would be too loose."""
    return any(other.verb != effect.verb and other.thing == effect.thing for other in earlier) or not all(
        isinstance(each.amount, int | None) for each in (*earlier, effect)
    )


def _roll(var: Var) -> str:
    how, dice, sides = var.of
    if not isinstance(dice, int) or not isinstance(sides, int):
        raise Unsayable
    return f"roll {dice}d{sides}" + {"max": " and keep the highest", "min": " and keep the lowest"}.get(str(how), "")
