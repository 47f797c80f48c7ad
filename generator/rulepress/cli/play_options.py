"""What `odds` and `simulate` share: one loaded game, its settings, and columns with bars."""

import argparse
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path

from rulepress.check.run import Report
from rulepress.cli.arguments import assignment, default_path
from rulepress.cli.report import print_findings
from rulepress.cli.terminal import printable
from rulepress.load.game import load_game, only_game
from rulepress.model.finding import has_errors
from rulepress.model.game import Game

_BAR_WIDTH = 24


def add_game(parser: argparse.ArgumentParser, optional: bool = False) -> None:
    parser.add_argument("path", nargs="?" if optional else None, type=Path, metavar="PATH", help="a game folder")


def add_given(parser: "argparse._ActionsContainer", forms: str) -> None:
    help = f"set the scene: {forms}; may be repeated"
    setting = assignment('NAME=VALUE, such as "{0}=2" or "{0}=true"')
    parser.add_argument("--given", action="append", default=[], type=setting, metavar="NAME=VALUE", help=help)


def load_playable(args: argparse.Namespace) -> Game | None:
    """The one game at the path, or None once its errors have been printed."""
    game, findings = load_game(path := only_game(args.path or default_path()))
    if game and not has_errors(findings):
        return game
    with redirect_stdout(sys.stderr if args.format == "json" else sys.stdout):
        print_findings(Report(path, game, tuple(findings)))
    return None


def bar(share: float) -> str:
    block = "█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
    return (block * round(share * _BAR_WIDTH)).ljust(_BAR_WIDTH)


def print_columns(lines: Sequence[Sequence[str]], alignments: str) -> None:
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = (f"{cell:{side}{width}}" for cell, side, width in zip(line, alignments, widths, strict=True))
        print(printable("  " + "  ".join(cells).rstrip()))
