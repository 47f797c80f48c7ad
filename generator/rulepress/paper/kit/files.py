"""The kit's separate PDFs: boards, tokens, each sheet, and the rulebook. A `paper` is spelt as in file names."""

from collections.abc import Sequence
from math import prod

from rulepress.compose.document import title_of
from rulepress.compose.labels import label
from rulepress.model.boards import Board
from rulepress.model.game import Game
from rulepress.model.kit import Sheet
from rulepress.model.language import is_right_to_left
from rulepress.model.output import Output
from rulepress.paper.boards.face import board_face
from rulepress.paper.boards.pages import BoardPages
from rulepress.paper.draw.document import Document
from rulepress.paper.draw.marks import PaperPage, Trim
from rulepress.paper.draw.painter import pdf_file
from rulepress.paper.kit.booklet import half_of, imposed
from rulepress.paper.kit.layout.formatter import Formatter
from rulepress.paper.kit.rulebook import Rulebook
from rulepress.paper.kit.sheet_pages import cutting_advice, print_runs, set_sheet, sheet_pages
from rulepress.paper.kit.token_pages import token_cutouts, token_title, track_cutouts
from rulepress.paper.press.grid import upright_page
from rulepress.paper.press.piece_pages import PiecePages


def kit_file(
    game: Game, pages: Sequence[PaperPage], stem: str, paper: str, kind: str, title: str, advice: str
) -> list[Output]:
    document = Document(pages[0].size, f"{game.title} · {title}", game.language)
    return pdf_file(document, pages, f"print/{stem}-{paper}.pdf", kind, title, paper, advice)


def board_file(board: Board, game: Game, stem: str, paper: str) -> list[Output]:
    laid = BoardPages(game, board, paper)
    return kit_file(game, laid.pages(), stem, paper, "board", board.label, f"{label('advice.one_side')} {laid.advice}")


def full_size_file(board: Board, game: Game, stem: str, ending: str) -> list[Output]:
    """One page, for a shop or a large printer. It has the game's bleed, and is always in full colour."""
    face, bleed, title = board_face(game, board), game.print.bleed, label("board.full_size", name=board.label)
    page = face.page(bleed)
    document = Document(page.size, f"{game.title} · {title}", game.language)
    document.setTrimBox((bleed, bleed, bleed + face.size.width, bleed + face.size.height))
    pages = [page._replace(marks=(*page.marks, Trim(bleed, bleed, *face.size, board.id)))]
    return pdf_file(
        document, pages, f"print/{stem}-{ending}.pdf", "board", title, "", label("board.shop", size=face.size)
    )


def token_file(game: Game, stem: str, paper: str) -> list[Output]:
    cutouts = token_cutouts(game) + track_cutouts(Formatter.of(game), upright_page(paper))
    laid = PiecePages(game, title := token_title(game), paper, cutouts)
    return kit_file(game, laid.pages(), stem, paper, "tokens", title, laid.advice)


def sheet_file(sheet: Sheet, game: Game, stem: str, paper: str) -> list[Output]:
    made = set_sheet(Formatter.of(game), sheet, upright_page(paper))
    runs, each = print_runs(made), prod(made.grid)
    steps = (
        label("advice.actual_size"),
        label("advice.on_a_page", each) * (each > 1),
        label("advice.runs", runs, copies=sheet.count) * (runs > 1),
        cutting_advice(made, game.print),
    )
    advice = " ".join(filter(None, steps))
    return kit_file(game, sheet_pages(made, game.print), stem, paper, "sheet", title_of(made.sheet), advice)


def rulebook_file(game: Game, stem: str, paper: str) -> list[Output]:
    pages = Rulebook(Formatter.of(game), upright_page(paper)).pages()
    advice = f"{label('advice.either_side')} {label('advice.staple')}"
    return kit_file(game, pages, stem, paper, "rulebook", label("titles.rulebook"), advice)


def booklet_file(game: Game, stem: str, paper: str) -> list[Output]:
    book = Rulebook(Formatter.of(game), half_of(upright_page(paper)), folded=True)
    pages = imposed(book.pages(), right_to_left=is_right_to_left(game.language))
    title = label("titles.booklet")
    document = Document(pages[0].size, f"{game.title} · {title}", game.language)
    document.setViewerPreference("Duplex", "DuplexFlipShortEdge")
    return pdf_file(document, pages, f"print/{stem}-{paper}.pdf", "booklet", title, paper, label("advice.booklet"))
