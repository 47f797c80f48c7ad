"""Why the rules refuse something. `playtest` words it for a designer, and `compose` for a player."""

from dataclasses import dataclass

from rulepress.engine.questions import Question
from rulepress.engine.signals import Refusal
from rulepress.engine.values import Holder, Member, Symbol, Value


@dataclass(eq=False)
class Forbidden(Refusal):
    """By `require`, or else by `refuse`. The `reason` is the script's own, if it gives one."""

    reason: Value
    required: bool


@dataclass(eq=False)
class Unaffordable(Refusal):
    who: Holder
    thing: Symbol
    held: int
    cost: int
    spare: int  # what is held above the resource's `min`


@dataclass(eq=False)
class WrongRole(Refusal):
    who: Member
    thing: Symbol
    roles: tuple[str, ...]


@dataclass(eq=False)
class NeedsUnmet(Refusal):
    who: Member | None
    thing: Symbol
    owned: bool


@dataclass(eq=False)
class NothingToChoose(Refusal):
    """`among` is the kind of question, or the empty range of numbers."""

    who: Member | None
    among: str | range


@dataclass(eq=False)
class IllegalAnswer(Refusal):
    """`answer` is what was meant, or the words themselves where they stand for no value."""

    question: Question
    written: str
    answer: Value
