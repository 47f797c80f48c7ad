"""A deck's file, of any kind, as one mapping of card keys for each row."""

import re
from collections.abc import Container, Mapping
from pathlib import Path

from rulepress.load import limits, scalars
from rulepress.load.columns import Row, assign_columns, column_name, find_header, map_hint
from rulepress.load.delimited import read_delimited
from rulepress.load.files import read_text, readable
from rulepress.load.shapes import keys_of
from rulepress.load.yaml_file import read_yaml
from rulepress.model.cards import Card, Deck
from rulepress.model.finding import Findings
from rulepress.model.node import Items, Node, Pairs
from rulepress.model.source import Position, Source

DELIMITED = (".csv", ".tsv", ".txt")
WORKBOOKS = (".xlsx", ".xlsm", ".ods")
LISTS = (".json", ".yaml", ".yml")
SUFFIXES = DELIMITED + WORKBOOKS + LISTS

Entry = tuple[Position, dict[str, Node]]  # a row's filled cells by column name
Sheet = tuple[list[Source], list[Entry]]

_POINT_ZERO = re.compile(r"(-?\d+)(?:[.,]0)?")


def read_deck_file(
    folder: Path, name: str, deck: Deck, known: Mapping[str, Container[str]], findings: Findings
) -> list[Pairs]:
    """`known` holds the names that an `icon` or `layout` column must give to be more than a plain column."""
    sheet = _read(folder, name, deck, findings)
    if sheet is None:
        return []
    header, entries = sheet
    if len(entries) > limits.ROWS:
        message = f"{name} has more than the limit of {limits.ROWS:,} rows"
        findings.error("data-limit", entries[limits.ROWS][0], message, help="split it into several decks")
        return []
    if not entries:
        remedy = "put a header such as name,text on the first row, and one card on each row below"
        findings.error("data-empty", Position(name), f"{name} has no cards", help=remedy)
        return []
    columns = assign_columns(header, deck.map, findings)
    if columns is None or not _text_is_found(sheet, columns, deck, findings):
        return []
    _drop_point_zero(entries, columns)
    if len(entries) > 1 and _is_total(entries, columns):
        entries.pop()
    fields = {column: field for field, column in columns.items()}
    if name.lower().endswith(LISTS):
        scripted = any(column in ("do", "outcomes", "rules") for _, cells in entries for column in cells)
        for column, key in keys_of(Card).items():
            nested = any(not isinstance(cells.get(column, Source("")), Source) for _, cells in entries)
            if key.name not in (*columns, *known) and (scripted or (nested and column == "blanks")):
                fields.setdefault(column, column)
    return [_card(at, cells, fields, known, findings) for at, cells in entries]


def _read(folder: Path, name: str, deck: Deck, findings: Findings) -> Sheet | None:
    suffix = Path(name).suffix.lower()
    rows = None
    if suffix in LISTS:
        node = read_yaml(folder, name, findings, deck.encoding)
        return _from_list(node, findings) if node else None
    if suffix in DELIMITED:
        if file := read_text(folder, name, findings, deck.encoding):
            rows = read_delimited(file, dict(deck.map), findings)
    elif suffix in WORKBOOKS:
        from rulepress.load.workbook import read_workbook

        if path := readable(folder, name, findings):
            rows = read_workbook(path, name, deck.sheet, deck.map, findings)
    else:
        remedy = "save it as one of: " + ", ".join(SUFFIXES)
        findings.error(
            "data-file", Position(name), f"cards cannot be read from a {suffix or 'plain'} file", help=remedy
        )
    return None if rows is None else _from_rows(rows, deck.map, findings)


def _from_rows(rows: list[Row], mapping: Mapping[str, str], findings: Findings) -> Sheet | None:
    if not rows:
        return [], []
    if len(rows[-1]) > limits.COLUMNS or sum(map(len, rows)) > limits.CELLS:
        message = f"the sheet passes the limit of {limits.COLUMNS} columns or {limits.CELLS:,} cells"
        findings.error("data-limit", rows[-1][0].at, message, help="delete the columns that cards do not use")
        return None
    index, _ = find_header(rows, mapping)
    header = rows[index]
    names = [column_name(heading.text) for heading in header]
    entries: list[Entry] = []
    for row in rows[index + 1 :]:
        if spare := next((cell for cell in row[len(header) :] if cell.text.strip()), None):
            message = f"this row has {len(row)} cells, but the header has {len(header)}"
            findings.error("data-row", spare.at, message, help="put double quotes round a cell that holds a separator")
        cells = {name: cell for name, cell in zip(names, row, strict=False) if name and cell.text.strip()}
        repeats_header = len(cells) > 1 and all(column_name(cell.text) == name for name, cell in cells.items())
        fence = len(cells) == 1 and row[0].text.startswith("```")  # pasted from a chat or a wiki
        if cells and not repeats_header and not fence:
            entries.append((row[0].at, dict(cells)))
    return header, entries


def _from_list(node: Node, findings: Findings) -> Sheet | None:
    if isinstance(node, Pairs):
        lists = [value for _, value in node.pairs if isinstance(value, Items)]
        if len(lists) == 1:  # such as {"cards": [...]}
            node = lists[0]
        elif all(isinstance(card, Pairs) for _, card in node.pairs):  # cards by id
            cards = ((id, card) for id, card in node.pairs if isinstance(card, Pairs))
            node = Items(tuple(Pairs(((Source("id", id.at), id), *card.pairs), id.at) for id, card in cards))
    header: dict[str, Source] = {}
    entries: list[Entry] = []
    for item in node.items if isinstance(node, Items) else (node,):
        if isinstance(item, Pairs) and isinstance(node, Items):
            for heading, _ in item.pairs:
                header.setdefault(column_name(heading.text), heading)
            if cells := {column_name(key.text): value for key, value in item.pairs if value != Source("")}:
                entries.append((item.at, cells))
        elif item != Source(""):
            remedy = 'write a list in which each card has keys, such as `- name: "Torch"`'
            findings.error("data-type", item.at, "this is not a list of cards", help=remedy)
            return None
    return list(header.values()), entries


def _text_is_found(sheet: Sheet, columns: Mapping[str, str], deck: Deck, findings: Findings) -> bool:
    """Refuse to print cards that would silently lack their text."""
    header, entries = sheet
    headings = {column_name(heading.text): heading for heading in header if heading.text.strip()}
    if "text" in columns or columns.get("do") or headings.keys() & {"outcomes", "blanks"} or deck.layout:
        return True
    words = {
        name: sum(len(cell.text.split()) for _, cells in entries if isinstance(cell := cells.get(name), Source))
        for name in headings
        if name not in columns.values()
    }
    wordiest = max(words, key=words.__getitem__, default=next(iter(headings)))
    if columns.keys() & {"name", "art"} and words.get(wordiest, 0) < 3 * len(entries):
        return True
    listed = ", ".join(heading.text.strip() for heading in headings.values())
    remedy = f"name it with {map_hint('text', headings[wordiest].text.strip())}; for cards with no text, --map text="
    findings.error("data-column", header[0].at, f"cannot tell which column is the card text: {listed}", help=remedy)
    return False


def _drop_point_zero(entries: list[Entry], columns: Mapping[str, str]) -> None:
    """A column of whole numbers that a program has saved as 3.0 prints as 3."""
    prose = {columns.get(field) for field in ("name", "text", "flavor")}
    for column in {name for _, cells in entries for name in cells} - prose:
        filled = [(cells, cell) for _, cells in entries if isinstance(cell := cells.get(column), Source)]
        numbers = [(cells, cell, _POINT_ZERO.fullmatch(cell.text.strip())) for cells, cell in filled]
        if column == columns.get("cost") or all(number for _, _, number in numbers):
            for cells, cell, number in numbers:
                if number and number[1] != cell.text:
                    cells[column] = Source(number[1], cell.at)


def _is_total(entries: list[Entry], columns: Mapping[str, str]) -> bool:
    """Whether the last row only adds up the counts above it."""

    def text(cells: Mapping[str, Node], column: str) -> str:
        return cell.text.strip() if isinstance(cell := cells.get(column), Source) else ""

    *cards, (_, last) = entries
    labels = {column_name(text(last, column)) for column in last if scalars.number(text(last, column)) is None}
    counted = columns.get("count", "")
    total = sum(scalars.whole_number(text(cells, counted)) or 0 for _, cells in cards)
    only_figures = labels <= {"total", "totals", "sum", "total_cards", "grand_total"}
    named_by_figure = any(scalars.number(text(last, columns.get(field, ""))) is not None for field in ("name", "text"))
    return only_figures and not named_by_figure and 0 < total == scalars.whole_number(text(last, counted))


def _card(
    at: Position,
    cells: dict[str, Node],
    fields: Mapping[str, str],
    known: Mapping[str, Container[str]],
    findings: Findings,
) -> Pairs:
    pairs: list[tuple[Source, Node]] = []
    extra: list[tuple[Source, Node]] = []
    for column, cell in cells.items():
        field = fields.get(column)
        text = cell.text.strip() if isinstance(cell, Source) else ""
        if field == "color" and text and scalars.color(text) is None:
            remedy = "write a CSS name such as teal, or hex such as #1e4f8b"
            findings.warning("data-value", cell.at, f'"{text}" is not a colour, so it is not used', help=remedy)
        elif field:
            pairs.append((Source(field, cell.at), cell))
        else:
            if column in known and column not in fields.values() and text in known[column]:
                pairs.append((Source(column, cell.at), cell))
            elif column in known and text:
                remedy = f"check its spelling, or rename the column if it is not meant as the card's {column}"
                findings.warning("data-value", cell.at, f'there is no {column} "{text}"', help=remedy)
            extra.append((Source(column, cell.at), _flattened(cell)))
    if extra:
        pairs.append((Source("extra", at), Pairs(tuple(extra), at)))
    return Pairs(tuple(pairs), at)


def _flattened(node: Node) -> Source:
    """A list of tags, say, as the text that a spreadsheet cell would hold."""
    if isinstance(node, Items):
        return Source(", ".join(_flattened(item).text for item in node.items), node.at)
    if isinstance(node, Pairs):
        return Source(", ".join(f"{key.text}: {_flattened(value).text}" for key, value in node.pairs), node.at)
    return node
