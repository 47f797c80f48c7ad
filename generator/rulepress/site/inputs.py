"""What the site is given besides the game. Paths are relative to the game's output folder."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

# A cache for slow work: the bytes stored under a key, or else what the function makes.
Remember = Callable[[str, Callable[[], bytes]], bytes]


def forget(key: str, make: Callable[[], bytes]) -> bytes:
    """The `Remember` that keeps nothing."""
    return make()


@dataclass(frozen=True)
class Image:
    """A picture that is already among the outputs, with its size in pixels."""

    path: str
    width: int
    height: int


# By deck id, card id and side ("front" or "back"). A card with no picture is shown as text.
CardPictures = Mapping[tuple[str, str, str], Image]


@dataclass(frozen=True)
class Download:
    """One file to offer. Those of one `kind` and `title` are shown together, as a choice of paper."""

    path: str
    kind: str  # as in `Output`: cards, tokens, sheet, rulebook, kit, ...
    title: str
    paper: str = ""
    pages: int = 0
    size: int = 0  # bytes
    advice: str = ""
    preview: Image | None = None


@dataclass(frozen=True)
class Snapshot:
    """A picture of a piece as one version prints it. The errata page stores it itself."""

    data: bytes = field(repr=False)
    width: int
    height: int
    format: Literal["png", "webp"] = "png"


@dataclass(frozen=True)
class Run:
    """A stretch of a word-level difference. Runs carry their own spaces, and are joined with nothing between."""

    kind: Literal["same", "removed", "added"]
    text: str


@dataclass(frozen=True)
class Difference:
    """How one part of a thing changed, under a label such as "Text" or "Row 6"."""

    label: str
    runs: tuple[Run, ...]
    script: bool = False  # set it as code


@dataclass(frozen=True)
class MovedOdds:
    """One chance that a change moved, ready to print, such as "25%" and "31%"."""

    label: str
    before: str
    after: str


@dataclass(frozen=True)
class Erratum:
    """One changed thing. It links to its page when `Game.find` still knows `id`."""

    id: str
    name: str
    status: Literal["added", "removed", "changed", "renamed"]
    what: str = ""  # card, action, condition, token, sheet, ...
    aspects: tuple[str, ...] = ()  # wording, rule, look, count
    old_name: str = ""
    differences: tuple[Difference, ...] = ()
    before: Snapshot | None = None
    after: Snapshot | None = None
    affects: tuple[str, ...] = ()  # ids (or plain labels) of what depends on it
    odds: tuple[MovedOdds, ...] = ()
    advice: str = ""  # what an owner does about it, such as "Pull 3 copies and print 3."


@dataclass(frozen=True)
class Errata:
    """Everything that changed between two versions, each named as readers know it."""

    old: str
    new: str
    entries: tuple[Erratum, ...] = ()
    reprint: tuple[Download, ...] = ()  # the PDFs of changed pieces, with paths relative to the page
