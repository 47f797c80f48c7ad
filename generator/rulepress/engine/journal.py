"""What a run did, as typed events. `playtest.trace` tells them to a script's author, and `compose` to a player."""

from copy import copy
from dataclasses import dataclass, field

from rulepress.engine.questions import Answer, Question
from rulepress.engine.signals import Refusal
from rulepress.engine.values import CardCopy, Die, Event, HeldPile, Holder, Member, Modifier, Symbol, Value
from rulepress.model.cards import Outcome
from rulepress.model.rules import Trigger

_MOST_DICE_COPIED = 100


@dataclass(slots=True)
class Called:
    """A verb, action or card ran."""

    who: Member | None
    thing: Symbol
    args: dict[str, Value]
    result: Value = None
    inside: list["Entry"] = field(default_factory=list)


@dataclass(slots=True)
class Applied:
    """A rule answered an event, or was `played` or `activated`. With `altered`, it changed the event."""

    who: Member | None
    owner: Symbol | None
    rule: Trigger
    moment: str
    event: Event
    card: CardCopy | None = None  # the copy whose rule it is
    altered: bool = False
    inside: list["Entry"] = field(default_factory=list)


@dataclass(slots=True)
class Refused:
    """All that is `inside` was undone."""

    refusal: Refusal
    inside: list["Entry"]


@dataclass(slots=True)
class Changed:
    """`how` is gain, lose, pay or set. A condition or card counts as 1 while it is held."""

    who: Holder
    thing: Symbol
    old: int
    new: int
    how: str


@dataclass(slots=True)
class Rolled:
    """Dice that are not `real` only stand for a random pick."""

    who: Member | None
    faces: tuple[int, ...]
    sides: int
    real: bool


@dataclass(slots=True)
class Turned:
    old: Die
    new: Die


@dataclass(slots=True)
class Chose:
    question: Question
    answer: Answer


@dataclass(slots=True)
class Landed:
    """A card's roll picked one of its rows."""

    who: Member | None
    thing: Symbol
    row: Outcome
    result: Value


@dataclass(slots=True)
class CutShort:
    """`end(thing, result)`."""

    thing: Symbol
    result: Value


@dataclass(slots=True)
class Moved:
    """`how` is the built-in, or `bottom`. A new copy has no `origin`, and a card that is only shown no `pile`."""

    who: Member | None
    card: CardCopy
    origin: HeldPile | None
    pile: HeldPile | None
    how: str


@dataclass(slots=True)
class Shuffled:
    """With `refill`, that pile was shuffled and put beneath this one."""

    pile: HeldPile
    refill: HeldPile | None = None


@dataclass(slots=True)
class Modified:
    modifier: Modifier


Entry = Called | Applied | Refused | Changed | Rolled | Turned | Chose | Landed | CutShort | Moved | Shuffled | Modified


class Journal:
    def __init__(self) -> None:
        self.entries: list[Entry] = []  # of the call or rule that is running
        self._outer: list[list[Entry]] = []

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)

    def open(self, entry: Called | Applied) -> None:
        self.add(entry)
        self._outer.append(self.entries)
        self.entries = entry.inside

    def close(self) -> None:
        self.entries = self._outer.pop()

    def refuse(self, since: int, refusal: Refusal) -> None:
        self.entries[since:] = [Refused(refusal, self.entries[since:])]


def as_now(value: Value) -> Value:
    """A value that a later reroll will not change."""
    if isinstance(value, list) and len(value) <= _MOST_DICE_COPIED and Die in map(type, value):
        return [copy(item) if isinstance(item, Die) else item for item in value]
    return copy(value) if isinstance(value, Die) else value
