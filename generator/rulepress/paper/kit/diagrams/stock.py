"""Cards, tokens and boards as they lie on a table, at true size."""

from collections.abc import Sequence
from typing import NamedTuple

from rulepress.model.colors import BLACK, WHITE, mix
from rulepress.model.sizes import Size
from rulepress.model.values import MM
from rulepress.paper.draw.marks import Layer, Mark, Shape
from rulepress.paper.faces.face import Face
from rulepress.paper.geometry import Rect

CORNER = 3 * MM
THICKNESS = 1.3 * MM  # of each layer of a stack
MOST_LAYERS = 4
MOST_SPREAD = 4
EDGE = mix(BLACK, 0.55)


class Sprite(NamedTuple):
    """Marks that fill a size. `parts` are what can be pointed at, each by a name."""

    size: Size
    marks: tuple[Mark, ...]
    parts: tuple[tuple[str, Rect], ...] = ()

    def named(self, *names: str) -> "Sprite":
        return self._replace(parts=(*((name, Rect(0, 0, *self.size)) for name in names), *self.parts))

    def scaled(self, by: float) -> "Sprite":
        parts = tuple((name, Rect(*(by * length for length in rect))) for name, rect in self.parts)
        return Sprite(Size(by * self.size.width, by * self.size.height), (Layer(0, 0, self.marks, scale=by),), parts)


def together(placed: Sequence[tuple[float, float, Sprite]]) -> Sprite:
    """The later ones lie on top."""
    width = max(x + sprite.size.width for x, _, sprite in placed)
    height = max(y + sprite.size.height for _, y, sprite in placed)
    parts = (
        (name, rect._replace(x=rect.x + x, y=rect.y + y)) for x, y, sprite in placed for name, rect in sprite.parts
    )
    return Sprite(Size(width, height), tuple(Layer(x, y, sprite.marks) for x, y, sprite in placed), tuple(parts))


def cut_out(face: Face) -> Shape:
    return face.outline()._replace(radius=min(CORNER, min(face.size) / 12) * (face.shape == "card"))


def lying(face: Face) -> Sprite:
    outline = cut_out(face)
    printed = Layer(0, 0, (outline._replace(fill=WHITE), *face.marks), outline)
    return Sprite(face.size, (printed, outline._replace(stroke=EDGE, weight=0.6)))


def stacked(top: Face, count: int) -> Sprite:
    depth = min(count - 1, 1 + count // 8, MOST_LAYERS)
    edge = Sprite(top.size, (cut_out(top)._replace(fill=WHITE, stroke=EDGE, weight=0.9),))
    return together([*((n * THICKNESS, n * THICKNESS, edge) for n in range(depth, 0, -1)), (0, 0, lying(top))])


def spread(faces: Sequence[Face], across: float, down: float = 0.0) -> Sprite:
    """Each lies further on than the last by these shares of its size."""
    width, height = faces[0].size
    return together(
        [(n * across * width, n * down * height, lying(face)) for n, face in enumerate(faces[:MOST_SPREAD])]
    )
