"""Works out a layout's `if`, `repeat` and `grow`. Cells are text, so any value can stand for a number."""

import operator
import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from rulepress.load.layouts.values import value_key, value_name, values_named
from rulepress.model import script
from rulepress.model.language import Translated, original
from rulepress.model.node import Formatted
from rulepress.paper.faces.prose import ListItem, RichStr, printed_length
from rulepress.paper.faces.values import Values

Expression = Callable[[Values], Any]

LARGEST_NUMBER = 1e9
_ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "//": operator.floordiv, "%": operator.mod}
_FUNCTIONS: Mapping[str, Callable[[list[Any]], Any]] = {
    "len": lambda args: sum(map(_length, args)),
    "min": lambda args: min(map(number, args), default=0),
    "max": lambda args: max(map(number, args), default=0),
}


def prepare(written: script.Script | None, default: int) -> Expression:
    return _prepare(test) if (test := _expression(written)) else lambda values: default


def foregone(written: script.Script | None, known: Values) -> bool | None:
    """Whether a test holds, if the `known` values are enough to say."""
    if (test := _expression(written)) is None:
        return True
    parts = test.values if isinstance(test, script.Logic) and test.op == "and" else (test,)
    settled = [truth(_prepare(part)(known)) for part in parts if _names(part) <= known.keys()]
    return all(settled) if len(settled) == len(parts) or not all(settled) else None


def truth(value: Any) -> bool:
    """An empty cell is false, and so is one that says `no` or `false`. A cost of 0 is still a cost."""
    if type(value) is RichStr:
        return len(value) > 5 or value.lower() not in ("", "no", "false")
    return bool(value)


def number(value: Any) -> float:
    """The first number in a text; 0 where it has none."""
    if type(value) is int:
        return float(value)
    if isinstance(value, RichStr) and isinstance(value.rich.source, Formatted):
        return float(value.rich.source.value)
    if isinstance(value, str):
        return float(match[0]) if (match := re.search(r"-?\d{1,9}(?:\.\d{1,9})?", value)) else 0
    return len(value) if isinstance(value, tuple) else float(value)


def items(value: Any, most: int) -> tuple[ListItem, ...]:
    """What to repeat over: a list, a count, or the words of a cell such as `fire, fire, water`."""
    if isinstance(value, tuple):
        return tuple(item if isinstance(item, ListItem) else ListItem(str(item)) for item in value[:most])
    if isinstance(value, str) and not value.strip().removeprefix("-").isdecimal():
        words, sources = _words(value), _words(original(value))
        if words != sources:
            words = list(map(Translated, words, sources)) if len(words) == len(sources) else words
        return tuple(map(ListItem, words[:most]))
    return (ListItem(),) * min(int(number(value)), most)


def _words(cell: str) -> list[str]:
    return [word.strip() for word in (cell.split(",") if "," in cell else cell.split()) if word.strip()]


def _expression(written: script.Script | None) -> script.Expression | None:
    first = written.body[0] if written and written.body else None
    return first.value if isinstance(first, script.Do) else None


def _names(test: script.Expression) -> set[str]:
    return {value_key(name) for name, _ in values_named(test)}


def _prepare(part: script.Expression) -> Expression:
    if (name := value_name(part)) is not None:
        key = value_key(name)
        return (lambda values: name == "true") if name in ("true", "false") else lambda values: values.get(key, "")
    match part:
        case script.Constant(value):
            return lambda values: value
        case script.ListOf(entries):
            listed = [_prepare(entry) for entry in entries]
            return lambda values: tuple(entry(values) for entry in listed)
        case script.Call("len", (arg,)):
            measured = _prepare(arg)
            return lambda values: _length(measured(values))
        case script.Call(function, args) if function in _FUNCTIONS:
            arguments = [_prepare(arg) for arg in args]
            return lambda values: _FUNCTIONS[function]([argument(values) for argument in arguments])
        case script.Unary(op, operand):
            inner = _prepare(operand)
            return (lambda values: not truth(inner(values))) if op == "not" else lambda values: -number(inner(values))
        case script.Logic(op, operands):
            tests, decisive = [_prepare(operand) for operand in operands], op == "or"
            return partial(_logic, tests, decisive)
        case script.Conditional(test, then, otherwise):
            asks, yes, no = _prepare(test), _prepare(then), _prepare(otherwise)
            return lambda values: yes(values) if truth(asks(values)) else no(values)
        case script.Binary(op, left, right):
            one, other = _prepare(left), _prepare(right)
            return lambda values: _arithmetic(op, number(one(values)), number(other(values)))
        case script.Compare(operands, ops):
            sides = [_prepare(operand) for operand in operands]
            links = [_comparison(*link) for link in zip(ops, sides, sides[1:], strict=False)]
            return links[0] if len(links) == 1 else lambda values: all(link(values) for link in links)
    return lambda values: ""  # the loader has reported it


def _length(value: Any) -> int:
    if isinstance(value, RichStr):
        return printed_length(value)
    return len(value if isinstance(value, (str, tuple)) else str(value))


def _logic(tests: Sequence[Expression], decisive: bool, values: Values) -> Any:
    for test in tests:
        if truth(value := test(values)) == decisive:
            break
    return value


def _arithmetic(op: str, left: float, right: float) -> float:
    if op in ("//", "%") and not right:
        return 0
    return min(max(float(_ARITHMETIC[op](left, right)), -LARGEST_NUMBER), LARGEST_NUMBER)


def _comparison(op: str, one: Expression, other: Expression) -> Expression:
    if order := _ORDERS.get(op):
        return lambda values: order(number(one(values)), number(other(values)))
    holds, wanted = _same if op in ("==", "!=") else _within, op in ("==", "in")
    return lambda values: holds(one(values), other(values)) == wanted


def _within(part: Any, whole: Any) -> bool:
    if isinstance(whole, tuple):
        return any(_same(part, entry) for entry in whole)
    return str(original(part)).casefold() in str(original(whole)).casefold()


def _same(left: Any, right: Any) -> bool:
    if isinstance(left, str) and isinstance(right, str):
        return str(original(left)).casefold() == str(original(right)).casefold()
    if isinstance(left, bool) or isinstance(right, bool):
        return truth(left) == truth(right)
    return "" not in (left, right) and number(left) == number(right)
