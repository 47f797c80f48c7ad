"""Groups and invariants are worked out at each use. One that only reads the state is kept until that changes."""

from rulepress.engine import lists
from rulepress.engine.frame import Code, Frame
from rulepress.engine.symbols import Symbols
from rulepress.engine.values import Value
from rulepress.model.builtins import THIS
from rulepress.model.script import Call, Field, Name, Part, Script


def compile_query(symbols: Symbols, script: Script, code: Code) -> Code:
    parts = _parts_through_groups(symbols, script)

    def afresh(frame: Frame) -> Value:
        frame.machine.spend(1)
        return code(Frame(frame.machine, {}, frame.actor, frame.origin))

    calls = {part.name for part in parts if isinstance(part, Call)}
    names = {part.id for part in parts if isinstance(part, Name)}
    if "X" in names or not calls <= {"has", *lists.FUNCTIONS} or any(map(symbols.callable, calls)):
        return afresh
    ids = {part.name for part in parts if isinstance(part, Field)}
    game = symbols.game
    if (
        (ids | names) & {*game.piles, *symbols.modified}
        or (game.piles and THIS in names)
        or (symbols.modified and "has" in calls)
    ):
        return afresh
    if "has" in calls:
        ids |= names.union(*(deck.cards for id, deck in symbols.game.decks.items() if id in names))
    # A resource changes under its id, and anything that is held changes under its Symbol.
    reads = [*ids, *(symbols.things[id] for id in ids if id in symbols.things)]
    personal, key = "self" in names or "others" in calls, id(script)

    def remembering(frame: Frame) -> Value:
        world, actor = frame.machine.world, frame.actor if personal else None
        values = world.kept.get(key) or world.remembered(key, reads)
        if actor not in values:
            values[actor] = afresh(frame)
        return values[actor]

    return remembering


def _parts_through_groups(symbols: Symbols, script: Script) -> list[Part]:
    parts, opened = list(script.parts()), set()
    for part in parts:
        if isinstance(part, Name) and part.id in symbols.game.groups and part.id not in opened:
            opened.add(part.id)
            parts += symbols.game.groups[part.id].members.parts()
    return parts
