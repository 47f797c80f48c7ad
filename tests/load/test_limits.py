import zipfile

import openpyxl
import pytest

from rulepress.load import limits
from rulepress.load.game import load_game
from tests.support import write_files

ALIAS_BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
ALIAS_CHAIN = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 100))
DECK = "title: T\ndecks: {d: {file: d.csv}}"


def table(columns, rows):
    return "|a" * columns + "|\n" + "|-" * columns + "|\n" + "|x|\n" * rows


def decks(count):
    return "decks:\n" + "".join(f"  d{number}: {{file: d.csv}}\n" for number in range(count))


@pytest.mark.parametrize(
    "files",
    [
        pytest.param({"game.yaml": ALIAS_BOMB}, id="aliases"),
        pytest.param({"game.yaml": ALIAS_CHAIN}, id="nesting by aliases"),
        pytest.param({"game.yaml": "title: " + "[" * 100_000}, id="nesting"),
        pytest.param({"game.yaml": b"#" * (limits.FILE_BYTES + 1)}, id="file size"),
        pytest.param({"game.yaml": "summary: " + "a " * limits.TEXT_LENGTH}, id="text"),
        pytest.param({"game.yaml": "players: 2-5000"}, id="players"),
        pytest.param({"game.yaml": DECK, "d.csv": "name,text\n" + "a,b\n" * 200_000}, id="rows"),
        pytest.param({"game.yaml": DECK, "d.csv": "name," + "a," * 100_000}, id="columns"),
        pytest.param({"game.yaml": DECK, "d.csv": "name,count\n" + "a,1000\n" * 21}, id="copies"),
        pytest.param({"game.yaml": "title: T", "rules/a.md": "> " * 500 + "deep"}, id="quotations"),
        pytest.param({"game.yaml": "title: T", "rules/a.md": "# a\n" * 100_000}, id="lines"),
        pytest.param({"game.yaml": "title: T", "rules/a.md": "#" * 900_000 + "a"}, id="one line"),
        pytest.param({"game.yaml": "title: T", "rules/a.md": table(3000, 3000)}, id="table columns"),
        pytest.param({"game.yaml": "title: T", "rules/a.md": table(30, 600), "rules/b.md": table(30, 600)}, id="cells"),
        pytest.param({"game.yaml": decks(limits.DECKS + 1), "d.csv": "name\na"}, id="decks"),
    ],
)
def test_input_past_a_limit_is_refused(tmp_path, files):
    (finding,) = load_game(write_files(tmp_path, files))[1]
    assert (finding.code, finding.at.file in files, "limit" in finding.message) == ("data-limit", True, True)


def test_a_workbook_that_unpacks_too_far(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(limits.WORKBOOK_UNPACKED_BYTES + 1))
    assert [finding.code for finding in load_game(tmp_path / "a.xlsx")[1]] == ["data-limit"]


def test_a_workbook_with_one_far_cell_is_not_laid_out(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "name", "x"
    book.save(tmp_path / "a.xlsx")
    assert [finding.code for finding in load_game(tmp_path / "a.xlsx")[1]] == ["data-limit"]


@pytest.mark.parametrize("link", ["more.yaml", "d.csv", "rules/a.md", "art.png"])
def test_a_link_out_of_the_folder_is_not_followed(tmp_path, link):
    folder = write_files(tmp_path / "game", {"game.yaml": DECK, "d.csv": "name,art\nOx,art.png", "rules/b.md": "B"})
    (folder / link).unlink(missing_ok=True)
    (folder / link).symlink_to(write_files(tmp_path, {"secret": "title: Secret"}) / "secret")
    game, findings = load_game(folder)
    assert [finding.code for finding in findings] == ["data-path"]
    assert "Secret" not in repr(game)


def test_one_file_cannot_be_multiplied_by_many_decks(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "CARDS", 25)
    game, findings = load_game(write_files(tmp_path, {"game.yaml": decks(50), "d.csv": "name\n" + "a\n" * 10}))
    assert ([(finding.code, finding.id) for finding in findings], len(game.cards)) == ([("data-limit", "d2")], 20)


def test_a_table_at_the_limit_of_columns_is_read(tmp_path):
    files = {"game.yaml": "title: T", "rules/a.md": table(limits.TABLE_COLUMNS, 1)}
    game, findings = load_game(write_files(tmp_path, files))
    assert (findings, len(game.chapters[0].blocks[0].header)) == ([], limits.TABLE_COLUMNS)


def test_a_name_too_long_for_a_file_is_a_finding(tmp_path):
    _, findings = load_game(write_files(tmp_path, {"game.yaml": f"decks: {{d: {{file: {'x' * 300}.csv}}}}"}))
    assert [finding.code for finding in findings] == ["data-path"]


@pytest.mark.parametrize(("rows", "codes"), [(49, []), (50, ["data-limit"])])
def test_a_table_counts_as_its_cells_and_no_more(tmp_path, monkeypatch, rows, codes):
    monkeypatch.setattr(limits, "CHAPTER_BLOCKS", 101)
    chapter = "# Prices\n\n| a | b |\n|---|---|\n" + "| 1 | 2 |\n" * rows
    write_files(tmp_path, {"game.yaml": "title: T", "rules/prices.md": chapter})
    assert [finding.code for finding in load_game(tmp_path)[1]] == codes
