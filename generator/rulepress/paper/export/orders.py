"""Which cards an export is asked for, and how many of each."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rulepress.model.cards import Card, Deck
from rulepress.model.finding import RulepressError
from rulepress.model.game import Game
from rulepress.paper.export.shops import SHOPS, Canvas
from rulepress.paper.faces.card_faces import printed_cards, printed_decks, size_of
from rulepress.paper.names import deck_names


class Order(NamedTuple):
    """Cards of one deck, with their quantities. These are kept apart from a card's `count`, which its face may show."""

    deck: Deck
    name: str  # of its file or folder
    cards: list[tuple[Card, int]]

    def canvas(self, preset: str) -> Canvas:
        if (canvas := SHOPS[preset].canvas(size_of(self.deck))) is None:
            raise RulepressError(f"{SHOPS[preset].name} sells no card of {size_of(self.deck)}")
        return canvas


def orders_of(game: Game, quantities: Mapping[tuple[str, str], int] | None = None) -> Iterator[Order]:
    """The whole game, or else so many of each card, by the ids of its deck and itself."""
    names = deck_names(game)
    for deck in printed_decks(game):
        cards = [
            (card, quantity)
            for card in printed_cards(deck)
            if (quantity := card.count * deck.copies if quantities is None else quantities.get((deck.id, card.id), 0))
        ]
        if cards:
            yield Order(deck, names[deck.id], cards)
