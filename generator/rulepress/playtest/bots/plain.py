"""The bot that answers at random."""

from collections.abc import Iterator
from random import Random

from rulepress.engine.questions import Answer, Question
from rulepress.engine.world import World
from rulepress.playtest.bots.decider import Bot, BotPlay
from rulepress.playtest.bots.options import candidates
from rulepress.playtest.random_answers import favoured, random_answer, reach


class RandomBot(Bot):
    def rank(self, play: BotPlay, question: Question, site: str) -> Iterator[Answer]:
        if question.kind in ("may", "either", "act"):
            untried, favour = list(range(len(question.options))), play.machine.program.game.simulation.favour
            while untried:
                yield untried.pop(favoured(question, untried, favour, self.random))
        else:
            yield (first := random_answer(question, self.random, reach(question, play.world)))
            yield from (each for each in shuffled_answers(question, play.world, self.random) if each != first)


def shuffled_answers(question: Question, world: World, random: Random) -> Iterator[Answer]:
    answers = [option.answer for option in candidates(question, world, random)]
    yield from random.sample(answers, len(answers))
