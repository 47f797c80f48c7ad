"""What chapters hold beyond their words: pictures, links, comments, HTML, and whatever cannot be printed."""

import pypdfium2 as pdfium
import pytest

from rulepress.check.run import check_path
from rulepress.load.game import load_game
from rulepress.model import chapter as blocks
from rulepress.model.record import walk
from rulepress.model.text import Text
from rulepress.paper.kit.plan import rulebook_jobs
from tests.paper.kit.pdfs import one, pages_inked_in_the_margin
from tests.paper.support import page_texts, picture, text_bounds
from tests.site.samples import broken_links, site_of
from tests.support import write_files

PICTURES = {
    "art/coin.png": picture((900, 600)),
    "rules/img/my map.png": picture((1200, 800), "blue"),
    "rules/art/coin.png": picture((9, 9)),
}
GAME = 'actions: {rest: {name: Rest}}\nignore: "*.png"'


def checked(folder, text, **more):
    files = {"game.yaml": GAME, "rules/01-a.md": text.encode(), **PICTURES}
    return check_path(write_files(folder, files | {f"rules/{name}.md": text for name, text in more.items()}))


def clean(folder, text, **more):
    report = checked(folder, text, **more)
    assert [finding.message for finding in report.findings] == []
    return report.game


def words(game):
    return [text.plain for text in walk(game.chapters, Text)]


def page(game):
    return site_of(game)["rules/a.html"].decode()


def test_steps_keep_their_numbers_after_a_paragraph(tmp_path):
    game = clean(tmp_path, "1. Cut.\n2. Deal.\n\nLook.\n\n7. Bid.\n7. Lead.")
    assert "1 Cut. 2 Deal. Look. 7 Bid. 8 Lead." in page_texts(one(rulebook_jobs, game).data)[1]
    assert '<ol start="7">' in page(game)


@pytest.mark.parametrize(
    ("typed", "path"),
    [
        ("![A](art/coin.png)", "art/coin.png"),
        ("![A](../art/coin.png?raw=true)", "art/coin.png"),
        ("![A](/art/coin.png 'Heads')", "art/coin.png"),
        ("![A](img/my%20map.png)", "rules/img/my map.png"),
        ("![A](./img/my map.png)", "rules/img/my map.png"),
        ("![A][m]\n\n[M]: <img/my map.png>", "rules/img/my map.png"),
        ('<p align="center">\n  <img src="img/my map.png" width="50%" />\n</p>', "rules/img/my map.png"),
    ],
)
def test_a_picture_is_found_from_the_game_folder_or_beside_its_chapter(tmp_path, typed, path):
    (block,) = clean(tmp_path, typed).chapters[0].blocks
    assert block.image.path == path


def test_pictures_print_amid_words_and_in_cells_at_a_size_that_suits(tmp_path):
    row = "| ![](img/my%20map.png) " * 9
    game = clean(
        tmp_path, f"Pay ![coin](art/coin.png) here: ![map](img/my%20map.png) Go.\n\n{'|a' * 9}\n{'|-' * 9}\n{row}"
    )
    book = one(rulebook_jobs, game)
    images = pdfium.PdfDocument(book.data)[1].get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE])
    coin, board, *cells = (top - bottom for _, bottom, _, top in (image.get_bounds() for image in images))
    assert 9 < coin < 13 < min(cells) <= max(cells) < 60 < board
    assert (len(cells), pages_inked_in_the_margin(book)) == (9, [])
    assert page(game).count('<img class="inline-picture') == 11


def test_pictures_side_by_side_shrink_to_stay_in_one_row(tmp_path):
    book = one(rulebook_jobs, clean(tmp_path, '<img src="art/coin.png" width="260"> ' * 3))
    images = pdfium.PdfDocument(book.data)[1].get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE])
    feet = [image.get_bounds()[1] for image in images]
    assert feet == [feet[0]] * 3


def test_a_diagram_in_code_keeps_its_columns(tmp_path):
    book = one(rulebook_jobs, clean(tmp_path, "```\n┌─iii─┐ X1\n  WWW   X2\n        X3\n```"))
    lefts = [text_bounds(book.data, f"X{row}", 1)[0] for row in (1, 2, 3)]
    assert max(lefts) - min(lefts) < 0.1


def test_a_changed_picture_in_a_line_remakes_the_rulebook(tmp_path):
    before = repr(rulebook_jobs(clean(tmp_path, "Pay ![coin](art/coin.png)."))[0].inputs)
    (tmp_path / "art/coin.png").write_bytes(picture((256, 256), "green"))
    assert repr(rulebook_jobs(check_path(tmp_path).game)[0].inputs) != before


def test_links_lead_to_chapters_headings_and_anchors(tmp_path):
    links = ["b.md", "./b.md#rest", "b.md#déjà-vu--co", "b.md#rest-1", "../rules/b.md#old", "#rest", "rest", "#top"]
    other = '# B\n## Rest\n## Déjà vu & *Co*.\n## Rest\n<a name="old"></a>\n\n### Last'
    game = clean(tmp_path, "# A\n## Rest\n" + " ".join(f"[x]({link})" for link in links) + "[^n]\n\n[^n]: Y", b=other)
    (first, second), cites = game.chapters, game.chapters[0].blocks[1].text.spans[::2]
    rest, vu, again, last = second.blocks
    wanted = [second, rest, vu, again, last, first.blocks[0], game.actions["rest"], first]
    assert [game.find(span.ref) for span in cites] == wanted
    assert broken_links(site_of(game)) == []
    assert one(rulebook_jobs, game).data.count(b"/Subtype /Link") > len(links)


def test_a_comment_is_left_out_wherever_it_stands_but_in_code(tmp_path):
    text = """<!-- no -->
# A <!-- no -->
Rule. {#r} <!-- no [[x]] -->
<!-- no --> Kept<!-- no
## no

no -->. `<!-- code
-->`

| H <!-- no | no --> | I |
|---|---|
<!-- | no | -->
| ` | <!-- no --> ` |

[comment]: <> (no)
"""
    game = clean(tmp_path, text)
    assert (game.chapters[0].name, game.find("r").number) == ("A", "1.0.1")
    assert words(game)[:4] == ["Rule.", "Kept. <!-- code -->", "H", "I"]
    assert "no" not in " ".join(words(game))


def test_html_blocks_become_the_blocks_that_they_stand_for(tmp_path):
    text = """<h1 align="center">Salt &amp; <i>Sail</i></h1>
<details><summary>More</summary>

- One {#one}
</details>
<table>
  <tr><th>A</th><th>B</th></tr>

    <tr><td rowspan="2">x</td><td>y</td></tr>
  <tr><td><ol><li>p</li><li>q</li></ol></td></tr>
</table>

Put <cost> on the <table>.

| A |
|---|
| <ul><li>r</li><li>s</li></ul> |
"""
    game = clean(tmp_path, text)
    assert game.chapters[0].name == "Salt & Sail"
    assert words(game) == [
        *("More", "One", "A", "B", "x", "y", "", "1. p\n2. q"),
        *("Put <cost> on the <table>.", "A", "• r\n• s"),
    ]


def test_an_alert_has_its_label_and_a_task_its_box(tmp_path):
    game = clean(tmp_path, "> [!TIP]\n> Bid low.\n\n- [ ] Cut\n- [x] Deal")
    assert "Tip Bid low. ☐ Cut ☑ Deal" in page_texts(one(rulebook_jobs, game).data)[1]
    assert "<strong>Tip</strong>" in page(game)


def test_a_title_in_front_matter_names_the_chapter(tmp_path):
    assert clean(tmp_path, '---\ntitle: "Set-up"\n---\nDeal.').chapters[0].name == "Set-up"


@pytest.mark.parametrize(
    ("text", "code", "named"),
    [
        ("[faq]: https://example.org", "data-left-out", "[faq]"),
        ("A[^1]\n\n[^1]: B\n\n[^1]: C", "data-left-out", "twice"),
        ("|a|b|\n|-|-|\n|1|2|spare|", "data-left-out", "spare"),
        ("---\nsummary: Win three tricks first\n---\nA", "data-left-out", "summary"),
        ("A <!-- hm\n\nB <!-- ok -->", "data-left-out", "never closed"),
        ("```\nA", "data-text-markup", "never closed"),
        ("A[^2]", "data-text-markup", "[^2]"),
        ("See [the list][faq].", "data-text-markup", "[faq]"),
        ("See [it] (https://example.org).", "data-text-markup", "] ("),
        ("**Bold ** move", "data-text-markup", "**"),
        ("|a|b|c|\n|--|--|", "data-text-markup", "|--|"),
        ("> [!HINT]\n> A", "data-text-markup", "[!HINT]"),
        ('Press <button id="x">Go</button>.', "data-text-markup", "<button"),
        ("<script>\nlet a = `**b`\n\n  go()</script>\nDeal.", "data-left-out", "<script>"),
        (r"Roll $\frac{1}{2}$.", "data-text-markup", "frac"),
        ("# Gain :coins:", "data-text-markup", ":coins:"),
        ("Gain :coin:.", "data-text-icon", ":coin:"),
        ("![Map](https://example.org/map.png)", "data-picture", "fetches nothing"),
        ("See ![map](gone.png).", "print-art-missing", "gone.png"),
        ('<img src="../../map.png">', "data-path", "map.png"),
        ("[Cards](cards.pdf)", "data-citation", "cards.pdf"),
    ],
)
def test_what_is_lost_or_would_print_as_markup_is_a_warning(tmp_path, text, code, named):
    (finding,) = checked(tmp_path, text).findings
    assert (finding.code, finding.severity, named in finding.message, bool(finding.help)) == (
        code,
        "warning",
        True,
        True,
    )


@pytest.mark.parametrize(
    "text",
    ["#1 goes first", "[Action]: Move.", "[Fire][Ice] and [1][2]", "2*X or 3*Y, 2**3", "$5 or $6", "~5 to 3~5 or 6~8",
     "Name: _____", "Spieler*innen und Gegner*innen"],
)  # fmt: skip
def test_a_games_own_notation_prints_as_typed(tmp_path, text):
    assert words(clean(tmp_path, text)) == [text]


def test_loosely_typed_chapters_keep_their_rule_numbers(tmp_path):
    text = "# A\n##Loose\nTwo\nlines {#a}\n---\n- B\n        - C {#c}\n\n          D {#d}\n\nE\n\n\t- F\n\t- G {#g}"
    game = clean(tmp_path, text)
    assert [passage.number for passage in walk(game.chapters, blocks.Passage) if passage.id] == [
        f"1.1.{n}" for n in (1, 2, 3, 4)
    ]


def test_editors_lock_and_backup_files_are_skipped(tmp_path):
    names = ["~$a.{}", ".#a.{}", "#a.{}#", ".~lock.a.{}#", "a.{}~"]
    litter = {
        place + name.format(kind): b"\xff\0" for name in names for place, kind in (("", "yaml"), ("rules/", "md"))
    }
    game, findings = load_game(write_files(tmp_path, {"game.yaml": "title: T", "rules/a.md": "A", **litter}))
    assert (len(game.chapters), findings) == (1, [])
