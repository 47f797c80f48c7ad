"""`rulepress simulate`: random legal games, and how they went."""

import argparse
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from statistics import fmean, median_low
from textwrap import indent

from rulepress.cli.arguments import add_format
from rulepress.cli.play_options import add_game, add_given, bar, load_playable, print_columns
from rulepress.cli.report import format_finding
from rulepress.cli.terminal import json_text, printable, styled
from rulepress.model.builtins import PLAY
from rulepress.model.counting import counted
from rulepress.model.game import Game
from rulepress.playtest.playthrough import ROUNDS_WITHOUT_PLAY, Summary, scripted_actions
from rulepress.playtest.reproduce import Problem
from rulepress.playtest.simulate import simulate

DEFAULT_GAMES = 100
MAX_GAMES = 1_000_000
_MOST_PROBLEMS = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game(parser, optional=True)
    parser.add_argument(
        "--games", type=_count, default=DEFAULT_GAMES, metavar="N", help=f"how many to play (default: {DEFAULT_GAMES})"
    )
    parser.add_argument("--seed", default="0", metavar="S", help="the same seed gives the same report (default: 0)")
    add_given(parser, "role.resource=n, or role.condition=true to switch an option on")
    add_format(parser)


def _count(written: str) -> int:
    if not written.isdecimal() or not 1 <= int(written) <= MAX_GAMES:
        raise argparse.ArgumentTypeError(f"write a whole number from 1 to {MAX_GAMES:,}")
    return int(written)


def run(args: argparse.Namespace) -> int:
    game = load_playable(args)
    if game is None:
        return 1
    summary = simulate(game, args.games, args.seed, dict(args.given))
    if args.format == "json":
        print(json_text(_as_json(game, summary)))
    else:
        _print_report(game, summary, args.seed)
        _print_problems(summary, game.folder)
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


def _as_json(game: Game, summary: Summary) -> dict[str, object]:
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
    }


def _print_report(game: Game, summary: Summary, seed: str) -> None:
    games = summary.games
    print(f"{styled(printable(game.title), 'bold')}: {counted(games, 'game')} of random play, seed {printable(seed)}")
    if PLAY not in game.verbs:
        print(f"There is no verb `play`, so each game is at most {ROUNDS_WITHOUT_PLAY} rounds of turns.")
    spreads = {"actions": _spread(summary.actions), "rounds": _spread(summary.rounds)}
    if lengths := [
        (name, *(f"{figure:,}" for figure in spread.values())) for name, spread in spreads.items() if spread
    ]:
        _heading("Length of a finished game")
        print_columns([("", "least", "median", "mean", "most"), *lengths], "<>>>>")
    _heading("Endings")
    unfinished = {
        "cut off at the step limit": summary.cut_off,
        "no legal move": summary.stuck.total(),
        "a rule broke": summary.broken,
    }
    endings = [*summary.endings.most_common(), *(entry for entry in unfinished.items() if entry[1])]
    print_columns([(name, f"{n:,}", f"{n / games:.1%}", bar(n / games)) for name, n in endings], "<>><")
    for reason, times in summary.stuck.most_common(3):
        print(printable(f"  no legal move, {counted(times, 'time')}: {reason}"))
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


def _heading(text: str) -> None:
    print(f"\n{styled(text, 'bold')}")


def _print_problems(summary: Summary, folder: Path) -> None:
    for problem in _problems(summary):
        print(f"\n{format_finding(problem.finding, folder)}")
        if problem.example:
            print(f"\nGame {problem.game} shows it. Paste this under `examples:`, and `check` will trace it:\n")
            print(printable(indent(problem.example, "  ")), end="")
