"""What the checker says of each sentence."""

from dataclasses import dataclass
from typing import Literal

from rulepress.model.text import Text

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
