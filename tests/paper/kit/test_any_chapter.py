"""Whatever a designer writes in a chapter, it prints inside the margins or preflight says why not."""

from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.paper.kit.plan import rulebook_jobs
from tests.paper.kit.pdfs import HARBOUR, findings, one, pages_inked_in_the_margin
from tests.paper.support import with_print
from tests.support import EXAMPLES, make_game

MORE = """
tracks: {cargo: {count: 0}}
tables: {bare: {}, odd: {columns: [A], rows: {1: [x, y, z], far: []}}}
decks: {none: {}, goods: {cards: {rum: {name: Rum}}}}
examples: [{id: idle}]
rulings: {R1: {question: Why, text: Because, about: [haul, goods, a, R1]}}
"""
SHOWN = (
    "haul",
    "haul.1-3",
    "hauling",
    "cargo",
    "cargo.track",
    "bare",
    "odd",
    "none",
    "goods",
    "idle",
    "R1",
    "a",
    "ship",
)
BLOCKS = (
    "Soaked again:",
    "Rope and tar. " * 90,
    "W" * 300,
    "A rule. {optional}",
    "## A section",
    "## " + "Long " * 40,
    "#### Small",
    "---",
    "- One\n-\n- Three",
    "1. One\n    - Two",
    "| A | |\n|---|---|\n| | x |",
    "| A |\n|---|",
    "```\n\n" + " " * 200 + "x\n" + "y " * 200 + "\n```",
    *(f"![[{id}]]" for id in SHOWN),
)


def quoted(block, depth):
    return "\n".join("> " * depth + line for line in block.split("\n"))


blocks = st.builds(quoted, st.sampled_from(BLOCKS), st.sampled_from([0, 0, 0, 1, 4]))


@settings(derandomize=True, deadline=None, max_examples=EXAMPLES // 5)
@given(blocks=st.lists(blocks, max_size=14), paper=st.sampled_from(["a4", "letter", "a5", "a3", "40x40mm"]))
def test_any_chapter_prints_or_is_reported(tmp_path_factory, blocks, paper):
    chapter = {"rules/a.md": "\n\n".join(["# All", *blocks])}
    game = with_print(make_game(tmp_path_factory.mktemp("game"), HARBOUR + MORE, chapter), paper=(paper,))
    book = one(rulebook_jobs, game, paper)
    if ("print-overflow", "error") not in findings(game):
        assert pages_inked_in_the_margin(book) == []
