"""The decider of games between bots: each seat ranks its answers, and a refusal moves on to the next."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from random import Random

from rulepress.engine.machine import Machine
from rulepress.engine.questions import Answer, Question
from rulepress.engine.refusals import Unaffordable
from rulepress.engine.signals import Refusal
from rulepress.engine.values import CardCopy, Member, Symbol, Value
from rulepress.engine.world import Mark, World
from rulepress.playtest.bots.aside import AsideRunner
from rulepress.playtest.bots.knowledge import Knowledge
from rulepress.playtest.random_play import Decision, RandomPlay

_TRIES = 40


class Bot(ABC):
    """`random` is its own, so nothing that it does moves the dice or the deal."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self._aside: AsideRunner | None = None

    def aside(self, play: "BotPlay") -> AsideRunner:
        self._aside = self._aside or AsideRunner(play.machine.program, play.world, self.random)
        return self._aside

    @abstractmethod
    def rank(self, play: "BotPlay", question: Question, site: str) -> Iterable[Answer]:
        """One answer or more, best first. `site` is the id of the verb, action or card that asks."""


@dataclass(frozen=True)
class OpenCall:
    """A call that is under way, and where the tape, the state and the steps stood as it began."""

    run: Callable[[], Value]
    start: int
    mark: Mark
    steps_left: int
    spent: int
    endings: int


@dataclass(eq=False)
class Ponder(Exception):
    """A running script cannot be copied. So a bot that looks ahead leaves it, and `think` runs it again."""

    think: Callable[[OpenCall], Iterable[Answer]]
    whole_game: bool  # or only the innermost call


class BotPlay(RandomPlay):
    machine: Machine

    def __init__(
        self, world: World, random: Random, bots: Sequence[Bot], knowledge: Knowledge, players: frozenset[Member]
    ) -> None:
        """There is a bot for each member, and not only for the `players`."""
        super().__init__(world, random)
        self.bots = bots
        self.players = players
        self.imagined = 0  # steps that bots have spent on looking ahead
        self.knowledge = knowledge
        self._pondered: Iterable[Answer] | None = None

    def take_over(self, other: "BotPlay") -> None:
        """Go by its tape, as far as that goes."""
        self.tape, self.passes = other.tape.copy(), other.passes.copy()
        self._fixed = len(self.tape)

    def mix(self, cards: Sequence[CardCopy]) -> None:
        self.knowledge.mix(cards)

    def choose(self, question: Question) -> Answer:
        if self._cursor == len(self.tape):
            site, ranked, self._pondered = self._site(question), self._pondered, None
            answers = iter(self._rank(question, site) if ranked is None else ranked)
            self._open.append(self._cursor)
            self.tape.append(Decision(question, next(answers), others=answers, mark=self.world.mark()))
        self._cursor += 1
        if self.world.piles and self.knowledge.choose_in_private(question):
            self._mixed()
        return self.tape[self._cursor - 1].answer

    def _rank(self, question: Question, site: str) -> Iterable[Answer]:
        return self.bots[question.who.seat].rank(self, question, site)

    def _mixed(self) -> None:
        pass

    def _site(self, question: Question) -> str:
        """A card's or a condition's rule asks in its own name, whatever it has interrupted."""
        source = question.source
        for event in reversed(self.machine.running):
            if event.thing.record:
                return source.id if source and source is not event.source else event.thing.id
        return source.id if source else ""

    def branch(self, question: Question, follow: Callable[[int], Value]) -> Value:
        start, mark = self._cursor, self.world.mark()
        while True:
            index = self.choose(question)
            try:
                return self._retrying(follow, index)
            except Refusal as refusal:
                if self._fixed > start and question.kind == "act":
                    self._spend(start, mark)
                    return None
                if self._fixed > start or not self._next_answer(start, refusal):
                    self._close(start)
                    raise
                self._replay(start, mark)

    def _spend(self, start: int, mark: Mark) -> None:
        self.tape[start].refused = True
        self.world.undo(mark)
        self.glimpse()

    def glimpse(self) -> None:
        if self._cursor == len(self.tape):
            self._fix()

    def attempt(self, thing: Symbol, args: dict[str, Value], actor: Value, call: Callable[[], Value]) -> Value:
        machine, start, mark = self.machine, self._cursor, self.world.mark()
        steps_left, endings = machine.steps_left, len(machine.endings)
        while True:
            try:
                return super().attempt(thing, args, actor, call)
            except Ponder as ponder:
                if ponder.whole_game:
                    raise
                self._ponder(ponder, OpenCall(call, start, mark, steps_left, machine.spent, endings))

    def whole_game(self, run: Callable[[], Value]) -> Value:
        scope = OpenCall(run, self._cursor, self.world.mark(), self.machine.budget, self.machine.spent, 0)
        while True:
            try:
                return run()
            except Ponder as ponder:
                self._ponder(ponder, scope)

    def _ponder(self, ponder: Ponder, scope: OpenCall) -> None:
        self._pondered = ponder.think(scope)
        self.go_back(scope)

    def go_back(self, scope: OpenCall) -> None:
        """To the start of a call. The tape is kept, so running it again comes to the same point."""
        self._replay(scope.start, scope.mark)
        self.machine.steps_left, self.machine.spent = scope.steps_left, scope.spent
        del self.machine.endings[scope.endings :]

    def _replay(self, start: int, mark: Mark) -> None:
        self.world.undo(mark)
        self._cursor = start

    def _retrying(self, call: Callable[..., Value], *args: int) -> Value:
        """The latest choice is the first to be made otherwise."""
        start, mark, tries = self._cursor, self.world.mark(), _TRIES
        while True:
            try:
                return call(*args)
            except Refusal as refusal:
                if self._cursor < len(self.tape):  # this refusal stood before, and is only being gone over
                    raise
                while tries and self._open and self._open[-1] >= start:
                    if self._next_answer(self._open[-1], refusal):
                        break
                else:
                    self._close(start)
                    raise
                tries -= 1
                self._replay(start, mark)

    def _next_answer(self, place: int, refusal: Refusal) -> bool:
        """Gives False if the choice at this place of the tape has no other."""
        decision = self.tape[place]
        self._close(place)
        if decision.question and decision.question.kind in ("x", "number") and isinstance(refusal, Unaffordable):
            most = decision.answer * refusal.spare // refusal.cost
            decision.others = _at_most(most, decision.question.low, decision.others)
        if (answer := next(decision.others, None)) is None:
            return False
        decision.answer = answer
        del self.tape[place + 1 :]
        self._open.append(place)
        return True


def _at_most(most: int, least: int, numbers: Iterator[int]) -> Iterator[int]:
    """A bot that wanted more than it can pay for gets all that it can."""
    return chain([most] if most >= least else [], (number for number in numbers if number < most))
