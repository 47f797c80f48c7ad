"""Tokens, boards and spaces are drawn as cards are: each is the one card of a deck of its own."""

from typing import NamedTuple

from rulepress.model.cards import Card, Deck
from rulepress.model.game import Game
from rulepress.model.sizes import PieceShape, Size
from rulepress.paper.faces.card_faces import faces_of
from rulepress.paper.faces.face import Face


class LoneCard(NamedTuple):
    deck: Deck
    card: Card

    def face(self, game: Game, low_ink: bool = False) -> Face:
        return faces_of(game).face(self.deck, self.card, "front", low_ink)


def lone_card(role: str, card: Card, shape: PieceShape, size: Size) -> LoneCard:
    """`role` tells it from every other lone card of the game that has the same id."""
    sides = f"{size.width:.3f}x{size.height:.3f}pt" if "hex" not in shape else f"{min(size):.3f}pt"
    deck = Deck(id=f"\0{role} {card.id}", name=card.label, cards={card.id: card}, shape=shape, size=sides, at=card.at)
    return LoneCard(deck, card)
