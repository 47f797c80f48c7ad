"""The sheets of an Excel workbook, with each cell as Excel shows it.

openpyxl's own loader either reads every sheet whole or leaves out merges and formulas, so its steps are taken here one
by one. That also passes over the fonts and page settings on which it is stricter than Excel.
"""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import IO, Any
from zipfile import ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils import range_boundaries
from openpyxl.utils.datetime import CALENDAR_MAC_1904, to_excel
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, ROW_TAG, WorkSheetParser
from openpyxl.xml.constants import ARC_STYLE, REL_NS, SHEET_MAIN_NS
from openpyxl.xml.functions import fromstring, iterparse
from xlfmt import format_value

from rulepress.load.sheets.cells import Failed
from rulepress.load.sheets.tabs import Cells, Tab, require_small
from rulepress.model.node import Formatted
from rulepress.model.source import Position, Source

_STRICT = "http://purl.oclc.org/ooxml/"
_USUAL_NAMESPACES = {f"{_STRICT}spreadsheetml/main": SHEET_MAIN_NS, f"{_STRICT}officeDocument/relationships": REL_NS}
_FORMATS = BUILTIN_FORMATS | {14: "yyyy-mm-dd"}  # Excel shows this one in the reader's own order


class _Archive(ZipFile):
    def open(self, name: Any, mode: Any = "r", pwd: bytes | None = None, **_: Any) -> IO[bytes]:
        """A part, in the usual namespaces even if it was saved as Strict Open XML."""
        require_small(self.getinfo(name).file_size)
        with super().open(name) as part:
            content = part.read()
        for strict, usual in _USUAL_NAMESPACES.items():
            content = content.replace(strict.encode(), usual.encode())
        return BytesIO(content)


class XlsxBook:
    def __init__(self, path: Path, name: str) -> None:
        self._name = name
        content = BytesIO(path.read_bytes())
        self._reader = reader = ExcelReader(content, read_only=True, keep_links=False)
        reader.archive = _Archive(content)
        reader.read_manifest()
        reader.read_strings()
        reader.read_workbook()
        self._formats = list(self._number_formats()) if ARC_STYLE in reader.valid_files else []

    def tabs(self) -> Iterator[Tab]:
        for sheet, part in self._reader.parser.find_sheets():
            if part.target in self._reader.valid_files:
                merges: list[tuple[int, int, int]] = []
                yield Tab(sheet.name, sheet.state == "visible", self._rows(part.target, merges), merges)

    def _number_formats(self) -> Iterator[str]:
        styles = fromstring(self._reader.archive.read(ARC_STYLE))
        own = {each.get("numFmtId"): each.get("formatCode") for each in styles.iterfind("{*}numFmts/{*}numFmt")}
        for style in styles.iterfind("{*}cellXfs/{*}xf"):
            yield own.get(id := style.get("numFmtId", "0")) or _FORMATS.get(int(id), "General")

    def _rows(self, part: str, merges: list[tuple[int, int, int]]) -> Iterator[Cells]:
        parser = WorkSheetParser(None, self._reader.shared_strings, data_only=True)
        for _, element in iterparse(self._reader.archive.open(part)):
            if element.tag == ROW_TAG:
                if element.find("*/*") is None:
                    del element[:]  # formatted, but empty
                cells = zip(parser.parse_row(element)[1], element, strict=True)
                yield {cell["column"]: self._cell(cell, source) for cell, source in cells}
                element.clear()
            elif element.tag == f"{{{SHEET_MAIN_NS}}}mergeCell":
                left, top, _, bottom = range_boundaries(element.get("ref"))
                merges.append((left or 1, top or 1, bottom or 1))

    def _cell(self, cell: dict[str, Any], element: Any) -> Source:
        value, at = cell["value"], Position(self._name, cell["row"], cell["column"])
        if cell["data_type"] == "e":
            return Failed(value or "#", at)
        if value is None:
            unsaved = element.find(FORMULA_TAG) is not None and element.get("t") != "str"
            return Failed("=", at, fault="holds a formula with no saved value") if unsaved else Source("", at)
        if isinstance(value, bool):
            return Source(str(value).upper(), at)
        if isinstance(value, str):
            return Source(unescape(value).replace("\r\n", "\n"), at)
        epoch = self._reader.wb.epoch
        number = value if isinstance(value, int | float) else to_excel(value, epoch)
        plain = f"{number:.15g}"  # 3 for 3.0, and 0.3 for 0.1 + 0.2
        style = cell["style_id"] or 0
        format = self._formats[style] if style < len(self._formats) else "General"
        if format in ("General", "@") and len(plain) <= 11:
            return Source(plain, at)
        shown = " ".join(format_value(number, format, date1904=epoch == CALENDAR_MAC_1904).split())
        return Source(plain, at) if shown == plain else Formatted(shown, at, value=plain)
