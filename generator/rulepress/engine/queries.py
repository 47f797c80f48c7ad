"""Groups and invariants are worked out at each use. One that only reads the state is kept until that changes."""

from collections.abc import Callable

from rulepress.engine import lists
from rulepress.engine.frame import Code, Frame, Routine
from rulepress.engine.symbols import Symbols
from rulepress.engine.values import Value
from rulepress.model.builtins import THIS
from rulepress.model.script import Call, Field, Name, Script


def group_code(symbols: Symbols, script: Script, routine: Callable[[Script], Routine]) -> Code:
    """It is compiled on first use, since groups may name one another."""
    reads, key = state_read(symbols, script), id(script)
    personal = any(part == Name("self") or getattr(part, "name", "") == "others" for part in symbols.reach(script))

    def afresh(frame: Frame) -> Value:
        frame.machine.spend(1)
        return routine(script)(frame, {})

    def remembering(frame: Frame) -> Value:
        world, actor = frame.machine.world, frame.actor if personal else None
        bit, values = world.kept.get(key) or world.kept.setdefault(key, (world.notice(reads or ()), {}))
        if world.stale & bit:
            world.stale ^= bit
            values.clear()
        if actor not in values:
            values[actor] = afresh(frame)
        return values[actor]

    return afresh if reads is None else remembering


def state_read(symbols: Symbols, script: Script) -> list[object] | None:
    """All that its value depends on, as `World.notice` takes it; None if there is more to it than that."""
    parts = symbols.reach(script)
    calls = {part.name for part in parts if isinstance(part, Call)}
    names = {part.id for part in parts if isinstance(part, Name)}
    if "X" in names or not calls <= {"has", *lists.FUNCTIONS} or any(map(symbols.callable, calls)):
        return None
    ids = {part.name for part in parts if isinstance(part, Field)}
    game = symbols.game
    if (
        (ids | names) & {*game.piles, *symbols.modified}
        or (game.piles and THIS in names)
        or (symbols.modified and "has" in calls)
    ):
        return None
    if "has" in calls:
        ids |= names.union(*(deck.cards for id, deck in symbols.game.decks.items() if id in names))
    # A resource changes under its id, and anything that is held changes under its Symbol.
    return [*ids, *(symbols.things[id] for id in ids if id in symbols.things)]
