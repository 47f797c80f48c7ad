"""What an icon's name stands for."""

from functools import cache
from io import BytesIO
from typing import TYPE_CHECKING

from rulepress.model.bundled import bundled
from rulepress.model.game import Game
from rulepress.model.values import Asset

if TYPE_CHECKING:
    from zipfile import ZipFile

ICON_BOX = 512  # every bundled icon is one SVG path in a square of this size
ICON_CREDIT = "Icons from game-icons.net, CC BY 3.0"
DIE_FACES = {f"d{face}": face for face in range(1, 7)}


@cache
def _archive() -> "ZipFile":
    from zipfile import ZipFile

    # Held in memory, so that forked workers do not share a file offset.
    return ZipFile(BytesIO((bundled("icons") / "game-icons.zip").read_bytes()))


@cache
def _filed_under(entry: str) -> dict[str, str]:
    """Icons share entries, since a zip with one for each takes ten times as long to open."""
    lines = _archive().read(entry).decode().splitlines() if entry in _archive().namelist() else ()
    return dict(line.split("\t") for line in lines)


def bundled_outline(name: str) -> str | None:
    """The SVG path of the bundled icon of this name."""
    return _filed_under(f"{name[:2]}.tsv").get(name)


@cache
def bundled_icons() -> frozenset[str]:
    return frozenset(name for entry in _archive().namelist() for name in _filed_under(entry))


def find_icon(game: Game, name: str) -> Asset | int | str | None:
    """One of the game's files, a die's face, or a bundled icon's SVG path. A term's id stands for its icon."""
    if name not in game.icons and (term := game.glossary.get(name)) and term.icon:
        name = term.icon
    if name in game.icons:
        return game.icons[name]
    if name in DIE_FACES:
        return DIE_FACES[name]
    return bundled_outline(name)
