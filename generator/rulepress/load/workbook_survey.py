"""A look through a workbook's XML for what its reader hides: sheets too large to lay out, and broken formulas."""

import re
from pathlib import Path
from posixpath import join, normpath
from typing import IO
from xml.parsers.expat import ParserCreate
from zipfile import ZipFile

from rulepress.load import limits
from rulepress.load.columns import HEADER_SEARCH_ROWS

Survey = dict[str, list[tuple[int, int, str]]]  # by sheet: row, column and what is wrong there

_FAILED = "holds a formula error"
_UNSAVED = "holds a formula with no saved value"


class TooLargeError(Exception):
    pass


def survey_workbook(path: Path) -> Survey:
    with ZipFile(path) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > limits.WORKBOOK_UNPACKED_BYTES:
            raise TooLargeError(f"unpacks to more than the limit of {limits.WORKBOOK_UNPACKED_BYTES // 10**6} MB")
        if "content.xml" in archive.namelist():
            content = _OdsContent()
            content.scan(archive.open("content.xml"))
            return content.survey
        contents = _XlsxContents()
        contents.scan(archive.open("xl/workbook.xml"))
        contents.scan(archive.open("xl/_rels/workbook.xml.rels"))
        survey: Survey = {}
        for title, relation in contents.sheets.items():
            sheet = _XlsxSheet()
            sheet.scan(archive.open(contents.parts[relation]))
            survey[title] = sheet.problems
        return survey


class _Scanner:
    def __init__(self) -> None:
        self.problems: list[tuple[int, int, str]] = []
        self.row = self.column = self.height = self.width = 0

    def scan(self, part: IO[bytes]) -> None:
        parser = ParserCreate()
        parser.StartElementHandler = lambda tag, attributes: self.start(
            tag.rpartition(":")[2], {name.rpartition(":")[2]: value for name, value in attributes.items()}
        )
        parser.EndElementHandler = lambda tag: self.end(tag.rpartition(":")[2])
        parser.CharacterDataHandler = self.characters
        with part:
            parser.ParseFile(part)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        raise NotImplementedError

    def end(self, tag: str) -> None:
        pass

    def characters(self, text: str) -> None:
        pass

    def reach(self, row: int, column: int) -> None:
        self.height, self.width = max(self.height, row), max(self.width, column)
        too_tall = self.height > limits.ROWS + HEADER_SEARCH_ROWS
        if too_tall or self.width > limits.COLUMNS or self.height * self.width > limits.CELLS:
            raise TooLargeError(
                f"has a value at row {row:,}, column {column:,}, past the limit of "
                f"{limits.ROWS:,} rows, {limits.COLUMNS} columns or {limits.CELLS:,} cells"
            )


class _XlsxContents(_Scanner):
    def __init__(self) -> None:
        super().__init__()
        self.sheets: dict[str, str] = {}
        self.parts: dict[str, str] = {}

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "sheet":
            self.sheets[attributes["name"]] = attributes["id"]
        elif tag == "Relationship":
            self.parts[attributes["Id"]] = normpath(join("/xl", attributes["Target"])).lstrip("/")


class _XlsxSheet(_Scanner):
    kind = ""
    formula = saved = in_value = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)), 0
        elif tag == "c":
            self.column += 1
            if cell := re.fullmatch(r"([A-Z]+)(\d+)", attributes.get("r", "").upper()):
                self.row = int(cell[2])
                self.column = sum((ord(letter) - 64) * 26**place for place, letter in enumerate(cell[1][::-1]))
            self.kind, self.formula, self.saved = attributes.get("t", ""), False, False
        elif tag == "f":
            self.formula = True
        elif tag in ("v", "is"):
            self.reach(self.row, self.column)
            self.in_value = True

    def characters(self, text: str) -> None:
        self.saved |= self.in_value

    def end(self, tag: str) -> None:
        self.in_value = False
        if tag == "c" and self.kind == "e":
            self.problems.append((self.row, self.column, _FAILED))
        elif tag == "c" and self.formula and not self.saved and self.kind != "str":
            self.problems.append((self.row, self.column, _UNSAVED))


class _OdsContent(_Scanner):
    def __init__(self) -> None:
        super().__init__()
        self.survey: Survey = {}

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "table":
            self.problems = self.survey.setdefault(attributes.get("name", ""), [])
            self.row = self.height = self.width = 0
        elif tag == "table-row":
            self.row, self.column = self.row + int(attributes.get("number-rows-repeated", 1)), 0
        elif tag in ("table-cell", "covered-table-cell"):
            self.column += int(attributes.get("number-columns-repeated", 1))
            if "formula" in attributes or any("value" in name for name in attributes):
                self.reach(self.row, self.column)
            if attributes.get("value-type") == "error":
                self.problems.append((self.row, self.column, _FAILED))
