"""A diagram on a page, with the list that explains its numbers."""

from collections.abc import Callable, Iterator, Sequence

from rulepress.compose.diagrams import caption_of, key_of
from rulepress.model.chapter import Diagram
from rulepress.model.text import Text
from rulepress.paper.kit.diagrams.figure import diagram_box
from rulepress.paper.kit.layout.boxes import FlowBox, kept, row, shares, stack, together
from rulepress.paper.kit.layout.formatter import NOTE, Formatter, centered
from rulepress.paper.kit.parts.headings import LIST_INDENT, listing

LEAST_LEGEND = 13  # ems across, like the next
KEY_COLUMN = 16
KEY_ROWS = 8  # that stay together


def with_legend(
    fmt: Formatter, diagram: Diagram, legend: Callable[[float], list[FlowBox]], width: float
) -> list[FlowBox]:
    """Side by side, if the list is not much the taller. `legend` sets that list to a width."""
    (_, left), (x, right) = shares([4, 3], width, 1.6 * fmt.size)
    if right >= LEAST_LEGEND * fmt.size and (shown := diagram_box(fmt, diagram, left)):
        words, (figure,) = stack(legend(right)), shown

        def beside(boxes: Sequence[FlowBox]) -> list[FlowBox]:
            return [row([(0, boxes[0]), (x, words)], 0.5)._replace(before=figure.before)]

        if words.height <= max(figure.height, 1.5 * fmt.tallest):
            return [beside(shown)[0]._replace(others=figure.likewise(beside).others)]
    return [*kept(diagram_box(fmt, diagram, width)), *together(legend(width), fmt.tallest / 2)]


def with_key(fmt: Formatter, diagram: Diagram, width: float) -> list[FlowBox]:
    """The key stays with it, unless the two are so tall that this would leave much of a page empty."""
    if not (shown := diagram_box(fmt, diagram, width)):
        return []
    (figure,), words = shown, caption_of(fmt.game, diagram)
    caption = [fmt.text(words, width, centered(NOTE), fmt.muted)._replace(before=0.3 * fmt.size)] if words else []
    key = list(_in_columns(fmt, key_of(fmt.game, diagram), width))

    def others() -> Iterator[list[FlowBox]]:
        sizes = [shown, *(figure.others() if figure.others else ())]
        wholes = [stack([*size, *caption, *key[:1]]) for size in sizes]
        yield from ([whole] for whole in wholes)
        if wholes[-1].height > fmt.tallest:
            yield from ([stack([*size, *caption]), *key[:1]] for size in sizes)

    return [stack([figure, *caption, *key[:1]])._replace(others=others), *key[1:]]


def _in_columns(fmt: Formatter, entries: Sequence[Text], width: float) -> Iterator[FlowBox]:
    columns = shares([1] * max(int(width // (KEY_COLUMN * fmt.size)), 1), width, 2 * fmt.size)
    items = [fmt.paragraph(entry, columns[0][1] - LIST_INDENT * fmt.size) for entry in entries]
    for start in range(0, len(items), KEY_ROWS * len(columns)):
        part = items[start : start + KEY_ROWS * len(columns)]
        deep = -(-len(part) // len(columns))
        lists = (listing(fmt, part[n : n + deep], True, start + n + 1) for n in range(0, len(part), deep))
        yield row(zip((x for x, _ in columns), map(stack, lists), strict=False))._replace(before=fmt.gap(0.6))
