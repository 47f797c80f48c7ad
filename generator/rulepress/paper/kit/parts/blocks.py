"""The blocks of a sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from rulepress.model.cards import Deck
from rulepress.model.chapter import Block, Chapter, Heading, Passage
from rulepress.model.game import Game
from rulepress.model.kit import SheetBlock
from rulepress.model.rules import Named
from rulepress.model.text import Text
from rulepress.paper.draw.marks import Shape
from rulepress.paper.kit.layout.boxes import FlowBox, panel, row, shares, spaced, stack
from rulepress.paper.kit.layout.formatter import NOTE, Formatter
from rulepress.paper.kit.parts import write_in
from rulepress.paper.kit.parts.entries import name_list
from rulepress.paper.kit.parts.figures import figure, picture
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
    yield _names(fmt, block.show, width) if block.brief else _shown(fmt, block.show, width)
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


def _shown(fmt: Formatter, refs: Sequence[str], width: float) -> list[FlowBox]:
    passages = {ref: _passages(fmt.game, ref) for ref in refs}
    margin = number_margin(fmt, [block for blocks in passages.values() for block in blocks])
    return [box for ref in refs for box in prose(fmt, passages[ref], width, margin) or figure(fmt, ref, width)]


def _names(fmt: Formatter, refs: Sequence[str], width: float) -> list[FlowBox]:
    named: list[Named] = []
    others = []
    for ref in refs:
        found = fmt.game.find(ref)
        if isinstance(found, Deck):
            named += [card for card in found.cards.values() if card.count]
        elif isinstance(found, Named):
            named.append(found)
        else:
            others.append(ref)
    return [*name_list(fmt, named, width), *_shown(fmt, others, width)]


def _passages(game: Game, ref: str) -> Sequence[Block]:
    """The blocks of a rule, a section or a chapter. Anything else has none."""
    found = game.find(ref)
    if isinstance(found, Passage):
        return [found]
    if isinstance(found, Chapter):
        return found.blocks
    if not isinstance(found, Heading):
        return []
    blocks = next((chapter.blocks for chapter in game.chapters if found in chapter.blocks), (found,))
    after = blocks[blocks.index(found) + 1 :]
    return [found, *takewhile(lambda block: not isinstance(block, Heading) or block.level > found.level, after)]
