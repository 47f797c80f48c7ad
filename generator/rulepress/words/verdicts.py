"""What the checker says of each sentence."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from rulepress.model.finding import Finding
from rulepress.model.meaning import ByMeaning
from rulepress.model.text import Text
from rulepress.words.sentences import split_sentences

Verdict = Literal["agrees", "contradicts", "omits", "unchecked"]


@dataclass(frozen=True, eq=False, repr=False)
class Sentence(ByMeaning):
    """`start` and `end` are offsets into the text's source."""

    start: int
    end: int
    verdict: Verdict
    unread: tuple[tuple[int, int], ...] = ()  # where the words are that left it unchecked
    advice: str = ""  # what to declare so that it is read


@dataclass(frozen=True, eq=False, repr=False)
class Reading(ByMeaning):
    """One text and a verdict on each of its sentences. `ref` is as for `Game.find`; `id` is the owner's."""

    ref: str
    id: str
    text: Text
    judged: tuple[Sentence, ...] | None = None  # None for a text that was compared with nothing

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        if self.judged is not None:
            return self.judged
        return tuple(Sentence(*at, "unchecked") for at in split_sentences(self.text))


class Idiom(NamedTuple):
    """What a finding may share with those of other cards: see compare/idioms.py."""

    difference: Hashable
    against: int  # how many cards do as this one's text seems to say, and say no more
    is_all: bool  # nothing but idioms keeps its text from agreeing


Result = tuple[Reading, dict[Finding, Idiom | None]]
