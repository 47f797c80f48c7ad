"""A card layout: named boxes bound to a card's columns."""

from dataclasses import dataclass

from rulepress.model.record import Record


@dataclass(frozen=True, kw_only=True)
class Layout(Record):
    id: str = ""
