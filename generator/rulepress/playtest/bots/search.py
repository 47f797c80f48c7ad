"""The bot that plays ahead to the end of the game, many times, from guesses at the hidden cards.

It is Monte Carlo tree search over information sets. Habits from practice guide the tree, and play out the rest.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import sqrt
from random import Random

from rulepress.engine.questions import Answer, Question
from rulepress.engine.values import Member
from rulepress.engine.world import World
from rulepress.playtest.bots.decider import Bot, BotPlay, OpenCall, Ponder
from rulepress.playtest.bots.habits import Habits, LearnerBot, best_first, signs_for
from rulepress.playtest.bots.lookahead import ImaginedPlay, Lookahead
from rulepress.playtest.bots.options import Candidate, candidates
from rulepress.playtest.bots.plain import RandomBot

STEPS_A_GAME = 60_000  # that one seat may spend in imagination
_MOST_PLAYOUTS = 800  # for one choice
_FEWEST_PLAYOUTS = 24  # where it cannot afford these for every choice, it saves them for those in doubt
_SURE = 0.85
_CURIOSITY = 1.5
_OPEN_MIND = 0.3  # the share of its attention that habits have no say in


@dataclass(slots=True)
class _Tried:
    """An answer that has been tried, and the questions that have come next."""

    times: int = 0
    wins: float = 0
    then: dict[object, list["_Tried"]] = field(default_factory=dict)


class SearchBot(Bot):
    def __init__(self, random: Random, habits: Habits) -> None:
        super().__init__(random)
        self.habits = habits
        self.allowance = STEPS_A_GAME / (habits.steps * habits.choices)  # playouts, for each choice
        self.saved = 0.0

    def rank(self, play: BotPlay, question: Question, site: str) -> Iterable[Answer]:
        options = candidates(question, play.world, self.random)
        if len(options) == 1:
            return [options[0].answer]
        self.saved = min(self.saved + self.allowance, _MOST_PLAYOUTS)
        chances = self.habits.chances(site, options, signs_for(play, question.who), 1)
        if self.saved < _FEWEST_PLAYOUTS or (self.allowance < _FEWEST_PLAYOUTS and max(chances) > _SURE):
            return best_first(options, chances, chances.index(max(chances)))
        playouts, self.saved = int(self.saved), 0
        tree = _SearchTree(self, Lookahead(play, question, self.random), options, chances)
        raise Ponder(partial(tree.ranked, playouts), whole_game=True)


class _SearchTree:
    def __init__(self, bot: SearchBot, ahead: Lookahead, options: list[Candidate], chances: list[float]) -> None:
        self.bot, self.ahead, self.options, self.chances = bot, ahead, options, chances
        self.path: list[tuple[_Tried, Member]] = []
        self.in_tree = True
        self.habit, self.stranger = LearnerBot(bot.random, bot.habits), RandomBot(bot.random)

    def ranked(self, playouts: int, scope: OpenCall) -> list[Answer]:
        legal = [(option, chance, _Tried()) for option, chance in zip(self.options, self.chances, strict=True)]
        for left in range(playouts, 0, -1):
            visits = sorted(tried.times for _, _, tried in legal)
            if len(legal) < 2 or visits[-1] - visits[-2] > left:
                break
            place = _most_promising([tried for _, _, tried in legal], [chance for _, chance, _ in legal])
            option, _, tried = legal[place]
            self.path, self.in_tree = [(tried, self.ahead.question.who)], True
            if play := self.ahead.imagine(scope, option.answer, self._answer, self.bot.random, self.ahead.guess()):
                for step, who in self.path:
                    step.times += 1
                    step.wins += _share_won(play.world, who)
            elif not tried.times:
                del legal[place]
        best = [option for option, _, _ in sorted(legal, key=lambda each: (-each[2].times, -each[2].wins))]
        return [option.answer for option in (*best, *(option for option in self.options if option not in best))]

    def _answer(self, play: ImaginedPlay, question: Question, site: str) -> Iterable[Answer]:
        bot = self.bot
        if question.who not in play.players:
            return self.stranger.rank(play, question, site)
        if not self.in_tree:
            return self.habit.rank(play, question, site)
        options = candidates(question, play.world, bot.random)
        if len(options) == 1:
            return [options[0].answer]
        situation = question.who.seat, site, tuple(option.key for option in options), tuple(play.faces)
        tried = self.path[-1][0].then.setdefault(situation, [_Tried() for _ in options])
        chances = bot.habits.chances(site, options, signs_for(play, question.who), 1)
        place = _most_promising(tried, chances)
        self.in_tree = tried[place].times > 0
        self.path.append((tried[place], question.who))
        return best_first(options, chances, place)


def _most_promising(tried: Sequence[_Tried], chances: Sequence[float]) -> int:
    total = sum(each.times for each in tried)
    usual = (sum(each.wins for each in tried) + 0.5) / (total + 1)
    urge, even = _CURIOSITY * sqrt(total + 1), _OPEN_MIND / len(tried)
    promise = [
        (each.wins + usual + urge * (even + (1 - _OPEN_MIND) * chance)) / (each.times + 1)
        for each, chance in zip(tried, chances, strict=True)
    ]
    return promise.index(max(promise))


def _share_won(world: World, who: Member) -> float:
    return 1 / len(world.winners) if world.winners and who in world.winners else 0
