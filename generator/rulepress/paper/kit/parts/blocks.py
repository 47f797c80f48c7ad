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
from rulepress.paper.kit.layout.boxes import Box, panel, row, shares, spaced, stack
from rulepress.paper.kit.layout.pen import NOTE, Pen
from rulepress.paper.kit.parts import write_in
from rulepress.paper.kit.parts.entries import name_list
from rulepress.paper.kit.parts.figures import figure, picture
from rulepress.paper.kit.parts.grid import write_in_grid
from rulepress.paper.kit.parts.headings import LIST_INDENT, heading, listing
from rulepress.paper.kit.parts.prose import number_margin, prose


def sheet_blocks(pen: Pen, blocks: Sequence[SheetBlock], width: float) -> list[Box]:
    return [box for block in blocks for box in _block(pen.about(block), block, width)]


def _block(pen: Pen, block: SheetBlock, width: float) -> list[Box]:
    pad = 0.7 * pen.size * block.boxed
    inner = max(width - 2 * pad, 1.0)  # panels within panels can use up a narrow column
    own = pen.on(pen.paper) if block.boxed else pen
    boxes = [heading(own, block.heading, inner, block.icon)] if block.heading else []
    parts = [part for part in _parts(own, block, inner) if part]
    for index, part in enumerate(parts):
        boxes += spaced(part, pen.gap(0.4) if boxes and not index else max(part[0].before, pen.gap(0.45)))
    if block.boxed:
        ground = Shape(0, 0, width, 0, own.ground, pen.hairline, radius=0.4 * pen.size)
        boxes = spaced(panel(boxes, [ground], pad, 2 * pen.tallest), pen.gap(0.9))
    return [boxes[0]._replace(opens=block.new_column), *boxes[1:]] if boxes else []


def _parts(pen: Pen, block: SheetBlock, width: float) -> Iterator[list[Box]]:
    if block.text:
        yield pen.paragraph(block.text, width)
    yield _list(pen, block.steps, width, ordered=True)
    yield _list(pen, block.bullets, width, ordered=False)
    yield _names(pen, block.show, width) if block.brief else _shown(pen, block.show, width)
    if block.picture:
        yield picture(pen, block.picture, "", width)
    if block.blanks:
        yield write_in.blanks(pen, block.blanks, width)
    if block.ticks:
        yield write_in.ticks(pen, block.ticks, width)
    if block.boxes:
        yield write_in.tally_boxes(pen, block.boxes, width)
    if block.slots:
        yield write_in.slots(pen, block.slots, width)
    yield write_in.ruled_lines(pen, block.lines, width)
    if block.grid:
        yield spaced(write_in_grid(pen, block.grid, width), pen.gap(0.7))
    if block.beside:
        yield _beside(pen, block.beside, width)
    yield sheet_blocks(pen, block.blocks, width)
    if block.note:
        yield [pen.text(block.note, width, NOTE, pen.muted)]


def _list(pen: Pen, items: Sequence[Text], width: float, *, ordered: bool) -> list[Box]:
    return listing(pen, [pen.paragraph(item, width - LIST_INDENT * pen.size) for item in items], ordered)


def _beside(pen: Pen, blocks: Sequence[SheetBlock], width: float) -> list[Box]:
    columns = shares([block.share for block in blocks], width, 1.3 * pen.size)
    measures = [max(measure, 1) for _, measure in columns]
    boxes = [stack(sheet_blocks(pen, [block], measure)) for block, measure in zip(blocks, measures, strict=True)]
    tallest = max(box.height for box in boxes)
    for index, block in enumerate(blocks):
        short = tallest - boxes[index].height
        if block.grid and not (block.grid.height or block.beside or block.blocks) and 1 < short < tallest / 2:
            boxes[index] = stack(sheet_blocks(replace(pen, stretch=short), [block], measures[index]))
    cells = zip((x for x, _ in columns), boxes, strict=True)
    return [row(cells)._replace(before=max(box.before for box in boxes))]


def _shown(pen: Pen, refs: Sequence[str], width: float) -> list[Box]:
    passages = {ref: _passages(pen.game, ref) for ref in refs}
    margin = number_margin(pen, [block for blocks in passages.values() for block in blocks])
    return [box for ref in refs for box in prose(pen, passages[ref], width, margin) or figure(pen, ref, width)]


def _names(pen: Pen, refs: Sequence[str], width: float) -> list[Box]:
    named: list[Named] = []
    others = []
    for ref in refs:
        found = pen.game.find(ref)
        if isinstance(found, Deck):
            named += [card for card in found.cards.values() if card.count]
        elif isinstance(found, Named):
            named.append(found)
        else:
            others.append(ref)
    return [*name_list(pen, named, width), *_shown(pen, others, width)]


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
