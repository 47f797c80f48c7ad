"""One PDF with every piece that a full table needs, behind a cover that lists them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import prod

from rulepress.model.counting import counted
from rulepress.model.game import Game
from rulepress.model.output import Output
from rulepress.model.sizes import Size
from rulepress.paper.draw.document import Document
from rulepress.paper.draw.marks import Anchor, PaperPage
from rulepress.paper.draw.painter import Painter
from rulepress.paper.faces.card_faces import printed_decks
from rulepress.paper.kit.covers import Listed, everything_cover
from rulepress.paper.kit.files import RULEBOOK_ADVICE, print_path, printing_advice
from rulepress.paper.kit.layout.formatter import Formatter
from rulepress.paper.kit.reference import game_sheets
from rulepress.paper.kit.rulebook import Rulebook, has_rulebook
from rulepress.paper.kit.sheet_pages import cutting_advice, print_runs, set_sheet, table_pages, whole_leaves
from rulepress.paper.kit.sheets import sheet_title
from rulepress.paper.kit.stock import has_tokens, token_kinds, track_plans
from rulepress.paper.kit.token_pages import TokenPress, token_title
from rulepress.paper.press.deck import deck_pages
from rulepress.paper.press.grid import upright_page

TITLE = "Print everything"


@dataclass(frozen=True)
class KitPart:
    name: str
    amount: str
    advice: str
    pages: Sequence[PaperPage]


def has_kit(game: Game) -> bool:
    """Whether there is more than cards. If not, the decks' own files are already everything."""
    return has_tokens(game) or has_rulebook(game) or any(sheet.count for sheet in game_sheets(game))


def everything_file(game: Game, stem: str, paper: str) -> list[Output]:
    fmt, page = Formatter.of(game), upright_page(paper)
    parts = [part for part in _parts(fmt, paper, page) if part.pages]
    steps = _printing_steps(game, cards=any(printed_decks(game)))
    # The cover's own length moves every page number, so it is set again if it runs on.
    cover = whole_leaves(game.print, everything_cover(fmt, page, _listed(parts, 1), steps))
    if len(cover) > 1:
        cover = whole_leaves(game.print, everything_cover(fmt, page, _listed(parts, len(cover)), steps))
    listed = _listed(parts, len(cover))

    document = Document(page, f"{game.title} · {TITLE}", game.language)
    painter = Painter(document, [page for part in parts for page in part.pages], [line.anchor for line in listed])
    painter.anchor(Anchor("rulepress cover", "What is inside"))
    painter.paint(cover)
    for part, line in zip(parts, listed, strict=True):
        painter.depth = 0
        painter.anchor(Anchor(line.anchor, part.name))
        painter.depth = 1
        painter.paint(part.pages)
    length = document.getPageNumber() - 1
    advice = f"{steps[0]} Its cover lists what is inside, and how to cut it."
    pieces = tuple(painter.pieces)
    return [Output(print_path(stem, paper), "kit", document.finish(), TITLE, paper, length, pieces, advice)]


def _printing_steps(game: Game, *, cards: bool) -> list[str]:
    steps = [printing_advice(game.print), "Before you cut, check the ruler below against a real one."]
    if cards:
        steps.append("Put cards on card stock, or sleeve them with old playing cards.")
    if any(kind.count for kind in token_kinds(game)):
        steps.append("Glue the tokens to cardboard before you cut them out.")
    return steps


def _parts(fmt: Formatter, paper: str, page: Size) -> Iterator[KitPart]:
    game = fmt.game
    if has_rulebook(game):
        book = whole_leaves(game.print, Rulebook(fmt, page).pages())
        if game.print.imposition == "duplex" and game.print.flip == "short":  # so that it still reads as a book
            book = [side._replace(upside_down=bool(number % 2)) for number, side in enumerate(book)]
        yield KitPart("Rulebook", "1 book", RULEBOOK_ADVICE, book)
    for sheet in game_sheets(game):
        if sheet.count:
            made = set_sheet(fmt, sheet, page)
            spare = print_runs(made) * prod(made.grid) - sheet.count
            amount = counted(sheet.count, "copy", "copies") + (f", {spare} spare" if spare else "")
            advice = cutting_advice(made, game.print) or "Leave whole."
            yield KitPart(sheet_title(made.sheet), amount, advice, table_pages(made, game.print))
    for deck in printed_decks(game):
        cards = deck_pages(game, deck, paper)
        folding = "Fold on the dashed line and glue. " * (game.print.imposition == "fold")
        yield KitPart(deck.label, counted(len(cards.cards), "card"), f"{folding}Cut from mark to mark.", cards.pages())
    press, kinds, tracks = TokenPress(fmt, page), token_kinds(game), track_plans(game)
    counts = {"token": sum(kind.count for kind in kinds), "track": sum(plan.track.count for plan in tracks)}
    amount = ", ".join(counted(count, noun) for noun, count in counts.items() if count)
    yield KitPart(token_title(kinds, tracks), amount, press.advice(kinds), press.leaves(kinds, tracks))


def _listed(parts: Sequence[KitPart], before: int) -> list[Listed]:
    lines = []
    for number, part in enumerate(parts):
        lines.append(
            Listed(
                f"rulepress part {number}", part.name, part.amount, before + 1, before + len(part.pages), part.advice
            )
        )
        before += len(part.pages)
    return lines
