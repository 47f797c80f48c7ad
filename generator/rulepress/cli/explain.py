"""`rulepress explain`."""

import argparse
from textwrap import fill, shorten

from rulepress.check.catalog import RETIRED, explanations
from rulepress.cli.terminal import styled
from rulepress.model.finding import UsageError, did_you_mean


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("code", nargs="?", metavar="CODE", help="such as wording-amount; left out, list them all")


def run(args: argparse.Namespace) -> int:
    known = explanations()
    if args.code is None:
        for code, explanation in known.items():
            print(f"{code:<24}{shorten(explanation.partition('. ')[0], 90, placeholder=' …')}")
        return 0
    code = args.code.strip(": ").lower()
    if code not in known and code not in RETIRED:
        remedy = did_you_mean(code, known, "`rulepress explain` lists them")
        raise UsageError(f'there is no code "{args.code}"; {remedy}')
    print(styled(code, "bold"), fill(known.get(code) or RETIRED[code], 100, break_on_hyphens=False), sep="\n\n")
    return 0
