"""How one simulated game came out, and the sum of many."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from rulepress.model.cards import Card
from rulepress.model.game import Game
from rulepress.playtest.reproduce import Problem

CUT_OFF, STUCK, BROKEN = "cut off at the step limit", "no legal move", "a rule broke"
WIN_ENDINGS = ("lost by all", "won", "shared win")  # where `win` has ended a game, by how many won


def scripted_actions(game: Game) -> dict[str, Card]:
    """Leaving out the cards that only set a game up."""
    setup = setup_cards(game)
    return {id: card for id, card in game.playable.items() if (card.do or card.roll) and id not in setup}


def setup_cards(game: Game) -> set[str]:
    return {id for deck in game.simulation.setup for id in game.decks[deck].cards}


class Result(NamedTuple):
    """Seats count the players only, from 0."""

    number: int
    bots: tuple[str, ...]  # by seat
    winners: tuple[int, ...]
    ending: str
    finished: bool
    rounds: int
    actions: int
    choices: int

    @property
    def sole_winner(self) -> int | None:
        return self.winners[0] if len(self.winners) == 1 else None


@dataclass
class Summary:
    """`actions` and `rounds` count the games of each length, among those that were played to their end."""

    games: int = 0
    finished: int = 0
    cut_off: int = 0
    stuck: Counter[str] = field(default_factory=Counter)  # games left with no legal move, by the last refusal
    broken: int = 0
    endings: Counter[str] = field(default_factory=Counter)
    actions: Counter[int] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    uses: Counter[str] = field(default_factory=Counter)
    games_using: Counter[str] = field(default_factory=Counter)
    tables: Counter[int] = field(default_factory=Counter)  # games, by their number of players
    seat_wins: Counter[int] = field(default_factory=Counter)  # sole wins
    bot_wins: Counter[str] = field(default_factory=Counter)
    shared_wins: int = 0
    problems: dict[str, Problem] = field(default_factory=dict)  # the first game of each kind that broke

    @property
    def no_wins(self) -> int:
        return self.games - self.seat_wins.total() - self.shared_wins

    def count(self, result: Result) -> None:
        self.games += 1
        self.tables[len(result.bots)] += 1
        if result.finished:
            self.finished += 1
            self.endings[result.ending] += 1
            self.rounds[result.rounds] += 1
            self.actions[result.actions] += 1
        if (seat := result.sole_winner) is not None:
            self.seat_wins[seat] += 1
            self.bot_wins[result.bots[seat]] += 1
        self.shared_wins += len(result.winners) > 1

    def add(self, later: "Summary") -> None:
        for name, value in vars(later).items():
            setattr(self, name, value | self.problems if name == "problems" else getattr(self, name) + value)
