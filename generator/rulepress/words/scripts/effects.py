"""The effects of a script, each inside the tests and choices that lead to it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from rulepress.model import script as tree
from rulepress.model.builtins import BUILTINS, arguments
from rulepress.model.cards import Card
from rulepress.model.rules import Verb
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.cast import MAX_DEPTH, Cast
from rulepress.words.meaning.facts import (
    CHANGES,
    OPAQUE,
    SOMEONE,
    Effect,
    Frame,
    Mark,
    May,
    Occurrence,
    OnlyIf,
    Option,
    When,
    Who,
    head_count,
    settle,
    unfiltered,
)
from rulepress.words.meaning.formula import UNKNOWN, Formula, Var
from rulepress.words.scripts.cases import spread
from rulepress.words.scripts.values import Cases, TooLong, Value, Values, bounded, number

MAX_EFFECTS = 60


class ScriptReader:
    """Verbs that have no words of their own are opened, and their effects read in place."""

    def __init__(self, cast: Cast, actors: tuple[str, ...], keeps_whole: Callable[[Verb | Card], bool]) -> None:
        self.cast, self.keeps_whole = cast, keeps_whole
        self.values = Values(cast, actors, self._call_for_value)
        self.effects: list[Effect] = []
        self.frames: tuple[Frame, ...] = ()
        self.needs: list[OnlyIf] = []
        self.measure = ""  # the verb whose `result` a trigger changes
        self._script: tree.Script | None = None
        self._site: Mark | None = None  # the outermost call that is being opened
        self._loops: list[tuple[Who | None, Formula]] = []
        self._read_steps: dict[str, float] = {}
        self._in_test = False

    def read(self, script: tree.Script) -> None:
        self._script = script
        self._block(script.body)

    def test(self, script: tree.Script, value: tree.Expression) -> OnlyIf:
        self._script = script
        return self._test(value)

    def mark(self, part: tree.Part) -> Mark:
        return self._site or Mark((part.start, part.end), self._script)

    @contextmanager
    def inside(self, *frames: Frame) -> Iterator[None]:
        outer, self.frames = self.frames, (*self.frames, *frames)
        yield
        self.frames = outer

    def _block(self, body: Sequence[tree.Statement]) -> Value:
        """Reads statements, and gives what they return."""
        for index, statement in enumerate(body):
            match statement:
                case tree.Do(value):
                    self._do(value)
                case tree.Return(value):
                    return self._result(value) if value else UNKNOWN
                case tree.Assign():
                    self._assign(statement)
                case tree.If(test, then, otherwise):
                    if any(branch and isinstance(branch[-1], tree.Return) for branch in (then, otherwise)):
                        rest = body[index + 1 :]
                        return self._branch(test, [*then, *rest], [*otherwise, *rest])
                    self._branch(test, then, otherwise)
                case tree.For(variable, over, inner):
                    self._loop(variable, over, inner)
                case tree.With(who, inner):
                    actor, outer = self.values.of(who), self.values.actor
                    self.values.actor = actor if isinstance(actor, Who) else SOMEONE
                    self._block(inner)
                    self.values.actor = outer
        return UNKNOWN

    def _result(self, value: tree.Expression) -> Value:
        if isinstance(value, tree.Call) and not self._site:
            return self._call(value)
        return self.values.of(value)

    def _assign(self, statement: tree.Assign) -> None:
        name, op, values = statement.name, statement.op, self.values
        changes_result = name == "result" and not self._site
        value = self._result(statement.value) if changes_result else values.of(statement.value)
        if changes_result and self.measure and not isinstance(statement.value, tree.Call):
            amount = f.apply("*", number(values.names[name]), number(value)) if op == "*=" else number(value)
            verb = {"+=": "gain", "-=": "lose"}.get(op, "set")
            self.emit(Effect(verb, values.actor, self.measure, amount, mark=self.mark(statement)))
            return
        if changes_result and op != "=":
            self._opaque(statement)
        value = value if op == "=" else f.apply(op[0], number(values.names.get(name, 0)), number(value))
        values.names[name] = bounded(value)
        self._read_steps.setdefault(name, len(self.effects) - 0.5)

    def _test(self, test: tree.Expression) -> OnlyIf:
        outer, self._in_test = self._in_test, True
        holds, self._in_test = self.values.number(test), outer
        return OnlyIf(holds, self.mark(test), step=len(self.effects))

    def _branch(
        self, test: tree.Expression, then: Sequence[tree.Statement], otherwise: Sequence[tree.Statement]
    ) -> Value:
        self.values.spend()
        if isinstance(test, tree.Call) and test.name == "may":
            return self._offer(test, [*map(tree.Do, test.args), *then], otherwise)
        frame = self._test(test)
        before, results, scopes = self.values.names, [], []
        for branch, body in ((frame, then), (frame.denied(), otherwise)):
            self.values.names = dict(before)
            with self.inside(branch):
                results.append((branch, self._block(body)))
            scopes.append(self.values.names)
        yes, no = scopes
        self.values.names = {**no, **yes} | {
            name: bounded(Cases(((frame, yes[name]), (results[1][0], no[name]))))
            for name in yes
            if name in no and yes[name] is not no[name]
        }
        return Cases(tuple(results))

    def _offer(self, call: tree.Call, *options: Sequence[tree.Statement]) -> Value:
        """A choice between options; one that does nothing makes the others optional."""
        busy = [body for body in options if any(not _is_idle(statement) for statement in body)]
        choice, mark = next(self.values.ids), self.mark(call)
        with self.inside(*([May(choice, mark)] if len(busy) < len(options) else [])):
            for index, body in enumerate(busy):
                with self.inside(*([Option(choice, index, mark)] if len(busy) > 1 else [])):
                    self._block(body)
        return UNKNOWN

    def _loop(self, variable: str, over: tree.Expression, body: Sequence[tree.Statement]) -> None:
        counted = isinstance(over, tree.Call) and over.name == "range" and len(over.args) == 1
        group = self.values.of(over.args[0] if counted and isinstance(over, tree.Call) else over)
        if isinstance(group, tuple):
            for item in group:
                self.values.spend()
                self.values.names[variable] = item
                self._block(body)
            return
        who = replace(group, pick=group.pick or next(self.values.ids)) if isinstance(group, Who) else None
        self.values.names[variable] = who or UNKNOWN
        times = number(group) if counted else head_count(who) if who and who.scope == "every" else UNKNOWN
        self._loops.append((who, times))
        self._block(body)
        self._loops.pop()

    def _do(self, value: tree.Expression) -> None:
        match value:
            case tree.Call():
                self._call(value)
            case tree.ListOf(items):
                self._block([tree.Do(item) for item in items])
            case tree.Conditional(test, then, otherwise):
                self._branch(test, [tree.Do(then)], [tree.Do(otherwise)])
            case tree.Logic("and", (test, then)):
                self._branch(test, [tree.Do(then)], [])
            case tree.Comprehension(element, (loop,)):
                body: tree.Statement = tree.Do(element)
                for test in loop.tests:
                    body = tree.If(test, (body,))
                self._loop(loop.variable, loop.over, [body])
            case _:
                self.values.of(value)

    def _call_for_value(self, call: tree.Call) -> Value:
        """A worded verb that is called for its value may be mentioned as a step, or only through that value."""
        first = len(self.effects)
        value = self._call(call)
        if isinstance(value, Var) and value.kind == "call":
            if self._in_test:
                del self.effects[first:]
            for effect in self.effects[first:]:
                effect.flag("quiet")
        return value

    def _call(self, call: tree.Call) -> Value:
        self.values.spend()
        name, game = call.name, self.cast.game
        if called := game.verbs.get(name) or game.playable.get(name):
            return self._own_verb(call, called)
        statements = [tree.Do(argument) for argument in call.args]
        if name in CHANGES:
            self._change(call)
        elif name in ("may", "either"):
            self._offer(call, *([statement] for statement in statements), *([[]] if name == "may" else []))
        elif name == "later" and len(call.args) == 2 and isinstance(step := call.args[0], tree.Name):
            with self.inside(When("later", (Occurrence(step.id),), self.mark(call))):
                self._do(call.args[1])
        elif name == "distinct":
            first = len(self.effects)
            self._block(statements)
            self.effects[first:] = _added_up(self.effects[first:])
            self.emit(Effect(name, self.values.actor, mark=self.mark(call)))
        elif name in ("act", "end") and call.args and isinstance(what := call.args[0], tree.Name):
            self.emit(Effect(name, self.values.actor, what.id, 1 if name == "act" else None, mark=self.mark(call)))
        elif name == "require" and call.args:
            self.needs.append(replace(self._test(call.args[0]), needs=True, step=0))
        elif name in ("act", "repeat", "end", "reroll", "turn_to", "consult") or name not in BUILTINS:
            self._opaque(call)
        elif name in ("one", "roll", "min", "max", "sum", "len"):
            return self.values.of(call)
        return UNKNOWN

    def _change(self, call: tree.Call) -> None:
        given = arguments(call, BUILTINS[call.name].takes)
        values = {key: self.values.of(value) for key, value in given.items()}
        who, thing = values.get("who", UNKNOWN), values.get("thing", values.get("resource", UNKNOWN))
        for frames, (each, what, amount) in spread((who, thing, values.get("n", 1))):
            effect = Effect(call.name, each if isinstance(each, Who) else SOMEONE, mark=self.mark(call))
            if isinstance(what, str) and (named := self.cast.named(what)):
                effect.thing, effect.amount = what, number(amount) if self.cast.is_counted(what) else None
                if not named.name:
                    effect.flag("quiet")
            else:
                effect.verb = OPAQUE
            self.emit(effect, frames, given.get("n"))

    def _own_verb(self, call: tree.Call, called: Verb | Card) -> Value:
        given = arguments(call, called.takes)
        values = {key: self.values.of(value) for key, value in given.items()}
        signature = self.cast.signatures.get(called.id)
        if called.id in self.cast.measures and self._in_test | bool(self.values.depth):
            return self.cast.level(self.values.actor, called.id)
        if called.do and not (isinstance(called, Card) and called.roll) and not self.keeps_whole(called):
            return self._open(call, called.do, values)
        if signature is None:
            return self._opaque(call)
        spoken = [key for key in values if key in signature.spoken and key not in (signature.who, signature.amount)]
        who, amount = values.get(signature.who, self.values.actor), values.get(signature.amount, 1)
        for frames, (each, size) in spread((who, amount)):
            effect = Effect(called.id, each if isinstance(each, Who) else SOMEONE, mark=self.mark(call))
            effect.amount = number(size) if signature.amount else None
            effect.rest = {key: _argument(values[key]) for key in spoken}
            self.emit(effect, frames, given.get(signature.amount))
        return Var("call", (called.id, *(_argument(values[key]) for key in values if key in signature.spoken)))

    def _open(self, call: tree.Call, script: tree.Script, given: Mapping[str, Value]) -> Value:
        values = self.values
        if values.depth >= MAX_DEPTH:
            return self._opaque(call)
        outer = (values.names, self._site)
        values.names, self._site = {key: bounded(value) for key, value in given.items()}, self.mark(call)
        values.depth += 1
        *body, last = script.body or (tree.Pass(),)
        is_value = isinstance(last, tree.Do) and not isinstance(last.value, tree.Call | tree.ListOf | tree.Conditional)
        result = self._block([*body, tree.Return(last.value) if is_value and isinstance(last, tree.Do) else last])
        values.depth -= 1
        values.names, self._site = outer
        return result

    def _opaque(self, part: tree.Part) -> Value:
        self.emit(Effect(OPAQUE, SOMEONE, mark=self.mark(part)))
        return UNKNOWN

    def emit(self, effect: Effect, frames: Sequence[Frame] = (), amount: tree.Expression | None = None) -> None:
        if len(self.effects) >= MAX_EFFECTS:
            raise TooLong
        for who, times in self._loops:
            if effect.amount is not None and not (who and _concerns(effect, who)):
                effect.amount = f.apply("*", effect.amount, times)
        effect.frames = (*self.frames, *(replace(frame, mark=effect.mark) for frame in frames))
        effect.step = len(self.effects)
        if amount and self._read_steps:
            early = [self._read_steps.get(part.id) for part in tree.descend(amount) if isinstance(part, tree.Name)]
            effect.read_step = min((step for step in early if step is not None), default=None)
        self.effects.append(settle(effect))


def _concerns(effect: Effect, who: Who) -> bool:
    return effect.who.pick == who.pick or (
        effect.amount is not None and any(unfiltered(who) in var.of for var in f.variables(effect.amount))
    )


def _added_up(effects: list[Effect]) -> list[Effect]:
    """Two of the same action are "two actions"."""
    if len({(effect.verb, effect.thing, effect.frames) for effect in effects}) == 1 and effects[0].verb == "act":
        return [replace(effects[0], amount=len(effects))]
    return effects


def _is_idle(statement: tree.Statement) -> bool:
    return statement == tree.Pass() or statement == tree.Do(tree.ListOf(()))


def _argument(value: Value) -> Formula | Who | str:
    return value if isinstance(value, Who | str) else number(value)
