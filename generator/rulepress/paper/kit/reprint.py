"""Tells whether a board, token, track or sheet would print differently, and prints chosen ones."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

from rulepress.compose.document import title_of
from rulepress.compose.stock import token_kinds, track_plans
from rulepress.model.game import Game
from rulepress.model.record import fingerprint
from rulepress.paper.boards.face import board_count, board_face, printed_boards
from rulepress.paper.boards.pages import BoardPages
from rulepress.paper.copies import Copies
from rulepress.paper.draw.marks import PaperPage
from rulepress.paper.kit.layout.formatter import Formatter
from rulepress.paper.kit.reference import game_sheets
from rulepress.paper.kit.sheet_pages import one_sided, set_sheet, table_pages
from rulepress.paper.kit.token_pages import token_cutout, token_sides, token_title, track_cutout
from rulepress.paper.press.grid import upright_page
from rulepress.paper.press.piece_pages import PiecePages, fits

Kind = Literal["board", "token", "track", "sheet"]


def kit_items(game: Game) -> list[Copies]:
    """Every board, token, track and sheet of which a table needs at least one, as it prints on A4."""
    fmt, size = Formatter.of(game), upright_page("a4")
    items = []
    for board in printed_boards(game):
        items.append(Copies("board", board.id, board.label, board_count(game, board), board_face(game, board).key))
    for kind in token_kinds(game):
        if kind.count:
            key = fingerprint([side.face(game, game.print.low_ink) for side in token_sides(kind)])
            items.append(Copies("token", kind.id, kind.front.name or kind.front.value, kind.count, key))
    for plan in track_plans(game):
        key = track_cutout(fmt, plan, size).front.key
        items.append(Copies("track", plan.track.id, plan.name, plan.track.count, key))
    for made in (set_sheet(fmt, sheet, size) for sheet in game_sheets(game) if sheet.count):
        key = fingerprint(made.size, made.sides)
        items.append(Copies("sheet", made.sheet.id, title_of(made.sheet), made.sheet.count, key))
    return items


def chosen_pages(game: Game, paper: str, copies: Mapping[tuple[Kind, str], int]) -> list[PaperPage]:
    """So many copies of each item, by kind and id."""
    fmt, size = Formatter.of(game), upright_page(paper)
    cutouts = []
    for kind in token_kinds(game):
        if count := copies.get(("token", kind.id)):
            cutouts += [token_cutout(game, kind)] * count
    for plan in track_plans(game):
        if count := copies.get(("track", plan.track.id)):
            cutouts += [track_cutout(fmt, plan, size)] * count
    cutouts = [cutout for cutout in cutouts if fits(cutout, size)]
    pages = PiecePages(game, token_title(game), paper, cutouts).pages(all_backs=game.print.imposition == "duplex")
    for board in game.boards.values():
        if count := copies.get(("board", board.id)):
            pages += one_sided(game.print, BoardPages(game, replace(board, count=count), paper).pages())
    for sheet in game_sheets(game):
        if count := copies.get(("sheet", sheet.id)):
            pages += table_pages(set_sheet(fmt, replace(sheet, count=count), size), game.print)
    return pages
