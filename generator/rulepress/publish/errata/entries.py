"""A comparison as players read it: one entry for each thing, with pictures and what to do."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulepress.model.counting import counted
from rulepress.model.game import Game
from rulepress.model.output import Output
from rulepress.paper.copies import Copies
from rulepress.publish.changes.compare import CARD_KINDS, Change, Comparison
from rulepress.publish.entry import entry_of
from rulepress.publish.errata.snapshots import card_snapshot, kit_snapshot
from rulepress.publish.website import downloads
from rulepress.site.errata_inputs import Errata, Erratum, Snapshot

MOST_PICTURED = 200

_FOR_DESIGNERS = ("example", "invariant", "layout", "theme")
_AT_THE_TABLE = (*CARD_KINDS, "rule", "sheet")


def errata_of(comparison: Comparison, reprints: Sequence[Output]) -> Errata:
    files = downloads(map(entry_of, reprints))
    return Errata(comparison.old.name, comparison.new.name, tuple(_entries(comparison)), tuple(files))


def _entries(comparison: Comparison) -> Iterator[Erratum]:
    pull = _by_id(comparison.pull)
    add = _by_id(comparison.reprint)
    entries = [
        (_entry(change), pull.pop(_key(change, old=True), None), add.pop(_key(change, old=False), None))
        for change in comparison.changes
        if change.thing.kind not in _FOR_DESIGNERS
    ]
    # What is left prints differently because of something that it shows.
    for key, piece in (pull | add).items():
        entry = Erratum(
            piece.id,
            piece.name,
            "changed" if key in pull and key in add else "added" if key in add else "removed",
            piece.kind,
        )
        entries.append((entry, pull.get(key), add.get(key)))
    for number, (entry, pulled, added) in enumerate(entries):
        if number < MOST_PICTURED:
            entry = replace(
                entry, before=_picture(comparison.old.game, pulled), after=_picture(comparison.new.game, added)
            )
        steps = [
            f"{verb} {counted(piece.count, 'copy', 'copies')}"
            for verb, piece in (("pull", pulled), ("print", added))
            if piece
        ]
        yield replace(entry, advice=" and ".join(steps).capitalize() + "." * bool(steps))


def _by_id(pieces: Sequence[Copies]) -> dict[tuple[str, str], Copies]:
    """A card that is in several decks is one entry."""
    found: dict[tuple[str, str], Copies] = {}
    for piece in pieces:
        earlier = found.get((piece.kind, piece.id))
        found[piece.kind, piece.id] = replace(piece, count=piece.count + (earlier.count if earlier else 0))
    return found


def _key(change: Change, *, old: bool) -> tuple[str, str]:
    thing = change.was if old and change.was else change.thing
    return "card" if thing.kind in CARD_KINDS else thing.kind, thing.id


def _entry(change: Change) -> Erratum:
    thing = change.thing
    return Erratum(
        id=thing.id,
        name=thing.name,
        status=change.status,
        what=thing.kind,
        aspects=change.aspects,
        old_name=change.was.name if change.was and change.status == "renamed" else "",
        differences=tuple(
            replace(part, label=re.sub(r"\bdo$", "script", part.label).capitalize()) for part in change.differences
        ),
        affects=tuple(dict.fromkeys(user.id for user in change.affects if user.kind in _AT_THE_TABLE)),
        odds=change.odds,
    )


def _picture(game: Game, piece: Copies | None) -> Snapshot | None:
    if piece is None:
        return None
    return card_snapshot(game, piece.id) if piece.kind == "card" else kit_snapshot(game, piece.kind, piece.id)
