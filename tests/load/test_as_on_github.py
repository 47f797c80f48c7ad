"""Chapters against cmark-gfm, which is GitHub's own parser: the same blocks, words, styles and links."""

import re
from itertools import groupby
from pathlib import PurePosixPath

import cmarkgfm
import pytest
from cmarkgfm import Options
from lxml import html

from rulepress.load.game import load_game
from rulepress.model import chapter as model
from tests.load.documents import Document
from tests.paper.support import picture
from tests.support import EXAMPLES, write_files

STYLES = {"strong": "bold", "b": "bold", "em": "italic", "i": "italic", "del": "strike", "ins": "underline"}
STYLES |= {"sup": "raised", "sub": "lowered", "code": "code"}
BLOCKS = {"p", "ul", "ol", "blockquote", "pre", "table", "hr", "section", *(f"h{level}" for level in range(1, 7))}
DOT = picture((8, 8))


def runs(pieces):
    """Words with their styles, whatever the spaces between them."""
    letters = [(letter, frozenset(styles)) for text, styles in pieces for letter in text]
    styled = groupby((each for each in letters if not each[0].isspace()), lambda each: each[1])
    words = " ".join("".join(letter for letter, _ in letters).split())
    return re.sub(" ?¶ ?", "¶", words), [("".join(c for c, _ in run), sorted(styles)) for styles, run in styled]


def our_text(text):
    def piece(span):
        styles = [*["bold"] * span.bold, *["italic"] * span.italic, *span.effects]
        styles += {"link": [span.ref], "code": ["code"]}.get(span.kind, [])
        if span.picture:
            return f"<{PurePosixPath(span.picture.image.path).name} {span.picture.alt}>", styles
        return "¶" if span.kind == "break" else span.text, styles

    return runs(map(piece, text.spans))


def ours(blocks):
    for block in blocks:
        match block:
            case model.Passage():
                yield "p", our_text(block.text)
            case model.Heading():
                yield f"h{block.level}", our_text(block.text)
            case model.Bullets():
                yield block.start if block.ordered else "ul", [list(ours(item)) for item in block.items]
            case model.Footnotes():
                yield "section", [list(ours(item)) for item in block.items]
            case model.Aside():
                yield "blockquote", list(ours(block.blocks))
            case model.Preformatted():
                yield "pre", block.text
            case model.Grid():
                yield "table", block.align, [list(map(our_text, row)) for row in (block.header, *block.rows)]
            case _:
                yield type(block).__name__


def their_pieces(element, styles=()):
    if not isinstance(element.tag, str) or element.get("class") == "footnote-backref":
        return
    if element.tag == "a" and not element.get("href", "#").startswith("#"):
        styles = (*styles, element.get("href"))
    styles = (*styles, STYLES[element.tag]) if element.tag in STYLES else styles
    picture = f"<{PurePosixPath(element.get('src', '')).name} {element.get('alt')}>"
    yield {"br": "¶", "img": picture}.get(element.tag, element.text or ""), styles
    for child in element:
        yield from their_pieces(child, styles)
        yield child.tail or "", styles


def theirs(parent):
    """The words of a tight list's item are a paragraph too."""
    loose = [(parent.text or "", ())]
    for element in [*parent, None]:
        if element is not None and element.tag not in BLOCKS:
            loose += [*their_pieces(element), (element.tail or "", ())]
            continue
        if runs(loose)[0]:
            yield "p", runs(loose)
        if element is not None:
            loose = [(element.tail or "", ())]
            yield their_block(element)


def their_block(element):
    match element.tag:
        case "ul" | "ol":
            items = [list(theirs(item)) for item in element]
            return "ul" if element.tag == "ul" else int(element.get("start", 1)), items
        case "section":
            return "section", [list(theirs(item)) for item in element.find("ol")]
        case "blockquote":
            return "blockquote", list(theirs(element))
        case "pre":
            return "pre", element.text_content().expandtabs(4).rstrip()
        case "table":
            align = tuple(cell.get("align", "left") for cell in element.iter("th"))
            return "table", align, [[runs(their_pieces(cell)) for cell in row] for row in element.iter("tr")]
        case "hr":
            return "Divider"
    return element.tag.replace("h1", "h2"), runs(their_pieces(element))


def on_github(markdown):
    options = Options.CMARK_OPT_UNSAFE | Options.CMARK_OPT_FOOTNOTES
    page = cmarkgfm.markdown_to_html_with_extensions(markdown, options, ["table", "autolink", "strikethrough"])
    return list(theirs(html.fragment_fromstring(page, create_parent="div")))[1:]


def in_rulepress(folder, markdown):
    files = {"game.yaml": "title: T", "rules/a.md": markdown.encode(), "rules/dot.png": DOT, "art/dot.png": DOT}
    game, findings = load_game(write_files(folder, files))
    return list(ours(game.chapters[0].blocks)), findings


@pytest.mark.parametrize("seed", range(EXAMPLES))
def test_a_chapter_reads_as_on_github(tmp_path, seed):
    markdown = Document(seed).text
    assert in_rulepress(tmp_path, markdown) == (on_github(markdown), [])
