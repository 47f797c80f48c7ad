"""The further columns that a deck shows, sorted into stats, details and traits."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Literal

from rulepress.load.sheets.contents import TICKED
from rulepress.load.sheets.further import MOST_STATS
from rulepress.model.columns import Column
from rulepress.model.sizes import CARD_SIZES, Size
from rulepress.paper.faces.prose import ListItem, RichStr, joined, placed

Group = Literal["card.stats", "card.details", "card.traits"]

GROUPS: tuple[Group, ...] = ("card.stats", "card.details", "card.traits")
_LONGEST_UNBROKEN = 24  # characters
_LONGEST_LABEL = 26  # of a stat on a poker card, in characters


class ShownColumns:
    def __init__(self, columns: Iterable[Column], size: Size) -> None:
        # Type has a floor, so a smaller card loses the second line of a label as well as its width.
        self._longest_label = _LONGEST_LABEL * min(min(size) / CARD_SIZES["poker"].width, 1) ** 3
        self._columns = [(column, placed(column.label, column.at)) for column in columns if column.use == "shown"]

    def grouped(self, cells: Mapping[str, str]) -> dict[Group, dict[str, ListItem]]:
        """One card's cells, by group and then by column."""
        groups: dict[Group, dict[str, ListItem]] = {group: {} for group in GROUPS}
        stats, details, traits = groups.values()
        for column, label in self._columns:
            if not (cell := cells.get(column.name)):
                continue
            if column.holds == "ticks" and label:
                traits[column.name] = ListItem(name=label) if cell.casefold() in TICKED else ListItem()
            elif column.holds == "figures" and len(stats) < MOST_STATS and len(label) <= self._longest_label:
                stats[column.name] = ListItem(cell, name=label)
            elif cell in ("-", "–", "—"):
                traits[column.name] = ListItem()  # it says that there is none
            else:
                (details if column.holds in ("prose", "notes") else traits)[column.name] = ListItem(cell, name=label)
        return groups

    def values(self, cells: Mapping[str, str]) -> tuple[tuple[ListItem, ...], tuple[ListItem, ...], str]:
        """Its stats, its details, and its traits on one line."""
        if not self._columns:
            return (), (), ""
        stats, details, traits = (tuple(group.values()) for group in self.grouped(cells).values())
        line = joined((_unbroken(item.line) for item in traits), "\xa0· ")
        return stats, tuple(ListItem(item.line) for item in details), line


def _unbroken(trait: str) -> str:
    """A short trait is not parted from its label at the end of a line."""
    if not isinstance(trait, RichStr) or len(trait) > _LONGEST_UNBROKEN:
        return trait
    spans = tuple(replace(span, text=span.text.replace(" ", "\xa0")) for span in trait.rich.spans)
    return RichStr.of(replace(trait.rich, spans=spans))
