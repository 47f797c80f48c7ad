"""What a balance run keeps of the games that it plays."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rulepress.engine.journal import Entry
from rulepress.engine.values import Member
from rulepress.model.game import Game
from rulepress.playtest.balance.statistics import Ratio
from rulepress.playtest.summary import Result, Summary


class PickKey(NamedTuple):
    """An option, and the verb, action or card that offers it."""

    site: str
    id: str
    label: str


class GameRow(NamedTuple):
    """One game that the bots played undisturbed. `leaders` has, for each measure, who led at each stage, if anyone."""

    result: Result
    offered: Mapping[PickKey, int]
    taken: Mapping[PickKey, int]
    leaders: Mapping[str, Sequence[int | None]]


@dataclass
class TrialSums:
    """The randomised trials of one pick, and in how many games it was taken and passed over in them."""

    effect: Ratio = field(default_factory=Ratio)
    outcomes: Counter[bool] = field(default_factory=Counter)


class SampleGame(NamedTuple):
    result: Result
    players: Sequence[Member]
    entries: Sequence[Entry]


@dataclass(frozen=True)
class Evidence:
    game: Game
    seed: str
    bots: Sequence[str]
    summary: Summary
    rows: Sequence[GameRow]
    trials: Mapping[PickKey, TrialSums]
    sample: SampleGame | None
