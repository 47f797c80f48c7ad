"""`rulepress odds`: the exact chance of each result of an action."""

import argparse
import sys
from fractions import Fraction

from rulepress.cli.arguments import add_format
from rulepress.cli.play_options import add_game, add_given, bar, load_playable, print_columns
from rulepress.cli.terminal import json_text, printable, styled
from rulepress.model.game import Game
from rulepress.playtest.odds import Odds, work_out

_LONGEST_TEXT = 56


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("action", metavar="ACTION", help="a rolled action, or a verb that gives a value")
    add_given(parser, "role.resource=n, role.condition=true, self.resource=n for the actor alone, or parameter=value")
    parser.add_argument(
        "--choose",
        action="append",
        default=[],
        metavar="VALUE",
        help="answer the next choice; may be repeated (default: options are declined)",
    )
    parser.add_argument("--who", default="", metavar="ROLE", help="the role that acts (default: the first that may)")
    add_format(parser)


def run(args: argparse.Namespace) -> int:
    game = load_playable(args)
    if game is None:
        return 1
    odds = work_out(game, args.action, dict(args.given), args.choose, who=args.who)
    if args.format == "json":
        print(json_text({"outcomes": {outcome: _exact(chance) for outcome, chance in odds.outcomes.items()}}, None))
    else:
        _print_table(game, args, odds)
    for assumption in odds.assumed:
        print(printable(f"note: {assumption}; answer it with --choose"), file=sys.stderr)
    return 0


def _exact(chance: Fraction) -> str:
    return f"{chance.numerator}/{chance.denominator}"


def _print_table(game: Game, args: argparse.Namespace, odds: Odds) -> None:
    card = game.playable.get(args.action)
    named = card or game.verbs.get(args.action)
    settings = ", ".join(f"{path}={value}" for path, value in args.given)
    print(
        styled(printable(named.label if named else args.action), "bold") + printable(settings and f", given {settings}")
    )
    lines = []
    for outcome, chance in odds.outcomes.items():
        row = card.outcomes.get(outcome) if card else None
        text = " ".join(row.text.plain.split()) if row and row.text else ""
        text = text if len(text) <= _LONGEST_TEXT else text[: _LONGEST_TEXT - 1] + "…"
        lines.append((outcome, _exact(chance), f"{float(chance):.2%}", bar(float(chance)), text))
    print_columns(lines, "<>><<")
