"""File names made from ids, which can neither steer a path nor collide."""

from collections.abc import Iterable

from rulepress.model.game import Game
from rulepress.model.values import slug

_DEVICES = {"con", "prn", "aux", "nul", *(f"{port}{n}" for port in ("com", "lpt") for n in range(10))}  # on Windows
_KIT_FILES = ("tokens", "tracks", "reference", "rulebook", "everything")


def file_names(ids: Iterable[str], otherwise: str, reserved: Iterable[str] = ()) -> dict[str, str]:
    taken = {*_DEVICES, *reserved}
    next_numbers: dict[str, int] = {}
    names = {}
    for id in ids:
        name = wanted = slug(id) or otherwise
        while name in taken:
            next_numbers[wanted] = next_numbers.get(wanted, 1) + 1
            name = f"{wanted}-{next_numbers[wanted]}"
        taken.add(name)
        names[id] = name
    return names


def deck_names(game: Game) -> dict[str, str]:
    """Decks share a folder with the tokens and sheets."""
    return file_names(game.decks, "deck", () if game.bare else (*_KIT_FILES, *map(slug, game.sheets)))
