"""`rulepress translate`."""

import argparse
from pathlib import Path

from rulepress.check.run import Report
from rulepress.cli.arguments import add_reading, reading
from rulepress.cli.report import print_findings
from rulepress.cli.terminal import printable
from rulepress.compose.labels import shipped_languages
from rulepress.load.game import load_game, only_game
from rulepress.model.finding import Findings, RulepressError, UsageError, has_errors
from rulepress.model.language import base_language, tidy_tag
from rulepress.publish.translate import CatalogTally, write_catalog
from rulepress.words.write import write_missing_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", type=Path, metavar="PATH", help="a game, or a sheet of cards")
    parser.add_argument("tags", nargs="*", metavar="LANGUAGE", help="such as de (default: the game's `languages`)")
    parser.add_argument("--labels", action="store_true", help="also list the words that Rulepress adds, to reword")
    add_reading(parser)


def run(args: argparse.Namespace) -> int:
    path = only_game(args.path)
    game, findings = load_game(path, reading(args)._replace(languages=tuple(args.tags), may_be_new=True))
    if game is None or has_errors(findings):
        print_findings(Report(path, game, tuple(findings)))
        raise RulepressError(f"{path} has errors, so nothing was written")
    asked = set(map(tidy_tag, args.tags))
    if tidy_tag(game.language) in asked:
        raise UsageError(f"{game.language} is the language that the game is written in; name another")
    if not game.languages:
        raise UsageError(f"name a language, as in: rulepress translate {path} de")
    game, problems = write_missing_text(game), Findings()
    listed = _listed(path, args) if asked and not game.bare else game.languages
    for language in (tag for tag in game.languages if not asked or tidy_tag(tag) in asked):
        if tally := write_catalog(game, language, problems, labels=args.labels):
            print(printable(_told(tally)))
            if game.bare:
                print(f"  To print it, build with --language {language}.")
            elif language not in listed:
                print(f"  To build it, set `languages: [{', '.join((*listed, language))}]` in game.yaml.")
            if not args.labels and base_language(language) not in shipped_languages():
                print(f"  Rulepress has no labels in {language}, so they print in English. --labels lists them too.")
    print_findings(Report(path, game, tuple(problems)))
    return int(has_errors(problems))


def _listed(path: Path, args: argparse.Namespace) -> tuple[str, ...]:
    game, _ = load_game(path, reading(args))
    return game.languages if game else ()


def _told(tally: CatalogTally) -> str:
    counts = {"entries": tally.entries, "empty": tally.empty, "fuzzy": tally.fuzzy, "obsolete": tally.obsolete}
    return f"{tally.path}: " + ", ".join(f"{count:,} {what}" for what, count in counts.items() if count)
