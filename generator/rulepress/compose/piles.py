"""A pile as a place on the table: its name, and the cards that lie there."""

from rulepress.compose.labels import label
from rulepress.model.cards import Deck
from rulepress.model.game import Game
from rulepress.model.stats import starting_cards


def place_name(game: Game, id: str) -> str:
    """Of a pile, or else a deck."""
    if (pile := game.piles.get(id)) is None:
        return game.decks[id].label
    words = label(f"piles.{pile.kind}") if pile.kind and not pile.name else pile.label
    return words[:1].upper() + words[1:]


def deck_for(game: Game, id: str) -> Deck | None:
    """A deck whose cards lie in the pile or deck with this id."""
    if id not in game.piles:
        return game.decks.get(id)
    # A pile that starts empty is filled from its holder's other piles, or else from anyone's.
    own = game.piles[id]
    piles = sorted(game.piles.values(), key=lambda pile: (pile is not own, pile.of != own.of))
    cards = (card for pile in piles for card, _ in starting_cards(game, pile))
    first = next(cards, None)
    return next((deck for deck in game.decks.values() if first is None or first.id in deck.cards), None)
