"""Holds play to the facts that a game declares."""

from collections.abc import Iterable

from rulepress.engine.interpreter.frame import Errand, Frame
from rulepress.engine.interpreter.machine import Machine
from rulepress.engine.interpreter.signals import Fault
from rulepress.model.example import Invariant


class Violation(Fault):
    code = "example-invariant"

    def __init__(self, invariant: Invariant) -> None:
        fact = invariant.text.plain if invariant.text else invariant.holds.source.text.strip()
        super().__init__(f'the invariant "{invariant.id}" does not hold: {fact}', "correct the rule, or the invariant")
        self.invariant = invariant


class Watch:
    """Call it wherever the invariants must hold. It leaves no mark on play."""

    def __init__(self, machine: Machine, invariants: Iterable[Invariant]) -> None:
        self.machine = machine
        self.invariants = [(invariant, machine.program.query(invariant.holds)) for invariant in invariants]

    def __call__(self) -> None:
        machine = self.machine
        actor = machine.world.members[0] if machine.world.members else None
        mark, kept = machine.world.mark(), (machine.steps_left, machine.narrator, machine.between_actions)
        machine.steps_left, machine.narrator, machine.between_actions = machine.budget, None, None
        try:
            frame = Frame(machine, {}, actor, Errand(None, actor))
            for invariant, holds in self.invariants:
                if not holds(frame):
                    raise Violation(invariant)
        finally:
            machine.steps_left, machine.narrator, machine.between_actions = kept
            machine.world.undo(mark)
