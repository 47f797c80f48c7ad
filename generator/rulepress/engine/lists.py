"""The built-ins that work out a value, and change and ask nothing."""

from collections.abc import Callable

from rulepress.engine.frame import Frame
from rulepress.engine.operators import as_list, bounded, occurrences, reserve
from rulepress.engine.signals import Fault
from rulepress.engine.values import CardCopy, Value, whole


def _extreme(pick: Callable[..., Value]) -> Callable[..., Value]:
    def find(frame: Frame, values: Value, *more: Value, default: Value = None) -> Value:
        items = [values, *more] if more else as_list(frame, values)
        try:
            if items and type(items[0]) is int:
                return pick(items)
        except TypeError:
            pass  # they are not all plain numbers
        if not items and default is None:
            name = pick.__name__
            raise Fault(f"{name} is given an empty list", f"say what that gives, as in {name}(dice, default=0)")
        return pick(items, key=whole, default=default)

    return find


def _is_this(frame: Frame, value: Value) -> bool:
    return type(value) is CardCopy and value is frame.origin.source


def _range(frame: Frame, a: Value, b: Value = None) -> list[int]:
    numbers = range(whole(a)) if b is None else range(whole(a), whole(b))
    reserve(frame, len(numbers))
    return list(numbers)


FUNCTIONS: dict[str, Callable[..., Value]] = {
    "every": lambda frame, group: as_list(frame, group),
    "others": lambda frame, group: [
        each for each in as_list(frame, group) if each is not frame.actor and not _is_this(frame, each)
    ],
    "min": _extreme(min),
    "max": _extreme(max),
    "sum": lambda frame, values: bounded(sum(map(whole, as_list(frame, values)))),
    "len": lambda frame, values: len(as_list(frame, values)),
    "any": lambda frame, values: any(as_list(frame, values)),
    "all": lambda frame, values: all(as_list(frame, values)),
    "count": lambda frame, values, value: occurrences(frame, values, value),
    "range": _range,
    "sorted": lambda frame, values: sorted(as_list(frame, values), key=whole),
    "abs": lambda frame, n: abs(whole(n)),
}
