"""What a running script can see."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rulepress.engine.interpreter.signals import Fault
from rulepress.engine.interpreter.values import Member, Thing, Value

if TYPE_CHECKING:
    from rulepress.engine.interpreter.machine import Machine


class Errand:
    """One run of an action or a rule. The verbs that it calls share its X, and name it as their `source`."""

    def __init__(self, source: Thing | None, actor: Member | None) -> None:
        self.source = source
        self.actor = actor
        self.x: int | None = None


@dataclass(slots=True)
class Frame:
    machine: "Machine"
    variables: dict[str, Value]
    actor: Member | None
    errand: Errand

    def acting(self) -> Member:
        if self.actor is None:
            raise Fault("nobody is acting here", "declare a role under `roles`, and seat a member of it")
        return self.actor


Code = Callable[[Frame], Value]
