"""What `odds` and `simulate` share: one loaded game, its settings, and columns with bars."""

import argparse
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path

from rulepress.cli.arguments import default_path
from rulepress.cli.terminal import printable
from rulepress.load.game import find_games, load_game
from rulepress.model.finding import UsageError, has_errors
from rulepress.model.game import Game

_BAR_WIDTH = 24


def add_game(parser: argparse.ArgumentParser, optional: bool = False) -> None:
    parser.add_argument("path", nargs="?" if optional else None, type=Path, metavar="PATH", help="a game folder")


def add_given(parser: argparse.ArgumentParser, forms: str) -> None:
    help = f"set the scene: {forms}; may be repeated"
    parser.add_argument("--given", action="append", default=[], type=_setting, metavar="NAME=VALUE", help=help)


def add_format(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--format", choices=("text", "json"), default="text", help="default: text")


def _setting(written: str) -> tuple[str, str]:
    path, equals, value = written.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f'write NAME=VALUE, such as "{written}=2" or "{written}=true"')
    return path.strip(), value.strip()


def load_playable(args: argparse.Namespace) -> Game | None:
    """The one game at the path, or None once its errors have been printed."""
    path = args.path or default_path()
    paths = find_games(path)
    if len(paths) > 1:
        raise UsageError(f"{path} holds {len(paths)} games; name one of them, such as {paths[0]}")
    game, findings = load_game(paths[0])
    if game and not has_errors(findings):
        return game
    from rulepress.check.run import Report
    from rulepress.cli.report import print_findings

    with redirect_stdout(sys.stderr if args.format == "json" else sys.stdout):
        print_findings(Report(paths[0], game, tuple(findings)))
    return None


def bar(share: float) -> str:
    block = "█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
    return (block * round(share * _BAR_WIDTH)).ljust(_BAR_WIDTH)


def print_columns(lines: Sequence[Sequence[str]], alignments: str) -> None:
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = (f"{cell:{side}{width}}" for cell, side, width in zip(line, alignments, widths, strict=True))
        print(printable("  " + "  ".join(cells).rstrip()))
