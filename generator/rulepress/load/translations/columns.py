"""Translations that a deck's sheet holds, in columns such as `text_de`."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from rulepress.model.columns import column_name
from rulepress.model.game import Game
from rulepress.model.text import Text

_CARD_KEYS = {"name": "name", "text": "text", "type": "type", "cost": "cost", "flavor": "flavor", "back": "back.text"}


def translation_columns(names: Collection[str], languages: Sequence[str]) -> dict[str, tuple[str, str]]:
    """Each column that is headed as a key or another column, then a language: that heading, and the language."""
    found = {}
    for language in sorted(languages, key=len):
        for name in names:
            stem = name.removesuffix(f"_{column_name(language)}")
            if stem != name and (stem in names or _key(stem) in _CARD_KEYS):
                found[name] = stem, language
    return found


def translated_key(stem: str, fields: Mapping[str, str], names: Sequence[str]) -> str:
    """The path, within a card, of what such a column translates. `fields` has the column of each key."""
    key = next((key for key, name in fields.items() if name == stem), _key(stem))
    is_further = stem in names and stem not in fields.values()
    return _CARD_KEYS[key] if key in _CARD_KEYS and not is_further else f"extra.{stem}"


def sheet_cells(game: Game, language: str) -> Iterator[tuple[str, str, Text]]:
    """The path that each filled cell translates, its card's id, and the cell."""
    for deck in game.decks.values():
        own = {name: column.translates for name, column in deck.columns.items() if column.language == language}
        for card in deck.cards.values() if own else ():
            for name, cell in card.extra.items():
                if (key := own.get(column_name(name))) and cell.source.text.strip():
                    yield f"decks.{deck.id}.cards.{card.id}.{key}", card.id, cell


def _key(stem: str) -> str:
    return re.sub(r"^flavou?r(?:_text)?$", "flavor", stem)
