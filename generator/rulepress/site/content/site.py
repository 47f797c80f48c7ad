"""One game's site in the making: what every page draws on."""

from collections.abc import Iterable
from functools import cached_property
from hashlib import sha256
from typing import Literal
from urllib.parse import quote

from rulepress.compose.backlinks import Backlinks
from rulepress.compose.document import GameDocument, title_of
from rulepress.compose.entries import RuleEntry
from rulepress.compose.odds import RememberedOdds
from rulepress.compose.texts import one_line, shorten
from rulepress.model.cards import Card, Deck
from rulepress.model.chapter import Chapter, Heading, Passage, Ruling
from rulepress.model.columns import column_name
from rulepress.model.game import Game
from rulepress.model.output import Image
from rulepress.model.record import Record
from rulepress.model.rules import Named, Trigger
from rulepress.model.tables import OddsTable
from rulepress.model.text import Text
from rulepress.model.values import Asset
from rulepress.site.content.addresses import Addresses, url_of
from rulepress.site.content.prose import ProseWriter
from rulepress.site.content.views import Figure, LinkView, View
from rulepress.site.inputs import CardPictures, Remember
from rulepress.site.look.marks import Marks
from rulepress.site.look.pictures import web_picture

LONGEST_PICTURE = 1600  # pixels


def figure_of(image: Image | None) -> Figure | None:
    return Figure(url_of(image.path), image.width, image.height) if image else None


class Site:
    def __init__(self, game: Game, pictures: CardPictures, remember: Remember) -> None:
        self.game = game
        self.pictures = pictures
        self.remember = remember
        self.odds = RememberedOdds(game, remember)
        self.addresses = Addresses(game, self.odds.tables)
        self.marks = Marks(game, remember)
        self.prose = ProseWriter(game, self.addresses, self.marks, self.own_picture)
        self.document = GameDocument(game)
        self.backlinks = Backlinks(self.document)
        self.files: dict[str, bytes] = {}  # pictures that pages have asked for, by path

    @cached_property
    def decks(self) -> list[Deck]:
        return [deck for deck in self.game.decks.values() if deck.cards]

    @cached_property
    def deck_of(self) -> dict[str, Deck]:
        """The first deck that holds each card."""
        return {card_id: deck for deck in reversed(self.decks) for card_id in deck.cards}

    def entry(self, named: Named) -> RuleEntry:
        return RuleEntry(self.game, named, self.deck_of.get(named.id))

    def stats(self, card: Card) -> list[tuple[str, Text]]:
        """A card's further values under their labels, less those that only name its icon, pictures or script."""
        deck = self.deck_of[card.id]
        columns = ((name, deck.columns.get(column_name(name)), text) for name, text in deck.public_extra(card).items())
        return [(deck.label_of(name), text) for name, column, text in columns if not (column and column.backstage)]

    def further_words(self, card: Card) -> str:
        """By which search and the gallery's filter also find it: what its page says, and its tile does not."""
        stats = (f"{name} {one_line(text)}" for name, text in self.stats(card))
        flavor = self.entry(self.game.conditions.get(card.id, card)).flavor
        return " ".join(filter(None, [*card.also, one_line(flavor), *stats]))

    def card_url(self, card_id: str) -> str:
        return url_of(self.addresses.card_paths[card_id])

    def card_picture(self, deck: Deck, card_id: str, side: Literal["front", "back"] = "front") -> Figure | None:
        return figure_of(self.pictures.get((deck.id, card_id, side)))

    def own_picture(self, asset: Asset) -> Figure | None:
        """One of the game's files. An SVG is never published as a file, where a script in it could run."""
        picture = web_picture(self.game, asset, LONGEST_PICTURE, self.remember)
        if not picture:
            return None
        if picture.is_svg:
            return Figure(picture.uri)
        path = f"assets/art/{sha256(picture.data).hexdigest()[:16]}.webp"
        self.files[path] = picture.data
        return Figure(url_of(path), picture.width, picture.height)

    def link(self, record: Record) -> LinkView:
        """A link to anything. Its `url` is empty if the site does not show it."""
        url = self.addresses.url(record)
        match record:
            case Named():
                return LinkView(record.label, url, icon=self.marks.icon(record.icon))
            case Passage():
                under = self.backlinks.headings.get(id(record))
                if url:
                    self.prose.cited[url] = record
                return LinkView(title_of(under) if under else "", url, record.number, shorten(record.text, 240))
            case Heading() | Chapter():
                return LinkView(title_of(record), url, record.number)
            case Trigger():
                return LinkView(shorten(record.text, 60), url)
        return LinkView(title_of(record) or getattr(record, "id", ""), url)

    def links(self, records: Iterable[Record | None]) -> list[LinkView]:
        """Links to those that the site shows, each once."""
        found = {link.url: link for record in records if record and (link := self.link(record)).url}
        return list(found.values())

    def link_to(self, ref: str) -> LinkView:
        """A link by id. A row or a trigger goes by the name of its action or condition."""
        record = self.game.find(ref)
        if record is None:
            return LinkView(ref, "")
        link = self.link(record)
        owner_id, _, part = ref.partition(".")
        if ref not in self.game.index and isinstance(owner := self.game.index.get(owner_id), Named):
            link.label = f"{owner.label}, {part}" if isinstance(owner, Card) and part in owner.outcomes else owner.label
            link.url = link.url or self.addresses.url(owner)
        return link

    def links_to(self, refs: Iterable[str]) -> list[LinkView]:
        return [link for link in map(self.link_to, refs) if link.url]

    def related(self, ref: str) -> View:
        """What points at a rule, card or term."""
        return View(
            rulings=[self.rulings[ruling.id] for ruling in self.document.rulings_about.get(ref, ())],
            rules=self.links(self.backlinks.explained_by.get(ref, ())),
            examples=self.links(self.backlinks.examples.get(ref, ())),
            odds=self.links(self._odds_by_action.get(ref, ())),
        )

    def gallery_url(self, **filters: str) -> str:
        return "~/cards.html?" + "&".join(f"{name}={quote(value, safe='')}" for name, value in filters.items())

    @cached_property
    def rulings(self) -> dict[str, View]:
        return {ruling.id: self._ruling(ruling) for ruling in self.game.rulings.values()}

    @cached_property
    def _odds_by_action(self) -> dict[str, list[OddsTable]]:
        tables: dict[str, list[OddsTable]] = {}
        for table in self.odds.tables:
            tables.setdefault(table.action, []).append(table)
        return tables

    def _ruling(self, ruling: Ruling) -> View:
        return View(
            anchor=self.addresses.anchor(ruling),
            url=self.addresses.url(ruling),
            number=ruling.id,
            question=self.prose.html(ruling.question),
            plain_question=one_line(ruling.question),
            text=self.prose.html(ruling.text),
            reason=self.prose.html(ruling.reason),
            about=self.links_to(ruling.about),
            examples=self.links(self.backlinks.examples.get(ruling.id, ())),
        )
