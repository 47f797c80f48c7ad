"""The ways in which a script stops early."""

from typing import Any

from rulepress.load.scripts.reader import quote_line
from rulepress.model.finding import Quote
from rulepress.model.script import Part, Script
from rulepress.model.source import Position


class Stop(Exception):
    """Carries its reason, and the innermost piece of script that it passed through."""

    place: tuple[Script, Part] | None = None

    def __init__(self, message: str = "", help: str = "") -> None:
        self.message = message
        self.help = help

    def locate(self, script: Script, part: Part) -> None:
        self.place = self.place or (script, part)

    @property
    def at(self) -> Position | None:
        return self.place[0].position(self.place[1]) if self.place else None

    @property
    def quotes(self) -> tuple[Quote, ...]:
        if self.place is None:
            return ()
        script, part = self.place
        return (quote_line(script.source.text, part.start, part.end),)


class Refusal(Stop):
    """The rules forbid what was tried. It is all undone. `why` names the kind of reason, and `facts` fill it in."""

    # For an unmet cost, the share of it that could have been paid.
    affordable: float | None = None

    def __init__(self, message: str, why: str, **facts: Any) -> None:
        self.message, self.help, self.why, self.facts = message, "", why, facts


class Fault(Stop):
    """A mistake in the game's scripts, such as adding a number to a member."""

    code = "data-script-fault"


class NoRow(Fault):
    code = "data-row-missing"


class PastLimit(Fault):
    code = "data-limit"


class OutOfSteps(PastLimit):
    """The run has used its budget of steps."""


class Ended(Stop):
    """`end(verb)`, on its way out to that verb."""

    def __init__(self, verb: str, result: Any) -> None:
        super().__init__(f"end({verb}) is reached while {verb} is not running")
        self.verb = verb
        self.result = result
