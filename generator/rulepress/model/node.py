"""Untyped data with positions, as read from YAML, JSON or a spreadsheet. Every scalar is still text."""

from dataclasses import dataclass, field

from rulepress.model.meaning import ByMeaning
from rulepress.model.source import NOWHERE, Position, Source


@dataclass(frozen=True, eq=False, repr=False)
class Items(ByMeaning):
    """A list."""

    items: tuple["Node", ...]
    at: Position = field(default=NOWHERE, compare=False, repr=False)


@dataclass(frozen=True, eq=False, repr=False)
class Pairs(ByMeaning):
    """A mapping, in the order written."""

    pairs: tuple[tuple[Source, "Node"], ...]
    at: Position = field(default=NOWHERE, compare=False, repr=False)
    columns: str = field(default="", compare=False, repr=False)  # the first word of those it was gathered from

    def get(self, name: str) -> "Node | None":
        for key, value in self.pairs:
            if key.text == name:
                return value
        return None


Node = Source | Items | Pairs


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Clipped(Source):
    """An unquoted YAML scalar followed by a comment that may have been meant as part of it."""

    comment: str = field(default="", compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Formatted(Source):
    """A workbook's number as its sheet shows it, such as 25% for the `value` 0.25."""

    value: str = ""
