"""Scalar types of the file format that mean more than a string or a number."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import NewType

from rulepress.model.meaning import ByMeaning
from rulepress.model.source import NOWHERE, Position

Length = NewType("Length", float)  # PDF points; written with a unit
Color = NewType("Color", str)  # "#rrggbb" or "#rrggbbaa"; written as in CSS
Icon = NewType("Icon", str)  # a name that `rulepress.model.icons` knows

INCH = 72.0
MM = INCH / 25.4
UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, "pt": 1.0}
_WORD = re.compile(r"[^\W_]+")


@dataclass(frozen=True, eq=False, repr=False)
class Range(ByMeaning):
    """Whole numbers from `low` to `high`, written `2-4`, or `3` for exactly three."""

    low: int
    high: int

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


@dataclass(frozen=True)
class Asset:
    """A file named by a game. The loader has made sure that it cannot leave the folder, not that it exists."""

    path: str
    at: Position = field(default=NOWHERE, compare=False, repr=False)


def parse_length(text: str) -> Length | None:
    """Points for `3mm`, `0.125 in` or `9pt`. Only zero may go without a unit."""
    match = re.fullmatch(r"([-+]?(?:\d{1,5}(?:\.\d*)?|\.\d+))\s*(mm|cm|in|pt)?", text.strip().lower())
    if not match or (not match[2] and float(match[1])):
        return None
    return Length(float(match[1]) * UNITS[match[2] or "pt"])


def inert(cell: str) -> str:
    """For a CSV file: a spreadsheet would run text that starts like a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def slug(text: str, separator: str = "-") -> str:
    """Lower-case letters and digits only, so that it is safe in a file name or an anchor. It may be empty."""
    bare = text.casefold()
    if not bare.isascii():
        bare = "".join(c for c in unicodedata.normalize("NFKD", bare) if not unicodedata.combining(c))
        bare = unicodedata.normalize("NFC", bare).replace("’", "")
    words = _WORD.findall(bare.replace("'", ""))
    return separator.join(words)[:60].rstrip(separator)
