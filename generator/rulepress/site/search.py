"""The passages that search looks through. The browser indexes them, when a reader first searches."""

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rulepress.compose.backlinks import placed_blocks
from rulepress.compose.document import title_of
from rulepress.compose.labels import label, players_label
from rulepress.compose.texts import one_line
from rulepress.model.chapter import Heading, Passage, Picture, Preformatted
from rulepress.model.game import Game
from rulepress.model.record import Record, walk
from rulepress.model.rules import Named, Resource, Role
from rulepress.model.text import Text
from rulepress.site.content.addresses import url_of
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
        *(Findable(label("kind.page"), url_of(page.path), page.title, page.description) for page in pages),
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
        entry = site.entry(thing)
        facts = entry.facts if isinstance(thing, Resource | Role) else ()
        text = " ".join([entry.words, *(f"{name} {value.plain}." for name, value in facts)])
        yield Findable(entry.kind, url(thing), thing.label, text.strip())
    for card in game.cards.values():
        deck = site.deck_of[card.id]
        extra = deck.public_extra(card).values()
        unseen = " ".join(filter(None, [card.type, *card.also, *map(one_line, extra), one_line(card.flavor)]))
        yield Findable(label("kind.card"), url(card), card.label, site.entry(card).words, deck.label, unseen)
    for trigger in game.rules:
        yield Findable(label("kind.rule"), url(trigger), label("titles.standing"), one_line(trigger.text))


def _chapters(site: Site) -> Iterator[Findable]:
    """A numbered rule is found by itself, under its section's title; other text with the rest of its section."""
    for chapter in site.game.chapters:
        loose: dict[tuple[str, str], list[str]] = {(site.addresses.url(chapter), chapter.name): []}
        titled = set()
        for block, place, heading in placed_blocks(chapter):
            title, url = one_line(heading.text) if heading else chapter.name, site.addresses.url(place)
            if isinstance(block, Passage) and block.id:
                yield Findable(label("kind.rule"), url, title, one_line(block.text), block.number)
            else:
                loose.setdefault((url, title), []).extend(_words(block))
            titled.add(id(heading))
        for heading in walk(chapter, Heading):
            if id(heading) not in titled:
                loose[site.addresses.url(heading), one_line(heading.text)] = []
        for (url, title), words in loose.items():
            yield Findable(
                label("kind.section"), url, title, " ".join(words), "" if title == chapter.name else chapter.name
            )


def _words(block: Record) -> Iterable[str]:
    if isinstance(block, Picture):
        return filter(None, [block.caption or block.alt])
    return block.text.split() if isinstance(block, Preformatted) else map(one_line, walk(block, Text))


def _overview(game: Game) -> Findable:
    facts = [
        label("search.players", players=players_label(game.players)) if game.players else "",
        *(f"{need}." for need in game.needs),
    ]
    text = " ".join(filter(None, [*facts, one_line(game.summary)]))
    return Findable(
        label("kind.page"),
        "~/index.html",
        label("search.overview"),
        text,
        unseen=label("search.overview_words", game=game.title),
    )


def _extras(site: Site) -> Iterator[Findable]:
    game, url = site.game, site.addresses.url
    for ruling in game.rulings.values():
        unseen = " ".join([one_line(ruling.reason), *(link.label for link in site.rulings[ruling.id].about)])
        yield Findable(
            label("kind.ruling"), url(ruling), one_line(ruling.question), one_line(ruling.text), ruling.id, unseen
        )
    for example in game.published_examples:
        yield Findable(
            label("kind.example"), url(example), title_of(example), one_line(example.text), unseen=example.id
        )
    for table in game.tables.values():
        rows = (f"{key}: {', '.join(map(one_line, cells))}" for key, cells in table.rows.items())
        yield Findable(
            label("kind.table"), url(table), title_of(table), f"{one_line(table.text)} {' · '.join(rows)}".strip()
        )
    for odds in site.odds.tables:
        yield Findable(
            label("kind.odds"), url(odds), title_of(odds), one_line(odds.text), unseen=label("search.odds_words")
        )
