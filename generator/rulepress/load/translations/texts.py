"""Every text of a game that a translator must see, found from the model's own fields."""

import re
from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from typing import Any, NamedTuple

from rulepress.load.layouts.values import names_printed
from rulepress.model.boards import Board
from rulepress.model.cards import Card, Deck, Outcome
from rulepress.model.chapter import Grid, Heading, Passage
from rulepress.model.columns import Column, column_name
from rulepress.model.example import Example, Strategy
from rulepress.model.game import Game
from rulepress.model.kit import Sheet, SheetBlock, Token, Track
from rulepress.model.language import Translated
from rulepress.model.layout import Layout, LayoutPart
from rulepress.model.record import FrozenMap, Record
from rulepress.model.rules import Named
from rulepress.model.source import Position
from rulepress.model.tables import OddsTable, Table, row_bounds
from rulepress.model.text import Text

# Every `Text` is translated. A plain string is, under a key of one of these names; others are ids or settings.
WORDED_KEYS = frozenset(
    {"title", "name", "plural", "also", "text", "type", "heading", "label", "labels", "caption", "alt", "columns"}
    | {"needs", "blanks", "notes", "says", "unit", "cost", "value", "ticks", "slots"}
)
_IDS_OR_LABELS = ("ticks", "slots", "boxes")
_MOSTLY_FIGURES = ("cost", "value")
_MARKUP = re.compile(r"\{\{.*?\}\}|\[\[[^|\]]*\]\]|:[\w-]+:|</?\w+ ?/?>")
_WRAPPED = re.compile(r"(?<!  )(?<!\\)(?<! ) ?\n[ \t]*")


class Translatable(NamedTuple):
    """`path` is its `msgctxt` and `words` its `msgid`. One that is not `needed` has no words, or is never shown."""

    path: str
    words: str
    key: str
    owner: str
    at: Position
    record: Record
    text: Text | None = None
    needed: bool = True

    @property
    def in_chapter(self) -> bool:
        return isinstance(self.record, Passage | Heading | Grid)

    @property
    def has_terms(self) -> bool:
        """Whether the game's names are picked out in it."""
        return bool(self.text) and self.key not in ("flavor", "notice") and not isinstance(self.record, Heading)


Change = Callable[[Translatable], Translated | Text | None]


def texts_of(game: Game) -> list[Translatable]:
    found: list[Translatable] = []
    with_texts(game, found.append)
    return found


def with_texts(game: Game, change: Change) -> Game:
    """The game with what `change` gives for each text, which it is asked once however often the text is used."""
    changed: Game = _Walk(game, change).record(game, "", "")
    return changed


class _Place(NamedTuple):
    record: Record
    key: str
    owner: str


class _Walk:
    def __init__(self, game: Game, change: Change) -> None:
        self._game, self._change = game, change
        self._done: dict[tuple[Position, str], Translated | Text | None] = {}
        self._paths: set[str] = set()
        self._deck = Deck()
        self._printed = {name for layout in game.layouts.values() if layout.is_own for name in names_printed(layout)}

    def record(self, record: Record, path: str, owner: str) -> Any:
        if not _is_for_players(record):
            return record
        if isinstance(record, Deck):
            self._deck = record
        if (id := getattr(record, "id", "")) and record is not self._game and not isinstance(record, LayoutPart):
            owner = id if not owner or isinstance(record, Card | Passage) else owner
        changes: dict[str, Any] = {}
        if unnamed := self._unnamed(record):
            key = "readable_id" if isinstance(record, Named) else "name"
            if name := self._ask(f"{path}name", unnamed, _Place(record, "name", owner), record.at):
                changes[key] = name
        for entry in fields(record):
            if entry.compare and (old := getattr(record, entry.name)):
                here = path + ("heading" if isinstance(record, Heading) else entry.metadata.get("name") or entry.name)
                if record is self._game and record.bare and here == "title":  # sheets in one folder share a catalogue
                    here = f"decks.{next(iter(record.decks), '')}.title"
                if (new := self._field(old, here, _Place(record, entry.name, owner))) is not old:
                    changes[entry.name] = new
        moved = {key: new.at for key, new in changes.items() if isinstance(new, Translated) and key in record.places}
        return replace(record, **changes, places=FrozenMap({**record.places, **moved})) if changes else record

    def _unnamed(self, record: Record) -> str:
        """What prints for something that has only an id."""
        game = self._game
        if isinstance(record, Outcome):
            return "" if record.name or row_bounds(record.id) else record.id.replace("_", " ").capitalize()
        if isinstance(record, Named):
            by_id = record.public and not isinstance(record, Card) and not getattr(record, "kind", None)
            printed = by_id or any(record.id in ids for ids in (game.actions, game.conditions, game.roles))
        elif isinstance(record, Token | Track):
            printed = not getattr(record, "value", "") and not self._shows_a_term(record)
        else:
            printed = isinstance(record, Deck | Board | Sheet | Table | OddsTable | Example)
        return Named(id=getattr(record, "id", "")).label if printed and not getattr(record, "name", "") else ""

    def _shows_a_term(self, record: Token | Track) -> bool:
        return isinstance(self._game.find(record.shows or record.id), Named)

    def _field(self, value: Any, path: str, place: _Place) -> Any:
        record, key = place.record, place.key
        if isinstance(record, Heading) and key == "label":
            return value
        if isinstance(record, Deck) and key == "columns":
            return self._columns(record, path, place)
        if key == "says":  # the others are only for the checker
            return (first, *value[1:]) if (first := self._value(value[0], path, place)) is not value[0] else value
        changed = self._value(value, path, place)
        if (type(record), key) in ((Table, "rows"), (SheetBlock, "boxes")):
            return self._keys(changed, path, place)
        return changed

    def _value(self, value: Any, path: str, place: _Place) -> Any:
        if isinstance(value, Text):
            return self._ask(path, value.source.text, place, value.at, value) or value
        if isinstance(value, str):
            worded = place.key in WORDED_KEYS and not self._is_id(value, place)
            return (worded and self._ask(path, value, place, place.record.place(place.key))) or value
        if isinstance(value, Record):
            return self.record(value, f"{path}.", place.owner)
        if type(value) is tuple:
            steps = (getattr(item, "id", "") or number for number, item in enumerate(value, 1))
            items = tuple(self._value(item, f"{path}.{step}", place) for step, item in zip(steps, value, strict=True))
            return items if _any_new(items, value) else value
        if isinstance(value, Mapping):
            values = [self._value(item, f"{path}.{step}", place) for step, item in value.items()]
            return FrozenMap(zip(value, values, strict=True)) if _any_new(values, value.values()) else value
        return value

    def _is_id(self, value: str, place: _Place) -> bool:
        if isinstance(place.record, LayoutPart):
            return not place.record.is_own
        if place.key not in _IDS_OR_LABELS:
            return False
        return bool(self._game.find(value) or value in self._game.tokens or re.fullmatch(r"d\d+", value))

    def _keys(self, mapping: Mapping[str, Any], path: str, place: _Place) -> Mapping[str, Any]:
        """Where a mapping's keys are themselves printed. Two that are translated alike keep the second as it was."""
        changed: dict[Any, Any] = {}
        for key, value in mapping.items():
            worded = not row_bounds(key) and not self._is_id(key, place)
            new = worded and self._ask(f"{path}.{key}.name", key, place, place.record.place(place.key))
            changed[new if new and new not in changed and new not in mapping else key] = value
        return FrozenMap(changed) if _any_new(changed, mapping) else mapping

    def _columns(self, deck: Deck, path: str, place: _Place) -> Any:
        changed = {}
        for name, column in deck.columns.items():
            if not (column.private or column.backstage) and (
                new := self._ask(f"{path}.{name}", column.label, place, column.at)
            ):
                changed[name] = replace(column, label=new, at=getattr(new, "at", column.at))
        return FrozenMap({**deck.columns, **changed}) if changed else deck.columns

    def _ask(self, path: str, written: str, place: _Place, at: Position, text: Text | None = None) -> Any:
        if not (words := written.strip()):
            return None
        if (at, words) not in self._done:
            while path in self._paths:
                path += "+"
            self._paths.add(path)
            found = Translatable(path, words, place.key, place.owner, at, place.record, text)
            shown = _WRAPPED.sub(" ", words) if found.in_chapter else words
            self._done[at, words] = self._change(found._replace(words=shown, needed=self._is_needed(found)))
        return self._done[at, words]

    def _is_read_by_players(self, column: Column) -> bool:
        """A layout may only test a column, or make the name of a picture from it."""
        return column.name in self._printed if column.use == "read" else not (column.private or column.backstage)

    def _is_needed(self, found: Translatable) -> bool:
        if found.key == "extra":
            column = self._deck.columns.get(column_name(found.path.rpartition(".extra.")[2]))
            if column and not (self._is_read_by_players(column) and column.holds in ("words", "prose", "notes")):
                return False
        prose = _MARKUP.sub(" ", found.words)
        for mark in self._game.marks:
            prose = prose.replace(mark, " ") if not mark.isalpha() else prose
        return bool(re.search(r"[^\W\d_]{3}" if found.key in _MOSTLY_FIGURES else r"[^\W\d_]", prose))


def _is_for_players(record: Record) -> bool:
    if isinstance(record, Example):
        return record.publish
    return record.is_own if isinstance(record, Layout) else not isinstance(record, Strategy)


def _any_new(new: Any, old: Any) -> bool:
    return any(one is not other for one, other in zip(new, old, strict=True))
