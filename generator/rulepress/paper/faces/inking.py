"""Turns placed boxes into marks, choosing the colours that depend on what lies behind them."""

from collections.abc import Iterator
from functools import lru_cache

from rulepress.model.colors import WHITE, alpha, luminance, mix, on_color, over, readable
from rulepress.model.values import MM, Asset
from rulepress.paper.draw.marks import Artwork, Emblem, Halo, Layer, Lettering, Mark, Shape, Texture, rotated
from rulepress.paper.draw.patterns import PATTERNS
from rulepress.paper.faces.arrange import Placed
from rulepress.paper.faces.backdrop import Figure, Inked, ground_under
from rulepress.paper.faces.low_ink import clear_of_lines
from rulepress.paper.faces.nodes import Ink
from rulepress.paper.geometry import SHARES, Rect, snap
from rulepress.paper.typeset.setter import Typesetter

THIN = 2 * MM  # a shape narrower than this keeps its fill when ink is saved
LARGE_ICON = 12 * MM  # an icon wider than this is then printed pale


class Inker:
    """Inks the boxes of one face, from the bottom up."""

    def __init__(self, setter: Typesetter, card: Rect, low_ink: bool) -> None:
        self.inked: list[Inked] = []
        self.unknown_icons: list[Placed] = []
        self._art, self._card, self._low_ink = setter.art, card, low_ink
        self._dark, self._light = sorted((setter.game.theme.ink, setter.game.theme.paper), key=luminance)

    def add(self, placed: Placed) -> None:
        if placed.node.inked:
            opacity = placed.node.slot.box.opacity
            for figure in self._figures(placed):
                self.inked.append((figure, 1.0 if type(figure) is Shape and figure.stroke else opacity, placed))

    def finish(self) -> tuple[Mark, ...]:
        return tuple([_mark(*inked) for inked in (clear_of_lines(self.inked) if self._low_ink else self.inked)])

    def _figures(self, placed: Placed) -> Iterator[Figure]:
        node, inner, box = placed.node, placed.inner, placed.node.slot.box
        if (node.fill or node.stroke or node.image or node.pattern) and placed.rect.width + placed.rect.height > 0:
            yield from self._outline_only(placed) if self._low_ink else self._background(placed)
        if node.icon and (symbol := self._art.symbol(node.icon)):
            color = self._resolve(node.color, ground_under(self.inked, inner, placed.turns), 3.0)
            pale = self._low_ink and min(inner.width, inner.height) > LARGE_ICON
            yield Emblem(*_rounded(inner), symbol, mix(color, 0.5) if pale else color)
        elif node.icon:
            self.unknown_icons.append(placed)
        if node.text:
            paragraph = node.text.set(inner.width, placed.level)
            spare = inner.height - paragraph.height
            y = inner.y + spare * SHARES[box.valign] if spare > 0 else inner.y
            area = Rect(inner.x + paragraph.left, y, paragraph.width, paragraph.height)
            ground = WHITE if self._low_ink else ground_under(self.inked, area, placed.turns)
            if node.halo and not self._low_ink:
                yield Halo(
                    snap(inner.x), snap(y), paragraph, halo := self._resolve(node.halo, ground), box.stroke_width
                )
                ground = over(halo, ground)
            yield Lettering(snap(inner.x), snap(y), paragraph, self._resolve(node.color, ground), ground)

    def _background(self, placed: Placed) -> Iterator[Figure]:
        node, box = placed.node, placed.node.slot.box
        if node.fill:
            yield _shape(placed, fill=self._paint(node.fill, placed))
        if node.pattern in PATTERNS:
            yield Texture(*_rounded(placed.rect), node.pattern, self._paint(node.color, placed), _shape(placed))
        if node.image and min((rect := _rounded(placed.rect)).width, rect.height) > 0:
            focus = (SHARES[box.align or "center"], SHARES[box.valign or "middle"])
            yield Artwork(*rect, self._art.picture(_asset(node.image)), box.fit, focus, _shape(placed))
        if node.stroke:
            yield _shape(placed, stroke=self._paint(node.stroke, placed), weight=box.stroke_width * node.slot.scale)

    def _outline_only(self, placed: Placed) -> Iterator[Figure]:
        node, rect, ink = placed.node, _rounded(placed.rect), placed.node.stroke or placed.node.fill
        thin = node.fill and min(rect.width, rect.height) < THIN
        if node.fill and not thin and self.inked and alpha(node.fill.color) * node.slot.box.opacity == 1:
            yield _shape(placed, fill=WHITE)  # it still hides what it hid
        if not ink or (rect.width > self._card.width - 1 and rect.height > self._card.height - 1):
            return
        color = readable(self._paint(ink, placed), WHITE, 2.5)
        yield _shape(placed, fill=color) if thin else _shape(placed, stroke=color)

    def _paint(self, ink: Ink | None, placed: Placed) -> str:
        if ink and not ink.auto:
            return ink.color
        return self._resolve(ink, ground_under(self.inked, placed.rect, placed.turns), 3.0)

    def _resolve(self, ink: Ink | None, ground: str, least: float = 4.5) -> str:
        if ink is None or not ink.color:
            return readable(on_color(ground, self._dark, self._light), ground, least)
        return readable(ink.color, ground, least) if ink.auto or self._low_ink else ink.color


def _mark(figure: Figure, opacity: float, placed: Placed) -> Mark:
    """The figure, turned as its box is, and as see-through as its box and its colour make it."""
    if isinstance(figure, Shape):
        if len(color := figure.fill or figure.stroke) > 7:
            figure, opacity = figure._replace(fill=figure.fill[:7], stroke=figure.stroke[:7]), opacity * alpha(color)
    elif not isinstance(figure, Artwork) and len(figure.color) > 7:
        figure, opacity = figure._replace(color=figure.color[:7]), opacity * alpha(figure.color)
    mark: Mark = figure if opacity == 1 else Layer(0, 0, (figure,), opacity=opacity)
    for turn in placed.turns:
        mark = rotated(mark, *turn)
    return mark


def _shape(placed: Placed, fill: str = "", stroke: str = "", weight: float = 0.5) -> Shape:
    slot = placed.node.slot
    return _shared_shape(placed.rect, fill, stroke, weight, slot.box.radius * slot.scale, slot.box.shape)


@lru_cache(4096)
def _shared_shape(rect: Rect, fill: str, stroke: str, weight: float, radius: float, form: str) -> Shape:
    return Shape(*_rounded(rect), fill, stroke, weight, snap(radius), form)


@lru_cache(4096)
def _asset(path: str) -> Asset:
    return Asset(path.replace("\\", "/"))


@lru_cache(4096)
def _rounded(rect: Rect) -> Rect:
    return Rect(*map(snap, rect))
