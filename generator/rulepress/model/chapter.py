"""Chapters of rules as blocks of rich text, and an edition's rulings on them."""

from dataclasses import dataclass
from typing import Literal

from rulepress.model.record import Record, key
from rulepress.model.text import Text
from rulepress.model.values import Asset


@dataclass(frozen=True, kw_only=True)
class Passage(Record):
    """A paragraph. One that ends in `{#id}` is a numbered rule; `{explains=tend.6}` ties it to a script."""

    text: Text
    id: str = ""
    number: str = ""
    explains: tuple[str, ...] = ()
    optional: bool = False


@dataclass(frozen=True, kw_only=True)
class Heading(Record):
    """A heading below the chapter's title. It always has an id; only level 2 has a number."""

    text: Text
    level: int
    id: str
    number: str = ""
    optional: bool = False


@dataclass(frozen=True, kw_only=True)
class Bullets(Record):
    items: tuple[tuple["Block", ...], ...]
    ordered: bool = False


@dataclass(frozen=True, kw_only=True)
class Grid(Record):
    header: tuple[Text, ...]
    rows: tuple[tuple[Text, ...], ...]
    align: tuple[Literal["left", "center", "right"], ...]


@dataclass(frozen=True, kw_only=True)
class Aside(Record):
    """A block quotation, set as a call-out."""

    blocks: tuple["Block", ...]


@dataclass(frozen=True, kw_only=True)
class Preformatted(Record):
    text: str


@dataclass(frozen=True, kw_only=True)
class Picture(Record):
    image: Asset
    caption: str = ""


@dataclass(frozen=True, kw_only=True)
class Embed(Record):
    """`![[id]]` on a line of its own: shows an action, condition, card, deck, table, odds table or example."""

    ref: str


@dataclass(frozen=True, kw_only=True)
class Divider(Record):
    pass


Block = Passage | Heading | Bullets | Grid | Aside | Preformatted | Picture | Embed | Divider


@dataclass(frozen=True, kw_only=True)
class Chapter(Record):
    """One file of `rules/`. Its id is the file's name without a leading number."""

    id: str
    name: str
    number: str
    blocks: tuple[Block, ...]
    optional: bool = False


@dataclass(frozen=True, kw_only=True)
class Ruling(Record):
    """This edition's answer where the designer's rules are silent."""

    id: str = ""
    question: Text = key("The open point.")
    text: Text = key("The ruling.")
    reason: Text | None = key("Why it was decided so.", None)
    about: tuple[str, ...] = key("The rules, actions or cards that link to it.", (), refers="anything")
