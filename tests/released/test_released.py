"""What a released Rulepress stored still opens whole. These files were written by it: never renew them."""

import shutil
from pathlib import Path

import pytest

import rulepress
from rulepress.cli.main import main
from tests.build.building import listed
from tests.support import edit, write_files

FORMAT_1 = Path(__file__).parent / "format-1"
SHARED_MARK = "<!-- rulepress build replaces this file while this line is in it -->\n"


@pytest.fixture
def ferry(tmp_path):
    return shutil.copytree(FORMAT_1 / "ferry", tmp_path / "ferry")


def test_accepted_texts_and_waivers_still_hold(ferry):
    assert [f"{found.code} {found.id}" for found in rulepress.check(ferry).findings if found.severity != "note"] == []
    lock = (ferry / "rulepress.lock").read_bytes()
    assert main(["accept", str(ferry)]) == 0
    assert (ferry / "rulepress.lock").read_bytes() == lock


def test_the_lock_still_notices_a_changed_rule(ferry):
    edit(ferry / "game.yaml", "total >= 6", "total >= 7")
    assert "rowing" in {found.id for found in rulepress.check(ferry).findings if found.code == "stale-text"}


def test_the_files_of_an_earlier_build_are_still_ours_to_replace(ferry, tmp_path):
    earlier = {"index.html": SHARED_MARK, "ferry/index.html": "old", "ferry/print/gear-a4.pdf": "old"}
    out = write_files(tmp_path / "out", earlier | {"ferry/manifest.json": (FORMAT_1 / "manifest.json").read_bytes()})
    folder = rulepress.build(ferry, out, only=["cards"], paper=["a4"])
    assert (folder / "print/gear-a4.pdf").read_bytes().startswith(b"%PDF")
    assert listed(folder).keys() == listed(FORMAT_1).keys()
