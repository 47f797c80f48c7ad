"""What a reader holds in mind while going through one text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import TypeVar

from rulepress.words.english.vocabulary import Vocabulary
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.facts import SELF, Effect, Flag, Frame, Who
from rulepress.words.meaning.formula import Formula

T = TypeVar("T")


class Forks:
    """The places where English is ambiguous. A text agrees if any one way of taking them all does."""

    def __init__(self, taken: Sequence[int] = ()) -> None:
        self.taken = taken
        self.widths: list[int] = []

    def take(self, *options: T) -> T:
        """One of the options; the first is the likeliest."""
        if len(options) == 1:
            return options[0]
        place = len(self.widths)
        self.widths.append(len(options))
        return options[self.taken[place] % len(options) if place < len(self.taken) else 0]

    def others(self) -> Iterator["Forks"]:
        """The readings that part from this one at one later fork."""
        for place in range(len(self.taken), len(self.widths)):
            for option in range(1, self.widths[place]):
                yield Forks((*self.taken, *[0] * (place - len(self.taken)), option))


@dataclass(frozen=True)
class Hints:
    """The ids that the script uses. They only settle what a generic word such as "opponent" refers to."""

    ids: frozenset[str] = frozenset()
    sides: int = 6
    is_trigger: bool = False
    has_rows: bool = False


@dataclass(slots=True)
class ReaderState:
    cast: Cast
    vocabulary: Vocabulary
    actors: tuple[str, ...]
    hints: Hints
    forks: Forks
    mentioned: list[Who] = field(default_factory=list)
    subject: Who | None = None  # of the clause in hand
    effects: list[Effect] = field(default_factory=list)
    last_thing: str = ""
    last_tested: str = ""  # the resource of the latest test
    last_roll: Formula | None = None
    event_amount: Formula | None = None
    chosen_things: list[tuple[str, tuple[Frame, ...]]] = field(default_factory=list)
    flags: set[Flag] = field(default_factory=set)  # for the effects of the piece in hand
    read_step: float | None = None
    ids: Iterator[int] = field(default_factory=lambda: count(1))

    def mention(self, who: Who) -> Who:
        if who.scope != "self":
            self.mentioned.append(who)
        return who

    @property
    def last_resource(self) -> str:
        """What a bare number counts."""
        things = [self.last_thing, *(effect.thing for effect in reversed(self.effects))]
        return next(filter(self.cast.is_counted, things), "")

    def mention_self(self) -> Who:
        """The actor, in the third person, whom "they" may now mean."""
        self.mentioned.append(SELF)
        return SELF

    def can_hold(self, who: Who, thing: str) -> bool:
        holders = self.cast.holders(thing)
        roles = self.actors if who.scope == "self" else self.cast.roles_of(who.group)
        return not holders or not roles or any(role in holders for role in roles)

    def holder(self, who: Who, thing: str) -> Who:
        """ "You" stands for a shared role where only that role can have the thing."""
        holders = self.cast.holders(thing)
        if who.scope == "self" and not self.can_hold(who, thing) and self.cast.is_single(holders[0]):
            return self.cast.normal(Who("the", holders[0]), self.actors)
        return who

    def level(self, who: Who, thing: str) -> Formula:
        return self.cast.level(self.holder(who, thing), thing)
