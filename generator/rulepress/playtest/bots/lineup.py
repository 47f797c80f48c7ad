"""Which bots play, at tables of which sizes, and who sits where in each game."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from rulepress.engine.program import program_for
from rulepress.model.example import BOTS
from rulepress.model.finding import RulepressError, UsageError, did_you_mean
from rulepress.model.game import Game
from rulepress.playtest.bots.decider import Bot
from rulepress.playtest.bots.greedy import GreedyBot
from rulepress.playtest.bots.habits import Habits, LearnerBot
from rulepress.playtest.bots.plain import RandomBot
from rulepress.playtest.bots.search import SearchBot
from rulepress.playtest.bots.strategy import StrategyBot, priorities_of
from rulepress.playtest.players import check_players, table_sizes

RANDOM, GREEDY, LEARNER, SEARCH = BOTS


@dataclass(frozen=True)
class Lineup:
    game: Game
    names: Sequence[str]
    sizes: Sequence[int]
    habits: Habits = field(default_factory=Habits)

    def table(self, number: int) -> tuple[str, ...]:
        """The bots of a game, by seat. In each run of as many games as there are names, each has each seat once."""
        run, turn = divmod(number - 1, len(self.names))
        lap, size = divmod(run, len(self.sizes))
        # Turning alone would always put the same bot after the same bot.
        order = Random(lap).sample(self.names, len(self.names)) if lap and len(self.names) > 2 else self.names
        table = [order[(seat + turn) % len(order)] for seat in range(self.sizes[size])]
        # Two seats with one bot want the same things, which hurts both; so that must not always be the same two.
        shift = lap % len(table) if len(table) > len(order) else 0
        return (*table[shift:], *table[:shift])

    def calls_on(self, bot: str) -> bool:
        return any(_last_resort(self.game, name) == bot for name in self.names)

    def bot(self, name: str, random: Random, under: tuple[str, ...] = ()) -> Bot:
        """A strategy may share its id with the built-in bot that it falls back on."""
        if (strategy := self.game.strategies.get(name)) and name not in under:
            otherwise = self.bot(strategy.otherwise, random, (*under, name))
            return StrategyBot(random, priorities_of(program_for(self.game), name), otherwise)
        if name in (LEARNER, SEARCH):
            return (LearnerBot if name == LEARNER else SearchBot)(random, self.habits)
        return GreedyBot(random) if name == GREEDY else RandomBot(random)


def line_up(game: Game, names: Sequence[str], players: int | None, usual: Sequence[str] = ()) -> Lineup:
    """With no names, the `usual` bots play, or else the game's strategies and the learner."""
    known = {name.casefold(): name for name in BOTS}
    known |= {word.casefold(): id for id, each in game.strategies.items() for word in (each.name, id) if word}
    for name in names:
        if name.casefold() not in known:
            choices = [*BOTS, *game.strategies]
            raise UsageError(f'there is no bot "{name}"; {did_you_mean(name, choices, "use " + ", ".join(choices))}')
    if players and players < len(names):
        raise UsageError(f"--bots names {len(names)} players, but --players seats {players}; leave one of them out")
    if players := players or (len(names) if len(names) > 1 else None):
        check_players(game, players)
    ids = [known[name.casefold()] for name in names] or list(usual or dict.fromkeys([*game.strategies, LEARNER]))
    if not game.simulation.score and any(_last_resort(game, id) == GREEDY for id in ids):
        remedy = "add one, as in `simulation: {score: self.points}`, or use `search`, which needs none"
        raise RulepressError(f"the greedy bot needs a score, and {game.title} has no `simulation.score`; {remedy}")
    return Lineup(game, ids, [players] if players else list(table_sizes(game)))


def bot_name(game: Game, bot: str) -> str:
    return (game.strategies[bot].name if bot in game.strategies else bot.capitalize()) or bot


def _last_resort(game: Game, name: str) -> str:
    passed = set()
    while name in game.strategies and name not in passed:
        passed.add(name)
        name = game.strategies[name].otherwise
    return name
