"""Plays the games of a balance run: one set undisturbed, and one of trials."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from random import Random
from typing import NamedTuple

from rulepress.playtest.balance.evidence import Evidence, GameRow, PickKey, TrialSums
from rulepress.playtest.balance.observer import MOST_BY_LOT, ObservedPlay
from rulepress.playtest.balance.sample import sample_game
from rulepress.playtest.batches import in_batches
from rulepress.playtest.bots.game import BotGame
from rulepress.playtest.bots.lineup import Lineup
from rulepress.playtest.summary import Result, Summary

_STEPS = 1_100_000  # for each set of games, where their number is not given
_FEWEST_GAMES, _MOST_GAMES = 24, 4_000
_LOTS_A_SITE = 6  # for each player in a trial game: more would tell more, but spoil the play


class _Watched(NamedTuple):
    summary: Summary
    rows: list[GameRow]
    asked: Counter[str]  # choices, by site


class _Tested(NamedTuple):
    """What one game says of one pick."""

    key: PickKey
    top: float
    bottom: float
    outcomes: set[bool]


@dataclass(frozen=True)
class _PlainGames:
    lineup: Lineup
    seed: str
    given: Mapping[str, str]

    def play(self, numbers: range) -> _Watched:
        watched = _Watched(Summary(), [], Counter())
        for number in numbers:
            game = BotGame(self.lineup, self.seed, number, self.given, ObservedPlay)
            play, result = game.decider, game.play(watched.summary, number)
            assert isinstance(play, ObservedPlay)
            offered, taken = Counter[PickKey](), Counter[PickKey]()
            for _, offering, took in play.choices():
                offered.update(picks := [pick for pick in dict.fromkeys(offering.picks) if pick])
                taken.update(list(took))
                watched.asked[picks[0].site] += 1
            decided = result.sole_winner is not None and len(game.seats) > 1
            watched.rows.append(GameRow(result, offered, taken, play.leaders(game.seats) if decided else {}))
        return watched


@dataclass(frozen=True)
class _TrialGames:
    """The effect of a pick is how its lot goes with winning, over how its lot goes with taking it.

    The two differ where the rules refuse what the lot has drawn. Going by the lot keeps a dear card from getting the
    credit for the wealth that could pay for it. `usual` is what each seat wins anyway, which only takes out noise.
    """

    lineup: Lineup
    seed: str
    given: Mapping[str, str]
    by_lot: Mapping[str, float]
    usual: Mapping[tuple[int, int, str], float]
    as_rivals: bool

    def play(self, numbers: range) -> tuple[Summary, list[_Tested]]:
        summary, tested = Summary(), list[_Tested]()
        for number in numbers:
            game = BotGame(self.lineup, f"{self.seed}/trial", number, self.given, ObservedPlay)
            play = game.decider
            assert isinstance(play, ObservedPlay)
            play.by_lot, play.lots = self.by_lot, Random(f"{self.seed}/lots/{number}")
            result = game.play(summary, number)
            surprise = {
                who: _won(result, seat, self.as_rivals) - self.usual.get(_place(result, seat), 0.5)
                for seat, members in enumerate(game.seats)
                for who in members
            }
            found: dict[PickKey, _Tested] = {}
            for who, (_, lot), took in play.choices():
                for key, chance in lot.chances.items() if lot else ():
                    luck = (key in lot.drawn if lot else 0) - chance
                    _, top, bottom, outcomes = found.get(key) or _Tested(key, 0, 0, set())
                    top, bottom = top + luck * surprise[who], bottom + luck * ((key in took) - chance)
                    found[key] = _Tested(key, top, bottom, outcomes | {key in took})
            tested += found.values()
        return summary, tested


def _won(result: Result, seat: int, as_rivals: bool) -> float:
    """Among rivals, a shared win is a part of one."""
    return (seat in result.winners) / (len(result.winners) if as_rivals and result.winners else 1)


def _place(result: Result, seat: int) -> tuple[int, int, str]:
    return len(result.bots), seat, result.bots[seat]


def usual_games(lineup: Lineup, seed: str, given: Mapping[str, str]) -> int:
    """As many as fit a budget of steps, which is the same on every machine."""
    lap = len(lineup.names) * len(lineup.sizes)
    spent = played = 0
    while played < 2 * lap and spent < _STEPS // 50:
        played += 1
        game = BotGame(lineup, seed, played, given)
        game.play(Summary(), played, explain=False)
        spent += game.machine.spent + game.decider.imagined
    games = min(max(_STEPS * played // max(spent, 1), _FEWEST_GAMES), _MOST_GAMES)
    step = lap * 100 if games >= lap * 100 else lap * 10 if games >= lap * 10 else lap
    return ceil(games / step - 0.5) * step or lap


def gather(lineup: Lineup, games: int, seed: str, given: Mapping[str, str], workers: int | None = None) -> Evidence:
    summary, rows, asked = Summary(), list[GameRow](), Counter[str]()
    for watched in in_batches("Playing", _PlainGames(lineup, seed, given).play, games, workers):
        summary.add(watched.summary)
        rows += watched.rows
        asked += watched.asked
    results = [row.result for row in rows]
    seats = sum(len(result.bots) for result in results)
    by_lot = {site: min(MOST_BY_LOT, _LOTS_A_SITE * seats / times) for site, times in asked.items()}
    as_rivals = bool(summary.seat_wins)
    trial = _TrialGames(lineup, seed, given, by_lot, _usual_wins(results, as_rivals), as_rivals)
    trials: dict[PickKey, TrialSums] = defaultdict(TrialSums)
    worth_trying = asked and summary.no_wins < summary.games
    for broken, tested in in_batches("Trying picks", trial.play, games, workers) if worth_trying else ():
        summary.problems = broken.problems | summary.problems
        for key, top, bottom, outcomes in tested:
            trials[key].effect.add(top, bottom)
            trials[key].outcomes.update(outcomes)
    sample = sample_game(lineup, seed, given, results)
    return Evidence(lineup.game, seed, lineup.names, summary, rows, dict(trials), sample)


def _usual_wins(results: Sequence[Result], as_rivals: bool) -> dict[tuple[int, int, str], float]:
    wins: dict[tuple[int, int, str], list[float]] = defaultdict(list)
    for result in results:
        for seat in range(len(result.bots)):
            wins[_place(result, seat)].append(_won(result, seat, as_rivals))
    return {place: sum(won) / len(won) for place, won in wins.items()}
