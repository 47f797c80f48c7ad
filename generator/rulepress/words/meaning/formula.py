"""Amounts and tests as formulas, which are equal when they give the same value in every state that is tried."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import cycle, islice, product
from math import prod
from random import Random
from typing import Literal

MAX_STATES = 600


@dataclass(frozen=True)
class Var:
    """Something that varies in play. `of` says which: a `level` is of (who, resource), a `roll` of (how, n, sides)."""

    kind: Literal["X", "level", "has", "is", "same", "count", "total", "roll", "given", "call", "event", "unknown"]
    of: tuple[Hashable, ...] = ()
    low: int = field(default=0, compare=False)
    high: int | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Op:
    op: str
    args: tuple["Formula", ...]


Formula = int | Var | Op
State = Mapping[Var, int]

ALWAYS, NEVER = 1, 0
X = Var("X", low=1)
UNKNOWN = Var("unknown")

_OPERATIONS: Mapping[str, Callable[..., int]] = {
    "+": lambda a, b: a + b,
    "-": lambda a, b: a - b,
    "*": lambda a, b: a * b,
    "down": lambda a, b: a // b if b else 0,
    "/": lambda a, b: a // b if b else 0,  # a division whose rounding is yet to be stated
    "up": lambda a, b: -(-a // b) if b else 0,
    "min": min,
    "max": max,
    "if": lambda test, a, b: a if test else b,
    ">=": lambda a, b: int(a >= b),
    "==": lambda a, b: int(a == b),
    "not": lambda a: int(not a),
    "and": lambda *tests: int(all(tests)),
    "or": lambda *tests: int(any(tests)),
}


def apply(op: str, *args: Formula) -> Formula:
    if all(isinstance(arg, int) for arg in args):
        return _OPERATIONS[op](*args)
    if op == "*" and 1 in args:
        return args[1] if args[0] == 1 else args[0]
    return Op(op, args)


def negate(test: Formula) -> Formula:
    return test.args[0] if isinstance(test, Op) and test.op == "not" else apply("not", test)


def all_of(tests: Iterable[Formula]) -> Formula:
    parts = [part for test in tests for part in conjuncts(test)]
    return apply("and", *parts) if len(parts) != 1 else parts[0]


def any_of(tests: Iterable[Formula]) -> Formula:
    parts = sorted(set(tests), key=repr)
    return apply("or", *parts) if len(parts) != 1 else parts[0]


def conjuncts(test: Formula) -> tuple[Formula, ...]:
    if isinstance(test, Op) and test.op == "and":
        return test.args
    return () if test == ALWAYS else (test,)


def compare(op: str, left: Formula, right: Formula) -> Formula:
    """A comparison in one standard form, so that "more than 2" and "at least 3" are the same formula."""
    if isinstance(left, int) and not isinstance(right, int):
        return compare(op.translate(str.maketrans("<>", "><")), right, left)
    if op in ("<", "<=", "!="):
        return negate(compare({"<": ">=", "<=": ">", "!=": "=="}[op], left, right))
    if op == ">":
        return apply(">=", left, right + 1) if isinstance(right, int) else negate(apply(">=", right, left))
    if (op, right) == (">=", 1) and isinstance(left, Var) and left.kind in ("is", "same"):
        return left
    if op == "==" and not isinstance(right, int):
        left, right = sorted((left, right), key=repr)
    if op == "==" and isinstance(left, Var) and right == left.low:
        return negate(apply(">=", left, left.low + 1))
    return apply(op, left, right)


def pieces(formula: Formula) -> Iterator[Formula]:
    yield formula
    if isinstance(formula, Op):
        for arg in formula.args:
            yield from pieces(arg)


def variables(formula: Formula) -> list[Var]:
    if isinstance(formula, Op):
        return [var for arg in formula.args if not isinstance(arg, int) for var in variables(arg)]
    return [] if isinstance(formula, int) else [formula]


def is_unknown(formula: Formula) -> bool:
    return any(var.kind == "unknown" for var in variables(formula))


def rewrite(formula: Formula, change: Callable[[Formula], Formula]) -> Formula:
    """The formula with `change` applied to each piece, innermost first."""
    if isinstance(formula, Op):
        formula = apply(formula.op, *(rewrite(arg, change) for arg in formula.args))
    return change(formula)


def substitute(formula: Formula, old: Formula, new: Formula) -> Formula:
    return rewrite(formula, lambda piece: new if piece == old else piece)


def evaluate(formula: Formula, state: State) -> int:
    if isinstance(formula, Op):
        return _OPERATIONS[formula.op](*[evaluate(arg, state) for arg in formula.args])
    return formula if isinstance(formula, int) else state[formula]


def states(formulas: Iterable[Formula]) -> Iterator[State]:
    """States that try each variable at its ends and on both sides of every number in the formulas."""
    everything = [piece for formula in formulas for piece in pieces(formula)]
    numbers = {piece + step for piece in everything if isinstance(piece, int) for step in (-1, 0, 1)}
    ranges = {piece: _values(piece, numbers) for piece in everything if isinstance(piece, Var)}
    if prod(map(len, ranges.values())) <= MAX_STATES:
        return (dict(zip(ranges, values, strict=True)) for values in product(*ranges.values()))
    random = Random(0)
    # A long "none of these" or "all of these" only holds in a corner, so many states keep most variables at one end.
    leanings = islice(cycle(product((0, -1), (0, 0.6, 0.9))), MAX_STATES)
    return (
        {var: values[end] if random.random() < share else random.choice(values) for var, values in ranges.items()}
        for end, share in leanings
    )


def _values(var: Var, numbers: set[int]) -> list[int]:
    tried = {var.low, var.low + 1, var.low + 2, var.low + 5, 12, 37, var.high or var.low, *numbers}
    return sorted(value for value in tried if value >= var.low and (var.high is None or value <= var.high))


def same_amount(a: Formula, b: Formula) -> bool:
    if a == b or (isinstance(a, int) and isinstance(b, int)):
        return a == b
    return all(max(evaluate(a, state), 0) == max(evaluate(b, state), 0) for state in states((a, b)))


def same_test(a: Formula, b: Formula) -> bool:
    return a == b or all(bool(evaluate(a, state)) == bool(evaluate(b, state)) for state in states((a, b)))


def roll(how: str, dice: Formula, sides: Formula) -> Var:
    """The `sum`, `max` or `min` of some dice."""
    how = "sum" if dice == 1 else how
    if not isinstance(dice, int) or not isinstance(sides, int):
        return Var("roll", (how, dice, sides), 1)
    return Var("roll", (how, dice, sides), *((dice, dice * sides) if how == "sum" else (1, sides)))


def chosen_number(low: Formula, high: Formula) -> Formula:
    """A number that the actor picks, as in "up to 3"."""
    return apply("min", X, high) if low == 0 else UNKNOWN
