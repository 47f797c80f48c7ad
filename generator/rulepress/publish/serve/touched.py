"""Whether an edit bears on the rules or their wording. If not, it can be shown before they are checked again."""

from rulepress.model.game import Game


def touches_rules(old: Game, new: Game) -> bool:
    """A guess is enough: the whole check follows, and takes back a page that should not have been shown."""
    return _rules(old) != _rules(new)


def _rules(game: Game) -> tuple[object, ...]:
    cards = (card for card in game.playable.values() if card.do or card.roll or card.rules)
    scripted = [(card.text and card.text.source.text, card.needs, card.do, card.roll) for card in cards]
    rows = [(card.outcomes, card.rules) for card in game.playable.values() if card.outcomes or card.rules]
    conditions = [(each.text and each.text.source.text, each.rules) for each in game.conditions.values()]
    return scripted, rows, conditions, game.resources, game.groups, game.verbs, game.rules, game.piles, game.examples
