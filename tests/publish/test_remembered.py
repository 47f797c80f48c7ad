"""What outlasts a run besides whole files: scaled art, and the output of a slow check."""

import json
import os
import random
import shutil
import subprocess
import sys

import pytest
from PIL import Image

from rulepress.cli import check as command
from rulepress.cli.main import main
from rulepress.compose.labels import speaking
from rulepress.compose.odds import RememberedOdds
from rulepress.load.game import load_game
from rulepress.paper import files
from rulepress.paper.art import bitmap
from rulepress.paper.faces import backdrop
from rulepress.publish import checked
from rulepress.publish.cache import lasting_cache
from tests.publish.building import COMMAND, build, harbour, spreadsheet, tree
from tests.support import ROOT, edit, write_files


def photograph(path, seed, mode):
    Image.frombytes(mode, (1400, 1000), random.Random(seed).randbytes(1400 * 1000 * len(mode))).save(path)


@pytest.mark.parametrize(("name", "mode"), [("view.jpg", "RGB"), ("view.png", "RGBA")])
def test_an_edit_of_text_opens_no_picture_and_a_new_picture_is_seen(tmp_path, monkeypatch, name, mode):
    deck = write_files(tmp_path / "game", {"cards.csv": f"name,text,art\nView,Look.,{name}\n"}) / "cards.csv"
    opened, open_image = [], bitmap._open_image
    monkeypatch.setattr(bitmap, "_open_image", lambda file: opened.append(file) or open_image(file))

    def built(out, **options):
        opened.clear()
        bitmap._scaled.cache_clear()
        backdrop._thumbnail.cache_clear()
        return tree(build(deck, tmp_path / out, only=("cards",), **options).folder)

    photograph(deck.with_name(name), 1, mode)
    built("first")
    edit(deck, "Look.", "Look again.")
    warm = built("warm")
    assert opened == []
    assert warm == built("cold", cache=False)
    photograph(deck.with_name(name), 2, mode)
    assert warm != built("new") == built("new-cold", cache=False)


def test_a_second_check_opens_no_picture_and_sees_a_damaged_one(tmp_path, monkeypatch):
    deck = write_files(tmp_path, {"cards.csv": "name,text,art\nView,Look.,view.jpg\n"}) / "cards.csv"
    photograph(view := deck.with_name("view.jpg"), 3, "RGB")
    assert main(["check", str(deck)]) == 0
    with monkeypatch.context() as patch:
        patch.setattr(bitmap, "_open_image", pytest.fail)
        assert main(["check", str(deck)]) == 0
    view.write_bytes(view.read_bytes()[: 2 * files.WORTH_KEEPING])
    assert main(["check", str(deck)]) == 1


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    """Gives the status, the output, and whether the game was really checked."""
    runs, check_path = [], command.check_path
    monkeypatch.setattr(checked, "SLOW_SECONDS", 0)
    monkeypatch.setattr(command, "check_path", lambda *args, **more: runs.append(1) or check_path(*args, **more))

    def run(*options):
        runs.clear()
        return main(["check", str(tmp_path / "harbour"), *options]), capsys.readouterr().out, bool(runs)

    return run


def test_a_check_is_repeated_only_when_a_file_or_an_option_changes(tmp_path, check):
    game = harbour(tmp_path)
    status, clean, _ = check()
    assert check() == (status, clean, False)
    assert check("--no-cache") == (0, clean, True)
    assert check("--format", "json")[2]
    edit(game / "goods.csv", "Gain 2 Coin", "Gain 3 Coin")
    status, disputed, was_run = check()
    assert (status, "wording-amount" in disputed, was_run) == (1, True, True)
    assert check() == (1, disputed, False)
    write_files(game, {"art/spare.png": "x"})
    assert check()[2]


def test_a_check_is_not_kept_if_a_file_was_saved_meanwhile_or_lies_behind_a_link(tmp_path, check, monkeypatch):
    game, check_path = harbour(tmp_path), command.check_path

    def interrupted(*args, **more):
        report = check_path(*args, **more)
        edit(game / "goods.csv", "Gain 2 Coin", "Gain 30 Coin")
        return report

    with monkeypatch.context() as patch:
        patch.setattr(command, "check_path", interrupted)
        assert check()[0] == 0
    (game / "link").symlink_to(tmp_path / "harbour/goods.csv")
    assert [check()[::2], check()[::2]] == [(1, True), (1, True)]
    (game / "link").unlink()
    assert check()[::2] == (1, True)


def test_a_check_shared_with_another_process_finds_the_same(tmp_path):
    game = harbour(tmp_path)
    edit(game / "goods.csv", "Keeps the fish.", "Keeps the fish. " * 400)
    edit(game / "goods.csv", "Gain 2 Coin", "Gain 3 Coin")
    lines = [f'Net {n},Gain 1 Coin.,1,"gain(self, coin, 1)"\n' for n in range(300)]
    (game / "goods.csv").write_text((game / "goods.csv").read_text() + "".join(lines))
    run = subprocess.run([*COMMAND, "check", game, "--format", "json", "--no-cache"], capture_output=True)
    found = [(each["code"], each["message"]) for each in json.loads(run.stdout)["findings"]]
    assert found == [(each.code, each.message) for each in command.check_path(game).findings]
    assert {"print-overflow", "wording-amount"} <= dict(found).keys()


def test_a_large_picture_is_not_read_again_until_it_is_replaced(tmp_path, monkeypatch):
    deck = write_files(tmp_path / "game", {"cards.csv": "name,text,art\nView,Look.,view.jpg\n"}) / "cards.csv"
    read, digest = [], files.content_digest
    monkeypatch.setattr(files, "content_digest", lambda path: read.append(path) or digest(path))

    def built():
        read.clear()
        return tree(build(deck, tmp_path / "out", only=("cards",)).folder), bool(read)

    photograph(photo := deck.with_name("view.jpg"), 1, "RGB")
    first, _ = built()
    assert built() == (first, True)  # so new that another save might get the same time
    os.utime(photo, (0, 0))
    assert [built(), built()] == [(first, True), (first, False)]
    photograph(photo, 2, "RGB")
    os.utime(photo, (0, 0))
    assert built()[0] != first


def test_the_built_in_layouts_are_read_once_and_come_back_the_same(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEPRESS_CACHE", str(tmp_path / "cache"))
    code = """import dataclasses, pathlib, sys
from rulepress.load.reparsing import _remembered
from rulepress.publish.run import Options, check_games
[report] = check_games([pathlib.Path(sys.argv[1])], Options())
print(_remembered.cache_info().misses, dataclasses.asdict(report.game)["layouts"])"""
    command = [sys.executable, "-c", code, spreadsheet(tmp_path)]
    (read, first), (read_again, second) = (subprocess.check_output(command).split(b" ", 1) for _ in range(2))
    assert (int(read) > 0, int(read_again), second) == (True, 0, first)


def test_a_bare_sheet_is_built_without_the_engine(tmp_path):
    code = "import sys, rulepress.cli.main as cli; cli.main(); print(*sys.modules)"
    command = [sys.executable, "-c", code, "build", spreadsheet(tmp_path), "--out", tmp_path / "out"]
    imported = subprocess.check_output(command, text=True)
    assert "rulepress.site.plan" in imported
    assert "rulepress.engine" not in imported and "rulepress.words.english" not in imported


def test_kept_odds_follow_a_change_of_label(tmp_path):
    game = shutil.copytree(ROOT / "data/final-form", tmp_path / "game")
    remember = lasting_cache().remember

    def axes():
        loaded, _ = load_game(game)
        with speaking(loaded):
            odds = RememberedOdds(loaded, remember)
            return {name for table in odds.tables for _, names in odds.chances(table).axes for name in names}

    assert "Yes" in axes()
    write_files(game, {"labels.yaml": "labels: {words.true: aye}\n"})
    assert {"Yes", "Aye"} & axes() == {"Aye"}
