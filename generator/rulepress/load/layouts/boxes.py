"""Checks what the boxes of a game's own layout say: measures, colours, columns, fonts and icons."""

from collections.abc import Iterator
from typing import get_args

from rulepress.load import scalars
from rulepress.load.layouts.values import PAINTS, TEMPLATES, value_name, values_named
from rulepress.load.text.citations import resolve_value
from rulepress.model import script
from rulepress.model.columns import column_name
from rulepress.model.finding import Findings, did_you_mean
from rulepress.model.game import Game
from rulepress.model.icons import find_icon
from rulepress.model.layout import (
    FUNCTIONS,
    LARGEST_TYPE,
    PALETTE_NAMES,
    PLACEHOLDER,
    SMALLEST_TYPE,
    VALUE_NAMES,
    Box,
    Layout,
    parse_measure,
    parse_paint,
)
from rulepress.model.record import walk
from rulepress.model.source import Position
from rulepress.model.theme import Pattern

_MEASURES = ("left", "right", "top", "bottom", "inset", "width", "height", "min_height", "max_height")
_ALLOWED_PARTS = (
    script.Constant | script.ListOf | script.Unary | script.Binary | script.Logic | script.Compare | script.Conditional
)


class BoxChecker:
    def __init__(self, game: Game, layout: Layout, findings: Findings) -> None:
        self.game, self.layout, self.findings = game, layout, findings
        columns = (column for deck in game.decks.values() for card in deck.cards.values() for column in card.extra)
        self.values = {*VALUE_NAMES, *map(column_name, set(columns))}
        self.box_names = {box.id for box in walk(layout.layers, Box)}

    def check(self) -> None:
        for variant in self.layout.variants:
            self._check_script(variant.when)
        for box in walk((self.layout.boxes, self.layout.variants), Box):
            for written in (box.when, box.repeat, box.grow):
                self._check_script(written)
            for field, message, remedy in self._faults(box):
                self.findings.error("data-layout", box.place(field), message, help=remedy)
            for field in TEMPLATES:
                for name in PLACEHOLDER.findall(getattr(box, field)):
                    if field != "text" or resolve_value(self.game, name)[0] is None:
                        self._check_value(name, box.place(field))

    def _faults(self, box: Box) -> Iterator[tuple[str, str, str]]:
        for field in _MEASURES:
            written = getattr(box, field)
            if written and parse_measure(written) is None and (written != "fit" or field not in ("width", "height")):
                yield field, f'"{field}" cannot be "{written}"', "write a length such as 3mm, 0.5in or 9pt, or 50%"
        for field in PAINTS:
            written = getattr(box, field)
            paint = parse_paint(written)
            if "{{" not in written and not all(map(_is_color, (paint.color, paint.base))):
                remedy = f"write a CSS name, hex in quotes, or one of: {', '.join(PALETTE_NAMES)}, auto, none"
                yield field, f'"{written}" is not a colour', remedy
        for field in ("size", "min_size"):
            if not SMALLEST_TYPE <= getattr(box, field) <= LARGEST_TYPE:
                yield field, f'"{field}" is out of range', f"write {SMALLEST_TYPE}pt to {LARGEST_TYPE}pt"
        if len(box.padding) not in (0, 1, 2, 4):
            yield "padding", '"padding" takes one, two or four lengths', "write it as 2mm or [1mm, 2mm]"
        if len(box.step) not in (0, 2):
            yield "step", '"step" takes two lengths', "write it as [4mm, 0]"
        fonts = ("body", "heading", *self.game.theme.fonts)
        for field, known in (("font", fonts), ("pattern", get_args(Pattern)), ("before", sorted(self.box_names))):
            written = getattr(box, field)
            if written and written not in known and (field != "pattern" or "{{" not in written):
                kind = "box" if field == "before" else field
                yield field, f'there is no {kind} "{written}"', did_you_mean(written, known)
        if box.icon and "{{" not in box.icon and find_icon(self.game, box.icon) is None:
            yield "icon", f'there is no icon "{box.icon}"', 'name a game-icons icon or one of `icons`, or "{{ icon }}"'

    def _check_script(self, written: script.Script | None) -> None:
        if written is None:
            return
        if len(written.body) != 1 or not isinstance(written.body[0], script.Do):
            self._refuse(written.at)
            return
        test = written.body[0].value
        for name, part in values_named(test):
            self._check_value(name, written.position(part))
        for part in script.descend(test):
            is_function = isinstance(part, script.Call) and part.name in FUNCTIONS
            if not (isinstance(part, _ALLOWED_PARTS) or is_function or value_name(part)):
                self._refuse(written.position(part))

    def _refuse(self, at: Position) -> None:
        remedy = f"use columns, 'quoted words', numbers, comparisons, and, or, not, arithmetic, {', '.join(FUNCTIONS)}"
        self.findings.error("data-layout", at, "a layout's condition cannot hold this", help=remedy)

    def _check_value(self, name: str, at: Position) -> None:
        if name not in self.values and column_name(name) not in self.values:
            remedy = did_you_mean(name, sorted(self.values), "add the column; a word to compare with needs quotes")
            self.findings.warning("data-layout-column", at, f'no card has a "{name}", so it is empty', help=remedy)


def _is_color(name: str) -> bool:
    return name in ("", "none", *PALETTE_NAMES) or scalars.color(name) is not None
