"""A chapter's blocks, nested as GitHub nests them.

The `markdown` package nests lists by older rules, and forgets positions, so it is left only the tables.
"""

import re
from dataclasses import dataclass, field
from html import unescape

from rulepress.load import limits
from rulepress.load.chapters.comments import Comments
from rulepress.load.chapters.excerpt import Excerpt, lines_joined
from rulepress.load.chapters.html import BLOCK_TAG, with_html_read
from rulepress.load.chapters.node import ATTRIBUTES, Node, PastLimitError
from rulepress.load.chapters.tables import is_table, table_node
from rulepress.load.files import TextFile
from rulepress.load.reparsing import parsed
from rulepress.model.finding import Findings

_QUOTE = re.compile(r" {0,3}> ?")
_ITEM = re.compile(r" *(?:[-*+]|(?P<number>[0-9]{1,9})[.)])(?P<gap> +|$)")
_NOTE = re.compile(r" {0,3}\[\^([^\[\]\s]{1,200})\]: *")
_FENCE = re.compile(r"(`{3,})(?!.*`)|(~{3,})|(?i:<pre\b[^<>]*>)")
_DIVIDER = re.compile(r" {0,3}([-*_])[ \t]*(?:\1[ \t]*){2,}")
_UNDERLINE = re.compile(r"=+|-+")
# GitHub wants a space after the #, but "##Setup" can mean nothing else. "#1" can.
_HEADING = re.compile(r"#{1,6}(?=\s|$)|#{2,6}(?!#)|#(?=[^\W\da-z_])")
_CLOSING_HASHES = re.compile(r"(?:^|(?<=\s))#+$|(?<![#\\])##+$")
_INDENTED_LINES = re.compile(r".*(?:\n+[ \t].*){0,50}")
_CODE_INDENT = 4


@dataclass(slots=True)
class _Open:
    """A block that further lines may join. `indent` is how far in they must start."""

    node: Node
    indent: int = 0
    lines: list[Excerpt] = field(default_factory=list)
    fence: str = ""


def markdown_tree(file: TextFile, start: int, findings: Findings) -> Node:
    """The blocks from the offset `start` on."""
    _check_size(file.text)
    return parsed(_scanned, file, findings, start, longest=30_000).copied()


def _scanned(file: TextFile, findings: Findings, start: int) -> Node:
    return with_html_read(_Scanner(file, findings).tree(start))


def _check_size(text: str) -> None:
    offset = 0
    for number, line in enumerate(text.split("\n"), 1):
        if number > limits.CHAPTER_LINES:
            message = f"this chapter is longer than the limit of {limits.CHAPTER_LINES:,} lines"
            raise PastLimitError(offset, message, "split it into several files")
        if len(line) > limits.TEXT_LENGTH:
            message = f"this paragraph is longer than the limit of {limits.TEXT_LENGTH:,} characters"
            raise PastLimitError(offset, message, "split it with an empty line")
        offset += len(line) + 1


def _indent(line: str, column: int) -> int:
    return len(line) - column - len(line[column:].lstrip(" "))


class _Scanner:
    """Each line goes on with some of the open lists and quotations, may open more, and adds to one leaf."""

    def __init__(self, file: TextFile, findings: Findings) -> None:
        self.file, self.findings = file, findings
        self.comments = Comments(file, findings)
        self.open = [_Open(Node("div", 0))]
        self.leaf: _Open | None = None  # a paragraph, table or code
        self.start = self.end = 0  # of the line

    def tree(self, start: int) -> Node:
        text, root = self.file.text, self.open[0].node
        while start < len(text):
            self.start, self.end = start, end if (end := text.find("\n", start)) >= 0 else len(text)
            self._line(text[start : self.end].expandtabs(4))
            start = self.end + 1
        if self.leaf and self.leaf.fence and len(self.open) == 1:
            message = "this code is never closed, so the rest of the chapter prints as typed"
            remedy = f"end it with a line of {self.leaf.fence}"
            self.findings.warning("data-text-markup", self.file.position(self.leaf.node.at), message, help=remedy)
        self._close(1)
        return root

    def _line(self, line: str) -> None:
        depth, column = self._continued(line)
        if self.leaf and depth == len(self.open) and self._adds_code(self.leaf, line, column):
            return
        while opened := self._opening(line, column, depth):
            self._close(depth)
            container, column = opened
            self._push(container)
            depth = len(self.open)
        indent = _indent(line, column)
        if not line[column:].strip():
            self._close(depth)
        elif indent >= _CODE_INDENT and not self._in("p") and not self._is_markup(line, column + indent):
            self._begin(depth, "pre", indent=_CODE_INDENT).lines.append(self._code(line[column + _CODE_INDENT :]))
        elif indent < _CODE_INDENT and (fence := _FENCE.match(line, column + indent)):
            code = self._begin(depth, "pre", indent=indent)
            code.fence = fence[1] or fence[2] or "</pre>"
            if fence.lastindex:
                code.node.attributes["language"] = line[fence.end() :].strip()
            elif line[fence.end() :].strip():
                self._adds_code(code, line, fence.end())
        else:
            if line.startswith("<!--", column + indent) and indent < _CODE_INDENT and self._in("p"):
                self._close(depth)
            words, self.end = self.comments.rest_of_line(self._offset(column + indent))
            self._words(words[len(words.text) - len(words.text.lstrip()) :], depth, indent < _CODE_INDENT)

    def _continued(self, line: str) -> tuple[int, int]:
        """How many of the open blocks the line stays in, and the column after their marks."""
        column = 0
        for depth, block in enumerate(self.open[1:], 1):
            if block.node.tag == "blockquote":
                if not (mark := _QUOTE.match(line, column)):
                    return depth, column
                column = mark.end()
            elif _indent(line, column) >= block.indent or (not line[column:].strip() and block.node.children):
                column = min(column + block.indent, len(line))
            else:
                return depth, column
        return len(self.open), column

    def _opening(self, line: str, column: int, depth: int) -> tuple[_Open, int] | None:
        if mark := _QUOTE.match(line, column):
            return _Open(Node("blockquote", self.start)), mark.end()
        if mark := _NOTE.match(line, column):
            return _Open(Node("note", self.start, attributes={"label": mark[1]}), _CODE_INDENT), mark.end()
        item = _ITEM.match(line, column)
        if not item or _DIVIDER.fullmatch(line, column):
            return None
        is_empty = item.end() == len(line)
        # As on GitHub, only a 1 starts a list in mid-paragraph: a wrapped sentence may end "6. Then".
        interrupts = self._in("p") and depth == len(self.open)
        if interrupts and (is_empty or int(item["number"] or 1) != 1) and not (depth > 1 and self._is_by_rule(line)):
            return None
        # An item that is indented too far is still one, where GitHub would print its dash or take a rule for code.
        if _indent(line, column) >= _CODE_INDENT and not self._in("p") and not self._holds_rule():
            return None
        after = item.start("gap") + 1 if is_empty or len(item["gap"]) > _CODE_INDENT else item.end()
        attributes = {"mark": line[item.start("gap") - 1], "start": item["number"] or ""}
        return _Open(Node("li", self.start, attributes=attributes), after - column), min(after, len(line))

    def _is_by_rule(self, line: str) -> bool:
        above = self.leaf.lines[-1].text if self.leaf and self.leaf.lines else ""
        return any(re.search(ATTRIBUTES, each) for each in (above, line))

    def _holds_rule(self) -> bool:
        """Whether the indented lines from here on have the braces of a numbered rule."""
        lines = _INDENTED_LINES.match(self.file.text, self.start, self.start + limits.TEXT_LENGTH)
        return bool(lines and re.search(f"(?m){ATTRIBUTES}", lines[0]))

    def _push(self, block: _Open) -> None:
        node, siblings = block.node, self.open[-1].node.children
        if sum(each.node.tag == node.tag for each in self.open) >= limits.CHAPTER_DEPTH:
            message = f"lists and quotations are nested deeper than the limit of {limits.CHAPTER_DEPTH}"
            raise PastLimitError(self.start, message, "flatten them")
        if node.tag == "li":
            if not siblings or siblings[-1].attributes.get("mark") != node.attributes["mark"]:
                siblings.append(Node("ol" if node.attributes["start"] else "ul", node.at, attributes=node.attributes))
            siblings = siblings[-1].children
        siblings.append(node)
        self.open.append(block)

    def _adds_code(self, code: _Open, line: str, column: int) -> bool:
        if code.node.tag != "pre":
            return False
        indent, rest = _indent(line, column), line[column:].strip()
        if not code.fence and rest and (indent < code.indent or (_ITEM.match(line, column) and self._holds_rule())):
            return False
        if code.fence == "</pre>" and (end := line.lower().find(code.fence, column)) >= 0:
            code.lines.append(self._code(line[column:end]))
            self._close(len(self.open))
            if line[end + len("</pre>") :].strip():
                words, self.end = self.comments.rest_of_line(self._offset(end + len("</pre>")))
                self._words(words.strip(), len(self.open), False)
        elif code.fence and indent < _CODE_INDENT and rest.startswith(code.fence) and not rest.strip(code.fence):
            self._close(len(self.open))
        else:
            code.lines.append(self._code(line[column + min(indent, code.indent) :]))
        return True

    def _is_markup(self, line: str, column: int) -> bool:
        """Whether an indented line is nested HTML, or a numbered rule in a list, and so no code."""
        siblings = self.open[-1].node.children
        if siblings and BLOCK_TAG.match(siblings[-1].text.text) and line[column] == "<":
            return siblings[-1].tag == "p"
        return self.open[-1].node.tag == "li" and bool(re.search(ATTRIBUTES, line))

    def _words(self, line: Excerpt, depth: int, may_open: bool) -> None:
        """A line of a heading, divider, table or paragraph."""
        leaf, text = self.leaf, line.text.rstrip()
        is_inside = leaf is not None and depth == len(self.open)
        above = leaf.lines if leaf and is_inside and may_open and self._in("p") else []
        if not text:  # a comment
            if not self._in("table"):
                self._begin(depth, "p")
                self._close(depth)
        elif leaf and above and _is_underline(text, above):
            leaf.node.tag = "h1" if text[0] == "=" else "h2"
            self._close(depth)
        elif may_open and _DIVIDER.fullmatch(text):
            self._begin(depth, "hr")
        elif may_open and (hashes := _HEADING.match(text)):
            title = line[hashes.end() :].strip()
            self._begin(depth, f"h{hashes.end()}").lines.append(title.without(_CLOSING_HASHES.finditer(title.text)))
        elif above and is_table(above[-1], line):
            header = above.pop()
            self._begin(depth, "table").lines += [header, line]
        elif leaf and (self._in("p") or (self._in("table") and is_inside)) and _runs_on(leaf, text, is_inside):
            leaf.lines.append(line)
        else:
            self._begin(depth, "p").lines.append(line)

    def _in(self, tag: str) -> bool:
        return self.leaf is not None and self.leaf.node.tag == tag

    def _begin(self, depth: int, tag: str, indent: int = 0) -> _Open:
        self._close(depth)
        self.leaf = _Open(Node(tag, self.start), indent)
        self.open[-1].node.children.append(self.leaf.node)
        return self.leaf

    def _close(self, depth: int) -> None:
        del self.open[depth:]
        leaf, self.leaf = self.leaf, None
        if leaf is None:
            return
        if leaf.node.tag == "table":
            leaf.node.children = table_node(leaf.lines, self.file, self.findings).children
        elif leaf.fence == "</pre>":
            bare = re.sub(r"(?s)<!--.{0,5000}?-->|</?(?:code|b|i|span)\b[^<>]*>", "", lines_joined(leaf.lines).text)
            leaf.node.text = self._code(unescape(bare).strip("\n"))
        else:
            leaf.node.text = lines_joined(leaf.lines) if leaf.node.tag == "pre" else lines_joined(leaf.lines).strip()

    def _code(self, text: str) -> Excerpt:
        return Excerpt(text, range(self.start, self.start + len(text)))

    def _offset(self, column: int) -> int:
        """Where a column of the line is in the file, which differs after a tab."""
        typed, reached = self.file.text[self.start : self.end], 0
        if "\t" not in typed:
            return self.start + column
        for index, character in enumerate(typed):
            if reached >= column:
                return self.start + index
            reached += 4 - reached % 4 if character == "\t" else 1
        return self.end


def _is_underline(text: str, above: list[Excerpt]) -> bool:
    """Dashes under several lines are a divider: to make a heading of them would renumber the rules."""
    is_own = not BLOCK_TAG.match(above[0].text) and not above[0].text.startswith("![[")
    return is_own and bool(_UNDERLINE.fullmatch(text)) and (text[0] == "=" or len(above) == 1)


def _runs_on(leaf: _Open, text: str, is_inside: bool) -> bool:
    last = leaf.lines[-1].text
    if BLOCK_TAG.match(text) or text.startswith("![[") or last.startswith("![["):
        return False
    return is_inside or not text.startswith("|") or last.startswith("|")
