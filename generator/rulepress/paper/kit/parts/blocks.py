"""The blocks of a sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulepress.model.kit import SheetBlock
from rulepress.model.text import Text
from rulepress.paper.draw.marks import Shape
from rulepress.paper.kit.layout.boxes import FlowBox, panel, row, shares, spaced, stack
from rulepress.paper.kit.layout.formatter import NOTE, Formatter
from rulepress.paper.kit.parts import write_in
from rulepress.paper.kit.parts.entries import name_list
from rulepress.paper.kit.parts.figures import picture
from rulepress.paper.kit.parts.grid import write_in_grid
from rulepress.paper.kit.parts.headings import LIST_INDENT, heading, listing
from rulepress.paper.kit.parts.prose import number_margin, prose


def sheet_blocks(fmt: Formatter, blocks: Sequence[SheetBlock], width: float) -> list[FlowBox]:
    return [box for block in blocks for box in _block(fmt.about(block), block, width)]


def _block(fmt: Formatter, block: SheetBlock, width: float) -> list[FlowBox]:
    pad = 0.7 * fmt.size * block.boxed
    inner = max(width - 2 * pad, 1.0)  # panels within panels can use up a narrow column
    own = fmt.on(fmt.paper) if block.boxed else fmt
    boxes = [heading(own, block.heading, inner, block.icon)] if block.heading else []
    parts = [part for part in _parts(own, block, inner) if part]
    for index, part in enumerate(parts):
        boxes += spaced(part, fmt.gap(0.4) if boxes and not index else max(part[0].before, fmt.gap(0.45)))
    if block.boxed:
        ground = Shape(0, 0, width, 0, own.ground, fmt.hairline, radius=0.4 * fmt.size)
        boxes = spaced(panel(boxes, [ground], pad, 2 * fmt.tallest), fmt.gap(0.9))
    return [boxes[0]._replace(opens=block.new_column), *boxes[1:]] if boxes else []


def _parts(fmt: Formatter, block: SheetBlock, width: float) -> Iterator[list[FlowBox]]:
    if block.text:
        yield fmt.paragraph(block.text, width)
    yield _list(fmt, block.steps, width, ordered=True)
    yield _list(fmt, block.bullets, width, ordered=False)
    yield _shown(fmt, block, width)
    if block.picture:
        yield picture(fmt, block.picture, "", width)
    if block.blanks:
        yield write_in.blanks(fmt, block.blanks, width)
    if block.ticks:
        yield write_in.ticks(fmt, block.ticks, width)
    if block.boxes:
        yield write_in.tally_boxes(fmt, block.boxes, width)
    if block.slots:
        yield write_in.slots(fmt, block.slots, width)
    yield write_in.ruled_lines(fmt, block.lines, width)
    if block.grid:
        yield spaced(write_in_grid(fmt, block.grid, width), fmt.gap(0.7))
    if block.beside:
        yield _beside(fmt, block.beside, width)
    yield sheet_blocks(fmt, block.blocks, width)
    if block.note:
        yield [fmt.text(block.note, width, NOTE, fmt.muted)]


def _list(fmt: Formatter, items: Sequence[Text], width: float, *, ordered: bool) -> list[FlowBox]:
    return listing(fmt, [fmt.paragraph(item, width - LIST_INDENT * fmt.size) for item in items], ordered)


def _beside(fmt: Formatter, blocks: Sequence[SheetBlock], width: float) -> list[FlowBox]:
    columns = shares([block.share for block in blocks], width, 1.3 * fmt.size)
    measures = [max(measure, 1) for _, measure in columns]
    boxes = [stack(sheet_blocks(fmt, [block], measure)) for block, measure in zip(blocks, measures, strict=True)]
    tallest = max(box.height for box in boxes)
    for index, block in enumerate(blocks):
        short = tallest - boxes[index].height
        if block.grid and not (block.grid.height or block.beside or block.blocks) and 1 < short < tallest / 2:
            boxes[index] = stack(sheet_blocks(replace(fmt, stretch=short), [block], measures[index]))
    cells = zip((x for x, _ in columns), boxes, strict=True)
    return [row(cells)._replace(before=max(box.before for box in boxes))]


def _shown(fmt: Formatter, block: SheetBlock, width: float) -> list[FlowBox]:
    names, rest = fmt.document.shown(block)
    margin = number_margin(fmt, [each for blocks in rest for each in blocks])
    return [*name_list(fmt, names, width), *(box for blocks in rest for box in prose(fmt, blocks, width, margin))]
