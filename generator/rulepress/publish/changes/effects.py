"""Following a change to the cards, sheets and passages that depend on it."""

from collections import defaultdict
from collections.abc import Iterable

from rulepress.model.cards import Card
from rulepress.model.chapter import Chapter, Embed, Passage
from rulepress.model.example import Step
from rulepress.model.game import Game
from rulepress.model.kit import SheetBlock, TokenSide, Track
from rulepress.model.mechanics import callees, parts_of
from rulepress.model.record import Record, walk
from rulepress.model.script import Name, Script
from rulepress.model.tables import OddsTable
from rulepress.model.text import Text
from rulepress.publish.changes.things import Thing

Users = defaultdict[str, dict[int, Thing]]


class Effects:
    """Who uses each id, in each of the ways that a change can travel."""

    def __init__(self, game: Game, things: list[Thing]) -> None:
        self.runs: Users = defaultdict(dict)  # calls it
        self.names: Users = defaultdict(dict)  # names it in a script or a text
        self.shows: Users = defaultdict(dict)  # prints, quotes or explains it, or one of its rows or triggers
        for index, thing in enumerate(things):
            if thing.kind != "deck":
                self._note(game, index, thing)

    def dependents(self, changed: Thing, was: Thing | None, *, rule: bool, named: bool) -> list[Thing]:
        """`rule` follows calls, however indirect; `named` adds whatever merely names it."""
        id = changed.id
        before = {part.ref: part.record for part in parts_of(id, was.record)} if was else {}
        shown = {id, *(part.ref for part in parts_of(id, changed.record) if part.record != before.get(part.ref))}
        found = dict(self.names[id]) if named else {}
        waiting = [id] if rule else []
        followed = set(waiting)
        while waiting:
            for index, caller in self.runs[waiting.pop()].items():
                found[index] = caller
                if caller.id not in followed:
                    followed.add(caller.id)
                    waiting.append(caller.id)
                    shown.update(part.ref for part in parts_of(caller.id, caller.record))
        for ref in shown:
            found |= self.shows[ref]
        return [thing for _, thing in sorted(found.items()) if (thing.kind, thing.id) != (changed.kind, id)]

    def may_move(self, versions: Iterable[Thing | None], action: str) -> bool:
        """A card with no trigger, which no rule calls, moves no odds but its own. Anything else might move any."""
        return any(
            not isinstance(thing.record, Card)
            or thing.id == action
            or bool(thing.record.rules)
            or any(user.kind not in ("example", "odds table") for user in self.runs[thing.id].values())
            for thing in versions
            if thing
        )

    def _note(self, game: Game, index: int, thing: Thing) -> None:
        runs = {name for part in parts_of(thing.id, thing.record) for name in callees(game, part)}
        names: set[str] = set()
        shows: set[str] = set()
        records = list(walk(thing.record, Record))
        if isinstance(thing.record, Chapter):  # its numbered rules are things of their own
            records = [
                record
                for record in records[1:]
                if isinstance(record, Passage | Embed) and not getattr(record, "id", "")
            ]
        for record in records:
            if isinstance(record, Passage | SheetBlock):
                shows.update(record.explains, getattr(record, "show", ()))
            elif isinstance(record, Embed):
                shows.add(record.ref)
            elif isinstance(record, TokenSide | Track):
                shows.add(record.shows or thing.id)
            elif isinstance(record, OddsTable | Step):
                runs.add(record.action)
        contents = tuple(records) if isinstance(thing.record, Chapter) else thing.record
        names.update(part.id for script in walk(contents, Script) for part in script.parts() if isinstance(part, Name))
        for span in (span for text in walk(contents, Text) for span in text.spans):
            if span.kind in ("term", "cite"):
                names.add(span.ref.partition(".")[0])
            elif span.kind == "value":
                shows.update(span.ref.split(".")[1:-1] or ["game"])
        shows |= {card for ref in shows & game.decks.keys() for card in game.decks[ref].cards}
        for users, ids in ((self.runs, runs), (self.names, names), (self.shows, shows)):
            for id in ids:
                users[id][index] = thing
