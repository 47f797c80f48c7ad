"""The jobs that print a game's kit. A bare spreadsheet has none."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

from rulepress.compose.stock import has_tokens
from rulepress.model.game import Game
from rulepress.model.output import Output
from rulepress.model.record import fingerprint, walk
from rulepress.model.text import Text
from rulepress.model.values import Asset, slug
from rulepress.paper.boards.face import board_face, printed_boards
from rulepress.paper.faces.card_faces import faces_of, printed_decks
from rulepress.paper.jobs import Job
from rulepress.paper.kit.diagrams.figure import diagram_faces
from rulepress.paper.kit.everything import everything_file, has_kit
from rulepress.paper.kit.files import board_file, booklet_file, full_size_file, rulebook_file, sheet_file, token_file
from rulepress.paper.kit.reference import game_sheets
from rulepress.paper.kit.rulebook import has_rulebook
from rulepress.paper.kit.token_pages import token_cutouts
from rulepress.paper.names import deck_names, file_names
from rulepress.paper.press.deck import deck_pages
from rulepress.paper.press.grid import paper_names

OTHER_FILES = ("tokens", "rulebook", "everything", "calibration")

MakeFile = Callable[[Game, str, str], list[Output]]  # from a stem and a paper


class KitSources:
    """A sheet can show nearly anything, and odds depend on every script, so a job's inputs are the whole game."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def __repr__(self) -> str:
        return self._digest

    def __reduce__(self) -> tuple[Any, ...]:
        return KitSources, (self._game,)

    @cached_property
    def _digest(self) -> str:
        game, setter = self._game, faces_of(self._game).setter
        inline = tuple(picture.image for text in walk(game.chapters, Text) for picture in text.pictures)
        pictures = walk((game.icons, game.theme.logo, game.sheets, game.chapters, inline), Asset)
        faces = [*(board_face(game, board) for board in printed_boards(game)), *dict.fromkeys(token_cutouts(game))]
        faces += diagram_faces(game).values()
        # Whether a key was written or left out matters to a composed reference.
        written = [sorted(sheet.places) for sheet in game.sheets.values()]
        return fingerprint(game, written, faces, setter.fonts.key, [setter.art.picture(asset) for asset in pictures])


def board_jobs(game: Game) -> list[Job]:
    taken = (*OTHER_FILES, *deck_names(game).values(), *(slug(sheet.id) for sheet in game_sheets(game)))
    stems, sources, jobs = file_names(game.boards, "board", taken), KitSources(game), []
    for board in printed_boards(game):
        jobs += _on_each_paper(game, sources, stems[board.id], partial(board_file, board))
        jobs.append(_job(game, sources, stems[board.id], "full-size", partial(full_size_file, board)))
    return jobs


def token_jobs(game: Game) -> list[Job]:
    return _on_each_paper(game, KitSources(game), "tokens", token_file) if has_tokens(game) else []


def sheet_jobs(game: Game) -> list[Job]:
    sheets, sources, jobs = game_sheets(game), KitSources(game), []
    stems = file_names((sheet.id for sheet in sheets), "sheet", (*OTHER_FILES, *deck_names(game).values()))
    for sheet in sheets:
        jobs += _on_each_paper(game, sources, stems[sheet.id], partial(sheet_file, sheet))
    return jobs


def rulebook_jobs(game: Game) -> list[Job]:
    if not has_rulebook(game):
        return []
    jobs = _on_each_paper(game, sources := KitSources(game), "rulebook", rulebook_file)
    return jobs + _on_each_paper(game, sources, "rulebook-booklet", booklet_file) * game.print.booklet


def everything_jobs(game: Game) -> list[Job]:
    if not has_kit(game):
        return []
    sources, jobs = KitSources(game), []
    for paper in paper_names(game.print):
        decks = [deck_pages(game, deck, paper) for deck in printed_decks(game)]
        jobs.append(_job(game, (sources, decks), "everything", paper, everything_file))
    return jobs


def _on_each_paper(game: Game, inputs: object, stem: str, make: MakeFile) -> list[Job]:
    return [_job(game, inputs, stem, paper, make) for paper in paper_names(game.print)]


def _job(game: Game, inputs: object, stem: str, paper: str, make: MakeFile) -> Job:
    return Job((inputs, stem, paper), f"{stem} ({paper})", partial(make, game, stem, paper))
