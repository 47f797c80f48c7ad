"""Seats the members of a game, and reads and writes their state as examples spell it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rulepress.engine.frame import Frame
from rulepress.engine.signals import Stop
from rulepress.engine.symbols import Symbols
from rulepress.engine.values import Member, Thing, Value
from rulepress.engine.world import World, bounds, starting_amount
from rulepress.model.cards import Card
from rulepress.model.example import State
from rulepress.model.finding import did_you_mean
from rulepress.model.game import Game
from rulepress.model.node import Items, Node
from rulepress.model.rules import Resource
from rulepress.model.source import NOWHERE, Position, Source

MAX_MEMBERS = 200
YES_NO = {"yes": True, "true": True, "on": True, "y": True, "no": False, "false": False, "off": False, "n": False}


class Misstated(Stop):
    """An example or a setting names something that is not there, or gives it an impossible value."""

    def __init__(self, at: Position, message: str, help: str = "", code: str = "example-setup") -> None:
        super().__init__(message, help)
        self.written_at = at
        self.code = code


@dataclass(frozen=True)
class Change:
    """One resource, condition or owned card of one member, before and after."""

    who: str
    thing: str
    before: int
    after: int


def as_number(text: str) -> int | None:
    bare = text.strip().replace("−", "-")
    return int(bare) if re.fullmatch(r"[-+]?[0-9]{1,12}", bare) else None


def numbered_cast(counts: Mapping[str, int]) -> dict[str, str]:
    """A cast with so many of each role, named role1, role2 and so on."""
    return {f"{role}{seat + 1}": role for role, count in counts.items() for seat in range(min(count, MAX_MEMBERS + 1))}


def usual_cast(game: Game) -> Mapping[str, str]:
    """The smallest table at which every role is filled and there is another player to choose."""
    players = min(max(game.players.low, 2), game.players.high) if game.players else 2
    counts = {
        id: min(max(role.count.low, 1), role.count.high) if role.count else players
        for id, role in game.roles.items()
        if not role.single
    }
    return game.simulation.cast or numbered_cast(counts)


def seat(game: Game, cast: Mapping[str, str], at: Position = NOWHERE) -> World:
    """A world at the start of play. A role with a `count` that the cast leaves out has its least number."""
    for name, role_id in cast.items():
        if role_id not in game.roles:
            raise Misstated(at, f'{name} is cast as "{role_id}", which is no role', did_you_mean(role_id, game.roles))
    seats = [(name, name, role_id) for name, role_id in cast.items()]
    for id, role in game.roles.items():
        cast_as = sum(role_id == id for role_id in cast.values())
        if role.count and cast_as > role.count.high:
            raise Misstated(at, f"{cast_as} are cast as {id}, whose `count` is {role.count}", "cast fewer")
        if role.single and not cast_as:
            seats.append((id, role.label, id))
        elif role.count and not cast_as:
            seats += [(name, name, id) for name in numbered_cast({id: role.count.low})]
    if len(seats) > MAX_MEMBERS:
        raise Misstated(at, f"the limit is {MAX_MEMBERS} members at one table", "seat fewer", "data-limit")
    starts = {
        role: {id: starting_amount(resource, role) for id, resource in game.resources.items() if role in resource.of}
        for role in game.roles
    }
    members = [
        Member(name, label, game.roles[role], index, starts[role].copy())
        for index, (name, label, role) in enumerate(seats)
    ]
    return World(game.roles.values(), members)


def members_called(world: World, name: str, at: Position) -> list[Member]:
    """The member of this name, or every member of this role."""
    for tidy in (str.strip, str.casefold):
        if found := [each for each in world.members if tidy(each.name) == tidy(name)]:
            return found[:1]
        if found := [each for each in world.members if tidy(each.role.id) == tidy(name)]:
            return found
    known = [*(each.name for each in world.members), *(each.role.id for each in world.members)]
    raise Misstated(at, f'nobody here is called "{name}"', did_you_mean(name, known, "add them to `cast`"))


def first_able(world: World, thing: Thing | None = None) -> Member | None:
    """Who acts where nobody is named."""
    roles = thing.record.by if thing and isinstance(thing.record, Card) else ()
    return next((each for each in world.members if each.role.id in roles or not roles), None)


def entries(program: Symbols, world: World, state: State) -> Iterator[tuple[Member, Thing, int, Source]]:
    """Each member, thing and value that a `given` or `then` lists."""
    for name, written in state.items():
        for id, source in written.items():
            for who in members_called(world, name, source.at):
                thing = possession(program, who, id, source.at)
                yield who, thing, stated_value(thing, source), source


def possession(program: Symbols, who: Member, id: str, at: Position) -> Thing:
    game = program.game
    conditions = [id for id, condition in game.conditions.items() if who.role.id in condition.of]
    if id in who.amounts or id in conditions or id in game.playable:
        return program.things[id]
    remedy = did_you_mean(id, [*who.amounts, *conditions, *game.playable])
    if held := game.resources.get(id) or game.conditions.get(id):
        remedy = f"{held.label} belongs to {' and '.join(held.of)}"
    raise Misstated(at, f'{who.label} has nothing called "{id}"', remedy)


def stated_value(thing: Thing, source: Source) -> int:
    counted = isinstance(thing.record, Resource)
    value = as_number(source.text) if counted else YES_NO.get(source.text.strip().lower())
    if value is None:
        wanted = "a whole number" if counted else "true or false"
        raise Misstated(source.at, f'{thing.label} cannot be "{source.text}"', f"write {wanted}")
    return value


def read(world: World, who: Member, thing: Thing) -> int:
    return who.amounts[thing.id] if isinstance(thing.record, Resource) else who in world.holders[thing]


def write(world: World, who: Member, thing: Thing, value: int, at: Position = NOWHERE) -> None:
    """Set state directly: no event happens, so no rule answers."""
    if not isinstance(thing.record, Resource):
        world.hold(who, thing, bool(value))
        return
    low, high = bounds(thing.record, who.role.id)
    if value < low or (high is not None and value > high):
        remedy = f"it is never below {low}" if value < low else f"it is never above {high}"
        raise Misstated(at, f"{who.label} cannot have {value} {thing.label}", remedy)
    world.change(who.amounts, thing.id, value)


def give(program: Symbols, world: World, state: State) -> None:
    # What is said of a whole role comes first, so that what is said of one member stands.
    ordered = dict(sorted(state.items(), key=lambda entry: entry[0] not in program.game.roles))
    for who, thing, value, source in entries(program, world, ordered):
        write(world, who, thing, value, source.at)


def apply_settings(program: Symbols, world: World, settings: Mapping[str, str], actor: Member | None) -> None:
    """Apply `role.thing` and `self.thing` settings. The actor's come last, so that they stand."""
    for path, text in sorted(settings.items(), key=lambda setting: setting[0].startswith("self.")):
        holder, dot, id = path.partition(".")
        if not dot:
            raise Misstated(
                NOWHERE, f'"{path}" cannot be given', "write role.resource, role.condition or self.resource"
            )
        for who in [actor] if holder == "self" and actor else members_called(world, holder, NOWHERE):
            thing = possession(program, who, id, NOWHERE)
            write(world, who, thing, stated_value(thing, Source(text)))


Snapshot = dict[tuple[Member, str], int]


def snapshot(world: World) -> Snapshot:
    amounts = {(who, id): amount for who in world.members for id, amount in who.amounts.items()}
    return amounts | {(who, thing.id): True for thing, holders in world.holders.items() for who in holders}


def changes(program: Symbols, before: Snapshot, after: Snapshot) -> tuple[Change, ...]:
    """Leaves out what has no name, which is only the scripts' bookkeeping."""
    keys = sorted(before | after, key=lambda entry: entry[0].seat)
    every = (Change(who.name, id, before.get((who, id), False), after.get((who, id), False)) for who, id in keys)
    return tuple(change for change in every if change.before != change.after and program.things[change.thing].named)


def arguments(frame: Frame, written: Mapping[str, Node]) -> dict[str, Value]:
    """Parameters as they are written outside a script: numbers, members, ids, words and lists of them."""
    return {name: _literal(frame, node) for name, node in written.items()}


def _literal(frame: Frame, node: Node) -> Value:
    if isinstance(node, Items):
        return [_literal(frame, item) for item in node.items]
    if not isinstance(node, Source):
        raise Misstated(node.at, "a mapping is not a value", "write a number, a name, a word or a list")
    text, members = node.text.strip(), frame.machine.world.members
    # A role stands for one of its members, and for the actor only if it has no other.
    of_role = sorted((each for each in members if each.role.id == text), key=lambda each: each is frame.actor)
    readings = (
        as_number(text),
        frame.actor if text == "self" else None,
        *(each for each in members if each.name == text),
        *of_role,
        frame.machine.program.things.get(text),
        {"true": True, "false": False}.get(text.lower(), text),
    )
    return next(reading for reading in readings if reading is not None)
