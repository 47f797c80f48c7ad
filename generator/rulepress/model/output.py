"""Finished files, as paper and site hand them over."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rulepress.model.meaning import ByMeaning


class Piece(NamedTuple):
    """One printed card or token. `box` is its trim in PDF points: x, y, width, height from the bottom left."""

    id: str
    side: Literal["front", "back"]
    page: int
    box: tuple[float, float, float, float]


@dataclass(frozen=True, eq=False, repr=False)
class Image(ByMeaning):
    """A picture that is among the outputs, with its size in pixels."""

    path: str
    width: int
    height: int


@dataclass(frozen=True, eq=False, repr=False)
class Output(ByMeaning):
    """One file, with a path relative to the game's output folder."""

    path: str
    kind: str  # cards, tokens, sheet, rulebook, kit, image, page, asset, ...
    data: bytes = field(repr=False)
    title: str = ""
    paper: str = ""
    pages: int = 0
    pieces: tuple[Piece, ...] = ()
    advice: str = ""  # how to print and cut it
    pixels: tuple[int, ...] = ()  # a picture's width and height, where they are worth recording
