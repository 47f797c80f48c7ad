"""How a thing changed, in a player's words: what is printed or counted, and never a script or a key."""

import re
from collections.abc import Iterator

from rulepress.compose.dice import key_label
from rulepress.compose.document import GameDocument
from rulepress.compose.labels import label, part_label
from rulepress.compose.stock import track_plan
from rulepress.model.cards import Card
from rulepress.model.game import Game
from rulepress.model.rules import Named, Trigger
from rulepress.model.tables import Table
from rulepress.publish.changes.things import Thing
from rulepress.publish.changes.word_diff import word_difference
from rulepress.site.errata_inputs import Difference

Parts = dict[str, str]  # words, by the label that they stand under

_NAMING_KEYS = ("by", "of", "show", "ticks", "slots")
_SHEET_WORDS = ("heading", "text", "steps", "bullets", "note", "blanks", "columns", "labels", *_NAMING_KEYS)


def is_public(thing: Thing) -> bool:
    """Whether players know of it. What has neither a name nor words is only for scripts."""
    if isinstance(thing.record, Trigger):
        return bool(thing.record.text)
    return thing.kind == "card" or not isinstance(thing.record, Named) or thing.record.public


def differences(before: Parts, after: Parts) -> tuple[Difference, ...]:
    changed = (name for name in after | before if before.get(name) != after.get(name))
    return tuple(Difference(name, word_difference(before.get(name, ""), after.get(name, ""))) for name in changed)


def parts_of(game: Game, thing: Thing | None) -> Parts:
    """Words that share a label, as do the blocks of a sheet, are read as one text."""
    if thing is None:
        return {}
    parts: Parts = {}
    for name, words in _labelled(game, thing):
        parts[name] = f"{parts[name]}\n{words}" if name in parts else words
    return parts | (track_parts(game, thing.id) if thing.kind == "track" else {})


def track_parts(game: Game, id: str) -> Parts:
    """What a track prints, much of which comes from the resource that it counts."""
    if id not in game.tracks:
        return {}
    plan = track_plan(game, game.tracks[id])
    facts = {"name": plan.name, "spaces": plan.spaces, "start": plan.start}
    return {part_label(key): str(fact) for key, fact in facts.items() if fact is not None}


def _labelled(game: Game, thing: Thing) -> Iterator[tuple[str, str]]:
    name_of = GameDocument(game).name_of
    for key, facet in thing.facets.items():
        path, words = facet.path or (key,), facet.shown
        if facet.script or facet.aspect == "look" or not (name := _label(game, thing, path)):
            continue
        if path[-1] in _NAMING_KEYS:
            words = ", ".join(name_of(ref) or ref for ref in words.split(", "))
        elif thing.kind == "chapter":  # its embeds and pictures stand in brackets
            words = re.sub(
                r"\[([\w.-]+)\]|(?<= )[0-9a-f]{6}(?=\])", lambda at: f"[{name_of(at[1])}]" if at[1] else "", words
            )
        yield name, label("words.true") if path == ("optional",) else words


def _label(game: Game, thing: Thing, path: tuple[str, ...]) -> str:
    """Empty for what means nothing at the table."""
    record = thing.record
    match path:
        case ("blocks", *inner):
            key = next((step for step in reversed(inner) if not step.isdigit()), "")
            return label("parts.text") if key in _SHEET_WORDS else ""
        case ("rules", _, "text"):
            return label("parts.text")
        case ("outcomes", row, "text") if isinstance(record, Card):
            return label("errata.result", key=record.outcomes[row].name or key_label(row).plain)
        case ("rows", row, *cell) if isinstance(record, Table):
            heading = record.columns[int(cell[0]) :][:1] if cell and len(record.columns) > 2 else ()
            return ", ".join([label("errata.row", key=key_label(row).plain), *heading])
        case ("notes", space):
            return label("errata.space", key=space)
        case ("extra", name):
            deck = next((deck for deck in game.decks.values() if thing.id in deck.cards), None)
            column = deck and deck.columns.get(name)
            return deck.label_of(name) if deck and not (column and column.backstage) else ""
        case ("start" | "max" as key, role) if role in game.roles:
            return label("errata.for_role", part=part_label(key), role=game.roles[role].label)
        case (key,) | ("credits" | "back", key):
            return part_label(key)
    return ""
