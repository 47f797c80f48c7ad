"""Plays on from a question in imagination: by the tape as far as the question, and from there on guesses."""

from collections.abc import Callable, Iterable, Sequence
from random import Random

from rulepress.engine.questions import Answer, Question
from rulepress.engine.signals import Ended, Refusal, Stop
from rulepress.engine.values import CardCopy, HeldPile, Value
from rulepress.engine.world import Mark
from rulepress.playtest.bots.decider import BotPlay, OpenCall
from rulepress.playtest.bots.knowledge import Unknowns, in_view

_MISFITS = 3  # more guesses that fail than fit, before the early ones are given up

Policy = Callable[["ImaginedPlay", Question, str], Iterable[Answer]]


class FarEnough(Exception):
    """A policy raises it to stop where it is."""


class _Misfit(Exception):
    """With these cards, the game would not have gone as it has."""


class _Barred(Exception):
    """The rules refuse the answer that is being tried."""


class Lookahead:
    """Made at the question, while the game still stands there.

    A guess is put in place as early as the cards were hidden, so that whatever scripts have worked out from them is
    guessed too. If play would then have gone otherwise, it is put in place at the question.
    """

    def __init__(self, play: BotPlay, question: Question, random: Random) -> None:
        self.play, self.question, self.random = play, question, random
        self.unknowns = play.knowledge.unknowns(question.who) if play.world.piles else []
        self._named = [id for id, resource in play.machine.program.game.resources.items() if resource.name]
        self._view = in_view(play.world, question.who, self._named) if self.unknowns else None
        self._misfits = 0

    def guess(self) -> list[Unknowns]:
        return [each.guessed(self.random) for each in self.unknowns]

    def imagine(
        self, scope: OpenCall, answer: Answer, policy: Policy, luck: Random, guesses: list[Unknowns]
    ) -> "ImaginedPlay | None":
        """Leaves the state as it would then be. Gives None if the answer is refused."""
        machine = self.play.machine
        watch, machine.between_actions = machine.between_actions, None
        try:
            while True:
                early = bool(guesses) and self._misfits < _MISFITS
                play = machine.decider = ImaginedPlay(self, answer, policy, luck, guesses, early)
                play.go_back(scope)
                try:
                    play.run(scope)
                except _Barred:
                    return None
                except _Misfit:
                    if not early:
                        return None
                    self._misfits += 1
                    guesses = self.guess()
                else:
                    self._misfits -= early
                    self.play.imagined += max(machine.spent - scope.spent, scope.steps_left - machine.steps_left)
                    return play
        finally:
            machine.decider, machine.between_actions = self.play, watch

    def came_to_light(self) -> bool:
        """Whether the seat now sees a card that was only guessed at."""
        copies, seat = self.play.world.copies, 1 << self.question.who.seat
        return any(copies[place].seen & seat for each in self.unknowns for place in each.copies)

    def fits(self) -> bool:
        return in_view(self.play.world, self.question.who, self._named) == self._view


class ImaginedPlay(BotPlay):
    """Since the question: `chances` is how often luck has had a hand, and `faces` are the dice rolled."""

    def __init__(
        self, ahead: Lookahead, answer: Answer, policy: Policy, luck: Random, guesses: Sequence[Unknowns], early: bool
    ) -> None:
        real = ahead.play
        super().__init__(real.world, luck, real.bots, real.knowledge, real.players)
        self.machine = real.machine
        self.take_over(real)
        self.ahead, self.answer, self.policy = ahead, answer, policy
        self.asked_at = len(self.tape)
        self.chances = 0
        self.refusals = 0
        self.glimpsed = False  # whether hidden cards were handled, before the question or after it
        self.faces: list[int] = []
        self.depth = 0  # of the branches that the answer has opened, and that are still running
        self._waiting, self._early = list(guesses), early

    def run(self, scope: OpenCall) -> None:
        self._mixed()
        try:
            self._retrying(scope.run)
        except (FarEnough, Ended):
            pass
        except Stop as stop:
            if isinstance(stop, Refusal) and len(self.tape) > self.asked_at and not self.chances:
                raise _Barred from None
        if len(self.tape) <= self.asked_at:
            raise _Misfit

    def mix(self, cards: Sequence[CardCopy]) -> None:
        super().mix(cards)
        self._mixed()

    def _mixed(self) -> None:
        if self._early and self._waiting:
            mixes, made = len(self.knowledge.mixes), len(self.world.copies)
            self._suppose([each for each in self._waiting if each.since <= mixes and max(each.copies) < made])

    def _suppose(self, guesses: list[Unknowns]) -> None:
        for guess in guesses:
            self.knowledge.suppose(guess)
        # A refusal that is gone over again takes these back with the rest.
        self.world.on_undo(self._waiting.extend, guesses)
        self._waiting[:] = [each for each in self._waiting if each not in guesses]

    def choose(self, question: Question) -> Answer:
        if self._early and self._cursor < self.asked_at:
            told = self.tape[self._cursor]
            if not (told.question and _could_answer(told.question, told.answer, question)):
                raise _Misfit
        return super().choose(question)

    def branch(self, question: Question, follow: Callable[[int], Value]) -> Value:
        tried = self._cursor == self.asked_at
        self.depth += tried
        try:
            return super().branch(question, follow)
        finally:
            self.depth -= tried

    def _rank(self, question: Question, site: str) -> Iterable[Answer]:
        if self._cursor > self.asked_at:
            return self.policy(self, question, site)
        if self._early and not (_could_answer(self.ahead.question, self.answer, question) and self.ahead.fits()):
            raise _Misfit
        self._suppose(self._waiting.copy())
        return [self.answer]

    def _next_answer(self, place: int, refusal: Refusal) -> bool:
        if place == self.asked_at:
            raise _Barred
        self.refusals += 1
        return super()._next_answer(place, refusal)

    def _spend(self, start: int, mark: Mark) -> None:
        if start >= self.asked_at or self.tape[start].refused:
            super()._spend(start, mark)
        elif len(self.tape) <= self.asked_at:
            raise _Misfit
        elif not self.chances:
            raise _Barred
        else:  # the real game shares this part of the tape, so it is not marked
            self.world.undo(mark)

    def roll(self, count: int, sides: int) -> Sequence[int]:
        if self._by_chance():
            self.faces += (faces := super().roll(count, sides))
            return faces
        told = self.tape[self._cursor]
        if told.shuffled or len(told.answer) != count or max(told.answer, default=0) > sides:
            raise _Misfit
        return super().roll(count, sides)

    def shuffle(self, pile: HeldPile) -> Sequence[CardCopy]:
        if not self._by_chance() and len(self.tape[self._cursor].shuffled) != len(pile.loose):
            raise _Misfit
        return super().shuffle(pile)

    def take_back(self, turn: object, start: int, mark: Mark) -> None:
        if start <= self.asked_at:
            raise _Misfit
        super().take_back(turn, start, mark)

    def glimpse(self) -> None:
        self.chances += self._cursor > self.asked_at
        self.glimpsed = True
        super().glimpse()

    def _by_chance(self) -> bool:
        """Whether this comes after the question. Before it, the tape must have a roll or a shuffle here too."""
        if self._cursor > self.asked_at:
            self.chances += 1
        elif self._cursor == self.asked_at or self.tape[self._cursor].question:
            raise _Misfit
        return self._cursor > self.asked_at


def _could_answer(asked: Question, answer: Answer, question: Question) -> bool:
    """Whether the answer to what was really asked suits this question as well."""
    if asked.kind != question.kind or asked.who is not question.who:
        return False
    if question.kind == "some":
        return question.low <= len(answer) <= (question.high or 0) and all(i < len(question.options) for i in answer)
    if question.kind == "split":
        return (asked.low, asked.options) == (question.low, question.options)
    if question.kind in ("number", "x"):
        return bool(question.low <= answer and (question.high is None or answer <= question.high))
    return bool(answer < len(question.options))
