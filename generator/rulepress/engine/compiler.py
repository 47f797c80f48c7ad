"""Turns a script's tree into nested closures, once, so that running it costs no further inspection."""

from collections.abc import Callable, Sequence
from typing import NoReturn

from rulepress.engine import operators, shortcuts
from rulepress.engine.calls import function_for
from rulepress.engine.choices import ask_x
from rulepress.engine.fields import field_reader, this
from rulepress.engine.frame import Code, Frame
from rulepress.engine.order import orderless_parts
from rulepress.engine.shortcuts import VARIES, fixed, value_of
from rulepress.engine.signals import Fault, Stop
from rulepress.engine.symbols import Symbols
from rulepress.engine.values import Value, member, whole
from rulepress.model import script as tree
from rulepress.model.builtins import CONSTANTS, THIS
from rulepress.model.script import Expression, Part, Script, Statement

# What a statement gives when the script should carry on. Anything else is the value of the script.
_ONWARD = object()


class Compiler:
    def __init__(self, symbols: Symbols, script: Script, query: Callable[[Script], Code]) -> None:
        self.symbols = symbols
        self.script = script
        self.query = query
        self.orderless = orderless_parts(symbols, script) if symbols.game.piles else set()

    def script_code(self) -> Code:
        if len(self.script.body) == 1 and isinstance(only := self.script.body[0], tree.Do | tree.Return):
            return self.statement(only, last=True)
        body = self.block(self.script.body, last=True)
        return lambda frame: None if (value := body(frame)) is _ONWARD else value

    def apply(self, part: Part, function: Callable[..., Value], *operands: Code) -> Code:
        return shortcuts.applied(self.script, part, function, operands)

    def located(self, part: Part, function: Callable[..., Value]) -> Callable[..., Value]:
        """`function`, naming `part` as the place if it stops the script."""

        def run(frame: Frame, *values: Value) -> Value:
            try:
                return function(frame, *values)
            except Stop as stop:
                stop.locate(self.script, part)
                raise

        return run

    def block(self, statements: Sequence[Statement], last: bool) -> Code:
        cost = sum(1 for statement in statements for _ in tree.descend(statement)) // 40
        *early, final = statements or [tree.Pass()]
        finish = self.statement(final, last)
        if not early and not cost:
            return finish
        if _returns(early):
            codes = [self.statement(statement, last=False) for statement in early]

            def run_until_return(frame: Frame) -> Value:
                if cost:
                    frame.machine.spend(cost)
                for code in codes:
                    if (value := code(frame)) is not _ONWARD:
                        return value
                return finish(frame)

            return run_until_return
        effects = [self.effect(statement) for statement in early]

        def run(frame: Frame) -> Value:
            if cost:
                frame.machine.spend(cost)
            for effect in effects:
                effect(frame)
            return finish(frame)

        return run

    def effect(self, statement: Statement) -> Code:
        """For a statement that cannot return, and whose value is not wanted."""
        return self.expression(statement.value) if isinstance(statement, tree.Do) else self.statement(statement, False)

    def statement(self, statement: Statement, last: bool) -> Code:
        """With `last`, nothing follows it in the script, so its value is the script's."""
        match statement:
            case tree.Do(value) if not last:
                effect = self.expression(value)
                return lambda frame: (effect(frame), _ONWARD)[1]
            case tree.Do(returned) | tree.Return(returned):
                return self.expression(returned) if returned else lambda frame: None
            case tree.Assign():
                return self.assignment(statement)
            case tree.If(test, then, ()):
                holds, yes = self.expression(test), self.block(then, last)
                return lambda frame: yes(frame) if holds(frame) else _ONWARD
            case tree.If(test, then, otherwise):
                holds, yes, no = self.expression(test), self.block(then, last), self.block(otherwise, last)
                return lambda frame: yes(frame) if holds(frame) else no(frame)
            case tree.For():
                return self.for_loop(statement)
            case tree.With():
                return self.with_block(statement, last)
        return lambda frame: _ONWARD

    def assignment(self, statement: tree.Assign) -> Code:
        name, value = statement.name, self.expression(statement.value)
        if statement.op != "=":
            old = self.name(tree.Name(name, start=statement.start, end=statement.start + len(name)))
            value = self.apply(statement, operators.BINARY[statement.op[0]], old, value)

        def assign(frame: Frame) -> Value:
            frame.variables[name] = value(frame)
            return _ONWARD

        return assign

    def items(self, over: Expression) -> Code:
        return self.apply(over, operators.loop_items, self.expression(over))

    def for_loop(self, loop: tree.For) -> Code:
        name, items, body = loop.variable, self.items(loop.over), self.block(loop.body, last=False)

        def run(frame: Frame) -> Value:
            for item in items(frame):
                frame.variables[name] = item
                if (value := body(frame)) is not _ONWARD:
                    return value
            return _ONWARD

        return run

    def with_block(self, block: tree.With, last: bool) -> Code:
        once, repeated = self.block(block.body, last), self.block(block.body, last=False) if last else None

        def run(frame: Frame, who: Value) -> Value:
            if not isinstance(who, list):
                return once(Frame(frame.machine, frame.variables, member(who), frame.origin))
            for each in operators.loop_items(frame, who):
                value = (repeated or once)(Frame(frame.machine, frame.variables, member(each), frame.origin))
                if value is not _ONWARD:
                    return value
            return _ONWARD

        return self.apply(block.who, run, self.expression(block.who))

    def expression(self, part: Expression) -> Code:
        match part:
            case tree.Constant(value):
                return fixed(value)
            case tree.Name():
                return self.name(part)
            case tree.Field(of, name):
                read, owner = field_reader(self.symbols, name, not self._is_orderless(part)), self.expression(of)
                quick = shortcuts.amount(self.symbols, name, owner, self.located(part, read))
                return quick or self.apply(part, read, owner)
            case tree.Index(of, index):
                return self.apply(part, operators.item_at, self.expression(of), self.expression(index))
            case tree.ListOf(items):
                codes = [self.expression(item) for item in items]
                if all(value_of(code) is not VARIES for code in codes):
                    return fixed([value_of(code) for code in codes])
                return lambda frame: [code(frame) for code in codes]
            case tree.Call():
                return self.call(part)
            case tree.Unary("not", operand):
                negated = self.expression(operand)
                return lambda frame: not negated(frame)
            case tree.Unary(_, operand):
                return self.apply(part, lambda frame, number: -whole(number), self.expression(operand))
            case tree.Binary(op, left, right):
                return self.apply(part, operators.BINARY[op], self.expression(left), self.expression(right))
            case tree.Logic():
                return self.logic(part)
            case tree.Compare():
                return self.comparison(part)
            case tree.Conditional(test, then, otherwise):
                holds, yes, no = self.expression(test), self.expression(then), self.expression(otherwise)
                return lambda frame: yes(frame) if holds(frame) else no(frame)
            case tree.Comprehension():
                return self.comprehension(part)

    def call(self, call: tree.Call) -> Code:
        function, written, deferring = function_for(self.symbols, call)
        operands = list(map(self.expression, written))
        if call.name == "has" and len(call.args) == 2:
            wanted, general = value_of(operands[1]), self.located(call, function)
            if quick := shortcuts.holding(
                self.symbols, operands[0], wanted, lambda frame, who: general(frame, who, wanted)
            ):
                return quick
        return self.apply(call, function, *(map(fixed, operands) if deferring else operands))

    def name(self, part: tree.Name) -> Code:
        id, symbols = part.id, self.symbols
        if id == "self":
            nobody = self.apply(part, Frame.acting)
            return lambda frame: frame.actor or nobody(frame)
        if id == "X":
            return self.apply(part, ask_x)

        def unset(frame: Frame) -> NoReturn:
            raise Fault(f'"{id}" has no value yet', "give it one on every path that leads here")

        otherwise: Code = self.apply(part, unset)
        if id in symbols.game.roles:
            otherwise = lambda frame: frame.machine.world.roles[id]  # noqa: E731
        elif group := symbols.game.groups.get(id):
            otherwise = self.group(part, group.members)
        elif (constant := symbols.constant(id)) is not None or (constant := CONSTANTS.get(id)) is not None:
            otherwise = fixed(constant)
        elif id in symbols.game.piles:
            read = field_reader(symbols, id, not self._is_orderless(part))
            otherwise = self.apply(part, read, self.name(tree.Name("self", start=part.start, end=part.end)))
        elif id == THIS and symbols.game.piles:
            otherwise = self.apply(part, this)
        if id not in symbols.variables and id in symbols.ids:
            return otherwise

        def variable(frame: Frame) -> Value:
            try:
                return frame.variables[id]
            except KeyError:
                pass
            return otherwise(frame)

        return variable

    def group(self, part: tree.Name, members: Script) -> Code:
        """It is compiled on first use, since groups may name one another."""
        query: Code | None = None

        def run(frame: Frame) -> Value:
            nonlocal query
            query = query or self.query(members)
            try:
                return query(frame)
            except Stop as stop:
                stop.locate(self.script, part)
                raise

        return run

    def _is_orderless(self, part: Part) -> bool:
        return id(part) in self.orderless

    def logic(self, part: tree.Logic) -> Code:
        codes, settles = [self.expression(value) for value in part.values], part.op == "or"
        if len(codes) == 2:
            first, second = codes
            return (
                (lambda frame: first(frame) or second(frame))
                if settles
                else lambda frame: first(frame) and second(frame)
            )

        def run(frame: Frame) -> Value:
            for code in codes:
                if bool(value := code(frame)) is settles:
                    break
            return value

        return run

    def comparison(self, part: tree.Compare) -> Code:
        first, *rest = (self.expression(operand) for operand in part.operands)
        tests = [operators.COMPARISONS[op] for op in part.ops]
        if len(tests) == 1:
            quick = shortcuts.comparison(part.ops[0], first, rest[0], self.located(part, tests[0]))
            return quick or self.apply(part, tests[0], first, rest[0])

        def chain(frame: Frame, left: Value) -> bool:
            for test, operand in zip(tests, rest, strict=True):
                right = operand(frame)
                if not test(frame, left, right):
                    return False
                left = right
            return True

        return self.apply(part, chain, first)

    def comprehension(self, part: tree.Comprehension) -> Code:
        loop, inner = part.loops[0], part.loops[1:]
        name, items = loop.variable, self.items(loop.over)
        test = loop.tests[0] if len(loop.tests) == 1 else tree.Logic("and", loop.tests) if loop.tests else None
        passes = self.expression(test) if test else None
        element = self.expression(tree.Comprehension(part.element, inner) if inner else part.element)
        cost, is_filter = sum(1 for _ in tree.descend(part)) // 40, not inner and part.element == tree.Name(name)

        def run(outer: Frame) -> Value:
            over = items(outer)
            if cost:
                outer.machine.spend(cost * len(over))
            # Its own copy of the variables, so that the loop's does not outlive it.
            variables = outer.variables.copy()
            frame = Frame(outer.machine, variables, outer.actor, outer.origin)
            found = []
            for item in over:
                variables[name] = item
                if passes is None or passes(frame):
                    found.append(item if is_filter else element(frame))
            return operators.sized(outer, [item for items in found for item in items]) if inner else found

        return run


def _returns(statements: Sequence[Statement]) -> bool:
    return any(isinstance(part, tree.Return) for statement in statements for part in tree.descend(statement))
