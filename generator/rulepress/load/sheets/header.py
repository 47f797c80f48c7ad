"""Finding a sheet's header, and telling its cards from its titles, comments and padding."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from rulepress.load import scalars
from rulepress.load.sheets.cells import Cells, Entry, Row, column_letter, fault_of
from rulepress.load.sheets.contents import is_sentence
from rulepress.load.sheets.headings import folded, meanings
from rulepress.load.sheets.ragged import report_ragged
from rulepress.model.columns import column_name
from rulepress.model.finding import Findings
from rulepress.model.source import Position, Source

HEADER_SEARCH_ROWS = 30
_TITLE_ROWS = 3  # so many short rows above the header are a title; more may be cards


def _filled(row: Row) -> list[str]:
    return [text for cell in row if (text := cell.text.strip())]


def find_header(rows: Sequence[Row], named: Collection[str] = ()) -> tuple[int, int]:
    """The index of the header, and how many of its headings are known. `named` are headings that it should have."""
    wanted = {folded(heading) for heading in named if heading}
    top = [_filled(row) for row in rows[:HEADER_SEARCH_ROWS]]
    if wanted and not any(folded(text) in wanted for row in top for text in row):
        top = [_filled(row) for row in rows]
    asked = [{text for text in row if len(text) <= 200 and folded(text) in wanted} if wanted else set() for row in top]
    known = [found | {text for text in row if meanings(text)} for row, found in zip(top, asked, strict=True)]
    widest = max(map(len, top[:HEADER_SEARCH_ROWS]))
    # A title or a note above the header is narrower than the table.
    first_wide = next(index for index, row in enumerate(top) if len(row) == widest)
    candidates = [
        (len(known[index]) + len(asked[index]), -index)
        for index, row in enumerate(top)
        if index <= first_wide or asked[index] or (len(known[index]) > 1 and index < HEADER_SEARCH_ROWS)
        if len(row) > 1 or widest == 1 or asked[index] or folded(row[0]) in ("name", "text")
    ]
    score, index = max(candidates)
    index = -index
    if not score:
        return next(index for index, row in enumerate(top) if 2 * len(row) > widest), 0
    index = next(n for n, row in enumerate(top) if n == index or _starts_alike(row, top[index]))
    if top[index + 1 :] and known[index] <= known[index + 1] and len(top[index + 1]) > len(top[index]):
        index += 1  # the lower row of two, under headings that are merged across columns
    return index, len(known[index])


def _starts_alike(row: Sequence[str], header: Sequence[str]) -> bool:
    """As the headers of several tables in one sheet do."""
    return len(row) >= len(header) > 2 and row[0].casefold() == header[0].casefold()


def make_table(
    rows: Sequence[Row], header_row: int | None, named: Collection[str], findings: Findings, ends_mid_line: bool = False
) -> Cells:
    """`header_row` is the line of the header where the designer gave it, and 0 for none."""
    if not rows:
        return Cells({}, [], {})
    index: int | None
    if header_row is None:
        index, known = find_header(rows, named)
        if not known and _is_card(rows[index]):
            index = None
        elif index:
            _report_rows_above(rows[:index], rows[index], findings)
    else:
        index = min(sum(row[0].at.line < header_row for row in rows), len(rows) - 1) if header_row else None
    header = [] if index is None else rows[index]
    body = rows if index is None else rows[index + 1 :]
    width = len(header) or max(map(len, rows))
    if header:
        report_ragged(header, body, ends_mid_line, findings)
    padded = [*header, *(Source("", Position(rows[0][0].at.file, rows[0][0].at.line)) for _ in range(width))][:width]
    headings = dict(_headings(padded, rows[index - 1] if index else []))
    names = list(headings)
    entries = list(_entries(body, names, header, findings))
    for place, name in enumerate(names):
        if not padded[place].text.strip():
            first = next((cells[name] for _, cells in entries if name in cells), None)
            headings[name] = Source("", first.at if first else padded[place].at)
    used = {name for _, cells in entries for name in cells}
    headings = {name: heading for name, heading in headings.items() if heading.text.strip() or name in used}
    letters = {name: column_letter(place) for place, name in enumerate(names)}
    return Cells(headings, entries, letters, headed=index is not None)


def _is_card(row: Row) -> bool:
    """Headings are neither numbers nor sentences."""
    return any(
        scalars.number(text) is not None or (is_sentence(text) and (len(text.split()) > 5 or text[-1] == "."))
        for text in _filled(row)
    )


def _headings(header: Row, above: Row) -> Iterator[tuple[str, Source]]:
    """A heading that stands twice takes the word above its group of columns, or else a number."""
    repeats = Counter(cell.text.strip().casefold() for cell in header)
    groups = [cell.text.strip() for cell in above] if len(_filled(above)) > 1 else []
    taken: Counter[str] = Counter()
    for place, cell in enumerate(header):
        text = cell.text.strip()
        if text and repeats[text.casefold()] > 1 and (group := next(filter(None, reversed(groups[: place + 1])), "")):
            cell = Source(f"{group} {text}", cell.at)
        name = base = column_name(cell.text.strip() or column_letter(place))
        while taken[name]:
            taken[base] += 1
            name = f"{base}_{taken[base]}"
        taken[name] = 1
        yield name, cell


def _entries(rows: Sequence[Row], names: Sequence[str], header: Row, findings: Findings) -> Iterator[Entry]:
    headings = [text.casefold() for text in _filled(header)]
    comments = []
    for row in rows:
        cells = {name: cell for name, cell in zip(names, row, strict=False) if cell.text.strip()}
        alone = row[0].text if len(cells) == 1 else ""
        repeats_header = len(cells) > 1 and all(cell.text.strip().casefold() in headings for cell in cells.values())
        repeats_header = repeats_header and all(column_name(cell.text) in name for name, cell in cells.items())
        if alone.startswith(("# ", "//")) or (len(names) > 2 and re.match(r"#\D", alone) and not fault_of(row[0])):
            comments.append(row[0].at)
        elif not repeats_header and not alone.startswith("```"):  # pasted from a chat or a wiki
            if _starts_alike(texts := _filled(row), headings) and any(map(meanings, texts[1:])):
                message = "this reads as the header of another table, whose cards would get the wrong labels"
                findings.warning("data-row", row[0].at, message, help="give each table a file or a sheet of its own")
            yield row[0].at, dict(cells)
    if comments:
        more = f", as are {len(comments) - 1} more" * (len(comments) > 1)
        remedy = "if it is a card, put a backslash before it"
        findings.note("unused-row", comments[0], f"this row is taken for a comment{more}", help=remedy)


def _report_rows_above(rows: Sequence[Row], header: Row, findings: Findings) -> None:
    headings = _filled(header)
    widths = [sum(text not in headings for text in _filled(row)) for row in rows]
    wide = [row for row, width in zip(rows, widths, strict=True) if width > max(2, len(headings) / 2)]
    if wide or len(rows) > _TITLE_ROWS:
        line = header[0].at.line
        message = f"the header is taken to be on row {line}, so what stands above it is not printed"
        remedy = f"move any cards below the header; or say where it is, with --header {line} or `header:` on the deck"
        report = findings.warning if wide else findings.note
        report("unused-row", (wide or rows)[0][0].at, message, help=remedy)
