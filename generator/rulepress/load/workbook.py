"""xlsx and ods sheets as rows of text. A position is the cell's row and column number."""

from collections.abc import Mapping
from datetime import datetime, time
from pathlib import Path
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile
from zlib import error as ZlibError

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from rulepress.load.columns import Row, find_header
from rulepress.load.workbook_survey import Survey, TooLargeError, survey_workbook
from rulepress.model.finding import Findings, did_you_mean
from rulepress.model.source import Position, Source


def read_workbook(
    path: Path, name: str, sheet: str, mapping: Mapping[str, str], findings: Findings
) -> list[Row] | None:
    at = Position(name)
    try:
        survey = survey_workbook(path)
        with CalamineWorkbook.from_path(path) as book:
            chosen = _choose(book, name, sheet, mapping, findings)
    except TooLargeError as error:
        findings.error("data-limit", at, f"{name} {error}", help="keep the cards in a workbook of their own")
        return None
    except (CalamineError, BadZipFile, ExpatError, ZlibError, KeyError, ValueError, EOFError, RuntimeError, OSError):
        remedy = "save it again as xlsx or ods, with no password, or export it as CSV"
        findings.error("data-file", at, f"{name} is not a workbook that can be read", help=remedy)
        return None
    if chosen is None:
        return None
    _report_formulas(survey, chosen[0], name, findings)
    return chosen[1]


def _choose(
    book: CalamineWorkbook, name: str, wanted: str, mapping: Mapping[str, str], findings: Findings
) -> tuple[str, list[Row]] | None:
    at = Position(name)
    if wanted:
        for title in book.sheet_names:
            if title.strip().casefold() == wanted.strip().casefold():
                return title, _rows(book, title, name)
        remedy = did_you_mean(wanted, book.sheet_names)
        findings.error("data-sheet", at, f'{name} has no sheet "{wanted}"', help=remedy)
        return None
    visible = (sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible)
    filled = [(title, rows) for title in visible if (rows := _rows(book, title, name))]
    scores = [min(2, find_header(rows, mapping)[1]) for _, rows in filled]
    decks = [sheet for sheet, score in zip(filled, scores, strict=True) if score == max(scores)] or [("", [])]
    if len(decks) > 1:
        titles = ", ".join(f'"{title}"' for title, _ in decks)
        message = f"the sheets {titles} could each be the deck; only the first is read"
        findings.warning("data-sheet", at, message, help="choose one with --sheet NAME, or `sheet:` on the deck")
    return decks[0]


def _rows(book: CalamineWorkbook, title: str, name: str) -> list[Row]:
    sheet = book.get_sheet_by_name(title)
    top, left = sheet.start or (0, 0)
    return [
        [Source(_as_text(value), Position(name, line, column)) for column, value in enumerate(row, left + 1)]
        for line, row in enumerate(sheet.to_python(), top + 1)
        if any(str(value).strip() for value in row)
    ]


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"  # what a spreadsheet shows: 3 for 3.0, and 0.3 for 0.1 + 0.2
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return str(value).replace("\r\n", "\n")


def _report_formulas(survey: Survey, title: str, name: str, findings: Findings) -> None:
    """The reader gives these cells as empty, which would print a card with a hole in it."""
    for line, column, problem in survey.get(title, []):
        remedy = "open the workbook in a spreadsheet program, mend the formula if it fails, and save"
        findings.error("data-formula", Position(name, line, column), f"this cell {problem}", help=remedy)
