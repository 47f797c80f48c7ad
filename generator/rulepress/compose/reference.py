"""The quick reference of a game that does not write its own."""

from rulepress.compose.entries import RuleEntry
from rulepress.compose.labels import label
from rulepress.compose.setup import setup_steps
from rulepress.model.game import Game
from rulepress.model.kit import SheetBlock

REFERENCE = "reference"


def reference_blocks(game: Game) -> list[SheetBlock]:
    """Each has something to `show`, or `bullets`."""
    defined = (named for section in (game.roles, game.groups, game.verbs, game.terms) for named in section.values())
    shown = {
        "setup": [],
        "actions": [id for id, action in game.actions.items() if action.public or RuleEntry(game, action).texts],
        "conditions": [id for id, condition in game.conditions.items() if condition.public],
        "abilities": [id for id, ability in game.abilities.items() if ability.text],
        "standing": [],
        "resources": [id for id, resource in game.resources.items() if resource.public],
        "piles": [id for id, pile in game.piles.items() if pile.text],
        "terms": [named.id for named in defined if named.name and named.text and game.find(named.id) is named],
    }
    standing = tuple(rule.text for rule in game.rules if rule.text and not rule.text.written)
    bullets = {"setup": tuple(setup_steps(game)), "standing": standing}
    blocks = (
        SheetBlock(heading=label(f"titles.{key}"), show=tuple(ids), bullets=bullets.get(key, ()))
        for key, ids in shown.items()
    )
    return [block for block in blocks if block.show or block.bullets]
