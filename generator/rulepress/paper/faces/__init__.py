"""Turns a card and a layout into the marks of one face."""

from rulepress.model.cards import Card, Deck
from rulepress.model.game import Game
from rulepress.model.record import fingerprint
from rulepress.paper.faces.studio import has_own_backs, studio_of


def face_key(game: Game, deck: Deck, card: Card) -> str:
    """Changes exactly when the card's print does: its front, or a back that the designer has chosen."""
    studio = studio_of(game)
    back = studio.face(deck, card, "back").key if has_own_backs(game, deck, [card]) else ""
    return fingerprint(studio.face(deck, card).key, back)
