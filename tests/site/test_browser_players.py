"""Pages speak to players, and behave under a thumb."""

import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.site.samples import publish, salt_road

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
WORDY = "It goes on for a good while. " * 22
MORE = f"""
terms: {{saga: {{name: Saga, text: {WORDY}}}}}
actions:
  dig:
    name: Dig
    by: trader
    roll: max(roll(1 + self.luck, 6))
    outcomes: {{1-3: Nothing but sand., 4-6: A seam of salt.}}
  pray: {{name: Pray, by: trader, roll: "roll(1, 6)[0]", outcomes: {{1-3: Silence., 4-6: A sign.}}}}
decks:
  states: {{from: conditions}}
  beasts: {{file: beasts.csv, show: [Speed]}}
tables:
  loot: {{name: Loot, dice: 2d6+1, rows: {{3-7: Dust, 8-13: Gems}}}}
  tolls: {{name: Tolls, columns: [{"Northernmost, " * 7}End], rows: {{Mule: [1, 2, 3, 4, 5, 6, 7]}}}}
rulings:
  SR-R28: {{question: May a mule dig?, text: Never., about: [dig]}}
"""
FILES = {
    "more.yaml": MORE,
    "beasts.csv": "name,text,flavor,icon,Speed\nTrader’s Mule,Plods.,Stubborn as stone.,scales,7\nYak,Isn't.,,,2\n",
    "rules/03-tales.md": "# Tales\n\nTell a Saga. See [[SR-R28]]. {#tales}",
}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    game = salt_road(tmp_path_factory.mktemp("games") / "salt-road", files=FILES)
    return publish(game, tmp_path_factory.mktemp("site")).as_uri() + "/"


def test_odds_say_what_each_outcome_does_and_the_same_figures_stand_once(visit, home):
    page = visit(home + "actions.html")
    page.locator("a[href$='#dig-odds']").click()
    expect(page.locator("article h2")).to_have_text(["Haul, by Luck", "Pray"])
    does = page.locator(".explorer").first.locator(".does")
    expect(does).to_have_text(["Nothing but sand.", "A seam of salt."])
    page.get_by_role("radio", name="Haul").check()
    expect(does).to_have_text(["You become Frozen.", "Gain 2 Coin."])
    expect(visit(home + "odds.html", java_script_enabled=False).get_by_text("A seam of salt.")).to_be_visible()


def test_a_roll_shows_what_is_added_to_it(visit, home):
    page = visit(home + "tables.html")
    page.evaluate("Math.random = () => 0.5")
    page.get_by_role("button", name="Roll 2d6+1").click()
    expect(page.locator("output", has_text="Gems")).to_have_text(re.compile(r"\+ 1 = 9\s"))


def test_the_gallery_finds_what_a_cards_page_says(visit, home):
    page = visit(home + "cards.html")
    shown = page.locator(".tiles .name")
    mule = "Trader’s Mule"
    for words, name in {"trader's": mule, "isn’t": "Yak", "stubborn": mule, "speed 7": mule}.items():
        page.get_by_label("Words").fill(words)
        expect(shown).to_have_text([name])
    page.get_by_label("Words").fill("")
    page.get_by_label("Term").select_option("Sheltered")
    expect(shown).to_have_text(["Blanket ×2", "Sheltered"])


def test_a_cards_facts_are_its_stats_and_not_its_icon(visit, home):
    page = visit(home + "cards.html")
    page.get_by_role("link", name="Mule").click()
    expect(page.locator(".card-words > .facts > div")).to_have_text(["Speed 7"])


def test_a_ruling_has_one_name_everywhere(visit, home):
    page = visit(home + "rules/tales.html")
    expect(page.locator("a.cite")).to_have_text("SR-R28")
    expect(page.locator("a.cite")).to_have_css("display", "inline-block")  # so that no line ends at its hyphen
    page.goto(home + "rulings.html?q=mule+dig")
    expect(page.locator("#sr-r28 .badge")).to_have_text("Ruling SR-R28")
    expect(page.locator(".results .badge").first).to_have_text("Ruling SR-R28")


def test_the_home_page_points_to_the_errata(visit, home):
    page = visit(home + "index.html")
    page.locator("main").get_by_role("link", name="Errata").click()
    expect(page.locator("h1")).to_have_text("Errata")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_tap_that_closes_the_menu_presses_nothing_else(visit, home, scripts):
    page = visit(home + "rules/tales.html", java_script_enabled=scripts, **PHONE)
    under = page.locator("[rel=next]").bounding_box()
    page.get_by_role("button", name="Menu", exact=True).tap()
    page.touchscreen.tap(under["x"] + under["width"] - 8, under["y"] + 20)
    expect(page.locator(".menu")).to_be_hidden()
    page.get_by_role("button", name="Menu", exact=True).tap()
    page.locator(".menu").get_by_role("link", name="Odds").tap()
    page.wait_for_url(home + "odds.html")
    page.go_back()
    expect(page).to_have_url(home + "rules/tales.html")


def test_a_wide_table_is_shaded_on_the_side_that_has_more(visit, home):
    def shaded_sides(frame):
        picture = Image.open(BytesIO(frame.screenshot())).convert("L")
        return [picture.getpixel((x, picture.height - 8)) < 220 for x in (5, picture.width - 6)]

    page = visit(home + "tables.html", **PHONE)
    wide = page.get_by_role("group", name="Tolls")
    assert shaded_sides(page.get_by_role("group", name="Loot")) == [False, False]
    assert shaded_sides(wide) == [False, True]
    wide.evaluate("frame => { frame.scrollLeft = frame.scrollWidth; }")
    assert shaded_sides(wide) == [True, False]


def test_a_tall_definition_stays_on_a_landscape_screen(visit, home):
    page = visit(home + "rules/tales.html", has_touch=True, viewport={"width": 740, "height": 300})
    page.get_by_role("link", name="Saga").tap()
    expect(page.locator(".definition")).to_be_in_viewport(ratio=0.99)
    page.locator(".definition .more").tap()
    expect(page).to_have_url(home + "glossary.html#saga")
