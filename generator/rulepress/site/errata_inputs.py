"""What changed between two versions of a game, as the site is given it."""

from dataclasses import dataclass, field
from typing import Literal

from rulepress.site.inputs import Download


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
    note: str = ""  # why it is listed, where its differences do not say


@dataclass(frozen=True)
class Errata:
    """Everything that changed between two versions, each named as readers know it."""

    old: str
    new: str
    entries: tuple[Erratum, ...] = ()
    reprint: tuple[Download, ...] = ()  # the PDFs of changed pieces, with paths relative to the page
