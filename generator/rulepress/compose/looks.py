"""The icon and colour that something is known by."""

import re

from rulepress.model.cards import Card, Deck
from rulepress.model.colors import term_color
from rulepress.model.game import Game
from rulepress.model.language import original
from rulepress.model.rules import Condition, Named
from rulepress.model.theme import Theme, TypeStyle

_NO_STYLE = TypeStyle()
_NO_DECK = Deck()


def look_of(game: Game, named: Named, deck: Deck | None = None) -> tuple[str | None, str | None]:
    """Its own, or else those of its card type, or else of `deck`."""
    deck = deck or _NO_DECK
    style = type_style(game.theme, named.type or deck.type) if isinstance(named, Card | Condition) else _NO_STYLE
    return named.icon or style.icon or deck.icon, named.color or term_color(game, named.id) or style.color or deck.color


def type_style(theme: Theme, type: str) -> TypeStyle:
    """`Spell - Instant` has the look of `Spell`, unless it has one of its own."""
    if not theme.types:
        return _NO_STYLE
    type = original(type)
    styles = {name.casefold(): style for name, style in theme.types.items()}
    return styles.get(type.casefold()) or styles.get(main_type(type), _NO_STYLE)


def main_type(type: str) -> str:
    return re.split(r"\s[-–—]|[—:,(/]", original(type))[0].strip().casefold()
