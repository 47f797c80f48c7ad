"""Lays a page out from the right, for a right-to-left game. Text and pictures move, but are not reflected."""

from collections.abc import Iterable

from rulepress.model.game import Game
from rulepress.model.language import is_right_to_left
from rulepress.paper.draw.marks import (
    Anchor,
    Artwork,
    Halo,
    Layer,
    Lettering,
    Lines,
    Mark,
    PaperPage,
    Shape,
    Texture,
)
from rulepress.paper.geometry import snap
from rulepress.paper.typeset.lines import Paragraph, SetLine
from rulepress.paper.typeset.words import InlineIcon


def as_read(game: Game, marks: Iterable[Mark], width: float) -> tuple[Mark, ...]:
    """Marks that were laid out from the left of `width`, in the direction of the game's language."""
    return tuple([_mirrored(mark, width) for mark in marks] if is_right_to_left(game.language) else marks)


def page_as_read(game: Game, page: PaperPage) -> PaperPage:
    return page._replace(marks=as_read(game, page.marks, page.size.width))


def _mirrored(mark: Mark, width: float) -> Mark:
    if isinstance(mark, Layer) and mark.clip and not mark.degrees:  # such as a card, which has its own direction
        return mark._replace(x=width - mark.x - 2 * mark.clip.x - mark.clip.width)
    if isinstance(mark, Layer):
        x, inner = (width - mark.x, 0.0) if mark.degrees else (-mark.x, width)
        marks = tuple([_mirrored(each, inner) for each in mark.marks])
        return Layer(x, mark.y, marks, mark.clip and _moved(mark.clip, inner), -mark.degrees, mark.opacity)
    if isinstance(mark, Lettering | Halo):
        return mark._replace(x=snap(width - mark.x - mark.paragraph.measure), paragraph=_realigned(mark.paragraph))
    if isinstance(mark, Lines):
        return mark._replace(strokes=tuple(tuple((width - x, y) for x, y in stroke) for stroke in mark.strokes))
    if isinstance(mark, Artwork | Texture):
        mark = mark._replace(clip=mark.clip and _moved(mark.clip, width))
    return mark if isinstance(mark, Anchor) else mark._replace(x=snap(width - mark.x - mark.width))


def _moved(shape: Shape, width: float) -> Shape:
    return shape._replace(x=snap(width - shape.x - shape.width))


def _realigned(paragraph: Paragraph) -> Paragraph:
    lines = tuple(_line(line, paragraph) for line in paragraph.lines)
    return paragraph._replace(lines=lines, left=min((line.runs[0].x for line in lines), default=paragraph.left))


def _line(line: SetLine, paragraph: Paragraph) -> SetLine:
    """An indent, which is a run of nothing, moves to the other end."""
    first, last = line.runs[0], line.runs[-1]
    is_indent = first.pieces == ("",) and not isinstance(first.ink, InlineIcon) and first is not last
    spare = paragraph.measure - (last.x + last.width - first.x)
    shift = spare * paragraph.mirrored_share - first.x - first.width * is_indent
    return line._replace(runs=tuple(run._replace(x=snap(run.x + shift)) for run in line.runs[is_indent:]))
