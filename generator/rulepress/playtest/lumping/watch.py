"""Follows dealt dice and cards through one run, and makes the grain as fine as what is done with them."""

from collections import Counter
from collections.abc import Callable, Container, Hashable, Iterable, Sequence
from dataclasses import dataclass

from rulepress.engine.values import CardCopy, Die, HeldPile, Value
from rulepress.playtest.lumping.grain import DealKey, Detail, Grain, ListView, Mapper

SHUFFLED_AWAY = object()  # takes the place of a variable's cards, to show whether it is ever read again


class TooCoarse(Exception):
    """This run cannot go on, and the grain is now finer."""


@dataclass(eq=False, slots=True)
class Deal:
    """The dice of one roll, or the cards taken at one time from a shuffle."""

    key: DealKey
    size: int
    view: ListView

    @property
    def is_dice(self) -> bool:
        return self.key[1] > 0

    @property
    def can_have_totals(self) -> bool:
        """A lone card is dealt by its class."""
        return self.is_dice or self.size > 1


# The deals that a list's items come from. With no view, only the order of the items is still open.
Sources = Sequence[tuple[Deal, ListView | None]]


class Watch:
    def __init__(self, grain: Grain) -> None:
        self.grain = grain
        self.undealt = Deal((-1, 0), 0, grain.cards)  # stands for the cards that are still loose
        self._at_start: dict[CardCopy, Deal] = {}
        self._faces: dict[tuple[int, bool], ListView] = {}
        self._playing = False
        self._reset()

    def start_run(self) -> None:
        self._playing = True
        self._reset()

    def _reset(self) -> None:
        self.cards = self._at_start.copy()  # each copy that another might stand in for
        self.on = bool(self.cards)  # whether there is anything to follow
        self.deals: dict[tuple[DealKey, bool], Deal] = {}  # one for each lot that need the same, however long the run
        self.unfollowed: list[Deal] = []  # dice that went somewhere other than a script's list
        self.pinned: set[CardCopy] = set()  # loose copies that a script has singled out
        self.reshuffled: set[CardCopy] = set()  # copies that scripts could see before their last shuffle
        self.scopes: list[dict[str, Value]] = []
        self.holding = False  # whether cards are kept somewhere other than in a variable
        self.kept_for_later = False
        self._tags: dict[int, tuple[list[Value], Sources]] = {}

    def end_run(self, result: Value) -> None:
        self.expose(result)
        for deal in self.unfollowed:
            self.grain.need(deal.key, Detail.SET)

    def rolled(self, key: DealKey, size: int, plain: bool) -> None:
        sides = key[1]
        if (sides, plain) not in self._faces:
            self._faces[sides, plain] = ListView(
                [[face if plain else Die(face, sides)] for face in range(1, sides + 1)]
            )
        deal = self.deals[key, True] = Deal(key, size, self._faces[sides, plain])
        self.unfollowed.append(deal)

    def follow_dice(self, dice: list[Value]) -> None:
        """These are the dice that were last `rolled`."""
        deal = self.unfollowed.pop()
        self.tag(dice, [(deal, deal.view)])

    def dealt(self, key: DealKey, copies: Sequence[CardCopy]) -> None:
        self.every_hand(Detail.SET)  # what is left to deal depends on more than their totals
        deal = self.deals[key, len(copies) > 1] = Deal(key, len(copies), self.grain.cards)
        self.cards |= dict.fromkeys(copies, deal)

    def shuffled(self, pile: HeldPile, held_elsewhere: Iterable[Value]) -> None:
        if not self._playing:
            self._at_start |= dict.fromkeys(pile.loose, self.undealt)
            return
        seen = {copy for copy in pile.loose if self.cards.get(copy) is not self.undealt or copy in self.pinned}
        self.reshuffled |= seen
        self.cards |= dict.fromkeys(pile.loose, self.undealt)
        self.on = True
        if self.grain.follows_copies:
            self.every_hand(Detail.ORDER)
        elif seen and (self.holding or self.kept_for_later or holds_any(list(held_elsewhere), seen)):
            self.follow_copies()
        else:
            for scope in self.scopes:
                scope.update({name: SHUFFLED_AWAY for name, value in scope.items() if holds_any(value, seen)})

    def follow_copies(self) -> None:
        if not self.grain.follows_copies:
            self.grain.follows_copies = self.grain.changed = True
            raise TooCoarse

    def tag(self, items: Value, sources: Sources) -> Value:
        if sources and isinstance(items, list):
            self._tags[id(items)], self.on = (items, sources), True
        return items

    def sources(self, value: Value) -> Sources:
        if not isinstance(value, list):
            deal = self.cards.get(value) if type(value) is CardCopy else None
            return [(deal, deal.view)] if deal else ()
        if tag := self._tags.get(id(value)):
            return tag[1]
        found: Counter[Deal] = Counter()
        for item in value:
            if type(item) is CardCopy and item in self.cards:
                found[self.cards[item]] += 1
            elif isinstance(item, list):
                self.expose(item)
        for deal, present in found.items():
            if present != deal.size:
                self.need(deal, Detail.SET)
        self.tag(value, sources := [(deal, deal.view) for deal in found])
        return sources

    def need(self, deal: Deal, detail: Detail) -> None:
        if deal is self.undealt:
            self.every_hand(Detail.SET)
        elif deal.can_have_totals:
            self.grain.need(deal.key, min(detail, Detail.SET) if deal.is_dice else detail)

    def every_hand(self, detail: Detail) -> None:
        for deal in self.deals.values():
            if not deal.is_dice:
                self.need(deal, detail)

    def every_throw(self) -> None:
        for deal in self.deals.values():
            if deal.is_dice:
                self.need(deal, Detail.SET)

    def spill(self, sources: Sources, detail: Detail) -> None:
        """The items go on one by one, so any difference between them may tell."""
        for deal, view in sources:
            self.need(deal, detail)
            if view and not deal.is_dice:
                self.grain.split(view)

    def expose(self, value: Value) -> None:
        """Anything at all may be done with it."""
        if isinstance(value, list):
            self.spill(self.sources(value), Detail.ORDER)
            for item in value:
                if isinstance(item, list | CardCopy):
                    self.expose(item)
        elif type(value) is CardCopy and value in self.cards:
            self.need(self.cards[value], Detail.ORDER)
            self.grain.split_all()

    def mapped(self, sources: Sources, key: Hashable, mapper: Mapper) -> Sources | None:
        """The sources of a list that is made from theirs item by item. None if that cannot be foreseen."""
        found, on, self.on = [], self.on, False
        try:
            for deal, view in sources:
                found.append((deal, view and view.mapped(key, mapper)))
                if view and not found[-1][1]:
                    return None
        finally:
            self.on = on
        return found

    def totalled(self, items: Value, keep: int, key: Hashable, number: Callable[[Value], int]) -> None:
        """All that is taken from the list is the sum, the highest or the lowest of a number for each item."""
        if not (sources := self.sources(items)):
            return
        if (numbers := self.mapped(sources, ("number", key), lambda item: [number(item)])) is None:
            self.spill(sources, Detail.SET)
            return
        for deal, view in numbers:
            if view and not deal.is_dice:
                self.grain.split(view)
            if view and deal.can_have_totals and not self.grain.details.get(deal.key):
                self.grain.add_total(deal.key, view, keep)


def holds_any(value: Value, copies: Container[CardCopy] | None = None) -> bool:
    """Any of these copies, or else any at all."""
    if isinstance(value, list):
        return any(holds_any(item, copies) for item in value)
    return type(value) is CardCopy and (copies is None or value in copies)
