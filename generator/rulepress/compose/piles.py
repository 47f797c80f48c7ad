"""What lies in a game's piles when it is set up."""

from rulepress.model.cards import Deck
from rulepress.model.game import Game


def place_name(game: Game, id: str) -> str:
    return game.decks[id].label


def deck_for(game: Game, id: str) -> Deck | None:
    """A deck whose cards lie in the pile or deck with this id."""
    return game.decks.get(id)
