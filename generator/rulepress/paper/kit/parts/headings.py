"""Headings, captions, lists and badges."""

from collections.abc import Sequence

from rulepress.model.colors import BLACK, WHITE, contrast, mix
from rulepress.model.text import Text
from rulepress.paper.draw.marks import Mark, Shape, rule
from rulepress.paper.kit.layout.boxes import FlowBox, indented, kept, marked, padded, row, spaced
from rulepress.paper.kit.layout.formatter import BODY, LABEL, NOTE, STRONG, Formatter, centered
from rulepress.paper.typeset.lines import Style

HEADING = Style(size=1.36, font="heading", leading=1.1)
CAPTION = Style(size=1.04, bold=True, leading=1.25)
LIST_INDENT = 1.65  # ems


def heading(fmt: Formatter, title: Text | str, width: float, icon: str | None = None, number: str = "") -> FlowBox:
    """A section's title over a rule. It never ends a column."""
    side = HEADING.size * HEADING.leading * fmt.size
    cells, left = [], 0.0
    if emblem := fmt.emblem(icon, 0, 0, side, fmt.strong):
        cells, left = [(0.0, FlowBox(side, emblem))], side + 0.35 * fmt.size
    if number:
        figures = STRONG._replace(size=1.1)
        cells.append((left, fmt.text(number, fmt.width(number, figures), figures, fmt.muted)))
        left += fmt.width(number, figures) + 0.5 * fmt.size
    line = row([*cells, (left, fmt.fitted(title, width - left, HEADING, fmt.strong, lines=2, least=fmt.size))], 0.5)
    line = padded(line, 0, 0.28 * fmt.size)
    underline = rule(0, line.height - 0.6, width, fmt.ornament, 1.1)
    return line.over(underline)._replace(before=fmt.gap(1.15), keep=True)


def caption(fmt: Formatter, name: str, text: Text | None, width: float) -> list[FlowBox]:
    """The name of a table or track, and a line about it."""
    boxes = [fmt.text(name, width, CAPTION, fmt.strong)] if name else []
    return kept([*boxes, *([fmt.text(text, width, NOTE, fmt.muted)] if text else [])])


def listing(fmt: Formatter, items: Sequence[Sequence[FlowBox]], ordered: bool, start: int = 1) -> list[FlowBox]:
    """`items` have been set `LIST_INDENT` ems narrower than the list."""
    em, line = fmt.size, BODY.leading * fmt.size
    boxes: list[FlowBox] = []
    for number, item in enumerate(items, start):
        if ordered:
            side = 1.2 * em
            marks = disc(fmt, 0, (line - side) / 2, side, text=str(number))
        else:
            marks = (Shape(0.4 * em, line / 2 - 0.16 * em, 0.42 * em, 0.42 * em, fmt.strong, form="diamond"),)
        boxes += spaced(marked(indented(item or [FlowBox(line)], LIST_INDENT * em), *marks), fmt.gap(0.28))
    return boxes


def picture_color(ground: str) -> str:
    """For an icon or a large figure, which needs less contrast than text does and looks best in white."""
    return WHITE if contrast(WHITE, ground) >= 3 else mix(BLACK, 0.82, ground)


def disc(
    fmt: Formatter, x: float, y: float, side: float, *, icon: str | None = None, text: str = ""
) -> tuple[Mark, ...]:
    """A badge in the formatter's colour, holding an icon or else a letter or number."""
    fill = fmt.ground if fmt.low_ink else fmt.color
    ink = fmt.strong if fmt.low_ink else picture_color(fill)
    ground = Shape(x, y, side, side, fill, fmt.strong if fmt.low_ink else "", form="ellipse")
    if emblem := fmt.emblem(icon, x + side * 0.15, y + side * 0.15, side * 0.7, ink):
        return (ground, *emblem)
    letters = fmt.sized(side * 0.76).fitted(text, side * 0.9, centered(LABEL), ink, least=2)
    return (ground, letters.at(x + side * 0.05, y + (side - letters.height) / 2))


def tag(fmt: Formatter, words: str) -> tuple[FlowBox, float]:
    """A small outlined label to start a line of text, and how far that text must be indented."""
    style = centered(LABEL._replace(size=0.74, leading=1.4))
    width = fmt.width(words, style) + 0.9 * fmt.size
    label = fmt.text(words, width, style, fmt.strong)
    outline = Shape(0, 0, width, label.height, stroke=fmt.strong, radius=label.height / 2)
    return row([(0, label.over(outline))], 0.5, BODY.leading * fmt.size), width + 0.35 * fmt.size
