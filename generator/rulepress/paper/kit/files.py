"""The kit's separate PDFs: tokens, each sheet, and the rulebook. A `paper` is spelt as in file names."""

from collections.abc import Sequence
from math import prod

from rulepress.model.game import Game
from rulepress.model.kit import Sheet
from rulepress.model.output import Output
from rulepress.model.printing import PrintSettings
from rulepress.paper.draw.document import Document
from rulepress.paper.draw.marks import PaperPage
from rulepress.paper.draw.painter import paint
from rulepress.paper.kit.layout.formatter import Formatter
from rulepress.paper.kit.rulebook import Rulebook
from rulepress.paper.kit.sheet_pages import cutting_advice, print_runs, set_sheet, sheet_pages
from rulepress.paper.kit.sheets import sheet_title
from rulepress.paper.kit.stock import token_kinds, track_plans
from rulepress.paper.kit.token_pages import TokenPress, token_title
from rulepress.paper.press.grid import upright_page

ACTUAL_SIZE = "Print at 100% (actual size)."
RULEBOOK_ADVICE = "Staple it, or read it on a screen."


def printing_advice(settings: PrintSettings) -> str:
    """For a file of several parts, which is printed in one go."""
    sides = f"on both sides, flipping on the {settings.flip} edge" if settings.imposition == "duplex" else "on one side"
    return f"Print at 100% (actual size), {sides}."


def print_path(stem: str, paper: str) -> str:
    return f"print/{stem}-{paper}.pdf"


def _output(
    game: Game, pages: Sequence[PaperPage], *, stem: str, kind: str, title: str, paper: str, advice: str
) -> Output:
    document = Document(pages[0].size, f"{game.title} · {title}", game.language)
    pieces = paint(document, pages)
    return Output(print_path(stem, paper), kind, document.finish(), title, paper, len(pages), pieces, advice)


def token_file(game: Game, stem: str, paper: str) -> list[Output]:
    press = TokenPress(Formatter.of(game), upright_page(paper))
    kinds, tracks = token_kinds(game), track_plans(game)
    pages = press.pages(kinds, tracks)
    title, advice = token_title(kinds, tracks), f"{ACTUAL_SIZE} {press.advice(kinds)}"
    return [_output(game, pages, stem=stem, kind="tokens", title=title, paper=paper, advice=advice)] if pages else []


def sheet_file(game: Game, sheet: Sheet, stem: str, paper: str) -> list[Output]:
    made = set_sheet(Formatter.of(game), sheet, upright_page(paper))
    runs = print_runs(made)
    copies = f"A full table needs {sheet.count}, so print this {runs} times." if runs > 1 else ""
    each = f"There are {prod(made.grid)} on a page." if prod(made.grid) > 1 else ""
    advice = " ".join(filter(None, (ACTUAL_SIZE, each, copies, cutting_advice(made, game.print))))
    title = sheet_title(made.sheet)
    return [
        _output(game, sheet_pages(made, game.print), stem=stem, kind="sheet", title=title, paper=paper, advice=advice)
    ]


def rulebook_file(game: Game, stem: str, paper: str) -> list[Output]:
    pages = Rulebook(Formatter.of(game), upright_page(paper)).pages()
    advice = f"Print on one side or both. {RULEBOOK_ADVICE}"
    return [_output(game, pages, stem=stem, kind="rulebook", title="Rulebook", paper=paper, advice=advice)]
