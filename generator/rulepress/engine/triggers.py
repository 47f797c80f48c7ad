"""Runs the rules that answer an event."""

from collections.abc import Sequence
from copy import copy

from rulepress.engine.frame import Frame, Origin
from rulepress.engine.journal import Applied
from rulepress.engine.operators import matches
from rulepress.engine.program import Program, Rule
from rulepress.engine.values import Event, Member


class Triggers:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._running: list[tuple[int, Member | None]] = []  # each rule, with its holder

    def answer(self, rules: Sequence[Rule], moment: str, event: Event, caller: Frame) -> bool:
        """Run each rule that applies, in order. Of `instead` rules only the first runs, and gives True."""
        holders = caller.machine.world.holders
        # A condition hears of its own loss, although by then it is no longer held.
        lost = event.args["thing"] if moment == "after" and event.thing is self._program.events["lose"] else None
        for rule in rules:
            if rule.owner is None:
                if self._run(rule, None, moment, event, caller) and moment == "instead":
                    return True
                continue
            leaver = event.args["who"] if rule.owner is lost else None
            for holder in (*holders[rule.owner], leaver) if leaver else holders[rule.owner]:
                applies = holder is leaver or holder in holders[rule.owner]
                if applies and self._run(rule, holder, moment, event, caller) and moment == "instead":
                    return True
        return False

    def _run(self, rule: Rule, holder: Member | None, moment: str, event: Event, caller: Frame) -> bool:
        machine, trigger = caller.machine, rule.trigger
        entry = id(trigger), holder
        if entry in self._running:
            return False
        machine.spend(1)
        actor = holder or event.actor
        frame = Frame(machine, {}, actor, Origin(rule.owner or event.source, actor))
        code = self._program.code
        self._running.append(entry)
        try:
            if not _fits(rule, event, frame):
                return False
            variables = frame.variables = {name: getattr(event, name) for name in self._program.implied} | event.args
            if trigger.by and not matches(frame, event.actor, code(trigger.by)(frame)):
                return False
            if trigger.when and not code(trigger.when)(frame):
                return False
            if journal := machine.journal:
                journal.open(applied := Applied(holder, rule.owner, trigger, moment, copy(event)))
            try:
                value = code(trigger.do)(frame) if trigger.do else None
            finally:
                if journal:
                    journal.close()
        finally:
            self._running.pop()
        if moment == "before":
            event.args = {name: variables[name] for name in event.args}
        else:
            event.result = variables.get("result", event.result) if moment == "after" else value
        if journal:
            args = zip(event.args.values(), applied.event.args.values(), strict=True)
            applied.altered = event.result is not applied.event.result or any(new is not old for new, old in args)
        return True


def _fits(rule: Rule, event: Event, frame: Frame) -> bool:
    for pattern in rule.patterns:
        for name, wanted in pattern:
            if not matches(frame, event.field(name), wanted(frame)):
                break
        else:
            return True
    return False
