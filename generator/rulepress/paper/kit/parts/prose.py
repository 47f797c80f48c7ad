"""The blocks of a chapter."""

from collections.abc import Sequence
from functools import partial

from rulepress.compose.diagrams import as_diagram, has_legend
from rulepress.compose.labels import label
from rulepress.compose.stock import TrackPlan
from rulepress.compose.texts import joined
from rulepress.model.chapter import (
    ALERT_COLORS,
    Aside,
    Block,
    Bullets,
    Diagram,
    Divider,
    Embed,
    Footnotes,
    Grid,
    Heading,
    Passage,
    Picture,
    Preformatted,
)
from rulepress.model.record import walk
from rulepress.model.text import literal
from rulepress.paper.draw.marks import Anchor, Shape, rule
from rulepress.paper.kit.diagrams.legend import with_key, with_legend
from rulepress.paper.kit.layout.boxes import (
    FlowBox,
    indented,
    kept,
    marked,
    panel,
    spaced,
)
from rulepress.paper.kit.layout.formatter import BODY, LABEL, SMALL, STRONG, Formatter
from rulepress.paper.kit.parts.code import code_panel, code_width
from rulepress.paper.kit.parts.figures import figure, picture, tabulation
from rulepress.paper.kit.parts.headings import LIST_INDENT, heading, listing, tag
from rulepress.paper.kit.parts.rulings import cited
from rulepress.paper.kit.parts.tables import CELL, Cell, Tabulation, tabulate

NUMBER = LABEL._replace(size=0.82, leading=BODY.leading / 0.82)  # on the same line as the rule's first
SUBHEADING = STRONG._replace(size=1.1)
DEEPEST_INDENT = 12  # ems; lists and call-outs stop moving in when the measure is this narrow


def section_anchor(number: str) -> str:
    """Where the contents lead. Ids will not do, since two chapters may have sections of one name."""
    return f"rulepress section {number}"


def number_margin(fmt: Formatter, blocks: Sequence[Block]) -> float:
    """The width of the margin in which rules' numbers hang."""
    widths = [fmt.width(passage.number, NUMBER) for passage in walk(tuple(blocks), Passage) if passage.number]
    return max(widths) + 0.55 * fmt.size if widths else 0.0


def is_wide(fmt: Formatter, block: Block, width: float) -> bool:
    """Whether it needs more than one column of `width`."""
    if isinstance(block, Preformatted):
        return code_width(fmt, block.text) > width
    if diagram := as_diagram(fmt.game, block):
        return bool(diagram.callouts) or not diagram.ref or diagram.ref in fmt.game.boards
    found = fmt.document.exhibit(block.ref) if isinstance(block, Embed) else None
    table = _table(block) if isinstance(block, Grid) else tabulation(fmt, found)
    return table.is_wide(fmt, width) if table else isinstance(found, TrackPlan)


def prose(
    fmt: Formatter, blocks: Sequence[Block], width: float, margin: float = 0.0, inset: float = 0.0
) -> list[FlowBox]:
    """Text starts `margin` in, and rules' numbers hang that far left of it. `inset` is the depth of enclosing lists."""
    boxes: list[FlowBox] = []
    for previous, block, following in zip([None, *blocks], blocks, [*blocks[1:], None], strict=False):
        if has_legend(previous):
            continue
        if isinstance(block, Diagram) and following and has_legend(block):
            fresh = with_legend(fmt.about(block), block, partial(_alone, fmt, following), width)
        else:
            fresh = _block(fmt.about(block), block, width, margin, inset)
        if isinstance(previous, Heading):
            fresh = spaced(fresh, fmt.gap(0.45 if previous.level == 2 else 0.2))
        elif fresh and not isinstance(previous, Passage | Bullets | None):
            fresh = spaced(fresh, max(fresh[0].before, fmt.gap(0.8)))
        if boxes and isinstance(previous, Passage) and previous.text.plain.endswith(":"):
            boxes[-1] = boxes[-1]._replace(keep=True)
        boxes += fresh
    return boxes


def _block(fmt: Formatter, block: Block, width: float, margin: float, inset: float) -> list[FlowBox]:
    em = fmt.size
    match block:
        case Heading():
            return _heading(fmt, block, width, margin)
        case Passage():
            return _passage(fmt, block, width, margin, inset)
        case Bullets():
            return _list(fmt, block, width, margin, inset)
        case Footnotes():
            return _footnotes(fmt, block, width)
        case Aside():
            return _aside(fmt, block, width, margin, inset)
        case Grid():
            return spaced(tabulate(fmt, _table(block), width), fmt.gap(0.8))
        case Preformatted():
            return spaced(code_panel(fmt, block.text, width), fmt.gap(0.8))
        case Picture():
            return picture(fmt, block.image, block.caption, width, (block.width, block.height))
        case Embed() if diagram := as_diagram(fmt.game, block):
            return with_key(fmt, diagram, width)
        case Embed():
            return figure(fmt, block.ref, width)
        case Divider():
            side = 0.45 * em
            lozenges = (
                Shape(width / 2 + n * em - side / 2, 0, side, side, fmt.ornament, form="diamond") for n in (-1, 0, 1)
            )
            return [FlowBox(side, tuple(lozenges), fmt.gap(0.9), keep=True)]


def _alone(fmt: Formatter, block: Block, width: float) -> list[FlowBox]:
    return prose(fmt, [block], width, number_margin(fmt, [block]))


def _list(fmt: Formatter, block: Bullets, width: float, margin: float, inset: float) -> list[FlowBox]:
    step = LIST_INDENT * fmt.size
    if width - margin - step < DEEPEST_INDENT * fmt.size and inset:
        boxes = []
        for number, item in enumerate(block.items, block.start):  # a step's number stands above it
            boxes += kept(indented(listing(fmt, [[]], True, number), margin)) * block.ordered
            boxes += prose(fmt, item, width, margin, inset)
        return boxes
    items = [indented(prose(fmt, item, width - step, margin, inset + step), -margin) for item in block.items]
    return spaced(indented(listing(fmt, items, block.ordered, block.start), margin), fmt.gap(0.4))


def _footnotes(fmt: Formatter, block: Footnotes, width: float) -> list[FlowBox]:
    own = fmt.sized(fmt.size * SMALL.size)
    left = own.width(str(len(block.items)), STRONG) + 0.6 * own.size
    boxes = [FlowBox(1, (rule(0, 0, width / 3, fmt.hairline, 0.8),), fmt.gap(1.2), keep=True)]
    for number, item in enumerate(block.items, 1):
        note = indented(prose(own, item, width - left, number_margin(own, item)), left) or [FlowBox(own.size)]
        mark = own.text(str(number), left, STRONG, own.strong).at(0, 0)
        boxes += spaced(marked(note, mark, *[Anchor(f"{block.chapter}^{number}")] * fmt.linked), fmt.gap(0.3))
    return boxes


def _aside(fmt: Formatter, block: Aside, width: float, margin: float, inset: float) -> list[FlowBox]:
    fmt = fmt.colored(ALERT_COLORS.get(block.alert or ""))
    is_narrow = width < DEEPEST_INDENT * fmt.size
    own, pad = (fmt, 0.0) if is_narrow else (fmt.on(fmt.tint(0.07) if block.alert else fmt.paper), 0.85 * fmt.size)
    margin, inset = (margin, inset) if is_narrow else (number_margin(own, block.blocks), 0.0)
    inside = prose(own, block.blocks, width - 2 * pad, margin, inset)
    if block.alert:
        lead = own.text(label(f"alert.{block.alert}"), width - 2 * pad, STRONG, own.strong)
        inside = [*kept([lead] if inside else []), *spaced(inside, fmt.gap(0.1))] or [lead]
    if is_narrow:
        return inside
    grounds = [Shape(0, 0, width, 0, own.ground), Shape(0, 0, 2.2, 0, fmt.strong)]
    return spaced(panel(inside, grounds, pad, fmt.tallest), fmt.gap(0.8))


def _heading(fmt: Formatter, block: Heading, width: float, margin: float) -> list[FlowBox]:
    title = joined(block.text, literal(label("entry.is_optional"), italic=True) if block.optional else None)
    if block.level == 2:
        bookmark = Anchor(section_anchor(block.number), f"{block.number} {title.plain}".strip(), fmt.depth + 1)
        boxes = [heading(fmt, title, width, number=block.number).over(*[bookmark] * fmt.linked)]
        boxes = spaced(boxes, fmt.gap(1.5))
    else:
        boxes = indented([fmt.text(title, width - margin, SUBHEADING, fmt.strong)._replace(keep=True)], margin)
        boxes = spaced(boxes, fmt.gap(0.9))
    # A heading often has the same id as the action that it introduces, and the id then means the action.
    if fmt.game.find(block.id) is block:
        return cited(fmt, block.id, boxes, width, margin)
    return marked(boxes, *[Anchor(f"#{block.id}")] * fmt.linked)


def _passage(fmt: Formatter, passage: Passage, width: float, margin: float, inset: float) -> list[FlowBox]:
    mark, indent = tag(fmt, label("entry.optional_tag")) if passage.optional else (FlowBox(0), 0.0)
    boxes = indented(marked(fmt.paragraph(passage.text, width - margin, indent=indent), *mark.marks), margin)
    if passage.number:
        boxes = marked(boxes, fmt.text(passage.number, margin, NUMBER, fmt.strong).at(-inset, 0))
    return spaced(cited(fmt, passage.id, boxes, width, margin), fmt.gap(0.3 if inset else 0.52))


def _table(grid: Grid) -> Tabulation:
    styles = [CELL._replace(align=align) for align in grid.align]
    return Tabulation(grid.header, [list(map(Cell, cells, styles)) for cells in grid.rows])
