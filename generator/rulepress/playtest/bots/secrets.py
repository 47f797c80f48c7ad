"""Keeps secret choices from bots. While another player's stand, a bot is asked in a game where they were made afresh.

So its answer cannot depend on them, nor on anything that scripts have worked out from them.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from rulepress.engine.questions import Answer, Attempt, Question
from rulepress.engine.signals import Stop
from rulepress.engine.values import CardCopy, HeldPile
from rulepress.playtest.bots.decider import Bot, BotPlay, Misfit, Ponder, could_answer
from rulepress.playtest.bots.options import option_word
from rulepress.playtest.bots.plain import RandomBot
from rulepress.playtest.random_play import Decision

_GUESSES = 40  # that may fail to lead to the same question


class _Arrived(Exception):
    pass


class UnawareBot(Bot):
    def __init__(self, bot: Bot) -> None:
        super().__init__(bot.random)
        self.bot = bot

    def rank(self, play: BotPlay, question: Question, site: str) -> Iterable[Answer]:
        if not (hidden := play.secrets_from(question.who)):
            return self.bot.rank(play, question, site)
        raise Ponder(partial(self._think, play, question, hidden), -1 if self.bot.plays_to_the_end else hidden[0])

    def _think(self, play: BotPlay, question: Question, hidden: list[int], scope: Attempt) -> Iterable[Answer]:
        stranger = RandomBot(self.random)
        guessed = guess_secrets(play, scope, question, hidden, stranger, self.bot)
        return guessed.answers if guessed else [*stranger.rank(play, question, "")]


def guess_secrets(
    play: BotPlay, scope: Attempt, question: Question, hidden: list[int], guesser: Bot, asked: Bot
) -> "GuessedPlay | None":
    """The game as far as the question, with `guesser` making the hidden choices. None if no guess leads there."""
    for _ in range(_GUESSES):
        guessed = GuessedPlay(play, question, hidden, guesser, asked)
        with play.replaced_by(guessed), suppress(Misfit, Stop):
            guessed.go_back(scope)
            with suppress(_Arrived):
                guessed.pondering(replace(scope, run=partial(guessed.retrying, scope.run)))
        play.imagined += guessed.imagined + play.steps_since(scope)
        if guessed.answers:
            return guessed
    return None


class GuessedPlay(BotPlay):
    """All that is not hidden falls as it really did. `answers` are what the bot that is `asked` then makes of it."""

    def __init__(self, real: BotPlay, question: Question, hidden: list[int], guesser: Bot, asked: Bot) -> None:
        super().__init__(real.world, guesser.random, real.bots, real.knowledge, real.players)
        self.machine = real.machine
        self.take_over(real, hidden[0])
        self.question, self.guesser, self.asked = question, guesser, asked
        self.answers: list[Answer] = []
        self._first, self._secrets = hidden[0], {real.tape[place].secret for place in hidden}
        self._known = [each for each in real.tape[self._first :] if not self._is_hidden(each)]

    def _is_hidden(self, decision: Decision) -> bool:
        asked, own = decision.question, self.bots[self.question.who.seat]
        return bool(asked and decision.secret in self._secrets and self.bots[asked.who.seat] is not own)

    def _told(self) -> list[Decision]:
        """What is known of the game from here on."""
        return self._known[sum(not self._is_hidden(each) for each in self.tape[self._first :]) :]

    def choose(self, question: Question) -> Answer:
        is_last = self.place == len(self.tape) and question.who is self.question.who and not self._told()
        answer = super().choose(question)
        if is_last:
            answers = [answer, *self.tape.pop().others]
            self.answers = [each for each in answers if could_answer(question, each, self.question)]
            raise _Arrived
        return answer

    def _rank(self, question: Question, site: str) -> Iterable[Answer]:
        if self._is_hidden(Decision(question, None, secret=self.secrecy())):
            return self.guesser.rank(self, question, site)
        if not (told := self._told()):
            if _as_put(question) != _as_put(self.question):
                raise Misfit
            return self.asked.rank(self, question, site)
        if not (told[0].question and could_answer(told[0].question, told[0].answer, question)):
            raise Misfit
        return [told[0].answer]

    def roll(self, count: int, sides: int) -> Sequence[int]:
        self._luck(count, sides)
        return super().roll(count, sides)

    def shuffle(self, pile: HeldPile) -> Sequence[CardCopy]:
        self._luck(len(pile.loose), 0)
        return super().shuffle(pile)

    def _luck(self, count: int, sides: int) -> None:
        if self.place == len(self.tape):
            if not (told := self._told()) or not told[0].could_be(count, sides):
                raise Misfit
            self.tape.append(told[0])
            self._fix()


def _as_put(question: Question) -> Question:
    """In words, since cards and events are made anew each time that a game is run."""
    words = [option_word(question, index) for index in range(len(question.options))]
    return replace(question, options=words, source=None)
