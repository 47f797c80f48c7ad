"""Closures for the commonest shapes of script, which do in one call what the general ones do in three or four.

Each falls back on the general closure for any value that it does not expect, so that is where faults are found.
"""

import operator
from collections.abc import Callable, Sequence

from rulepress.engine.frame import Code, Frame
from rulepress.engine.signals import Stop
from rulepress.engine.symbols import Symbols
from rulepress.engine.values import CardCopy, Member, Symbol, Value
from rulepress.model.script import Part, Script

VARIES = object()
Read = Callable[[Frame, Value], Value]

_TESTS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}


def fixed(value: Value) -> Code:
    def code(frame: Frame) -> Value:
        return value

    vars(code)["value"] = value
    return code


def value_of(code: Code) -> Value:
    """What it always gives, or else VARIES."""
    return getattr(code, "value", VARIES)


def applied(script: Script, part: Part, function: Callable[..., Value], operands: Sequence[Code]) -> Code:
    """Code that calls `function(frame, *values)`. If that stops the script, `part` is named as the place."""
    first, second, third = [*operands, *[fixed(None)] * 3][:3]
    known, last = value_of(second), value_of(third)
    # The shape is the number of operands, or for the usual ones that end in constants, the negative of that.
    shape = len(operands)
    if known is not VARIES and last is not VARIES and shape in (2, 3):
        shape = -shape

    def run(frame: Frame) -> Value:
        try:
            if shape == 1:
                return function(frame, first(frame))
            if shape == -2:
                return function(frame, first(frame), known)
            if shape == 2:
                return function(frame, first(frame), second(frame))
            if shape == -3:
                return function(frame, first(frame), known, last)
            if shape == 3:
                return function(frame, first(frame), second(frame), third(frame))
            return function(frame, *[operand(frame) for operand in operands])
        except Stop as stop:
            stop.locate(script, part)
            raise

    return run


def amount(symbols: Symbols, name: str, of: Code, general: Read) -> Code | None:
    """`who.resource` and `card.column`."""
    if name in symbols.modified or name in symbols.game.piles:
        return None
    if name in symbols.game.resources:

        def resource(frame: Frame) -> Value:
            who = of(frame)
            if type(who) is Member and name in who.amounts:
                return who.amounts[name]
            return general(frame, who)

        return resource
    if name in symbols.columns and name not in symbols.game.conditions:

        def column(frame: Frame) -> Value:
            card = of(frame)
            return card.card.stats[name] if type(card) is CardCopy else general(frame, card)

        return column
    return None


def holding(symbols: Symbols, who: Code, wanted: Value, general: Read) -> Code | None:
    """`has(who, condition)`, or with a list of conditions."""
    things: list[Symbol] = wanted if isinstance(wanted, list) else [wanted]
    if not things or not all(type(each) is Symbol and each in symbols.plain_conditions for each in things):
        return None

    def has_any(frame: Frame) -> Value:
        member = who(frame)
        if type(member) is not Member:
            return general(frame, member)
        holders = frame.machine.world.holders
        for thing in things:  # noqa: SIM110  # a generator would double the cost
            if member in holders[thing]:
                return True
        return False

    return has_any


def comparison(op: str, left: Code, right: Code, general: Callable[[Frame, Value, Value], Value]) -> Code | None:
    """Of two numbers."""
    if (test := _TESTS.get(op)) is None:
        return None
    number = value_of(right)

    def with_constant(frame: Frame) -> Value:
        value = left(frame)
        return test(value, number) if type(value) is int else general(frame, value, number)

    def with_any(frame: Frame) -> Value:
        first, second = left(frame), right(frame)
        return test(first, second) if type(first) is int and type(second) is int else general(frame, first, second)

    return with_constant if type(number) is int else with_any
