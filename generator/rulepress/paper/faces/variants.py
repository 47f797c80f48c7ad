"""Which of a layout's variants apply to a card, and the boxes that they come to."""

from collections.abc import Mapping
from math import sqrt

from rulepress.model.game import Game
from rulepress.model.layout import Box, Layout, overlay
from rulepress.model.record import EMPTY
from rulepress.model.sizes import Size, board_size
from rulepress.paper.faces.conditions import Expression, foregone, prepare, truth
from rulepress.paper.faces.slots import Slot, make_slots
from rulepress.paper.faces.values import DeckValues, Values


class Variants:
    """One layout, for cards of one size."""

    def __init__(self, game: Game, layout: Layout, size: Size) -> None:
        self._game, self._layers = game, layout.layers
        drawn_for = board_size(layout.drawn_for) or size
        self._scale = round(sqrt(size.width * size.height / (drawn_for.width * drawn_for.height)), 2)
        self._by_deck: dict[DeckValues, tuple[list[int], list[tuple[int, Expression]]]] = {}
        self._slots: dict[tuple[int, ...], list[Slot]] = {}
        self._boxes: dict[tuple[int, ...], Mapping[str, Box]] = {(): EMPTY}

    def slots(self, deck: DeckValues, values: Values) -> list[Slot]:
        if deck not in self._by_deck:
            self._by_deck[deck] = self._settle(deck.shared)
        always, open_tests = self._by_deck[deck]
        applying = tuple(sorted(always + [index for index, test in open_tests if truth(test(values))]))
        if (slots := self._slots.get(applying)) is None:
            slots = self._slots[applying] = make_slots(self._game, self._overlaid(applying).values(), self._scale)
        return slots

    def _settle(self, shared: Values) -> tuple[list[int], list[tuple[int, Expression]]]:
        """The layers that apply to a whole deck, and the tests that each card must answer for itself."""
        always, open_tests = [], []
        for index, layer in enumerate(self._layers):
            holds = foregone(layer.when, shared)
            if holds is None:
                open_tests.append((index, prepare(layer.when, True)))
            elif holds:
                always.append(index)
        return always, open_tests

    def _overlaid(self, applying: tuple[int, ...]) -> Mapping[str, Box]:
        """Cards mostly differ in their last layers, so they share the work on the first."""
        for count, index in enumerate(applying):
            if (layers := applying[: count + 1]) not in self._boxes:
                self._boxes[layers] = overlay(self._boxes[applying[:count]], self._layers[index].boxes)
        return self._boxes[applying]
