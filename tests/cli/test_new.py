import pytest

from rulepress.cli.main import main
from tests.support import edit, load_clean, write_files


@pytest.mark.parametrize(("name", "title"), [("moon-race", "Moon Race"), ("R&D: #1", "R&D: #1")])
def test_the_starter_takes_the_folders_name_and_checks_clean(tmp_path, name, title):
    assert main(["new", str(tmp_path / name)]) == 0
    assert load_clean(tmp_path / name).title == title
    assert main(["check", str(tmp_path / name), "--strict"]) == 0
    assert "--format github" in (tmp_path / name / ".github/workflows/pages.yml").read_text()


def test_nothing_is_written_where_a_file_would_be_lost(tmp_path):
    write_files(tmp_path, {"cards.csv": "mine"})
    assert main(["new", str(tmp_path)]) == 1
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("cards.csv", "mine")]


def test_an_example_game_can_be_copied(tmp_path):
    assert main(["new", str(tmp_path / "a"), "--example", "worlds-finest"]) == 0
    assert len(load_clean(tmp_path / "a").examples) >= 35
    assert main(["new", str(tmp_path / "b"), "--example", "nonsense"]) == 2


def test_a_layout_is_copied_out_once_and_is_then_usable(tmp_path):
    write_files(tmp_path, {"game.yaml": "decks: {d: {cards: {a: {text: Hello}}}}"})
    assert main(["new", str(tmp_path), "--layout", "classic"]) == 0
    edit(tmp_path / "game.yaml", "{cards", "{layout: my-classic, cards")
    assert main(["check", str(tmp_path)]) == 0
    assert main(["new", str(tmp_path), "--layout", "classic"]) == 1
