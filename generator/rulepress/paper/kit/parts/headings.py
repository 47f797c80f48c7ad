"""Headings, captions, lists and badges."""

from collections.abc import Sequence

from rulepress.model.colors import BLACK, WHITE, contrast, mix
from rulepress.model.text import Text
from rulepress.paper.draw.marks import Mark, Shape, rule
from rulepress.paper.kit.layout.boxes import Box, indented, kept, marked, padded, row, spaced
from rulepress.paper.kit.layout.pen import BODY, LABEL, NOTE, STRONG, Pen, centered
from rulepress.paper.typeset.lines import Style

HEADING = Style(size=1.36, font="heading", leading=1.1)
CAPTION = Style(size=1.04, bold=True, leading=1.25)
LIST_INDENT = 1.65  # ems


def heading(pen: Pen, title: Text | str, width: float, icon: str | None = None, number: str = "") -> Box:
    """A section's title over a rule. It never ends a column."""
    side = HEADING.size * HEADING.leading * pen.size
    cells, left = [], 0.0
    if emblem := pen.emblem(icon, 0, 0, side, pen.strong):
        cells, left = [(0.0, Box(side, emblem))], side + 0.35 * pen.size
    if number:
        figures = STRONG._replace(size=1.1)
        cells.append((left, pen.text(number, pen.width(number, figures), figures, pen.muted)))
        left += pen.width(number, figures) + 0.5 * pen.size
    line = row([*cells, (left, pen.fitted(title, width - left, HEADING, pen.strong, lines=2, least=pen.size))], 0.5)
    line = padded(line, 0, 0.28 * pen.size)
    underline = rule(0, line.height - 0.6, width, pen.ornament, 1.1)
    return line.over(underline)._replace(before=pen.gap(1.15), keep=True)


def caption(pen: Pen, name: str, text: Text | None, width: float) -> list[Box]:
    """The name of a table or track, and a line about it."""
    boxes = [pen.text(name, width, CAPTION, pen.strong)] if name else []
    return kept([*boxes, *([pen.text(text, width, NOTE, pen.muted)] if text else [])])


def listing(pen: Pen, items: Sequence[Sequence[Box]], ordered: bool, start: int = 1) -> list[Box]:
    """`items` have been set `LIST_INDENT` ems narrower than the list."""
    em, line = pen.size, BODY.leading * pen.size
    boxes: list[Box] = []
    for number, item in enumerate(items, start):
        if ordered:
            side = 1.2 * em
            marks = disc(pen, 0, (line - side) / 2, side, text=str(number))
        else:
            marks = (Shape(0.4 * em, line / 2 - 0.16 * em, 0.42 * em, 0.42 * em, pen.strong, form="diamond"),)
        boxes += spaced(marked(indented(item or [Box(line)], LIST_INDENT * em), *marks), pen.gap(0.28))
    return boxes


def picture_color(ground: str) -> str:
    """For an icon or a large figure, which needs less contrast than text does and looks best in white."""
    return WHITE if contrast(WHITE, ground) >= 3 else mix(BLACK, 0.82, ground)


def disc(pen: Pen, x: float, y: float, side: float, *, icon: str | None = None, text: str = "") -> tuple[Mark, ...]:
    """A badge in the pen's colour, holding an icon or else a letter or number."""
    fill = pen.ground if pen.low_ink else pen.color
    ink = pen.strong if pen.low_ink else picture_color(fill)
    ground = Shape(x, y, side, side, fill, pen.strong if pen.low_ink else "", form="ellipse")
    if emblem := pen.emblem(icon, x + side * 0.15, y + side * 0.15, side * 0.7, ink):
        return (ground, *emblem)
    letters = pen.sized(side * 0.76).fitted(text, side * 0.9, centered(LABEL), ink, least=2)
    return (ground, letters.at(x + side * 0.05, y + (side - letters.height) / 2))


def tag(pen: Pen, words: str) -> tuple[Box, float]:
    """A small outlined label to start a line of text, and how far that text must be indented."""
    style = centered(LABEL._replace(size=0.74, leading=1.4))
    width = pen.width(words, style) + 0.9 * pen.size
    label = pen.text(words, width, style, pen.strong)
    outline = Shape(0, 0, width, label.height, stroke=pen.strong, radius=label.height / 2)
    return row([(0, label.over(outline))], 0.5, BODY.leading * pen.size), width + 0.35 * pen.size
