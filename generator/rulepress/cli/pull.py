"""`rulepress pull`."""

import argparse
import sys

from rulepress.cli.arguments import add_paths, game_paths
from rulepress.cli.report import format_finding
from rulepress.cli.terminal import printable
from rulepress.model.finding import Findings, RulepressError, has_errors
from rulepress.publish.pull.refresh import decks_by_file, refresh


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_paths(parser)


def run(args: argparse.Namespace) -> int:
    failed = pulled = False
    for folder in (path for path in game_paths(args) if path.is_dir()):
        files = decks_by_file(folder, findings := Findings())
        if has_errors(findings):
            print(*(format_finding(finding, folder) for finding in findings), sep="\n\n", end="\n\n")
            print(printable(f"rulepress: {folder} has errors, so nothing was pulled"), file=sys.stderr)
            failed = True
            continue
        for decks in files:
            name = folder / decks[0].file.path if decks[0].file else f'the deck "{decks[0].id}"'
            try:
                print(printable(f"{name}: {'updated' if refresh(folder, decks) else 'already up to date'}"), flush=True)
                pulled = True
            except (RulepressError, OSError) as error:
                at = next(deck.place("url") for deck in decks if deck.url)
                print(printable(f"{at.under(folder)}: {name} is left as it was: {error}"), file=sys.stderr)
                failed = True
    if not (pulled or failed):
        raise RulepressError("no deck has a `url`; in game.yaml, put the shared sheet's address beside a deck's `file`")
    return int(failed)
