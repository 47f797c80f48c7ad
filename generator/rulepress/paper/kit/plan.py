"""The jobs that print a game's kit. A bare spreadsheet has none."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

from rulepress.model.game import Game
from rulepress.model.output import Output
from rulepress.model.record import fingerprint, walk
from rulepress.model.text import Text
from rulepress.model.values import Asset
from rulepress.paper.faces.card_faces import faces_of, printed_decks
from rulepress.paper.jobs import Job
from rulepress.paper.kit.everything import everything_file, has_kit
from rulepress.paper.kit.files import rulebook_file, sheet_file, token_file
from rulepress.paper.kit.reference import game_sheets
from rulepress.paper.kit.rulebook import has_rulebook
from rulepress.paper.kit.stock import has_tokens
from rulepress.paper.names import deck_names, file_names
from rulepress.paper.press.deck import deck_pages
from rulepress.paper.press.grid import paper_names

OTHER_FILES = ("tokens", "rulebook", "everything", "calibration")


class _Sources:
    """A sheet can show nearly anything, and odds depend on every script, so a job's inputs are the whole game."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def __repr__(self) -> str:
        return self._digest

    def __reduce__(self) -> tuple[Any, ...]:
        return _Sources, (self._game,)

    @cached_property
    def _digest(self) -> str:
        game, setter = self._game, faces_of(self._game).setter
        inline = tuple(picture.image for text in walk(game.chapters, Text) for picture in text.pictures)
        pictures = walk((game.icons, game.theme.logo, game.sheets, game.chapters, inline), Asset)
        # Whether a key was written or left out matters to a composed reference.
        written = [sorted(sheet.places) for sheet in game.sheets.values()]
        return fingerprint(game, written, setter.fonts.key, [setter.art.picture(asset) for asset in pictures])


def token_jobs(game: Game) -> list[Job]:
    if not has_tokens(game):
        return []
    sources, stem = _Sources(game), "tokens"
    return [_job(sources, stem, paper, partial(token_file, game, stem, paper)) for paper in paper_names(game.print)]


def sheet_jobs(game: Game) -> list[Job]:
    if not (sheets := game_sheets(game)):
        return []
    sources = _Sources(game)
    stems = file_names((sheet.id for sheet in sheets), "sheet", (*OTHER_FILES, *deck_names(game).values()))
    return [
        _job(sources, stems[sheet.id], paper, partial(sheet_file, game, sheet, stems[sheet.id], paper))
        for sheet in sheets
        for paper in paper_names(game.print)
    ]


def rulebook_jobs(game: Game) -> list[Job]:
    if not has_rulebook(game):
        return []
    sources, stem = _Sources(game), "rulebook"
    return [_job(sources, stem, paper, partial(rulebook_file, game, stem, paper)) for paper in paper_names(game.print)]


def everything_jobs(game: Game) -> list[Job]:
    if not has_kit(game):
        return []
    sources, stem = _Sources(game), "everything"
    jobs = []
    for paper in paper_names(game.print):
        decks = [deck_pages(game, deck, paper) for deck in printed_decks(game)]
        jobs.append(_job((sources, decks), stem, paper, partial(everything_file, game, stem, paper)))
    return jobs


def _job(inputs: object, stem: str, paper: str, run: Callable[[], list[Output]]) -> Job:
    return Job((inputs, stem, paper), f"{stem} ({paper})", run)
