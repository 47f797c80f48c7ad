"""What the checker says of each sentence."""

from typing import Literal

from rulepress.model.frozen import Frozen
from rulepress.model.text import Text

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
    sentences: tuple[Sentence, ...]
