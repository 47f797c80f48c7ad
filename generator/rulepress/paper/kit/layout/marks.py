"""Everything on a page, as plain data. `x` runs right and `y` runs down, in points.

Laying out makes marks and draws nothing, so one layout serves preflight, print keys and the PDF alike.
"""

from collections.abc import Iterable, Iterator
from typing import Literal

from rulepress.model.frozen import Frozen
from rulepress.model.sizes import Size
from rulepress.paper.art.library import Art, BundledIcon, Symbol
from rulepress.paper.typeset.lines import Paragraph
from rulepress.paper.typeset.words import InlineIcon

CUT_DASH = (4.0, 3.0)
FOLD_DASH = (5.0, 2.0, 1.0, 2.0)


class Shape(Frozen):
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


class Lettering(Frozen):
    x: float
    y: float
    paragraph: Paragraph
    color: str
    ground: str


class Emblem(Frozen):
    """An icon or a die's face, in a square."""

    x: float
    y: float
    side: float
    symbol: Symbol
    color: str


class Image(Frozen):
    x: float
    y: float
    width: float
    height: float
    art: Art


class Texture(Frozen):
    """One of the patterns that cards use, centred on its box."""

    x: float
    y: float
    width: float
    height: float
    pattern: str
    color: str


class Ruler(Frozen):
    x: float
    y: float
    caption: Paragraph


class Anchor(Frozen):
    """Somewhere that links can lead. With a `title` it is a bookmark too."""

    name: str
    title: str = ""
    level: int = 0


class Trim(Frozen):
    """The outline of a piece, for the manifest."""

    x: float
    y: float
    width: float
    height: float
    id: str
    side: Literal["front", "back"] = "front"


class Group(Frozen):
    """Marks moved by `x` and `y`. A `turned` group is then rotated half a circle about that point."""

    x: float
    y: float
    marks: tuple["Mark", ...]
    clip: Shape | None = None
    turned: bool = False


Mark = Shape | Lettering | Emblem | Image | Texture | Ruler | Anchor | Trim | Group


class Page(Frozen):
    size: Size
    marks: tuple[Mark, ...] = ()
    upside_down: bool = False


def rule(x: float, y: float, width: float, color: str, weight: float = 0.5, dash: tuple[float, ...] = ()) -> Shape:
    return Shape(x, y, width, 0, stroke=color, weight=weight, form="line", dash=dash)


def upright(x: float, y: float, height: float, color: str, weight: float = 0.5, dash: tuple[float, ...] = ()) -> Shape:
    return Shape(x, y, 0, height, stroke=color, weight=weight, form="line", dash=dash)


def leaves(marks: Iterable[Mark]) -> Iterator[Mark]:
    """Every mark, with groups opened out."""
    for mark in marks:
        if isinstance(mark, Group):
            yield from leaves(mark.marks)
        else:
            yield mark


def owes_credit(marks: Iterable[Mark]) -> bool:
    """Whether any of them is a bundled icon, whose licence asks for a credit."""
    for mark in leaves(marks):
        if isinstance(mark, Emblem) and isinstance(mark.symbol, BundledIcon):
            return True
        if isinstance(mark, Lettering):
            inks = (run.ink for line in mark.paragraph.lines for run in line.runs)
            if any(isinstance(ink, InlineIcon) and isinstance(ink.symbol, BundledIcon) for ink in inks):
                return True
    return False


def anchor_pages(pages: Iterable[Iterable[Mark]]) -> dict[str, int]:
    """The index of the first page on which each anchor stands."""
    found: dict[str, int] = {}
    for index, marks in enumerate(pages):
        for mark in leaves(marks):
            if isinstance(mark, Anchor):
                found.setdefault(mark.name, index)
    return found
