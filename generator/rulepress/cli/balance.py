"""`rulepress balance`: is it fair, what is each pick worth, and what did an edit do?"""

import argparse
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from textwrap import fill

from rulepress.cli.arguments import add_format
from rulepress.cli.balance_json import balance_json
from rulepress.cli.bot_options import add_bots, add_overrides, add_table, balance_plan
from rulepress.cli.play_options import add_game, load_playable
from rulepress.cli.simulate import print_problems
from rulepress.cli.terminal import json_text, printable, styled
from rulepress.compose.balance.verdicts import Remark
from rulepress.load.overrides import with_overrides
from rulepress.publish.balance import PAGE, ROWS, Balanced, balance, balance_edit, check_out, write_balance


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game(parser, optional=True)
    add_bots(parser, "the game's strategies, and learner")
    add_table(parser)
    add_overrides(parser, "then both versions are played, and compared")
    parser.add_argument("--out", type=Path, metavar="DIR", help=f"for {PAGE} and {ROWS} (default: output/GAME-balance)")
    add_format(parser)


def run(args: argparse.Namespace) -> int:
    game = load_playable(args)
    if game is None:
        return 1
    edited, plan, out = (
        with_overrides(game, args.set),
        balance_plan(args),
        args.out or Path("output", f"{game.id}-balance"),
    )
    check_out(out)
    name = ", ".join(f"{path}={value}" for path, value in args.set)
    balanced = balance_edit(game, edited, name, plan) if args.set else balance(game, plan)
    write_balance(balanced, out)
    if args.format == "json":
        print(json_text(balance_json(balanced) | {"page": str(out / PAGE), "rows": str(out / ROWS)}))
    else:
        print_summary(balanced)
        print(printable(f"\nThe plots are in {out / PAGE}, and each game is a row of {out / ROWS}."))
    return 1 if balanced.figures.evidence.summary.problems else 0


def print_summary(balanced: Balanced) -> None:
    report = balanced.report
    print(f"{styled(printable(report.game.title), 'bold')}: {printable(report.about)}")
    if report.edit:
        moved = [remark for remark in report.moved if remark.stands_out]
        _print_remarks(f"What the edit did: {report.edit}", moved, "Nothing moved by more than luck would move it.")
    clear = [remark for remark in report.remarks if remark.stands_out]
    _print_remarks("What stands out" + " after it" * bool(report.edit), clear, "Nothing stands out beyond luck.")
    if noise := [remark for remark in (*report.moved, *report.remarks) if not remark.stands_out]:
        _print_remarks("What may be only noise", noise)
    print("\nRanges are 95% intervals. Bots are not people: try what stands out at a real table.")
    print_problems(balanced.figures.evidence.summary, report.game.folder)


def _print_remarks(heading: str, remarks: Sequence[Remark], otherwise: str = "") -> None:
    print(f"\n{styled(printable(heading), 'bold')}")
    width = min(shutil.get_terminal_size().columns, 110) if sys.stdout.isatty() else 110
    for topic, words, _ in remarks:
        print(printable(fill(words, max(width, 40), initial_indent=f"  {topic:<13}", subsequent_indent=" " * 15)))
    if not remarks:
        print(f"  {otherwise}")
