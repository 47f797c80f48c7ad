"""Printing only some decks or cards."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rulepress.model.finding import UsageError, did_you_mean
from rulepress.model.game import Game
from rulepress.model.language import original
from rulepress.model.record import FrozenMap


def select(game: Game, decks: Sequence[str], cards: Sequence[str]) -> Game:
    """The game with no copies of what was not chosen. Nothing is taken out, so file names and card numbers hold."""
    if not decks and not cards:
        return game
    narrowed = {}
    for deck in game.decks.values():
        own = {id: card if _chosen(cards, id, card.name) else replace(card, count=0) for id, card in deck.cards.items()}
        copies = deck.copies if _chosen(decks, deck.id, deck.label) else 0
        narrowed[deck.id] = replace(deck, cards=FrozenMap(own), copies=copies)
    return replace(game, decks=FrozenMap(narrowed))


def require_known(games: Sequence[Game], decks: Sequence[str], cards: Sequence[str]) -> None:
    """Every `--deck` and `--card` must be the id or name of something in at least one of the games."""
    known = [deck for game in games for deck in game.decks.values()]
    _require("deck", decks, {name for deck in known for name in (deck.id, deck.label)})
    chosen = (deck for deck in known if cards and _chosen(decks, deck.id, deck.label))
    names = {name for deck in chosen for id, card in deck.cards.items() for name in (id, card.name) if name}
    _require("card", cards, names)


def _require(what: str, asked: Iterable[str], known: set[str]) -> None:
    folded = {name.casefold() for name in known}
    for written in asked:
        for name in [written] if written.strip().casefold() in folded else written.split(","):
            if name.strip().casefold() not in folded:
                raise UsageError(f'there is no {what} "{name.strip()}"; {did_you_mean(name.strip(), sorted(known))}')


def _chosen(asked: Sequence[str], *names: str) -> bool:
    """Each thing asked for is one name, which may hold a comma, or else a list of them."""
    if not asked:
        return True
    folded = {name.casefold() for name in map(original, names) if name}
    return any(
        written.strip().casefold() in folded or any(item.strip().casefold() in folded for item in written.split(","))
        for written in asked
    )
