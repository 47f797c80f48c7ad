"""The sheets of an OpenDocument workbook, which stores each cell as it is shown."""

from collections.abc import Iterator
from pathlib import Path

from odfdo import Document, Element

from rulepress.load import limits
from rulepress.load.sheets.cells import Failed
from rulepress.load.sheets.tabs import Cells, Tab
from rulepress.model.node import Formatted
from rulepress.model.source import Position, Source

_FILLED = "(table:table-cell | table:covered-table-cell)[text:p or text:h or @office:value-type]"


class OdsBook:
    def __init__(self, path: Path, name: str) -> None:
        self._name = name
        self._content = Document(path).content

    def tabs(self) -> Iterator[Tab]:
        styles = self._content.get_elements("//style:style[style:table-properties/@table:display='false']")
        hidden = {style.get_attribute_string("style:name") for style in styles}
        for table in self._content.get_elements("//office:spreadsheet/table:table"):
            merges: list[tuple[int, int, int]] = []
            visible = table.get_attribute_string("table:style-name") not in hidden
            yield Tab(table.get_attribute_string("table:name") or "", visible, self._rows(table, merges), merges)

    def _rows(self, table: Element, merges: list[tuple[int, int, int]]) -> Iterator[Cells]:
        line = 1
        for row in table.get_elements("descendant::table:table-row"):
            repeats = _times(row, "rows-repeated")
            for number in range(line, line + repeats if row.get_elements(_FILLED) else line):
                cells = dict(self._cells(row, number, merges))
                if not any(cell.text.strip() for cell in cells.values()):
                    break
                yield cells
            line += repeats

    def _cells(self, row: Element, line: int, merges: list[tuple[int, int, int]]) -> Iterator[tuple[int, Source]]:
        column = 1
        for cell in row.children:
            repeats = _times(cell, "columns-repeated")
            shown = "\n".join(each.inner_text for each in cell.children if each.tag in ("text:p", "text:h"))
            value = cell.get_attribute_string("office:value") or ""
            for place in range(column, column + min(repeats, limits.COLUMNS + 1) if shown or value else column):
                at = Position(self._name, line, place)
                if cell.get_attribute_string("calcext:value-type") == "error":
                    yield place, Failed(shown, at)
                elif cell.tag == "table:table-cell":
                    plain = value and f"{float(value):.15g}"
                    differs = plain and shown and shown != plain
                    yield place, Formatted(shown, at, value=plain) if differs else Source(shown or plain, at)
                if (rows := _times(cell, "rows-spanned")) > 1:
                    merges.append((place, line, line + rows - 1))
            column += repeats


def _times(element: Element, what: str) -> int:
    return element.get_attribute_integer(f"table:number-{what}") or 1
