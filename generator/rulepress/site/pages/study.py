"""The pages that come from running the rules: worked examples and odds."""

from collections.abc import Iterator

from rulepress.site.content.examples import example_view
from rulepress.site.content.odds import odds_view
from rulepress.site.content.prose import count_of, plain, shorten
from rulepress.site.content.site import Site
from rulepress.site.content.views import Link, Page


def examples_page(site: Site) -> Page | None:
    if not site.game.examples:
        return None
    links = []
    for number, example in enumerate(site.game.examples, 1):
        link = site.link(example)
        actions = dict.fromkeys(found.label for step in example.play if (found := site.link_to(step.action)).url)
        links.append(Link(link.label, link.url, str(number), shorten(plain(example.text), 120) or ", ".join(actions)))
    description = f"{count_of(len(links), 'moment')} of play, told step by step."
    return Page("examples.html", "examples.html", "Worked examples", description, values={"examples": links})


def example_pages(site: Site) -> Iterator[Page]:
    links = [None, *map(site.link, site.game.examples), None]
    for place, example in enumerate(site.game.examples):
        view = example_view(site, example)
        yield Page(
            site.addresses.path(example),
            "example.html",
            view.name,
            shorten(plain(example.text)) or f"A worked example of {site.game.title}.",
            section="~/examples.html",
            previous=links[place],
            next=links[place + 2],
            values={"example": view},
        )


def odds_page(site: Site) -> Page | None:
    if not site.odds.tables:
        return None
    return Page(
        "odds.html",
        "odds.html",
        "Odds",
        "Exact chances, worked out from the rules.",
        contents=site.links(site.odds.tables),
        values={"tables": [odds_view(site, table) for table in site.odds.tables]},
    )
