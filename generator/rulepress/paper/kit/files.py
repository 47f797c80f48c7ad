"""The kit's separate PDFs: tokens, each sheet, and the rulebook. A `paper` is spelt as in file names."""

from collections.abc import Sequence
from math import prod

from rulepress.compose.document import title_of
from rulepress.compose.labels import label
from rulepress.compose.stock import token_kinds, track_plans
from rulepress.model.game import Game
from rulepress.model.kit import Sheet
from rulepress.model.output import Output
from rulepress.paper.draw.document import Document
from rulepress.paper.draw.marks import PaperPage
from rulepress.paper.draw.painter import pdf_file
from rulepress.paper.kit.layout.formatter import Formatter
from rulepress.paper.kit.rulebook import Rulebook
from rulepress.paper.kit.sheet_pages import cutting_advice, print_runs, set_sheet, sheet_pages
from rulepress.paper.kit.token_pages import TokenPress, token_title
from rulepress.paper.press.grid import upright_page


def kit_file(
    game: Game, pages: Sequence[PaperPage], stem: str, paper: str, kind: str, title: str, advice: str
) -> list[Output]:
    document = Document(pages[0].size, f"{game.title} · {title}", game.language)
    return pdf_file(document, pages, f"print/{stem}-{paper}.pdf", kind, title, paper, advice)


def token_file(game: Game, stem: str, paper: str) -> list[Output]:
    press = TokenPress(Formatter.of(game), upright_page(paper))
    kinds, tracks = token_kinds(game), track_plans(game)
    pages = press.pages(kinds, tracks)
    advice = f"{label('advice.actual_size')} {press.advice(kinds)}"
    return kit_file(game, pages, stem, paper, "tokens", token_title(kinds, tracks), advice) if pages else []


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
