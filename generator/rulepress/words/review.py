"""Holds every text of a game to its script."""

from dataclasses import dataclass
from typing import Literal

from rulepress.model.finding import Finding
from rulepress.model.game import Game
from rulepress.model.text import Text
from rulepress.words.sentences import split_sentences
from rulepress.words.units import rule_units

Verdict = Literal["agrees", "contradicts", "omits", "unchecked"]


@dataclass(frozen=True, slots=True)
class Sentence:
    """`start` and `end` are offsets into the text's source."""

    start: int
    end: int
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class Reading:
    """One text and a verdict on each of its sentences. `ref` is as for `Game.find`; `id` is the owner's."""

    ref: str
    id: str
    text: Text
    sentences: tuple[Sentence, ...]


@dataclass(frozen=True, slots=True)
class Review:
    findings: tuple[Finding, ...]
    readings: tuple[Reading, ...]


def review_wording(game: Game) -> Review:
    readings = [
        Reading(unit.ref, unit.id, unit.text, tuple(Sentence(*at, "unchecked") for at in split_sentences(unit.text)))
        for unit in rule_units(game)
        if unit.text
    ]
    return Review((), tuple(readings))
