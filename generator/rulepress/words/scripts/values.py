"""What the expressions of a script stand for, worked out without running them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import reduce
from itertools import count

from rulepress.model import script as tree
from rulepress.model.builtins import CONSTANTS, arguments
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.cast import MAX_DEPTH, Cast
from rulepress.words.meaning.facts import MEMBER, SELF, Frame, May, OnlyIf, Option, Scope, Who, head_count, quantified
from rulepress.words.meaning.formula import UNKNOWN, Formula, Op, Var, X, chosen_number, roll

MAX_STEPS = 3000  # in reading one script, with the verbs and groups that it opens
MAX_PIECES = 60  # in the value of a variable


class TooLong(Exception):
    """The script does more than any card could state."""


@dataclass(frozen=True)
class Cases:
    """A value that depends on a test or a choice."""

    cases: tuple[tuple[Frame, "Value"], ...]


@dataclass(frozen=True)
class Dice:
    count: Formula
    sides: Formula


Value = Formula | Who | str | Cases | Dice | tuple["Value", ...]
_PICKS: dict[str, Scope] = {"one": "one", "up_to": "up_to", "any_number": "any"}


def depending_on(test: Formula, yes: Value, no: Value) -> Cases:
    return Cases(((OnlyIf(test), yes), (OnlyIf(f.negate(test)), no)))


def number(value: Value) -> Formula:
    """A value as an amount or a test."""
    if isinstance(value, Who) and value.scope == "every":
        return f.compare(">=", head_count(value), 1)
    if isinstance(value, Cases) and len(value.cases) == 2 and isinstance(frame := value.cases[0][0], OnlyIf):
        return f.apply("if", frame.test, number(value.cases[0][1]), number(value.cases[1][1]))
    return value if isinstance(value, int | Var | Op) else UNKNOWN


def bounded(value: Value) -> Value:
    """A variable that is built from itself again and again soon outgrows words."""
    waiting, seen = [value], 0
    while waiting and seen <= MAX_PIECES:
        piece, seen = waiting.pop(), seen + 1
        if isinstance(piece, int) and abs(piece) > tree.MAX_NUMBER:
            return UNKNOWN
        if isinstance(piece, Cases):
            waiting += (case for _, case in piece.cases)
        waiting += piece.args if isinstance(piece, Op) else piece if isinstance(piece, tuple) else ()
    return UNKNOWN if waiting else value


class Values:
    """`call` is how a call that may have effects is valued; the reader of statements supplies it."""

    def __init__(self, cast: Cast, actors: tuple[str, ...], call: Callable[[tree.Call], Value]) -> None:
        self.cast, self.actors, self.call = cast, actors, call
        self.names: dict[str, Value] = {}
        self.actor = SELF
        self.ids = count(1)
        self.depth = 0
        self._steps = 0

    def spend(self) -> None:
        self._steps += 1
        if self._steps > MAX_STEPS:
            raise TooLong

    def of(self, value: tree.Expression) -> Value:
        self.spend()
        match value:
            case tree.Name(id):
                return self._name(id)
            case tree.Constant(constant):
                return constant if isinstance(constant, str) else int(constant)
            case tree.Call():
                return self.call(value) if self.cast.named(value.name) else self._builtin(value)
            case tree.Field(owner, name):
                who = self.of(owner)
                return self.cast.level(who, name) if isinstance(who, Who) and self.cast.is_counted(name) else UNKNOWN
            case tree.ListOf(items):
                return tuple(self.of(item) for item in items)
            case tree.Binary(op, left, right):
                return self._binary(op, self.of(left), self.of(right))
            case tree.Unary(op, operand):
                return f.negate(self.number(operand)) if op == "not" else f.apply("-", 0, self.number(operand))
            case tree.Logic(op, tests):
                return (f.all_of if op == "and" else f.any_of)([self.number(test) for test in tests])
            case tree.Compare(operands, ops):
                sides = [self.of(operand) for operand in operands]
                return f.all_of(self._compare(op, sides[i], sides[i + 1]) for i, op in enumerate(ops))
            case tree.Conditional(test, then, otherwise):
                return depending_on(self.number(test), self.of(then), self.of(otherwise))
            case tree.Index(dice, index):
                thrown, place = self.of(dice), self.of(index)
                if isinstance(thrown, Dice) and place in (0, -1):
                    return roll("max" if place else "min", thrown.count, thrown.sides)
            case tree.Comprehension(element, (loop,)):
                who, each = self._members(element, loop)
                return who if each == MEMBER else UNKNOWN
        return UNKNOWN

    def number(self, value: tree.Expression) -> Formula:
        return number(self.of(value))

    def _name(self, id: str) -> Value:
        game = self.cast.game
        if id in self.names:
            return self.names[id]
        if id in ("self", "X"):
            return self.actor if id == "self" else X
        if id in self.cast.sets:
            return self.cast.sets[id]
        if id in game.groups and not game.groups[id].name:
            return self._open_group(game.groups[id].members)
        if id in game.roles or id in game.groups:
            return self.cast.normal(self.cast.whole(id), self.actors)
        return id if self.cast.named(id) else int(CONSTANTS[id]) if id in CONSTANTS else UNKNOWN

    def _open_group(self, script: tree.Script) -> Value:
        if self.depth >= MAX_DEPTH or len(script.body) != 1 or not isinstance(only := script.body[0], tree.Do):
            return UNKNOWN
        self.depth += 1
        value = self.of(only.value)
        self.depth -= 1
        return value

    def _binary(self, op: str, left: Value, right: Value) -> Value:
        if op == "+" and isinstance(left, tuple | Who) and isinstance(right, tuple | Who):
            return tuple(item for side in (left, right) for item in (side if isinstance(side, tuple) else (side,)))
        return UNKNOWN if op == "%" else f.apply("down" if op == "//" else op, number(left), number(right))

    def _compare(self, op: str, left: Value, right: Value) -> Formula:
        if op in ("==", "!=") and MEMBER in (left, right) and isinstance(left, Who) and isinstance(right, Who):
            return _ANOTHER if op == "!=" else UNKNOWN
        if op in ("in", "not in") or any(isinstance(side, Who | str | tuple) for side in (left, right)):
            return UNKNOWN
        return f.compare(op, number(left), number(right))

    def _members(self, element: tree.Expression, loop: tree.Loop) -> tuple[Value, Value]:
        """Whom a comprehension keeps, and what it makes of each."""
        group, outer = self.of(loop.over), self.names
        if not isinstance(group, Who):
            return UNKNOWN, UNKNOWN
        self.names = {**outer, loop.variable: MEMBER}
        tests = f.conjuncts(f.all_of([group.where, *map(self.number, loop.tests)]))
        each, self.names = self.of(element), outer
        where = f.all_of(test for test in tests if test != _ANOTHER)
        return replace(group, where=where, others=group.others or _ANOTHER in tests), each

    def _builtin(self, call: tree.Call) -> Value:
        name = call.name
        if name in ("any", "all", "sum") and call.args and isinstance(call.args[0], tree.Comprehension):
            return self._tally(name, call.args[0])
        if name not in _VALUED:
            return self.call(call)
        values = [self.of(value) for value in arguments(call, "abcdefgh").values()]
        match name, values:
            case ("one" | "any_number", [Who() as group]) | ("up_to", [_, Who() as group]):
                most = number(values[0]) if name == "up_to" else 1
                chosen = replace(group, scope=_PICKS[name], count=most, pick=next(self.ids))
                return group if group.scope != "every" else self.cast.normal(chosen, self.actors)
            case "one", [tuple() as listed] if listed:
                choice = next(self.ids)
                return Cases(tuple((Option(choice, index), item) for index, item in enumerate(listed)))
            case "any_number", [tuple() as listed]:
                return tuple(Cases(((May(next(self.ids)), item),)) for item in listed)
            case "every", [group]:
                return group
            case "others", [Who(scope="every") as group]:
                outside = self.cast.roles_of(group.group).isdisjoint(self.actors) and self.actor == SELF
                return group if outside and self.actors else replace(group, others=True)
            case "has", [Who() as who, str() as thing]:
                return self.cast.has(who, thing)
            case "roll", [dice, sides]:
                return Dice(number(dice), number(sides))
            case (("sum" | "max" | "min"), [Dice() as dice]):
                return roll(name, dice.count, dice.sides)
            case (("max" | "min"), [_, _, *_]):
                return reduce(lambda a, b: f.apply(name, a, b), map(number, values))
            case "len", [Who(scope="every") as group]:
                return head_count(group)
            case "abs", [amount]:
                return f.apply("max", number(amount), f.apply("-", 0, number(amount)))
            case "number", [low, high]:
                return chosen_number(number(low), number(high))
        return UNKNOWN

    def _tally(self, name: str, comprehension: tree.Comprehension) -> Formula:
        who, each = self._members(comprehension.element, comprehension.loops[0])
        test = number(each)
        if not isinstance(who, Who) or len(comprehension.loops) > 1 or f.is_unknown(test):
            return UNKNOWN
        if name == "sum":
            return f.apply("*", test, head_count(who)) if isinstance(test, int) else UNKNOWN
        return quantified(who, test, every=name == "all")


_ANOTHER = Var("unknown", ("another",))  # the test `member != someone`
_VALUED = {*_PICKS, "every", "others", "has", "roll", "sum", "max", "min", "len", "abs", "number", "log", "range"}
