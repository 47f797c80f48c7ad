"""What a page carries besides its pieces: a ruler to check the scale, a label, and the icons' credit."""

from functools import lru_cache

from rulepress.model.colors import operands
from rulepress.model.icons import ICON_CREDIT
from rulepress.model.values import INCH, MM
from rulepress.paper.draw.document import Document
from rulepress.paper.draw.text import draw_paragraph
from rulepress.paper.typeset.lines import Paragraph, Style
from rulepress.paper.typeset.setter import Typesetter

GREY = "#4a4a4a"
STRIP_HEIGHT = 2.8 * MM  # a ruler or a label is no taller than this
RULER_WIDTH = 76 * MM  # with its caption
_LABEL = Style(size=6, leading=STRIP_HEIGHT / 6)


def set_label(setter: Typesetter, text: str, width: float) -> Paragraph:
    """One small line, shrunk and then cut short to fit."""
    text = setter.printable(text[:200])
    while len((line := setter.fit(text, _LABEL, width, STRIP_HEIGHT + 0.01, least=4.5)).lines) > 1 and len(text) > 2:
        text = text[: len(text) * 9 // 10 - 1] + "…"
    return line


def draw_label(document: Document, label: Paragraph, x: float, y: float) -> None:
    """`x` and `y` are the bottom left of its strip."""
    draw_paragraph(document, label, x, y + STRIP_HEIGHT, GREY)


def with_credit(document: Document, label: str) -> str:
    """`label`, followed by the credit if the document has used a bundled icon so far."""
    return f"{label} · {ICON_CREDIT}" if document.owes_credit else label


def ruler_caption(setter: Typesetter) -> Paragraph:
    return set_label(setter, "Print at 100%: 5 cm / 2 in", RULER_WIDTH - 2 * INCH - MM)


def draw_ruler(document: Document, caption: Paragraph, x: float, y: float) -> None:
    """Centimetres above the line and inches below it, in a strip `RULER_WIDTH` long."""
    document.emit(_ruler(x, y))
    draw_label(document, caption, x + 2 * INCH + MM, y)


@lru_cache(8)
def _ruler(x: float, y: float) -> str:
    middle, reach = y + STRIP_HEIGHT / 2, STRIP_HEIGHT / 2 - 0.3
    ticks = [(step * 5 * MM, reach / (1 + step % 2)) for step in range(11)]
    ticks += [(step * INCH / 4, -reach / (2 if step % 4 else 1)) for step in range(9)]
    strokes = " ".join(f"{x + at:.2f} {middle:.2f} m {x + at:.2f} {middle + length:.2f} l" for at, length in ticks)
    return f"q {operands(GREY)} RG 0.35 w {x:.2f} {middle:.2f} m {x + 2 * INCH:.2f} {middle:.2f} l {strokes} S Q"
