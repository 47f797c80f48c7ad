"""`rulepress diff --balance`: the changes, and what they do to play."""

import argparse
import sys

from rulepress.cli.balance import print_summary
from rulepress.cli.balance_json import balance_json
from rulepress.cli.bot_options import balance_plan
from rulepress.cli.diff_formats import as_json, as_markdown, as_text, escaped
from rulepress.cli.terminal import printable
from rulepress.publish.balance import PAGE, ROWS, balance_edit, check_out, write_balance
from rulepress.publish.changes.compare import Comparison


def print_with_balance(comparison: Comparison, args: argparse.Namespace) -> int:
    old, new = comparison.old, comparison.new
    if args.out:
        check_out(args.out)
    balanced = balance_edit(old.game, new.game, f"{old.label} → {new.label}", balance_plan(args))
    report = balanced.report
    if args.format == "json":
        print(as_json(comparison, balance=balance_json(balanced)))
    elif args.format == "markdown":
        moved = (f"- **{remark.topic}:** {escaped(remark.words)}" for remark in report.moved)
        print(as_markdown(comparison), "", "### Balance", "", f"{escaped(report.about)}.", "", *moved, sep="\n")
        print(f"\nRanges are 95% intervals. {report.caution}")
    else:
        print(as_text(comparison), end="\n\n")
        print_summary(balanced)
    if args.out:
        write_balance(balanced, args.out)
        note = f"Wrote {args.out / PAGE} and {args.out / ROWS}."
        print(printable(note), file=sys.stdout if args.format == "text" else sys.stderr)
    return 1 if balanced.figures.evidence.summary.problems else 0
