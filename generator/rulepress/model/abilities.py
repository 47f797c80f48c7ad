"""When an entry of `rules` applies, once the label that it carries is taken into account."""

from typing import Literal

from rulepress.model.game import Game
from rulepress.model.rules import Trigger
from rulepress.model.script import Script

Timing = Literal["triggered", "lasting", "activated", "played"]
MOMENTS = ("before", "instead", "after")


def clauses(game: Game, rule: Trigger) -> tuple[Trigger, ...]:
    """Its label, if it has one, and then itself. The tests, costs and scripts of both apply."""
    label = game.abilities.get(rule.ability)
    return (label, rule) if label else (rule,)


def events_of(game: Game, rule: Trigger) -> list[tuple[str, Script]]:
    """The moments and events that it waits for. Its own take the place of its label's."""
    for clause in reversed(clauses(game, rule)):
        if found := [(moment, script) for moment in MOMENTS if (script := getattr(clause, moment))]:
            return found
    return []


def timing(game: Game, rule: Trigger) -> Timing:
    both = clauses(game, rule)
    if events_of(game, rule):
        return "triggered"
    if any(clause.always for clause in both):
        return "lasting"
    return "activated" if any(clause.cost or clause.per for clause in both) else "played"
