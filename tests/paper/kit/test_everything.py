import pickle
import re
from collections import Counter

import pytest
from PIL import ImageStat

from rulepress.paper.kit.plan import everything_jobs
from tests.paper.kit.pdfs import (
    HARBOUR,
    PLANNERS,
    all_outputs,
    bookmarks,
    findings,
    links,
    one,
    page_texts,
    pages_inked_in_the_margin,
    picture,
    reader,
    text_in,
)
from tests.paper.support import is_embedded, with_print
from tests.support import DATA, ROOT, load_clean, make_game, write_files

KIT = """
needs: [Two dice]
decks: {goods: {cards: {rum: {name: Rum, text: Sells well., count: 11}}}}
tracks: {cargo: {}}
sheets:
  slip: {size: quarter, count: 7, blocks: [{blanks: Bid}]}
  unused: {count: 0, blocks: [Nothing.]}
"""
CHAPTER = {"rules/1-aboard.md": "# Aboard\n\n## Knots\n\nTie a bowline.\n"}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return make_game(tmp_path_factory.mktemp("game"), HARBOUR + KIT, CHAPTER)


def listed_pages(kit):
    """The first and last page of each part, as the cover gives them."""
    cover = " ".join(page_texts(kit)[:3])
    names = [title for depth, title, _ in bookmarks(kit)[1:] if depth == 0]
    found = {name: re.search(rf"{name} \d+ \w+(?:, \d+ \w+)? (\d+)(?:–(\d+))? [A-Z]", cover) for name in names}
    return {name: (int(match[1]), int(match[2] or match[1])) for name, match in found.items()}


def test_every_piece_is_there_in_the_count_for_a_full_table(game):
    kit = one(everything_jobs, game)
    assert (kit.path, kit.kind) == ("print/everything-a4.pdf", "kit")
    counts = Counter(piece.id for piece in kit.pieces)
    assert counts == {"reference": 6, "slip": 8, "rum": 11, "soaked": 5, "adrift": 6, "cargo.track": 1}
    words = {"reference": "Quick reference", "cargo.track": "Cargo"}
    assert all(words.get(piece.id, piece.id.title()) in text_in(kit, piece) for piece in kit.pieces)


@pytest.mark.parametrize("imposition", ["fronts", "duplex", "fold"])
def test_the_cover_tells_the_truth_about_pages(game, imposition):
    kit = one(everything_jobs, with_print(game, imposition=imposition), "letter")
    pages = listed_pages(kit)
    assert list(pages) == ["Rulebook", "Quick reference", "Slip", "Goods", "Tokens and tracks"]
    assert pages["Tokens and tracks"][1] == kit.pages == len(page_texts(kit))
    for name, id in (
        ("Quick reference", "reference"),
        ("Slip", "slip"),
        ("Goods", "rum"),
        ("Tokens and tracks", "soaked"),
    ):
        used = [piece.page for piece in kit.pieces if piece.id == id]
        assert pages[name][0] == min(used) and max(used) <= pages[name][1]
    assert {(name, first) for name, (first, _) in pages.items()} <= set(links(kit))
    assert {(0, name, first) for name, (first, _) in pages.items()} <= set(bookmarks(kit))
    assert (2, "1.1 Knots") in [mark[:2] for mark in bookmarks(kit)]
    if imposition == "duplex":
        assert all(piece.page % 2 == (piece.side == "front") for piece in kit.pieces)


def test_a_cover_that_runs_on_still_counts_its_own_pages(tmp_path):
    decks = ", ".join(f"d{n}: {{name: Pile{n}x, cards: {{c{n}: {{name: C}}}}}}" for n in range(60))
    kit = one(everything_jobs, make_game(tmp_path, f"{HARBOUR}decks: {{{decks}}}"))
    pages = listed_pages(kit)
    assert pages["Quick reference"][0] > 2
    assert pages["Pile59x"][0] == next(piece.page for piece in kit.pieces if piece.id == "c59")


def test_the_cover_says_what_to_bring_and_how_to_cut(game, tmp_path):
    cover = page_texts(one(everything_jobs, game))[0]
    assert all(words in cover for words in ("Two dice", "Scissors", "100%", "7 copies, 1 spare", "Cut in four"))
    assert "6-sided dice" in page_texts(one(everything_jobs, make_game(tmp_path, HARBOUR)))[0]


def test_fonts_are_embedded_and_viewers_are_told_not_to_scale(game):
    for pdf in map(reader, all_outputs(with_print(game, paper=("a4",)))):
        fonts = [font.get_object() for font in pdf.pages[0]["/Resources"]["/Font"].values()]
        assert fonts and all(map(is_embedded, fonts))
        assert pdf.trailer["/Root"]["/ViewerPreferences"]["/PrintScaling"] == "/None"


def test_low_ink_uses_far_less(game):
    def ink(game):
        kit = one(everything_jobs, game)
        return sum(255 - ImageStat.Stat(picture(kit, page).convert("L")).mean[0] for page in (1, 2, kit.pages))

    assert ink(with_print(game, low_ink=True)) < ink(game) / 5


def test_the_same_game_gives_the_same_bytes_in_another_folder_and_in_a_worker(game, tmp_path):
    here, there = everything_jobs(game)[0], everything_jobs(make_game(tmp_path, HARBOUR + KIT, CHAPTER))[0]
    assert here.key == there.key
    assert here.run() == pickle.loads(pickle.dumps(there.run))()


def test_a_job_s_key_follows_the_content_of_a_picture(tmp_path):
    def keys(side):
        icon = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="{side}" height="9"/></svg>'
        game = make_game(tmp_path, HARBOUR + KIT + "icons: {water-drop: drop.svg}", {**CHAPTER, "drop.svg": icon})
        return {job.key for planner in PLANNERS for job in planner(game)}

    assert keys(4) == keys(4)
    assert not keys(4) & keys(5)


def test_a_paper_that_is_named_twice_is_printed_once(game):
    paths = [output.path for output in all_outputs(with_print(game, paper=("a4", "A4")))]
    assert len(paths) == len(set(paths))


def test_a_bare_spreadsheet_has_no_kit(tmp_path):
    game = load_clean(write_files(tmp_path, {"cards.csv": "name,text\nRum,Sells well.\n"}) / "cards.csv")
    assert (all_outputs(game), findings(game)) == ([], [])


@pytest.mark.parametrize("paper", ["a5", "a3", "legal"])
def test_other_papers_keep_clear_of_the_margin(game, paper):
    assert pages_inked_in_the_margin(one(everything_jobs, game, paper)) == []


@pytest.mark.parametrize("folder", sorted(path.parent for path in DATA.glob("*/game.yaml")), ids=lambda path: path.name)
def test_shipped_games_print_cleanly_inside_the_printer_s_margin(folder):
    game = load_clean(folder)
    assert findings(game) == []
    for paper in ("a4", "letter"):
        assert pages_inked_in_the_margin(one(everything_jobs, game, paper)) == []


def test_the_examples_in_the_manual_make_one_game(tmp_path):
    examples = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / "kits.md").read_text(encoding="utf-8"), re.DOTALL)
    game = make_game(tmp_path, "\n".join(examples))
    counts = Counter(piece.id for piece in one(everything_jobs, game).pieces)
    assert findings(game) == []
    assert (counts["parched"], counts["coin"], counts["day"], counts["trader"], counts["guide"]) == (4, 12, 2, 6, 1)


@pytest.mark.parametrize(("flip", "rotations"), [("long", [0, 0, 0, 0]), ("short", [0, 0, 0, 180])])
def test_the_rulebook_reads_as_a_book_on_either_duplex_edge(tmp_path, flip, rotations):
    game = make_game(tmp_path, HARBOUR, {"rules/a.md": "# Sailing\n\nCast off."})
    pages = reader(one(everything_jobs, with_print(game, imposition="duplex", flip=flip))).pages
    assert [page.rotation for page in pages[:4]] == rotations
    assert pages[-1].rotation == 0
