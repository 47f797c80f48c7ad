"""What a page carries besides its pieces: a ruler to check the scale, and labels."""

from functools import lru_cache

from rulepress.compose.labels import label
from rulepress.model.colors import WHITE
from rulepress.model.values import INCH, MM
from rulepress.paper.draw.marks import Layer, Lettering, Lines
from rulepress.paper.typeset.lines import Paragraph, Style
from rulepress.paper.typeset.setter import Typesetter

GREY = "#4a4a4a"
STRIP_HEIGHT = 2.8 * MM  # a ruler or a label is no taller than this
RULER_WIDTH = 76 * MM  # with its caption
_LABEL = Style(size=6, leading=STRIP_HEIGHT / 6)
_SMALLEST = 4.5  # points


def set_label(setter: Typesetter, text: str, width: float) -> Paragraph:
    """One small line, shrunk and then cut short to fit."""
    text = setter.cut_to(setter.printable(" ".join(text[:200].split())), _LABEL._replace(size=_SMALLEST), width)
    return setter.fit(text, _LABEL, width, STRIP_HEIGHT + 0.01, least=_SMALLEST)


def page_label(x: float, y: float, line: Paragraph) -> Lettering:
    return Lettering(x, y, line, GREY, WHITE)


def ruler_caption(setter: Typesetter) -> Paragraph:
    return set_label(setter, label("advice.scale"), RULER_WIDTH - 2 * INCH - MM)


@lru_cache(8)
def ruler(x: float, y: float, caption: Paragraph) -> Layer:
    """Centimetres above the line and inches below it, in a strip `RULER_WIDTH` long."""
    middle, reach = STRIP_HEIGHT / 2, STRIP_HEIGHT / 2 - 0.3
    ticks = [(step * 5 * MM, -reach / (1 + step % 2)) for step in range(11)]
    ticks += [(step * INCH / 4, reach / (2 if step % 4 else 1)) for step in range(9)]
    strokes = (((0, middle), (2 * INCH, middle)), *(((at, middle), (at, middle + length)) for at, length in ticks))
    return Layer(x, y, (Lines(strokes, GREY, 0.35), page_label(2 * INCH + MM, 0, caption)))
