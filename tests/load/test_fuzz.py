"""Whatever is typed, loading gives a game or findings."""

import json
import tempfile
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.load.game import load_game
from rulepress.load.shapes import keys_of
from rulepress.load.text.inline import Inline
from rulepress.model.cards import Card, Deck
from rulepress.model.finding import Findings
from rulepress.model.game import Game
from rulepress.model.rules import Condition, Resource, Role
from rulepress.model.source import Source
from tests.support import EXAMPLES, write_files

quick = settings(derandomize=True, deadline=None, max_examples=EXAMPLES, database=None)

MARKS = [
    "*",
    "**",
    "_",
    "\\",
    "\n",
    " ",
    "<b>",
    "</b>",
    "<br>",
    "[[",
    "]]",
    "{{",
    "}}",
    ":",
    "`",
    "[",
    "](",
    ")",
    "Hero",
]
MARKDOWN = [
    "# ",
    "## ",
    "- ",
    "1. ",
    "> ",
    "    ",
    "\n\n",
    "|",
    "|-|",
    "```",
    "---",
    "{#a}",
    "{explains=a}",
    "![[",
    "![",
    *(
        "<!--",
        "-->",
        "[^1]",
        "[^1]: ",
        "[a]: ",
        "a.png",
        "&amp;",
        "~~",
        "\t",
        "[!TIP]",
        "http://a.b",
        "<pre>",
        "</pre>",
    ),
    *(
        "<table>",
        "<tr>",
        "<td>",
        "</td>",
        "<li>",
        "<ol>",
        "<h2>",
        "</div>",
        '<img src="a.png">',
        '<a href="#">',
        "</a>",
    ),
]
YAML = ["- ", ": ", "{", "}", ",", "&a ", "*a", "'", '"', " #", "|", "<<: ", "? ", "!", "\t", "  ", "title", "decks"]
CSV = [",", ";", "\t", '"', '""', "\r\n", "name", "text", "count", "do", "art", "color", "id", "back", "3.0", "../"]
WORDS = ["a", "hero", "0", "-1", "2-4", "9" * 30, "actions", "d.csv", "#fff", "3mm", "gain(self, a)", "[[a]]", "", "\0"]


def soup(pieces):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=3), max_size=30).map("".join)


def documents():
    keys = st.sampled_from(
        [*sorted({name for kind in (Card, Deck, Resource, Condition) for name in keys_of(kind)}), "a"]
    )
    values = st.recursive(
        st.sampled_from(WORDS), lambda inner: st.lists(inner, max_size=2) | st.dictionaries(keys, inner, max_size=4)
    )
    entries = st.dictionaries(st.sampled_from(["a", "hero"]), st.dictionaries(keys, values, max_size=4), max_size=2)
    return st.dictionaries(st.sampled_from(list(keys_of(Game))), entries | values, max_size=5)


def loads_or_says_why(files):
    with tempfile.TemporaryDirectory() as folder:
        encoded = {name: text.encode(errors="replace") for name, text in files.items()}
        game, findings = load_game(write_files(Path(folder), encoded))
    assert game is not None or findings
    assert all(finding.at.file and finding.at.line >= 1 and finding.at.column >= 1 for finding in findings)


@quick
@given(soup(MARKS + YAML))
def test_any_yaml(text):
    loads_or_says_why({"game.yaml": text})


@quick
@given(documents())
def test_any_shape_under_any_key(document):
    loads_or_says_why({"game.yaml": json.dumps(document), "d.csv": "name\nOx"})


@quick
@given(soup(MARKS + CSV), st.sampled_from(["d.csv", "d.tsv", "d.json", "d.xlsx"]))
def test_any_deck_file(text, name):
    loads_or_says_why({"game.yaml": f"decks: {{d: {{file: {name}}}}}", name: text})


@quick
@given(soup(MARKS + MARKDOWN))
def test_any_chapter(text):
    loads_or_says_why({"game.yaml": "title: T", "rules/a.md": text})


@quick
@given(soup(MARKS + MARKDOWN), st.booleans())
def test_spans_of_any_text_run_in_order_and_cover_their_own_characters(text, chapter):
    inline = Inline(Game(roles={"hero": Role(id="hero", name="Hero")}), Findings())
    reached = 0
    for span in inline.parse(Source(text), chapter=chapter).spans:
        assert reached <= span.start < span.end <= len(text)
        assert span.kind not in ("text", "term") or span.text.split() == text[span.start : span.end].split()
        reached = span.end
