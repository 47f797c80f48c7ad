"""A bare sheet's advice, followed to its end: one error often hides the next, and a newcomer should need one retry."""

import argparse
import shlex
from copy import copy
from pathlib import Path

from rulepress.check.run import Report, check_path
from rulepress.cli.build_options import add_printing, build_options
from rulepress.load.sheets.advice import settings
from rulepress.model.counting import counted

_MOST_ROUNDS = 5
_LARGER = ("--size tarot", "--size jumbo")
_LIKELY_ENCODING = "--encoding cp1252"


def whole_advice(path: Path, report: Report, args: argparse.Namespace) -> str:
    """Empty if the findings have said it all."""
    if not path.is_file() or (report.ok and not any(finding.code == "data-sheet" for finding in report.findings)):
        return ""
    add_printing(parser := argparse.ArgumentParser())
    flags: list[str] = []
    for _ in range(_MOST_ROUNDS):
        if not (further := _next_flags(report, flags, args)):
            break
        flags += further
        options = build_options(parser.parse_args(shlex.split(" ".join(flags)), copy(args)))
        report = check_path(path, reading=options.reading, adjust=options.adjust)
    if not flags or (len(flags) == 1 and flags[0] not in _LARGER):
        return ""
    if _LARGER[1] in flags:
        flags.remove(_LARGER[0])
    start = "If its encoding is cp1252, then to" if _LIKELY_ENCODING in flags else "To"
    errors = sum(finding.severity == "error" for finding in report.findings)
    rest = f"\nThat leaves {counted(errors, 'error')} to mend in the sheet or its pictures." * bool(errors)
    return f"{start} print all of it, add: {_merged(flags)}{rest}"


def _merged(flags: list[str]) -> str:
    """With one --show for all the sheets."""
    words = shlex.split(" ".join(flags))
    pairs = list(zip(words[::2], words[1::2], strict=True))
    shown = dict.fromkeys(ref for flag, refs in pairs if flag == "--show" for ref in refs.split(","))
    others = [settings(True, {}, **{flag[2:]: [value]}) for flag, value in pairs if flag != "--show"]
    return " ".join([*others, settings(True, show=list(shown))]).strip()


def _next_flags(report: Report, given: list[str], args: argparse.Namespace) -> list[str]:
    codes = {finding.code for finding in report.findings}
    wanted = [finding.flags for finding in report.findings if finding.flags]
    if "data-sheet" in codes:  # columns are judged again, once there are several decks
        wanted = [finding.flags for finding in report.findings if finding.code == "data-sheet" and finding.flags]
    if "data-encoding" in codes and not args.encoding:
        wanted.append(_LIKELY_ENCODING)
    if "print-overflow" in codes and not args.size:
        wanted.append(_LARGER[_LARGER[0] in given])
    return [flags for flags in dict.fromkeys(wanted) if flags not in given]
