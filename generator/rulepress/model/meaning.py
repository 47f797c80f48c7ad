"""Equality, hash and repr for records, written once.

`dataclass` would compile the same three methods for each class, on every start.
"""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any


class ByMeaning:
    """For a `@dataclass(frozen=True, eq=False, repr=False)`. It heeds each field's `compare` and `repr`."""

    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        kind: Any = type(self)
        if other.__class__ != kind:
            return NotImplemented
        return self is other or bool((compared := _compared(kind))(self) == compared(other))

    def __hash__(self) -> int:
        kind: Any = type(self)
        return hash(_compared(kind)(self))

    def __repr__(self) -> str:
        kind: Any = type(self)
        return _printed(kind).format(self)


@cache
def _compared(kind: Any) -> Callable[[object], object]:
    names = [entry.name for entry in fields(kind) if entry.compare]
    return attrgetter(*names) if names else lambda record: ()


@cache
def _printed(kind: Any) -> str:
    shown = (f"{entry.name}={{0.{entry.name}!r}}" for entry in fields(kind) if entry.repr)
    return f"{kind.__qualname__}({', '.join(shown)})"
