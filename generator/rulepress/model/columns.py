"""The columns of a deck that are none of a card's own keys."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from rulepress.model.meaning import ByMeaning
from rulepress.model.source import NOWHERE, Position
from rulepress.model.values import slug

Contents = Literal["figures", "ticks", "words", "prose", "serials", "files", "notes"]
# By the built-in faces, by one of the game's layouts, as a card's icon or layout, or left out on purpose.
Use = Literal["", "shown", "read", "keyed", "ignored"]


@lru_cache(1024)
def column_name(heading: str) -> str:
    """The name under which a column reaches layouts."""
    return slug(heading[:200], "_") or heading.strip()


@dataclass(frozen=True, eq=False, repr=False)
class Column(ByMeaning):
    """`label` is what a face prints beside its cells, and `ref` names it safely in a command or a game file."""

    name: str
    heading: str
    label: str
    ref: str
    holds: Contents
    use: Use = ""
    resembles: str = ""  # the card's key that it may have been meant as
    misspelt: bool = False
    language: str = ""  # if it is a translation
    translates: str = ""  # then the path, within a card, of what it translates
    at: Position = field(default=NOWHERE, compare=False, repr=False)

    @property
    def private(self) -> bool:
        """Whether it is kept off the site and the errata, as well as off paper."""
        return self.use == "ignored" or (self.holds == "notes" and self.use != "shown")

    @property
    def backstage(self) -> bool:
        """Whether its cells name an icon, a layout, a file or a script, and so tell a player nothing."""
        return self.use == "keyed" or (self.holds == "files" and self.use != "shown")
