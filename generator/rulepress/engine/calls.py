"""Resolves calls: to a built-in, to a verb or action of the game, or to one that a variable holds."""

from collections.abc import Callable
from functools import partial

from rulepress.engine import choices, dice, effects, flow, lists, piles, selectors
from rulepress.engine.frame import Frame
from rulepress.engine.questions import Offer
from rulepress.engine.signals import Fault
from rulepress.engine.symbols import Symbols
from rulepress.engine.values import CardCopy, Symbol, Value, describe, is_callable
from rulepress.model.builtins import BUILTINS, CORE, WITH_PILES, YIELDING
from rulepress.model.language import original
from rulepress.model.script import Call, Constant, Expression, ListOf, Name, descend

_NAMED: tuple[Callable[..., Value], ...] = tuple(
    function for module in (effects, choices, flow, dice, piles, selectors) for function in module.PROVIDES
)
# Each takes the frame, then the parameters that `model.builtins` declares for it.
FUNCTIONS = {function.__name__.rstrip("_"): function for function in _NAMED} | lists.FUNCTIONS
# These decide whether and when their arguments run, so they are handed code in place of values.
_DEFERRING = ("may", "either", "choose", "distinct", "repeat", "later")


def function_for(
    symbols: Symbols, call: Call
) -> tuple[Callable[..., Value] | Symbol, list[Expression], list[str], bool]:
    """What to run, what to hand it after the frame, the names of the last of those, and whether it wants code."""
    written = [*call.args, *(keyword.value for keyword in call.keywords)]
    keywords = [keyword.name for keyword in call.keywords]
    if call.name not in CORE and (thing := symbols.callable(call.name)):
        return thing, written, [*thing.takes[: len(call.args)], *keywords], False
    if call.name not in BUILTINS or (call.name in WITH_PILES and not symbols.game.piles):
        return _call_held, [Name(call.name, start=call.start, end=call.end), *written], keywords, False
    function = FUNCTIONS[call.name]
    # These depend on how their arguments are written, and not only on what they give.
    if call.name in ("may", "either", "choose"):
        function = partial(function, offers=tuple(_offer(symbols, option) for option in written))
    if call.name in ("either", "choose"):
        function = partial(function, names=tuple(_names(symbols, option) for option in written))
    if "stat" in BUILTINS[call.name].takes:
        place = 1 if len(call.args) > 1 else len(call.args) + keywords.index("stat")
        if isinstance(stat := written[place], Name) and stat.id not in symbols.variables:
            written[place] = Constant(stat.id)
    if call.name == "repeat" and isinstance(written[0], Call) and written[0].name == "may":
        function = flow.repeat_while_accepted
    if call.name == "later" and Name("X") in descend(call):
        function = flow.later_with_x
    deferring = call.name in _DEFERRING
    if call.name in YIELDING and call.name in symbols.variables:
        function = partial(_unless_held, call.name, function, deferring)
    return function, written, keywords, deferring


def _unless_held(
    name: str, built_in: Callable[..., Value], deferring: bool, frame: Frame, /, *values: Value, **named: Value
) -> Value:
    if not is_callable(thing := frame.variables.get(name)):
        return built_in(frame, *values, **named)
    if deferring:
        values, named = tuple(code(frame) for code in values), {key: code(frame) for key, code in named.items()}
    return _call_held(frame, thing, *values, **named)


def _names(symbols: Symbols, option: Expression) -> frozenset[str]:
    """The words by which an example may pick it."""
    ids = {
        part.id if isinstance(part, Name) else part.name for part in descend(option) if isinstance(part, Name | Call)
    }
    records = [thing.record for id in ids if (thing := symbols.things.get(id)) and thing.record]
    labels = [original(word) for record in records for word in (record.name, getattr(record, "plural", ""))]
    words = [part.value for part in descend(option) if isinstance(part, Constant) and isinstance(part.value, str)]
    return frozenset(word.casefold() for word in (*ids, *labels, *words) if word)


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


def _call_held(frame: Frame, thing: Value, /, *values: Value, **named: Value) -> Value:
    if type(thing) is CardCopy and not values and not named:
        return choices.act(frame, thing)
    if not is_callable(thing):
        raise Fault(f"{describe(thing)} cannot be called", "call a verb, an action or a card")
    args = dict(zip(thing.takes, values, strict=False)) | named
    if args.keys() != set(thing.takes) or len(args) != len(values) + len(named):
        raise Fault(f"{thing.id} is given the wrong arguments", f"it is called as {thing.id}({', '.join(thing.takes)})")
    return frame.machine.call(thing, args, frame)
