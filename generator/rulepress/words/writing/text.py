"""A whole text from the facts of a script."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import groupby

from rulepress.words.english.lexicon import lexicon
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.facts import PREVENT, Effect, Facts, Frame, May, Occurrence, OnlyIf, Option, When
from rulepress.words.meaning.parties import (
    CARDS,
    CHOSEN,
    MEMBER,
    SELF,
    SUBJECT,
    THIS,
    Who,
    about,
    narrowed,
    parties_in,
    same,
    unfiltered,
)
from rulepress.words.writing.clauses import ClauseWriter, is_fixed, with_filters
from rulepress.words.writing.phrases import Unsayable, listed

MAX_IN_ONE_STATEMENT = 3


def write_text(cast: Cast, facts: Facts) -> str:
    """Raises Unsayable if any part of the script has no plain English. A label is printed by itself."""
    shown = [with_filters(each) for each in facts.effects if "quiet" not in each.flags]
    if facts.effects and not shown:
        raise Unsayable  # it is all bookkeeping, which is not to say that nothing happens
    needs = dict.fromkeys(frame for effect in shown for frame in effect.tests if frame.needs)
    paid_for = {may for effect in facts.effects if "cost" in effect.flags for may in effect.mays}
    for effect in shown:
        kept = (each for each in effect.frames if each not in needs)
        effect.frames = tuple(each for each in kept if not getattr(each, "implied", False) and each not in paid_for)
    writer, times = _Writer(cast), {1: "once", 2: "twice"}
    sentences = [f"{times.get(each.count, f'{each.count} times')} per {each.period}" for each in facts.limits]
    sentences += [f"use this only if {writer.condition(f.all_of(each.test for each in needs))}"] if needs else []
    sentences += (writer.sentences(shown) or ["nothing happens"]) if shown or not facts.lasts else []
    sentences += [f"this lasts until the end of the {facts.lasts.period}"] if facts.lasts else []
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)


def _unwrapped(effects: Iterable[Effect]) -> list[Effect]:
    """The effects with their outermost frame taken off."""
    return [replace(effect, frames=effect.frames[1:]) for effect in effects]


def _outermost(effect: Effect) -> Frame | None:
    """The same for every option of one choice."""
    frame = effect.frames[0] if effect.frames else None
    return replace(frame, index=0) if isinstance(frame, Option) else frame


def _groups(effects: Sequence[Effect]) -> list[tuple[Frame | None, list[Effect]]]:
    """Neighbours that share their outermost frame, with it taken off. The options of a choice keep theirs."""
    return [(key, [*run] if isinstance(key, Option) else _unwrapped(run)) for key, run in groupby(effects, _outermost)]


class _Writer(ClauseWriter):
    def sentences(self, effects: Sequence[Effect]) -> list[str]:
        found, open_test = self._preamble(effects), None  # a test that an "otherwise" could still deny
        for frame, inner in _groups(effects):
            is_else = isinstance(frame, OnlyIf) and open_test is not None and frame.test == f.negate(open_test)
            if isinstance(frame, OnlyIf):
                found += self._conditional([] if is_else else [frame.test], inner, is_else)
            else:
                found += self._triggered(frame, inner) if isinstance(frame, When) else self._framed(frame, inner, True)
            is_flat = not is_else and not any(effect.tests for effect in inner)
            open_test = frame.test if isinstance(frame, OnlyIf) and is_flat else None
        return found

    def _preamble(self, effects: Sequence[Effect]) -> list[str]:
        """Rolls and choices of people that later tests look at, or that several parts share."""
        tested = [var for effect in effects for var in f.variables(effect.guard)]
        used = [*tested, *(var for effect in effects for var in f.variables(effect.amount or 0))]
        rolls = dict.fromkeys(var for var in used if var.kind == "roll" and (var in tested or var.of[0] != "sum"))
        self.rolled |= set(rolls)
        runs = groupby(effects, lambda each: each.frames[:1])
        uses = Counter(pick for _, run in runs for pick in {each.who.pick for each in run})
        picks = [*(who for var in used for who in parties_in(var)), *(e.who for e in effects if uses[e.who.pick] > 1)]
        picks += [each.by for effect in effects for each in effect.mays]
        new = (w for w in picks if w.scope in CHOSEN and w.pick not in self.introduced and not self.cast.is_cards(w))
        keep = {"max": " and keep the highest", "min": " and keep the lowest"}
        dice = [self.format("roll {1:short}d{2:short}", *var.of) + keep.get(str(var.of[0]), "") for var in rolls]
        return [*dice, *(f"choose {self.who(who)}" for who in new)]

    def _statements(self, effects: Sequence[Effect]) -> list[list[Effect]]:
        """Effects share one if they are about one party, nothing is a cost, and their order cannot matter."""
        runs: list[list[Effect]] = []
        for effect in effects:
            run = [*runs[-1], effect] if runs else []
            is_alike = len({(each.who, each.who.pick, each.lasts, "cost" in each.flags) for each in run}) == 1
            is_simple = all(self.has_subject(e) and e.verb != "pay" and is_fixed(e) and e.times == 1 for e in run)
            clashes = any(each.verb != effect.verb and each.thing == effect.thing for each in run)
            fits = is_alike and is_simple and not clashes and len(run) <= MAX_IN_ONE_STATEMENT
            runs[len(runs) - fits :] = [run if fits else [effect]]
        return runs

    def _plain(self, effects: Sequence[Effect], as_order: bool = False) -> list[str]:
        runs = self._statements(effects)
        costs = sum("cost" in run[0].flags for run in runs)
        pays_first = bool(runs[1:]) and runs[0][0].verb == "pay" != runs[1][0].verb
        is_price = pays_first and not costs and unfiltered(runs[0][0].who) == self.asked
        words = [self.statement(run, as_order or (is_price and index == 1)) for index, run in enumerate(runs)]
        if paid := costs or is_price:
            bought = "".join(words[paid : paid + 1])
            words[: paid + 1] = [f"{listed(words[:paid])}{' to' if is_price else ':'} {bought}"]
        return words

    def _inline(self, effects: Sequence[Effect], as_order: bool = False) -> str:
        parts: list[str] = []
        for frame, inner in _groups(effects):
            if isinstance(frame, OnlyIf | When):
                opening = self.event(frame) if isinstance(frame, When) else f"if {self.condition(frame.test)}"
                parts.append(f"{opening}, {self._inline(inner)}")
            else:
                parts += self._framed(frame, inner, False) if frame else self._plain(inner, as_order)
        return ", then ".join(parts)

    def _conditional(self, tests: list[f.Formula], effects: Sequence[Effect], is_else: bool) -> Iterator[str]:
        for frame, inner in groupby(effects, lambda e: e.tests[0] if e.tests and e.tests[0] == e.frames[0] else None):
            if frame:
                yield from self._conditional([*tests, frame.test], _unwrapped(inner), is_else)
            else:
                opener = ["otherwise"] * is_else + ([f"if {self.condition(f.all_of(tests))}"] if tests else [])
                yield ", ".join([*opener, self._inline(list(inner))])

    def _framed(self, frame: Frame | None, effects: Sequence[Effect], is_sentence: bool) -> list[str]:
        if isinstance(frame, Option):
            verb = "choose" if frame.by == self.asked else f"{self.who(frame.by)} {self.agreeing('choose', frame.by)}"
            with self._asking(frame.by):
                options = [self._inline(_unwrapped(run)) for _, run in groupby(effects, lambda each: each.frames[0])]
            count = next((word for word, n in lexicon().numbers.items() if n == frame.picks), "X")
            return [f"{verb} {count}: " + ("; or " if frame.picks == 1 else "; ").join(options)]
        if not isinstance(frame, May):
            return self._plain(effects)
        if frame.by != SELF:
            with self._asking(frame.by):
                return [f"{self.who(frame.by)} may {self._inline(effects, as_order=True)}"]
        first, *rest = self._statements(effects)
        if any(each.frames for each in effects) or not is_sentence or len(rest) < 2 - (first[0].who != SELF):
            return [f"you may {self._inline(effects, as_order=True)}"]
        return [f"you may {self.statement(first, as_order=True)}", f"if you do, {listed([*map(self.statement, rest)])}"]

    @contextmanager
    def _asking(self, who: Who) -> Iterator[None]:
        outer, self.asked = self.asked, unfiltered(who)
        yield
        self.asked = outer

    def _triggered(self, when: When, effects: Sequence[Effect]) -> list[str]:
        when, effects = self._described(when, effects)
        is_own = all(each.parties and each.parties[0][1] == SELF for each in when.occurrences)
        if is_own and [(effect.verb, effect.frames) for effect in effects] == [(PREVENT, ())]:
            return [self.happening(when, "cannot ")]
        event = self.event(when)
        first, *rest = self.sentences(effects)
        opening = f"{event}, {first}{' instead' * (when.timing == 'instead')}"
        return [opening, *(sentence if when.timing != "later" else f"{event}, {sentence}" for sentence in rest)]

    def _described(self, when: When, effects: Sequence[Effect]) -> tuple[When, Sequence[Effect]]:
        """Puts what is asked about the event's card into the event: "another Boat" for "a card, if ..."."""
        card, (first, *more) = Who("every", CARDS), when.occurrences or [Occurrence("")]
        if more or self.cast.event_roles(first.verb).get("card") != SUBJECT or SUBJECT in dict(first.parties):
            return when, effects
        while len(outer := {each.frames[:1] for each in effects}) == 1 and effects[0].tests[:1] == [*outer.pop()] != []:
            test, is_this = effects[0].tests[0].test, same(SUBJECT, THIS)
            if test in (is_this, f.negate(is_this)):
                card = THIS if test == is_this else replace(card, others=True)
            elif card.is_pool and all(var.kind == "is" and var.of[0] == SUBJECT for var in f.variables(test)):
                card = narrowed(card, about(test, MEMBER, SUBJECT))
            else:
                break
            effects = _unwrapped(effects)
        parties = (*first.parties, *[(SUBJECT, card)] * (card != Who("every", CARDS)))
        return replace(when, occurrences=(replace(first, parties=parties),)), effects
