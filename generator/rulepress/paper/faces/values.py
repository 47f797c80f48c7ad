"""What a layout can say about a card."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property, lru_cache
from math import prod

from rulepress.compose.card_text import ability_text, card_text
from rulepress.compose.dice import draws_cards, key_label, shows_dice
from rulepress.compose.looks import main_type, type_style
from rulepress.compose.stand_ins import stand_in
from rulepress.load.shapes import keys_of
from rulepress.load.text.inline import rich_cost
from rulepress.model.cards import Back, Card, Deck
from rulepress.model.colors import PALETTE, WHITE, contrast, term_color
from rulepress.model.columns import column_name
from rulepress.model.game import Game
from rulepress.model.letters import letters_of
from rulepress.model.sizes import CARD_SIZES, Size
from rulepress.model.tables import row_bounds
from rulepress.model.theme import Theme
from rulepress.paper.faces.further import ShownColumns
from rulepress.paper.faces.prose import ListItem, RichStr, Value, printed_length

SHORT_KEY = 7  # characters
SHORT_TEXT = 60
_NO_BACK = Back()


Values = Mapping[str, Value]


class DeckValues:
    """Gives each card of one deck its values, filling in the defaults of its type, its deck and the theme."""

    def __init__(self, game: Game, deck: Deck, name: str, size: Size, low_ink: bool) -> None:
        self.game, self.deck, self.size, self.low_ink = game, deck, size, low_ink
        self.shown = ShownColumns(deck.columns.values(), size)
        self._by_card: dict[str, Values] = {}
        self._wordy: dict[int, bool] = {}
        self._area = prod(size) / prod(CARD_SIZES["poker"])
        self._numbers = {id: number for number, id in enumerate(deck.cards, 1)}
        self._type_colors = self._automatic_colors()
        style, theme = type_style(game.theme, deck.type), game.theme
        self.shared: Values = {
            "card.ratio": round(100 * size.height / size.width),
            "card.shape": deck.shape,
            "deck.name": name,
            "deck.icon": deck.icon or style.icon or theme.icon or "",
            "deck.color": deck.color or style.color or theme.accent,
            "deck.total": len(deck.cards),
            "game.title": "" if game.bare else game.title,
            "game.version": game.version,
            "game.logo": theme.logo.path if theme.logo else "",
            "theme.frame": theme.frame,
            "theme.pattern": theme.pattern,
            "print.low_ink": low_ink,
        }
        if not any(column.use == "shown" for column in deck.columns.values()):
            self.shared = {**self.shared, "card.stats": (), "card.details": (), "card.traits": ""}

    def of(self, card: Card) -> Values:
        if (values := self._by_card.get(card.id)) is None:
            values = self._by_card[card.id] = self._gather(card)
        return values

    def suited_layout(self, card: Card) -> str:
        """The built-in layout for a card that names none."""
        values = self.of(card)
        if card.blanks or card.outcomes:
            return "write-in" if card.blanks else "outcomes"
        if values["art"]:
            return "classic" if self._has_text_over(0) else "full-art"
        return "text" if self._has_text_over(SHORT_TEXT if values["icon"] and values["name"] else 0) else "emblem"

    def _has_text_over(self, length: int) -> bool:
        """Cards of one deck are judged together, so that they look alike."""
        if length not in self._wordy:
            plain = (card for card in self.deck.cards.values() if not card.blanks and not card.outcomes)
            self._wordy[length] = any(int(str(self.of(card)["card.length"])) > length for card in plain)
        return self._wordy[length]

    @cached_property
    def _uncolored(self) -> bool:
        """Whether colour means nothing in this deck, and so is free to be decoration."""
        chosen = self.game.theme.accent != Theme().accent or self.game.theme.types or self.deck.color
        by_card = any(card.color for card in self.deck.cards.values())
        return not (chosen or by_card or len(set(self._type_colors.values())) > 1)

    def _gather(self, card: Card) -> Values:
        game, deck = self.game, self.deck
        if deck.left_out:
            card = replace(card, **{key: keys_of(Card)[key].default for key in deck.left_out if key in keys_of(Card)})
        type = card.type or deck.type
        style = type_style(game.theme, type)
        name = card.label if card.id in game.actions or card.id in game.conditions else card.name
        own_color = card.color or (card.id in game.conditions and term_color(game, card.id))
        icon = card.icon or style.icon or deck.icon or ""
        color = own_color or style.color or deck.color or self._type_colors.get(type, game.theme.accent)
        emblem = None if icon else stand_in(game, name or type)
        back = card.back or deck.back or _NO_BACK
        text, flavor = RichStr.of(card_text(game, card)), RichStr.of(card.flavor)
        rules = tuple(ListItem(prose) for rule in card.rules if (prose := RichStr.of(ability_text(game, rule))))
        outcomes = tuple(_rows(self.game, card)) if card.outcomes else ()
        cells = cells_of(card)
        stats, details, traits = self.shown.values(cells)
        length = sum(map(printed_length, (text, flavor, traits, *(item.text for item in rules + outcomes + details))))
        return {
            **cells,
            **self.shared,
            "id": card.id,
            "name": name,
            "text": text,
            "type": type,
            "cost": self._cost(card),
            "flavor": flavor,
            "art": card.art.path if card.art and not self.low_ink else "",
            "icon": icon,
            "color": color,
            "count": card.count * deck.copies,
            "card.emblem": emblem.icon if emblem else icon,
            "card.tint": emblem.color if emblem and name and not own_color and self._uncolored else color,
            "card.relief": _relief(color),
            "card.initial": _initial(name or type),
            "card.length": length,
            "card.crowding": round(length / self._area),
            "card.number": self._numbers.get(card.id, 0),
            "card.rules": rules,
            "card.outcomes": outcomes,
            "card.blanks": tuple(
                ListItem(label.removeprefix("[]").strip(), tick=label[:2] == "[]") for label in card.blanks
            ),
            "card.stats": stats,
            "card.details": details,
            "card.traits": traits,
            "back.image": back.image.path if back.image and not self.low_ink else "",
            "back.text": back.text or self.shared["deck.name"],
        }

    def _automatic_colors(self) -> dict[str, str]:
        """A game that has chosen no colours gets one for each type."""
        if self.game.theme.accent != Theme().accent or self.game.theme.types:
            return {}
        types = dict.fromkeys(card.type for card in self.deck.cards.values() if card.type)
        order = {main: index for index, main in enumerate(dict.fromkeys(map(main_type, types)))}
        return {type: PALETTE[order[main_type(type)] % len(PALETTE)] for type in types}

    def _cost(self, card: Card) -> str:
        return RichStr.of(rich_cost(self.game, card)) or card.cost


@lru_cache(256)
def _relief(color: str) -> str:
    return "white" if contrast(WHITE, color) >= 3.1 else "auto"


def _initial(name: str) -> str:
    """With its marks; or a whole emoji, where the name has no letter."""
    letters = name if name.isascii() else letters_of(name)
    first = next((letter for letter in letters if letter[0].isalnum()), letters[0] if letters else "")
    return first[:1].upper()[:1] + first[1:]


def cells_of(card: Card) -> dict[str, str]:
    return {column_name(column): RichStr.of(cell) for column, cell in card.extra.items()}


def _rows(game: Game, card: Card) -> Iterator[ListItem]:
    dice = shows_dice(card.outcomes) and not draws_cards(game, card)
    numbered = any(map(row_bounds, card.outcomes))
    for key, row in card.outcomes.items():
        label, text = key_label(key, dice), RichStr.of(row.text)
        word = row.name or label.plain
        if row_bounds(key):
            yield ListItem(text, RichStr.of(label), row.name)
        else:  # a short word lines up with the figures, where there are any
            yield ListItem(text, key=word) if numbered and len(word) <= SHORT_KEY else ListItem(text, name=word)
