"""Where each thing lives. Addresses come from ids alone, so they survive renumbering and reordering."""

from collections import defaultdict
from collections.abc import Iterable
from urllib.parse import quote

from rulepress.compose.names import DEVICE_NAMES, UniqueNames
from rulepress.model.cards import Card
from rulepress.model.chapter import Heading, Passage
from rulepress.model.game import Game
from rulepress.model.kit import Track
from rulepress.model.record import Record, walk
from rulepress.model.rules import Condition, Named, Trigger
from rulepress.model.tables import OddsTable


def url_of(path: str) -> str:
    return "~/" + quote(path)


class Addresses:
    """The page and anchor of every record that the site shows. Records are told apart by identity."""

    def __init__(self, game: Game, odds: Iterable[OddsTable]) -> None:
        self._game = game
        self._places: dict[int, tuple[str, str]] = {}
        self._anchors: dict[str, UniqueNames] = defaultdict(UniqueNames)
        self._files: dict[str, UniqueNames] = defaultdict(lambda: UniqueNames({"index", *DEVICE_NAMES}))
        self.card_paths: dict[str, str] = {}
        self._place_chapters()
        self._place_entries()
        self._place_cards()
        for page, records in (("rulings.html", game.rulings), ("tables.html", game.tables), ("cards.html", game.decks)):
            for record_id, record in records.items():
                self._anchor(record, page, record_id)
        for table in odds:
            self._anchor(table, "odds.html", table.id)
        for example in game.published_examples:
            self._places[id(example)] = (self._file("examples", example.id or example.name), "")

    def path(self, record: Record) -> str:
        return self._places.get(id(record), ("", ""))[0]

    def anchor(self, record: Record) -> str:
        return self._places.get(id(record), ("", ""))[1]

    def url(self, record: Record | None) -> str:
        """Empty for something that the site does not show."""
        if isinstance(record, Track):
            record = self._game.glossary.get(record.shows or record.id)
        if id(record) not in self._places:
            return ""
        path, anchor = self._places[id(record)]
        return url_of(path) + (f"#{quote(anchor)}" if anchor else "")

    def spare_anchor(self, page: str, wanted: str) -> str:
        """An anchor for one of a page's own headings."""
        return self._anchors[page].claim(wanted)

    def _place_chapters(self) -> None:
        for chapter in self._game.chapters:
            page = self._file("rules", chapter.id)
            self._places[id(chapter)] = (page, "")
            for passage in walk(chapter, Passage):
                if passage.id:
                    self._anchor(passage, page, passage.id)
            for heading in walk(chapter, Heading):
                self._anchor(heading, page, heading.id)

    def _place_entries(self) -> None:
        game = self._game
        for page, owners in (("actions.html", game.actions), ("conditions.html", game.conditions)):
            for owner in (owner for owner in owners.values() if owner.public):
                self._anchor(owner, page, owner.id)
                self._place_rows(owner, page)
        self._place_triggers(game.rules, "actions.html", "rule")
        for named in game.glossary.values():
            if id(named) not in self._places:
                self._anchor(named, "glossary.html", named.id)

    def _place_cards(self) -> None:
        for deck in self._game.decks.values():
            for card in deck.cards.values():
                if card.id in self.card_paths:
                    continue
                page = self.card_paths[card.id] = self._file("cards", card.id)
                if card.id in self._game.cards:
                    self._places[id(card)] = (page, "")
                    self._place_rows(card, page)

    def _place_rows(self, owner: Named, page: str) -> None:
        if isinstance(owner, Card):
            for row in owner.outcomes.values():
                self._anchor(row, page, f"{owner.id} {row.id}")
        if isinstance(owner, Card | Condition):
            self._place_triggers(owner.rules, page, f"{owner.id} rule")

    def _place_triggers(self, triggers: Iterable[Trigger], page: str, prefix: str) -> None:
        for number, trigger in enumerate(triggers, 1):
            if trigger.text:
                self._anchor(trigger, page, trigger.id or f"{prefix} {number}")

    def _anchor(self, record: Record, page: str, wanted: str) -> None:
        self._places[id(record)] = (page, self._anchors[page].claim(wanted))

    def _file(self, folder: str, wanted: str) -> str:
        return f"{folder}/{self._files[folder].claim(wanted, folder.removesuffix('s'))}.html"
