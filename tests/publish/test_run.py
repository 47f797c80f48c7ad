"""What a build makes, keeps and refuses."""

import hashlib
import shutil

import pytest
from pypdf import PdfReader

from rulepress.model.finding import RulepressError, UsageError
from rulepress.publish.options import Options
from rulepress.publish.run import build_games
from tests.publish.building import build, dead_links, harbour, listed, spreadsheet, tree
from tests.support import edit, write_files


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def game(tmp_path):
    return harbour(tmp_path)


def kinds(folder):
    return {file["kind"] for file in listed(folder).values()}


def printed(folder, path):
    return [piece["id"] for piece in listed(folder)[path]["pieces"]]


def test_the_manifest_lists_exactly_what_is_published(game, out):
    folder = build(game, out, paper=None).folder
    files = listed(folder)
    assert set(tree(out)) == {
        "index.html",
        "rulepress-sw.js",
        "harbour/manifest.json",
        *(f"harbour/{path}" for path in files),
    }
    assert all(hashlib.sha256((folder / path).read_bytes()).hexdigest() == files[path]["sha256"] for path in files)
    assert kinds(folder) >= {"cards", "tokens", "sheet", "page"}
    assert "image" not in kinds(folder)
    assert dead_links(out) == []


def test_each_copy_of_a_card_is_a_piece_with_its_trim(game, out):
    files = listed(build(game, out, only=("cards",), paper=None).folder)
    for paper in ("a4", "letter"):
        deck = files[f"print/goods-{paper}.pdf"]
        assert (deck["kind"], deck["paper"]) == ("cards", paper)
        pieces = [(piece["id"], piece["side"], piece["page"], piece["box"][2:]) for piece in deck["pieces"]]
        assert pieces == [(id, "front", 1, [180, 252]) for id in ("rope", "rope", "salt")]


@pytest.mark.parametrize(
    ("part", "kind"), [("cards", "cards"), ("tokens", "tokens"), ("sheets", "sheet"), ("images", "image")]
)
def test_one_part_still_has_its_index_pages(game, out, part, kind):
    assert kinds(build(game, out, only=(part,)).folder) - {"credits"} == {kind, "page"}
    assert {"index.html", "harbour/index.html"} <= set(tree(out))
    assert dead_links(out) == []


def test_a_site_alone_offers_no_download_that_is_not_there(game, out):
    build(game, out, only=("site",))
    assert not list(out.rglob("*.pdf"))
    assert dead_links(out) == []


def test_a_spreadsheets_folder_is_named_by_its_stem(tmp_path, out):
    assert build(spreadsheet(tmp_path, "My Cards.v2.csv"), out).folder == out / "My Cards.v2"
    assert dead_links(out) == []


def test_an_error_in_one_game_writes_nothing_for_any(game, tmp_path):
    edit(game / "goods.csv", "Gain 2", "Gain 3")
    result = build_games([spreadsheet(tmp_path), game], tmp_path / "new" / "out")
    assert [report.ok for report in result.reports] == [True, False]
    assert not result.ok
    assert not (tmp_path / "new").exists()


def test_a_failed_check_leaves_the_last_good_output(game, out):
    build(game, out, only=("cards",))
    before = tree(out)
    edit(game / "goods.csv", "Gain 2", "Gain 3")
    assert not build_games([game], out).ok
    assert tree(out) == before


def test_two_games_cannot_share_a_folder(tmp_path, out):
    paths = [spreadsheet(tmp_path, "one/cards.csv"), spreadsheet(tmp_path, "two/Cards.csv")]
    with pytest.raises(RulepressError, match="would both be built into"):
        build_games(paths, out)
    assert not out.exists()


@pytest.mark.parametrize("path", ["index.html", "cards/index.html", "cards/print/cards-a4.pdf"])
def test_a_users_own_file_is_not_overwritten(tmp_path, out, path):
    write_files(out, {path: "mine"})
    with pytest.raises(RulepressError, match="would overwrite"):
        build(spreadsheet(tmp_path), out, only=("cards",))
    assert tree(out) == {path: b"mine"}


def test_a_games_output_folder_may_be_deleted_by_hand(game, out):
    shutil.rmtree(build(game, out, only=("cards",)).folder)
    edit(game / "game.yaml", "Harbour", "Haven")
    build(game, out, only=("cards",))
    assert b"Haven" in (out / "index.html").read_bytes()


def test_what_a_game_no_longer_has_is_removed(game, out, tmp_path):
    build(game, out, paper=("a4", "letter"), base_url="https://example.org/")
    edit(game / "game.yaml", "weather:", "skies:")
    build(game, out)
    build(game, tmp_path / "fresh")
    assert tree(out) == tree(tmp_path / "fresh")


@pytest.mark.parametrize(
    "narrower",
    [{"only": ("cards",)}, {"only": ("site",)}, {"only": ("tokens",)}, {"only": ("cards",), "paper": ("a4",)}],
    ids=str,
)
def test_a_partial_build_throws_nothing_away(game, out, narrower):
    whole = {"only": ("cards", "tokens", "sheets", "site", "images"), "paper": ("a4", "letter")}
    build(game, out, **whole)
    before = tree(out)
    build(game, out, **whole | narrower)
    assert set(tree(out)) == set(before)
    assert dead_links(out) == []


def test_a_site_built_later_offers_the_pdfs_built_before(game, out, tmp_path):
    build(game, out, only=("cards",))
    build(game, out, only=("site",))
    build(game, tmp_path / "together", only=("cards", "site"))
    assert tree(out) == tree(tmp_path / "together")


def test_an_earlier_site_keeps_the_pdf_of_a_renamed_deck_until_it_is_rebuilt(game, out):
    build(game, out)
    edit(game / "game.yaml", "weather:", "skies:")
    assert "print/weather-a4.pdf" in listed(build(game, out, only=("cards",)).folder)
    assert dead_links(out) == []
    assert "print/weather-a4.pdf" not in listed(build(game, out).folder)


def test_one_deck_is_rebuilt_beside_the_others(game, out):
    build(game, out, only=("cards",))
    built = build(game, out, decks=("Weather",))
    assert [entry.path for entry in built.made if entry.kind == "cards"] == ["print/weather-a4.pdf"]
    assert printed(built.folder, "print/goods-a4.pdf") == ["rope", "rope", "salt"]


def test_a_deck_that_was_not_chosen_need_not_fit(game, out):
    edit(game / "goods.csv", "Keeps the fish.", "Keeps the fish. " * 40)
    assert not build_games([game], out, Options(size="mini-us", only=("cards",))).ok
    assert printed(build(game, out, size="mini-us", decks=("weather",)).folder, "print/weather-a4.pdf") == ["fog"]


def test_a_site_built_with_one_deck_still_shows_them_all(game, out):
    files = listed(build(game, out, only=("cards", "site"), decks=("weather",)).folder)
    assert [path for path in files if path.endswith(".pdf")] == ["print/weather-a4.pdf"]
    assert "pictures/goods/rope.webp" in files


def test_chosen_cards_do_not_replace_their_deck(game, out):
    build(game, out, only=("cards",))
    folder = build(game, out, cards=("SALT, fog",)).folder
    assert printed(folder, "selection/print/goods-a4.pdf") == ["salt"]
    assert printed(folder, "selection/print/weather-a4.pdf") == ["fog"]
    assert printed(folder, "print/goods-a4.pdf") == ["rope", "rope", "salt"]
    assert "selection/print/weather-a4.pdf" not in listed(build(game, out, cards=("rope",)).folder)


@pytest.mark.parametrize(("options", "help"), [({"decks": ("goads",)}, "oods"), ({"cards": ("fog,roap",)}, "ope")])
def test_an_unknown_deck_or_card_is_a_wrong_call(game, out, options, help):
    with pytest.raises(UsageError, match=f"did you mean.*{help}"):
        build_games([game], out, Options(**options))
    assert not out.exists()


def test_one_game_of_several_leaves_the_others_listed(game, out, tmp_path):
    build_games([game, spreadsheet(tmp_path)], out, Options(paper=("a4",), workers=1))
    before = tree(out)
    build(game, out)
    assert tree(out) == before
    assert b"cards/index.html" in before["index.html"]


def test_a_deck_called_tokens_and_the_tokens_both_get_a_file(game, out):
    edit(game / "game.yaml", "weather:", "tokens:")
    for only in [("cards", "tokens"), ("tokens",), ("cards",)]:
        files = listed(build(game, out, only=only).folder)
        assert sorted(file["kind"] for path, file in files.items() if "tokens" in path) == ["cards", "tokens"]


def test_decks_of_one_name_stay_apart_without_the_cache(tmp_path):
    games = [
        write_files(tmp_path / name, {"game.yaml": f"decks: {{main: {{cards: {{a: {{name: {name}}}}}}}}}"})
        for name in ("Otter", "Heron")
    ]
    build_games(games, tmp_path / "out", Options(only=("cards",), paper=("a4",), cache=False))
    for game in games:
        (page,) = PdfReader(tmp_path / "out" / game.name / "print/main-a4.pdf").pages
        assert game.name in page.extract_text()
