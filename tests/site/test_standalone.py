"""The pages that are one file each: errata, the list of games, and a list of files."""

import subprocess
import sys
from dataclasses import replace

from rulepress.site.errata import errata_page
from rulepress.site.front import files_page, index_outputs, listing
from rulepress.site.inputs import Download
from tests.site.samples import DOWNLOADS, ERRATA, Html, salt_road, site_of


def test_errata_stand_alone_and_say_what_the_site_says(tmp_path):
    game = salt_road(tmp_path)
    alone = errata_page(game, ERRATA)
    page = Html(alone.data)
    assert b"Gain <del>2</del><ins>3</ins> Coin." in alone.data
    assert len(page.values("src")) == 2
    assert all(link.startswith("data:") for link in page.values("href", "src"))
    assert page.words in Html(site_of(game)["errata.html"]).words


def test_errata_name_an_affected_rule_by_its_number(tmp_path):
    errata = replace(ERRATA, entries=(replace(ERRATA.entries[0], affects=("haul", "cold")),))
    assert "Also affects Haul · Rule 2.1.1" in Html(errata_page(salt_road(tmp_path), errata).data).words


def test_the_list_links_each_game_and_maps_the_published_ones(tmp_path):
    published = salt_road(tmp_path / "salt road", "site: {base_url: https://example.org/games/}\n")
    index, sitemap = index_outputs([listing(published), {"id": "other", "title": "Another"}])
    assert Html(index.data).words.startswith("Another Salt Road 2–4 players · by A test Haul salt")
    assert "./salt%20road/index.html" in Html(index.data).values("href")
    assert b"<loc>https://example.org/games/salt%20road/</loc>" in sitemap.data


def test_an_edited_listing_stays_text():
    hostile = '"><script>alert(1)</script>'
    facts = ("title", "summary", "players", "designer", "accent", "icon", "picture_0", "base_url")
    (index,) = index_outputs([{"id": "javascript:alert(1)", **dict.fromkeys(facts, hostile)}])
    assert b"<script>alert" not in index.data
    assert not any(link.startswith("javascript:") for link in Html(index.data).values("href"))


def test_a_long_list_of_files_starts_folded(tmp_path):
    images = [Download(f"images/{number}.png", "image", "") for number in range(40)]
    page = Html(files_page(salt_road(tmp_path), [*DOWNLOADS, *images]).data)
    assert ["open" in attributes for tag, attributes in page.elements if tag == "details"] == [True, False]
    assert {file.path for file in (*DOWNLOADS, *images)} <= set(page.values("href"))


def test_the_front_pages_and_the_check_load_no_heavy_library():
    code = "import sys, rulepress.site.front, rulepress.site.check; print({'jinja2', 'PIL'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
