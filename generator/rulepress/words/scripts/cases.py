"""The separate calls that one call stands for: one for each member of a list, and each case of a test or choice."""

from collections.abc import Iterator, Sequence
from itertools import product

from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import Frame
from rulepress.words.meaning.formula import UNKNOWN, Op
from rulepress.words.scripts.values import Cases, Dice, Value, depending_on


def spread(values: Sequence[Value]) -> Iterator[tuple[list[Frame], list[Value]]]:
    """Each set of plain arguments, with the frames in which it applies."""
    for combination in product(*map(_cases, values)):
        yield [frame for frames, _ in combination for frame in frames], [value for _, value in combination]


def _cases(value: Value) -> list[tuple[tuple[Frame, ...], Value]]:
    if isinstance(value, tuple):
        return [case for item in value for case in _cases(item)]
    if isinstance(value, Cases):
        return [((frame, *inner), item) for frame, case in value.cases for inner, item in _cases(case)]
    if isinstance(value, Op):
        for piece in f.pieces(value):
            if isinstance(piece, Op) and piece.op == "if":
                test, yes, no = piece.args
                return _cases(depending_on(test, f.substitute(value, piece, yes), f.substitute(value, piece, no)))
    return [((), UNKNOWN if isinstance(value, Dice) else value)]
