"""`rulepress accept`."""

import argparse
from pathlib import Path

from rulepress.check.accept import accept
from rulepress.check.lock import LOCK_FILE
from rulepress.check.run import check_path
from rulepress.cli.arguments import games_at
from rulepress.cli.report import print_findings
from rulepress.cli.terminal import printable
from rulepress.model.counting import counted
from rulepress.model.finding import RulepressError, UsageError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path", nargs="?", type=Path, metavar="PATH", help="one game, or a directory that holds several"
    )
    parser.add_argument("ids", nargs="*", metavar="ID", help="accept only these cards, actions or rules")
    parser.add_argument("--id", action="append", default=[], help="the same, with no need for a PATH; may be repeated")


def run(args: argparse.Namespace) -> int:
    games = games_at([args.path] if args.path else [])
    ids = [*args.ids, *args.id]
    if ids and len(games) > 1:
        raise UsageError(f"ids belong to one game; name its folder, such as {games[0]}")
    for path in games:
        report = check_path(path, paper=False)
        try:
            accepted = accept(report, ids)
        except RulepressError as error:
            if not isinstance(error, UsageError):
                print_findings(report)
            raise
        for name in accepted if len(accepted) <= 20 else ():
            print(printable(f"accepted {name}"))
        print(printable(f"{path / LOCK_FILE}: {counted(len(accepted), 'text')} newly accepted"))
    return 0
