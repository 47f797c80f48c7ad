"""What the site is given besides the game. Paths are relative to the game's output folder."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

from rulepress.model.meaning import ByMeaning
from rulepress.model.output import Image

# A cache for slow work: the bytes stored under a key, or else what the function makes.
Remember = Callable[[str, Callable[[], bytes]], bytes]


def forget(key: str, make: Callable[[], bytes]) -> bytes:
    """The `Remember` that keeps nothing."""
    return make()


# By deck id, card id and side. A card with no picture is shown as text. A diagram has no deck, and its key as id.
CardPictures = Mapping[tuple[str, str, Literal["front", "back", "diagram"]], Image]


@dataclass(frozen=True, eq=False, repr=False)
class Download(ByMeaning):
    """One file to offer. Those of one `kind` and `title` are shown together, as a choice of paper."""

    path: str
    kind: str  # as in `Output`: cards, tokens, sheet, rulebook, kit, ...
    title: str
    paper: str = ""
    pages: int = 0
    size: int = 0  # bytes
    advice: str = ""
    preview: Image | None = None
