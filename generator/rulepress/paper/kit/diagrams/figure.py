"""A diagram on its panel: as boxes for a page, or as a face to make the site's picture of."""

from collections.abc import Callable
from dataclasses import replace

from rulepress.compose.diagrams import diagrams_of
from rulepress.model.chapter import Diagram
from rulepress.model.game import Game
from rulepress.paper.draw.marks import Layer, Shape
from rulepress.paper.faces.face import Face
from rulepress.paper.geometry import Rect
from rulepress.paper.kit.diagrams.piece import called_out, printed_piece
from rulepress.paper.kit.diagrams.stock import Sprite
from rulepress.paper.kit.diagrams.table import LaidTable
from rulepress.paper.kit.layout.boxes import FlowBox, shrinkable
from rulepress.paper.kit.layout.formatter import Formatter

TINT = 0.09
PAD = 9.0
TALLEST = 310.0  # points, like the next
SITE_WIDTH = 400.0


def diagram_box(fmt: Formatter, diagram: Diagram, width: float) -> list[FlowBox]:
    ground = fmt.tint(TINT)
    if not (draw := _drawing(fmt.on(ground), diagram)):
        return []

    whole = draw(room := Rect(0, 0, max(width - 2 * PAD, 40), min(TALLEST, 1.2 * width)))

    def at(share: float) -> FlowBox:
        sprite = draw(room._replace(height=whole.size.height * share)) if share < 1 else whole
        height = sprite.size.height + 2 * PAD
        panel = Shape(0, 0, width, height, ground, fmt.hairline * fmt.low_ink, radius=0.4 * fmt.size)
        return FlowBox(height, (panel, Layer((width - sprite.size.width) / 2, PAD, sprite.marks)))

    return [shrinkable(at)._replace(before=fmt.gap(0.8))]


def diagram_faces(game: Game) -> dict[str, Face]:
    """All that the chapters show, by key, in full colour."""
    if not (diagrams := diagrams_of(game)):
        return {}
    fmt = Formatter.of(replace(game, print=replace(game.print, low_ink=False)) if game.print.low_ink else game)
    ground, faces = fmt.tint(TINT), {}
    for key, diagram in diagrams.items():
        if draw := _drawing(fmt.on(ground), diagram):
            sprite = draw(Rect(0, 0, SITE_WIDTH - 2 * PAD, SITE_WIDTH))
            size = sprite.size.grown(PAD)
            faces[key] = Face(size, (Shape(0, 0, *size, ground), Layer(PAD, PAD, sprite.marks)))
    return faces


def _drawing(fmt: Formatter, diagram: Diagram) -> Callable[[Rect], Sprite] | None:
    if not diagram.ref:
        table = LaidTable(fmt, diagram)
        return table.within if table.areas else None
    piece = printed_piece(fmt, diagram)
    return (lambda room: called_out(fmt, piece, diagram, room)) if piece else None
