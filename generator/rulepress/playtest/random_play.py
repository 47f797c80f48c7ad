"""The decider of simulation: seeded dice, and random choices that are made again when the rules refuse them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from rulepress.engine.questions import Answer, Decider, Question
from rulepress.engine.refusals import Unaffordable
from rulepress.engine.signals import Fault, Refusal
from rulepress.engine.values import CardCopy, HeldPile, Member, Symbol, Value
from rulepress.engine.world import Mark, World
from rulepress.model.record import EMPTY

_TRIES = 8
_X_AT_LEAST = 6  # how high an X with no declared range may go where nobody has anything to pay with


@dataclass(slots=True)
class Decision:
    """A choice, or with no question a roll or shuffle. `refused` marks an action that was spent on a refusal."""

    question: Question | None
    answer: Answer
    refused: bool = False
    shuffled: Sequence[CardCopy] = ()  # the cards that a shuffle was given; its answer is the order of their indexes


@dataclass(frozen=True)
class FailedCall:
    """A call that was running when play went wrong, and where the state and the tape stood as it began."""

    thing: Symbol
    args: Mapping[str, Value]
    actor: Member | None
    mark: Mark
    start: int


class RandomPlay(Decider):
    """`tape` holds the decisions that stand. A retry replays it up to the last roll, so no die is ever rolled twice."""

    def __init__(self, world: World, random: Random, favour: Mapping[str, int] = EMPTY) -> None:
        self.world = world
        self.random = random
        self.favour = favour
        self.tape: list[Decision] = []
        self.failed_calls: list[FailedCall] = []  # innermost first
        self._cursor = 0
        self._fixed = 0  # how much of the tape the dice have made final
        self._open: list[int] = []  # where, since then, another answer was possible
        self._ceiling: tuple[int, int] | None = None  # a place on the tape, and the highest number worth trying there
        self._orders: dict[
            tuple[HeldPile, int, int], list[int]
        ] = {}  # a shuffle that is undone falls the same way again
        self._refused: dict[int, list[Answer]] = {}  # by place on the tape, the answers that led to a refusal

    def roll(self, count: int, sides: int) -> Sequence[int]:
        if self._cursor == len(self.tape):
            self.tape.append(Decision(None, sorted([self.face(sides) for _ in range(count)])))
            self._fix()
        self._cursor += 1
        return self.tape[self._cursor - 1].answer  # type: ignore[no-any-return]

    def shuffle(self, pile: HeldPile) -> Sequence[CardCopy]:
        cards = pile.loose
        if self._cursor == len(self.tape):
            if (order := self._orders.get(key := (pile, pile.shuffles, len(cards)))) is None:
                keys = [self.random.random() for _ in cards]
                order = self._orders[key] = sorted(range(len(cards)), key=keys.__getitem__)
            self.tape.append(Decision(None, order, shuffled=cards))
        self._cursor += 1
        return [cards[index] for index in self.tape[self._cursor - 1].answer]

    def glimpse(self) -> None:
        if self._cursor == len(self.tape):
            self._fix()

    def face(self, sides: int) -> int:
        return int(self.random.random() * sides) + 1

    def choose(self, question: Question) -> Answer:
        if self._cursor == len(self.tape):
            answer, has_others = self._pick(question)
            for _ in range(_TRIES) if self._refused and has_others and self.world.piles else ():
                if answer in self._refused.get(self._cursor, ()):
                    answer, _ = self._pick(question)
            if has_others:
                self._open.append(self._cursor)
            self.tape.append(Decision(question, answer))
        self._cursor += 1
        return self.tape[self._cursor - 1].answer

    def branch(self, question: Question, follow: Callable[[int], Value]) -> Value:
        start, mark = self._cursor, self.world.mark()
        untried = [self.tape[start].answer] if start < len(self.tape) else list(range(len(question.options)))
        while True:
            index = untried.pop(self._weighted(question, untried))
            if start == len(self.tape):
                self.tape.append(Decision(question, index))
                if untried:
                    self._open.append(start)
            self._cursor = start + 1
            try:
                return self._retrying(follow, index)
            except Refusal:
                if self._fixed > start and question.kind == "act":
                    self.tape[start].refused = True
                    self._fix()
                    self.world.undo(mark)
                    return None
                if self._fixed > start or not untried:
                    self._close(start)
                    raise
                self._rewind(start, start, mark)

    def attempt(self, thing: Symbol, args: dict[str, Value], actor: Member | None, call: Callable[[], Value]) -> Value:
        start, mark = self._cursor, self.world.mark()
        try:
            return self._retrying(call)
        except Fault:
            self.failed_calls.append(FailedCall(thing, args, actor, mark, start))
            raise

    def take_back(self, start: int, mark: Mark) -> None:
        """Forget a turn in which nothing was legal."""
        self._rewind(start, start, mark)
        self._fix()

    def _retrying(self, call: Callable[..., Value], *args: int) -> Value:
        start, mark, tries = self._cursor, self.world.mark(), _TRIES
        while True:
            try:
                return call(*args)
            except Refusal as refusal:
                # Having nothing at all to pay with is seldom mended by another choice.
                tries -= 4 if isinstance(refusal, Unaffordable) and refusal.spare == 0 else 1
                if tries < 1 or not self._open or self._open[-1] < start:
                    self._close(start)
                    raise
                keep = max(start, self._fixed)
                if isinstance(refusal, Unaffordable):
                    self._lower_ceiling(keep, refusal.spare / refusal.cost)
                self._refused.setdefault(self._open[-1], []).append(self.tape[self._open[-1]].answer)
                self._rewind(start, keep, mark)

    def _lower_ceiling(self, keep: int, affordable: float) -> None:
        """After an unmet cost, aim at the share of it that can be paid."""
        for place, decision in enumerate(self.tape[keep:], keep):
            if decision.question and decision.question.kind in ("x", "number"):
                self._ceiling = place, int(decision.answer * affordable)

    def _rewind(self, start: int, keep: int, mark: Mark) -> None:
        self.world.undo(mark)
        self._close(keep)
        del self.tape[keep:]
        self._cursor = start

    def _close(self, start: int) -> None:
        """The choices from here on have had their chances, so no outer call tries again on their account."""
        while self._open and self._open[-1] >= start:
            self._open.pop()

    def _fix(self) -> None:
        self._fixed = len(self.tape)
        self._open.clear()
        self._refused.clear()

    def _weighted(self, question: Question, indexes: list[int]) -> int:
        if question.kind == "act" and self.favour:
            weights = [max(self.favour.get(question.options[index].id, 1), 1e-9) for index in indexes]
            return self.random.choices(range(len(indexes)), weights)[0]
        return int(self.random.random() * len(indexes))

    def _pick(self, question: Question) -> tuple[Answer, bool]:
        """A legal answer, and whether there were others."""
        random, count = self.random, len(question.options)
        if question.kind == "one":
            return int(random.random() * count), count > 1
        if question.kind == "some":
            chosen = random.sample(range(count), random.randint(question.low, question.high or 0))
            has_others = bool(question.high) and (question.low < count or question.ordered)
            return chosen if question.ordered else sorted(chosen), has_others
        if question.kind == "split":
            return self._shares(question.low, question.options), 0 < question.low < sum(question.options)
        high = self._wealth(question.who) if question.high is None else question.high
        if self._ceiling and self._ceiling[0] == self._cursor:
            high, self._ceiling = min(high, self._ceiling[1]), None
        return random.randint(question.low, max(question.low, high)), high > question.low

    def _wealth(self, who: Member) -> int:
        """The most of anything that a member, or a role that all share, could pay."""
        payers = (each for each in self.world.members if each is who or each.role.single)
        return max([_X_AT_LEAST, *(amount for each in payers for amount in each.amounts.values())])

    def _shares(self, total: int, caps: Sequence[int]) -> list[int]:
        shares, room = [0] * len(caps), sum(caps)
        for index in self.random.sample(range(len(caps)), len(caps)):
            room -= caps[index]
            shares[index] = self.random.randint(max(0, total - room), min(total, caps[index]))
            total -= shares[index]
        return shares
