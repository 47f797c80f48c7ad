"""The passages that search looks through. The browser indexes them, when a reader first searches."""

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rulepress.model.chapter import Heading, Passage, Picture, Preformatted
from rulepress.model.game import Game
from rulepress.model.record import Record, walk
from rulepress.model.rules import Named, Resource, Role
from rulepress.model.text import Text
from rulepress.site.content.addresses import url_of
from rulepress.site.content.backlinks import placed_blocks
from rulepress.site.content.entries import facts_of, kind_of
from rulepress.site.content.prose import plain, plain_rules
from rulepress.site.content.site import Site
from rulepress.site.content.views import Page


class Findable(NamedTuple):
    kind: str
    url: str
    title: str
    text: str
    place: str = ""  # shown beside the kind: a rule's number, or a card's deck
    unseen: str = ""  # further words that find it


def index_script(site: Site, pages: Iterable[Page]) -> str:
    found = [
        *_entries(site),
        *_chapters(site),
        *_extras(site),
        _overview(site.game),
        *(Findable("Page", url_of(page.path), page.title, page.description) for page in pages),
    ]
    rows = ",\n".join(json.dumps(row._replace(url=row.url[2:]), ensure_ascii=False) for row in found if row.url)
    names = json.dumps([_names(term) for term in site.game.glossary.values()], ensure_ascii=False)
    return f"Rulepress.names = {names};\nRulepress.passages = [\n{rows}\n];\n"


def _names(named: Named) -> list[str]:
    return [named.label, *filter(None, (named.plural, *named.also, *named.formerly))]


def _entries(site: Site) -> Iterator[Findable]:
    game, url = site.game, site.addresses.url
    things: dict[str, Named] = {**game.glossary, **game.actions, **game.conditions}
    for thing in (thing for thing in things.values() if thing.public):
        counted = facts_of(site, thing) if isinstance(thing, Resource | Role) else ()
        text = " ".join([plain_rules(thing), *(f"{label} {value.striptags()}." for label, value in counted)])
        yield Findable(kind_of(site, thing), url(thing), thing.label, text.strip())
    for card in game.cards.values():
        deck = site.deck_of[card.id]
        extra = deck.public_extra(card).values()
        unseen = " ".join(filter(None, [card.type, *card.also, *map(plain, extra), plain(card.flavor)]))
        yield Findable("Card", url(card), card.label, plain_rules(card), deck.label, unseen)
    for trigger in game.rules:
        yield Findable("Rule", url(trigger), "Standing rules", plain(trigger.text))


def _chapters(site: Site) -> Iterator[Findable]:
    """A numbered rule is found by itself, under its section's title; other text with the rest of its section."""
    for chapter in site.game.chapters:
        loose: dict[tuple[str, str], list[str]] = {(site.addresses.url(chapter), chapter.name): []}
        titled = set()
        for block, place, heading in placed_blocks(chapter):
            title, url = plain(heading.text) if heading else chapter.name, site.addresses.url(place)
            if isinstance(block, Passage) and block.id:
                yield Findable("Rule", url, title, plain(block.text), block.number)
            else:
                loose.setdefault((url, title), []).extend(_words(block))
            titled.add(id(heading))
        for heading in walk(chapter, Heading):
            if id(heading) not in titled:
                loose[site.addresses.url(heading), plain(heading.text)] = []
        for (url, title), words in loose.items():
            yield Findable("Section", url, title, " ".join(words), "" if title == chapter.name else chapter.name)


def _words(block: Record) -> Iterable[str]:
    if isinstance(block, Picture):
        return filter(None, [block.caption or block.alt])
    return block.text.split() if isinstance(block, Preformatted) else map(plain, walk(block, Text))


def _overview(game: Game) -> Findable:
    facts = [f"For {game.players} players." if game.players else "", *(f"{need}." for need in game.needs)]
    text = " ".join(filter(None, [*facts, plain(game.summary)]))
    return Findable("Page", "~/index.html", "Players and equipment", text, unseen=f"{game.title} need")


def _extras(site: Site) -> Iterator[Findable]:
    game, url = site.game, site.addresses.url
    for ruling in game.rulings.values():
        number, about = site.rulings[ruling.id].number, site.rulings[ruling.id].about
        unseen = " ".join([plain(ruling.reason), *(link.label for link in about)])
        yield Findable("Ruling", url(ruling), plain(ruling.question), plain(ruling.text), number, unseen)
    for example in game.published_examples:
        yield Findable("Example", url(example), site.link(example).label, plain(example.text), unseen=example.id)
    for table in game.tables.values():
        rows = (f"{key}: {', '.join(map(plain, cells))}" for key, cells in table.rows.items())
        yield Findable("Table", url(table), site.link(table).label, f"{plain(table.text)} {' · '.join(rows)}".strip())
    for odds in site.odds.tables:
        yield Findable("Odds", url(odds), site.link(odds).label, plain(odds.text), unseen="odds chance probability")
