"""Turns placed boxes into marks, choosing the colours that depend on what lies behind them."""

from collections.abc import Iterator
from functools import lru_cache

from rulepress.model.colors import WHITE, alpha, luminance, mix, on_color, over, readable
from rulepress.model.values import MM, Asset
from rulepress.paper.draw.patterns import PATTERNS
from rulepress.paper.faces.arrange import Placed
from rulepress.paper.faces.backdrop import ground_under
from rulepress.paper.faces.low_ink import clear_of_lines
from rulepress.paper.faces.marks import Emblem, Figure, Fill, Letters, Mark, Outline, Picture, Stroke, Texture
from rulepress.paper.faces.nodes import Ink
from rulepress.paper.geometry import SHARES, Rect, snap
from rulepress.paper.typeset.setter import Typesetter

THIN = 2 * MM  # a shape narrower than this keeps its fill when ink is saved
LARGE_ICON = 12 * MM  # an icon wider than this is then printed pale


class Inker:
    """Inks the boxes of one face, from the bottom up."""

    def __init__(self, setter: Typesetter, card: Rect, low_ink: bool) -> None:
        self.marks: list[Mark] = []
        self.origins: list[Placed] = []  # the box of each mark
        self.unknown_icons: list[Placed] = []
        self._art, self._card, self._low_ink = setter.art, card, low_ink
        self._dark, self._light = sorted((setter.game.theme.ink, setter.game.theme.paper), key=luminance)

    def add(self, placed: Placed) -> None:
        if not placed.node.inked:
            return
        opacity = placed.node.slot.box.opacity
        for figure in self._figures(placed):
            self.marks.append(Mark(figure, 1.0 if type(figure) is Stroke else opacity, placed.turns))
            self.origins.append(placed)

    def finish(self) -> tuple[Mark, ...]:
        if self._low_ink:
            cleared = list(clear_of_lines(self.marks))
            self.marks, self.origins = [mark for _, mark in cleared], [self.origins[index] for index, _ in cleared]
        return tuple(self.marks)

    def _figures(self, placed: Placed) -> Iterator[Figure]:
        node, inner, box = placed.node, placed.inner, placed.node.slot.box
        if (node.fill or node.stroke or node.image or node.pattern) and placed.rect.width + placed.rect.height > 0:
            outline = _outline(placed.rect, box.shape, box.radius * node.slot.scale)
            yield from self._outline_only(placed, outline) if self._low_ink else self._background(placed, outline)
        if node.icon and (symbol := self._art.symbol(node.icon)):
            color = self._resolve(node.color, ground_under(self.marks, inner, placed.turns), 3.0)
            pale = self._low_ink and min(inner.width, inner.height) > LARGE_ICON
            yield Emblem(_rounded(inner), symbol, mix(color, 0.5) if pale else color)
        elif node.icon:
            self.unknown_icons.append(placed)
        if node.text:
            paragraph = node.text.set(inner.width, placed.level)
            top = inner.top - max(inner.height - paragraph.height, 0) * SHARES[box.valign]
            area = Rect(inner.x + paragraph.left, top - paragraph.height, paragraph.width, paragraph.height)
            ground = WHITE if self._low_ink else ground_under(self.marks, area, placed.turns)
            halo = self._resolve(node.halo, ground) if node.halo and not self._low_ink else ""
            ground = over(halo, ground) if halo else ground
            color = self._resolve(node.color, ground)
            yield Letters(snap(inner.x), snap(top), paragraph, color, ground, halo, box.stroke_width * bool(halo))

    def _background(self, placed: Placed, outline: Outline) -> Iterator[Figure]:
        node, box = placed.node, placed.node.slot.box
        if node.fill:
            yield Fill(outline, self._paint(node.fill, placed))
        if node.pattern in PATTERNS:
            yield Texture(outline, node.pattern, self._paint(node.color, placed))
        if node.image and min(outline.rect.width, outline.rect.height) > 0:
            focus = (SHARES[box.align or "center"], 1 - SHARES[box.valign or "middle"])
            yield Picture(outline, self._art.picture(_asset(node.image)), box.fit, focus)
        if node.stroke:
            yield Stroke(outline, self._paint(node.stroke, placed), box.stroke_width * node.slot.scale)

    def _outline_only(self, placed: Placed, outline: Outline) -> Iterator[Figure]:
        node, rect, ink = placed.node, outline.rect, placed.node.stroke or placed.node.fill
        thin = node.fill and min(rect.width, rect.height) < THIN
        if node.fill and not thin and self.marks and alpha(node.fill.color) * node.slot.box.opacity == 1:
            yield Fill(outline, WHITE)  # it still hides what it hid
        if not ink or (rect.width > self._card.width - 1 and rect.height > self._card.height - 1):
            return
        color = readable(self._paint(ink, placed), WHITE, 2.5)
        yield Fill(outline, color) if thin else Stroke(outline, color, 0.5)

    def _paint(self, ink: Ink | None, placed: Placed) -> str:
        if ink and not ink.auto:
            return ink.color
        return self._resolve(ink, ground_under(self.marks, placed.rect, placed.turns), 3.0)

    def _resolve(self, ink: Ink | None, ground: str, least: float = 4.5) -> str:
        if ink is None or not ink.color:
            return readable(on_color(ground, self._dark, self._light), ground, least)
        return readable(ink.color, ground, least) if ink.auto or self._low_ink else ink.color


@lru_cache(4096)
def _asset(path: str) -> Asset:
    return Asset(path.replace("\\", "/"))


@lru_cache(4096)
def _outline(rect: Rect, shape: str, radius: float) -> Outline:
    return Outline(_rounded(rect), shape, snap(radius))


def _rounded(rect: Rect) -> Rect:
    return Rect(*map(snap, rect))
