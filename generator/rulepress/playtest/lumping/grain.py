"""How finely dice and cards must be told apart, by what the scripts have been seen to look at."""

from collections.abc import Callable, Hashable, Sequence
from enum import IntEnum
from typing import cast

from rulepress.engine.signals import Fault
from rulepress.engine.values import CardCopy, Die, Symbol, Value
from rulepress.playtest.lumping.ways import Total

_MOST_TOTALS = 16  # with more, going through every set is quicker

Mapper = Callable[[Value], Sequence[Value]]
DealKey = tuple[int, int]  # its place among the deals of a run, and the sides of its dice or else 0


class Detail(IntEnum):
    """What matters about a deal. Dice always lie ascending, so for them ORDER is no more than SET."""

    TOTALS = 0
    SET = 1
    ORDER = 2


class ListView:
    """What a list holds for each face or card that could have been dealt: a value, or none if it is filtered out."""

    def __init__(self, values: Sequence[Sequence[Value]]) -> None:
        self.values = values
        self._mapped: dict[Hashable, ListView | None] = {}
        self._totals: dict[int, Total] = {}

    def mapped(self, key: Hashable, mapper: Mapper) -> "ListView | None":
        """`key` stands for all that `mapper` depends on. None if it fails for some face or card."""
        if key not in self._mapped:
            try:
                self._mapped[key] = ListView([[new for old in each for new in mapper(old)] for each in self.values])
            except Fault:
                self._mapped[key] = None
        return self._mapped[key]

    def total(self, keep: int) -> Total:
        if keep not in self._totals:
            self._totals[keep] = Total(keep, tuple(map(tuple, self.values)))
        return self._totals[keep]


def frozen(value: Value) -> Hashable:
    """Equal only for values that no script could tell apart."""
    if isinstance(value, list):
        return type(value), tuple(map(frozen, value)), getattr(value, "piles", ())
    if isinstance(value, Die):
        return value.face, value.bonus, value.sides
    return cast(Hashable, (type(value), str(value)) if isinstance(value, str | bool) else value)


class Grain:
    """It only ever gets finer. `changed` says that the counting so far was too coarse."""

    def __init__(self, copies: Sequence[CardCopy]) -> None:
        cards = {copy.card: copy.pile for copy in copies}
        self.kinds: dict[Symbol, int] = {card: kind for kind, card in enumerate(cards)}
        self.cards = ListView([[CardCopy(card, pile, card.fresh.copy(), 0)] for card, pile in cards.items()])
        self.classes = [0] * len(cards)  # by kind; cards of one class are alike
        self.follows_copies = False  # whether scripts keep hold of particular copies through a shuffle
        self.details: dict[DealKey, Detail] = {}
        self.totals: dict[DealKey, dict[Total, None]] = {}
        self.changed = False
        self._split_by: set[ListView] = set()
        self._totalled: set[tuple[DealKey, ListView, int]] = set()

    def need(self, deal: DealKey, detail: Detail) -> None:
        if self.details.get(deal, Detail.TOTALS) < detail:
            self.details[deal], self.changed = detail, True

    def add_total(self, deal: DealKey, numbers: ListView, keep: int) -> None:
        if (deal, numbers, keep) in self._totalled:
            return
        self._totalled.add((deal, numbers, keep))
        total, known = numbers.total(keep), self.totals.setdefault(deal, {})
        if len(set(total.numbers)) > 1 and total not in known:
            known[total], self.changed = None, True
            if len(known) > _MOST_TOTALS:
                self.need(deal, Detail.SET)

    def split(self, view: ListView) -> None:
        """Cards for which it holds different values are not alike."""
        if view in self._split_by:
            return
        self._split_by.add(view)
        numbered: dict[Hashable, int] = {}
        looks = (frozen(_without_copies(list(values))) for values in view.values)
        classes = [numbered.setdefault(pair, len(numbered)) for pair in zip(self.classes, looks, strict=True)]
        if classes != self.classes:
            self.classes, self.changed = classes, True

    def split_by(self, key: Hashable, read: Callable[[CardCopy], Value]) -> None:
        if view := self.cards.mapped(("split", key), lambda copy: [read(copy)]):
            self.split(view)
        else:
            self.split_all()

    def split_all(self) -> None:
        self.split_by("card", lambda copy: copy.card)


def _without_copies(value: Value) -> Value:
    """A copy is watched wherever it goes, so passing it on tells nothing about it."""
    if isinstance(value, list):
        return list(map(_without_copies, value))
    return CardCopy if type(value) is CardCopy else value
