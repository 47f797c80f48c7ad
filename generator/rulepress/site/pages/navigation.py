"""The order of the pages: the side menu, and each page's previous and next."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from rulepress.compose.labels import label
from rulepress.site.content.addresses import url_of
from rulepress.site.content.site import Site
from rulepress.site.content.views import LinkView, Page, View

# Every page that is not a chapter: its section and icon, in the order of the menu.
PLACES = {
    "reference.html": ("play", "stopwatch"),
    "actions.html": ("play", "rolling-dices"),
    "conditions.html": ("play", "aura"),
    "cards.html": ("play", "poker-hand"),
    "tables.html": ("play", "scroll-unfurled"),
    "glossary.html": ("play", "open-book"),
    "rulings.html": ("study", "scales"),
    "examples.html": ("study", "meeple"),
    "odds.html": ("study", "histogram"),
    "downloads.html": ("get", "scissors"),
    "errata.html": ("get", "quill-ink"),
    "credits.html": ("get", "laurels"),
}


def arrange(site: Site, chapters: Sequence[Page], others: Iterable[Page]) -> list[View]:
    """The menu. It also chains the pages to one another."""
    by_path = {page.path: page for page in others}
    placed = [("rules", page, "") for page in chapters]
    placed += [(key, by_path[path], icon) for path, (key, icon) in PLACES.items() if path in by_path]
    links = {
        page.path: LinkView(page.title, url_of(page.path), page.number, page.description, site.marks.bundled_icon(icon))
        for _, page, icon in placed
    }
    for (_, earlier, _), (_, later, _) in pairwise(placed):
        earlier.next, later.previous = links[later.path], links[earlier.path]
    sections: dict[str, list[LinkView]] = {}
    for key, page, _ in placed:
        sections.setdefault(key, []).append(links[page.path])
    return [View(key=key, name=label(f"menu.{key}"), links=listed) for key, listed in sections.items()]
