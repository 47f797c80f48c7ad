"""The errata as a player reads them."""

import shutil

import pytest
from playwright.sync_api import expect

from rulepress.cli.main import main
from tests.support import edit, write_files

GAME = """
title: Ferry
players: 2
roles: {rower: {name: Rower}}
resources:
  bait: {name: Bait, of: rower, start: 1, max: 3}
  strength: {name: Strength, of: rower, start: 5, max: 8}
  tally: {of: rower}
verbs:
  luck_helper: {do: "return roll(1, 6)[0]"}
actions:
  bail: {name: Bail, by: rower, text: Scoop water., do: "gain(self, tally, 1)"}
  fish: {name: Fish, by: rower, roll: "max(roll(self.bait, 6))", outcomes: {1-5: Weeds., 6: A pike.}}
  steer: {name: Steer, by: rower, roll: luck_helper(), outcomes: {1-3: Drift., 4-6: Hold on.}}
tracks: {strength: {}}
sheets:
  aid: {name: Rowing aid, blocks: [{heading: A turn, steps: [Sit down., Pull hard., Rest a while.]}]}
"""


@pytest.fixture
def errata(visit, tmp_path):
    def after(*edits, **files):
        old = write_files(tmp_path / "old", {"game.yaml": GAME})
        new = write_files(shutil.copytree(old, tmp_path / "new"), {f"{name}.yaml": files[name] for name in files})
        for was, now in edits:
            edit(new / "game.yaml", was, now)
        assert main(["diff", str(old), str(new), "--out", str(tmp_path / "out")]) == 0
        return visit((tmp_path / "out/errata.html").as_uri())

    return after


def entry(page, name, kind=""):
    return page.locator(".change", has=page.locator("h2", has_text=name)).filter(
        has=page.locator(".label", has_text=kind)
    )


def test_no_script_verb_or_key_is_shown(errata):
    page = errata(("tally, 1", "tally, 2"), ("roll(1, 6)[0]", "max(roll(2, 6))"), ("Rest a while", "Rest briefly"))
    expect(entry(page, "Bail")).to_contain_text("It plays differently, though its words are the same.")
    rows = ["Steer (as play starts)", "1–350% (1/2)25% (1/4)", "4–650% (1/2)75% (3/4)"]
    expect(entry(page, "Steer").locator("tbody tr")).to_have_text(rows)
    expect(entry(page, "Rowing aid").locator("dt")).to_have_text(["Text"])
    expect(entry(page, "Rowing aid").locator("ins")).to_have_text("briefly")
    words = page.locator("main").inner_text().lower()
    assert [word for word in ("tally", "luck", "roll(", "block", "steps", "script", "verb") if word in words] == []


def test_moved_odds_stand_under_the_change_that_moved_them(errata):
    trigger = "rules: [{text: The current helps., after: luck_helper(), do: 'result = 6'}]"
    page = errata(("tally, 1", "tally, 2"), ("start: 1,", "start: 2,"), more=trigger)
    expect(entry(page, "Bail").locator("table")).to_have_count(0)
    for name, action, rows in (("Bait", "Fish", ("1–5", "6")), ("Always in play", "Steer", ("1–3", "4–6"))):
        expect(entry(page, name).locator("tbody th")).to_have_text([f"{action} (as play starts)", *rows])


def test_odds_that_two_changes_moved_stand_under_both_and_say_so(errata):
    page = errata(("start: 1,", "start: 2,"), ("roll(self.bait, 6)", "roll(self.bait + 1, 6)"))
    for name in ("Bait", "Fish"):
        case = entry(page, name).locator("tbody", has_text="Fish (as play starts)")
        expect(case.locator("tr").last).to_have_text("617% (1/6)42% (91/216)")
        expect(entry(page, name)).to_contain_text("Another change moves some of the same odds")


def test_a_track_says_what_changed(errata):
    track = entry(errata(("max: 8", "max: 10")), "Strength", "track")
    expect(track.locator("dt, del, ins")).to_have_text(["Spaces", "8", "10"])
