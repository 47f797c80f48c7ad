"""Runs a designer's scripts about the state of play, and leaves no mark on it."""

from random import Random

from rulepress.engine.machine import Machine
from rulepress.engine.program import Program
from rulepress.engine.signals import Fault, Stop
from rulepress.engine.values import Member, Value, whole
from rulepress.engine.world import World
from rulepress.model.finding import RulepressError
from rulepress.model.script import Script
from rulepress.playtest.random_play import RandomPlay
from rulepress.playtest.reasons import reason_for


class AsideRunner:
    """Any dice that a script rolls, and any shuffle that it causes, come from `random`."""

    def __init__(self, program: Program, world: World, random: Random) -> None:
        self.machine = Machine(program, world, RandomPlay(world, random))
        self.random = random

    def value(self, script: Script, who: Member, variables: dict[str, Value]) -> Value:
        machine, world = self.machine, self.machine.world
        mark, machine.spent = world.mark(), 0
        try:
            return machine.run(machine.program.code(script), who, variables)
        except Stop as stop:
            raise _unusable(script, stop) from None
        finally:
            if world.mark() != mark:
                world.undo(mark)
                machine.decider = RandomPlay(world, self.random)

    def score(self, who: Member) -> int:
        script = self.machine.program.game.simulation.score
        assert script
        try:
            return whole(self.value(script, who, {}))
        except Fault as fault:
            raise _unusable(script, fault) from None


def _unusable(script: Script, stop: Stop) -> RulepressError:
    remedy = (stop.help if isinstance(stop, Fault) else "") or "correct the script"
    return RulepressError(f"{stop.at or script.source.at}: a bot cannot work this out: {reason_for(stop)}; {remedy}")
