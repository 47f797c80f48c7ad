"""What templates are given. These hold only text, numbers and each other, so a template can reach nothing else.

An address that starts with `~/` is relative to the site's root; each page's own way there is filled in last.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from types import SimpleNamespace

from markupsafe import Markup

from rulepress.compose.labels import label

BLANK = Markup()


class View(SimpleNamespace):
    """A value whose attributes a game's own templates may read, and so may never lose.

    One that only templates read is made where it is filled in. Those below are also read by other code.
    """

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


@dataclass(repr=False)
class LinkView(View):
    label: str
    url: str
    number: str = ""
    note: str = ""
    icon: Markup = BLANK


@dataclass(repr=False)
class Figure(View):
    url: str
    width: int = 0
    height: int = 0


@dataclass(repr=False)
class TableView(View):
    """Any table. A random one has `dice`, and each of its rows the `low` and `high` roll that picks it."""

    header: Sequence[Markup]
    rows: Sequence["TableRow"]
    name: str = ""
    anchor: str = ""
    url: str = ""
    text: Markup = BLANK
    align: Sequence[str] = ()
    dice: str = ""
    roll: str = ""  # the dice as JSON, for the roll button
    compact: bool = False  # its rows are a word or two, and are set side by side


@dataclass(repr=False)
class TableRow(View):
    cells: Sequence[Markup]
    key: Markup = BLANK
    low: int | None = None
    high: int | None = None


@dataclass(repr=False)
class Block(View):
    """A piece of a chapter or of the quick reference. `kind` says which fields are filled."""

    kind: str
    text: Markup = BLANK
    anchor: str = ""
    number: str = ""
    level: int = 0
    optional: bool = False
    ordered: bool = False
    children: Sequence[Sequence["Block"]] = ()
    related: View | None = None
    shows: object = None
    start: int = 1  # of a list
    classes: str = ""
    alt: str = ""  # of a picture that has no caption


@dataclass(repr=False)
class Page(View):
    """One HTML file. `values` are the further variables of its template; `slow` gives those that take long."""

    path: str
    template: str
    title: str
    description: str = ""
    number: str = ""
    section: str = ""  # the address of the navigation entry to mark; left out, its own
    contents: Sequence[LinkView] = ()
    previous: LinkView | None = None
    next: LinkView | None = None
    picture: Figure | None = None
    values: Mapping[str, object] = field(default_factory=dict)
    slow: Callable[[], Mapping[str, object]] = dict  # not called until it is rendered, so that no other page waits


def standard_page(name: str, description: str = "", contents: Sequence[LinkView] = (), **values: object) -> Page:
    """One that a site has only one of: its path, template and labels all go by `name`."""
    path, description = f"{name}.html", description or label(f"descriptions.{name}")
    return Page(path, path, label(f"titles.{name}"), description, contents=contents, values=values)
