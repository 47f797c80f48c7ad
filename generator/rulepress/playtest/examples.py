"""Runs worked examples, and reports where one and the rules part."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from rulepress.engine.dice import row_result
from rulepress.engine.frame import Code
from rulepress.engine.journal import Changed, Entry, Journal
from rulepress.engine.machine import MAX_STEPS_IN_ALL, Machine
from rulepress.engine.program import Program, program_for
from rulepress.engine.signals import Fault, PastLimit, Refusal, Stop
from rulepress.engine.values import HeldPile, Member, Symbol, Value, show
from rulepress.model.counting import listed
from rulepress.model.example import Example, State, Step
from rulepress.model.finding import Finding, Quote, did_you_mean
from rulepress.model.game import Game
from rulepress.model.node import Items, Node
from rulepress.model.script import Compare, Do, Script
from rulepress.model.source import Position, Source
from rulepress.model.tables import covers
from rulepress.playtest.answers import is_called
from rulepress.playtest.card_lists import lies_as_listed, told
from rulepress.playtest.invariants import InvariantWatch, Violation
from rulepress.playtest.misstated import Misstated
from rulepress.playtest.reasons import reason_for
from rulepress.playtest.scripted import RanOut, Scripted
from rulepress.playtest.seating import Seating, Spread
from rulepress.playtest.trace import pile_label, quote_trace, tell_change


@dataclass(frozen=True)
class StepRun:
    """What one step did. A refused step has its reason in `refusal`, and no changes."""

    step: Step
    who: Member | None
    entries: Sequence[Entry]
    changes: tuple[Changed, ...]
    result: str
    refusal: str


@dataclass
class ExampleRun:
    """`given` is how the start differs from a new game, and `changes` how the end differs from the start."""

    example: Example
    members: Sequence[Member] = ()
    given: tuple[Changed, ...] = ()
    changes: tuple[Changed, ...] = ()
    dealt: Spread = field(default_factory=dict)  # the piles that `given` lists
    laid: Spread = field(default_factory=dict)  # the piles that changed, as they end
    steps: tuple[StepRun, ...] = ()
    findings: tuple[Finding, ...] = ()
    cost: int = 0  # in steps of the engine


def check_examples(game: Game) -> list[Finding]:
    findings: list[Finding] = []
    allowance = MAX_STEPS_IN_ALL
    for example in game.examples:
        run = run_example(game, example, allowance)
        findings += run.findings
        allowance -= run.cost
        if findings and findings[-1].code == PastLimit.code:
            break  # the rest would probably each take as long to say the same
    return findings


# By the identity of the example: the check, the rulebook and the site all ask for the same runs.
_runs: WeakKeyDictionary[Program, dict[int, ExampleRun]] = WeakKeyDictionary()


def run_example(game: Game, example: Example, allowance: int = MAX_STEPS_IN_ALL) -> ExampleRun:
    known = _runs.setdefault(program_for(game), {})
    if id(example) not in known:
        known[id(example)] = _ExamplePlayer(example).result(program_for(game), allowance)
    return known[id(example)]


class _ExamplePlayer:
    def __init__(self, example: Example) -> None:
        self.run = ExampleRun(example)
        self.journal = Journal()
        self.step = Step(at=example.at)
        self.mentioned: set[tuple[Member, Symbol] | HeldPile] = set()  # all that any `then` speaks of
        self.standing: Sequence[Sequence[int]] = ()  # what a refused step rolled

    def result(self, program: Program, allowance: int) -> ExampleRun:
        try:
            self.play(program, allowance)
        except Misstated as error:
            self.fail(error.code, error.written_at, error.message, error.help, error.quotes)
        except Stop as stop:
            code, help = (stop.code, stop.help) if isinstance(stop, Fault) else (Fault.code, "")
            at = self.step.at if isinstance(stop, Violation) else stop.at or self.step.at
            self.fail(code, at, reason_for(stop), help, stop.quotes)
        self.run.cost = self.machine.spent if self.run.members else 0
        return self.run

    def play(self, program: Program, allowance: int) -> None:
        run, example, game = self.run, self.run.example, program.game
        seating = self.seating = Seating(program, example.cast, example.place("cast"))
        self.machine = Machine(program, seating.world, Scripted(self.step, seating, self.journal), self.journal)
        self.machine.allowance = allowance
        self.program, self.actor, run.members = program, seating.first_able(), seating.members
        self.variables: dict[str, Value] = {each.name: each for each in run.members if each.name not in game.roles}
        start = seating.snapshot()
        seating.give(example.given)
        opening, run.given = seating.snapshot(), seating.changes_since(start)
        spread = seating.spread()
        run.dealt = {pile: spread[pile] for pile, _, _ in seating.piles(example.given)}
        watch = InvariantWatch(self.machine, (game.invariants[id] for id in example.keeps if id in game.invariants))
        self.machine.between_actions = watch
        for self.step in example.play:
            self.take(self.step)
            watch()
            self.compare(self.step.then, self.step.expect)
            if run.findings:
                return
        watch()
        self.compare(example.then, example.expect)
        run.changes = seating.changes_since(opening)
        run.laid = seating.restacked_since(spread)
        unstated = [tell_change(change) for change in run.changes if (change.who, change.thing) not in self.mentioned]
        unstated += [
            f"{pile_label(pile)} becomes {told(pile.cards)}"
            for pile in run.laid
            if pile.record.name and pile not in self.mentioned
        ]
        for change in unstated if example.exact else ():
            message = f"{change}, which no `then` mentions"
            self.fail("example-failed", example.place("then"), message, "state it, or correct the rule")

    def take(self, step: Step) -> None:
        machine, seating, world = self.machine, self.seating, self.machine.world
        thing, code = self.prepare(step)
        self.actor = seating.first_able(thing) or seating.first_able()
        if step.who:
            self.actor = seating.called(step.who, step.place("who"))[0]
        decider = machine.decider = Scripted(step, seating, self.journal)
        before, mark, since = seating.snapshot(), world.mark(), len(self.journal.entries)
        variables, result, refusal = self.variables.copy(), None, None
        machine.endings.clear()
        try:
            result = machine.run(code, self.actor, variables)
        except Refusal as error:
            refusal, variables = error, self.variables
            world.undo(mark)
            self.journal.refuse(since, error)
        except RanOut:
            if not step.unfinished:
                raise
        self.variables = variables | ({"result": result} if "result" in self.program.implied else {})
        changes = seating.changes_since(before)
        shown, reason = "" if result is None else show(result), reason_for(refusal) if refusal else ""
        self.run.steps += (StepRun(step, self.actor, self.journal.entries[since:], changes, shown, reason),)
        self.judge(step, decider, refusal, result)

    def prepare(self, step: Step) -> tuple[Symbol | None, Code]:
        if step.do and step.action:
            raise Misstated(step.at, "this step has both `action` and `do`", "write a step for each")
        if not step.action:
            return None, self.program.code(step.do) if step.do else lambda frame: None
        thing = self.program.callable(step.action)
        if thing is None:
            known = [*self.program.game.playable, *self.program.game.verbs]
            message = f'no action, card or verb is called "{step.action}"'
            raise Misstated(step.place("action"), message, did_you_mean(step.action, known))
        if step.args.keys() != set(thing.takes):
            remedy = "write `with: {" + ", ".join(f"{name}: ..." for name in thing.takes) + "}`"
            message = f"{thing.id} takes {listed(thing.takes) or 'no parameters'}"
            raise Misstated(step.place("args"), message, remedy if thing.takes else "remove `with`")
        return thing, lambda frame: self.seating.call(thing, step.args, frame.actor)(frame)

    def judge(self, step: Step, decider: Scripted, refusal: Refusal | None, result: Value) -> None:
        if refusal and not step.refused:
            remedy = "correct the example or the rule; if the refusal is the point, add `refused: true`"
            message = f"this step is refused: {reason_for(refusal)}"
            self.fail("example-refusal", step.at, message, remedy, refusal.quotes)
            return
        if step.refused and not refusal:
            raise Misstated(step.place("refused"), "this step should be refused, but is allowed", "", "example-refusal")
        decider.check_used_up()
        retried = len(self.run.steps) > 1 and _attempt(self.run.steps[-2]) == _attempt(self.run.steps[-1])
        if retried and any(old != new for old, new in zip(self.standing, decider.rolls, strict=False)):
            message = f"a refusal is never a free reroll, and {show(list(map(list, self.standing)))[1:-1]} was rolled"
            raise Misstated(step.place("dice"), message, "list the same dice as the refused step", "example-dice")
        self.standing = decider.rolls if refusal else ()
        if step.result and not _is_result(result, step.result):
            self.differ(step.result.at, "the result", _written(step.result), show(result))
        ended = [verb.id for verb, _ in self.machine.endings]
        for verb in step.ends:
            if verb not in ended:
                self.differ(step.place("ends"), "what this step ends", verb, listed(ended) or "nothing")

    def compare(self, state: State, scripts: Iterable[Script]) -> None:
        if self.run.findings:
            return
        for who, thing, expected, at in self.seating.entries(state):
            self.mentioned.add((who, thing))
            if (actual := self.seating.read(who, thing)) != expected:
                self.differ(at, f"{who.label}’s {thing.label}", show(expected), show(actual))
        for pile, cards, at in self.seating.piles(state):
            self.mentioned.add(pile)
            if not lies_as_listed(pile, cards):
                self.differ(at, pile_label(pile), told(cards), told(pile.cards))
        for script in scripts:
            if not self.evaluate(self.program.code(script)):
                actual_text = "false"
                if script.body and isinstance(last := script.body[-1], Do) and isinstance(last.value, Compare):
                    sides = (self.program.compiler(script).code(side) for side in last.value.operands[:2])
                    actual_text = f"false: it compares {' with '.join(show(self.evaluate(side)) for side in sides)}"
                self.differ(script.at, f"`{script.source.text.strip()}`", "true", actual_text)

    def evaluate(self, code: Code) -> Value:
        """Ask a question of the state, and leave no mark on it or on the trace."""
        machine = self.machine
        mark, machine.journal = machine.world.mark(), None
        try:
            return machine.run(code, self.actor, self.variables)
        finally:
            machine.world.undo(mark)
            machine.journal = self.journal

    def differ(self, at: Position, subject: str, expected: str, actual: str) -> None:
        message = f"{subject} should be {expected}, but is {actual}"
        self.fail("example-failed", at, message, "correct the example, or the rule that the trace shows going wrong")

    def fail(self, code: str, at: Position, message: str, help: str, quotes: tuple[Quote, ...] = ()) -> None:
        example = self.run.example
        if not self.run.findings:
            quotes += quote_trace(self.journal.entries)
        title = example.name or example.id
        message = f"in “{title}”, {message}" if title else message
        help = help or "correct the example or the rule"
        self.run.findings += (Finding(code, "error", at, message, example.id or example.name, help, quotes),)


def _attempt(run: StepRun) -> object:
    return run.who, run.step.action, run.step.args, run.step.do


def _is_result(value: Value, node: Node) -> bool:
    if isinstance(node, Items):
        fits = isinstance(value, list) and len(value) == len(node.items)
        return fits and all(map(_is_result, value, node.items))
    return isinstance(node, Source) and (is_called(value, node.text) or covers(node.text, row_result(value)))


def _written(node: Node) -> str:
    if isinstance(node, Items):
        return f"[{', '.join(map(_written, node.items))}]"
    return node.text if isinstance(node, Source) else "a mapping"
