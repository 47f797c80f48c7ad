"""`rulepress simulate`: legal games, at random or between bots, and how they went."""

import argparse
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from statistics import fmean, median_low
from textwrap import indent

from rulepress.cli.arguments import add_format
from rulepress.cli.bot_options import MOST_TO_SIMULATE, add_bots, add_overrides, add_table
from rulepress.cli.play_options import add_game, bar, load_playable, print_columns
from rulepress.cli.report import format_finding
from rulepress.cli.terminal import json_text, printable, styled
from rulepress.load.overrides import with_overrides
from rulepress.model.builtins import PLAY
from rulepress.model.counting import counted, listed
from rulepress.model.game import Game
from rulepress.playtest.bots.lineup import RANDOM, bot_name, line_up
from rulepress.playtest.playthrough import ROUNDS_WITHOUT_PLAY
from rulepress.playtest.reproduce import Problem
from rulepress.playtest.simulate import play_games, ready_lineup
from rulepress.playtest.summary import BROKEN, CUT_OFF, STUCK, Summary, scripted_actions

DEFAULT_GAMES = 100
_MOST_PROBLEMS = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game(parser, optional=True)
    add_bots(parser, RANDOM)
    add_table(parser, DEFAULT_GAMES, MOST_TO_SIMULATE)
    add_overrides(parser, "no file is changed")
    add_format(parser)


def run(args: argparse.Namespace) -> int:
    game = load_playable(args)
    if game is None:
        return 1
    game, given = with_overrides(game, args.set), dict(args.given)
    lineup = ready_lineup(line_up(game, args.bots, args.players, [RANDOM]), args.seed, given)
    summary = play_games(lineup, args.games, args.seed, given)
    if args.format == "json":
        print(json_text(summary_json(game, summary, lineup.names)))
    else:
        _print_report(game, summary, args.seed, lineup.names)
        print_problems(summary, game.folder)
    return 1 if summary.broken else 0


def _spread(lengths: Counter[int]) -> dict[str, float] | None:
    values = sorted(lengths.elements())
    if not values or not values[-1]:
        return None
    return {"min": values[0], "median": median_low(values), "mean": round(fmean(values), 1), "max": values[-1]}


def _uses(game: Game, summary: Summary) -> list[tuple[str, int]]:
    return (Counter(dict.fromkeys(scripted_actions(game), 0) | summary.uses)).most_common()


def _problems(summary: Summary) -> list[Problem]:
    return sorted(summary.problems.values(), key=lambda problem: problem.game)[:_MOST_PROBLEMS]


def summary_json(game: Game, summary: Summary, bots: Sequence[str]) -> dict[str, object]:
    violations = [
        {
            "game": problem.game,
            "code": problem.finding.code,
            "id": problem.finding.id,
            **asdict(problem.finding.at),
            "message": problem.finding.message,
            "example": problem.example,
        }
        for problem in _problems(summary)
    ]
    return {
        "games": summary.games,
        "finished": summary.finished,
        "cut_off": summary.cut_off,
        "stuck": summary.stuck.total(),
        "broken": summary.broken,
        "length": {"actions": _spread(summary.actions), "rounds": _spread(summary.rounds)},
        "endings": dict(summary.endings.most_common()),
        "actions": dict(_uses(game, summary)),
        "violations": violations,
        "wins": {
            "seats": [summary.seat_wins[seat] for seat in range(max(summary.tables))],
            "bots": {bot: summary.bot_wins[bot] for bot in bots},
            "shared": summary.shared_wins,
            "none": summary.no_wins,
        },
    }


def _print_report(game: Game, summary: Summary, seed: str, bots: Sequence[str]) -> None:
    games, names = summary.games, {bot: bot_name(game, bot) for bot in bots}
    played = "of random play" if list(names) == [RANDOM] else f"played by {printable(listed(list(names.values())))}"
    print(f"{styled(printable(game.title), 'bold')}: {counted(games, 'game')} {played}, seed {printable(seed)}")
    if PLAY not in game.verbs:
        print(f"There is no verb `play`, so each game is at most {ROUNDS_WITHOUT_PLAY} rounds of turns.")
    spreads = {"actions": _spread(summary.actions), "rounds": _spread(summary.rounds)}
    if lengths := [
        (name, *(f"{figure:,}" for figure in spread.values())) for name, spread in spreads.items() if spread
    ]:
        _heading("Length of a finished game")
        print_columns([("", "least", "median", "mean", "most"), *lengths], "<>>>>")
    _heading("Endings")
    unfinished = {CUT_OFF: summary.cut_off, STUCK: summary.stuck.total(), BROKEN: summary.broken}
    endings = [*summary.endings.most_common(), *(entry for entry in unfinished.items() if entry[1])]
    print_columns([(name, f"{n:,}", f"{n / games:.1%}", bar(n / games)) for name, n in endings], "<>><")
    for reason, times in summary.stuck.most_common(3):
        print(printable(f"  no legal move, {counted(times, 'time')}: {reason}"))
    if summary.no_wins < games:
        _print_wins(summary, names)
    if uses := _uses(game, summary):
        _heading("Actions")
        most = uses[0][1] or 1
        lines = [
            (
                game.playable[id].label,
                f"{n:,}",
                f"{n / games:,.1f}",
                f"{summary.games_using[id] / games:.0%}",
                bar(n / most),
            )
            for id, n in uses
        ]
        print_columns([("", "uses", "a game", "games", ""), *lines], "<>>><")
    if game.invariants and not summary.broken:
        print(f"\n{counted(len(game.invariants), 'invariant')} held throughout.")


def _print_wins(summary: Summary, names: Mapping[str, str]) -> None:
    """A seat's share is of the games that had that seat."""
    _heading("Wins")
    seated = [sum(n for size, n in summary.tables.items() if size > seat) for seat in range(max(summary.tables))]
    wins = [(f"Seat {seat + 1}", summary.seat_wins[seat], n) for seat, n in enumerate(seated) if summary.seat_wins]
    wins += [(name, summary.bot_wins[bot], summary.games) for bot, name in names.items() if wins and len(names) > 1]
    wins += [
        (name, n, summary.games) for name, n in (("shared", summary.shared_wins), ("nobody", summary.no_wins)) if n
    ]
    print_columns([(name, f"{n:,}", f"{n / of:.1%}", bar(n / of)) for name, n, of in wins], "<>><")
    if summary.seat_wins and len(summary.tables) > 1:
        print("  The tables were of different sizes; `rulepress balance` compares the seats of each.")


def _heading(text: str) -> None:
    print(f"\n{styled(text, 'bold')}")


def print_problems(summary: Summary, folder: Path) -> None:
    for problem in _problems(summary):
        print(f"\n{format_finding(problem.finding, folder)}")
        if problem.example:
            print(f"\nGame {problem.game} shows it. Paste this under `examples:`, and `check` will trace it:\n")
            print(printable(indent(problem.example, "  ")), end="")
