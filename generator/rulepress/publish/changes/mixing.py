"""One version of a game with a single rule taken from another, to see what that rule alone does."""

from dataclasses import replace
from typing import Any

from rulepress.model.game import Game
from rulepress.publish.changes.things import Thing

_SECTIONS = {kind: f"{kind}s" for kind in ("action", "condition", "group", "resource", "role", "verb")}
RUNNABLE = (*_SECTIONS, "card", "trigger")


def with_swapped(game: Game, other: Game, out: Thing | None, into: Thing | None) -> Game:
    """`game` with `into`, of `other`, in place of its own `out`. Whatever only `other` defines can still be named."""
    parts: dict[str, Any] = {name: dict(getattr(game, name)) for name in _SECTIONS.values()}
    for name in set(parts) - {"roles"}:
        parts[name] |= {id: record for id, record in getattr(other, name).items() if id not in game.index}
    gone: Any = out and out.record
    record: Any = into and into.record
    thing = out or into
    assert thing is not None
    if thing.kind == "trigger":
        rules = [record if rule is gone else rule for rule in game.rules] if gone else [*game.rules, record]
        parts["rules"] = tuple(filter(None, rules))
    elif thing.kind == "card":
        parts["decks"] = {
            id: replace(deck, cards={**deck.cards, thing.id: replace(record, id=thing.id)})
            if record and thing.id in deck.cards
            else deck
            for id, deck in game.decks.items()
        }
    elif record and into and into.kind == thing.kind:
        parts[_SECTIONS[thing.kind]][thing.id] = replace(record, id=thing.id)
    return replace(game, **parts)
