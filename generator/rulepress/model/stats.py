"""What scripts read of a card: its columns, as whole numbers or words."""

import re
import unicodedata
from collections.abc import Iterator, Mapping

from rulepress.model.cards import Card, Deck
from rulepress.model.columns import column_name
from rulepress.model.game import Game
from rulepress.model.language import Translated, original
from rulepress.model.mechanics import scripts_in_play
from rulepress.model.node import Formatted
from rulepress.model.per_table import count_for
from rulepress.model.piles import Pile
from rulepress.model.script import Call, Constant, Field, Name
from rulepress.model.source import Source

_NUMBER = re.compile(r"([-+−]?[0-9]{1,12})(?:[.,]0)?")
_BLANKS = ("", "-", "–", "—")


class CardWord(str):
    """A word from a card. Letter case makes no difference to it, and "no" is false."""

    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, str) and self.casefold() == other.casefold()

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.casefold())

    def __bool__(self) -> bool:
        return self.casefold() not in ("", "no", "false")


Stat = int | CardWord | list[CardWord]


def _normal(text: str) -> str:
    """However its accents and widths were typed."""
    return unicodedata.normalize("NFKC", text).strip()


def type_words(line: str) -> list[CardWord]:
    return [CardWord(word) for word in re.findall(r"\w+(?:['’]\w+)*", _normal(line))]


def number_in(cell: Source) -> int | None:
    found = _NUMBER.fullmatch(_normal(cell.value if isinstance(cell, Formatted) else cell.text))
    return int(found[1].replace("−", "-")) if found else None


def cells_of(deck: Deck, card: Card) -> dict[str, Source]:
    """A card's filled cells, by the names that scripts read them under."""
    own = {"id": card.id, "name": card.label, "type": card.type or deck.type, "cost": card.cost, "count": card.count}
    cells = {name: Source(str(original(value)), card.place(name)) for name, value in own.items()}
    cells |= {column: cells[key] for column, key in deck.renamed.items() if key in cells}
    cells |= {column_name(name): _untranslated(text.source) for name, text in card.extra.items()}
    return {name: cell for name, cell in cells.items() if cell.text.strip() not in _BLANKS}


def _untranslated(cell: Source) -> Source:
    """Every edition plays alike."""
    return Source(cell.text.original, cell.at) if isinstance(cell.text, Translated) else cell


class CardStats:
    """A column holds numbers in a deck if each of its filled cells there does. Every card has every column."""

    def __init__(self, game: Game) -> None:
        self.decks = {id: deck for deck in game.decks.values() for id in deck.cards}
        self.cells = {id: cells_of(deck, deck.cards[id]) for id, deck in self.decks.items()}
        self.cells |= {id: cells_of(Deck(), card) for id, card in game.actions.items() if id not in self.cells}
        self.worded: dict[tuple[str, str], Source] = {}  # by deck and column: its first cell that is no number
        for id, cells in self.cells.items():
            for name, cell in cells.items():
                if name in ("id", "name", "type") or number_in(cell) is None:
                    self.worded.setdefault((self._deck_id(id), name), cell)
        self.columns = {"type", "cost"}.union(*self.cells.values())
        numbered = {
            name for id, cells in self.cells.items() for name in cells if (self._deck_id(id), name) not in self.worded
        }
        # Cells that spoil a column of numbers, by column.
        self.strays = {
            name: self.worded[self._deck_id(id), name]
            for id, cells in self.cells.items()
            for name, cell in cells.items()
            if (self._deck_id(id), name) in self.worded and number_in(cell) is not None
        }
        self.numeric = numbered | ({"cost"} - {name for _, name in self.worded})

    def _deck_id(self, card: str) -> str:
        return self.decks[card].id if card in self.decks else ""

    def of(self, card: str) -> dict[str, Stat]:
        cells, deck = self.cells.get(card, {}), self._deck_id(card)
        stats: dict[str, Stat] = {}
        for name in self.columns:
            if name in self.numeric and (deck, name) not in self.worded:
                stats[name] = (number_in(cells[name]) or 0) if name in cells else 0
            else:
                stats[name] = CardWord(_normal(cells[name].text) if name in cells else "")
        stats["types"] = type_words(str(stats["type"]))
        return stats


def fields_read(game: Game) -> set[str]:
    """The fields that the rules read, among which is any column that they use."""
    found = set()
    for part in (part for script in scripts_in_play(game) for part in script.parts()):
        match part:
            case Field(_, name) | Call("modify" | "most" | "least", (_, Name(name) | Constant(str(name)), *_)):
                found.add(name)
            case Call("only"):
                found.add("types")
    return found - game.piles.keys()


def stats_in_play(game: Game) -> set[str]:
    """The keys and columns of cards on which play depends."""
    if not game.piles:
        return set()
    read = fields_read(game) | {id for id, resource in game.resources.items() if {*resource.of} & {*game.decks}}
    read |= {key for deck in game.decks.values() for column, key in deck.renamed.items() if column in read}
    return read | ({"type"} if "types" in read else set())


def starting_cards(game: Game, pile: Pile, players: int = 0) -> Iterator[tuple[Card, int]]:
    """What each pile of this id starts with, top first, with the number of copies. `players` sizes a common pile."""
    is_common = all(role in game.roles and game.roles[role].single for role in pile.of)
    table = players if is_common else 1
    wanted: Mapping[str, int] = pile.start if isinstance(pile.start, Mapping) else {}
    for id, times in wanted.items() or [(id, 1) for id in pile.start]:
        if id in game.decks and not (wanted and id in game.playable):
            for card in (card for card in game.decks[id].cards.values() if card.id in game.playable):
                yield card, (count_for(card.count, table) if table else card.count) * times
        elif id in game.playable:
            yield game.playable[id], times
