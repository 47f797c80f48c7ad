"""Boxes filled with one card's values, which know how much room they need."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rulepress.load import scalars
from rulepress.model.colors import alpha, blend
from rulepress.model.layout import parse_paint
from rulepress.model.text import Text
from rulepress.paper.faces.conditions import items, number, truth
from rulepress.paper.faces.fitting import FittedText, keeps_spare
from rulepress.paper.faces.slots import Slot
from rulepress.paper.faces.templates import fill
from rulepress.paper.faces.values import Values
from rulepress.paper.typeset.setter import Typesetter

MOST_REPEATS = 100
MOST_BOXES = 2000  # on one face


_Shares = tuple[Sequence[float], Sequence[float]]


class TooManyBoxes(Exception):
    def __init__(self, slot: Slot) -> None:
        self.slot = slot


class Ink(NamedTuple):
    """An `auto` colour is yet to be made readable on its ground; without a `color` it is the theme's ink or white."""

    color: str
    auto: bool = False


class FilledBox:
    def __init__(self, slot: Slot, values: Values, children: list["FilledBox"], maker: "BoxFiller") -> None:
        box = slot.box
        self.slot, self.values, self.children = slot, values, children
        self.copy = int(number(values.get("item.number", 1))) - 1 if slot.repeat else 0
        self.count: int = 1 + sum([child.count for child in children]) if children else 1
        self.grow = max(number(slot.grow(values)), 0) if box.grow else 0
        self.fill, self.stroke, self.color, self.halo = maker.inks(slot, values)
        self.image = box.image and fill(box.image, values)
        self.icon = box.icon and fill(box.icon, values)
        self.pattern = box.pattern and fill(box.pattern, values)
        self.content: Text | str = slot.text.fill(values) if slot.text else ""
        self.text = FittedText(maker.setter, self.content, slot) if self.content else None
        self.inked = bool(self.text or self.fill or self.stroke or self.image or self.icon or self.pattern)
        self._stacked = [child for child in children if not child.slot.pinned] if box.stack else []
        self._needed = self._stacked and [child for child in self._stacked if not child.slot.box.spare]
        self._shares: tuple[tuple[float, float, int], _Shares] | None = None
        self.placings: dict[object, Any] = {}  # a box that cards share is mostly in the same place on each
        self._heights: dict[tuple[float, float, int], float] = {}

    def stacked(self, level: int) -> list["FilledBox"]:
        return self._stacked if keeps_spare(level) else self._needed

    def height(self, width: float, parent_height: float, level: int) -> float:
        """The least height that it asks of a stack."""
        slot = self.slot
        if slot.height:
            return slot.height.of(parent_height)
        height = self.content_height(width, parent_height, level)
        least = slot.min_height.of(parent_height) if slot.min_height else 0.0
        return height if height >= least else least

    def content_height(self, width: float, parent_height: float, level: int) -> float:
        key = (width, parent_height, level)
        if (height := self._heights.get(key)) is None:
            slot, stacked = self.slot, self._stacked and self.stacked(level)
            width -= slot.pad_across
            height = self.text.height(width, level) if self.text else 0.0
            if stacked:
                heights = self.shares(stacked, width, parent_height, level)[1]
                down = slot.box.stack == "down"
                height = max(height, sum(heights) + slot.gap * (len(heights) - 1) if down else max(heights))
            height = self._heights[key] = height + slot.pad_down
        return height

    def shares(self, stacked: Sequence["FilledBox"], room: float, whole: float, level: int) -> _Shares:
        """The width of each stacked box, and the height that it asks for. A stack is placed as it was measured."""
        key = (room, whole, level)
        if self._shares is None or self._shares[0] != key:
            widths = self._widths(stacked, room)
            self._shares = key, (widths, [child.height(widths[n], whole, level) for n, child in enumerate(stacked)])
        return self._shares[1]

    def content_width(self, room: float) -> float:
        slot = self.slot
        widths = [child.width(room) for child in self._stacked]
        width = sum(widths) + slot.gap * (len(widths) - 1) if widths and slot.box.stack == "across" else 0.0
        return min(max(width, *widths, self.text.natural_width if self.text else 0.0) + slot.pad_across, room)

    def width(self, room: float) -> float:
        return self.slot.width.of(room) if self.slot.width else self.content_width(room)

    def _widths(self, stacked: Sequence["FilledBox"], room: float) -> list[float]:
        """The width of each stacked box, within `room`."""
        if self.slot.box.stack == "down":
            return [child.width(room) if child.slot.box.width else room for child in stacked]
        widths = [0.0 if child.grow else child.width(room) for child in stacked]
        room = max(room - self.slot.gap * (len(stacked) - 1), 1.0)
        growth, used = sum([child.grow for child in stacked]), sum(widths)
        allowed = room * 0.75 if growth else room  # a growing box is never squeezed out altogether
        if used > allowed:
            widths, used = [width * allowed / used for width in widths], allowed
        pairs = zip(stacked, widths, strict=True)
        return [(room - used) * child.grow / growth if child.grow else width for child, width in pairs]


class BoxFiller:
    """Makes each box once for all the cards that fill it alike."""

    def __init__(self, setter: Typesetter) -> None:
        self.setter = setter
        theme = setter.game.theme
        self._palette = {"accent": theme.accent, "highlight": theme.highlight, "ink": theme.ink, "paper": theme.paper}
        self._inks: dict[tuple[object, ...], list[Ink | None]] = {}
        self._made: dict[tuple[object, ...], list[FilledBox]] = {}

    def nodes(self, slots: Sequence[Slot], values: Values) -> list[FilledBox]:
        nodes: list[FilledBox] = []
        value_of = values.get
        for slot in slots:
            key = (slot, *map(value_of, slot.depends))
            if (made := self._made.get(key)) is None:
                made = self._made[key] = self._copies(slot, values)
            nodes += made
        return nodes

    def inks(self, slot: Slot, values: Values) -> list[Ink | None]:
        key = (slot, *map(values.get, slot.paints_depend))
        if (inks := self._inks.get(key)) is None:
            fill, stroke, color, halo = (self._ink(paint, values) for paint in slot.paints)
            inks = self._inks[key] = [_if_seen(fill), _if_seen(stroke), color, _if_seen(halo)]
        return inks

    def _ink(self, written: str, values: Values) -> Ink | None:
        if not written or not (written := fill(written, values)):
            return None
        auto, name, share, base = parse_paint(written)
        color = self._color(name, values)
        if color and share < 1:
            color = blend(color, share, self._color(base, values) or self._palette["paper"])
        return Ink(color, auto) if color or auto else None

    def _copies(self, slot: Slot, values: Values) -> list[FilledBox]:
        fillings = [values]
        if slot.repeat:
            listed = items(slot.repeat(values), MOST_REPEATS + 1)
            if len(listed) > MOST_REPEATS:
                raise TooManyBoxes(slot)
            fillings = [{**values, **item.values(number)} for number, item in enumerate(listed, 1)]
        nodes, count = [], 0
        for filling in fillings:
            if truth(slot.shown(filling)):
                node = FilledBox(slot, filling, self.nodes(slot.children, filling) if slot.children else [], self)
                if (count := count + node.count) > MOST_BOXES:
                    raise TooManyBoxes(slot)
                if node.text or not slot.text:
                    nodes.append(node)
        return nodes

    def _color(self, name: str, values: Values) -> str:
        if name in ("color", "deck.color"):
            return str(values[name])
        return self._palette.get(name) or _css_color(name)


def _if_seen(ink: Ink | None) -> Ink | None:
    return ink if ink and alpha(ink.color) else None


def _css_color(name: str) -> str:
    return (name not in ("", "none") and scalars.color(name)) or ""
