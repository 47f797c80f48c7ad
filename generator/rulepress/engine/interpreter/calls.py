"""Compiles calls: to a built-in, to a verb or action of the game, or to one that a variable holds."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from rulepress.engine.interpreter import choices, dice, effects, flow, lists
from rulepress.engine.interpreter.frame import Code, Frame
from rulepress.engine.interpreter.signals import Fault
from rulepress.engine.interpreter.values import Thing, Value, describe
from rulepress.model.builtins import BUILTINS, CORE
from rulepress.model.script import Call, Expression, ListOf, Name, descend

if TYPE_CHECKING:
    from rulepress.engine.interpreter.compiler import Compiler
    from rulepress.engine.interpreter.program import Program

# Each takes the frame, then the parameters that `model.builtins` declares for it.
FUNCTIONS: dict[str, Callable[..., Value]] = {
    **effects.FUNCTIONS,
    **choices.FUNCTIONS,
    **flow.FUNCTIONS,
    **dice.FUNCTIONS,
    **lists.FUNCTIONS,
}
# These decide whether and when their arguments run, so they are handed code in place of values.
_DEFERRING = ("may", "either", "distinct", "repeat", "later")
_DOINGS = {"gain": "give", "lose": "remove", "pay": "pay", "set": "set"}


def compile_call(compiler: "Compiler", call: Call) -> Code:
    written = [*call.args, *(keyword.value for keyword in call.keywords)]
    operands = [compiler.expression(argument) for argument in written]
    keywords = [keyword.name for keyword in call.keywords]
    thing = None if call.name in CORE else compiler.program.callable(call.name)
    if thing:
        names = (*thing.takes[: len(call.args)], *keywords)
        return compiler.apply(call, _caller(thing, names), *operands)
    if call.name not in BUILTINS:
        held = compiler.name(Name(call.name, start=call.start, end=call.end))
        return compiler.apply(call, _with_keywords(_call_held, keywords), held, *operands)
    function = FUNCTIONS[call.name]
    if call.name in _DEFERRING:
        operands = [_deferred(operand) for operand in operands]
    # Three built-ins depend on how their argument is written, and not only on what it gives.
    if call.name == "may":
        function = partial(choices.may, gist=_gist(compiler.program, written[0]))
    if call.name == "repeat" and isinstance(written[0], Call) and written[0].name == "may":
        function = flow.repeat_while_accepted
    if call.name == "later" and Name("X") in descend(call):
        function = flow.later_with_x
    return compiler.apply(call, _with_keywords(function, keywords), *operands)


def _gist(program: "Program", offer: Expression) -> str:
    if isinstance(offer, ListOf) and offer.items:
        return _gist(program, offer.items[0])
    if not isinstance(offer, Call):
        return ""
    if offer.name in _DOINGS and len(offer.args) > 1 and isinstance(named := offer.args[1], Name):
        thing = program.things.get(named.id)
        return f"{_DOINGS[offer.name]} {thing.label}" if thing and thing.named else ""
    called = program.callable(offer.name)
    return f"use {called.label}" if called and called.named else ""


def _deferred(code: Code) -> Code:
    return lambda frame: code


def _caller(thing: Thing, names: tuple[str, ...]) -> Callable[..., Value]:
    return lambda frame, *values: frame.machine.call(thing, dict(zip(names, values, strict=True)), frame)


def _with_keywords(function: Callable[..., Value], keywords: list[str]) -> Callable[..., Value]:
    """`function`, taking its last values by these names."""
    if not keywords:
        return function
    split = -len(keywords)
    return lambda frame, *values: function(frame, *values[:split], **dict(zip(keywords, values[split:], strict=True)))


def _call_held(frame: Frame, thing: Value, /, *values: Value, **named: Value) -> Value:
    if not isinstance(thing, Thing) or frame.machine.program.callable(thing.id) is not thing:
        raise Fault(f"{describe(thing)} cannot be called", "call a verb, an action or a card")
    args = dict(zip(thing.takes, values, strict=False)) | named
    if args.keys() != set(thing.takes) or len(args) != len(values) + len(named):
        raise Fault(f"{thing.id} is given the wrong arguments", f"it is called as {thing.id}({', '.join(thing.takes)})")
    return frame.machine.call(thing, args, frame)
