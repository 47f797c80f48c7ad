"""Resolves calls: to a built-in, to a verb or action of the game, or to one that a variable holds."""

from collections.abc import Callable
from functools import partial

from rulepress.engine import choices, dice, effects, flow, lists
from rulepress.engine.frame import Frame
from rulepress.engine.questions import Offer
from rulepress.engine.signals import Fault
from rulepress.engine.symbols import Symbols
from rulepress.engine.values import Symbol, Value, describe, is_callable
from rulepress.model.builtins import BUILTINS, CORE
from rulepress.model.script import Call, Expression, ListOf, Name, descend

_NAMED: tuple[Callable[..., Value], ...] = (*effects.PROVIDES, *choices.PROVIDES, *flow.PROVIDES, *dice.PROVIDES)
# Each takes the frame, then the parameters that `model.builtins` declares for it.
FUNCTIONS = {function.__name__.rstrip("_"): function for function in _NAMED} | lists.FUNCTIONS
# These decide whether and when their arguments run, so they are handed code in place of values.
_DEFERRING = ("may", "either", "distinct", "repeat", "later")


def function_for(symbols: Symbols, call: Call) -> tuple[Callable[..., Value], list[Expression], bool]:
    """The function to run, what to hand it after the frame, and whether it wants those as code."""
    written = [*call.args, *(keyword.value for keyword in call.keywords)]
    keywords = [keyword.name for keyword in call.keywords]
    if call.name not in CORE and (thing := symbols.callable(call.name)):
        return _caller(thing, (*thing.takes[: len(call.args)], *keywords)), written, False
    if call.name not in BUILTINS:
        return _with_keywords(_call_held, keywords), [Name(call.name, start=call.start, end=call.end), *written], False
    function = FUNCTIONS[call.name]
    # These depend on how their arguments are written, and not only on what they give.
    if call.name in ("may", "either"):
        function = partial(function, offers=tuple(_offer(symbols, option) for option in written))
    if call.name == "repeat" and isinstance(written[0], Call) and written[0].name == "may":
        function = flow.repeat_while_accepted
    if call.name == "later" and Name("X") in descend(call):
        function = flow.later_with_x
    return _with_keywords(function, keywords), written, call.name in _DEFERRING


def _offer(symbols: Symbols, option: Expression) -> Offer | None:
    how: str
    match option:
        case ListOf([first, *_]):
            return _offer(symbols, first)
        case Call("gain" | "lose" | "pay" | "set" as how, [_, Name(id), *_]):
            thing = symbols.things.get(id)
        case Call(name):
            how, thing = "use", symbols.callable(name)
        case _:
            return None
    return Offer(how, thing) if thing and thing.named else None


def _caller(thing: Symbol, names: tuple[str, ...]) -> Callable[..., Value]:
    return lambda frame, *values: frame.machine.call(thing, dict(zip(names, values, strict=True)), frame)


def _with_keywords(function: Callable[..., Value], keywords: list[str]) -> Callable[..., Value]:
    """`function`, taking its last values by these names."""
    if not keywords:
        return function
    split = -len(keywords)
    return lambda frame, *values: function(frame, *values[:split], **dict(zip(keywords, values[split:], strict=True)))


def _call_held(frame: Frame, thing: Value, /, *values: Value, **named: Value) -> Value:
    if not is_callable(thing):
        raise Fault(f"{describe(thing)} cannot be called", "call a verb, an action or a card")
    args = dict(zip(thing.takes, values, strict=False)) | named
    if args.keys() != set(thing.takes) or len(args) != len(values) + len(named):
        raise Fault(f"{thing.id} is given the wrong arguments", f"it is called as {thing.id}({', '.join(thing.takes)})")
    return frame.machine.call(thing, args, frame)
