"""A chapter's code, which is most often a diagram drawn with characters, and so must keep its columns."""

from rulepress.paper.draw.marks import Shape
from rulepress.paper.kit.layout.boxes import Box, panel
from rulepress.paper.kit.layout.pen import Pen
from rulepress.paper.typeset.lines import Style

CODE = Style(size=0.82, font="code", leading=1.25)
SHRUNK = 0.8  # the share of its size to which it shrinks, if no line then wraps
PAD = 0.75  # ems


def code_width(pen: Pen, text: str) -> float:
    """The least width in which no line wraps."""
    return pen.width(text, CODE) * SHRUNK + 2 * PAD * pen.size + 1


def code_panel(pen: Pen, text: str, width: float) -> list[Box]:
    own, pad = pen.on(pen.paper), PAD * pen.size
    measure = width - 2 * pad
    share = (measure - 1) / max(pen.width(text, CODE), 1)
    style = CODE._replace(size=CODE.size * share) if SHRUNK <= share < 1 else CODE
    empty = [Box(style.size * style.leading * pen.size)]
    lines = [box for line in text.split("\n") for box in own.paragraph(line.rstrip(), measure, style) or empty]
    return panel(lines, [Shape(0, 0, width, 0, own.ground, pen.hairline, radius=2)], pad, 1.5 * pen.tallest)
