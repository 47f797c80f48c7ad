"""Finds the events that nothing would notice, so that a run with no journal need not make them."""

from collections.abc import Mapping

from rulepress.engine import lists
from rulepress.engine.rules import Hooks
from rulepress.engine.symbols import Symbols
from rulepress.engine.values import Symbol
from rulepress.model.builtins import PLAY, ROUND
from rulepress.model.record import walk
from rulepress.model.rules import Trigger
from rulepress.model.script import Call, Name, Script

_CHANGES = ("gain", "lose", "pay", "set")
# The built-ins that ask nothing and end nothing, with the events that each can make.
_QUIET: Mapping[str, tuple[str, ...]] = {
    **dict.fromkeys((*lists.FUNCTIONS, "has", "only", "most", "least", "left", "right", "around", "log"), ()),
    **{name: (name,) for name in (*_CHANGES, "move", "shuffle", "create")},
    **{name: (name, "move") for name in ("discard", "trash")},
    "top": ("shuffle",),
    "draw": ("draw", "move", "shuffle"),
}
_LEVELS = 3  # of unheard verbs inside one another; they do not count towards the limit on depth

Unheard = frozenset[Symbol | tuple[Symbol, Symbol]]


def unheard_events(symbols: Symbols, hooks: Mapping[Symbol, Hooks]) -> Unheard:
    """Built-in events, changes to particular things as (event, thing), and verbs that never ask a question.

    No rule answers them. No script names them either, so none can look for them in the log or wait for them.
    """
    game = symbols.game
    named = {part.id for part in symbols.parts if isinstance(part, Name)} | {PLAY, ROUND}
    named |= {rule.per for rule in walk((game.abilities, game.conditions, game.playable, game.rules), Trigger)}
    events = {event for id, event in symbols.events.items() if id not in named and event not in hooks}
    changes = set()
    for event in (symbols.events[id] for id in _CHANGES if id not in named):
        rules = hooks[event].rules if event in hooks else ()
        heard = [dict(rule.sieve).get(event.takes[1]) for rule in rules]
        things = (symbols.things[id] for id in (*game.resources, *game.conditions))
        changes |= {(event, thing) for thing in things if not any(each is None or thing in each for each in heard)}
    verbs: set[Symbol] = set()
    candidates = [symbols.things[id] for id in game.verbs if id not in named and symbols.things[id] not in hooks]
    for _ in range(_LEVELS):
        known: Unheard = frozenset({*events, *changes, *verbs})
        verbs = {thing for thing in candidates if _is_quiet(symbols, game.verbs[thing.id].do, known)}
    return frozenset({*events, *changes, *verbs})


def quiet_cards(symbols: Symbols, hooks: Mapping[Symbol, Hooks], unheard: Unheard) -> dict[Symbol, Script]:
    """The cards that are only a script which asks nothing, where no rule or invariant attends to their play."""
    cards = () if symbols.game.invariants else symbols.game.cards.values()
    plain = {symbols.things[card.id]: card.do for card in cards if card.do and not (card.needs or card.roll)}
    return {card: script for card, script in plain.items() if card not in hooks and _is_quiet(symbols, script, unheard)}


def _is_quiet(symbols: Symbols, script: Script | None, unheard: Unheard) -> bool:
    parts, opened = list(script.parts() if script else ()), set()
    for part in parts:
        if isinstance(part, Name) and part.id in symbols.game.groups and part.id not in opened:
            opened.add(part.id)
            parts += symbols.game.groups[part.id].members.parts()
        if part == Name("X") or (isinstance(part, Call) and not _is_quiet_call(symbols, part, unheard)):
            return False
    return True


def _is_quiet_call(symbols: Symbols, call: Call, unheard: Unheard) -> bool:
    if own := symbols.callable(call.name):
        return own in unheard
    thing = call.args[1].id if call.name in _CHANGES and call.args[1:] and isinstance(call.args[1], Name) else ""
    if thing not in symbols.variables and (symbols.events.get(call.name), symbols.things.get(thing)) in unheard:
        return True
    is_held = call.name in symbols.variables
    return call.name in _QUIET and not is_held and all(symbols.events.get(id) in unheard for id in _QUIET[call.name])
