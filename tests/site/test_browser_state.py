"""What a reader has chosen survives Back, reload and a second tab: in each browser, from disk and over HTTP."""

import pytest
from playwright.sync_api import expect

from rulepress.site.front import index_outputs, listing
from tests.browser import QUIET, installed, serving
from tests.site.samples import publish, salt_road
from tests.site.tabs import ChromiumTab, firefox
from tests.support import write_files

LARGE_DECK = {"pile.csv": "name,text\n" + "".join(f"Card {number},Move {number}.\n" for number in range(1, 301))}
SCHEME = "getComputedStyle(document.documentElement).colorScheme"
ODDS = "[...document.querySelectorAll('.explorer :checked + span, .chances .exact')].map((each) => each.textContent)"
QUESTION = "document.querySelector('dialog[open] input')?.value ?? null"
TOP_CARD = """[...document.querySelectorAll('.tiles li')]
    .find((tile) => tile.getBoundingClientRect().top > 60)?.querySelector('.name').textContent"""


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    more = {"more.yaml": "decks: {pile: {file: pile.csv}}", **LARGE_DECK}
    game = salt_road(tmp_path_factory.mktemp("games") / "salt-road", files=more)
    root = tmp_path_factory.mktemp("www")
    publish(game, root / "salt-road", siblings=True)
    shared = index_outputs([listing(game) | {"picture_0": "face.png"}], offline=True)
    return write_files(root, {output.path: output.data for output in shared})


@pytest.fixture(scope="module", params=["from disk", "over HTTP"])
def home(request, root):
    with serving(root) as address:
        yield (address if request.param == "over HTTP" else root.as_uri() + "/") + "salt-road/"


@pytest.fixture(scope="module", params=["Chromium", "Chromium with its back-forward cache", "Firefox"])
def tab(request, browser, tmp_path_factory):
    if request.param == "Firefox":
        with firefox(tmp_path_factory.mktemp("firefox")) as tab:
            yield tab
        return
    cached = ["--disable-back-forward-cache"] if "cache" in request.param else []
    chromium = browser.browser_type.launch(
        executable_path=installed("chromium", "chromium-browser"), args=QUIET, ignore_default_args=cached
    )
    tab = ChromiumTab(chromium.new_page(service_workers="block"))
    tab.cached = bool(cached)
    yield tab
    chromium.close()


def in_a_second_tab(tab):
    """As good as one: the address is all that is carried over."""
    address = tab.run("location.href")
    tab.open("about:blank")
    tab.open(address)


def test_the_odds_are_those_of_the_buttons(tab, home):
    tab.open(home + "odds.html")
    tab.click(".explorer label:has([value='2'])")
    tab.shows(ODDS, ["2", "1/8", "7/8"])
    tab.follow("main a[href*='actions.html']")
    for come_back in (tab.back, tab.reload, lambda: in_a_second_tab(tab)):
        come_back()
        tab.shows(ODDS, ["2", "1/8", "7/8"])


def test_dark_reaches_earlier_pages_and_the_list_of_games(tab, home):
    tab.open(home + "rules/setup.html")
    tab.run("window.kept = true")
    tab.follow("[rel=next]")
    tab.click("[data-scheme-switch]")
    tab.back()
    if isinstance(tab, ChromiumTab) and home.startswith("http"):
        assert tab.run("'kept' in window") == tab.cached
    tab.shows(SCHEME, "dark")
    tab.shows("document.querySelector('[data-scheme-switch]').ariaPressed", "true")
    tab.open(home + "../index.html")
    tab.shows(SCHEME, "dark")
    tab.open(home + "odds.html")
    tab.click("[data-scheme-switch]")
    tab.reload()
    tab.shows(SCHEME, "light dark")


def test_the_gallery_keeps_its_filter_and_its_place(tab, home):
    tab.open(home + "cards.html")
    tab.type("[name=text]", "card")
    tab.run("document.querySelector('footer').scrollIntoView()")
    tab.shows("document.querySelectorAll('.tiles li').length", 240)
    tab.run("document.querySelector('.tiles [href*=card-200]').scrollIntoView()")
    tab.shows("new URLSearchParams(location.search).get('at') > 190")
    seen = tab.run(TOP_CARD)
    assert 190 < int(seen.split()[1]) <= 200
    tab.follow(".tiles [href*=card-200]")
    for come_back in (tab.back, tab.reload, lambda: in_a_second_tab(tab)):
        come_back()
        tab.shows(TOP_CARD, seen)
        tab.shows("document.querySelector('[name=text]').value", "card")


def test_search_keeps_its_question_and_leaves_none_in_a_rules_link(tab, home):
    tab.open(home + "rules/setup.html")
    tab.click("[data-search]")
    tab.type("dialog input", "who goes first")
    tab.shows("document.querySelector('.results a')?.href", home + "rules/setup.html#first")
    tab.follow(".results a")
    tab.shows(QUESTION, None)
    tab.back()
    tab.shows(QUESTION, "who goes first")
    tab.reload()
    tab.shows("document.querySelector('.results a')?.hash", "#first")
    tab.click("dialog button")
    tab.shows("document.querySelector('#first .number').href", home + "rules/setup.html#first")
    tab.follow("[rel=next]")
    tab.click("[data-search]")
    tab.shows(QUESTION, "who goes first")


def test_an_open_tab_follows_the_preferences_of_another(visit, hosted):
    first = visit(hosted + "downloads.html", locale="en-US")
    second = first.context.new_page()
    second.goto(first.url)
    second.get_by_role("radio", name="A4").check()
    second.get_by_role("button", name="Dark colours").click()
    expect(first.locator("html")).to_have_css("color-scheme", "dark")
    expect(first.locator(".file-buttons a:visible")).to_have_attribute("href", "print/goods-a4.pdf")


def test_an_address_that_no_longer_fits_shows_the_usual_page(visit, on_disk):
    expect(visit(on_disk + "odds.html?haul-odds.Luck=9").get_by_role("radio", name="1")).to_be_checked()
    expect(visit(on_disk + "cards.html?type=Gone&dealt=x&at=999").locator(".tiles li")).to_have_count(4)


@pytest.mark.parametrize("seen", ["", "salt-road/odds.html"])
def test_the_list_of_games_is_saved_and_nothing_else_of_its_host(visit, root, seen):
    write_files(root, {"other.html": "Not a game."})
    with serving(root) as address:
        page = visit(address + seen, service_workers="allow")
        active = f"navigator.serviceWorker.getRegistration('{address}').then((it) => it?.active?.state ?? null)"
        ChromiumTab(page).shows(active, "activated")
        page.goto(address + "other.html")
    page.goto(address)
    expect(page.get_by_role("link", name="Salt Road")).to_be_visible()
    assert page.locator(".cover img").evaluate("image => image.decode().then(() => image.naturalWidth)") == 50
    assert not page.evaluate(f"caches.match('{address}other.html').then(Boolean)")
