"""The jobs that print a game's kit. A bare spreadsheet has none."""

from collections.abc import Callable
from functools import partial

from rulepress.model.game import Game
from rulepress.model.output import Output
from rulepress.model.record import fingerprint, walk
from rulepress.model.values import Asset
from rulepress.paper.faces.studio import printed_decks, studio_of
from rulepress.paper.jobs import Job
from rulepress.paper.kit.everything import everything_file, has_kit
from rulepress.paper.kit.files import rulebook_file, sheet_file, token_file
from rulepress.paper.kit.reference import game_sheets
from rulepress.paper.kit.rulebook import has_rulebook
from rulepress.paper.kit.stock import has_tokens
from rulepress.paper.names import deck_names, file_names
from rulepress.paper.press.deck import deck_pages

OTHER_FILES = ("tokens", "rulebook", "everything", "calibration")


def token_jobs(game: Game) -> list[Job]:
    if not has_tokens(game):
        return []
    key, stem = _key(game), "tokens"
    return [_job(key, stem, paper, partial(token_file, game, stem, paper)) for paper in game.print.paper]


def sheet_jobs(game: Game) -> list[Job]:
    if not (sheets := game_sheets(game)):
        return []
    key = _key(game)
    stems = file_names((sheet.id for sheet in sheets), "sheet", (*OTHER_FILES, *deck_names(game).values()))
    return [
        _job(key, stems[sheet.id], paper, partial(sheet_file, game, sheet, stems[sheet.id], paper))
        for sheet in sheets
        for paper in game.print.paper
    ]


def rulebook_jobs(game: Game) -> list[Job]:
    if not has_rulebook(game):
        return []
    key, stem = _key(game), "rulebook"
    return [_job(key, stem, paper, partial(rulebook_file, game, stem, paper)) for paper in game.print.paper]


def everything_jobs(game: Game) -> list[Job]:
    if not has_kit(game):
        return []
    key, stem = _key(game), "everything"
    jobs = []
    for paper in game.print.paper:
        decks = [deck_pages(game, deck, paper) for deck in printed_decks(game)]
        jobs.append(_job((key, decks), stem, paper, partial(everything_file, game, stem, paper)))
    return jobs


def _job(inputs: object, stem: str, paper: str, run: Callable[[], list[Output]]) -> Job:
    return Job((inputs, stem, paper), f"{stem} ({paper})", run)


def _key(game: Game) -> str:
    """A sheet can show nearly anything, and odds depend on every script, so the key takes in the whole game."""
    setter = studio_of(game).setter
    pictures = walk((game.icons, game.theme.logo, game.sheets, game.chapters), Asset)
    # Whether a key was written or left out matters to a composed reference.
    written = [sorted(sheet.places) for sheet in game.sheets.values()]
    return fingerprint(game, written, setter.fonts.key, [setter.art.picture(asset) for asset in pictures])
