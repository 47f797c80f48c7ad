"""A deck's file, of any kind, as one mapping of card keys for each row."""

from collections.abc import Collection, Container, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from rulepress.load import limits, scalars
from rulepress.load.files import read_text, readable
from rulepress.load.shapes import keys_of
from rulepress.load.sheets.cells import Cells, flattened
from rulepress.load.sheets.delimited import read_delimited
from rulepress.load.sheets.header import make_table
from rulepress.load.sheets.lists import table_of_list
from rulepress.load.yaml.reader import read_yaml
from rulepress.model.cards import Card, Deck
from rulepress.model.finding import Findings
from rulepress.model.node import Node, Pairs
from rulepress.model.source import Position, Source

DELIMITED = (".csv", ".tsv", ".txt")
WORKBOOKS = (".xlsx", ".xlsm", ".ods")
LISTS = (".json", ".yaml", ".yml")
SUFFIXES = DELIMITED + WORKBOOKS + LISTS


class Known(NamedTuple):
    """A further column whose cells are also a card's `key`, where they are among these `names`."""

    key: str
    names: Container[str]


def read_table(
    folder: Path, name: str, deck: Deck, named: Collection[str], findings: Findings
) -> tuple[Cells | None, Deck]:
    """Also gives the deck, with the sheet that was chosen. `named` are headings that help to find the header."""
    suffix, table = Path(name).suffix.lower(), None
    if suffix in LISTS:
        if node := read_yaml(folder, name, findings, deck.encoding):
            table = table_of_list(node, findings)
    elif suffix in DELIMITED:
        if file := read_text(folder, name, findings, deck.encoding):
            table = read_delimited(file, deck.header, named, findings)
    elif suffix in WORKBOOKS:
        from rulepress.load.sheets.workbook import read_workbook

        if (path := readable(folder, name, findings)) and (chosen := read_workbook(path, name, deck, named, findings)):
            table = make_table(chosen.rows, deck.header, named, findings)
            deck = replace(deck, sheet=chosen.title, other_sheets=chosen.others)
    else:
        message = f"cards cannot be read from a {suffix or 'plain'} file"
        findings.error("data-file", Position(name), message, help="save it as one of: " + ", ".join(SUFFIXES))
    if table is not None and len(table.entries) > limits.ROWS:
        message = f"{name} has more than the limit of {limits.ROWS:,} rows"
        findings.error("data-limit", table.entries[limits.ROWS][0], message, help="split it into several decks")
    elif table is not None and not table.entries:
        remedy = "put a header such as name,text on the first row, and one card on each row below"
        findings.error("data-empty", Position(name), f"{name} has no cards", help=remedy)
    else:
        return table, deck
    return None, deck


def keys_of_list(table: Cells, taken: Container[str]) -> dict[str, str]:
    """In a list of cards with scripts, any key of a card means what it does in a game file."""
    scripted = not table.headings.keys().isdisjoint(("do", "outcomes", "rules"))
    lists_blanks = any(not isinstance(cells.get("blanks", Source("")), Source) for _, cells in table.entries)
    keys = (key for key in keys_of(Card) if key in table.headings and key not in taken)
    return {key: key for key in keys if scripted or (key == "blanks" and lists_blanks)}


def card_keys(
    at: Position,
    cells: Mapping[str, Node],
    fields: Mapping[str, Source],
    known: Mapping[str, Known],
    findings: Findings,
    played: bool = False,
) -> Pairs:
    """`fields` has the key of each column. In cards that are `played` from piles, a colour is also a word to read."""
    pairs: list[tuple[Source, Node]] = []
    extra: list[tuple[Source, Node]] = []
    for column, cell in cells.items():
        field = fields.get(column)
        text = cell.text.strip() if isinstance(cell, Source) else ""
        if played and field and field.text == "color" and text.isalpha():
            pairs += [(field, cell)] * (scalars.color(text) is not None)
            extra.append((Source(column, cell.at), cell))
        elif field and field.text == "color" and text and scalars.color(text) is None:
            remedy = "write a CSS name such as teal, or hex such as #1e4f8b"
            findings.warning("data-value", cell.at, f'"{text}" is not a colour, so it is not used', help=remedy)
        elif field:
            pairs.append((field, cell))
        else:
            if (kind := known.get(column)) and text in kind.names:
                pairs.append((Source(kind.key, cell.at), cell))
            elif kind and text.casefold() not in ("", "-", "none"):
                remedy = f"check its spelling, or rename the column if it is not meant as the card's {kind.key}"
                findings.warning("data-value", cell.at, f'there is no {kind.key} "{text}"', help=remedy)
            extra.append((Source(column, cell.at), flattened(cell)))
    if extra:
        pairs.append((Source("extra", at), Pairs(tuple(extra), at)))
    return Pairs(tuple(pairs), at)
