"""Says, from a script's tree alone, what is done with the value of each of its expressions."""

from collections.abc import Iterator
from enum import Enum, auto

from rulepress.engine import lists
from rulepress.engine.symbols import Symbols
from rulepress.model import script as tree
from rulepress.model.builtins import BUILTINS, CORE, SPREAD_PARAMETERS, THIS, WITH_PILES, YIELDING, arguments
from rulepress.model.script import Call, Part


class ValueUse(Enum):
    PASSED = auto()  # handed on, dropped, or looked at by code that keeps watch itself
    TESTED = auto()
    EACH = auto()  # its items go on one by one, in any order
    IN_ORDER = auto()
    PLACE = auto()  # a pile, or a list to take the top of
    MATCHED = auto()  # the fields of events are held against it
    ANYHOW = auto()


# The built-ins that work out a value, and do nothing else.
PURE = frozenset({*lists.FUNCTIONS, "only", "has"} - {"others"})

_PARAMETERS = {
    **{(name, "cards"): ValueUse.EACH for name in ("move", "discard", "trash", "reveal", "look")},
    **{(name, "pile"): ValueUse.PLACE for name in ("move", "create", "shuffle", "top", "bottom")},
    **{(name, "group"): ValueUse.IN_ORDER for name in ("one", "some", "up_to", "any_number")},
    ("at_random", "values"): ValueUse.EACH,
    ("every", "group"): ValueUse.PASSED,
    ("require", "test"): ValueUse.TESTED,
}
_HANDING_ON = ("may", "either", "distinct", "repeat")


def built_in(symbols: Symbols, call: Call) -> str:
    """Its name, if it is sure to run the built-in of that name."""
    name = call.name
    if name not in BUILTINS or (name not in CORE and symbols.callable(name)):
        return ""
    is_absent = name in WITH_PILES and not symbols.game.piles
    return "" if is_absent or (name in YIELDING and name in symbols.variables) else name


def is_pure(symbols: Symbols, part: Part) -> bool:
    """Whether working it out changes nothing and asks nothing."""
    return not any(
        built_in(symbols, each) not in PURE
        if isinstance(each, Call)
        else isinstance(each, tree.Name) and (each.id in ("X", THIS) or each.id in symbols.game.groups)
        for each in tree.descend(part)
    )


def children(part: Part) -> Iterator[Part]:
    """In the order written."""
    names: tuple[str, ...] = part.__match_args__
    for name in names:
        value = getattr(part, name)
        for child in value if isinstance(value, tuple) else (value,):
            if isinstance(child, tree.Keyword | tree.Loop):
                yield from children(child)
            elif isinstance(child, Part):
                yield child


def uses_within(symbols: Symbols, part: Part) -> Iterator[tuple[Part, ValueUse]]:
    """Of its own operands. Any that is left out may be used anyhow."""
    match part:
        case tree.If(test):
            yield test, ValueUse.TESTED
        case tree.For(_, over):
            yield over, ValueUse.IN_ORDER
        case tree.Assign(_, _, value):
            yield value, ValueUse.PASSED
        case tree.Unary("not", operand):
            yield operand, ValueUse.TESTED
        case tree.Logic(_, values):
            yield from ((value, ValueUse.TESTED) for value in values)
        case tree.Conditional(test, then, otherwise):
            yield from ((test, ValueUse.TESTED), (then, ValueUse.PASSED), (otherwise, ValueUse.PASSED))
        case tree.ListOf(items):
            yield from ((item, ValueUse.PASSED) for item in items)
        case tree.Comprehension(element, loops):
            yield element, ValueUse.IN_ORDER
            for loop in loops:
                yield from ((loop.over, ValueUse.IN_ORDER), *((test, ValueUse.TESTED) for test in loop.tests))
        case Call():
            yield from _uses_of_arguments(symbols, part)


def _uses_of_arguments(symbols: Symbols, call: Call) -> Iterator[tuple[Part, ValueUse]]:
    name = built_in(symbols, call)
    if name in _HANDING_ON:
        yield from ((argument, ValueUse.PASSED) for argument in call.args)
    elif name == "log":
        yield from ((keyword.value, ValueUse.MATCHED) for keyword in call.keywords)
    elif name:
        for parameter, argument in arguments(call, BUILTINS[name].takes).items():
            yield argument, _PARAMETERS.get((name, parameter), ValueUse.ANYHOW)
    elif call.name not in CORE and (thing := symbols.callable(call.name)):
        for parameter, argument in arguments(call, thing.takes).items():
            yield argument, ValueUse.IN_ORDER if parameter in SPREAD_PARAMETERS else ValueUse.PASSED


def givens(part: Part, bound: frozenset[str]) -> Iterator[Part]:
    """The largest pieces of an expression that are the same for every value of these variables."""
    if not any(isinstance(each, tree.Name) and each.id in bound for each in tree.descend(part)):
        yield part
        return
    if isinstance(part, tree.Comprehension):
        bound |= {loop.variable for loop in part.loops}
    for child in children(part):
        yield from givens(child, bound)
