"""What starts where, from a game's `piles`."""

from collections.abc import Mapping

from rulepress.compose.labels import label
from rulepress.compose.texts import as_text, filled, joined, listed
from rulepress.model.game import Game
from rulepress.model.piles import Pile
from rulepress.model.stats import starting_cards
from rulepress.model.text import Span, Text, literal


def setup_steps(game: Game) -> list[Text]:
    """A sentence for each pile that starts with cards."""
    return [_step(game, pile) for pile in game.piles.values() if any(n for _, n in starting_cards(game, pile))]


def _step(game: Game, pile: Pile) -> Text:
    roles = [game.roles[id] for id in pile.of]
    who = listed(
        [as_text([Span("term" if role.name else "text", role.label, role.id * bool(role.name))]) for role in roles]
    )
    whose = "common" if all(role.single for role in roles) else "own"
    how = "shuffled" if pile.kind == "deck" else "open" if pile.viewers == "all" else "hidden"
    return filled(f"setup.{whose}_{how}", who=who, pile=pile_title(pile), cards=first_cards(game, pile))


def pile_title(pile: Pile) -> Text:
    if pile.name:
        return as_text([Span("term", pile.name, pile.id)])
    return literal(label(f"piles.{pile.kind}") if pile.kind else pile.label)


def first_cards(game: Game, pile: Pile) -> Text:
    """Whole decks are named as such, and other cards one by one."""
    counts = {card.id: (card, n) for card, n in starting_cards(game, pile) if n}
    parts = []
    for id in () if isinstance(pile.start, Mapping) else (id for id in pile.start if id in game.decks):
        deck = game.decks[id]
        total = sum(counts.pop(card)[1] for card in deck.cards if card in counts)
        parts.append(filled("setup.deck", n=str(total), deck=as_text([Span("cite", deck.label, id)])))
    for card, n in counts.values():
        name = as_text([Span("cite", card.plural if n > 1 and card.plural else card.label, card.id)])
        parts.append(filled("piles.plural" if n == 1 or card.plural else "piles.copies", n=str(n), card=name))
    return listed(parts) if parts else joined()
