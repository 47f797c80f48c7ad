"""One PDF of only the pieces whose print changed or whose count rose."""

from rulepress.compose.labels import kind_label, label
from rulepress.model.game import Game
from rulepress.model.output import Output
from rulepress.model.sizes import Size, paper_name
from rulepress.paper.copies import Copies
from rulepress.paper.draw.document import Document
from rulepress.paper.draw.painter import paint
from rulepress.paper.faces.card_faces import size_of
from rulepress.paper.kit.covers import printing_advice
from rulepress.paper.kit.layout.formatter import Formatter
from rulepress.paper.kit.pull_list import pull_list
from rulepress.paper.kit.reprint import chosen_pages
from rulepress.paper.kit.sheet_pages import whole_leaves
from rulepress.paper.press.cutouts import Cutout, deck_cutouts
from rulepress.paper.press.deck import Copy, DeckPages
from rulepress.paper.press.grid import upright_page
from rulepress.paper.press.piece_pages import PiecePages
from rulepress.publish.changes.compare import Comparison

KEYWORDS = "Rulepress reprint"  # by which a later run knows that it may replace the file


def reprint_pdf(comparison: Comparison, paper: str, path: str) -> Output:
    game, size = comparison.new.game, upright_page(paper)
    title = label("reprint.title")
    document = Document(size, f"{game.title} · {title}", game.language)
    document.setKeywords(KEYWORDS)
    pull = [_row(comparison.old.game, piece) for piece in comparison.pull]
    add = [_row(game, piece) for piece in comparison.reprint]
    cover = pull_list(Formatter.of(game), size, label("reprint.since", old=comparison.old.name), pull, add)
    pages = whole_leaves(game.print, cover) if add else cover
    for card_size, cards in _cards_by_size(comparison).items():
        pages += DeckPages(game, title, card_size, paper, cards).pages()
    if tiles := _tiles(comparison):
        pages += PiecePages(game, title, paper, tiles).pages(all_backs=game.print.imposition == "duplex")
    if others := {(piece.kind, piece.id): piece.count for piece in comparison.reprint if piece.kind != "card"}:
        pages += chosen_pages(game, paper, others)
    pieces = paint(document, pages)
    advice = f"{printing_advice(game.print)} {label('reprint.first_page')}"
    return Output(
        path, "reprint", document.finish(), label("reprint.changed"), paper_name(paper), len(pages), pieces, advice
    )


def _cards_by_size(comparison: Comparison) -> dict[Size, list[Copy]]:
    """Decks of one size share their sheets, since a playtest changes a card or two in each."""
    copies: dict[Size, list[Copy]] = {}
    for piece in comparison.reprint:
        if piece.kind == "card" and (deck := comparison.new.game.decks[piece.deck]).shape == "card":
            copies.setdefault(size_of(deck), []).extend([Copy(deck, deck.cards[piece.id])] * piece.count)
    return copies


def _tiles(comparison: Comparison) -> list[Cutout]:
    game, cutouts = comparison.new.game, []
    for piece in comparison.reprint:
        if piece.kind == "card" and (deck := game.decks[piece.deck]).shape != "card":
            cutouts += deck_cutouts(game, deck, [(deck.cards[piece.id], piece.count)])
    return cutouts


def _row(game: Game, piece: Copies) -> tuple[str, str, int]:
    deck = game.decks.get(piece.deck)
    what = label("reprint.card", deck=deck.label) if deck and not game.bare else kind_label(piece.kind)
    return piece.name, what, piece.count
