"""`rulepress check`."""

import argparse
import sys
from pathlib import Path

from rulepress.check.fixes import apply_fixes
from rulepress.check.run import Report, check_path
from rulepress.cli import check_formats
from rulepress.cli.arguments import add_format, add_languages, add_paths, add_reading, game_paths, reading
from rulepress.cli.report import print_findings, summary
from rulepress.cli.terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_paths(parser)
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    add_format(parser, "github")
    parser.add_argument("--fix", action="store_true", help="make the text follow the rule where that is unambiguous")
    parser.add_argument("--coverage", action="store_true", help="list each sentence, and whether it was verified")
    add_languages(parser)
    add_reading(parser)


def run(args: argparse.Namespace) -> int:
    reports = [_check(path, args) for path in game_paths(args)]
    if args.format == "json":
        print(check_formats.as_json(reports, args.coverage))
    for report in reports if args.format != "json" else ():
        if args.format == "github":
            for line in check_formats.annotations(report):
                print(line)
        else:
            print_findings(report)
        for line in check_formats.coverage_lines(report) if args.coverage else ():
            print(line)
        # A title must not be able to pass for a workflow command.
        print(("Checked " if args.format == "github" else "") + " ".join(summary(report).split()))
    return int(any(report.failed(args.strict) for report in reports))


def _check(path: Path, args: argparse.Namespace) -> Report:
    report = check_path(path, reading=reading(args))
    if not args.fix or not (fixes := apply_fixes(report)):
        return report
    for fix in fixes:
        line = f'{fix.at.under(report.folder)}: fixed: "{fix.old}" is now "{fix.new}"'
        print(printable(line), file=sys.stdout if args.format == "text" else sys.stderr)
    return check_path(path, reading=reading(args))
