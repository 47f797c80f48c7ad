"""The bot that plays ahead to the end of the game, many times, from guesses at the hidden cards.

It is Monte Carlo tree search over information sets. Habits from practice guide the tree, and play out the rest.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import sqrt
from random import Random
from typing import NamedTuple

from rulepress.engine.questions import Answer, Attempt, Question
from rulepress.engine.values import Member
from rulepress.playtest.bots.decider import Bot, BotPlay, Ponder
from rulepress.playtest.bots.habits import Habits, LearnerBot, best_first, signs_for
from rulepress.playtest.bots.lookahead import ImaginedPlay, Lookahead
from rulepress.playtest.bots.options import MOST_CANDIDATES, Candidate, candidates
from rulepress.playtest.bots.plain import RandomBot

STEPS_A_GAME = 50_000  # that one seat may spend in imagination
_SHORT_GAME = 2_000  # steps. A shorter game gets more, by up to `_MOST_BOOST`, since there search can be exact
_MOST_BOOST = 8
_MOST_PLAYOUTS = 1_000  # for one choice
_FEWEST_PLAYOUTS = 24  # where it cannot afford these for every choice, it saves them for those in doubt
_SURE = 0.85
_CURIOSITY = 1.5
_OPEN_MIND = 0.3  # the share of its attention that habits have no say in

Winners = tuple[Member, ...]


@dataclass(slots=True)
class _Tried:
    """An answer, and the questions that have come next. `proven` is who must win after it, if all play their best."""

    times: int = 0
    wins: float = 0
    proven: Winners | None = None
    then: dict[object, list["_Tried"]] = field(default_factory=dict)

    def worth(self, who: Member, usual: float) -> float:
        return (self.wins + usual) / (self.times + 1) if self.proven is None else _share(self.proven, who)


class _Fork(NamedTuple):
    """One choice of a playout. `chances` is how often luck had had a hand by then."""

    who: Member
    answers: list[_Tried]
    taken: _Tried
    chances: int


class SearchBot(Bot):
    plays_to_the_end = True

    def __init__(self, random: Random, habits: Habits) -> None:
        super().__init__(random)
        self.habits = habits
        boost = min(max(_SHORT_GAME / habits.steps, 1), _MOST_BOOST)
        self.allowance = STEPS_A_GAME * boost / (habits.steps * habits.choices)  # playouts, for each choice
        self.saved = 0.0

    def rank(self, play: BotPlay, question: Question, site: str) -> Iterable[Answer]:
        options = candidates(question, play.world, self.random)
        if len(options) == 1:
            return [options[0].answer]
        self.saved = min(self.saved + self.allowance, _MOST_PLAYOUTS)
        liking = self.habits.chances(site, options, signs_for(play, question.who), 1)
        if self.saved < _FEWEST_PLAYOUTS or (self.allowance < _FEWEST_PLAYOUTS and max(liking) > _SURE):
            return best_first(options, liking, liking.index(max(liking)))
        playouts, self.saved = int(self.saved), 0
        tree = _SearchTree(self, Lookahead(play, question, self.random, LearnerBot(self.random, self.habits)))
        raise Ponder(partial(tree.ranked, options, liking, playouts), -1)


class _SearchTree:
    def __init__(self, bot: SearchBot, ahead: Lookahead) -> None:
        self.bot, self.ahead = bot, ahead
        self.path: list[_Fork] = []
        self.in_tree = True
        self.habit, self.stranger = LearnerBot(bot.random, bot.habits), RandomBot(bot.random)

    def ranked(self, options: list[Candidate], liking: list[float], playouts: int, scope: Attempt) -> list[Answer]:
        who, answers = self.ahead.question.who, [_Tried() for _ in options]
        legal = list(range(len(options)))
        for left in range(playouts, 0, -1):
            live = [answers[place] for place in legal]
            visits = sorted(each.times for each in live)
            if len(live) < 2 or _best_proven(live, who) is not None or visits[-1] - visits[-2] > left:
                break
            place = legal[_most_promising(live, [liking[place] for place in legal], who)]
            self.path, self.in_tree = [_Fork(who, live, answers[place], 0)], True
            if play := self.ahead.imagine(
                scope, options[place].answer, self._answer, self.bot.random, self.ahead.guess()
            ):
                self._learn(play)
            elif not answers[place].times:
                legal.remove(place)
        order = _best_first([answers[place] for place in legal], who)
        places = [legal[index] for index in order] + [place for place in range(len(options)) if place not in legal]
        return [options[place].answer for place in places]

    def _answer(self, play: ImaginedPlay, question: Question, site: str) -> Iterable[Answer]:
        bot, who = self.bot, question.who
        # In the tree, each answer is made in the knowledge of all before it.
        self.in_tree = self.in_tree and not play.secrets_from(who)
        options = candidates(question, play.world, bot.random) if self.in_tree and who in play.players else []
        if len(options) == 1:
            return [options[0].answer]
        if not options or len(options) >= MOST_CANDIDATES or question.kind == "split":
            play.chances += 1  # what is not searched through proves nothing
        if not options:
            return (self.habit if who in play.players else self.stranger).rank(play, question, site)
        situation = who.seat, site, tuple(option.key for option in options), tuple(play.faces)
        answers = self.path[-1].taken.then.setdefault(situation, [_Tried() for _ in options])
        liking = bot.habits.chances(site, options, signs_for(play, who), 1)
        place = _most_promising(answers, liking, who)
        self.in_tree = answers[place].times > 0
        self.path.append(_Fork(who, answers, answers[place], play.chances))
        return best_first(options, liking, place)

    def _learn(self, play: ImaginedPlay) -> None:
        winners = play.world.winners or ()
        proven = None if self.ahead.unknowns or self.ahead.secrets or play.refusals else winners
        chances = play.chances
        for fork in reversed(self.path):
            fork.taken.times += 1
            fork.taken.wins += _share(winners, fork.who)
            if proven is not None and fork.chances == chances:
                fork.taken.proven = proven
            proven, chances = _best_proven(fork.answers, fork.who), fork.chances


def _best_proven(answers: Sequence[_Tried], who: Member) -> Winners | None:
    proofs = [each.proven for each in answers if each.proven is not None]
    best = max(proofs, key=lambda winners: _share(winners, who), default=None)
    return best if len(proofs) == len(answers) or best == (who,) else None


def _most_promising(answers: Sequence[_Tried], liking: Sequence[float], who: Member) -> int:
    total = sum(each.times for each in answers)
    usual = (sum(each.wins for each in answers) + 0.5) / (total + 1)
    urge, even = _CURIOSITY * sqrt(total + 1), _OPEN_MIND / len(answers)
    promise = [
        each.worth(who, usual) + (each.proven is None) * urge * (even + (1 - _OPEN_MIND) * liked) / (each.times + 1)
        for each, liked in zip(answers, liking, strict=True)
    ]
    return promise.index(max(promise))


def _best_first(answers: Sequence[_Tried], who: Member) -> list[int]:
    """The most tried, unless a proven answer is worth as much. Of those proven lost, the one most often won anyway."""
    doubtful = [each for each in answers if each.proven is None]
    bar = max(doubtful, key=lambda each: each.times).worth(who, 0.5) if doubtful else 0

    def rank(each: _Tried) -> tuple[float, float]:
        if each.proven is None:
            return bar, each.times
        return each.worth(who, 0), each.wins / each.times

    return sorted(range(len(answers)), key=lambda place: rank(answers[place]), reverse=True)


def _share(winners: Winners, who: Member) -> float:
    return 1 / len(winners) if who in winners else 0
