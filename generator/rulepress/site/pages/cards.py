"""The gallery of cards, and a page for each."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from markupsafe import Markup, escape

from rulepress.model.cards import Card, Deck
from rulepress.model.chapter import Chapter, Heading, Passage
from rulepress.model.counting import counted
from rulepress.model.values import slug
from rulepress.site.content.backlinks import mentions
from rulepress.site.content.entries import entry_of
from rulepress.site.content.prose import plain_rules, texts_of
from rulepress.site.content.site import Site
from rulepress.site.content.views import Entry, Figure, Link, Page, View

GALLERY = "cards.html"


@dataclass(repr=False)
class Tile(View):
    """A card in the gallery. `terms` is the ids that it mentions, as JSON."""

    name: str
    url: str
    type: str
    cost: str
    copies: int
    words: str
    terms: str
    tone: str
    picture: Figure | None


@dataclass(repr=False)
class Shelf(View):
    """A deck in the gallery."""

    id: str
    name: str
    anchor: str
    text: Markup
    size: str
    tiles: Sequence[Tile]

    @property
    def landscape(self) -> bool:
        picture = self.tiles[0].picture
        return picture is not None and picture.width > picture.height


def size_of(deck: Deck) -> str:
    printed = sum(card.count for card in deck.cards.values()) * deck.copies
    if printed in (0, len(deck.cards)):
        return counted(len(deck.cards), "card")
    return f"{counted(printed, 'card')}, {len(deck.cards):,} different"


class CardPages:
    def __init__(self, site: Site) -> None:
        self._site = site
        game = site.game
        # An action or condition is shown from its own record, whose rows and triggers have addresses.
        self._sources = {
            card_id: game.actions.get(card_id) or game.conditions.get(card_id) or deck.cards[card_id]
            for card_id, deck in site.deck_of.items()
        }
        self._entries = {card_id: entry_of(site, source) for card_id, source in self._sources.items()}
        self._terms = {
            card_id: [ref for ref in mentions(texts_of(source)) if ref in game.glossary]
            for card_id, source in self._sources.items()
        }
        self._meanings: dict[str, Entry] = {}

    def gallery(self) -> Page | None:
        site = self._site
        if not site.decks:
            return None
        shelves = [self._shelf(deck) for deck in site.decks]
        types = {tile.type for shelf in shelves for tile in shelf.tiles if tile.type}
        terms = {ref: site.game.glossary[ref].name for refs in self._terms.values() for ref in refs}
        filters = {
            "deck": [(shelf.id, shelf.name) for shelf in shelves] if len(shelves) > 1 else [],
            "type": [(name, name) for name in sorted(types)] if len(types) > 1 else [],
            "term": sorted(terms.items(), key=lambda term: slug(term[1])),
        }
        decks = f" in {len(shelves)} decks" if len(shelves) > 1 else ""
        description = f"{counted(len(self._entries), 'different card')}{decks}, each with its full text."
        values = {"shelves": shelves, "filters": filters, "pictured": bool(site.pictures)}
        return Page(GALLERY, "gallery.html", "Cards", description, values=values)

    def pages(self) -> Iterator[Page]:
        for deck in self._site.decks:
            cards = [card for card in deck.cards.values() if self._site.deck_of[card.id] is deck]
            links = [None, *(Link(card.label, self._entries[card.id].card_url) for card in cards), None]
            deck_link = self._site.link(deck)
            for place, card in enumerate(cards):
                page = self._page(deck, card, deck_link)
                page.previous, page.next = links[place], links[place + 2]
                yield page

    def _shelf(self, deck: Deck) -> Shelf:
        site = self._site
        tiles = [
            Tile(
                name=card.label,
                url=self._entries[card.id].card_url,
                type=card.type or deck.type,
                cost=site.prose.cost(card),
                copies=card.count * deck.copies,
                words=plain_rules(self._sources[card.id]),
                terms=json.dumps(self._terms[card.id], ensure_ascii=False),
                tone=self._entries[card.id].tone,
                picture=site.card_picture(deck, card.id),
            )
            for card in deck.cards.values()
        ]
        return Shelf(deck.id, deck.label, site.addresses.anchor(deck), site.prose.html(deck.text), size_of(deck), tiles)

    def _page(self, deck: Deck, card: Card, deck_link: Link) -> Page:
        site, entry = self._site, self._entries[card.id]
        users = site.backlinks.used_by.get(card.id, ())
        facts = [
            *entry.facts,
            *((deck.label_of(name), site.prose.html(text)) for name, text in deck.public_extra(card).items()),
            ("Copies", escape("" if (copies := card.count * deck.copies) == 1 else copies)),
        ]
        return Page(
            site.addresses.card_paths[card.id],
            "card.html",
            card.label,
            entry.summary,
            section=f"~/{GALLERY}",
            picture=entry.picture,
            values={
                "card": entry,
                "deck": deck_link,
                "type": "" if deck.label.startswith(card.type or deck.type) else card.type or deck.type,
                "facts": [fact for fact in facts if fact[1]],
                "back": site.card_picture(deck, card.id, "back") if card.back else None,
                "terms": [self._meaning(ref) for ref in self._terms[card.id] if ref != card.id],
                "mentioned_in": site.links(user for user in users if isinstance(user, Passage | Heading | Chapter)),
            },
        )

    def _meaning(self, ref: str) -> Entry:
        if ref not in self._meanings:
            self._meanings[ref] = entry_of(self._site, self._site.game.glossary[ref])
        return self._meanings[ref]
