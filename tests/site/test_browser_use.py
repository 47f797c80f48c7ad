"""What a reader does at the table, in Chromium, with the site opened from disk."""

import re

import pytest
from playwright.sync_api import expect

from tests.site.samples import publish
from tests.support import DATA, load_clean, write_files


@pytest.fixture(scope="module")
def final_form(tmp_path_factory):
    return (publish(load_clean(DATA / "final-form"), tmp_path_factory.mktemp("site")) / "index.html").as_uri()


def search(page, words):
    page.get_by_role("searchbox").fill(words)
    expect(page.locator(".search .status")).to_contain_text(re.compile("result|Nothing"))
    return page.locator(".results li")


def test_one_search_settles_whether_protected_stops_poison(visit, final_form):
    page = visit(final_form)
    page.keyboard.press("/")
    for question in ("does Protected stop Poison?", "can protection block poisoning", "protcted posion"):
        expect(search(page, question).first).to_contain_text("Yes, once.")
    page.keyboard.press("Enter")
    expect(page.locator(":target")).to_contain_text("Does Protected stop Poison?")


def test_search_loads_when_needed_and_forgives(visit, on_disk):
    page = visit(on_disk + "cards/stove.html")
    assert page.locator("script[src*=search]").count() == 0
    page.keyboard.press("/")
    best = {
        "what is frozen?": "Frozen",
        "blank": "Blanket",
        "shelterd": "Sheltered",
        "Silver": "Coin",
        "who goes first": "Seats",
        "2.1.1": "A turn",
    }
    for words, title in best.items():
        expect(search(page, words).first.locator("strong")).to_have_text(title)
    expect(search(page, "fingers").locator("mark")).to_have_text("fingers")
    page.keyboard.press("ArrowDown")
    expect(page.locator(".results a").first).to_be_focused()
    expect(search(page, "zzzzzz")).to_have_count(0)
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_be_hidden()


def test_a_term_opens_by_hover_and_by_keyboard(visit, on_disk):
    page = visit(on_disk + "rules/setup.html")
    definition = page.locator(".definition")
    page.get_by_role("link", name="Coin").hover()
    expect(definition).to_contain_text("What buys salt.")
    page.mouse.move(0, 0)
    expect(definition).to_be_hidden()
    page.get_by_role("link", name="Coin").focus()
    page.keyboard.press("Tab")
    expect(definition).to_contain_text("A low roll leaves you Frozen.")
    page.keyboard.press("Escape")
    expect(definition).to_be_hidden()
    page.keyboard.press("Enter")
    expect(page).to_have_url(on_disk + "rules/road.html#cold")


def test_a_tap_shows_a_definition_without_leaving_the_page(visit, on_disk):
    page = visit(on_disk + "rules/setup.html", has_touch=True, viewport={"width": 360, "height": 740})
    page.get_by_role("link", name="Coin").tap()
    expect(page.locator(".definition")).to_be_in_viewport(ratio=1)
    expect(page).to_have_url(on_disk + "rules/setup.html")
    page.locator(".definition .more").tap()
    expect(page).to_have_url(on_disk + "glossary.html#coin")


def test_a_link_follows_a_rule_to_its_new_chapter(visit, on_disk):
    expect(visit(on_disk + "rules/setup.html#cold")).to_have_url(on_disk + "rules/road.html#cold")


def test_gallery_filters_live_in_the_address(visit, on_disk):
    page = visit(on_disk + "cards.html")
    shown = page.locator(".tiles li:visible .name")
    page.get_by_label("Term").select_option("Frozen")
    expect(shown).to_have_text(["Haul", "Stove"])
    page.get_by_label("Deck").select_option("Goods")
    expect(page).to_have_url(on_disk + "cards.html?deck=goods&term=frozen")
    page.reload()
    expect(shown).to_have_text(["Stove"])
    page.get_by_role("button", name="Clear").click()
    expect(shown).to_have_count(4)
    page.get_by_label("Words").fill("coin lost")
    expect(shown).to_have_text(["Lost Purse"])


def test_the_explorer_shows_the_chosen_odds(visit, on_disk):
    page = visit(on_disk + "odds.html")
    page.get_by_role("radio", name="2").check()
    expect(page.locator(".chances .exact")).to_have_text(["1/8", "7/8"])
    page.locator(".columns > div").first.click()
    expect(page.locator(".chances .percent")).to_have_text(["50%", "50%"])


def test_a_random_table_rolls_onto_the_right_row(visit, on_disk):
    page = visit(on_disk + "tables.html")
    for chance, sky in ((0, "Sleet"), (0.5, "Cloud"), (0.99, "Sun")):
        page.evaluate("chance => { Math.random = () => chance; }", chance)
        page.get_by_role("button", name="Roll d6").click()
        expect(page.locator("output")).to_have_text(sky)
        expect(page.locator(".rolled td")).to_have_text(sky)


def test_paper_and_colour_scheme_are_remembered(visit, hosted):
    page = visit(hosted + "downloads.html", locale="en-US")
    offered = page.locator(".file-buttons a:visible")
    expect(offered).to_have_attribute("href", "print/goods-letter.pdf")
    page.get_by_role("radio", name="A4").check()
    page.get_by_role("button", name="Dark colours").click()
    page.reload()
    expect(offered).to_have_attribute("href", "print/goods-a4.pdf")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_a_large_deck_is_dealt_as_the_reader_scrolls(visit, tmp_path):
    rows = "".join(f"Card {number},Move {number}.\n" for number in range(1, 301))
    game = load_clean(write_files(tmp_path, {"deck.csv": "name,text\n" + rows}) / "deck.csv")
    page = visit((publish(game, tmp_path / "out") / "cards.html").as_uri())
    tiles = page.locator(".tiles li")
    expect(tiles).to_have_count(120)
    page.locator("footer").scroll_into_view_if_needed()
    expect(tiles).to_have_count(240)
    page.get_by_label("Words").fill("300")
    expect(tiles.locator(".name")).to_have_text(["Card 300"])
