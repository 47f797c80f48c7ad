"""Which editions a game has."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rulepress.load.yaml.game_files import files_in
from rulepress.model.finding import Findings, UsageError
from rulepress.model.game import Game
from rulepress.model.language import TAG, tidy_tag

FOLDER = "translations"
MOST_LANGUAGES = 50
_REMEDY = "write a language tag, such as de or pt-BR"


class NoSuchEdition(UsageError):
    """A language that a game has no words in."""


def with_languages(game: Game, asked: Sequence[str], findings: Findings) -> Game:
    """Its own, and those that a command `asked` for. Each is once, and safe as the name of a folder."""
    if not game.languages and not asked:
        return game
    for tag in (tag for tag in asked if not TAG.fullmatch(tag)):
        raise UsageError(f'"{tag}" is not a language; {_REMEDY}')
    languages: dict[str, str] = {}
    for tag in (*game.languages, *asked):
        if not TAG.fullmatch(tag):
            findings.error("data-value", game.place("languages"), f'"{tag}" is not a language', help=_REMEDY)
        elif tidy_tag(tag) != tidy_tag(game.language):
            languages.setdefault(tidy_tag(tag), tag)
    if len(languages) > MOST_LANGUAGES:
        message = f"the game passes the limit of {MOST_LANGUAGES} languages"
        findings.error("data-limit", game.place("languages"), message, help="list fewer")
    return replace(game, languages=tuple(languages.values())[:MOST_LANGUAGES])


def require_translations(game: Game, listed: Sequence[str]) -> None:
    """A language that the game does not list, and has no words in, is a slip."""
    in_sheets = {column.language for deck in game.decks.values() for column in deck.columns.values()}
    for tag in (tag for tag in game.languages if tag not in (*listed, *in_sheets)):
        if not (game.folder / catalog_name(game.folder, tag)).exists():
            known = ", ".join((game.language, *listed))
            raise NoSuchEdition(
                f'there is no edition "{tag}", only {known}; start one with: rulepress translate PATH {tag}'
            )


def catalog_name(folder: Path, language: str) -> str:
    """`pt_BR.po`, as translators' tools name it, serves for `pt-BR`."""
    names = (name for name in sorted(files_in(folder / FOLDER, ".po")) if tidy_tag(name[:-3]) == tidy_tag(language))
    return f"{FOLDER}/{next(names, f'{language}.po')}"
