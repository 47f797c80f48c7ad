"""One PDF of only the pieces whose print changed or whose count rose."""

from rulepress.build.changes.compare import Comparison
from rulepress.build.changes.pieces import Copies
from rulepress.model.game import Game
from rulepress.model.output import Output, Piece
from rulepress.model.sizes import paper_name
from rulepress.paper.draw.document import Document
from rulepress.paper.kit.files import size_of_paper
from rulepress.paper.kit.layout.paint import Painter
from rulepress.paper.kit.layout.pen import Pen
from rulepress.paper.kit.pull_list import pull_list
from rulepress.paper.kit.reprint import draw_chosen
from rulepress.paper.press.deck import DeckPages

KEYWORDS = "Rulepress reprint"  # by which a later run knows that it may replace the file


def reprint_pdf(comparison: Comparison, paper: str, path: str) -> Output:
    game, size = comparison.new.game, size_of_paper(paper)
    document = Document(size, f"{game.title} · Reprint", game.language)
    document.setKeywords(KEYWORDS)
    pull = [_row(comparison.old.game, piece) for piece in comparison.pull]
    add = [_row(game, piece) for piece in comparison.reprint]
    cover = pull_list(Pen.of(game), size, f"Changes since {comparison.old.name}", pull, add)
    Painter(document, cover).paint(cover)
    if game.print.imposition == "duplex" and len(cover) % 2 and add:
        document.showPage()  # or every back would land behind the wrong front
    pieces: list[Piece] = []
    for deck in game.decks.values():
        chosen = (piece for piece in comparison.reprint if piece.deck == deck.id)
        if cards := [deck.cards[piece.id] for piece in chosen for _ in range(piece.count)]:
            pieces += DeckPages(game, deck, paper, cards).draw(document)
    if others := {(piece.kind, piece.id): piece.count for piece in comparison.reprint if piece.kind != "card"}:
        pieces += draw_chosen(document, game, paper, others)
    pages = document.getPageNumber() - 1
    advice = "Print at 100% (actual size). The first page lists what to pull from your set."
    return Output(path, "reprint", document.finish(), "Changed pieces", paper_name(paper), pages, tuple(pieces), advice)


def _row(game: Game, piece: Copies) -> tuple[str, str, int]:
    deck = game.decks.get(piece.deck)
    return piece.name, f"Card, {deck.label}" if deck and not game.bare else piece.kind.capitalize(), piece.count
