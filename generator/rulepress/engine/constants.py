"""Finds the expressions whose value is the same whatever the state of play."""

from collections.abc import Container

from rulepress.engine.symbols import Symbols
from rulepress.engine.values import Value
from rulepress.model.builtins import CONSTANTS
from rulepress.model.script import Binary, Constant, Do, Expression, ListOf, Name, Return, Script, Unary

VARIES = object()
_LONGEST_JOINED = 64


def constant_value(symbols: Symbols, part: Expression, variables: Container[str], in_group: bool = False) -> Value:
    """What it always gives, or else VARIES. `variables` are the names that may be given a value."""

    def inner(part: Expression) -> Value:
        return constant_value(symbols, part, variables, in_group)

    match part:
        case Constant(value):
            return value
        case Unary("-", Constant(int(number))):
            return -number
        case ListOf(items):
            values = list(map(inner, items))
            return VARIES if any(value is VARIES for value in values) else values
        case Binary("+", left, right) if type(first := inner(left)) is list and type(second := inner(right)) is list:
            return first + second if len(first) + len(second) <= _LONGEST_JOINED else VARIES
        case Name(id) if id not in variables and id not in ("self", "X", *symbols.game.roles):
            if id not in symbols.game.groups:
                return CONSTANTS.get(id, VARIES) if (thing := symbols.constant(id)) is None else thing
            if not in_group:
                return script_value(symbols, symbols.game.groups[id].members, (), in_group=True)
    return VARIES


def script_value(symbols: Symbols, script: Script, variables: Container[str], in_group: bool = False) -> Value:
    match script.body:
        case [Do(value) | Return(value)] if value:
            return constant_value(symbols, value, variables, in_group)
    return VARIES
