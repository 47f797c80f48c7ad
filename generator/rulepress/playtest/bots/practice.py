"""Before the real games, the learner plays itself, and keeps what tends to win."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from random import Random

from rulepress.engine.values import Member
from rulepress.model.progress import tracked
from rulepress.playtest.batches import with_room
from rulepress.playtest.bots.game import BotGame
from rulepress.playtest.bots.habits import Habits, LearnerBot, Lesson
from rulepress.playtest.bots.lineup import LEARNER, SEARCH, Lineup
from rulepress.playtest.summary import Summary

_STEPS = 400_000  # in all. Steps and not seconds, so that every machine learns the same
_STEPS_TO_SIT_DOWN = 20
_MOST_GAMES = 3_000
_PARTS = 50
_MEMORY = 0.03


def practised(lineup: Lineup, seed: str, given: Mapping[str, str]) -> Lineup:
    budget = 2 * _STEPS if lineup.calls_on(SEARCH) else _STEPS if lineup.calls_on(LEARNER) else 0
    if not budget:
        return lineup
    habits, number, spent = Habits(), 0, 0
    pupils = replace(lineup, names=[LEARNER])
    usual: dict[tuple[int, int], float] = {}  # by table size and seat: its recent share of wins
    lessons: list[Lesson] = []

    def pupil(name: str, random: Random) -> LearnerBot:
        return LearnerBot(random, habits, lessons)

    for part in tracked("Practising", range(1, _PARTS + 1), _PARTS):
        while spent < budget * part // _PARTS and number < _MOST_GAMES * part // _PARTS:
            lessons.clear()
            number += 1
            game = BotGame(pupils, f"{seed}/practice", number, given, make=pupil)
            game.machine.between_actions = None
            winners, surprise = (
                with_room(partial(game.play, Summary(), number, explain=False)).winners,
                dict[Member, float](),
            )
            weight = max(_MEMORY, len(lineup.sizes) / (number + len(lineup.sizes)))
            for seat, members in enumerate(game.seats):
                won = (seat in winners) / max(len(winners), 1)
                # One game says what is usual, unless it had winners and losers.
                at_first = won if len(winners) in (0, len(game.seats)) else 1 / len(game.seats)
                surprise |= dict.fromkeys(members, gap := won - usual.setdefault((len(game.seats), seat), at_first))
                usual[len(game.seats), seat] += weight * gap
            habits.learn(lessons, surprise)
            spent += (steps := game.machine.spent + _STEPS_TO_SIT_DOWN) + game.decider.imagined
            habits.steps += weight * (steps - habits.steps)
            habits.choices += weight * (max(len(lessons) / max(len(game.seats), 1), 1) - habits.choices)
    return replace(lineup, habits=habits)
