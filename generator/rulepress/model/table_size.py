"""A game's counts, settled for the table that is being printed."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rulepress.model.cards import Card, Deck
from rulepress.model.game import Game
from rulepress.model.per_table import Addend, PerTable, count_for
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
        (id, replace(deck, cards=settled(_by_seats(game, deck)), copies=count_for(deck.copies, players)))
        for id, deck in game.decks.items()
    )
    sections: dict[str, Any] = {name: settled(getattr(game, name)) for name in ("actions", *COUNTED_SECTIONS)}
    return replace(game, decks=decks, **sections)


def _by_seats(game: Game, deck: Deck) -> Mapping[str, Card]:
    """Its cards. At a smaller table, a plain count loses the copies that the empty seats would start with."""
    largest = game.players.high if game.players else 0
    if table_size(game) >= largest or deck.copies != 1 or any(deck.id in pile.start for pile in game.piles.values()):
        return deck.cards
    each: Counter[str] = Counter()
    for pile in game.piles.values():
        if isinstance(pile.start, Mapping) and all(id in game.roles and not game.roles[id].count for id in pile.of):
            each.update(pile.start)
    cards = dict(deck.cards)
    for id, dealt in each.items():
        if id in cards and type(cards[id].count) is int and (rest := cards[id].count - dealt * largest) >= 0:
            addends = Addend(rest, False, 0, largest), Addend(dealt, True, 0, largest)
            cards[id] = replace(cards[id], count=PerTable(addends))
    return cards
