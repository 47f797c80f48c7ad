"""The state of play. Every change leaves a trail, so that a refusal can undo it cheaply."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from rulepress.engine.values import CardCopy, Event, HeldPile, Member, Modifier, Symbol, Value
from rulepress.model.rules import Resource, Role

Mark = tuple[int, int]
Moment = tuple[object, object]


def bounds(resource: Resource, role: str) -> tuple[int, int | None]:
    """The least and the most of a resource that a member of this role can have."""
    most = resource.max
    return resource.min, most if most is None or isinstance(most, int) else most.get(role)


def starting_amount(resource: Resource, role: str) -> int:
    start = resource.start
    low, high = bounds(resource, role)
    amount = max(low, (start if start is None or isinstance(start, int) else start.get(role)) or 0)
    return amount if high is None else min(amount, high)


class _Undoer:
    """Stands in the trail for a change that no one assignment takes back."""

    def __setitem__(self, undo: Callable[..., object], args: tuple[Any, ...]) -> None:
        undo(*args)


_UNDOER = _Undoer()


class World:
    def __init__(self, roles: Iterable[Role], members: list[Member]) -> None:
        self.members = members
        # What each role's id stands for in a script.
        self.roles: dict[str, Value] = {}
        for role in roles:
            group = [member for member in members if member.role is role]
            self.roles[role.id] = group[0] if role.single else group
        self.holders: dict[Symbol, tuple[Member, ...]] = defaultdict(tuple)
        self.waiting: dict[Symbol, tuple[Callable[[], Value], ...]] = defaultdict(tuple)
        self.log: dict[Symbol, list[Event]] = defaultdict(list)
        self.round = 0
        self.piles: list[HeldPile] = []
        self.copies: list[CardCopy] = []  # all that have been made, wherever they lie
        self.modifiers: tuple[Modifier, ...] = ()
        self.winners: tuple[Member, ...] | None = None  # once `win` has been called
        # Whom choices have named inside `distinct`.
        self.named: tuple[Member | CardCopy, ...] = ()
        # The values of scripts that only read the state, by script and then by actor, kept until that state changes.
        self.kept: dict[int, dict[Member | None, Value]] = {}
        self._readers: dict[object, set[int]] = defaultdict(set)
        self._history: list[Event] = []
        self._trail: list[tuple[Any, Any, Any]] = []

    def change(self, store: dict[Any, Any], key: Any, value: Any) -> None:
        self._trail.append((store, key, store[key]))
        store[key] = value
        if key in self._readers:
            self._forget(key)

    def on_undo(self, undo: Callable[..., object], *args: Any) -> None:
        self._trail.append((_UNDOER, undo, args))

    def moment(self) -> Moment:
        """The latest change and event, which stand for the whole state: undoing back to them brings it all back."""
        return self._trail[-1] if self._trail else None, self._history[-1] if self._history else None

    def is_at(self, moment: Moment | None) -> bool:
        change, event = self.moment()
        return moment is not None and change is moment[0] and event is moment[1]

    def remembered(self, script: int, reads: Iterable[object]) -> dict[Member | None, Value]:
        """Where to keep a script's values. It is dropped when one of these resource ids or held things changes."""
        if script not in self.kept:
            self.kept[script] = {}
            for key in reads:
                self._readers[key].add(script)
        return self.kept[script]

    def _forget(self, key: object) -> None:
        for script in self._readers.pop(key):
            self.kept.pop(script, None)

    def hold(self, member: Member, thing: Symbol, held: bool) -> None:
        old = self.holders[thing]
        holders = [each for each in self.members if (held if each is member else each in old)]
        self.change(self.holders, thing, tuple(holders))

    def record(self, event: Event) -> None:
        event.serial = len(self._history)
        self._history.append(event)
        self.log[event.thing].append(event)

    def history(self, kinds: list[Symbol]) -> list[Event]:
        """The events of these kinds, oldest first."""
        return sorted((event for kind in set(kinds) for event in self.log[kind]), key=lambda event: event.serial)

    def mark(self) -> Mark:
        return len(self._trail), len(self._history)

    def undo(self, mark: Mark) -> None:
        changes, events = mark
        trail, readers = self._trail, self._readers
        for _ in range(len(trail) - changes):
            store, key, value = trail.pop()
            store[key] = value
            if key in readers:
                self._forget(key)
        while len(self._history) > events:
            self.log[self._history.pop().thing].pop()
