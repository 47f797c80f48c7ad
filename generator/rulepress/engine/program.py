"""A game made ready to run: its rules indexed by event, and each script compiled on first use."""

from collections import defaultdict, deque
from dataclasses import dataclass, field
from functools import cached_property

from rulepress.engine.compiler import Compiler
from rulepress.engine.frame import Code
from rulepress.engine.queries import compile_query
from rulepress.engine.symbols import Symbols
from rulepress.engine.values import KIND, Symbol
from rulepress.load.scripts.scope import events_among, implied_variables
from rulepress.model.builtins import DIE_FIELDS, PLAY, WILDCARD, arguments
from rulepress.model.cards import Card, Outcome
from rulepress.model.game import Game
from rulepress.model.mechanics import Mechanic, parts_of
from rulepress.model.record import fingerprint, walk
from rulepress.model.rules import Condition, Trigger
from rulepress.model.script import Call, Expression, Field, Name, Part, Script, patterns
from rulepress.model.tables import covers

# What an event's fields must be for a rule to answer it.
Pattern = tuple[tuple[str, Code], ...]


@dataclass(eq=False, slots=True)
class Rule:
    """A trigger, as it answers one kind of event. It applies to each holder of `owner`, or always if that is None."""

    trigger: Trigger
    owner: Symbol | None
    patterns: list[Pattern] = field(default_factory=list)


@dataclass(slots=True)
class Hooks:
    """Everything that hangs on one kind of event."""

    before: list[Rule] = field(default_factory=list)
    instead: list[Rule] = field(default_factory=list)
    after: list[Rule] = field(default_factory=list)
    expiring: list[Symbol] = field(default_factory=list)

    @property
    def rules(self) -> list[Rule]:
        return self.before + self.instead + self.after


class Program(Symbols):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.implied = implied_variables(game)
        self.hooks: dict[Symbol, Hooks] = defaultdict(Hooks)
        self._codes: dict[int, tuple[Script, Code]] = {}
        self._queries: dict[int, Code] = {}
        self._rows: dict[tuple[str, int | str], Outcome | None] = {}
        self._index_rules()

    def compiler(self, script: Script) -> Compiler:
        return Compiler(self, script, self.query)

    def code(self, script: Script) -> Code:
        # Equal scripts may stand in different places, so they are told apart by identity.
        if (known := self._codes.get(id(script))) is None:
            known = self._codes[id(script)] = script, self.compiler(script).script_code()
        return known[1]

    def query(self, script: Script) -> Code:
        """The code of a group or an invariant, which has no variables and is asked for very often."""
        if (known := self._queries.get(id(script))) is None:
            known = self._queries[id(script)] = compile_query(self, script, self.code(script))
        return known

    def row(self, card: Card, result: int | str) -> Outcome | None:
        if (card.id, result) not in self._rows:
            self._rows[card.id, result] = next((row for key, row in card.outcomes.items() if covers(key, result)), None)
        return self._rows[card.id, result]

    @cached_property
    def scripts(self) -> tuple[Script, ...]:
        """Every script that play can reach."""
        game = self.game
        return tuple(walk((game.conditions, game.groups, game.verbs, game.playable, game.rules), Script))

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        scripts = (*self.scripts, *(invariant.holds for invariant in self.game.invariants.values()))
        return tuple(part for script in scripts for part in script.parts())

    @cached_property
    def handles_dice(self) -> bool:
        """Where no script changes or inspects a die, plain numbers serve as dice, and are several times faster."""
        handling = ("reroll", "turn_to", *DIE_FIELDS)
        return any(isinstance(part, Call | Field) and part.name in handling for part in self.parts)

    @cached_property
    def digest(self) -> str:
        """Changes whenever play could, but not when only a text, a picture or the place of a script does."""
        game = self.game
        sections = (game.roles, game.resources, game.conditions, game.groups, game.verbs, game.playable)
        records = [(id, record) for section in sections for id, record in section.items()]
        names = [(id, record.name, getattr(record, "by", ()), getattr(record, "of", ())) for id, record in records]
        mechanics = [(part.ref, part.settings) for id, record in records for part in parts_of(id, record)]
        always = [Mechanic("", trigger).settings for trigger in game.rules]
        order = [rule.trigger.do for hooks in self.hooks.values() for rule in hooks.rules]
        decks = {id: list(deck.cards) for id, deck in game.decks.items()}
        return fingerprint(game.players, game.simulation.cast, names, mechanics, always, order, decks, game.tables)

    def within(self, verb: Symbol) -> list[Symbol]:
        """A verb, and every verb and action that its scripts name, however indirectly."""
        found = [verb]
        for thing in found:
            names = (name for script in walk(thing.record, Script) for name in script.names())
            named = dict.fromkeys(self.callable(name) for name in names if name != PLAY)
            found += [other for other in named if other and other not in found]
        return found

    def _index_rules(self) -> None:
        triggers: list[tuple[Trigger, Symbol | None]] = [(trigger, None) for trigger in self.game.rules]
        for thing in self.things.values():
            if isinstance(thing.record, Condition | Card):
                triggers += [(trigger, thing) for trigger in thing.record.rules]
            if isinstance(thing.record, Condition) and (until := self.callable(thing.record.until)):
                self.hooks[until].expiring.append(thing)
        for trigger, owner in sorted(triggers, key=lambda pair: (pair[0].order, pair[0].at)):
            for moment in ("before", "instead", "after"):
                if script := getattr(trigger, moment):
                    self._index_rule(trigger, owner, moment, script)

    def _index_rule(self, trigger: Trigger, owner: Symbol | None, moment: str, script: Script) -> None:
        compiler = self.compiler(script)
        for pattern in patterns(script):
            wanted: dict[Symbol, dict[str, Expression]] = {}
            if isinstance(pattern, Call) and (event := self.event(pattern.name)):
                wanted[event] = arguments(pattern, event.takes)
            elif isinstance(pattern, Name) and (event := self.event(pattern.id)):
                wanted[event] = {}
            elif isinstance(pattern, Name):
                wanted = {self.things[id]: {KIND: pattern} for id in events_among(self.game, pattern.id)}
            for event, fields in wanted.items():
                rules: list[Rule] = getattr(self.hooks[event], moment)
                if not rules or rules[-1].trigger is not trigger:
                    rules.append(Rule(trigger, owner))
                tests = ((name, value) for name, value in fields.items() if value != Name(WILDCARD))
                rules[-1].patterns.append(tuple((name, compiler.expression(value)) for name, value in tests))


_recent: deque[Program] = deque(maxlen=8)


def program_for(game: Game) -> Program:
    """A game is checked and then built, so its program is kept for a while."""
    for program in _recent:
        if program.game is game:
            return program
    _recent.append(Program(game))
    return _recent[-1]
