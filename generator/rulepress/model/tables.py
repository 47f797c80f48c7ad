"""Tables: those that a designer writes, and those of odds that the engine works out."""

from collections.abc import Mapping
from dataclasses import dataclass

from rulepress.model.record import EMPTY, Record, key
from rulepress.model.source import Source
from rulepress.model.text import Text


@dataclass(frozen=True, kw_only=True)
class Table(Record):
    """A look-up table. With `dice` it is a random table."""

    id: str = ""
    name: str = key("Its title.", "")
    text: Text | None = key("How to use it.", None)
    dice: str = key("The roll that picks a row, such as `d6`, `2d6` or `d66`.", "")
    columns: tuple[str, ...] = key("Headings, the first of them for the rows' keys.", ())
    rows: Mapping[str, tuple[Text, ...]] = key("One cell or a list of cells by key; `1-3` is a range.", EMPTY)


@dataclass(frozen=True, kw_only=True)
class Axis(Record):
    """One thing that an odds table varies."""

    name: str = key("Its heading.")
    given: str = key("What to set: `role.resource`, `role.condition`, `self.…`, or a parameter's name.")
    values: tuple[str, ...] = key("The values to try; `0-6` stands for seven of them.", ("false", "true"))


@dataclass(frozen=True, kw_only=True)
class OddsTable(Record):
    """Exact odds for sheets, chapters and the site's explorer, so that no probability is typed."""

    id: str = ""
    name: str = key("Its title.", "")
    text: Text | None = key("How to read it.", None)
    action: str = key("The action whose rows, or the verb whose values, are counted.", refers="actions cards verbs")
    given: Mapping[str, Source] = key("Settings shared by every cell, as for `--given`.", EMPTY)
    choose: tuple[str, ...] = key("Answers to choices, as for `--choose`.", ())
    vary: tuple[Axis, ...] = key("What changes from cell to cell.", ())
    only: str = key("Show this one outcome, with the last of `vary` across the top.", "")
