"""The names of a game's printed files."""

from collections.abc import Iterable

from rulepress.compose.names import DEVICE_NAMES, UniqueNames
from rulepress.model.game import Game
from rulepress.model.values import slug

_KIT_FILES = ("tokens", "tracks", "reference", "rulebook", "everything")


def file_names(ids: Iterable[str], otherwise: str, reserved: Iterable[str] = ()) -> dict[str, str]:
    names = UniqueNames({*DEVICE_NAMES, *reserved})
    return {id: names.claim(id, otherwise) for id in ids}


def deck_names(game: Game) -> dict[str, str]:
    """Decks share a folder with the tokens and sheets."""
    return file_names(game.decks, "deck", () if game.bare else (*_KIT_FILES, *map(slug, game.sheets)))
