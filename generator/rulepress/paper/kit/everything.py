"""One PDF with every piece that a full table needs, behind a cover that lists them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import prod

from rulepress.compose.document import title_of
from rulepress.compose.labels import label
from rulepress.compose.stock import has_tokens, token_kinds, track_plans
from rulepress.model.game import Game
from rulepress.model.output import Output
from rulepress.model.sizes import Size
from rulepress.paper.boards.face import printed_boards
from rulepress.paper.boards.pages import BoardPages
from rulepress.paper.draw.marks import Anchor, PaperPage
from rulepress.paper.faces.card_faces import printed_decks
from rulepress.paper.kit.covers import KitPart, everything_cover, part_anchor, printing_advice
from rulepress.paper.kit.files import kit_file
from rulepress.paper.kit.layout.formatter import Formatter
from rulepress.paper.kit.reference import game_sheets
from rulepress.paper.kit.rulebook import Rulebook, has_rulebook
from rulepress.paper.kit.sheet_pages import cutting_advice, one_sided, print_runs, set_sheet, table_pages, whole_leaves
from rulepress.paper.kit.token_pages import TokenPress, token_title
from rulepress.paper.press.deck import deck_pages
from rulepress.paper.press.grid import upright_page


def has_kit(game: Game) -> bool:
    """Whether there is more than cards. If not, the decks' own files are already everything."""
    sheets = (sheet.count for sheet in game_sheets(game))
    return has_tokens(game) or has_rulebook(game) or any(sheets) or bool(printed_boards(game))


def everything_file(game: Game, stem: str, paper: str) -> list[Output]:
    fmt, page = Formatter.of(game), upright_page(paper)
    parts = [part for part in _parts(fmt, paper, page) if part.pages]
    # The cover's own length moves every page number, so it is set again if it runs on.
    cover = whole_leaves(game.print, everything_cover(fmt, page, parts, 1))
    if len(cover) > 1:
        cover = whole_leaves(game.print, everything_cover(fmt, page, parts, len(cover)))
    pages = _bookmarked(cover, Anchor("rulepress cover", label("kit.cover")))
    for index, part in enumerate(parts):
        pages += _bookmarked(part.pages, Anchor(part_anchor(index), part.name))
    advice = f"{printing_advice(game.print)} {label('advice.cover')}"
    return kit_file(game, pages, stem, paper, "kit", label("titles.everything"), advice)


def _bookmarked(pages: Sequence[PaperPage], anchor: Anchor) -> list[PaperPage]:
    return [pages[0]._replace(marks=(anchor, *pages[0].marks)), *pages[1:]]


def _parts(fmt: Formatter, paper: str, page: Size) -> Iterator[KitPart]:
    game = fmt.game
    if has_rulebook(game):
        book = whole_leaves(game.print, Rulebook(replace(fmt, depth=1), page).pages())
        if game.print.imposition == "duplex" and game.print.flip == "short":  # so that it still reads as a book
            book = [side._replace(upside_down=bool(number % 2)) for number, side in enumerate(book)]
        yield KitPart(label("titles.rulebook"), label("count.book"), label("advice.staple"), book)
    for sheet in game_sheets(game):
        if sheet.count:
            made = set_sheet(fmt, sheet, page)
            spare = print_runs(made) * prod(made.grid) - sheet.count
            amount = label("count.copy", sheet.count) + (f", {label('count.spare', spare)}" if spare else "")
            advice = cutting_advice(made, game.print) or label("advice.whole")
            yield KitPart(title_of(made.sheet), amount, advice, table_pages(made, game.print))
    for board in printed_boards(game):
        laid = BoardPages(game, board, paper)
        yield KitPart(board.label, label("count.copy", laid.count), laid.advice, one_sided(game.print, laid.pages()))
    for deck in printed_decks(game):
        cards = deck_pages(game, deck, paper)
        advice = label("advice.fold_and_cut" if game.print.imposition == "fold" else "advice.cut")
        yield KitPart(deck.label, label("count.card", len(cards.cards)), advice, cards.pages())
    press, kinds, tracks = TokenPress(fmt, page), token_kinds(game), track_plans(game)
    counts = {"token": sum(kind.count for kind in kinds), "track": sum(plan.track.count for plan in tracks)}
    amount = ", ".join(label(f"count.{noun}", count) for noun, count in counts.items() if count)
    yield KitPart(token_title(kinds, tracks), amount, press.advice(kinds), press.leaves(kinds, tracks))
