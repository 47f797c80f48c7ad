"""The display list: everything on a card or a page, as plain data. `x` runs right and `y` runs down, in points.

Laying out makes marks and draws nothing, so one layout serves preflight, print keys and the PDF alike.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from rulepress.model.icons import ICON_CREDIT
from rulepress.model.sizes import Size
from rulepress.model.typefaces import EMOJI_CREDIT
from rulepress.paper.art.library import Art, BundledIcon, Symbol
from rulepress.paper.geometry import MIDDLE, Point, Rect
from rulepress.paper.typeset.lines import Paragraph
from rulepress.paper.typeset.typeface import Typeface
from rulepress.paper.typeset.words import InlineIcon

CUT_DASH = (4.0, 3.0)
FOLD_DASH = (5.0, 2.0, 1.0, 2.0)


class Shape(NamedTuple):
    """`form` is any outline that `draw.paths` knows."""

    x: float
    y: float
    width: float
    height: float
    fill: str = ""
    stroke: str = ""
    weight: float = 0.5
    radius: float = 0.0
    form: str = "rect"
    dash: tuple[float, ...] = ()


class Lines(NamedTuple):
    """Straight strokes, each through its points."""

    strokes: tuple[tuple[Point, ...], ...]
    stroke: str
    weight: float = 0.5
    dash: tuple[float, ...] = ()
    fill: str = ""


class Lettering(NamedTuple):
    x: float
    y: float
    paragraph: Paragraph
    color: str
    ground: str  # the colour behind it

    @property
    def rect(self) -> Rect:
        """Its lines, less the leading above the first and below the last."""
        text = self.paragraph
        top = text.lines[0].baseline - 0.7 * text.size if text.lines else 0.0
        bottom = text.lines[-1].baseline if text.lines else 0.0
        return Rect(self.x + text.left, self.y + top, text.width, bottom - top)


class Halo(NamedTuple):
    """An outline to go behind the same text."""

    x: float
    y: float
    paragraph: Paragraph
    color: str
    weight: float


class Emblem(NamedTuple):
    """An icon or a die's face, as large as fits in the middle of its box."""

    x: float
    y: float
    width: float
    height: float
    symbol: Symbol
    color: str


class Artwork(NamedTuple):
    """A picture, or without `art` a placeholder. It shows within `clip`, or else its box."""

    x: float
    y: float
    width: float
    height: float
    art: Art | None
    fit: str = "contain"
    focus: Point = MIDDLE
    clip: Shape | None = None


class Texture(NamedTuple):
    """A pattern, centred on its box. It shows within `clip`, or else that box."""

    x: float
    y: float
    width: float
    height: float
    pattern: str
    color: str
    clip: Shape | None = None


class Anchor(NamedTuple):
    """Somewhere that links can lead. With a `title` it is a bookmark too."""

    name: str
    title: str = ""
    level: int = 0


class Trim(NamedTuple):
    """The outline of a piece, for the manifest."""

    x: float
    y: float
    width: float
    height: float
    id: str
    side: Literal["front", "back"] = "front"


class Layer(NamedTuple):
    """Marks moved by `x` and `y`, and then turned anticlockwise about that point.

    In one that is clipped, turned, scaled or see-through, nothing is a link.
    """

    x: float
    y: float
    marks: tuple["Mark", ...]
    clip: Shape | None = None
    degrees: float = 0.0
    opacity: float = 1.0
    scale: float = 1.0


Mark = Shape | Lines | Lettering | Halo | Emblem | Artwork | Texture | Anchor | Trim | Layer


class PaperPage(NamedTuple):
    size: Size
    marks: tuple[Mark, ...] = ()
    upside_down: bool = False


def rect_of(mark: Shape | Emblem | Artwork | Texture) -> Rect:
    return Rect(*mark[:4])


def rule(x: float, y: float, width: float, color: str, weight: float = 0.5, dash: tuple[float, ...] = ()) -> Shape:
    return Shape(x, y, width, 0, stroke=color, weight=weight, form="line", dash=dash)


def upright(x: float, y: float, height: float, color: str, weight: float = 0.5, dash: tuple[float, ...] = ()) -> Shape:
    return Shape(x, y, 0, height, stroke=color, weight=weight, form="line", dash=dash)


def rotated(mark: Mark, degrees: float, x: float, y: float) -> Mark:
    """Anticlockwise about a point."""
    return Layer(x, y, (Layer(-x, -y, (mark,)),), degrees=degrees) if degrees else mark


def leaves(marks: Iterable[Mark]) -> Iterator[Mark]:
    """Every mark, with layers opened out."""
    for mark in marks:
        if isinstance(mark, Layer):
            yield from leaves(mark.marks)
        else:
            yield mark


def owes_credit(marks: Iterable[Mark]) -> bool:
    """Whether any of them is a bundled icon, whose licence asks for a credit."""
    for mark in leaves(marks):
        if type(mark) is Lettering:
            for line in mark.paragraph.lines:
                for run in line.runs:
                    if type(run.ink) is InlineIcon and type(run.ink.symbol) is BundledIcon:
                        return True
        elif type(mark) is Emblem and type(mark.symbol) is BundledIcon:
            return True
    return False


def credits_of(marks: Sequence[Mark]) -> set[str]:
    """For the bundled icons and emoji among them."""
    texts = (mark.paragraph for mark in leaves(marks) if type(mark) is Lettering)
    fonts = {run.ink.font for text in texts for line in text.lines for run in line.runs if type(run.ink) is Typeface}
    owed = {ICON_CREDIT: owes_credit(marks), EMOJI_CREDIT: any(font.is_colored and font.is_bundled for font in fonts)}
    return {credit for credit, is_owed in owed.items() if is_owed}


def credit_line(*credits: Iterable[str]) -> str:
    return ". ".join(sorted(set().union(*credits), reverse=True))


def anchor_pages(pages: Iterable[Iterable[Mark]]) -> dict[str, int]:
    """The index of the first page on which each anchor stands."""
    found: dict[str, int] = {}
    for index, marks in enumerate(pages):
        for mark in leaves(marks):
            if isinstance(mark, Anchor):
                found.setdefault(mark.name, index)
    return found
