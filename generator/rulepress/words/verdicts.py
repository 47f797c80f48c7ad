"""What the checker says of each sentence."""

from functools import cached_property
from typing import Literal

from rulepress.model.frozen import Frozen
from rulepress.model.text import Text
from rulepress.words.sentences import split_sentences

Verdict = Literal["agrees", "contradicts", "omits", "unchecked"]


class Sentence(Frozen):
    """`start` and `end` are offsets into the text's source."""

    start: int
    end: int
    verdict: Verdict


class Reading(Frozen):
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
