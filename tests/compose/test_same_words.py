"""Paper and site are two drawings of one document."""

import re
from pathlib import Path

import pytest

import rulepress
from rulepress.compose.labels import label, labels
from rulepress.model.bundled import bundled
from rulepress.model.colors import term_color
from rulepress.paper.kit.plan import rulebook_jobs, sheet_jobs
from rulepress.site.templates import say
from tests.paper.kit.pdfs import one, text_of
from tests.site.samples import Html, site_of
from tests.support import make_game

GAME = """
title: Orchard
roles:
  picker: {name: Picker, text: One of the players.}
resources:
  plums: {name: Plums, of: picker, max: 9, text: What you are after.}
  debt: {name: Debt, of: picker, min: -3}
conditions:
  stung:
    name: Stung
    of: picker
    rules: [{id: ouch, text: Wasps follow you., after: shake, do: "gain(self, debt, 1)"}]
actions:
  shake:
    name: Shake
    by: picker
    roll: sum(roll(2, 6))
    outcomes:
      <=6: {text: Nothing falls.}
      7 - 9: {text: A leaf falls.}
      10+: {name: Windfall, text: The branch falls.}
rules: [{text: Nobody climbs a wet tree., before: shake, do: "lose(actor, debt, 1)"}]
tables:
  weather: {name: Weather, columns: [Sky, Effect], rows: {light_rain: Slippery bark, 2-3: Calm}}
odds:
  shaking: {name: Odds of a Shake, action: shake}
tracks:
  season: {spaces: 1-4, notes: {4: Frost}, count: 0}
rulings:
  OR-7: {question: "Do wasps sleep?", text: Never., reason: They are cross., about: [ouch]}
invariants:
  sound: {text: No tree is ever felled., holds: "true"}
"""
CHAPTER = "# Harvest\n\n## Ladders\n\nLean it on a trunk. {#lean}\n\n## Baskets\n\nFill them.\n\n{embed}\n"


def on_both(folder, more="", embed=""):
    game = make_game(folder, GAME + more, {"rules/harvest.md": CHAPTER.replace("{embed}", embed)})
    return game, site_of(game)


def assert_both_say(phrases, pdf, page):
    """In the same order, whatever punctuation or markup stands between the phrases."""
    in_order = ".*".join(map(re.escape, phrases))
    for words in (text_of(pdf), Html(page).words):
        assert re.search(in_order, words), words


def test_the_composed_quick_reference(tmp_path):
    game, site = on_both(tmp_path)
    phrases = ["Quick reference", "Actions", "Shake", "≤6", "Nothing falls.", "7–9", "Windfall", "The branch falls."]
    phrases += ["Conditions", "Stung", "Wasps follow you.", "Always in play", "Nobody climbs a wet tree."]
    phrases += ["Keeping count", "What you are after.", "Debt", "Starts at 0", "Terms", "One of the players."]
    assert_both_say(phrases, one(sheet_jobs, game), site["reference.html"])


EXHIBITS = {
    "shake": ["Shake", "≤6", "Nothing falls.", "Windfall"],
    "shake.10+": ["The branch falls."],
    "ouch": ["Wasps follow you."],
    "weather": ["Weather", "Sky", "Effect", "Light rain", "Slippery bark", "2–3", "Calm"],
    "shaking": ["Odds of a Shake", "≤6", "7–9", "Windfall", "42%", "42%", "17%"],
    "season": ["Season", "4", "Frost"],
    "OR-7": ["Ruling OR-7", "Do wasps sleep?", "Never."],
    "sound": ["No tree is ever felled."],
}
SECTIONS = {"lean": ["Lean it on a trunk."], "ladders": ["Ladders", "Lean it"], "harvest": ["Ladders", "Fill them."]}


@pytest.mark.parametrize(("ref", "phrases"), (EXHIBITS | SECTIONS).items())
def test_what_a_sheet_shows(tmp_path, ref, phrases):
    game, site = on_both(tmp_path, f"sheets: {{reference: {{blocks: [{{heading: Crib, show: '{ref}'}}]}}}}")
    assert_both_say(phrases, one(sheet_jobs, game), site["reference.html"])


@pytest.mark.parametrize(("ref", "phrases"), [*EXHIBITS.items(), ("ladders", ["See Ladders"])])
def test_what_a_chapter_embeds(tmp_path, ref, phrases):
    game, site = on_both(tmp_path, embed=f"![[{ref}]]\n\nThat is all.")
    assert_both_say(["Fill them.", *phrases, "That is all."], one(rulebook_jobs, game), site["rules/harvest.html"])


def test_rulings_have_one_preface_and_one_number_and_are_found_from_the_whole_of_a_trigger(tmp_path):
    game, site = on_both(tmp_path)
    book = one(rulebook_jobs, game)
    phrases = ["not to the designer", "Ruling OR-7", "Never.", "Why: They are cross.", "See"]
    assert_both_say(phrases, book, site["rulings.html"])
    assert_both_say(["Stung", "Wasps follow you.", "Ruling", "OR-7"], book, site["conditions.html"])


def test_a_long_table_of_two_dice_has_figures_on_paper_and_dice_on_the_site(tmp_path):
    rows = {first + second: "A ladder with two rungs missing" for first in "123456" for second in "123456"}
    table = f"tables:\n  finds: {{dice: d66, rows: {rows}}}\n"
    game = make_game(tmp_path, GAME.replace("tables:\n", table) + "sheets: {reference: {blocks: [{show: finds}]}}")
    assert "34 A ladder" in text_of(one(sheet_jobs, game))
    faces = [name for name in Html(site_of(game)["tables.html"]).values("aria-label") if name.isdigit()]
    assert "".join(faces) == "".join(rows)


def test_a_condition_has_the_colour_of_its_token_on_the_site(tmp_path):
    game, site = on_both(tmp_path)
    assert f"entry full tone-{term_color(game, 'stung')[1:]}" in Html(site["conditions.html"]).values("class")


def test_every_label_that_is_asked_for_by_name_is_in_the_catalogue():
    files = [*Path(rulepress.__file__).parent.rglob("*.py"), *bundled("site").rglob("*.html")]
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    asked = set(re.findall(r"""\b(?:label|say|filled)\(["'](\w+)\.(\w+)["']""", source))
    assert len(asked) > 150
    assert {(section, name) for section, name in asked if name not in labels().get(section, ())} == set()


def test_what_fills_a_label_stays_text():
    assert label("game.by", designer="{n} <b>") == "A game by {n} <b>"
    assert say("game.by", designer="{n} <b>") == "A game by {n} &lt;b&gt;"
