"""A game as its readers meet it: what each thing is called, what an id shows, and what points where."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from rulepress.compose.entries import RuleEntry
from rulepress.compose.labels import label
from rulepress.compose.stock import TrackPlan, readable_id, track_plan
from rulepress.compose.tables import Lookup, lookup
from rulepress.compose.texts import filled, link, one_line
from rulepress.model.cards import Card, Deck, Outcome
from rulepress.model.chapter import Block, Chapter, Embed, Heading, Passage, Ruling
from rulepress.model.example import Example, Invariant
from rulepress.model.game import Game
from rulepress.model.kit import Sheet, SheetBlock, Track
from rulepress.model.record import Record
from rulepress.model.rules import Condition, Named, Trigger
from rulepress.model.tables import OddsTable, Table
from rulepress.model.text import Text


@dataclass(frozen=True)
class Quotation:
    """A text away from its own place. That of an outcome row comes with the entry that it belongs to."""

    record: Record
    text: Text | None
    entry: RuleEntry | None = None


Exhibit = RuleEntry | Lookup | TrackPlan | Quotation | Deck | OddsTable | Example | Ruling


class GameDocument:
    def __init__(self, game: Game) -> None:
        self.game = game

    def exhibit(self, ref: str) -> Exhibit | None:
        """What a chapter embeds, or a sheet shows, by this id."""
        match record := self.game.find(ref):
            case Named():
                return RuleEntry(self.game, record)
            case Table():
                return lookup(record)
            case Track():
                return track_plan(self.game, record)
            case Outcome():
                return Quotation(record, record.text, RuleEntry(self.game, self.game.playable[ref.partition(".")[0]]))
            case Trigger() | Passage() | Invariant():
                return Quotation(record, record.text)
            case Deck() | OddsTable() | Example() | Ruling() | None:
                return record
        return Quotation(record, filled("words.see", what=link(self.name_of(ref) or ref, ref)))

    def cards_of(self, deck: Deck) -> list[RuleEntry]:
        return [RuleEntry(self.game, card) for card in deck.cards.values() if card.count]

    def shown(self, block: SheetBlock) -> tuple[list[RuleEntry], list[Sequence[Block]]]:
        """What a block of a sheet shows: those that it only names, then the blocks of each of the rest."""
        names, rest = [], []
        for ref in block.show:
            found = self.game.find(ref)
            if block.brief and isinstance(found, Deck | Named):
                names += self.cards_of(found) if isinstance(found, Deck) else [RuleEntry(self.game, found)]
            else:
                rest.append(self._passages(found) or [Embed(ref=ref)])
        return names, rest

    def _passages(self, found: Record | None) -> Sequence[Block]:
        """The blocks of a rule, a section or a chapter. Anything else has none."""
        if not isinstance(found, Heading):
            return found.blocks if isinstance(found, Chapter) else [found] if isinstance(found, Passage) else []
        blocks = next((chapter.blocks for chapter in self.game.chapters if found in chapter.blocks), (found,))
        after = blocks[blocks.index(found) + 1 :]
        return [found, *takewhile(lambda block: not isinstance(block, Heading) or block.level > found.level, after)]

    def name_of(self, ref: str) -> str:
        """How a reader knows it, or the whole that it is part of. Empty for something that only scripts know."""
        found = self.game.find(self.wholes([ref])[0])
        if isinstance(found, Passage):
            return found.number and label("words.rule_in_passing", number=found.number)
        if isinstance(found, Ruling):
            return found.id
        return "" if found is None or (isinstance(found, Named) and not found.public) else title_of(found)

    def wholes(self, refs: Iterable[str]) -> list[str]:
        """Each once, with a row or trigger standing for its action or condition."""
        wholes = (ref if ref in self.game.index else ref.partition(".")[0] for ref in refs)
        return list(dict.fromkeys(self._trigger_owners.get(ref, ref) for ref in wholes))

    @cached_property
    def rulings_about(self) -> dict[str, list[Ruling]]:
        found = defaultdict(list)
        for ruling in self.game.rulings.values():
            for ref in {*ruling.about, *self.wholes(ruling.about)}:
                found[ref].append(ruling)
        return dict(found)

    @cached_property
    def _trigger_owners(self) -> dict[str, str]:
        owners: list[Card | Condition] = [*self.game.conditions.values(), *self.game.playable.values()]
        return {trigger.id: owner.id for owner in owners for trigger in owner.rules if trigger.id}


def title_of(record: Record) -> str:
    """What something is listed under. A rule has no title."""
    match record:
        case Named() | Deck():
            return record.label
        case Heading():
            return one_line(record.text)
        case Ruling():
            return one_line(record.question)
        case Example() | Table() | OddsTable():
            return record.name or record.id.replace("_", " ").capitalize() or label("examples.one")
        case Sheet() | Track() | Chapter():
            return record.name or readable_id(record.id)
    return ""
