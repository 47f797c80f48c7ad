"""One way in which a text and its script part."""

from dataclasses import dataclass
from typing import Literal

from rulepress.words.meaning.facts import Effect, Mark
from rulepress.words.sentences import Stretch

Aspect = Literal[
    "amount", "thing", "direction", "target", "choice", "optional", "negation", "condition", "trigger", "duration",
    "frequency", "cost", "missing", "extra", "order", "unknown-term",
]  # fmt: skip


@dataclass(frozen=True)
class Mismatch:
    """`at` is the phrase of the text. It is `sure` if the two facts cannot both hold.

    Its `severity` is for evidence.py to say. With none, it only keeps its sentence from counting as verified.
    """

    aspect: Aspect
    at: Stretch
    said: Effect | None = None
    done: Effect | None = None
    rule: Mark | None = None
    sure: bool = True
    word: str = ""  # for a trace, what the script has
    how: str = ""  # a finer name for the difference, which picks its message
    severity: str = ""
    may_be_idiom: bool = False  # no word of the text speaks against the script
    other: Effect | None = None  # for a difference between two effects' relation: the second, as the text has it
