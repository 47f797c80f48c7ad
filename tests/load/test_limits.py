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
