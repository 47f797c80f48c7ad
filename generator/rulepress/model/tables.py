"""Tables: those that a designer writes, and those of odds that the engine works out."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from math import inf

from rulepress.model.meaning import ByMeaning
from rulepress.model.record import EMPTY, Record, key
from rulepress.model.source import Source
from rulepress.model.text import Text

_NUMBER = r"(-?[0-9]{1,13})"


def row_bounds(row_key: str) -> tuple[float, float] | None:
    """The least and greatest result of a row keyed `6`, `1-3`, `10+`, `<=6` or `>2`; None for a word."""
    bare = "".join(row_key.split()).replace("–", "-").replace("−", "-").replace("≤", "<=").replace("≥", ">=")
    if match := re.fullmatch(f"{_NUMBER}(?:-{_NUMBER})?", bare):
        return int(match[1]), int(match[2] or match[1])
    if match := re.fullmatch(rf"{_NUMBER}\+", bare):
        return int(match[1]), inf
    if match := re.fullmatch(f"([<>]=?){_NUMBER}", bare):
        edge = int(match[2])
        return {"<=": (-inf, edge), "<": (-inf, edge - 1), ">=": (edge, inf), ">": (edge + 1, inf)}[match[1]]
    return None


def covers(row_key: str, result: int | str) -> bool:
    if isinstance(result, str):
        return row_key.strip().casefold() == result.casefold()
    limits = row_bounds(row_key)
    return limits is not None and limits[0] <= result <= limits[1]


@dataclass(frozen=True, eq=False, repr=False)
class TableDice(ByMeaning):
    """The roll of a random table. With `digits`, as in d66, each die is a digit; otherwise they are added."""

    count: int
    sides: int
    plus: int = 0
    digits: bool = False


def parse_dice(text: str) -> TableDice | None:
    """The roll written `d6`, `2d6`, `2d6+1`, `d66` or `d%`."""
    bare = "".join(text.lower().split()).replace("d%", "d100")
    if match := re.fullmatch(r"1?d(([468])\2{1,3})", bare):
        return TableDice(len(match[1]), int(match[2]), digits=True)
    if match := re.fullmatch(r"([1-9][0-9]?)?d([1-9][0-9]{0,3})([-+][0-9]{1,4})?", bare):
        return TableDice(int(match[1] or 1), int(match[2]), int(match[3] or 0))
    return None


class Table(Record):
    """A look-up table. With `dice` it is a random table."""

    id: str = ""
    name: str = key("Its title.", "")
    text: Text | None = key("A line under the title.", None)
    dice: str = key("The roll that picks a row, such as `d6`, `2d6` or `d66`.", "")
    columns: tuple[str, ...] = key("Headings, the first of them for the rows' keys.", ())
    rows: Mapping[str, tuple[Text, ...]] = key("One cell or a list of cells by key; `1-3` is a range.", EMPTY)


class Axis(Record):
    """One thing that an odds table varies."""

    name: str = key("Its heading.")
    given: str = key("What to set: `role.resource`, `role.condition`, `self.…`, or a parameter's name.")
    values: tuple[str, ...] = key("The values to try; `0-6` stands for seven of them.", ("false", "true"))


class OddsTable(Record):
    """Exact odds for sheets, chapters and the site."""

    id: str = ""
    name: str = key("Its title.", "")
    text: Text | None = key("A line under the title.", None)
    action: str = key("The action whose rows, or the verb whose values, are counted.", refers="actions cards verbs")
    who: str = key("The role that acts. Left out, the first that may.", "", refers="roles")
    given: Mapping[str, Source] = key("Settings shared by every cell, as for `--given`.", EMPTY)
    choose: tuple[str, ...] = key("Answers to choices, as for `--choose`.", ())
    vary: tuple[Axis, ...] = key("What changes from cell to cell.", ())
    only: str = key("Show this one outcome, with the last of `vary` across the top.", "")
    rows_of: str = key("For a verb, the action whose rows say what its values do.", "", refers="actions cards")
