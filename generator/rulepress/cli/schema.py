"""`rulepress schema`."""

import argparse

from rulepress.load.schema import schema_text
from rulepress.model.game import Game
from rulepress.model.layout import Layout


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", nargs="?", choices=["game", "layout"], default="game", help="default: game")


def run(args: argparse.Namespace) -> int:
    print(schema_text(Layout if args.kind == "layout" else Game), end="")
    return 0
