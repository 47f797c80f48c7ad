"""Frozen dataclasses that are quick to define.

`@dataclass(frozen=True)` compiles six methods for every class, which over Rulepress's many classes adds a tenth to a
short build. These classes share one set of methods, and `fields`, `replace` and `asdict` work on them as usual.
A class with many thousands of instances is still better off with `slots=True`.
"""

from collections.abc import Callable, Sequence
from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from operator import attrgetter
from typing import Any, ClassVar, dataclass_transform

_set = object.__setattr__


class _Shape:
    """What the shared methods need to know about one class."""

    def __init__(self, kind: Any) -> None:
        declared = fields(kind)
        self.positional = [each.name for each in declared if not each.kw_only]
        self.names = [each.name for each in declared]
        # What may still be given by name, after so many by position.
        self.nameable = {
            n: frozenset(self.names).difference(self.positional[:n]) for n in range(len(self.positional) + 1)
        }
        self.defaults = {each.name: each.default for each in declared if each.default is not MISSING}
        self.compared = _getter([each.name for each in declared if each.compare])
        shown = [each.name for each in declared if each.repr]
        self.shown, self.form = _getter(shown), f"{kind.__qualname__}({', '.join(f'{name}=%r' for name in shown)})"


def _getter(names: Sequence[str]) -> Callable[[object], tuple[Any, ...]]:
    return attrgetter(*names) if len(names) > 1 else lambda owner: tuple([getattr(owner, name) for name in names])


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Frozen:
    _shape: ClassVar[_Shape]
    _kw_only: ClassVar[bool] = False

    def __init_subclass__(cls, kw_only: bool = False) -> None:
        cls._kw_only |= kw_only
        cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` works one out, slowly
        cls._shape = _Shape(dataclass(init=False, repr=False, eq=False, kw_only=cls._kw_only)(cls))

    def __init__(self, /, *given: Any, **named: Any) -> None:
        shape = self._shape
        values = shape.defaults | named
        if given:
            values.update(zip(shape.positional, given))  # noqa: B905  # a keyword makes it slower
        nameable = shape.nameable.get(len(given))
        if nameable is None or len(values) != len(shape.names) or not nameable.issuperset(named):
            raise TypeError(f"{type(self).__name__} takes each of these once: {', '.join(shape.names)}")
        _set(self, "__dict__", values)

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(f"cannot assign to field {name!r}")

    def __delattr__(self, name: str) -> None:
        raise FrozenInstanceError(f"cannot delete field {name!r}")

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        compared = self._shape.compared
        return compared(self) == compared(other)

    def __hash__(self) -> int:
        return hash(self._shape.compared(self))

    def __repr__(self) -> str:
        """Exactly a dataclass's: the fingerprints in lock files are made from it."""
        return self._shape.form % self._shape.shown(self)
