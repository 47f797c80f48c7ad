"""What templates are given. These hold only text, numbers and each other, so a template can reach nothing else.

An address that starts with `~/` is relative to the site's root; each page's own way there is filled in last.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from markupsafe import Markup

BLANK = Markup()


class View:
    """The mark of a value whose attributes a game's own templates may read."""

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


@dataclass(repr=False)
class Link(View):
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
class RulingView(View):
    anchor: str
    url: str
    number: str
    question: Markup
    plain_question: str
    text: Markup
    reason: Markup
    about: Sequence[Link]
    examples: Sequence[Link]


@dataclass(repr=False)
class Related(View):
    """What points at a rule, card or term."""

    rulings: Sequence[RulingView] = ()
    rules: Sequence[Link] = ()
    examples: Sequence[Link] = ()
    odds: Sequence[Link] = ()


@dataclass(repr=False)
class Row(View):
    """An outcome row, which has a `key`, or a trigger."""

    anchor: str
    text: Markup
    key: Markup = BLANK


@dataclass(repr=False)
class Entry(View):
    """An action, condition, card or term."""

    id: str
    name: str
    kind: str
    url: str
    anchor: str
    icon: Markup
    tone: str
    optional: bool
    text: Markup
    summary: str
    facts: Sequence[tuple[str, Markup]]
    outcomes: Sequence[Row]
    triggers: Sequence[Row]
    flavor: Markup
    related: Related
    card_url: str
    picture: Figure | None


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
    related: Related | None = None
    shows: object = None
    start: int = 1  # of a list
    classes: str = ""
    alt: str = ""  # of a picture that has no caption


@dataclass(repr=False)
class Group(View):
    """Things under one heading. A page with a single group leaves the heading out."""

    name: str
    anchor: str
    items: Sequence[object]


@dataclass(repr=False)
class Page(View):
    """One HTML file. `values` are the further variables of its template."""

    path: str
    template: str
    title: str
    description: str = ""
    number: str = ""
    section: str = ""  # the address of the navigation entry to mark; left out, its own
    contents: Sequence[Link] = ()
    previous: Link | None = None
    next: Link | None = None
    picture: Figure | None = None
    values: Mapping[str, object] = field(default_factory=dict)


@dataclass(repr=False)
class GameView(View):
    """What every page knows of the game."""

    title: str
    summary: Markup
    description: str
    language: str
    version: str
    players: str
    needs: Sequence[str]
    designer: str
    source: str
    source_url: str
    notice: Markup
    emblem: Markup
    has_logo: bool
    color: str
    url: str  # where the site is published, ending in a slash; empty if unknown
