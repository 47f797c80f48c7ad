"""Every string of a game that is not plain ASCII, with where it was typed."""

from collections.abc import Iterator
from dataclasses import fields
from typing import NamedTuple

from rulepress.model.game import Game
from rulepress.model.record import Record
from rulepress.model.source import Position, Source
from rulepress.model.text import Text


class TypedString(NamedTuple):
    """`id` is that of the card, rule or other record that holds it."""

    source: Source
    id: str


def typed_strings(game: Game) -> list[TypedString]:
    return list(_strings(game, game.at, ""))


def _strings(value: object, at: Position, id: str) -> Iterator[TypedString]:
    if isinstance(value, str):
        if not value.isascii():
            own: Position = getattr(value, "at", at)  # a translation knows its own place
            yield TypedString(Source(str(value), own if own.file else at), id)
    elif isinstance(value, Text | Source):
        source = value.source if isinstance(value, Text) else value
        if not source.text.isascii() and not (isinstance(value, Text) and value.written):
            yield TypedString(source if source.at.file else Source(source.text, at), id)
    elif isinstance(value, Record):
        id = id if isinstance(value, Game) else getattr(value, "id", "") or id
        for entry in fields(value):
            if entry.compare and entry.name != "id" and (child := getattr(value, entry.name)):
                place = value.place(entry.name)
                yield from _strings(child, place if place.file else at, id)
    elif isinstance(value, tuple | dict):
        for child in value.values() if isinstance(value, dict) else value:
            yield from _strings(child, at, id)
