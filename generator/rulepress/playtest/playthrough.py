"""One game of seeded random legal play."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

from rulepress.engine import choices, places
from rulepress.engine.frame import Code
from rulepress.engine.machine import Machine
from rulepress.engine.program import Program
from rulepress.engine.signals import Fault, OutOfSteps, Refusal
from rulepress.engine.values import Member, Symbol, Value, show
from rulepress.model.builtins import PLAY, ROUND
from rulepress.model.cards import Card
from rulepress.model.game import Game
from rulepress.playtest.invariants import InvariantWatch, Violation
from rulepress.playtest.random_play import RandomPlay
from rulepress.playtest.reasons import reason_for
from rulepress.playtest.reproduce import Move, Problem, reproduce
from rulepress.playtest.seating import Seating, cast_for

ROUNDS_WITHOUT_PLAY = 20


@dataclass
class Summary:
    """`actions` and `rounds` count the games of each length, among those that were played to their end."""

    games: int = 0
    finished: int = 0
    cut_off: int = 0
    stuck: Counter[str] = field(default_factory=Counter)  # games left with no legal move, by the last refusal
    broken: int = 0
    endings: Counter[str] = field(default_factory=Counter)
    actions: Counter[int] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    uses: Counter[str] = field(default_factory=Counter)
    games_using: Counter[str] = field(default_factory=Counter)
    problems: dict[str, Problem] = field(default_factory=dict)  # the first game of each kind that broke

    def add(self, later: "Summary") -> None:
        for name, value in vars(later).items():
            setattr(self, name, value | self.problems if name == "problems" else getattr(self, name) + value)


def scripted_actions(game: Game) -> dict[str, Card]:
    return {id: card for id, card in game.playable.items() if card.do or card.roll}


def has_verb(program: Program, verb: str) -> bool:
    return bool(verb in program.game.verbs and program.game.verbs[verb].do)


class Playthrough:
    def __init__(self, program: Program, random: Random, given: Mapping[str, str]) -> None:
        game = program.game
        self.program = program
        seating = self.seating = Seating(program, cast_for(game, random), game.simulation.place("cast"))
        seating.give(game.simulation.given)
        seating.apply_settings(given, seating.first_able())
        self.world = seating.world
        self.decider = RandomPlay(self.world, random, game.simulation.favour)
        self.machine = Machine(program, self.world, self.decider)
        self.machine.allowance = self.machine.budget
        self.machine.run(seating.shuffle_decks, None)
        self.watch = self.machine.between_actions = InvariantWatch(self.machine, game.invariants.values())
        self.moves: list[Move] = []

    def play(self, summary: Summary, number: int) -> None:
        summary.games += 1
        try:
            ending, rounds = self._to_the_end()
        except OutOfSteps:
            summary.cut_off += 1
        except Refusal as refusal:
            summary.stuck[f"{refusal.at}: {reason_for(refusal)}" if refusal.at else reason_for(refusal)] += 1
        except Fault as fault:
            summary.broken += 1
            kind = fault.message if isinstance(fault, Violation) else str(fault.at or fault.message)
            if kind not in summary.problems:
                summary.problems[kind] = reproduce(self.machine, self.decider, self.seating, self.moves, fault, number)
            return
        else:
            summary.finished += 1
            summary.endings[ending] += 1
            summary.rounds[rounds] += 1
            summary.actions[sum(event.source is None for events in self._taken().values() for event in events)] += 1
        for id, events in self._taken().items():
            summary.uses[id] += len(events)
            summary.games_using[id] += 1

    def _taken(self) -> dict[str, list[Value]]:
        logs = self.world.log.items()
        return {thing.id: events for thing, events in logs if events and isinstance(thing.record, Card)}

    def _to_the_end(self) -> tuple[str, int]:
        first = self.seating.first_able()
        if has_verb(self.program, PLAY):
            result = self._call(PLAY, first)
            return self._ending(result) or "played out", self.world.round
        scripted = has_verb(self.program, ROUND)
        for round in range(1, ROUNDS_WITHOUT_PLAY + 1):
            if ending := self._ending_if_over(self._call(ROUND, first)) if scripted else self._turns():
                return ending, round
        return f"stopped after {ROUNDS_WITHOUT_PLAY} rounds", ROUNDS_WITHOUT_PLAY

    def _turns(self) -> str:
        """With no verb to say otherwise, each member in turn takes one action, if any is legal."""
        cards = [card for card in scripted_actions(self.program.game).values() if not card.takes]
        anyone_moved = False
        for who in self.world.members:
            open_to_all = who.role.count is None or len(self.program.game.roles) == 1
            mine = [card for card in cards if who.role.id in card.by or (open_to_all and not card.by)]
            actions = [self.program.things[card.id] for card in mine]
            if actions and (ending := self._turn(who, actions)) is not None:
                anyone_moved = True
                if ending:
                    return ending
        return "" if anyone_moved else "no action was left to take"

    def _turn(self, who: Member, actions: list[Symbol]) -> str | None:
        try:
            script = f"act([{', '.join(action.id for action in actions)}])"
            return self._ending_if_over(self._move(who, script, lambda frame: choices.act(frame, actions)))
        except Refusal:
            move = self.moves.pop()
            self.decider.take_back(move.start, move.mark)
            return None

    def _call(self, verb: str, who: Member | None) -> Value:
        thing = self.program.things[verb]
        return self._move(who, f"{verb}()", lambda frame: frame.machine.call(thing, {}, frame))

    def _move(self, who: Member | None, script: str, code: Code) -> Value:
        self.moves.append(Move(who, script, self.world.mark(), len(self.decider.tape)))
        result = self.machine.run(code, who)
        self.watch()
        if lost := places.misplaced(self.world):
            raise Fault(
                f"a copy of {lost[0].label} is lost or doubled", "this is a fault in Rulepress; please report it"
            )
        return result

    def _ending_if_over(self, result: Value) -> str:
        return self._ending(result) if any(verb.id == PLAY for verb, _ in self.machine.endings) else ""

    def _ending(self, result: Value) -> str:
        """What `play` gave, or else what ended it."""
        if self.world.winners is not None:
            return ("lost by all", "won", "shared win")[min(len(self.world.winners), 2)]
        if isinstance(result, str | Member | Symbol):
            return show(result)
        causes = [cause for verb, cause in self.machine.endings[-1:] if cause]
        return f"ended by {causes[0].label}" if causes else "ended" if self.machine.endings else ""
