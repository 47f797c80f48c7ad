"""Plays on from a question in imagination: by the tape as far as the question, and from there on guesses."""

from collections.abc import Callable, Iterable, Sequence
from random import Random

from rulepress.engine.questions import Answer, Attempt, Question
from rulepress.engine.signals import Ended, Refusal, Stop
from rulepress.engine.values import CardCopy, HeldPile, Value
from rulepress.engine.world import Mark
from rulepress.playtest.bots.decider import Bot, BotPlay, Misfit, could_answer
from rulepress.playtest.bots.knowledge import Unknowns, in_view
from rulepress.playtest.bots.plain import RandomBot
from rulepress.playtest.bots.secrets import guess_secrets

_MISFITS = 3  # more guesses that fail than fit, before the early ones are given up

Policy = Callable[["ImaginedPlay", Question, str], Iterable[Answer]]


class FarEnough(Exception):
    """A policy raises it to stop where it is."""


class _Barred(Exception):
    """The rules refuse the answer that is being tried."""


class Lookahead:
    """Made at the question, while the game still stands there.

    A guess is put in place as early as the cards were hidden, so that whatever scripts have worked out from them is
    guessed too. If play would then have gone otherwise, it is put in place at the question.
    """

    def __init__(self, play: BotPlay, question: Question, random: Random, guesser: Bot | None = None) -> None:
        self.play, self.question, self.random = play, question, random
        self.unknowns = play.knowledge.unknowns(question.who) if play.world.piles else []
        self._named = [id for id, resource in play.machine.program.game.resources.items() if resource.name]
        self._view = in_view(play.world, question.who, self._named) if self.unknowns else None
        self.secrets, self._guesser = play.secrets_from(question.who), guesser
        self._misfits = _MISFITS if self.secrets else 0  # what it would have to fit is a guess too

    def guess(self) -> list[Unknowns]:
        return [each.guessed(self.random) for each in self.unknowns]

    def imagine(
        self, scope: Attempt, answer: Answer, policy: Policy, luck: Random, guesses: list[Unknowns]
    ) -> "ImaginedPlay | None":
        """Leaves the state as it would then be. Gives None if the answer is refused."""
        told = self.play
        if self.secrets and scope.start <= self.secrets[0]:
            guesser = self._guesser or RandomBot(luck)
            told = guess_secrets(told, scope, self.question, self.secrets, guesser, guesser) or told
        while True:
            early = bool(guesses) and self._misfits < _MISFITS
            play = ImaginedPlay(self, told, answer, policy, luck, guesses, early)
            play.go_back(scope)
            try:
                with self.play.replaced_by(play):
                    play.run(scope)
            except _Barred:
                return None
            except Misfit:
                if not early:
                    return None
                self._misfits += 1
                guesses = self.guess()
            else:
                self._misfits -= early
                self.play.imagined += play.steps_since(scope)
                return play

    def came_to_light(self) -> bool:
        """Whether the seat now sees a card that was only guessed at."""
        copies, seat = self.play.world.copies, 1 << self.question.who.seat
        return any(copies[place].seen & seat for each in self.unknowns for place in each.copies)

    def fits(self) -> bool:
        return in_view(self.play.world, self.question.who, self._named) == self._view


class ImaginedPlay(BotPlay):
    """Since the question: `chances` is how often luck has had a hand, and `faces` are the dice rolled."""

    def __init__(
        self,
        ahead: Lookahead,
        real: BotPlay,
        answer: Answer,
        policy: Policy,
        luck: Random,
        guesses: Sequence[Unknowns],
        early: bool,
    ) -> None:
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

    def run(self, scope: Attempt) -> None:
        self._mixed()
        try:
            self.retrying(scope.run)
        except (FarEnough, Ended):
            pass
        except Stop as stop:
            if isinstance(stop, Refusal) and len(self.tape) > self.asked_at and not self.chances:
                raise _Barred from None
        if len(self.tape) <= self.asked_at:
            raise Misfit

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
        if self._early and self.place < self.asked_at:
            told = self.tape[self.place]
            if not (told.question and could_answer(told.question, told.answer, question)):
                raise Misfit
        return super().choose(question)

    def branch(self, question: Question, follow: Callable[[int], Value]) -> Value:
        tried = self.place == self.asked_at
        self.depth += tried
        try:
            return super().branch(question, follow)
        finally:
            self.depth -= tried

    def _rank(self, question: Question, site: str) -> Iterable[Answer]:
        if self.place > self.asked_at:
            return self.policy(self, question, site)
        if self._early and not (could_answer(self.ahead.question, self.answer, question) and self.ahead.fits()):
            raise Misfit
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
            raise Misfit
        elif not self.chances:
            raise _Barred
        else:  # the real game shares this part of the tape, so it is not marked
            self.world.undo(mark)

    def roll(self, count: int, sides: int) -> Sequence[int]:
        if self._by_chance():
            self.faces += (faces := super().roll(count, sides))
            return faces
        if not self.tape[self.place].could_be(count, sides):
            raise Misfit
        return super().roll(count, sides)

    def shuffle(self, pile: HeldPile) -> Sequence[CardCopy]:
        if not self._by_chance() and not self.tape[self.place].could_be(len(pile.loose), 0):
            raise Misfit
        return super().shuffle(pile)

    def take_back(self, turn: object, start: int, mark: Mark) -> None:
        if start <= self.asked_at:
            raise Misfit
        super().take_back(turn, start, mark)

    def glimpse(self) -> None:
        self.chances += self.place > self.asked_at
        self.glimpsed = True
        super().glimpse()

    def _by_chance(self) -> bool:
        """Whether this comes after the question. Before it, the tape must have a roll or a shuffle here too."""
        if self.place > self.asked_at:
            self.chances += 1
        elif self.place == self.asked_at:
            raise Misfit
        return self.place > self.asked_at
