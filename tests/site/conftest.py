import pytest

from rulepress.site.errata import errata_page
from rulepress.site.front import files_page, index_outputs, listing
from tests.browser import browser, serving  # noqa: F401
from tests.site.samples import DOWNLOADS, ERRATA, publish, salt_road
from tests.support import write_files


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    """A web root that holds the sample game's site at deep/down/salt-road/."""
    root = tmp_path_factory.mktemp("www")
    game = salt_road(tmp_path_factory.mktemp("games") / "salt-road")
    publish(game, root / "deep/down/salt-road", siblings=True)
    alone = {
        "index.html": index_outputs([listing(game)])[0].data,
        "salt-road/alone.html": errata_page(game, ERRATA).data,
        "salt-road/files.html": files_page(game, DOWNLOADS).data,
    }
    write_files(root / "deep/down", alone)
    return root


@pytest.fixture(scope="module")
def on_disk(published):
    return (published / "deep/down/salt-road").as_uri() + "/"


@pytest.fixture(scope="module")
def hosted(published):
    with serving(published) as address:
        yield address + "deep/down/salt-road/"


@pytest.fixture
def visit(browser):  # noqa: F811
    """Opens an address in a fresh browser profile. Any error in a page's scripts fails the test."""
    contexts, errors = [], []

    def open_page(address, **options):
        contexts.append(browser.new_context(**{"service_workers": "block", **options}))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
