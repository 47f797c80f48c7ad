"""An edition's rulings, and the pointers that lead to them from the rules."""

from collections.abc import Sequence

from rulepress.compose.labels import label
from rulepress.compose.texts import joined, link
from rulepress.model.chapter import Ruling
from rulepress.model.colors import mix, readable
from rulepress.paper.draw.marks import Anchor, Shape
from rulepress.paper.kit.layout.boxes import FlowBox, indented, kept, marked, panel, spaced
from rulepress.paper.kit.layout.formatter import LABEL, NOTE, SMALL, STRONG, Formatter

POINTER = SMALL._replace(size=0.8)


def _in_ruling_color(fmt: Formatter) -> Formatter:
    """Whatever belongs to the edition, and not to the designer, is in the theme's second colour."""
    return fmt.colored(readable(fmt.game.theme.highlight, "#ffffff", 5.5))


def cited(fmt: Formatter, ref: str, boxes: Sequence[FlowBox], width: float, left: float = 0.0) -> list[FlowBox]:
    """In a rulebook, makes `boxes` the place that links to `ref` lead, and points on to its rulings."""
    if not (fmt.linked and ref and boxes):
        return list(boxes)
    boxes = marked(boxes, Anchor(ref))
    if not (rulings := fmt.document.rulings_about.get(ref)):
        return boxes
    own, inset = _in_ruling_color(fmt), 0.6 * fmt.size
    links = joined(*(link(ruling.id, ruling.id) for ruling in rulings), between=", ")
    words = own.text(joined(label("rulings.pointer", len(rulings)), links), width - left - inset, POINTER, own.strong)
    bar = Shape(-inset, 1, 1.8, words.height - 2, own.ornament)
    pointer = words.over(bar)._replace(before=0.22 * fmt.size, keep=boxes[-1].keep)
    return [*boxes[:-1], *kept(boxes[-1:]), *indented([pointer], left + inset)]


def ruling_panel(fmt: Formatter, ruling: Ruling, width: float) -> list[FlowBox]:
    fmt = _in_ruling_color(fmt.about(ruling, ruling.id))
    own = fmt.on(fmt.ground if fmt.low_ink else mix(fmt.ornament, 0.11, fmt.ground))
    pad, gap = 0.8 * fmt.size, 0.2 * fmt.size
    measure = width - 2 * pad
    boxes = kept([own.text(label("rulings.one", number=ruling.id), measure, LABEL, own.strong)])
    boxes += kept(spaced(own.paragraph(ruling.question, measure, STRONG), gap))
    boxes += spaced(own.paragraph(ruling.text, measure), gap)
    if ruling.reason:
        boxes += spaced(own.paragraph(joined(label("rulings.why"), ruling.reason), measure, NOTE), gap)
    if about := [link(name, ref) for ref in ruling.about if (name := fmt.document.name_of(ref))]:
        sources = joined(label("rulings.about"), joined(*dict.fromkeys(about), between=", "))
        boxes.append(own.text(sources, measure, POINTER, own.strong)._replace(before=gap))
    grounds = [Shape(0, 0, width, 0, own.ground), Shape(0, 0, 2.2, 0, fmt.ornament)]
    return panel(boxes, grounds, pad, fmt.tallest)
