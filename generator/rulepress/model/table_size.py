"""A game's counts, settled for the table that is being printed."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rulepress.model.game import Game
from rulepress.model.per_table import PerTable, count_for
from rulepress.model.record import FrozenMap

USUAL_TABLE = 6  # players, where a game does not say
COUNTED_SECTIONS = ("tokens", "tracks", "sheets", "boards")


def table_size(game: Game) -> int:
    return game.print.players or (game.players.high if game.players else USUAL_TABLE)


def members_of(game: Game, role: str) -> int:
    """The most that the table can have."""
    count = game.roles[role].count
    return count.high if count else table_size(game)


def with_counts_settled(game: Game) -> Game:
    players = table_size(game)

    def settled(records: Mapping[str, Any]) -> Mapping[str, Any]:
        return FrozenMap(
            (id, replace(each, count=count_for(each.count, players)) if isinstance(each.count, PerTable) else each)
            for id, each in records.items()
        )

    decks = FrozenMap(
        (id, replace(deck, cards=settled(deck.cards), copies=count_for(deck.copies, players)))
        for id, deck in game.decks.items()
    )
    sections: dict[str, Any] = {name: settled(getattr(game, name)) for name in ("actions", *COUNTED_SECTIONS)}
    return replace(game, decks=decks, **sections)
