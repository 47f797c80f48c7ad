"""HTML's blocks, read as the Markdown that they stand for. No tag of a chapter reaches a page as it was typed."""

import re
from collections.abc import Iterator
from html import unescape

from rulepress.load import limits
from rulepress.load.chapters.excerpt import Excerpt, lines_joined
from rulepress.load.chapters.node import ATTRIBUTES, LITERAL, Node
from rulepress.load.chapters.tables import check_size

TAG_ATTRIBUTES = r"""(?:\s(?:[^<>"']|"[^"]{0,2000}"|'[^']{0,2000}'){0,2000}|/\s?)?"""
WRAPPERS = "article|aside|body|center|dd|details|div|dl|figcaption|figure|footer|header|html|main|nav|p|section"
_TABLE_PARTS = "caption|col|colgroup|tbody|tfoot|thead"
_NESTING = "blockquote|dt|h[1-6]|li|ol|summary|table|td|th|tr|ul"
BLOCK_TAG = re.compile(rf"<(?P<closes>/?)(?P<name>(?i:{WRAPPERS}|{_TABLE_PARTS}|{_NESTING}|hr)){TAG_ATTRIBUTES}>")
_TAGS = re.compile(rf"{LITERAL}|{BLOCK_TAG.pattern}")
_ATTRIBUTE = re.compile(r"""\s([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'>]*[^\s"'>/]))""")
# What a tag ends though it was never closed, and the block within which it does so.
_ENDS = {"li": ("li", "ul ol"), "td": ("td th", "table"), "th": ("td th", "table"), "tr": ("tr", "table")}


def tag_attributes(tag: str) -> dict[str, str]:
    return {name.lower(): unescape("".join(values)) for name, *values in _ATTRIBUTE.findall(tag)}


def with_html_read(parent: Node) -> Node:
    """An element may hold Markdown, so it is open across blocks until its closing tag."""
    stack = [Node("div", parent.at)]
    for node in parent.children:
        for piece in _pieces(node, len(stack) > 1) if node.tag == "p" else [with_html_read(node)]:
            if "html" in piece.attributes:
                _add_tag(stack, piece)
            else:
                stack[-1].children.append(piece)
    parent.children = _settled(stack[0].children)
    return parent


def _pieces(paragraph: Node, is_open: bool) -> Iterator[Node]:
    """Its tags and the words between them. Amid plain words, `<table>` may be meant as typed."""
    text, reached = paragraph.text, 0
    for tag in _TAGS.finditer(text.text) if "<" in text.text else ():
        if tag["name"] and (is_open or not tag.start() or f"</{tag['name'].lower()}>" in text.text.lower()):
            if words := text[reached : tag.start()].strip():
                yield Node("p", words.offsets[0], words)
            attributes = tag_attributes(tag[0]) | {"html": "closes" if tag["closes"] else "opens"}
            yield Node(tag["name"].lower(), text.offsets[tag.start()], attributes=attributes)
            reached, is_open = tag.end(), True
    if words := text[reached:].strip():
        yield Node("p", words.offsets[0], words)


def _add_tag(stack: list[Node], tag: Node) -> None:
    closes = tag.attributes["html"] == "closes"
    ended, within = (tag.tag, "") if closes else _ENDS.get(tag.tag, ("", ""))
    for depth in range(len(stack) - 1, 0, -1):
        if stack[depth].tag in within.split():
            break
        if stack[depth].tag in ended.split():
            del stack[depth:]
            break
    if closes:
        return
    if anchor := tag.attributes.get("id"):
        stack[-1].children.append(Node("a", tag.at, attributes={"id": anchor}))
    if tag.tag == "hr":
        stack[-1].children.append(Node("hr", tag.at))
    elif re.fullmatch(_NESTING, tag.tag) and len(stack) <= limits.CHAPTER_DEPTH:
        stack[-1].children.append(tag)
        stack.append(tag)


def _settled(nodes: list[Node]) -> list[Node]:
    return [each for node in nodes for each in (_element(node) if "html" in node.attributes else [node])]


def _element(node: Node) -> list[Node]:
    if node.tag == "table" and (table := _table(node)):
        return table
    if node.tag in ("ul", "ol"):
        items: list[Node] = []
        for child in node.children:
            if child.tag == "li" or (not items and child.tag != "a"):
                items.append(Node("li", child.at))
            if items:
                items[-1].children += _settled(child.children if child.tag == "li" else [child])
        return [Node(node.tag, node.at, children=items, attributes={"start": node.attributes.get("start", "")})]
    inside = _settled(node.children)
    if node.tag == "blockquote":
        return [Node(node.tag, node.at, children=inside)]
    if node.tag == "li":
        return [Node("ul", node.at, children=[Node("li", node.at, children=inside)])]
    if inside and inside[0].tag == "p":
        if node.tag[0] == "h":
            inside[0].tag = node.tag
        elif node.tag in ("summary", "dt", "th") and not re.search(ATTRIBUTES, inside[0].text.text):
            inside[0].text = _bold(inside[0].text)
    return inside


def _bold(text: Excerpt) -> Excerpt:
    return Excerpt.joined([Excerpt("<b>", [text.offsets[0]] * 3), text, "</b>"])


def _table(table: Node) -> list[Node]:
    """Nothing if it only lays out larger blocks, which are then printed one after another."""
    rows = [row for row in table.children if row.tag == "tr"]
    cells = [[cell for cell in row.children if cell.tag in ("td", "th")] for row in rows]
    contents = [node for row in cells for cell in row for child in cell.children for node in child.walk()]
    if not any(cells) or any(
        node.tag not in ("p", "ul", "ol", "li", "a") or re.search(ATTRIBUTES, node.text.text) for node in contents
    ):
        return []
    has_header = all(cell.tag == "th" or not cell.children for cell in cells[0])
    placed: dict[tuple[int, int], Node] = {}
    for y, row in enumerate(cells, 0 if has_header else 1):
        x = 0
        for cell in row:
            while (y, x) in placed:
                x += 1
            down, across = (_span(cell, name) for name in ("rowspan", "colspan"))
            check_size(cell.at, len(cells), x + across)
            covered = Node("td", cell.at)
            placed |= {(y + i, x + j): covered for i in range(min(down, len(cells))) for j in range(across)}
            text = lines_joined(_cell_lines(_settled(cell.children)), "<br>")
            text = _bold(text) if cell.tag == "th" and y and text else text
            placed[y, x] = Node("td", cell.at, text, attributes={"align": cell.attributes.get("align", "")})
    width, height, empty = max(x for _, x in placed) + 1, len(cells) + (not has_header), Node("td", table.at)
    grid = [Node("tr", table.at, children=[placed.get((y, x), empty) for x in range(width)]) for y in range(height)]
    strays = [node for part in (table, *rows) for node in part.children if node.tag not in ("tr", "td", "th")]
    return [*_settled(strays), *(node for node in contents if node.tag == "a"), Node("table", table.at, children=grid)]


def _span(cell: Node, name: str) -> int:
    return int(figures[0]) if (figures := re.match(r"[1-9][0-9]{0,3}", cell.attributes.get(name, ""))) else 1


def _cell_lines(nodes: list[Node]) -> Iterator[Excerpt]:
    for node in nodes:
        if node.text:
            yield node.text
        for number, item in enumerate(node.children, first_number(node)):
            mark = f"{number}. " if node.tag == "ol" else "• "
            for index, line in enumerate(_cell_lines(item.children)):
                yield line if index else Excerpt.joined([Excerpt(mark, [item.at] * len(mark)), line])


def first_number(listing: Node) -> int:
    start = listing.attributes.get("start", "")
    return int(start) if re.fullmatch(r"[0-9]{1,9}", start) else 1
