"""The pages of a deck for a home printer: fronts only, duplex, or folded over."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from rulepress.model.cards import Card, Deck
from rulepress.model.finding import RulepressError
from rulepress.model.game import Game
from rulepress.model.icons import ICON_CREDIT
from rulepress.model.output import Piece
from rulepress.model.progress import tracked
from rulepress.model.record import fingerprint
from rulepress.model.sizes import Size
from rulepress.paper.draw.document import Document
from rulepress.paper.draw.paths import outline
from rulepress.paper.faces.marks import Face
from rulepress.paper.faces.painting import draw_face
from rulepress.paper.faces.studio import Side, Studio, printed_cards, printed_sides, size_of, studio_of
from rulepress.paper.geometry import PRINTER_MARGIN, Rect
from rulepress.paper.press.grid import back_offset, deck_grid
from rulepress.paper.press.guides import NOTES, Margins, cut_lines, cut_marks, draw_notes, fold_line

_ADVICE = {
    "fronts": "Print on one side at 100% (actual size), and check the ruler. Cut from mark to mark.",
    "duplex": "Print on both sides at 100% (actual size), flipping on the {flip} edge. Cut by the marks on the front.",
    "fold": "Print on one side at 100% (actual size). Fold along the dashed line, glue, then cut from mark to mark.",
}


class Copy(NamedTuple):
    deck: Deck
    card: Card


class DeckPages:
    """`cards` lists every copy, all of one `size`. It is cheap to make: the work is in `draw`."""

    def __init__(self, game: Game, label: str, size: Size, paper: str, cards: Sequence[Copy]) -> None:
        self.game, self.cards, self.settings = game, cards, game.print
        grid = deck_grid(size, paper, game.print)
        if grid is None:
            raise RulepressError(f"a card of {size} does not fit on {paper} paper; use larger paper")
        self.grid = grid
        self.sheets = ceil(len(cards) / len(grid.cells))
        self.advice = _ADVICE[game.print.imposition].format(flip=game.print.flip)
        self.title = " · ".join(dict.fromkeys((game.title, label)))

    @property
    def pages(self) -> int:
        return (self.sheets + self._needs_credit_page) * (2 if self.settings.imposition == "duplex" else 1)

    def __repr__(self) -> str:
        """Changes whenever what is drawn does."""
        faces = [(copy.card.id, self._face(copy, side)) for copy in self.cards for side in printed_sides(self.game)]
        page = (self.grid, self.title, self.game.version, self.game.language, self._studio.setter.fonts.key)
        return f"<{fingerprint(faces, page, replace(self.settings, paper=()))}>"

    def draw(self, document: Document) -> list[Piece]:
        grid, settings = self.grid, self.settings
        sideways = grid.fold == "upright"
        margins = self._margins
        pieces: list[Piece] = []
        for sheet in tracked("Drawing pages", range(self.sheets), self.sheets):
            cards = self.cards[sheet * len(grid.cells) : (sheet + 1) * len(grid.cells)]
            cells = grid.cells[: len(cards)]
            document.setPageSize(grid.page)
            pieces += self._draw_side(document, cards, cells, "front")
            if grid.fold:
                behind = tuple(grid.mirrored(cell, sideways) for cell in cells)
                pieces += self._draw_side(document, cards, behind, "back", 0 if sideways else 180)
                document.emit(fold_line(grid))
                cells += behind
            if settings.imposition == "duplex":  # the front carries the credit for both sides
                document.owes_credit |= any(self._face(copy, "back").owes_credit for copy in cards)
            if settings.low_ink:
                document.emit(cut_lines(grid.page, cells))
            document.emit(cut_marks(grid.page, cells, settings.bleed))
            labels = self._labels(document, f"sheet {sheet + 1} of {self.sheets}")
            margins.draw(document, labels)
            if not margins.usable and sheet == self.sheets - 1 and self._spare_cell:
                draw_notes(document, self._studio.setter, self._spare_cell, labels)
            document.showPage()
            if settings.imposition == "duplex":
                pieces += self._draw_backs(document, cards, cells)
        if self._needs_credit_page:
            area = Rect(0, 0, *grid.page).grown(-PRINTER_MARGIN)
            draw_notes(document, self._studio.setter, area, self._labels(document, ""))
            document.showPage()
            if settings.imposition == "duplex":
                document.showPage()
        return pieces

    @property
    def _margins(self) -> Margins:
        grid = self.grid
        whole = (*grid.cells, *(grid.mirrored(cell, grid.fold == "upright") for cell in grid.cells if grid.fold))
        return Margins(self._studio.setter, grid.page, whole, self.settings.bleed)

    @property
    def _spare_cell(self) -> Rect | None:
        """A place that the last sheet leaves empty, if it is large enough for the ruler and the labels."""
        cell = self.grid.cells[-1]
        roomy = cell.width >= NOTES.width and cell.height >= NOTES.height
        return cell if roomy and len(self.cards) % len(self.grid.cells) else None

    @property
    def _needs_credit_page(self) -> bool:
        """Whether the cards use bundled icons, and leave no room on their own pages to say so."""
        if self._margins.usable or self._spare_cell:
            return False
        return any(self._face(copy, side).owes_credit for copy in self.cards for side in printed_sides(self.game))

    def _draw_backs(self, document: Document, cards: Sequence[Copy], cells: Sequence[Rect]) -> list[Piece]:
        """Backs have no cut marks: a printer's drift would leave them on the cards."""
        page, settings = self.grid.page, self.settings
        sideways = (settings.flip == "long") == (page.height >= page.width)
        right, up = back_offset(settings)
        mirrored = (self.grid.mirrored(cell, sideways) for cell in cells)
        behind = [cell._replace(x=cell.x + right, y=cell.y + up) for cell in mirrored]
        document.emit(f"q {outline('rect', Rect(0, 0, *page).grown(-PRINTER_MARGIN))} W n")
        pieces = self._draw_side(document, cards, behind, "back", 0 if sideways else 180)
        document.emit("Q")
        document.showPage()
        return pieces

    def _draw_side(
        self, document: Document, cards: Sequence[Copy], cells: Sequence[Rect], side: Side, degrees: int = 0
    ) -> list[Piece]:
        page = document.getPageNumber()
        for copy, cell in zip(cards, cells, strict=True):
            draw_face(document, self._face(copy, side), cell.x, cell.y, self.settings.bleed, degrees)
        boxes = ((round(x, 3), round(y, 3), round(width, 3), round(height, 3)) for x, y, width, height in cells)
        return [Piece(copy.card.id, side, page, box) for copy, box in zip(cards, boxes, strict=True)]

    @property
    def _studio(self) -> Studio:
        return studio_of(self.game)

    def _face(self, copy: Copy, side: Side) -> Face:
        return self._studio.face(copy.deck, copy.card, side, self.settings.low_ink)

    def _labels(self, document: Document, position: str) -> list[str]:
        label = " · ".join(filter(None, (self.title, self.game.version, position)))
        return [label, ICON_CREDIT] if document.owes_credit else [label]


def deck_pages(game: Game, deck: Deck, paper: str) -> DeckPages:
    copies = [Copy(deck, card) for card in printed_cards(deck) for _ in range(card.count * deck.copies)]
    return DeckPages(game, deck.label, size_of(deck), paper, copies)
