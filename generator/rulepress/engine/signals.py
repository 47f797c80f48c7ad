"""The ways in which a script stops early."""

from dataclasses import dataclass
from traceback import walk_tb
from typing import Any

from rulepress.load.scripts.reader import quote_line
from rulepress.model.finding import Quote
from rulepress.model.script import Part, Script
from rulepress.model.source import Position

PLACES = "#places"  # where a compiled script keeps the part that each of its lines stands for


class Stop(Exception):
    """Knows the innermost piece of script that it has passed through."""

    _place: tuple[Script, Part] | None = None

    def locate(self, script: Script, part: Part) -> None:
        self._place = script, part

    @property
    def place(self) -> tuple[Script, Part] | None:
        passed = (frame.f_globals.get(PLACES, {}).get(line) for frame, line in walk_tb(self.__traceback__))
        return self._place or next(filter(None, reversed([*passed])), None)

    @property
    def at(self) -> Position | None:
        return self.place[0].position(self.place[1]) if self.place else None

    @property
    def quotes(self) -> tuple[Quote, ...]:
        if self.place is None:
            return ()
        script, part = self.place
        return (quote_line(script.source.text, part.start, part.end),)


class Interruption(Exception):
    """The decider hears of it at each call that it leaves, and may run that again."""


class Refusal(Stop, Interruption):
    """The rules forbid what was tried, for one of the reasons in `refusals`. It is all undone."""


class Fault(Stop, Interruption):
    """A mistake in the game's scripts, such as adding a number to a member."""

    code = "data-script-fault"

    def __init__(self, message: str, help: str = "") -> None:
        self.message = message
        self.help = help


class NoRow(Fault):
    code = "data-row-missing"


class PastLimit(Fault):
    code = "data-limit"


class OutOfSteps(PastLimit):
    """The run has used its budget of steps."""


@dataclass(eq=False)
class Ended(Stop):
    """`end(verb)`, on its way out to that verb."""

    verb: str
    result: Any
