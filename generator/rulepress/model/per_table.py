"""A count that depends on how many play: `2 per player`, or `8 + 4 for 3+ players`."""

import re
from typing import Any, NamedTuple

_TERM = re.compile(
    r"\s*([-+−]?)\s*(\d{1,9})(\s*(?:per|each|a|/)\s*player)?"
    r"(?:\s*(?:for|with|at)\s*(\d{1,3})\s*(?:(\+|or more)|[-–]\s*(\d{1,3}))?\s*players?)?\s*"
)
_ANY_TABLE = 10**6


class Addend(NamedTuple):
    """So many copies, or so many for each player, at tables of `fewest` to `most`."""

    copies: int
    each: bool
    fewest: int
    most: int


class PerTable(int):
    """As a number, it is the count for the table that is being printed."""

    addends: tuple[Addend, ...]

    def __new__(cls, addends: tuple[Addend, ...], players: int = 1) -> "PerTable":
        applying = (addend for addend in addends if addend.fewest <= players <= addend.most)
        count = super().__new__(cls, max(sum(one.copies * (players if one.each else 1) for one in applying), 0))
        count.addends, count.__dict__["players"] = addends, players
        return count

    def __getnewargs__(self) -> tuple[Any, ...]:
        return self.addends, self.__dict__["players"]


def count_for(count: int, players: int) -> int:
    """What a count comes to at a table of `players`."""
    return PerTable(count.addends, players) if isinstance(count, PerTable) else count


def parse_per_table(text: str) -> PerTable | None:
    """None for a plain number too."""
    text, addends, start = text.casefold(), [], 0
    while start < len(text):
        match = _TERM.match(text, start)
        if not match or bool(match[1]) != bool(start):
            return None
        sign, copies, each, fewest, or_more, most = match.groups()
        largest = _ANY_TABLE if or_more or not fewest else int(most or fewest)
        if largest < int(fewest or 0):
            return None
        addends.append(Addend(int(copies) * (1 if sign in "+" else -1), bool(each), int(fewest or 0), largest))
        start = match.end()
    return PerTable(tuple(addends)) if "player" in text else None
