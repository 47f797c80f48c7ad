"""A bare sheet's advice, followed to its end: one error often hides the next, and a newcomer should need one retry."""

import argparse
import shlex
from collections.abc import Iterator
from copy import copy
from pathlib import Path

from rulepress.check.run import Report, check_path
from rulepress.cli.build_options import add_printing, build_options
from rulepress.load.sheets.advice import settings
from rulepress.model.counting import counted

_MOST_ROUNDS = 5

Flag = tuple[str, str]  # its name, and one value


def whole_advice(path: Path, report: Report, args: argparse.Namespace) -> str:
    """Empty if the findings have said it all."""
    if not path.is_file() or (report.ok and not any(finding.code == "data-sheet" for finding in report.findings)):
        return ""
    add_printing(parser := argparse.ArgumentParser())
    said = {finding.flags for finding in report.findings}
    flags: list[Flag] = []
    for _ in range(_MOST_ROUNDS):
        before = len(flags)
        for flag in _advised(report, flags, args):
            _add(flags, *flag)
        if len(flags) == before:
            break
        options = build_options(parser.parse_args(shlex.split(_typed(flags)), copy(args)))
        report = check_path(path, reading=options.reading, adjust=options.adjust)
    if not flags or (report.ok and _typed(flags) in said):
        return ""
    start = "If its encoding is cp1252, then to" if "encoding" in dict(flags) else "To"
    errors = sum(finding.severity == "error" for finding in report.findings)
    rest = f"\nThat leaves {counted(errors, 'error')} to mend in the sheet or its pictures." * bool(errors)
    return f"{start} print all of it, add: {_typed(flags)}{rest}"


def _advised(report: Report, given: list[Flag], args: argparse.Namespace) -> Iterator[Flag]:
    codes = {finding.code for finding in report.findings}
    if "data-encoding" in codes and not args.encoding:
        yield "encoding", "cp1252"
    if "print-overflow" in codes and not args.size:
        yield "size", "jumbo" if "size" in dict(given) else "tarot"
    for finding in report.findings:
        if "data-sheet" not in codes or finding.code == "data-sheet":  # columns are judged once the decks are known
            words = shlex.split(finding.flags)
            for flag, values in zip(words[::2], words[1::2], strict=True):
                yield from ((flag.removeprefix("--"), value) for value in values.split(","))


def _add(flags: list[Flag], name: str, value: str) -> None:
    """One column can be mapped to a key. Where sheets have different ones for it, the later are shown instead."""
    key, _, column = value.partition("=")
    if name == "map" and any(old == "map" and was.startswith(f"{key}=") and was != value for old, was in flags):
        name, value = "show", column
    if value and (name, value) not in flags:
        flags.append((name, value))


def _typed(flags: list[Flag]) -> str:
    too_small = ("size", "tarot") if ("size", "jumbo") in flags else None
    single = [settings(True, {}, **{flag[0]: [flag[1]]}) for flag in flags if flag[0] != "show" and flag != too_small]
    return " ".join([*single, settings(True, show=[value for name, value in flags if name == "show"])]).strip()
