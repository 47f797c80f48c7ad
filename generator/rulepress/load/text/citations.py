"""What `[[id]]` and `{{ dotted.path }}` stand for."""

from collections.abc import Mapping

from rulepress.load.shapes import keys_of
from rulepress.model.cards import Deck
from rulepress.model.chapter import Chapter, Heading, Passage
from rulepress.model.finding import did_you_mean
from rulepress.model.game import Game
from rulepress.model.record import Record
from rulepress.model.rules import Named, Resource
from rulepress.model.text import Text
from rulepress.model.values import Range, slug


def look_up(game: Game, written: str) -> str | None:
    """The id that a citation means; `[[Spare Flask]]` finds `spare-flask`."""
    return next((ref for ref in (written, slug(written), slug(written, "_")) if game.find(ref)), None)


def cite_label(game: Game, ref: str) -> str:
    """What a citation prints: a name, or a rule's number."""
    target = game.find(ref)
    if isinstance(target, Named | Deck):
        return target.label
    if isinstance(target, Passage):
        return target.number
    if isinstance(target, Heading):
        return target.label
    if isinstance(target, Chapter):
        return target.name
    if ref not in game.index:
        return cite_label(game, ref.partition(".")[0])
    return str(getattr(target, "name", "") or ref)


def resolve_value(game: Game, path: str) -> tuple[str | None, str]:
    """The value at a dotted path of YAML keys, or None and a remedy."""
    value: object = game
    for step in path.split("."):
        choices = _steps_from(value)
        if step not in choices:
            return None, did_you_mean(step, choices, "give a path of keys, such as resources.health.start")
        value = choices[step]
    if isinstance(value, Text):
        # Quoted as written, and only when plain, so that texts cannot quote each other in a ring.
        value = value.source.text.strip() if "{{" not in value.source.text else None
    if isinstance(value, Named):
        value = value.label
    if isinstance(value, str | int | Range) and not isinstance(value, bool):
        return str(value), ""
    if steps := list(_steps_from(value)):
        return None, "go on to one of: " + ", ".join(steps[:12])
    return None, "name a number, a name or a plain text that the game sets"


def _steps_from(value: object) -> Mapping[str, object]:
    if isinstance(value, Record):
        steps = {name: getattr(value, key.field) for name, key in keys_of(type(value)).items()}
        if isinstance(value, Game):
            steps["cards"] = value.cards
        if isinstance(value, Resource) and value.start is None:
            steps["start"] = max(0, value.min)
        return {**getattr(value, "extra", {}), **steps}
    return value if isinstance(value, Mapping) else {}
