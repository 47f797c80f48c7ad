"""Chapters of rules as blocks of rich text, and an edition's rulings on them."""

from typing import Literal

from rulepress.model.record import Record, key
from rulepress.model.text import Text
from rulepress.model.values import Asset


class Passage(Record):
    """A paragraph. One that ends in `{#id}` is a numbered rule; `{explains=tend.6}` ties it to a script."""

    text: Text
    id: str = ""
    number: str = ""
    explains: tuple[str, ...] = ()
    optional: bool = False


class Heading(Record):
    """A heading below the chapter's title. It always has an id; only level 2 has a number."""

    text: Text
    level: int
    id: str
    number: str = ""
    optional: bool = False


class Bullets(Record):
    items: tuple[tuple["Block", ...], ...]
    ordered: bool = False


class Grid(Record):
    header: tuple[Text, ...]
    rows: tuple[tuple[Text, ...], ...]
    align: tuple[Literal["left", "center", "right"], ...]


class Aside(Record):
    """A block quotation, set as a call-out."""

    blocks: tuple["Block", ...]


class Preformatted(Record):
    text: str


class Picture(Record):
    image: Asset
    caption: str = ""


class Embed(Record):
    """`![[id]]` on a line of its own: shows an action, condition, card, deck, table, odds table or example."""

    ref: str


class Divider(Record):
    pass


Block = Passage | Heading | Bullets | Grid | Aside | Preformatted | Picture | Embed | Divider


class Chapter(Record):
    """One file of `rules/`. Its id is the file's name without a leading number."""

    id: str
    name: str
    number: str
    blocks: tuple[Block, ...]
    optional: bool = False


class Ruling(Record):
    """This edition's answer where the designer's rules are silent."""

    id: str = ""
    question: Text = key("The open point.")
    text: Text = key("The ruling.")
    reason: Text | None = key("Why it was decided so.", None)
    about: tuple[str, ...] = key("The rules, actions or cards that link to it.", (), refers="anything")
