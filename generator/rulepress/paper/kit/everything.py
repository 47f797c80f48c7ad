"""One PDF with every piece that a table needs, behind a cover that lists them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from math import ceil, prod
from typing import NamedTuple

from rulepress.compose.document import title_of
from rulepress.compose.labels import label
from rulepress.compose.stock import has_tokens
from rulepress.model.cards import Deck
from rulepress.model.game import Game
from rulepress.model.output import Output
from rulepress.model.sizes import Size
from rulepress.paper.boards.face import printed_boards
from rulepress.paper.boards.pages import BoardPages
from rulepress.paper.draw.marks import Anchor, PaperPage
from rulepress.paper.faces.card_faces import has_own_backs, printed_cards, printed_decks, size_of
from rulepress.paper.kit.covers import KitPart, everything_cover, part_anchor, printing_advice
from rulepress.paper.kit.files import kit_file
from rulepress.paper.kit.layout.formatter import Formatter
from rulepress.paper.kit.reference import game_sheets
from rulepress.paper.kit.rulebook import Rulebook, has_rulebook
from rulepress.paper.kit.sheet_pages import cutting_advice, one_sided, set_sheet, sheet_pages, whole_leaves
from rulepress.paper.kit.sheets import SetSheet
from rulepress.paper.kit.token_pages import token_cutouts, token_title, track_cutouts
from rulepress.paper.press import piece_pages
from rulepress.paper.press.cutouts import deck_cutouts
from rulepress.paper.press.deck import DeckPages, copies_of
from rulepress.paper.press.grid import both_ways, upright_page


class KitRun(NamedTuple):
    """Pages that one part or several share. Each part's pages count from the first of these."""

    pages: Sequence[PaperPage]
    parts: Sequence[KitPart]


def has_kit(game: Game) -> bool:
    """Whether there is more than cards, or decks that can share sheets. If not, their own files are everything."""
    sheets = (sheet.count for sheet in game_sheets(game))
    more = has_tokens(game) or has_rulebook(game) or any(sheets) or bool(printed_boards(game))
    sizes = [size_of(deck) if deck.shape == "card" else None for deck in printed_decks(game)]
    return more or (not game.bare and len(set(sizes)) < len(sizes))


def everything_file(game: Game, stem: str, paper: str) -> list[Output]:
    fmt, page = Formatter.of(game), upright_page(paper)
    body: list[PaperPage] = []
    parts: list[KitPart] = []
    for run in sorted(_runs(fmt, paper, page), key=lambda run: all(part.optional for part in run.parts)):
        start = len(body)
        parts += [replace(part, pages=range(start + part.pages.start, start + part.pages.stop)) for part in run.parts]
        body += run.pages
    for index, part in reversed(list(enumerate(parts))):
        body[part.pages.start] = _bookmarked(body[part.pages.start], Anchor(part_anchor(index), part.name))
    # The cover's own length moves every page number, so it is set again if it runs on.
    cover = whole_leaves(game.print, everything_cover(fmt, page, parts, 1))
    if len(cover) > 1:
        cover = whole_leaves(game.print, everything_cover(fmt, page, parts, len(cover)))
    pages = [_bookmarked(cover[0], Anchor("rulepress cover", label("kit.cover"))), *cover[1:], *body]
    advice = f"{printing_advice(game.print)} {label('advice.cover')}"
    return kit_file(game, pages, stem, paper, "kit", label("titles.everything"), advice)


def _bookmarked(page: PaperPage, anchor: Anchor) -> PaperPage:
    return page._replace(marks=(anchor, *page.marks))


def _alone(name: str, amount: str, advice: str, pages: Sequence[PaperPage], optional: bool = False) -> KitRun:
    return KitRun(pages, [KitPart(name, amount, advice, range(len(pages)), optional)])


def _runs(fmt: Formatter, paper: str, page: Size) -> Iterator[KitRun]:
    game = fmt.game
    if has_rulebook(game):
        book = whole_leaves(game.print, Rulebook(replace(fmt, depth=1), page).pages())
        if game.print.imposition == "duplex" and game.print.flip == "short":  # so that it still reads as a book
            book = [side._replace(upside_down=bool(number % 2)) for number, side in enumerate(book)]
        yield _alone(label("titles.rulebook"), label("count.book"), label("advice.staple"), book)
    yield from _sheet_runs(game, [set_sheet(fmt, sheet, page) for sheet in game_sheets(game) if sheet.count])
    for board in printed_boards(game):
        laid = BoardPages(game, board, paper)
        pages = one_sided(game.print, laid.pages())
        yield _alone(board.label, label("count.copy", laid.count), laid.advice, pages, board.optional)
    decks = sorted(printed_decks(game), key=lambda deck: deck.optional)
    yield from _card_runs(game, paper, [deck for deck in decks if deck.shape == "card"])
    yield from _piece_runs(fmt, paper, [deck for deck in decks if deck.shape != "card"])


def _sheet_runs(game: Game, sheets: Sequence[SetSheet]) -> Iterator[KitRun]:
    """One-sided slips of one size share pages. Spares of the last fill its page."""
    alike: dict[object, list[SetSheet]] = defaultdict(list)
    for made in sheets:
        shares = prod(made.grid) > 1 and len(made.sides) == 1
        alike[(made.size, made.sheet.optional) if shares else made.sheet.id].append(made)
    for group in alike.values():
        copies, each = [made for made in group for _ in range(made.sheet.count)], prod(group[0].grid)
        batches = [copies[start : start + each] for start in range(0, len(copies), each)]
        leaves = [
            whole_leaves(game.print, sheet_pages(batch[-1], game.print, batch[:-1] * (len(group) > 1)))
            for batch in batches
        ]
        parts, start, sides = [], 0, len(leaves[0])
        for made in group:
            count, spare = made.sheet.count, -len(copies) % each * (made is group[-1])
            amount = label("count.copy", count) + (f", {label('count.spare', spare)}" if spare else "")
            advice = cutting_advice(made, game.print) or label("advice.whole")
            span = range(start // each * sides, ceil((start := start + count) / each) * sides)
            parts.append(KitPart(title_of(made.sheet), amount, advice, span, made.sheet.optional))
        yield KitRun([page for leaf in leaves for page in leaf], parts)


def _card_runs(game: Game, paper: str, decks: Sequence[Deck]) -> Iterator[KitRun]:
    """Decks of one size share sheets. One with no backs of its own is not worth folding."""
    alike: dict[tuple[Size, bool], list[Deck]] = defaultdict(list)
    for deck in decks:
        folded = game.print.imposition == "fold" and has_own_backs(game, deck, printed_cards(deck))
        alike[size_of(deck), folded].append(deck)
    for (size, folded), group in alike.items():
        copies = [copies_of(deck) for deck in group]
        flat = game.print.imposition == "fold" and not folded
        laid = DeckPages(game, "", size, paper, [copy for each in copies for copy in each], unfolded=flat)
        advice, sheets = label("advice.fold_and_cut" if folded else "advice.cut"), iter(laid.sheet_of)
        parts = [
            KitPart(deck.label, label("count.card", count), advice, _span(game, sheets, count), deck.optional)
            for deck, count in zip(group, map(len, copies), strict=True)
        ]
        yield KitRun(laid.pages(), parts)


def _piece_runs(fmt: Formatter, paper: str, decks: Sequence[Deck]) -> Iterator[KitRun]:
    """Tiles, standees, tokens and tracks share sheets, but for those that need the paper on its side."""
    game, page = fmt.game, both_ways(paper)[0]
    tokens, tracks = token_cutouts(game), track_cutouts(fmt, page)
    counts = {"token": len(tokens), "track": len(tracks)}
    amount = ", ".join(label(f"count.{noun}", count) for noun, count in counts.items() if count)
    sets = [(deck.label, "", deck_cutouts(game, deck), deck.optional) for deck in decks]
    sets += [(token_title(game), amount, tokens + tracks, False)] * bool(amount)
    for upright in (True, False):
        group = [each for each in sets if all(piece_pages.fits(kind, page) for kind in set(each[2])) == upright]
        if not group:
            continue
        name = ", ".join(name for name, *_ in group)
        laid = piece_pages.PiecePages(game, name, paper, [cutout for each in group for cutout in each[2]])
        sheets, parts = iter(laid.sheet_of), []
        for name, amount, cutouts, optional in group:
            advice, span = piece_pages.cutting_advice(game, cutouts), _span(game, sheets, len(cutouts))
            parts.append(KitPart(name, amount or label("count.piece", len(cutouts)), advice, span, optional))
        parts.sort(key=lambda part: part.pages.start)
        yield KitRun(laid.pages(all_backs=game.print.imposition == "duplex"), parts)


def _span(game: Game, sheets: Iterator[int], count: int) -> range:
    """The pages of the next `count` copies."""
    used, sides = list(islice(sheets, count)), 1 + (game.print.imposition == "duplex")
    return range(min(used) * sides, (max(used) + 1) * sides)
