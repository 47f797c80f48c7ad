"""The cache changes how long a build takes, and nothing else."""

import os
import shutil
import sys

import pytest

from rulepress.model.output import Output
from rulepress.publish import cache as cache_module
from rulepress.publish.cache import Cache, cache_folder
from tests.publish.building import build, harbour, spreadsheet, tree
from tests.support import edit, write_files

WHOLE = ("cards", "tokens", "sheets", "site", "images")


@pytest.fixture(autouse=True)
def kept(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEPRESS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def stored(monkeypatch):
    """The paths of the files that had to be made."""
    paths, store = [], Cache.store

    def noting(self, key, outputs):
        paths.extend(output.path for output in outputs)
        return store(self, key, outputs)

    monkeypatch.setattr(Cache, "store", noting)
    return paths


def test_an_unchanged_game_is_not_drawn_again_even_in_another_folder(tmp_path, stored):
    build(harbour(tmp_path / "here"), tmp_path / "one", only=WHOLE)
    assert stored
    stored.clear()
    build(harbour(tmp_path / "there"), tmp_path / "two", only=WHOLE)
    assert stored == []
    assert tree(tmp_path / "one") == tree(tmp_path / "two")


def test_editing_one_card_draws_one_picture(tmp_path, stored):
    cards = spreadsheet(tmp_path, count=4)
    build(cards, tmp_path / "out", only=("images",))
    stored.clear()
    edit(cards, "Text of card 2", "Other words")
    build(cards, tmp_path / "out", only=("images",))
    assert len(stored) == 1


def test_a_picture_damaged_in_the_output_folder_is_noticed_and_mended(tmp_path):
    build(spreadsheet(tmp_path), tmp_path / "out", only=("images",))
    before = tree(tmp_path / "out")
    image = next((tmp_path / "out").rglob("*.png"))
    image.write_bytes(bytes(image.stat().st_size))
    os.utime(image, (0, 0))  # however coarse the disk's clock
    build(spreadsheet(tmp_path), tmp_path / "out", only=("images",))
    assert tree(tmp_path / "out") == before


def test_other_code_does_not_use_the_cache(tmp_path, stored, monkeypatch):
    build(spreadsheet(tmp_path), tmp_path / "out", only=("cards",))
    monkeypatch.setattr(cache_module, "product_stamp", lambda: "a later version")
    build(spreadsheet(tmp_path), tmp_path / "out", only=("cards",))
    assert stored == ["print/cards-a4.pdf"] * 2


def test_no_cache_leaves_no_trace(tmp_path, kept):
    build(spreadsheet(tmp_path), tmp_path / "out", cache=False)
    assert not kept.exists()


DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[:-10],
    "last byte changed": lambda data: data[:-1] + bytes([data[-1] ^ 1]),
    "description changed": lambda data: data.replace(b'"path": "', b'"path": "x', 1),
    "noise": lambda data: bytes(reversed(data)),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_cache_is_only_a_slow_build(tmp_path, kept, damage):
    build(spreadsheet(tmp_path), tmp_path / "one")
    write_files(kept, {path: DAMAGE[damage](data) for path, data in tree(kept).items()})
    build(spreadsheet(tmp_path), tmp_path / "two")
    assert tree(tmp_path / "one") == tree(tmp_path / "two")


def test_a_bundle_under_another_jobs_name_is_not_believed(tmp_path):
    cache = Cache(tmp_path, tmp_path / "cache")
    one, two = (cache.store(key, [Output("file", "cards", key.encode())])[0].content.file for key in ("one", "two"))
    shutil.copyfile(one, two)
    assert cache.fetch("one")[0].read() == b"one"
    assert cache.fetch("two") is None


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path, kept):
    kept.write_text("a file where the folder should be")
    assert build(spreadsheet(tmp_path), tmp_path / "out").made


def test_the_cache_is_trimmed_from_the_longest_unused(tmp_path, kept, monkeypatch):
    monkeypatch.setattr(cache_module, "MAX_CACHE_BYTES", 25_000)
    cache = Cache(tmp_path, write_files(kept, {"notes.txt": "not ours"}))
    for age, key in enumerate("abcd"):
        (entry,) = cache.store(key, [Output("file", "cards", bytes(10_000))])
        os.utime(entry.content.file, (age, age))
    cache.fetch("a")
    cache.trim()
    assert [key for key in "abcd" if cache.fetch(key)] == ["a", "d"]
    assert (kept / "notes.txt").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no XDG_CACHE_HOME")
def test_the_cache_is_the_users_and_never_the_current_folders(tmp_path, monkeypatch):
    monkeypatch.delenv("RULEPRESS_CACHE")
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_CACHE_HOME", "relative")
    assert cache_folder().is_relative_to(tmp_path / "home")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "caches"))
    assert cache_folder() == tmp_path / "caches" / "rulepress"
