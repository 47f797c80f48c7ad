"""The pieces of a sentence once read, and ways to look along them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rulepress.words.english.pieces import Phrase
from rulepress.words.meaning.facts import Effect, Frame, Framed
from rulepress.words.meaning.formula import Formula
from rulepress.words.meaning.parties import Who
from rulepress.words.sentences import Stretch


@dataclass(slots=True)
class Item(Framed):
    """A piece of a sentence once read. A clause has effects; a test or an event has a frame."""

    kind: str
    phrase: Phrase
    sentence: int
    line: int
    effects: list[Effect] = field(default_factory=list)
    frame: Frame | None = None
    frames: list[Frame] = field(default_factory=list)  # those that it is found to stand inside
    is_price: bool = False  # "By paying 2 Keys, you may ..." is no more compulsory than what it buys
    outcome: Formula | None = None  # that it succeeded
    is_senseless: bool = False  # it parsed, but means nothing in this game
    subject: Who | None = None
    picked: Who | None = None
    unread: Sequence[Stretch] = ()  # its words that no fact came of

    @property
    def is_step(self) -> bool:
        return self.kind in ("clause", "nothing")


Items = Sequence[Item]


def steps(items: Items) -> list[Item]:
    return [item for item in items if item.is_step]


def enclose(items: Items, *frames: Frame) -> None:
    for item in steps(items):
        item.frames += [frame for frame in frames if frame not in item.frames]


def split(items: Items, *kinds: str) -> list[list[Item]]:
    """The runs between items of these kinds, leaving out runs without a clause."""
    runs: list[list[Item]] = [[]]
    for item in items:
        if item.kind in kinds:
            runs.append([])
        else:
            runs[-1].append(item)
    return [run for run in runs if steps(run)]


def joints_before(items: Items, index: int) -> set[str]:
    """The kinds of piece between a clause and the one before it."""
    kinds = set()
    for item in reversed(items[:index]):
        if item.is_step:
            break
        kinds.add(item.kind)
    return kinds
