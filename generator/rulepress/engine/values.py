"""What a script's values are: numbers, words and lists, and the four kinds declared here.

A list is never changed once it is made, so values can be shared freely.
"""

from dataclasses import dataclass
from typing import Any

from rulepress.engine.signals import Fault
from rulepress.model.cards import Card
from rulepress.model.rules import Condition, Resource, Role, Verb
from rulepress.model.tables import Table

Value = Any
KIND = ""  # as the name of an event's field: which verb or action it is


@dataclass(eq=False, slots=True)
class Member:
    """One participant. Examples call it by `name`, and readers see `label`."""

    name: str
    label: str
    role: Role
    seat: int
    amounts: dict[str, int]


@dataclass(eq=False, slots=True)
class Symbol:
    """What an id stands for. A built-in event has no record."""

    id: str
    label: str
    record: Resource | Condition | Card | Verb | Table | None = None
    takes: tuple[str, ...] = ()
    valued: bool = False  # a verb that is called for its result

    @property
    def named(self) -> bool:
        """Players know it. Something without a `name` is only the scripts' bookkeeping."""
        return bool(self.record and self.record.name)


@dataclass(eq=False, slots=True)
class Event:
    """One call of a verb, an action or a built-in effect."""

    thing: Symbol
    args: dict[str, Value]
    actor: Member | None
    source: Symbol | None
    round: int
    result: Value = None
    serial: int = 0

    def field(self, name: str) -> Value:
        if name in self.args:
            return self.args[name]
        if name in ("actor", "source", "result"):
            return getattr(self, name)
        if name == KIND:
            return self.thing
        raise Fault(f'an event of {self.thing.id} has no "{name}"')


class Die:
    """A rolled die. As a number it is `face + bonus`, and every list that holds it sees a reroll."""

    def __init__(self, face: int, sides: int) -> None:
        self.face = face
        self.sides = sides
        self.bonus = 0

    def __index__(self) -> int:
        return self.face + self.bonus

    def __bool__(self) -> bool:
        return self.face + self.bonus != 0

    def __eq__(self, other: object) -> bool:
        return self.face + self.bonus == other


class Verdicts(list[bool]):
    """What `has` gives for a group: an answer for each member, and true only if all of them are."""

    def __bool__(self) -> bool:
        return all(self)


def whole(value: Value) -> int:
    if type(value) is int:
        return value
    if isinstance(value, bool | Die):
        return int(value)
    help = "take one item of it, or use len, sum, min or max" if isinstance(value, list) else ""
    raise Fault(f"a number is needed here, but this is {describe(value)}", help)


def is_callable(value: Value) -> bool:
    return type(value) is Symbol and isinstance(value.record, (Verb, Card))


def member(value: Value) -> Member:
    if type(value) is Member:
        return value
    raise Fault(f"a member is needed here, but this is {describe(value)}", "use self, or one(...) of a role")


def show(value: Value, depth: int = 0) -> str:
    """A value as a reader would say it, cut short if it is large."""
    match value:
        case None:
            return "nothing"
        case bool():
            return "true" if value else "false"
        case Member() | Symbol():
            return value.label
        case Die():
            return str(int(value))
        case list() | Event() if depth > 2:
            return "..."
        case list():
            shown = [show(item, depth + 1) for item in value[:16]]
            return f"[{', '.join(shown)}{', ...' if len(value) > 16 else ''}]"
        case Event():
            return f"{value.thing.id}({', '.join(show(arg, depth + 1) for arg in value.args.values())})"
    return str(value)


def describe(value: Value) -> str:
    kinds = {list: "the list ", Verdicts: "the list ", int: "the number ", Die: "the number ", Event: "the event "}
    return f'the word "{value}"' if isinstance(value, str) else kinds.get(type(value), "") + show(value)
