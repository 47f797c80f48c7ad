"""What each of a game's ids stands for in a script."""

from rulepress.engine.values import Symbol, Value
from rulepress.model.builtins import BUILTINS, CORE, EVENTS, PLAY, gives_value
from rulepress.model.cards import Card
from rulepress.model.game import Game
from rulepress.model.rules import Verb


class Symbols:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.events = {name: Symbol(name, name, None, BUILTINS[name].takes) for name in EVENTS}
        self.things = {PLAY: Symbol(PLAY, "Play", Verb(id=PLAY))}
        self.things |= {
            id: Symbol(id, table.name or id, table) for id, table in game.tables.items() if id not in game.decks
        }
        self.things |= {id: Symbol(id, card.label, card, card.takes) for id, card in game.playable.items()}
        for id, verb in game.verbs.items():
            self.things[id] = Symbol(id, verb.label, verb, verb.takes, bool(verb.do and gives_value(verb.do)))
        for states in (game.conditions, game.resources):
            self.things |= {id: Symbol(id, record.label, record) for id, record in states.items()}

    def callable(self, name: str) -> Symbol | None:
        """The game's own verb, action or card of this name."""
        thing = self.things.get(name)
        return thing if thing and isinstance(thing.record, Verb | Card) else None

    def event(self, name: str) -> Symbol | None:
        own = None if name in CORE else self.callable(name)
        return own or self.events.get(name)

    def constant(self, name: str) -> Value:
        """What an id stands for, whatever the state of play; None if it is no such id."""
        if name in self.things:
            return self.things[name]
        if deck := self.game.decks.get(name):
            return [self.things[id] for id in deck.cards if id in self.things]
        return self.events.get(name)
