"""An edition's rulings, and the pointers that lead to them from the rules."""

from collections.abc import Sequence

from rulepress.model.chapter import Heading, Passage, Ruling
from rulepress.model.colors import mix, readable
from rulepress.model.game import Game
from rulepress.model.rules import Named
from rulepress.model.text import Text
from rulepress.paper.draw.marks import Anchor, Shape
from rulepress.paper.kit.layout.boxes import FlowBox, indented, kept, marked, panel, spaced
from rulepress.paper.kit.layout.formatter import LABEL, NOTE, SMALL, STRONG, Formatter, joined, link

POINTER = SMALL._replace(size=0.8)


def _in_ruling_color(fmt: Formatter) -> Formatter:
    """Whatever belongs to the edition, and not to the designer, is in the theme's second colour."""
    return fmt.colored(readable(fmt.game.theme.highlight, "#ffffff", 5.5))


def cited(fmt: Formatter, ref: str, boxes: Sequence[FlowBox], width: float, left: float = 0.0) -> list[FlowBox]:
    """In a rulebook, makes `boxes` the place that links to `ref` lead, and points on to its rulings."""
    if not (fmt.linked and ref and boxes):
        return list(boxes)
    boxes = marked(boxes, Anchor(ref))
    rulings = [id for id, ruling in fmt.game.rulings.items() if ref in {*ruling.about, *_owners(fmt.game, ruling)}]
    if not rulings:
        return boxes
    own, inset = _in_ruling_color(fmt), 0.6 * fmt.size
    links = joined(*(link(id, id) for id in rulings), between=", ")
    words = own.text(joined("Rulings:" if rulings[1:] else "Ruling:", links), width - left - inset, POINTER, own.strong)
    bar = Shape(-inset, 1, 1.8, words.height - 2, own.ornament)
    pointer = words.over(bar)._replace(before=0.22 * fmt.size, keep=boxes[-1].keep)
    return [*boxes[:-1], *kept(boxes[-1:]), *indented([pointer], left + inset)]


def ruling_panel(fmt: Formatter, ruling: Ruling, width: float) -> list[FlowBox]:
    fmt = _in_ruling_color(fmt.about(ruling, ruling.id))
    own = fmt.on(fmt.ground if fmt.low_ink else mix(fmt.ornament, 0.11, fmt.ground))
    pad, gap = 0.8 * fmt.size, 0.2 * fmt.size
    measure = width - 2 * pad
    boxes = kept([own.text(f"Ruling {ruling.id}", measure, LABEL, own.strong)])
    boxes += kept(spaced(own.paragraph(ruling.question, measure, STRONG), gap))
    boxes += spaced(own.paragraph(ruling.text, measure), gap)
    if ruling.reason:
        boxes += spaced(own.paragraph(joined("Why:", ruling.reason), measure, NOTE), gap)
    if about := [link(label, ref) for ref in ruling.about if (label := label_of(fmt.game, ref))]:
        sources = joined("See", joined(*dict.fromkeys(about), between=", "))
        boxes.append(own.text(sources, measure, POINTER, own.strong)._replace(before=gap))
    grounds = [Shape(0, 0, width, 0, own.ground), Shape(0, 0, 2.2, 0, fmt.ornament)]
    return panel(boxes, grounds, pad, fmt.tallest)


def label_of(game: Game, ref: str) -> str:
    """How a reader knows it: by a name or a rule's number. Empty for something that only scripts know."""
    found = game.index.get(ref) or game.index.get(ref.partition(".")[0])
    if isinstance(found, Passage):
        return found.number and f"rule {found.number}"
    if isinstance(found, Heading):
        return found.text.plain
    if isinstance(found, Ruling):
        return found.id
    name: str | Text = found.name if isinstance(found, Named) else getattr(found, "name", "")
    return str(name)


def _owners(game: Game, ruling: Ruling) -> list[str]:
    """A ruling about one row or trigger is pointed to from the whole action or condition."""
    return [ref.partition(".")[0] for ref in ruling.about if ref not in game.index]
