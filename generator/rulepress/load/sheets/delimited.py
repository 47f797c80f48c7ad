"""CSV and TSV cells with their positions, which the standard reader does not give."""

import re
from collections.abc import Collection, Iterator
from itertools import islice

from rulepress.load import limits
from rulepress.load.files import TextFile
from rulepress.load.sheets.cells import Cells, Row
from rulepress.load.sheets.header import HEADER_SEARCH_ROWS, find_header, make_table
from rulepress.model.finding import Findings
from rulepress.model.source import Position, Source

_SEPARATORS = ",;\t|"


class _UnclosedQuoteError(Exception):
    def __init__(self, offset: int) -> None:
        self.offset = offset


def read_delimited(file: TextFile, header: int | None, named: Collection[str], findings: Findings) -> Cells | None:
    """It stops a little past the limit on rows."""
    separators = (
        sorted(_SEPARATORS, key=lambda mark: mark != "\t") if file.name.lower().endswith(".tsv") else _SEPARATORS
    )
    # Marks that the file lacks all explain it alike, so only the first of them is tried.
    absent = [mark for mark in separators if mark not in file.text]
    separator = max((mark for mark in separators if mark not in absent[1:]), key=lambda mark: _fit(file, mark, named))
    rows: list[Row] = []
    cells = 0
    try:
        for row in _rows(file, separator):
            rows.append(row)
            cells += len(row)
            if len(row) > limits.COLUMNS or cells > limits.CELLS:
                message = f"the sheet passes the limit of {limits.COLUMNS} columns or {limits.CELLS:,} cells"
                findings.error("data-limit", row[0].at, message, help="delete the columns that cards do not use")
                return None
            if len(rows) > limits.ROWS + HEADER_SEARCH_ROWS:
                break
    except _UnclosedQuoteError as error:
        remedy = 'close it; inside a quoted cell, write a quote twice: "say ""hello"""'
        findings.error("data-syntax", file.position(error.offset), "this quote is never closed", help=remedy)
        return None
    return make_table(rows, header, named, findings, ends_mid_line=not file.text.endswith("\n"))


def _fit(file: TextFile, separator: str, named: Collection[str]) -> tuple[int, int, int]:
    """How well a separator explains the top of the file."""
    rows: list[Row] = []
    try:
        for row in islice(_rows(file, separator), HEADER_SEARCH_ROWS + 20):
            rows.append(row)
    except _UnclosedQuoteError:
        pass
    if not rows:
        return 0, 0, 0
    index, known = find_header(rows, named)
    width = len(rows[index])
    return known, sum(len(row) == width for row in rows[index:]) if known or width > 1 else 0, width


def _rows(file: TextFile, separator: str) -> Iterator[Row]:
    text = file.text
    mark = re.escape(separator)
    cell_pattern = re.compile(rf'(?: *+"((?:[^"]++|"")*+)" *+|([^{mark}\n]*+))({mark}|\n|\Z)')
    blank_pattern = re.compile(rf"[{mark}\s]*(?:\n|\Z)")
    padding_pattern = re.compile(rf"{mark}*+(?:\n|\Z)")
    offset = 0
    while offset < len(text):
        if blank := blank_pattern.match(text, offset):
            offset = blank.end()
            continue
        row: Row = []
        line = text[offset : text.find("\n", offset) + 1]
        if line and '"' not in line and line.count(separator) < limits.COLUMNS:  # as most are: it has only to be split
            at = file.position(offset)
            column, offset = at.column, offset + len(line)
            for typed in line[:-1].split(separator):
                row.append(Source(typed, Position(at.file, at.line, column)))
                column += len(typed) + 1
            yield row
            continue
        while cell := cell_pattern.match(text, offset):
            if cell[1] is not None:
                row.append(file.locate(cell[1].replace('""', '"'), *cell.span(1))[0])
            elif cell[2].startswith('"') and cell[2].count('"') == 1 and separator != "\t":
                raise _UnclosedQuoteError(offset)
            else:
                row.append(Source(cell[2], file.position(offset)))
            offset = cell.end()
            if cell[3] != separator:
                break
            if len(row) >= limits.COLUMNS and (padding := padding_pattern.match(text, offset)):
                offset = padding.end()  # a sheet formatted to its last column
                break
            if len(row) > limits.COLUMNS:
                yield row
                return
        if any(cell.text.strip() for cell in row):
            yield row
