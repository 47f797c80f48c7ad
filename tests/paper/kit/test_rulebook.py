import re

import pytest

from rulepress.compose.entries import RuleEntry
from rulepress.model.output import Piece
from rulepress.paper.kit.plan import rulebook_jobs
from rulepress.paper.kit.preflight import preflight_kit
from tests.paper.kit.pdfs import (
    HARBOUR,
    bookmarks,
    findings,
    links,
    one,
    page_size,
    page_texts,
    pages_inked_in_the_margin,
    picture,
    reader,
    text_in,
    text_of,
    tidy,
)
from tests.paper.support import text_bounds
from tests.support import make_game

FILLER = "The tide comes in and the tide goes out, and the crew keep their watches while the gulls circle overhead. "
EXTRAS = """
rulings:
  R1: {question: "Can a wet rope be tied?", text: It can., reason: Ropes are always wet., about: [bowline, haul.1-3]}
examples:
  - id: heave
    name: A good heave
    cast: {Ada: sailor}
    given: {Ada: {hidden: true, soaked: true}, ship: {cargo: 4}}
    play: [{who: Ada, action: haul, dice: [2, 5]}]
"""
CHAPTERS = {
    "rules/1-aboard.md": "# Aboard\n\n## Knots\n\nTie a bowline. {#bowline}\n\nSing. {#sing optional}\n\n"
    + "Never get Soaked. See [[reef]] or [the almanac](https://example.org/tides).\n\n![[haul]]\n\n![[heave]]\n\n"
    + f"{FILLER * 6}\n\n" * 14,
    "rules/2-at-sea.md": f"# At sea\n\n{FILLER * 6}\n\n"
    + f"{FILLER * 6}\n\n" * 14
    + "## Haul\n\nReef early. {#reef}\n",
}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return one(rulebook_jobs, make_game(tmp_path_factory.mktemp("game"), HARBOUR + EXTRAS, CHAPTERS))


def page_of(book, words):
    return next(number for number, text in enumerate(page_texts(book), 1) if words in text)


def test_it_has_a_cover_numbered_rules_a_glossary_and_credits(book):
    assert (book.path, book.kind, book.pages) == ("print/rulebook-a4.pdf", "rulebook", len(page_texts(book)))
    assert all(words in page_texts(book)[0] for words in ("Harbour", "Rulebook", "The Harbour team", "2–5 players"))
    text = text_of(book)
    for words in ("1.1.1 Tie a bowline.", "1.1.2 Optional Sing.", "Soaked: Your boots squelch.", "Version: 2.1"):
        assert words in text
    assert text.count("gulls") == text.count("circle") == 6 * 29


def test_contents_and_bookmarks_give_the_true_pages(book):
    marks = bookmarks(book)
    titles = ["Contents", "1 Aboard", "1.1 Knots", "2 At sea", "2.1 Haul", "Rulings", "Glossary", "Credits"]
    assert [title for _, title, _ in marks] == titles
    assert [depth for depth, _, _ in marks] == [0, 0, 1, 0, 1, 0, 0, 0]
    # The section Haul shares its id with an action that is shown pages earlier.
    assert marks[4][2] == page_of(book, "Reef early.") > page_of(book, "You become Soaked.")
    for _, title, page in marks[1:]:
        assert f"{title} {page}" in page_texts(book)[1]


def test_citations_terms_and_addresses_are_links(book):
    found = links(book)
    assert ("2.1.1", page_of(book, "Reef early.")) in found
    assert ("Soaked", page_of(book, "Your boots squelch.")) in found
    assert ("the almanac", "https://example.org/tides") in found


def test_a_ruling_stands_apart_and_is_linked_both_ways(book):
    ruling, rule = page_of(book, "Can a wet rope be tied?"), page_of(book, "Tie a bowline.")
    assert ruling > rule
    assert "not to the designer" in page_texts(book)[ruling - 1]
    assert "Tie a bowline. Ruling: R1" in text_of(book)
    assert "The Ship gains 1 Cargo. Ruling: R1" in text_of(book)
    assert {("R1", ruling), ("rule 1.1.1", rule)} <= set(links(book))


def test_an_example_is_told_from_its_run(book):
    text = text_of(book)
    assert "A good heave Ada has Soaked. The Ship has 4 Cargo." in text
    assert re.search(r"Ada uses Haul\. Ada rolls.*Ship gains 1 Cargo \(4 → 5\)\.", text)
    assert "Hidden" not in text


@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
def test_no_heading_is_left_at_the_foot_of_a_column(tmp_path, paper):
    sections = "".join(f"## Topic{n}x\n\nOpening{n}x {FILLER * (1 + n * 7 % 5)}\n\n" for n in range(70))
    book = one(rulebook_jobs, make_game(tmp_path, "title: T", {"rules/a.md": f"# All\n\n{sections}"}), paper)
    places = {}

    for number, page in enumerate(reader(book).pages):

        def note(text, cm, tm, _font, _size, number=number):
            places.update({word: (number, cm[3] * tm[5] + cm[5]) for word in tidy(text).split() if word.endswith("x")})

        page.extract_text(visitor_text=note)
    for n in range(70):
        (page, heading), (text_page, text) = places[f"Topic{n}x"], places[f"Opening{n}x"]
        assert page == text_page and 0 < heading - text < 30


def test_a_table_of_a_dozen_rows_is_never_split(tmp_path):
    tables = ("".join(f"| Table{n}x | {FILLER[:30]} |\n" for _ in range(12)) for n in range(12))
    chapter = "".join(f"{FILLER * n}\n\n| Hour | Chore |\n|---|---|\n{rows}\n" for n, rows in enumerate(tables))
    book = one(rulebook_jobs, make_game(tmp_path, "title: T", {"rules/a.md": f"# All\n\n{chapter}"}))
    assert text_of(book).count("Chore") == 12  # a split table repeats its heading


def test_long_panels_and_tables_break_between_pages_and_lose_nothing(tmp_path):
    aside = "".join(f"> Aside{n}x {FILLER * 3}\n>\n" for n in range(40))
    table = "| Hour | Chore |\n|---|---|\n" + "".join(f"| {n} | Chore{n}x {FILLER} |\n" for n in range(90))
    game = make_game(tmp_path, "title: T", {"rules/a.md": f"# All\n\n{aside}\n{table}"})
    text = text_of(one(rulebook_jobs, game))
    assert findings(game) == []
    assert re.findall(r"Aside(\d+)x", text) == [str(n) for n in range(40)]
    assert re.findall(r"Chore(\d+)x", text) == [str(n) for n in range(90)]


@pytest.mark.parametrize(
    ("markdown", "code", "line"),
    [
        ("Fine.\n\nMind the 城.", "print-glyph", 5),
        ("![Chart](art/none.png)", "print-art-missing", 3),
        ("|" + " Anchorage |" * 30 + "\n|" + "---|" * 30 + "\n|" + " x |" * 30, "print-overflow", 3),
        (f"| A | B |\n|---|---|\n| {FILLER * 35} | b |", "print-overflow", 1),
    ],
)
def test_what_cannot_print_is_a_finding_in_its_chapter(tmp_path, markdown, code, line):
    found = preflight_kit(make_game(tmp_path, "title: T", {"rules/a.md": f"# All\n\n{markdown}\n"}))
    assert {(finding.code, finding.at.file, finding.at.line) for finding in found} == {(code, "rules/a.md", line)}


def test_its_key_follows_an_example_s_script(tmp_path):
    def job(script):
        yaml = f"{HARBOUR}examples: [{{id: load, play: [{{do: '{script}'}}]}}]"
        return rulebook_jobs(make_game(tmp_path, yaml, {"rules/a.md": "# All\n\n![[load]]"}))[0]

    one_more, two_more = job("gain(ship, cargo, 1)"), job("gain(ship, cargo, 2)")
    assert one_more.run() != two_more.run()
    assert one_more.key != two_more.key


def test_a_game_without_chapters_has_none(tmp_path):
    assert rulebook_jobs(make_game(tmp_path, HARBOUR)) == []


def test_back_matter_is_tightened_sooner_than_leave_a_nearly_empty_last_page(tmp_path):
    answer = "Only when the tide is out and the deck is clear. " * 3
    rulings = "".join(f'  R{n}: {{question: "May I row on turn {n}?", text: {answer}}}\n' for n in range(14))
    _, body = page_texts(one(rulebook_jobs, make_game(tmp_path, f"title: T\nrulings:\n{rulings}")))
    assert "turn 13?" in body
    assert "Made with Rulepress" in body


def blank_shares(book, page):
    """For each column, its longest blank stretch as a share of its height."""
    image = picture(book, page, 0.5).convert("L").point(lambda level: 255 * (level < 250))
    columns = (image.crop((x, 21, x + image.width // 2 - 3, image.height - 27)) for x in (0, image.width // 2 + 3))
    return [max(map(len, bytes(each.getprojection()[1]).split(b"\1"))) / each.height for each in columns]


@pytest.mark.parametrize("paragraphs", range(24, 40, 2))
def test_no_page_is_half_empty_wherever_the_text_ends(tmp_path, paragraphs):
    text = "# All\n\n" + f"{FILLER * 5}\n\n" * paragraphs
    book = one(rulebook_jobs, make_game(tmp_path, "title: T", {"rules/a.md": text}))
    assert max(share for page in range(2, book.pages + 1) for share in blank_shares(book, page)) < 0.5
    assert text_of(book).count("gulls") == 5 * paragraphs


def test_a_panel_is_parted_sooner_than_leave_a_column_short(tmp_path):
    aside = "".join(f"> Aside{n}x {FILLER}\n>\n" for n in range(5))
    files = {"rules/1.md": f"# One\n\nShort.\n\n{aside}", "rules/2.md": "# Two\n\n" + f"{FILLER * 5}\n\n" * 7}
    book = one(rulebook_jobs, make_game(tmp_path, "title: T", files))
    first, last = (text_bounds(book.data, words, 1) for words in ("Aside0x", "Aside4x"))
    assert first.left < 100 < 300 < last.left
    assert re.findall(r"Aside(\d)x", text_of(book)) == list("01234")


def test_a_booklet_folds_into_its_pages_in_order(tmp_path):
    text = "# All\n\n" + "".join(f"Part{n}x {FILLER * 5}\n\n" for n in range(36))
    game = make_game(tmp_path, "title: Tides\nprint: {booklet: true}", {"rules/a.md": text})
    book = one(rulebook_jobs, game, stem="rulebook-booklet")
    width, height = page_size(book)
    assert (book.path, book.pages % 2, round(width), round(height)) == ("print/rulebook-booklet-a4.pdf", 0, 842, 595)
    assert reader(book).viewer_preferences["/Duplex"] == "/DuplexFlipShortEdge"

    def half(side, right):
        return text_in(book, Piece("", "front", side, (right * width / 2, 0, width / 2, height)))

    # Leafing through the folded stack goes in to the middle sheet, and out again.
    inwards = [half(side, side % 2) for side in range(1, book.pages + 1)]
    pages = inwards + [half(side, 1 - side % 2) for side in range(book.pages, 0, -1)]
    assert len(pages) == 8 and "Rulebook" in pages[0] and "Contents" in pages[1] and all(pages)
    assert re.findall(r"Part(\d+)x", " ".join(pages)) == [str(n) for n in range(36)]
    assert pages_inked_in_the_margin(book) == []


def test_a_row_for_several_faces_is_a_range_and_not_a_roll(tmp_path):
    game = make_game(tmp_path, HARBOUR.replace("4-6: {", "6: {text: Rest.}\n      4-5: {"))
    haul = RuleEntry(game, game.actions["haul"])
    keys = [[span.ref or span.text for span in haul.key(row).spans] for row in haul.outcomes]
    assert keys == [["d1", "–", "d3"], ["d6"], ["d4", "–", "d5"]]
