"""`rulepress diff`."""

import argparse
import sys
from contextlib import redirect_stdout
from dataclasses import replace
from pathlib import Path

from rulepress.check.run import Report, check_path
from rulepress.check.severity import apply_severities
from rulepress.check.versions import open_side
from rulepress.cli.arguments import add_format, add_languages, add_reading, reading
from rulepress.cli.bot_options import add_bots, add_table
from rulepress.cli.build_options import add_profile
from rulepress.cli.diff_formats import FORMATS
from rulepress.cli.report import print_findings
from rulepress.cli.terminal import printable
from rulepress.compose.labels import speaking
from rulepress.model.counting import counted
from rulepress.model.finding import RulepressError, UsageError, did_you_mean
from rulepress.model.printing import LEFT_OUT, SHOP_EXPORTS
from rulepress.publish.changes.compare import Comparison, compare
from rulepress.publish.options import Options

_SIDE = "a game folder, a spreadsheet, a git revision of the other side, or REVISION:PATH"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("old", metavar="OLD", help=_SIDE)
    parser.add_argument("new", metavar="NEW", nargs="?", default=".", help="likewise (default: .)")
    add_format(parser, "markdown")
    parser.add_argument("--out", type=Path, metavar="DIR", help="write reprint.pdf and errata.html there")
    parser.add_argument("--paper", type=str.lower, metavar="SIZE", help="for the reprint (default: the game's first)")
    parser.add_argument("--imposition", type=str.lower, choices=["fronts", "duplex", "fold"], help="for the reprint")
    shops = f"also write the changed cards for a shop, into DIR/export: any of {', '.join(SHOP_EXPORTS)}"
    parser.add_argument("--export", action="extend", type=_shops, default=[], metavar="PRESETS", help=shops)
    add_profile(parser)
    add_languages(parser, "compare this translated edition")
    add_reading(parser)
    playing = parser.add_argument_group("what the changes do to play")
    playing.add_argument("--balance", action="store_true", help="have bots play both versions on the same seeds")
    add_bots(playing, "the strategies that both have, and learner")
    add_table(playing)


def run(args: argparse.Namespace) -> int:
    if args.export and not args.out:
        raise UsageError("--export needs a folder for its files; add --out DIR")
    if not args.balance and (args.bots or args.players or args.games or args.given or args.seed != "0"):
        raise UsageError("--bots, --players, --games, --seed and --given are for bots' games; add --balance")
    options = Options(paper=(args.paper,) if args.paper else None, imposition=args.imposition, profile=args.profile)
    how = reading(args)
    if how.languages[1:]:
        raise UsageError("two versions are compared in one language at a time; name only one")
    with (
        open_side(args.old, _path_of(args.new), how) as old,
        open_side(args.new, _path_of(args.old), how) as new,
        speaking(new.game),
    ):
        if args.out and not (report := check_path(new.path, reading=how, adjust=options.adjust)).ok:
            if args.format == "text":
                print_findings(report)
            raise RulepressError(f"{args.new} has errors, so nothing was written; `rulepress check` lists them")
        comparison = compare(old, replace(new, game=options.adjust(new.game)))
        status = 0
        if args.balance:
            from rulepress.cli.diff_balance import print_with_balance

            status = print_with_balance(comparison, args)
        else:
            print(FORMATS[args.format](comparison))
        if args.out:
            from rulepress.publish.errata.publish import write_errata

            pdf, page = write_errata(comparison, args.out)
            note = f"Wrote {args.out / pdf.path} ({counted(pdf.pages, 'page')}) and {args.out / page.path}."
            print(printable(note), file=sys.stdout if args.format == "text" else sys.stderr)
        return max(status, _export(comparison, args) if args.export else 0)


def _export(comparison: Comparison, args: argparse.Namespace) -> int:
    from rulepress.publish.errata.shop_order import FOLDER, write_shop_order

    new, presets = comparison.new, list(dict.fromkeys(args.export))
    made, found = write_shop_order(comparison.old, new, presets, args.out)
    findings = tuple(apply_severities(new.game, dict.fromkeys(found)))
    with redirect_stdout(sys.stdout if args.format == "text" else sys.stderr):
        print_findings(Report(new.path, new.game, findings))
        for preset in presets:
            if files := sum(entry.part == f"{FOLDER}/{preset}" for entry in made):
                print(printable(f"Wrote {counted(files, 'file')} into {args.out / FOLDER / preset}."))
        if not made and not found:
            print("No card has changed, so there is nothing for a shop.")
    return int(any(finding.code == LEFT_OUT for finding in findings))


def _shops(written: str) -> list[str]:
    names = [name.strip().lower() for name in written.split(",")]
    for name in names:
        if name not in SHOP_EXPORTS:
            raise argparse.ArgumentTypeError(f'"{name}" is not a shop\'s export; {did_you_mean(name, SHOP_EXPORTS)}')
    return names


def _path_of(side: str) -> Path:
    """Where a bare revision on the other side looks for the game."""
    return Path(side if Path(side).exists() else side.partition(":")[2])
