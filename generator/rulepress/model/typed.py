"""Every string of a game that is not plain ASCII, with where it was typed."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from rulepress.model.game import Game
from rulepress.model.layout import Layout
from rulepress.model.record import Record, meaningful_fields
from rulepress.model.source import Position, Source
from rulepress.model.text import Text


class TypedString(NamedTuple):
    """`id` is that of the card, rule or other record that holds it."""

    source: Source
    id: str


_recent: deque[tuple[Game, list[TypedString]]] = deque(maxlen=4)


def typed_strings(game: Game) -> list[TypedString]:
    """A build asks several times."""
    for known, strings in tuple(_recent):
        if known is game:
            return strings
    _recent.append((game, strings := list(_strings(game, game.at, ""))))
    return strings


def _is_ascii(value: object) -> bool:
    return isinstance(value, str) and value.isascii()


def _strings(value: object, at: Position, id: str) -> Iterator[TypedString]:
    if isinstance(value, str):
        if not value.isascii():
            own: Position = getattr(value, "at", at)  # a translation knows its own place
            yield TypedString(Source(str(value), own if own.file else at), id)
    elif isinstance(value, Text | Source):
        source = value.source if isinstance(value, Text) else value
        if not source.text.isascii() and not (isinstance(value, Text) and value.written):
            yield TypedString(source if source.at.file else Source(source.text, at), id)
    elif isinstance(value, Record) and (not isinstance(value, Layout) or value.is_own):
        id = id if isinstance(value, Game) else getattr(value, "id", "") or id
        for name in meaningful_fields(value):
            child = getattr(value, name)
            if child and name != "id" and not isinstance(child, (int, float)) and not _is_ascii(child):
                place = value.place(name)
                yield from _strings(child, place if place.file else at, id)
    elif isinstance(value, tuple | dict):
        for child in value.values() if isinstance(value, dict) else value:
            yield from _strings(child, at, id)
