"""Gives a text to each card, row and trigger that has a script and no words."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

from rulepress.model.cards import Card
from rulepress.model.game import Game
from rulepress.model.record import FrozenMap
from rulepress.model.rules import Condition
from rulepress.model.text import Text
from rulepress.words.units import is_english, rule_units

Owner = TypeVar("Owner", Card, Condition)


def write_missing_text(game: Game) -> Game:
    """A script that has no plain English is left without text."""
    wanting = [unit for unit in rule_units(game) if unit.wants_text]
    if not wanting or not is_english(game):
        return game
    from rulepress.words.judge import Judge  # the lexicon is only loaded for a game that needs it

    judge = Judge(game)
    texts = {unit.ref: text for unit in wanting if (text := judge.written(unit))}
    decks = {id: replace(deck, cards=_filled(deck.cards, texts)) for id, deck in game.decks.items()}
    actions, conditions = _filled(game.actions, texts), _filled(game.conditions, texts)
    return replace(game, actions=actions, conditions=conditions, decks=FrozenMap(decks))


def _filled(owners: Mapping[str, Owner], texts: Mapping[str, Text]) -> Mapping[str, Owner]:
    return FrozenMap({id: _with_texts(owner, texts) for id, owner in owners.items()})


def _with_texts(owner: Owner, texts: Mapping[str, Text]) -> Owner:
    id = owner.id
    changes: dict[str, Any] = {"text": texts[id]} if id in texts else {}
    if owner.rules:
        rules = enumerate(owner.rules, 1)
        changes["rules"] = tuple(replace(rule, text=rule.text or texts.get(f"{id}.{n}")) for n, rule in rules)
    if isinstance(owner, Card) and owner.outcomes:
        rows = owner.outcomes.items()
        changes["outcomes"] = FrozenMap({k: replace(row, text=row.text or texts.get(f"{id}.{k}")) for k, row in rows})
    return replace(owner, **changes) if changes else owner
