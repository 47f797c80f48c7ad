"""The base of every record in a game file.

A record's fields are the file format: the loader types each value by its annotation, and the JSON Schema
and the format reference are written from each `key`'s description.
"""

from collections.abc import Iterator, Mapping
from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from functools import cache
from hashlib import sha256
from typing import Any, ClassVar, NoReturn, TypeVar, dataclass_transform

from rulepress.model.meaning import ByMeaning
from rulepress.model.source import NOWHERE, Position

K = TypeVar("K")
V = TypeVar("V")
T = TypeVar("T")


class FrozenMap(dict[K, V]):
    """A mapping that cannot change, and that, unlike a mapping proxy, can be sent to a worker."""

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError("a loaded game cannot be changed; use dataclasses.replace")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenMap, (dict(self),)


EMPTY: Mapping[Any, Any] = FrozenMap()


def key(
    doc: str,
    default: Any = MISSING,
    *,
    name: str = "",
    refers: str = "",
    least: float | None = None,
    most: float | None = None,
) -> Any:
    """A field that designers write. With no default it is required.

    `name` is its spelling in files where that is a Python keyword. `refers` lists the `Game` mappings in which
    its value must be an id, such as "roles" or "verbs actions"; "anything" is whatever `Game.find` knows.
    """
    return field(default=default, metadata={"doc": doc, "name": name, "refers": refers, "least": least, "most": most})


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Keyed(ByMeaning):
    """Each subclass is a dataclass, frozen here. They share these methods, as compiling their own slowed each start."""

    _defaults: ClassVar[dict[str, Any]]
    _required: ClassVar[set[str]]

    def __init_subclass__(cls) -> None:
        own_init = hasattr(cls, "__post_init__")
        kind: Any = dataclass(frozen=own_init, kw_only=True, init=own_init, eq=False, repr=False)(cls)
        cls._defaults = {entry.name: entry.default for entry in fields(kind)}
        cls._required = {name for name, default in cls._defaults.items() if default is MISSING}

    def __init__(self, **given: Any) -> None:
        values = self._defaults | given
        if len(values) > len(self._defaults) or not given.keys() >= self._required:
            wrong = sorted((given.keys() - self._defaults) | (self._required - given.keys()))
            raise TypeError(f"{type(self).__name__}() has unknown or missing arguments: {', '.join(wrong)}")
        object.__setattr__(self, "__dict__", values)

    def _refuse(self, name: str, *value: object) -> NoReturn:
        raise FrozenInstanceError(f"cannot change field {name!r}")

    __setattr__ = __delattr__ = _refuse


class Record(Keyed):
    """Records compare and print by meaning alone: positions are left out of both."""

    # The key that a bare value fills, so that `name: value` can stand for `name: {shorthand: value}`.
    shorthand: ClassVar[str] = ""

    at: Position = field(default=NOWHERE, compare=False, repr=False)
    places: Mapping[str, Position] = field(default=EMPTY, compare=False, repr=False)

    def place(self, field_name: str) -> Position:
        """Where one field's value was written; the record's own position if it was left out."""
        return self.places.get(field_name, self.at)


def fingerprint(*values: object) -> str:
    """A digest of what model values mean, wherever and however they were written."""
    return sha256(repr(values).encode("utf-8", "backslashreplace")).hexdigest()


def meaningful_fields(record: Record) -> tuple[str, ...]:
    kind: Any = type(record)
    return _meaningful_fields(kind)


@cache
def _meaningful_fields(kind: Any) -> tuple[str, ...]:
    return tuple(entry.name for entry in fields(kind) if entry.compare)


def walk(value: object, kind: type[T]) -> Iterator[T]:
    """Every `kind` inside a record, tuple or mapping, outermost first."""
    waiting = [value]
    while waiting:
        if isinstance(value := waiting.pop(), kind):
            yield value
        if isinstance(value, Record):
            record: Any = type(value)
            waiting += filter(None, map(vars(value).get, reversed(nesting_fields(record))))
        elif isinstance(value, (tuple, dict)):
            waiting += reversed(value.values() if isinstance(value, dict) else value)


@cache
def nesting_fields(kind: Any) -> tuple[str, ...]:
    return tuple(entry.name for entry in fields(kind) if entry.compare and entry.type not in (str, int, float, bool))
