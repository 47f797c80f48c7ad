"""A site in several languages: the switch, mirrored pages, and stems."""

import pytest
from playwright.sync_api import expect

from tests.publish.building import build
from tests.translations.bilingual import GAME, harbour, translate

LONG = "# Sailing\n\n" + "".join(f"Leave at dawn. {{#r{n}}}\n\n" for n in range(80))
WORDS = {
    "fr": {"Keeps the catch.": "Conserve l’anguille pêchée."},
    "ar": {"Keeps the catch.": "يحفظ السمك طازجًا."},
}


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    scratch = tmp_path_factory.mktemp("editions")
    folder = harbour(scratch, GAME.replace("[de]", "[de, fr, ar]"), {"rules/1-sailing.md": LONG})
    for language, words in WORDS.items():
        translate(folder, words, language)
    return build(folder, scratch / "out", only=("site",)).folder.as_uri()


def test_the_switch_keeps_the_readers_place(visit, editions):
    page = visit(f"{editions}/de/rules/sailing.html")
    page.evaluate("document.getElementById('r40').scrollIntoView({behavior: 'instant'})")
    page.get_by_role("button", name="Sprache").click()
    page.get_by_role("link", name="English").click()
    expect(page.locator("#r40")).to_contain_text("Leave at dawn.")
    expect(page.locator("#r41")).to_be_in_viewport()
    assert page.url.startswith(f"{editions}/rules/sailing.html#r")


def test_a_right_to_left_edition_is_mirrored(visit, editions):
    sides = {}
    for folder in ("", "ar/"):
        page = visit(f"{editions}/{folder}rules/sailing.html", viewport={"width": 1280, "height": 800})
        sides[folder] = page.locator(".menu").bounding_box()["x"] > page.locator("main").bounding_box()["x"]
        assert page.evaluate("document.documentElement.scrollWidth") <= 1280
    assert sides == {"": False, "ar/": True}


@pytest.mark.parametrize(
    ("language", "asked"),
    [("de", "Was sind frischeste Fänge"), ("fr", "anguilles"), ("fr", "conservez"), ("ar", "بالسمك")],
)
def test_search_finds_other_forms_of_a_word(visit, editions, language, asked):
    page = visit(f"{editions}/{language}/index.html?q={asked}+")
    expect(page.locator("dialog a").first).to_have_attribute("href", f"{editions}/{language}/cards/salt.html")
