"""The effects of a script, each inside the tests and choices that lead to it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from rulepress.model import script as tree
from rulepress.model.builtins import BUILTINS, arguments
from rulepress.model.cards import Card
from rulepress.model.rules import Verb
from rulepress.words.meaning import formula as f
from rulepress.words.meaning import parties as p
from rulepress.words.meaning.cast import MAX_DEPTH, Cast
from rulepress.words.meaning.facts import OPAQUE, Effect, Frame, Mark, May, Occurrence, OnlyIf, Option, When
from rulepress.words.meaning.formula import UNKNOWN, Formula
from rulepress.words.meaning.parties import SOMEONE, Who
from rulepress.words.scripts.changes import Changes
from rulepress.words.scripts.values import Cases, TooLong, Value, bounded, number, party

MAX_EFFECTS = 60
_WITHOUT_WORDS = ("act", "repeat", "end", "reroll", "turn_to", "consult", "later", "split")


class ScriptReader(Changes):
    """Verbs that have no words of their own are opened, and their effects read in place."""

    is_script = True

    def __init__(self, cast: Cast, actors: tuple[str, ...], keeps_whole: Callable[[Verb | Card], bool]) -> None:
        super().__init__(cast, actors)
        self.keeps_whole = keeps_whole
        self.frames: tuple[Frame, ...] = ()
        self.needs: list[OnlyIf] = []
        self.adjusts: dict[str, str] = {}  # the variables by which a trigger changes its event, and what they stand for
        self.script: tree.Script | None = None
        self._site: Mark | None = None  # the outermost call that is being opened
        self._loops: list[tuple[Who | None, Formula, int]] = []  # with the first pick that is made inside it
        self._read_steps: dict[str, float] = {}
        self._read_step: float | None = None
        self._is_statement = self._in_test = False

    def select(self, scope: p.Scope, group: Who, n: Formula = 1, chooser: Who | None = None) -> Who:
        is_heap = scope in ("top", "bottom") and group.holder and group.holder.is_pool  # of several players' piles
        return SOMEONE if is_heap else super().select(scope, group, n, chooser)

    def read(self, script: tree.Script) -> None:
        self.script = script
        self._block(script.body)

    def test(self, test: tree.Expression) -> OnlyIf:
        outer, self._in_test = self._in_test, True
        step = int(self._worked_out(test) + 0.5)
        holds, self._in_test = self.number(test), outer
        return OnlyIf(holds, self._mark_of(test), step=step)

    def _mark_of(self, part: tree.Part) -> Mark:
        return self._site or Mark((part.start, part.end), self.script)

    def _worked_out(self, *parts: tree.Part) -> float:
        """When the first of the numbers that these use was read, which is now unless it is in a variable."""
        names = (each.id for part in parts for each in tree.descend(part) if isinstance(each, tree.Name))
        return min((self._read_steps[n] for n in names if n in self._read_steps), default=len(self.effects) - 0.5)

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
                    return UNKNOWN if value is None else self.of(value) if self._site else self._do(value)
                case tree.Assign():
                    self._assign(statement)
                case tree.If(test, then, otherwise):
                    if any(isinstance(part, tree.Return) for part in tree.descend(statement)):
                        return self._branch(test, [*then, *body[index + 1 :]], [*otherwise, *body[index + 1 :]])
                    self._branch(test, then, otherwise)
                case tree.For(variable, over, inner):
                    self._loop(variable, over, inner)
                case tree.With(who, inner):
                    outer, actors = self.actor, party(self.of(who)) or SOMEONE
                    self.actor = self.each(actors) if actors.is_pool else actors
                    self._within(self.actor, inner)
                    self.actor = outer
        return UNKNOWN

    def _assign(self, statement: tree.Assign) -> None:
        name, op = statement.name, statement.op
        thing = "" if self._site else self.adjusts.get(name, "")
        is_deed = name == "result" and not self._site and isinstance(statement.value, tree.Call)
        step = self._worked_out(statement.value)
        value = self._do(statement.value) if is_deed else self.of(statement.value)
        self.mark = self._mark_of(statement)
        if thing and not is_deed:
            amount = f.apply("*", number(self.names[name]), number(value)) if op == "*=" else number(value)
            effect = Effect({"+=": "gain", "-=": "lose"}.get(op, "set"), self.actor, thing, amount)
            self.emit(Effect(OPAQUE, SOMEONE) if thing == OPAQUE else effect)
            return
        op = "=" if op == "+=" and self.names.get(name) == () and isinstance(value, Who) else op  # it gathers them
        value = value if op == "=" else f.apply(op[0], number(self.names.get(name, 0)), number(value))
        self.names[name] = UNKNOWN if self._loops and op != "=" else bounded(value)
        if not isinstance(value, Who) or value.is_pool:
            self._read_steps.setdefault(name, step)

    def _branch(self, test: tree.Expression, yes: Sequence[tree.Statement], no: Sequence[tree.Statement]) -> Value:
        self.spend()
        match test:
            case tree.Call("may", args):
                return self._offer(test, [*map(tree.Do, args), *yes], no)
            case tree.Unary("not", tree.Call("may") as offer):
                return self._branch(offer, no, yes)
            case tree.Logic("and", (first, *rest)) if not no and "may" in (getattr(e, "name", "") for e in test.values):
                more = tree.Logic("and", tuple(rest)) if rest[1:] else rest[0]
                return self._branch(first, [tree.If(more, tuple(yes), ())], ())
            case tree.Compare((asked, tree.Constant(str(word))), ("==",)) if isinstance(
                answers := self._answers(asked), Cases
            ):
                for option, answer in answers.cases:  # a choice between words, and then what each word leads to
                    outer, self.names = self.names, {**self.names, getattr(asked, "id", ""): answer}
                    with self.inside(replace(option, mark=self._mark_of(test))):
                        self._block(yes if answer == word else no)
                    self.names = outer
                return UNKNOWN
        frame = self.test(test)
        if isinstance(frame.test, int) and not self._loops:
            return self._block(yes if frame.test else no)
        before, results, scopes = self.names, [], []
        for branch, body in ((frame, yes), (frame.denied(), no)):
            self.names = dict(before)
            with self.inside(branch):
                results.append((branch, self._block(body)))
            scopes.append(self.names)
        then, otherwise = scopes
        self.names = otherwise | then
        for name in (name for name in then if name in otherwise and then[name] is not otherwise[name]):
            self.names[name] = bounded(Cases(((frame, then[name]), (results[1][0], otherwise[name]))))
        return Cases(tuple(results))

    def _answers(self, asked: tree.Expression) -> Value:
        is_asked = isinstance(asked, tree.Name) or (isinstance(asked, tree.Call) and asked.name == "one")
        return self.of(asked) if is_asked else UNKNOWN

    def _offer(self, call: tree.Call, *options: Sequence[tree.Statement], picks: Formula = 1) -> Value:
        """A choice between options; one that does nothing makes the others optional."""
        busy = [body for body in options if any(each not in (tree.Pass(), tree.Do(tree.ListOf(()))) for each in body)]
        choice, mark, before = next(self.ids), self._mark_of(call), dict(self.names)
        with self.inside(*([May(choice, mark, self.actor)] if len(busy) < len(options) else [])):
            for index, body in enumerate(busy):
                with self.inside(*([Option(choice, index, mark, self.actor, picks)] if len(busy) > 1 else [])):
                    self._block(body)
        self.names |= {name: UNKNOWN for name, value in before.items() if self.names[name] is not value}
        return UNKNOWN

    def _loop(self, variable: str, over: tree.Expression, body: Sequence[tree.Statement]) -> None:
        if isinstance(over, tree.Call) and over.name == "range" and len(over.args) == 1:
            self.names[variable], self._read_steps["for"] = UNKNOWN, self._worked_out(over)
            self._within(self.number(over.args[0]), body)
            return
        match body:
            case [tree.If(tree.Compare(_, ("!=",)) as test, inner, ())]:  # the same as leaving it out beforehand
                over, body = tree.Comprehension(tree.Name(variable), (tree.Loop(variable, over, (test,)),)), inner
        self._read_steps["for"], group = self._worked_out(over), self.of(over)
        for item in group if isinstance(group, tuple) else (group,):
            self.spend()
            who = party(item)
            self.names[variable] = self.each(who) if who and who.is_pool else who or item
            self._within(party(self.names[variable]) or (1 if isinstance(group, tuple) else UNKNOWN), body)

    def _within(self, over: Who | Formula, body: Sequence[tree.Statement]) -> None:
        """Reads what is done for each of some party, or some number of times."""
        if isinstance(over, Who) and not over.is_several:
            may_be_none = (over.scope in p.SELECTED and self.cast.is_cards(over)) or over.optional
            with self.inside(*[OnlyIf(number(over))] * may_be_none):
                self._block(body)
            return
        who, times = (over, p.size(over)) if isinstance(over, Who) else (None, over)
        self._loops.append((who, times, next(self.ids)))
        self._block(body)
        self._loops.pop()

    def _do(self, value: tree.Expression) -> Value:
        match value:
            case tree.ListOf(items):
                self._block([tree.Do(item) for item in items])
            case tree.Conditional(test, then, otherwise):
                self._branch(test, [tree.Do(then)], [tree.Do(otherwise)])
            case tree.Logic("and", (*tests, then)):
                self._branch(tests[0] if len(tests) == 1 else tree.Logic("and", tuple(tests)), [tree.Do(then)], [])
            case tree.Logic("or", (test, then)):
                self._branch(test, [], [tree.Do(then)])
            case tree.Comprehension(element, loops):
                body: tree.Statement = tree.Do(element)
                for loop in reversed(loops):
                    for test in loop.tests:
                        body = tree.If(test, (body,))
                    body = tree.For(loop.variable, loop.over, (body,))
                self._block([body])
            case _:
                self._is_statement = isinstance(value, tree.Call)
                return self.of(value)
        return UNKNOWN

    def call(self, call: tree.Call) -> Value:
        is_statement, self._is_statement = self._is_statement, False
        name, game, mark = call.name, self.cast.game, self._mark_of(call)
        statements = [tree.Do(argument) for argument in call.args]
        first = next((argument.id for argument in call.args[:1] if isinstance(argument, tree.Name)), "")
        if called := game.verbs.get(name) or game.playable.get(name):
            return self._own_verb(call, called, is_statement)
        if name == "log":
            return super().call(call)
        if name in ("may", "either"):
            return self._offer(call, *([each] for each in statements), *([[]] if name == "may" else []))
        if name == "choose" and statements:
            return self._offer(call, *([each] for each in statements[1:]), picks=self.number(call.args[0]))
        if name == "later" and len(call.args) == 2 and first:
            with self.inside(When("later", (Occurrence(first),), mark)):
                return self._do(call.args[1])
        if name == "refuse" or (name == "require" and call.args):
            reached = f.all_of(each.test for each in self.frames if isinstance(each, OnlyIf) and not self.adjusts)
            need = self.test(call.args[0]) if name == "require" else OnlyIf(f.negate(reached), mark)
            self.needs.append(replace(need, needs=True, step=0))
            return UNKNOWN
        if name == "distinct":
            start = len(self.effects)
            self._block(statements)
            if len({(e.verb, e.thing, e.frames) for e in self.effects[start:]}) == 1 and self.effects[-1].verb == "act":
                self.effects[start:] = [replace(self.effects[start], amount=len(self.effects) - start)]
            effect = Effect(name, self.actor)
        elif name in ("act", "end") and self.cast.named(first) and first not in self.names:
            effect = Effect(name, self.actor, first, 1 if name == "act" or self.cast.is_counted(first) else None)
        elif name not in BUILTINS or (name in _WITHOUT_WORDS and not (name == "act" and game.piles)):
            effect = Effect(OPAQUE, SOMEONE)
        else:
            step, values = self._worked_out(*call.args), self.given(call)
            self.mark, self._read_step = mark, step
            value = self.builtin(name, values) if values is not None else self.tally(call)
            if name == "lose" and self._in_test and (lost := self.effects[-1]).amount:
                return f.apply("min", number(value), self.cast.level(lost.who, lost.thing))
            return value
        self.mark = mark
        self.emit(effect)
        return UNKNOWN

    def _own_verb(self, call: tree.Call, called: Verb | Card, is_statement: bool) -> Value:
        """A worded verb that is called for its value may be mentioned as a step, or only through that value."""
        step = self._worked_out(*call.args)
        values = {key: self.of(value) for key, value in arguments(call, called.takes).items()}
        self.mark, self._read_step, first = self._mark_of(call), step, len(self.effects)
        if called.id in self.cast.measures and self._in_test | bool(self.depth):
            return self.cast.level(self.actor, called.id)
        if called.do and not (isinstance(called, Card) and called.roll) and not self.keeps_whole(called):
            return self.open(called.do, values)
        if called.id not in self.cast.signatures:
            self.emit(Effect(OPAQUE, SOMEONE))
            return UNKNOWN
        value = self.called(called.id, values)
        if passed_on := self.cast.passes_on(called.id):
            return values.get(passed_on, UNKNOWN)
        if not is_statement and called.id in self.cast.valued:
            for effect in self.effects[first:]:
                effect.flag("quiet")
        return value

    def open(self, script: tree.Script, given: Mapping[str, Value]) -> Value:
        if self.depth >= MAX_DEPTH:
            self.emit(Effect(OPAQUE, SOMEONE))
            return UNKNOWN
        outer = (self.names, self._site)
        self.names = {key: bounded(each) for key, each in given.items()}
        self._site, self.depth = self.mark, self.depth + 1
        *body, last = script.body or (tree.Pass(),)
        is_value = isinstance(last, tree.Do) and not isinstance(last.value, tree.Call | tree.ListOf | tree.Conditional)
        result = self._block([*body, tree.Return(last.value) if is_value and isinstance(last, tree.Do) else last])
        (self.names, self._site), self.depth = outer, self.depth - 1
        return result

    def emit(self, effect: Effect, frames: Sequence[Frame] = ()) -> None:
        if len(self.effects) >= MAX_EFFECTS:
            raise TooLong
        for who, times, first_pick in self._loops:
            asked = (frame.by for frame in self.frames if isinstance(frame, May | Option))
            if not (who and any(each.pick == who.pick for each in (*effect.parties, *asked))):
                effect.repeat(times)
                effect.flag("drawn-once", when=effect.who.chooser == p.RANDOM and effect.who.pick < first_pick)
                self._read_step = self._read_steps.get("for", self._read_step)
        effect.frames, effect.step, effect.read_step = self.frames, len(self.effects), self._read_step
        super().emit(effect, [replace(frame, mark=self.mark) for frame in frames])
