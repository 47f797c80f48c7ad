"""Every kind of page in Chromium: links, accessibility, phones, no script, no network, and hostile text."""

import json
from urllib.parse import unquote, urldefrag

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser import serving
from tests.site.samples import publish
from tests.support import make_game

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
KINDS = [
    *("index", "rules/road", "reference", "actions", "conditions", "glossary", "rulings", "tables", "odds"),
    *("cards", "cards/blanket", "examples", "examples/a-cold-morning", "downloads", "errata", "credits"),
    *("../index", "alone", "files"),
]
OVERFLOWS = "document.documentElement.scrollWidth > innerWidth"


def violations(page):
    found = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
    return [f"{page.url} {each['impact']} {each['id']}: {each['nodes'][0]['html'][:120]}" for each in found]


@pytest.mark.parametrize("where", ["on_disk", "hosted"])
def test_every_link_works_and_nothing_is_asked_of_another_host(visit, request, where):
    home = request.getfixturevalue(where)
    page = visit(home + "index.html")
    asked, failed = [], []
    page.on("request", lambda sent: asked.append(sent.url))
    page.on("requestfailed", lambda sent: sent.failure == "net::ERR_ABORTED" or failed.append(sent.url))
    page.on("response", lambda response: response.status < 400 or failed.append(response.url))
    outside = home.removesuffix("salt-road/")
    ids, links, waiting = {}, set(), {home + "index.html"}
    while waiting:
        page.goto(address := waiting.pop())
        ids[address] = page.eval_on_selector_all("[id]", "all => all.map(each => each.id)")
        links |= set(page.eval_on_selector_all("a", "all => all.map(each => each.href)"))
        inside = {urldefrag(link).url for link in links if link.startswith(outside)}
        waiting = {link for link in inside if link.endswith(".html")} - ids.keys()
    anchors = [urldefrag(link) for link in links if "#" in link]
    assert len(ids) > 20 and len(anchors) > 40
    assert [link for link in anchors if unquote(link.fragment) not in ids[link.url]] == []
    assert failed == []
    assert [url for url in asked if not url.startswith((outside, "data:"))] == []


@pytest.mark.parametrize(("scheme", "device"), [("light", {}), ("dark", PHONE)], ids=["light desktop", "dark phone"])
def test_axe_finds_nothing_on_any_kind_of_page(visit, hosted, scheme, device):
    page = visit(hosted, color_scheme=scheme, **device)
    found = []
    for kind in KINDS:
        page.goto(f"{hosted}{kind}.html")
        page.eval_on_selector_all("details", "all => all.forEach(each => each.open = true)")
        found += violations(page)
    page.goto(f"{hosted}rules/road.html")
    page.locator("a.term").first.focus()
    expect(page.locator(".definition")).to_be_visible()
    found += violations(page)
    page.goto(f"{hosted}index.html?q=frozen")
    expect(page.locator(".results li").first).to_be_visible()
    assert found + violations(page) == []


def test_pages_fit_a_phone_and_can_be_read_without_script(visit, on_disk):
    page = visit(on_disk + "index.html", java_script_enabled=False, **PHONE)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("navigation", name="Site").get_by_role("link", name="Odds").click()
    expect(page.get_by_role("cell", name="75%").first).to_be_visible()
    expect(page.get_by_role("button", name="Search")).to_be_hidden()
    for kind in KINDS:
        page.goto(f"{on_disk}{kind}.html")
        assert len(page.locator("main").inner_text()) > 30, kind
        assert not page.evaluate(OVERFLOWS), kind


def test_print_leaves_out_the_furniture_and_the_dark(visit, on_disk):
    page = visit(on_disk + "rules/road.html", color_scheme="dark")
    page.emulate_media(media="print")
    expect(page.locator(".bar")).to_be_hidden()
    expect(page.locator(".menu")).to_be_hidden()
    expect(page.locator("body")).to_have_css("color", "rgb(31, 29, 36)")


def test_one_visit_is_enough_to_work_offline(visit, published):
    with serving(published) as address:
        home = address + "deep/down/salt-road/"
        page = visit(home, service_workers="allow")
        page.wait_for_function("navigator.serviceWorker.controller")
    page.goto(home + "cards.html?type=Find")
    page.get_by_role("link", name="Lost Purse").click()
    assert page.locator(".card-faces img").evaluate("image => image.decode().then(() => image.naturalWidth)") == 50
    page.goto(home + "?q=thaw")
    expect(page.locator(".results li").first).to_contain_text("Does Sheltered thaw")


def test_a_saved_site_never_hides_a_newer_rule(visit, tmp_path):
    publish(make_game(tmp_path / "game", "title: Salt\nsummary: The old way."), tmp_path / "www")
    with serving(tmp_path / "www") as home:
        page = visit(home, service_workers="allow")
        page.wait_for_function("navigator.serviceWorker.controller")
        publish(make_game(tmp_path / "game", "title: Salt\nsummary: The new way."), tmp_path / "www")
        page.reload()
        expect(page.locator("main")).to_contain_text("The new way.")
    page.reload()
    expect(page.locator("main")).to_contain_text("The new way.")


def test_hostile_and_overlong_text_stays_text_and_fits(visit, tmp_path):
    markup = "</script></title>'\"><img src=x onerror=window.ran=1><script>window.ran=1</script>{{7*7}}"
    text = json.dumps(markup + "W" * 60)
    yaml = f"""
        title: {text}
        summary: {text}
        version: {text}
        needs: [{text}]
        credits: {{designer: {text}, source: {text}, notice: {text}, url: "javascript:window.ran=1"}}
        roles: {{imp: {{name: {text}}}}}
        conditions: {{hex: {{name: Hex, of: imp, text: {text}}}}}
        actions:
          poke: {{name: {text}, by: imp, roll: "roll(1, 6)[0]", outcomes: {{1-6: {{name: {text}, text: {text}}}}}}}
        decks:
          deck:
            name: {text}
            cards:
              one: {{name: {text}, type: {text}, cost: {text}, text: {text}, flavor: {text}}}
              two: {{type: Plain, text: Hex}}
        tables: {{omens: {{name: {text}, dice: d6, columns: [{text}, {text}], rows: {{1-6: {text}}}}}}}
        rulings: {{why: {{question: {text}, text: {text}, about: [hex]}}}}
        examples: [{{name: {text}, cast: {{{text}: imp}}, play: [{{action: poke, dice: [1]}}]}}]
    """
    chapter = f"# {markup}\n\n## {markup}\n\nHex {markup} {{#rule}}\n\n```\n{markup}\n```"
    folder = publish(make_game(tmp_path / "game", yaml, {"rules/1-a.md": chapter}), tmp_path / "out")
    page = visit("about:blank", **PHONE)

    def assert_inert(where):
        assert page.evaluate("window.ran") is None, where
        assert page.locator("img[src=x], [href^=javascript], body script").count() == 0, where

    for path in sorted(folder.rglob("*.html")):
        page.goto(path.as_uri())
        assert_inert(path.name)
        assert not page.evaluate(OVERFLOWS), path.name
    page.goto((folder / "tables.html").as_uri())
    page.get_by_role("button", name="Roll").click()
    expect(page.locator("output")).to_contain_text(markup)
    page.goto((folder / "rules/a.html").as_uri())
    page.get_by_role("link", name="Hex").tap()
    expect(page.locator(".definition")).to_contain_text(markup)
    page.get_by_role("button", name="Search").tap()
    page.get_by_role("searchbox").fill("onerror")
    expect(page.locator(".results")).to_contain_text(markup)
    assert_inert("search")
