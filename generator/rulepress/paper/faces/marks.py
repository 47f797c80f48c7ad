"""A face as plain data: everything that is printed on it, and nothing else."""

from functools import cached_property
from typing import NamedTuple

from rulepress.model.record import fingerprint
from rulepress.model.sizes import Size
from rulepress.paper.art.library import Art, BundledIcon, Symbol
from rulepress.paper.geometry import Rect, Turn
from rulepress.paper.typeset.lines import Paragraph
from rulepress.paper.typeset.words import InlineIcon


class Outline(NamedTuple):
    rect: Rect
    shape: str
    radius: float


class Fill(NamedTuple):
    outline: Outline
    color: str


class Stroke(NamedTuple):
    outline: Outline
    color: str
    width: float


class Texture(NamedTuple):
    outline: Outline
    pattern: str
    color: str


class Picture(NamedTuple):
    """Without `art`, a placeholder for a file that cannot be used."""

    outline: Outline
    art: Art | None
    fit: str
    focus: tuple[float, float]


class Emblem(NamedTuple):
    rect: Rect
    symbol: Symbol
    color: str


class Letters(NamedTuple):
    x: float
    top: float
    paragraph: Paragraph
    color: str
    ground: str  # the colour behind it
    halo: str = ""
    halo_width: float = 0.0

    @property
    def rect(self) -> Rect:
        """Its lines, less the leading above the first and below the last."""
        text = self.paragraph
        top = text.lines[0].baseline - 0.7 * text.size if text.lines else 0.0
        bottom = text.lines[-1].baseline if text.lines else 0.0
        return Rect(self.x + text.left, self.top - bottom, text.width, bottom - top)


Figure = Fill | Stroke | Texture | Picture | Emblem | Letters


class Mark(NamedTuple):
    figure: Figure
    opacity: float = 1.0
    turns: tuple[Turn, ...] = ()  # innermost first


class Face:
    def __init__(self, size: Size, marks: tuple[Mark, ...]) -> None:
        self.size, self.marks = size, marks

    def __repr__(self) -> str:
        return f"<{self.key}>"

    @cached_property
    def key(self) -> str:
        """Changes exactly when what is printed does."""
        return fingerprint(self.size, self.marks)

    @cached_property
    def owes_credit(self) -> bool:
        """Whether it shows a game-icons icon."""
        figures = [mark.figure for mark in self.marks]
        lines = (line for figure in figures if isinstance(figure, Letters) for line in figure.paragraph.lines)
        symbols = [run.ink.symbol for line in lines for run in line.runs if isinstance(run.ink, InlineIcon)]
        symbols += [figure.symbol for figure in figures if isinstance(figure, Emblem)]
        return any(isinstance(symbol, BundledIcon) for symbol in symbols)
