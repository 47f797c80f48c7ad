"""Compiles scripts as the engine does, but so that each use of dice and cards is told to the run's watch."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import cast

from rulepress.engine import operators
from rulepress.engine.calls import function_for
from rulepress.engine.compiler import Compiler
from rulepress.engine.constants import VARIES
from rulepress.engine.fields import field_reader
from rulepress.engine.frame import Code, Frame
from rulepress.engine.signals import Fault
from rulepress.engine.symbols import Symbols
from rulepress.engine.values import PileCards, Symbol, Value
from rulepress.model import script as tree
from rulepress.model.builtins import BUILTINS, THIS
from rulepress.model.script import Expression, Part, Script
from rulepress.playtest.lumping import operations
from rulepress.playtest.lumping.grain import Detail, frozen
from rulepress.playtest.lumping.operations import Function, Operation
from rulepress.playtest.lumping.uses import ValueUse, built_in, children, givens, is_pure, uses_within
from rulepress.playtest.lumping.watch import SHUFFLED_AWAY, Watch, holds_any

_ITEMS = "#over"  # no script can spell it

Notice = Callable[[Watch, Value], object]

_NOTICES: dict[ValueUse, Notice] = {
    ValueUse.TESTED: operations.tested,
    ValueUse.EACH: lambda watch, value: watch.spill(watch.sources(value), Detail.SET),
    ValueUse.IN_ORDER: operations.in_order,
    ValueUse.PLACE: lambda watch, value: None if type(value) is PileCards else operations.in_order(watch, value),
    ValueUse.MATCHED: operations.matched,
    ValueUse.ANYHOW: Watch.expose,
}


def _looking_back(watch: Watch, events: Value) -> None:
    watch.every_hand(Detail.ORDER)
    if watch.reshuffled:
        watch.follow_copies()


def _keeping(watch: Watch, result: Value) -> None:
    watch.kept_for_later = True


# What follows from a call of these built-ins, whatever is then done with its value.
_AFTER: dict[str, Notice] = {
    **dict.fromkeys(("top", "bottom", "draw"), operations.taking),
    **dict.fromkeys(("one", "some", "up_to", "any_number", "at_random"), operations.singling_out),
    # A die that is changed may lie in any list, and leaves its totals behind.
    **dict.fromkeys(("reroll", "turn_to"), lambda watch, _: watch.every_throw()),
    "log": _looking_back,
    "later": _keeping,
}


def watch_of(frame: Frame) -> Watch:
    return cast(Watch, frame.machine.watch)  # type: ignore[attr-defined]


class WatchingCompiler(Compiler):
    """Unless a script `hands_on` its value to another script, the engine may do anything with it."""

    def __init__(self, symbols: Symbols, script: Script, query: Callable[[Script], Code], hands_on: bool) -> None:
        super().__init__(symbols, script, query)
        self._hands_on = hands_on
        self._uses: dict[int, ValueUse] = {}
        self._held: set[int] = set()  # operands that wait while another, which might shuffle, is worked out

    def whole_script(self) -> None:
        for statement in self.script.body:
            self._survey(statement)
        if self.symbols.game.piles:
            if not self.scope.in_frame:
                self.out.line("variables = variables.copy()")  # the watch may change them
            self.out.line("machine.watch.scopes.append(variables)")
        super().whole_script()

    def pattern(self, part: Expression) -> Code:
        self._survey(part)
        return self.function_of(partial(self._used, part, ValueUse.MATCHED))

    def _survey(self, whole: Part) -> None:
        for part in tree.descend(whole):
            self._uses |= {id(operand): use for operand, use in uses_within(self.symbols, part)}
            if isinstance(part, tree.Do | tree.Return) and self._hands_on:
                self._uses[id(part.value)] = ValueUse.PASSED
            if self.symbols.game.piles and not isinstance(part, tree.If | tree.Conditional | tree.Logic):
                self._held.update(map(id, self._waiting(part)))

    def _waiting(self, part: Part) -> Iterator[Part]:
        if isinstance(part, tree.Comprehension):
            yield from () if is_pure(self.symbols, replace(part, loops=_without_first_list(part))) else children(part)
            return
        operands = list(children(part))
        impure = [place for place, operand in enumerate(operands) if not is_pure(self.symbols, operand)]
        yield from operands[: max(impure, default=0)]

    def for_loop(self, loop: tree.For) -> None:
        with self._releasing(loop):
            super().for_loop(loop)

    def expression(self, part: Expression) -> str:
        return self._used(part, self._uses.get(id(part), ValueUse.ANYHOW))

    def _used(self, part: Expression, use: ValueUse) -> str:
        known = self.known(part)
        if known is not VARIES and (use is not ValueUse.MATCHED or (type(known) is Symbol and not known.stats)):
            return super().expression(part)
        name = self.nested(partial(self._watched, part)) if known is VARIES else super().expression(part)
        if id(part) in self._held:
            self._tell(_hold, name)
        if use is not ValueUse.PASSED:
            self._tell(_NOTICES[use], name, f"if type({name}) is not int and machine.watch.on: ")
        return name

    def _tell(self, notice: Notice, name: str, when: str = "") -> str:
        self.out.line(f"{when}{self.out.constant(notice)}(machine.watch, {name})")
        return name

    @contextmanager
    def _releasing(self, part: Part) -> Iterator[None]:
        if not any(id(operand) in self._held for operand in children(part)):
            yield
            return
        holding = self.out.value("machine.watch.holding")
        with self.out.block("try"):
            yield
        self.out.line(f"finally: machine.watch.holding = {holding}")

    def _watched(self, part: Expression) -> str:
        with self._releasing(part):
            return self._specially(part) or super().expression(part)

    def _specially(self, part: Expression) -> str | None:
        match part:
            case tree.Name(id) if self.symbols.game.piles:
                return self._kept(self._about_this(part) if id == THIS else super().expression(part))
            case tree.Field(of, name) if name not in self.symbols.game.piles:
                reading = operations.item_by_item(f".{name}")
                return self._operation(part, reading, field_reader(self.symbols, name), of)
            case tree.Index(of, index):
                return self._operation(part, operations.indexing, operators.item_at, of, index)
            case tree.Binary("+", left, right):
                return self._operation(part, operations.joining, operators.BINARY["+"], left, right)
            case tree.Compare((left, right), (op,)) if op in operations.COMPARISONS:
                return self._operation(part, operations.COMPARISONS[op], operators.COMPARISONS[op], left, right)
            case tree.Comprehension(_, (_,)) if is_pure(self.symbols, replace(part, loops=_without_first_list(part))):
                return self._comprehension(part)
            case tree.Call():
                return self._watched_call(part)
        return None

    def _kept(self, name: str) -> str:
        self.out.line(f"if {name} is {self.out.constant(SHUFFLED_AWAY)}: machine.watch.follow_copies()")
        return name

    def _about_this(self, part: Expression) -> str:
        return self.run_apart(_this(self.function_of(partial(super().expression, part))))

    def _watched_call(self, call: tree.Call) -> str | None:
        name = built_in(self.symbols, call)
        if name in _AFTER:
            return self._tell(_AFTER[name], super().expression(call))
        if name == "others":
            return self._about_this(call)
        is_plain = name and len(call.args) == BUILTINS[name].least and all(k.name == "default" for k in call.keywords)
        if name not in operations.CALLS or not is_plain:
            return None
        function, written, keywords, _ = function_for(self.symbols, call)
        run = cast(Function, function)
        plain = (lambda frame, items, default: run(frame, items, default=default)) if keywords else run
        return self._operation(call, operations.CALLS[name], plain, *written)

    def _operation(self, part: Part, operation: Operation, function: Function, *operands: Expression) -> str:
        def run(frame: Frame, *values: Value) -> Value:
            watch = watch_of(frame)
            return operation(watch, function, frame, *values) if watch.on else function(frame, *values)

        return self.apply(part, run, *(self._used(operand, ValueUse.PASSED) for operand in operands))

    def _comprehension(self, part: tree.Comprehension) -> str:
        """What it makes of every face or card is found by trying it on each, unless it also looks at other deals."""
        [loop] = part.loops
        over, items = (
            self._used(loop.over, ValueUse.PASSED),
            tree.Name(_ITEMS, start=loop.over.start, end=loop.over.end),
        )
        self._uses[id(items)] = ValueUse.PASSED
        inner = replace(part, loops=(replace(loop, over=items),))
        unwatched = Compiler(self.symbols, self.script, self.query)
        unwatched.variables = self.variables
        watched, plain = self.function_of(partial(self.comprehension, inner)), unwatched.code(inner)
        pieces = [each for piece in (part.element, *loop.tests) for each in givens(piece, frozenset([loop.variable]))]
        fixed = [
            self.function_of(partial(self._used, cast(Expression, each), ValueUse.PASSED))
            for each in pieces
            if not isinstance(each, tree.Constant)
        ]
        # A card that is tried lies in no pile.
        varying = {id(each) for each in tree.descend(inner)} - {id(each) for p in pieces for each in tree.descend(p)}
        fields = {each.name for each in tree.descend(inner) if isinstance(each, tree.Field) and id(each) in varying}
        can_be_tried = not fields & {"holder", *self.symbols.game.piles}

        def run(outer: Frame, values: Value) -> Value:
            def on(code: Code, values: Value) -> Value:
                return code(Frame(outer.machine, outer.variables | {_ITEMS: values}, outer.actor, outer.origin))

            watch = watch_of(outer)
            if not watch.on:
                return on(plain, values)
            if not (sources := watch.sources(values)):
                return on(watched, values)
            if can_be_tried and isinstance(values, list) and (given := _given(watch, fixed, outer)) is not None:
                key = plain, frozen(given), operations.lasting_changes(outer)
                if made := watch.mapped(sources, key, lambda item: on(plain, [item])):
                    return watch.tag(on(plain, values), made)
            watch.spill(sources, Detail.SET)
            found = on(watched, values)
            watch.expose([item for item in found if isinstance(item, list)])
            return watch.tag(found, [*((deal, None) for deal, _ in sources), *watch.sources(found)])

        return self.out.value(f"{self.out.constant(run)}({self.frame_with_variables()}, {over})")


def _without_first_list(part: tree.Comprehension) -> tuple[tree.Loop, ...]:
    return replace(part.loops[0], over=tree.Constant(0)), *part.loops[1:]


def _given(watch: Watch, codes: Sequence[Code], frame: Frame) -> list[Value] | None:
    """Their values, unless one comes from a deal or cannot be worked out."""
    try:
        values = [code(frame) for code in codes]
    except Fault:
        return None
    return None if any(watch.sources(value) or _has_nested(value) for value in values) else values


def _has_nested(value: Value) -> bool:
    return isinstance(value, list) and any(isinstance(item, list) for item in value)


def _hold(watch: Watch, value: Value) -> None:
    watch.holding |= holds_any(value)


def _this(code: Code) -> Code:
    """Where a card is run by its id, `this` is whichever copy of it is nearest."""

    def run(frame: Frame) -> Value:
        watch, source = watch_of(frame), frame.origin.source
        if source in watch.reshuffled:
            watch.follow_copies()
        value = code(frame)
        if frame.origin.source is not source:
            operations.matched(watch, [source])
            operations.singling_out(watch, value)
        return value

    return run
