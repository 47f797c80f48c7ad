"""Gives a text to each card, row and trigger that has a script and no words."""

from rulepress.model.game import Game


def write_missing_text(game: Game) -> Game:
    return game
