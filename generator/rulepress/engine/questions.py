"""Every die, shuffle and choice goes through a Decider. Examples, simulation and odds each bring their own."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from rulepress.engine.signals import Interruption
from rulepress.engine.values import CardCopy, HeldPile, Member, Symbol, Value
from rulepress.engine.world import Mark


@dataclass(frozen=True)
class Offer:
    """What an option would do first: gain, lose, pay, set or use something that has a name."""

    how: str
    thing: Symbol


@dataclass(slots=True)
class Question:
    """A choice put to a member.

    | kind             | options           | answer                                          |
    | may              | no, yes           | an index                                        |
    | either, one, act | what is on offer  | an index                                        |
    | some             | what is on offer  | `low` to `high` indexes; ascending, or `ordered`|
    | number, x        |                   | a number from `low` to `high`; None is no limit |
    | split            | each share's cap  | the shares, which add up to `low`               |
    """

    kind: Literal["may", "either", "one", "act", "some", "number", "x", "split"]
    who: Member
    options: Sequence[Value] = ()
    low: int = 0
    high: int | None = None
    offers: Sequence[Offer | None] = ()  # for `may`, `either` and `choose`
    names: Sequence[frozenset[str]] = ()  # for `either` and `choose`: what each option calls and mentions
    ordered: bool = False
    source: Symbol | CardCopy | None = None  # the action, card or condition that has led to it


Answer = Any


@dataclass(slots=True)
class Attempt:
    """Something that is being run, and where the decider and the state stood as it began."""

    run: Callable[[], Value]
    start: int
    mark: Mark
    steps_left: int = 0
    spent: int = 0
    endings: int = 0
    call: tuple[Symbol, dict[str, Value], Member | None] | None = None  # a verb or action, its arguments and actor
    tries: int = 0


class Decider(ABC):
    place = 0  # how many rolls, shuffles and choices it has been through, if it counts them

    @abstractmethod
    def roll(self, count: int, sides: int) -> Sequence[int]:
        """The faces of one roll, ascending."""

    @abstractmethod
    def choose(self, question: Question) -> Answer:
        """A legal answer, or a Refusal."""

    def mix(self, cards: Sequence[CardCopy]) -> None:  # noqa: B027
        """These are about to be shuffled, so that whoever knew them loses track of them."""

    def shuffle(self, pile: HeldPile) -> Sequence[CardCopy] | None:
        """The new order of the pile's `loose` cards; or None, to `deal` them only as they are needed."""
        return pile.loose

    def deal(self, pile: HeldPile, count: int) -> Sequence[CardCopy]:
        """The next `count` of the pile's `loose` cards, or more of them."""
        return pile.loose

    def glimpse(self) -> None:  # noqa: B027
        """Hidden cards have come to light. As after a roll, what was chosen before cannot be taken back."""

    def branch(self, question: Question, follow: Callable[[int], Value]) -> Value:
        """Choose an option and run it. A decider that can take a refused choice back does so here."""
        return follow(self.choose(question))

    def new_round(self) -> None:  # noqa: B027
        """A run of `round` is about to begin."""

    def again(self, attempt: Attempt, signal: Interruption) -> bool:
        """A decider that can try a call again, with other choices, puts the state back and gives True."""
        return False
