"""What a released Rulepress stored still opens whole. These files were written by it: never renew them."""

import re
import shutil
from pathlib import Path

import pytest

import rulepress
from rulepress.cli.main import main
from tests.publish.building import listed
from tests.site.samples import Html, salt_road, site_of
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


def stale(folder):
    return sorted((found.code, found.id) for found in rulepress.check(folder).findings if "stale-" in found.code)


@pytest.fixture(params=["3.11", "3.13"])
def hearts(request, tmp_path):
    """Python 3.11 does not know the pink heart in its texts and scripts, and 3.13 does."""
    folder = shutil.copytree(FORMAT_1 / "hearts", tmp_path / "hearts")
    (folder / f"python-{request.param}.lock").rename(folder / "rulepress.lock")
    return folder


def test_a_lock_holds_whichever_python_wrote_it(hearts):
    assert stale(hearts) == []


@pytest.mark.parametrize(
    ("old", "new", "finding"),
    [
        ("no 🩷 left", "no 🩵 left", ("stale-text", "woo")),
        ("x: 1-3", "x: 1-4", ("stale-text", "woo")),
        ("suitor: 3", "suitor: 4", ("stale-text", "hope")),
        ("Send a 🩷", "Send a 🩵", ("stale-unread", "woo")),
        ("hope, 2)", "hope, 1)", ("stale-waiver", "pine")),
        ("Hope. 🩷", "Hope. 🩵", ("stale-waiver", "pine")),
    ],
)
def test_and_still_goes_stale(hearts, old, new, finding):
    edit(hearts / "game.yaml", old, new)
    assert stale(hearts) == [finding]


def test_accepting_one_text_migrates_the_lock_and_vouches_for_no_other(hearts):
    edit(hearts / "game.yaml", "x: 1-3", "x: 1-4")
    edit(hearts / "game.yaml", "max: 9", "max: 8")
    assert main(["accept", str(hearts), "hope"]) == 0
    lock = (hearts / "rulepress.lock").read_text()
    assert "format: 2" in lock
    assert re.findall(r"(\w+): [0-9a-f]{10}\b", lock) == ["woo"]
    [finding] = [found for found in rulepress.check(hearts).findings if "stale-" in found.code]
    assert [quote.text for quote in finding.quotes[1:]] == ["x: 1–3", "x: 1–4"]
    edit(hearts / "game.yaml", "x: 1-4", "x: 1-3")
    assert stale(hearts) == []


def test_a_games_own_example_templates_still_work(tmp_path):
    own = {path.relative_to(FORMAT_1).as_posix(): path.read_bytes() for path in FORMAT_1.glob("site/*/example*.html")}
    assert len(own) == 3
    theirs, ours = site_of(salt_road(tmp_path / "theirs", files=own)), site_of(salt_road(tmp_path / "ours"))
    for page in ("examples.html", "examples/a-cold-morning.html"):
        assert Html(theirs[page]).words == Html(ours[page]).words


def test_every_code_that_was_released_can_still_be_given_a_severity(tmp_path):
    codes = (Path(__file__).parent / "codes.txt").read_text(encoding="utf-8").split()
    game = "decks: {a: {cards: {b: {text: Go.}}}}\nseverity:\n" + "".join(f"  {code}: note\n" for code in codes)
    (tmp_path / "game.yaml").write_text(game, encoding="utf-8")
    assert (len(codes) > 50, rulepress.check(tmp_path).ok) == (True, True)
