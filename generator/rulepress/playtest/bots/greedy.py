"""The bot that tries each answer, and gives the one after which `simulation.score` is highest."""

from collections import deque
from collections.abc import Iterable
from functools import partial
from math import inf
from random import Random

from rulepress.engine.questions import Answer, Attempt, Question
from rulepress.engine.values import Member
from rulepress.model.builtins import PLAY, ROUND
from rulepress.playtest.bots.aside import AsideRunner
from rulepress.playtest.bots.decider import Bot, BotPlay, Ponder
from rulepress.playtest.bots.knowledge import Unknowns
from rulepress.playtest.bots.lookahead import FarEnough, ImaginedPlay, Lookahead
from rulepress.playtest.bots.options import NOTHING, Candidate, candidates
from rulepress.playtest.bots.plain import shuffled_answers

_SAMPLES = 12  # where luck has a hand: each face of a die of 2, 3, 4, 6 or 12 sides then comes up equally often
_MOST_PLANS = 30


class GreedyBot(Bot):
    def rank(self, play: BotPlay, question: Question, site: str) -> Iterable[Answer]:
        options = candidates(question, play.world, self.random)
        if len(options) == 1:
            return [options[0].answer]
        # Among equals it does something rather than nothing.
        self.random.shuffle(options)
        options.sort(key=lambda option: option.words == (NOTHING,))
        raise Ponder(partial(self._think, Lookahead(play, question, self.random), options, site), play.place)

    def _think(self, ahead: Lookahead, options: list[Candidate], site: str, scope: Attempt) -> list[Answer]:
        trial = _ScoreTrial(ahead, scope, site, self.aside(ahead.play))
        return [option.answer for option in sorted(options, key=lambda option: -trial.best_after(option.answer))]


class _EvenLuck(Random):
    """Over all the samples, its nth number falls once in each equal part of the range."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._source, self._columns = Random(seed), list[list[float]]()
        self._sample = self._drawn = 0

    def start(self, sample: int) -> "_EvenLuck":
        self._sample, self._drawn = sample, 0
        return self

    def random(self) -> float:
        if self._drawn == len(self._columns):
            parts = self._source.sample(range(_SAMPLES), _SAMPLES)
            self._columns.append([(part + self._source.random()) / _SAMPLES for part in parts])
        self._drawn += 1
        return self._columns[self._drawn - 1][self._sample]

    def getrandbits(self, k: int) -> int:
        return int(self.random() * 2**k)


class _ScoreTrial:
    """Plays to the end of the call that asks. A plan is an answer, and the bot's next ones until luck has a hand."""

    def __init__(self, ahead: Lookahead, scope: Attempt, site: str, aside: AsideRunner) -> None:
        self.ahead, self.scope, self.site, self.aside = ahead, scope, site, aside
        self.guesses: list[list[Unknowns]] = []  # every plan is tried on the same ones, and with the same luck
        self.who: Member = ahead.question.who
        self.luck = _EvenLuck(ahead.random.getrandbits(64))
        self.plans: deque[list[Answer]] = deque()
        self.planned = 0

    def best_after(self, answer: Answer) -> float:
        self.plans, self.planned, best = deque([[answer]]), 1, -inf
        while self.plans:
            best = max(best, self._mean_score(self.plans.popleft()))
        return best

    def _mean_score(self, plan: list[Answer]) -> float:
        scores = []
        for sample in range(_SAMPLES):
            if sample == len(self.guesses):
                self.guesses.append(self.ahead.guess())
            policy, luck = partial(self._answer, plan), self.luck.start(sample)
            play = self.ahead.imagine(self.scope, plan[0], policy, luck, self.guesses[sample])
            if play is None:
                return -inf
            scores.append(self.aside.score(self.who))
            if not (
                play.chances
                or self.ahead.secrets
                or (self.ahead.unknowns and (play.glimpsed or self.ahead.came_to_light()))
            ):
                break
        return sum(scores) / len(scores)

    def _answer(self, plan: list[Answer], play: ImaginedPlay, question: Question, site: str) -> Iterable[Answer]:
        # What the same call asks next is a new matter once an option has run, or if the call is a whole round.
        settled = self.ahead.question.kind in ("may", "either", "act") or self.site in (PLAY, ROUND)
        if site == self.site and settled and not play.depth:
            raise FarEnough
        play.chances += question.who is not self.who
        step = len(play.tape) - play.asked_at
        if not play.chances and step == len(plan):
            first, *others = candidates(question, play.world, self.ahead.random)[: max(_MOST_PLANS - self.planned, 1)]
            self.plans += ([*plan, other.answer] for other in others)
            self.planned += len(others)
            plan.append(first.answer)
        if not play.chances and step < len(plan):
            return [plan[step]]
        return shuffled_answers(question, play.world, play.random)
