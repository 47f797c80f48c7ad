"""The pages of a deck for a home printer: fronts only, duplex, or folded over."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from rulepress.compose.labels import label
from rulepress.model.cards import Card, Deck
from rulepress.model.finding import RulepressError
from rulepress.model.game import Game
from rulepress.model.icons import ICON_CREDIT
from rulepress.model.record import fingerprint
from rulepress.model.sizes import Size
from rulepress.paper.draw.marks import Mark, PaperPage, Trim, owes_credit
from rulepress.paper.faces.card_faces import Side, faces_of, printed_cards, printed_sides, size_of
from rulepress.paper.faces.face import Face
from rulepress.paper.geometry import Rect
from rulepress.paper.press.cutouts import deck_cutouts
from rulepress.paper.press.grid import back_offset, deck_grid, printable_area, turns_sideways
from rulepress.paper.press.guides import NOTES, Margins, cut_lines, cut_marks, fold_line, notes, within_margins
from rulepress.paper.press.piece_pages import PiecePages


class Copy(NamedTuple):
    deck: Deck
    card: Card


class DeckPages:
    """`cards` lists every copy, all of one `size`. Without a `name`, each sheet is named for the decks on it.

    It is cheap to make: the work is in `pages`.
    """

    def __init__(
        self, game: Game, name: str, size: Size, paper: str, cards: Sequence[Copy], *, unfolded: bool = False
    ) -> None:
        self.game, self.cards, self.name = game, cards, name
        self.settings = replace(game.print, imposition="fronts") if unfolded else game.print
        grid = deck_grid(size, paper, self.settings)
        if grid is None:
            raise RulepressError(f"a card of {size} does not fit on {paper} paper; use larger paper")
        self.grid, self.page = grid, grid.page
        self.sheet_of = [index // len(grid.cells) for index in range(len(cards))]
        self.sheets = ceil(len(cards) / len(grid.cells))
        self.advice = label(f"advice.cards_{game.print.imposition}", edge=game.print.flip)
        self.title = " · ".join(dict.fromkeys(filter(None, (game.title, name))))

    def __repr__(self) -> str:
        """Changes whenever what is drawn does."""
        faces = [(copy.card.id, self._face(copy, side)) for copy in self.cards for side in printed_sides(self.game)]
        page = (self.grid, self.title, self.game.version, self.game.language, faces_of(self.game).setter.fonts.key)
        return f"<{fingerprint(faces, page, replace(self.settings, paper=()))}>"

    def pages(self) -> list[PaperPage]:
        grid, settings, setter = self.grid, self.settings, faces_of(self.game).setter
        sideways, duplex = grid.fold == "upright", settings.imposition == "duplex"
        folded = tuple(grid.mirrored(cell, sideways) for cell in grid.cells if grid.fold)
        margins = Margins(setter, grid.page, grid.cells + folded, settings.bleed)
        pages, credit = [], False
        for sheet in range(self.sheets):
            cards = self.cards[sheet * len(grid.cells) : (sheet + 1) * len(grid.cells)]
            cells, behind = grid.cells[: len(cards)], folded[: len(cards)]
            marks = [*self._faces(cards, cells, "front"), *_trims(cards, cells, "front")]
            if grid.fold:
                marks += *self._faces(cards, behind, "back", sideways), *_trims(cards, behind, "back"), fold_line(grid)
            if settings.low_ink:
                marks.append(cut_lines(grid.page, cells + behind))
            marks.append(cut_marks(grid.page, cells + behind, settings.bleed))
            # The front carries the credit for both sides.
            backs = (self._face(copy, "back") for copy in cards if duplex)
            credit = credit or owes_credit(marks) or any(back.owes_credit for back in backs)
            decks = "" if self.name else ", ".join(dict.fromkeys(copy.deck.label for copy in cards))
            position = label("sheet.number", number=sheet + 1, of=self.sheets)
            labels = self._labels(f"{position} · {decks}" if decks else position, credit)
            if margins.usable:
                marks.append(margins.filled(labels))
            elif sheet == self.sheets - 1 and self._spare_cell:
                marks += notes(setter, self._spare_cell, labels)
            pages += [PaperPage(grid.page, tuple(marks)), *([self._backs(cards, cells)] if duplex else [])]
        if credit and not margins.usable and not self._spare_cell:  # the cards leave it no room on their own pages
            marks = list(notes(setter, printable_area(grid.page), self._labels("", credit)))
            pages += [PaperPage(grid.page, tuple(marks)), *[PaperPage(grid.page)] * duplex]
        return pages

    @property
    def _spare_cell(self) -> Rect | None:
        """A place that the last sheet leaves empty, if it is large enough for the ruler and the labels."""
        cell = self.grid.cells[-1]
        roomy = cell.width >= NOTES.width and cell.height >= NOTES.height
        return cell if roomy and len(self.cards) % len(self.grid.cells) else None

    def _backs(self, cards: Sequence[Copy], cells: Sequence[Rect]) -> PaperPage:
        """Backs have no cut marks: a printer's drift would leave them on the cards."""
        page, settings = self.grid.page, self.settings
        sideways = turns_sideways(page, settings)
        right, up = back_offset(settings)
        mirrored = (self.grid.mirrored(cell, sideways) for cell in cells)
        behind = [cell._replace(x=cell.x + right, y=cell.y - up) for cell in mirrored]
        backs = within_margins(page, *self._faces(cards, behind, "back", sideways))
        return PaperPage(page, (backs, *_trims(cards, behind, "back")))

    def _faces(self, cards: Sequence[Copy], cells: Sequence[Rect], side: Side, upright: bool = True) -> Iterator[Mark]:
        for copy, cell in zip(cards, cells, strict=True):
            yield self._face(copy, side).at(cell.x, cell.y, self.settings.bleed, 0 if upright else 180)

    def _face(self, copy: Copy, side: Side) -> Face:
        return faces_of(self.game).face(copy.deck, copy.card, side, self.settings.low_ink)

    def _labels(self, position: str, credit: bool) -> list[str]:
        return [" · ".join(filter(None, (self.title, self.game.version, position))), *[ICON_CREDIT] * credit]


def _trims(cards: Sequence[Copy], cells: Sequence[Rect], side: Side) -> Iterator[Trim]:
    return (Trim(*cell, copy.card.id, side) for copy, cell in zip(cards, cells, strict=True))


def copies_of(deck: Deck) -> list[Copy]:
    return [Copy(deck, card) for card in printed_cards(deck) for _ in range(card.count * deck.copies)]


def deck_pages(game: Game, deck: Deck, paper: str) -> DeckPages | PiecePages:
    if deck.shape != "card":
        return PiecePages(game, deck.label, paper, deck_cutouts(game, deck))
    return DeckPages(game, deck.label, size_of(deck), paper, copies_of(deck))
