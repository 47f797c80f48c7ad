"""Tables written with bars."""

import re
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from rulepress.load import limits
from rulepress.load.chapters.excerpt import Excerpt
from rulepress.load.chapters.node import Node, PastLimitError
from rulepress.load.files import TextFile
from rulepress.model.finding import Findings

if TYPE_CHECKING:
    from markdown.blockprocessors import BlockProcessor

_RULE = re.compile(r"(?=.*\|)(?=.*-)[-:| \t]+")
_BAR_ESCAPE = re.compile(r"\\(?=\|)")


@cache
def _tables() -> "BlockProcessor":
    from markdown import Markdown
    from markdown.extensions.tables import TableProcessor

    return TableProcessor(Markdown().parser, {"use_align_attribute": True})


def is_table(header: Excerpt, rule: Excerpt) -> bool:
    return bool(_RULE.fullmatch(rule.text)) and _tables().test(Element("div"), _bordered([header, rule]))


def check_size(at: int, rows: int, columns: int) -> None:
    """Every row is padded to the full width, so this is known before the work is done."""
    if columns > limits.TABLE_COLUMNS:
        message = f"this table has more than the limit of {limits.TABLE_COLUMNS} columns"
        raise PastLimitError(at, message, "split it into several tables")
    if rows * columns > limits.CHAPTER_BLOCKS:
        message = f"this table has more than the limit of {limits.CHAPTER_BLOCKS:,} cells"
        raise PastLimitError(at, message, "shorten it")


def table_node(lines: Sequence[Excerpt], file: TextFile, findings: Findings) -> Node:
    header, rule, *rows = lines
    check_size(rule.offsets[0], len(rows), rule.text.strip("| \t").count("|") + 1)
    parsed, block = Element("div"), _bordered(lines)
    _tables().test(parsed, block)  # it notes the columns for `run`
    _tables().run(parsed, [block])
    table = Node("table", header.offsets[0])
    for line, cells in zip([header, *rows], parsed.iter("tr"), strict=False):
        row, reached = Node("tr", line.offsets[0]), 0
        for cell in cells:
            start = line.text.find(typed := (cell.text or "").strip(), reached)
            reached = start + len(typed)
            text = line[start:reached].without(_BAR_ESCAPE.finditer(typed))
            row.children.append(Node("td", row.at, text, attributes={"align": cell.get("align", "")}))
        table.children.append(row)
        if spare := line[reached:].text.strip("| \t"):
            message = f'this row has more cells than its table\'s header, so "{spare[:60]}" is left out'
            remedy = "add a column to the header, or write \\| for a bar inside a cell"
            at = file.position(line.offsets[line.text.index(spare, reached)])
            findings.warning("data-left-out", at, message, help=remedy)
    return table


def _bordered(lines: Sequence[Excerpt]) -> str:
    """The package wants a bar at the start of every row or of none."""
    return "\n".join("|" + line.text.strip().removeprefix("|") for line in lines)
