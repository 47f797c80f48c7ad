"""The executable side of a game, apart from its words: what each rule is, and what it calls."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rulepress.model.canonical import canonical, digest_of
from rulepress.model.cards import Card, Outcome
from rulepress.model.game import Game
from rulepress.model.meaning import ByMeaning
from rulepress.model.piles import Pile
from rulepress.model.record import Record, walk
from rulepress.model.rules import Ability, Condition, Group, Resource, Role, Trigger, Verb
from rulepress.model.script import Call, Name, Script
from rulepress.model.source import Position

_RULE_KEYS = (
    "ability",
    "before",
    "instead",
    "after",
    "by",
    "when",
    "order",
    "cost",
    "per",
    "times",
    "where",
    "always",
    "do",
)
_KEYS: Mapping[type[Record], tuple[str, ...]] = {
    Card: ("takes", "needs", "x", "roll", "keywords", "do"),
    Outcome: ("do",),
    Trigger: _RULE_KEYS,
    Ability: _RULE_KEYS,
    Pile: ("of", "kind", "seen_by", "start"),
    Verb: ("takes", "do"),
    Group: ("members",),
    Condition: ("until", "counts"),
    Resource: ("of", "start", "min", "max"),
    Role: ("count",),
}
_SPELLINGS = {"when": "if", "members": "is", "ability": "as", "where": "in"}


@dataclass(frozen=True, eq=False, repr=False)
class Mechanic(ByMeaning):
    """One record's own rule. A card's outcome rows and triggers are mechanics of their own."""

    ref: str
    record: Record

    @property
    def settings(self) -> list[tuple[str, object]]:
        values = ((name, getattr(self.record, name)) for name in _KEYS.get(type(self.record), ()))
        stated = [(name, value) for name, value in values if value or (name in ("start", "max") and value == 0)]
        return [*stated, ("refill", False)] if isinstance(self.record, Pile) and not self.record.refill else stated

    @property
    def form(self) -> dict[str, object]:
        return {_SPELLINGS.get(name, name): canonical(value) for name, value in self.settings}

    @property
    def digest(self) -> str:
        """Changes with the rule's meaning, and not with its layout or comments."""
        return digest_of(self.form)

    @property
    def scripts(self) -> list[Script]:
        return [value for _, value in self.settings if isinstance(value, Script)]

    @property
    def at(self) -> Position:
        return self.scripts[-1].at if self.scripts else self.record.at

    def __str__(self) -> str:
        settings = self.settings
        labelled = [name for name, _ in settings] != ["do"]
        return "\n".join(f"{_SPELLINGS.get(name, name)}: " * labelled + _shown(value) for name, value in settings)


def _shown(value: object) -> str:
    if isinstance(value, Script):
        return value.source.text.strip()
    if isinstance(value, dict):
        return ", ".join(f"{role} {number}" for role, number in value.items())
    return ", ".join(value) if isinstance(value, tuple) else str(value)


def scripts_in_play(game: Game) -> Iterator[Script]:
    """Every script that play can reach."""
    return walk((game.conditions, game.abilities, game.groups, game.verbs, game.playable, game.rules), Script)


def parts_of(ref: str, record: Record) -> Iterator[Mechanic]:
    """A record, then its outcome rows and triggers, each under the reference that `Game.find` takes."""
    yield Mechanic(ref, record)
    if isinstance(record, Card):
        yield from (Mechanic(f"{ref}.{key}", row) for key, row in record.outcomes.items())
    if isinstance(record, Card | Condition):
        yield from (Mechanic(rule.id or f"{ref}.{number}", rule) for number, rule in enumerate(record.rules, 1))


def with_callees(game: Game, mechanics: list[Mechanic]) -> list[Mechanic]:
    """These, and every verb, action and group that they run, however indirectly; empty ones are left out."""
    found = {mechanic.ref: mechanic for mechanic in mechanics}
    waiting = list(mechanics)
    while waiting:
        for name in callees(game, waiting.pop()):
            for part in parts_of(name, game.index[name]):
                if found.setdefault(part.ref, part) is part:
                    waiting.append(part)
    return [mechanic for mechanic in found.values() if mechanic.settings]


def callees(game: Game, mechanic: Mechanic) -> Iterator[str]:
    if isinstance(mechanic.record, Trigger):  # the events that it waits for are not calls
        scripts = [script for script in (mechanic.record.when, mechanic.record.cost, mechanic.record.do) if script]
        yield from {mechanic.record.ability} & game.abilities.keys()
    else:
        scripts = mechanic.scripts
    for part in (part for script in scripts for part in script.parts()):
        if isinstance(part, Call) and (part.name in game.verbs or part.name in game.playable):
            yield part.name
        elif isinstance(part, Name) and part.id in game.groups:
            yield part.id
