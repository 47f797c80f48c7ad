"""A layout's boxes, made ready for one card size: lengths scaled, conditions and templates prepared."""

from collections.abc import Iterable

from rulepress.load.layouts.values import names_in, placeholders
from rulepress.model.game import Game
from rulepress.model.layout import LARGEST_TYPE, SMALLEST_TYPE, Box, Measure, parse_measure
from rulepress.paper.faces.conditions import prepare
from rulepress.paper.faces.templates import TextTemplate
from rulepress.paper.typeset.lines import Style


class Distance:
    """Points, plus a share of the parent's width or height."""

    __slots__ = ("points", "share")

    def __init__(self, measure: Measure, scale: float) -> None:
        self.points, self.share = measure.points * scale + measure.fixed, measure.share

    def of(self, whole: float) -> float:
        return self.points + self.share * whole


class Slot:
    def __init__(self, game: Game, box: Box, scale: float) -> None:
        def distance(written: str) -> Distance | None:
            measure = parse_measure(written)
            return Distance(measure, scale) if measure else None

        self.box, self.scale = box, scale
        self.left, self.right = distance(box.left or box.inset), distance(box.right or box.inset)
        self.top, self.bottom = distance(box.top or box.inset), distance(box.bottom or box.inset)
        self.width, self.height = distance(box.width), distance(box.height)
        self.min_height, self.max_height = distance(box.min_height), distance(box.max_height)
        self.pinned = any((self.left, self.right, self.top, self.bottom))  # and so no part of a stack
        self.gap = box.gap * scale
        top, right, bottom, left = ([length * scale for length in box.padding or (0.0,)] * 4)[:4]
        self.padding = (top, right, bottom, left)
        self.pad_across, self.pad_down = left + right, top + bottom

        # Type scales less than the card does: it is read from the same distance.
        self.min_size = max(min(box.min_size, box.size), SMALLEST_TYPE)
        size = box.size if scale == 1 else round(4 * box.size * scale ** (0.6 if scale < 1 else 0.85)) / 4
        self.style = Style(
            min(max(size, self.min_size), LARGEST_TYPE),
            box.font, box.bold, box.italic, box.align or "left", box.leading, box.tracking, box.upper,
        )  # fmt: skip
        self.text = TextTemplate(game, box.text) if box.text else None
        self.shown, self.grow = prepare(box.when, True), prepare(box.grow, 0)
        self.repeat = prepare(box.repeat, 1) if box.repeat else None
        self.children = make_slots(game, box.boxes.values(), scale)

        # Cards that agree on these values share this box's colours, and its measurements.
        self.paints = (box.fill, box.stroke, box.color, box.halo)
        paints = " ".join(self.paints)
        self.paints_depend = (
            *placeholders(paints),
            *(name for name in ("color", "deck.color") if _names(paints, name)),
        )
        names = {*self.paints_depend, *placeholders(f"{box.text} {box.image} {box.icon} {box.pattern}")}
        names |= names_in(box.when) | names_in(box.repeat) | names_in(box.grow)
        self.depends: tuple[str, ...] = tuple(names.union(*(child.depends for child in self.children)))


def make_slots(game: Game, boxes: Iterable[Box], scale: float) -> list[Slot]:
    return [Slot(game, box, scale) for box in boxes if not box.hide]


def _names(paints: str, color: str) -> bool:
    """A colour that comes from a column may itself name the card's colour."""
    return color in paints.lower().split() or "{{" in paints
