"""`rulepress new`."""

import argparse
import shlex
from pathlib import Path

from rulepress.cli.terminal import printable
from rulepress.publish.scaffold import copy_layout, new_game


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="where to write; no file is ever overwritten")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--example", metavar="NAME", help="copy one of the example games in place of the starter")
    source.add_argument("--language", metavar="TAG", help="add the starter's model-translated edition: de")
    source.add_argument("--layout", metavar="NAME", help="copy a built-in card layout into DIR/layouts/ to edit")


def run(args: argparse.Namespace) -> int:
    if args.layout:
        path = copy_layout(args.folder, args.layout)
        print(printable(f"Wrote {path}. Use it with `layout: {path.stem}` on a deck, or --layout {path.stem}."))
    else:
        new_game(args.folder, args.example, args.language)
        print(printable(f"Started a game in {args.folder}. Next:\n\n  cd {shlex.quote(str(args.folder))}"))
        print("  rulepress build    # then open output/index.html\n  rulepress serve    # or preview it as you edit")
    return 0
