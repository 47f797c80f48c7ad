"""`rulepress diff`."""

import argparse
import sys
from dataclasses import replace
from pathlib import Path

from rulepress.check.run import check_path
from rulepress.check.versions import open_side
from rulepress.cli.arguments import add_format, add_reading, reading
from rulepress.cli.diff_formats import FORMATS
from rulepress.cli.report import print_findings
from rulepress.cli.terminal import printable
from rulepress.model.counting import counted
from rulepress.model.finding import RulepressError
from rulepress.publish.changes.compare import compare
from rulepress.publish.options import Options

_SIDE = "a game folder, a spreadsheet, a git revision of the other side, or REVISION:PATH"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("old", metavar="OLD", help=_SIDE)
    parser.add_argument("new", metavar="NEW", nargs="?", default=".", help="likewise (default: .)")
    add_format(parser, "markdown")
    parser.add_argument("--out", type=Path, metavar="DIR", help="write reprint.pdf and errata.html there")
    parser.add_argument("--paper", type=str.lower, metavar="SIZE", help="for the reprint (default: the game's first)")
    parser.add_argument("--imposition", type=str.lower, choices=["fronts", "duplex", "fold"], help="for the reprint")
    add_reading(parser)


def run(args: argparse.Namespace) -> int:
    options = Options(paper=(args.paper,) if args.paper else None, imposition=args.imposition)
    how = reading(args)
    with open_side(args.old, _path_of(args.new), how) as old, open_side(args.new, _path_of(args.old), how) as new:
        if args.out and not (report := check_path(new.path, reading=how, adjust=options.adjust)).ok:
            if args.format == "text":
                print_findings(report)
            raise RulepressError(f"{args.new} has errors, so nothing was written; `rulepress check` lists them")
        comparison = compare(old, replace(new, game=options.adjust(new.game)))
        print(FORMATS[args.format](comparison))
        if args.out:
            from rulepress.publish.errata.publish import write_errata

            pdf, page = write_errata(comparison, args.out)
            note = f"Wrote {args.out / pdf.path} ({counted(pdf.pages, 'page')}) and {args.out / page.path}."
            print(printable(note), file=sys.stdout if args.format == "text" else sys.stderr)
    return 0


def _path_of(side: str) -> Path:
    """Where a bare revision on the other side looks for the game."""
    return Path(side if Path(side).exists() else side.partition(":")[2])
