"""A page for each chapter."""

from collections.abc import Iterator
from functools import partial

from rulepress.compose.texts import shorten
from rulepress.model.chapter import Chapter, Heading, Passage
from rulepress.model.record import walk
from rulepress.site.content.blocks import blocks_of
from rulepress.site.content.site import Site
from rulepress.site.content.views import Page


def chapter_pages(site: Site) -> Iterator[Page]:
    for chapter in site.game.chapters:
        headings = list(walk(chapter, Heading))
        top = min((heading.level for heading in headings), default=2)
        yield Page(
            site.addresses.path(chapter),
            "chapter.html",
            chapter.name,
            opening_of(chapter),
            number=chapter.number,
            contents=site.links(heading for heading in headings if heading.level == top),
            slow=partial(_values, site, chapter),
        )


def _values(site: Site, chapter: Chapter) -> dict[str, object]:
    related = site.related(chapter.id) if site.game.find(chapter.id) is chapter else None
    return {"blocks": blocks_of(site, chapter.blocks), "optional": chapter.optional, "related": related}


def opening_of(chapter: Chapter) -> str:
    return next((shorten(passage.text, 150) for passage in walk(chapter, Passage)), "")
