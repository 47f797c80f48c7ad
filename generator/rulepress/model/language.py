"""Languages, and words that remember what they translate."""

import re
from collections.abc import Sequence
from typing import Any

from rulepress.model.source import NOWHERE, Position

TAG = re.compile(r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,3}")
_RIGHT_TO_LEFT = frozenset({"ar", "ckb", "dv", "fa", "he", "iw", "ps", "sd", "ug", "ur", "yi"})


class Translated(str):
    """Words of an edition. Whatever only tests them, such as a layout's `if` or a script, reads the `original`."""

    original: str
    at: Position

    def __new__(cls, words: str, original: str = "", at: Position = NOWHERE) -> "Translated":
        made = super().__new__(cls, words)
        made.original, made.at = original, at
        return made

    def __repr__(self) -> str:
        """The cache is keyed by this, and the original chooses emblems and colours."""
        return f"Translated({str(self)!r}, {self.original!r})"


def original(value: Any) -> Any:
    """As the source edition has it."""
    return getattr(value, "original", value)


def tidy_tag(tag: str) -> str:
    return tag.strip().lower().replace("_", "-")


def base_language(tag: str) -> str:
    """`pt` for `pt-BR`."""
    return tidy_tag(tag).partition("-")[0]


def is_asked(tag: str, asked: Sequence[str]) -> bool:
    """To ask for no language is to ask for all."""
    return not asked or tidy_tag(tag) in map(tidy_tag, asked)


def is_right_to_left(tag: str) -> bool:
    parts = set(tidy_tag(tag).split("-")[1:])
    return bool(parts & {"arab", "hebr"}) or (base_language(tag) in _RIGHT_TO_LEFT and "latn" not in parts)
