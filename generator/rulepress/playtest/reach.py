"""What a roll may depend on, and what play may change, read off the scripts without running them."""

from rulepress.engine.program import Program
from rulepress.model.builtins import BUILTINS, arguments
from rulepress.model.cards import Card
from rulepress.model.record import walk
from rulepress.model.rules import Condition, Resource
from rulepress.model.script import Call, Field, Name, Script, descend


def state_read(program: Program, card: Card) -> list[Resource | Condition]:
    """The resources and conditions named on the way to a card's row, with the conditions whose rules may step in."""
    game = program.game
    scripts = [script for script in (card.needs, card.do, card.roll) if script]
    names = {card.id: None}
    for script in scripts:
        for part in script.parts():
            name = part.id if isinstance(part, Name) else part.name if isinstance(part, Call | Field) else card.id
            if name in names:
                continue
            names[name] = None
            scripts += walk((game.verbs.get(name), game.groups.get(name), game.playable.get(name)), Script)
            event = program.event(name) if isinstance(part, Call) else None
            hooks = program.hooks.get(event) if event else None
            for rule in hooks.rules if hooks else ():
                scripts += (script for script in (rule.trigger.when, rule.trigger.do) if script)
                names.setdefault(rule.owner.id if rule.owner else card.id)
    resources: list[Resource | Condition] = [record for id, record in game.resources.items() if id in names]
    return resources + [record for id, record in game.conditions.items() if id in names]


def changed_by(program: Program, *effects: str) -> set[str]:
    """The ids that some script hands to one of these effects by name."""
    calls = (part for part in program.parts if isinstance(part, Call) and part.name in effects)
    things = (arguments(call, BUILTINS[call.name].takes).get(BUILTINS[call.name].takes[1]) for call in calls)
    return {part.id for thing in things if thing for part in descend(thing) if isinstance(part, Name)}
