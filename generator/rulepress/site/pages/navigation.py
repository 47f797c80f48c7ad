"""The order of the pages: the side menu, and each page's previous and next."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from rulepress.site.content.addresses import url_of
from rulepress.site.content.site import Site
from rulepress.site.content.views import Link, Page, View

HEADINGS = {"rules": "Rules", "play": "At the table", "study": "In depth", "get": "The game"}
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


@dataclass(repr=False)
class Section(View):
    key: str
    name: str
    links: Sequence[Link]


def arrange(site: Site, chapters: Sequence[Page], others: Iterable[Page]) -> list[Section]:
    """The menu. It also chains the pages to one another."""
    by_path = {page.path: page for page in others}
    placed = [("rules", page, "") for page in chapters]
    placed += [(key, by_path[path], icon) for path, (key, icon) in PLACES.items() if path in by_path]
    links = {
        page.path: Link(page.title, url_of(page.path), page.number, page.description, site.marks.bundled_icon(icon))
        for _, page, icon in placed
    }
    for (_, earlier, _), (_, later, _) in pairwise(placed):
        earlier.next, later.previous = links[later.path], links[earlier.path]
    sections = (
        Section(key, name, [links[page.path] for section, page, _ in placed if section == key])
        for key, name in HEADINGS.items()
    )
    return [section for section in sections if section.links]
