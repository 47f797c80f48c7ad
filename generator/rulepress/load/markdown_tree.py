"""Markdown's block structure, with its inline text, and any HTML in it, left as typed."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement

from rulepress.load import limits

_FENCE = re.compile(r"^ {0,3}(```+|~~~+)[^\n`]*\n(.*?)(?:^ {0,3}\1[`~]* *$|\Z)", re.MULTILINE | re.DOTALL)
_ITEM = re.compile(r"( *)(?:[-*+]|\d{1,3}[.)]) +(?=\S)")
_MARKERS = re.compile(rf"^(?:[ \t]*(?:>|[-*+][ \t]|\d+\.[ \t])){{{limits.CHAPTER_DEPTH + 1}}}.*\w", re.MULTILINE)
_TABLE_RULE = re.compile(r"[-:|> \t]+")
_HIDDEN = re.compile(r"\A---\n(?:\w+:.*\n|\s.*\n){1,50}?---$|^<!--(?s:.{0,5000}?)-->$", re.MULTILINE)


class PastLimitError(Exception):
    def __init__(self, line: int, message: str, remedy: str) -> None:
        self.line, self.message, self.remedy = line, message, remedy


def _too_deep(line: int) -> PastLimitError:
    message = f"lists and quotations are nested deeper than the limit of {limits.CHAPTER_DEPTH}"
    return PastLimitError(line, message, "flatten them")


def markdown_tree(text: str) -> Element:
    from markdown import Markdown

    _check_size(text)
    parser = Markdown(extensions=["tables", "sane_lists"]).parser
    parser.blockprocessors.deregister("reference")
    root = Element("div")
    text = _HIDDEN.sub(lambda hidden: "\n" * hidden[0].count("\n"), text)  # front matter and comments
    start = 0
    for fence in [*_FENCE.finditer(text), None]:
        prose = text[start : fence.start() if fence else None]
        try:
            parser.parseChunk(root, "\n".join(_tidy_lists(prose, text.count("\n", 0, start) + 1)))
        except RecursionError:
            raise _too_deep(text.count("\n", 0, start) + 1) from None
        if fence:
            SubElement(SubElement(root, "pre"), "code").text = fence[2]
            start = fence.end()
    return root


def _check_size(text: str) -> None:
    """Refuse what the parser would be slow over. It pads every row of a table to the full width."""
    for number, line in enumerate(text.split("\n"), 1):
        if number > limits.CHAPTER_LINES:
            message = f"this chapter is longer than the limit of {limits.CHAPTER_LINES:,} lines"
            raise PastLimitError(number, message, "split it into several files")
        if len(line) > limits.TEXT_LENGTH:
            message = f"this paragraph is longer than the limit of {limits.TEXT_LENGTH:,} characters"
            raise PastLimitError(number, message, "split it with an empty line")
        if _TABLE_RULE.fullmatch(line) and line.strip("> \t|").count("|") >= limits.TABLE_COLUMNS:
            message = f"this table has more than the limit of {limits.TABLE_COLUMNS} columns"
            raise PastLimitError(number, message, "split it into several tables")
    if nested := _MARKERS.search(text):
        raise _too_deep(text.count("\n", 0, nested.start()) + 1)


def _tidy_lists(prose: str, first_line: int) -> Iterator[str]:
    """Lists as GitHub takes them (any indent, no empty line above), in the strict form that the parser wants."""
    indents: list[int] = []
    previous = ""
    for number, line in enumerate(prose.expandtabs(4).split("\n"), first_line):
        line = line if line.strip() else ""
        item = _ITEM.match(line)
        # As in CommonMark, only a 1 starts a list in mid-paragraph: a wrapped sentence may end "6. Then".
        if item and (indents or not previous or not re.match(r" *(?!1[.)])\d", line)):
            if previous and not indents:
                yield ""
            depth = len(item[1])
            indents = [*(indent for indent in indents if indent < depth - 1), depth]
            if len(indents) > limits.CHAPTER_DEPTH:
                raise _too_deep(number)
            line = "    " * (len(indents) - 1) + re.sub(r"^(\d+)\)", r"\1.", line.lstrip())
        elif line and indents and not previous:
            depth = len(line) - len(line.lstrip())
            indents = [indent for indent in indents if indent < depth]
            line = "    " * len(indents) + line.lstrip()
        elif line.startswith(("#", "![[")) or (line.startswith("|") and not previous.startswith("|")):
            indents = []
            yield ""
        elif previous.startswith("![["):
            yield ""
        yield line
        previous = line
