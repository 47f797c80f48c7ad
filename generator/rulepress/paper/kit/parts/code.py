"""A chapter's code, which is most often a diagram drawn with characters, and so must keep its columns."""

from rulepress.paper.draw.marks import Shape
from rulepress.paper.kit.layout.boxes import FlowBox, panel
from rulepress.paper.kit.layout.formatter import Formatter
from rulepress.paper.typeset.lines import Style

CODE = Style(size=0.82, font="code", leading=1.25)
SHRUNK = 0.8  # the share of its size to which it shrinks, if no line then wraps
PAD = 0.75  # ems


def code_width(fmt: Formatter, text: str) -> float:
    """The least width in which no line wraps."""
    return fmt.width(text, CODE) * SHRUNK + 2 * PAD * fmt.size + 1


def code_panel(fmt: Formatter, text: str, width: float) -> list[FlowBox]:
    own, pad = fmt.on(fmt.paper), PAD * fmt.size
    measure = width - 2 * pad
    share = (measure - 1) / max(fmt.width(text, CODE), 1)
    style = CODE._replace(size=CODE.size * share) if SHRUNK <= share < 1 else CODE
    empty = [FlowBox(style.size * style.leading * fmt.size)]
    lines = [box for line in text.split("\n") for box in own.paragraph(line.rstrip(), measure, style) or empty]
    return panel(lines, [Shape(0, 0, width, 0, own.ground, fmt.hairline, radius=2)], pad, 1.5 * fmt.tallest)
