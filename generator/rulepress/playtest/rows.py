"""Looks for a result that no row covers, and for an odds table that cannot be worked out."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from rulepress.engine.machine import Machine, RowKnown
from rulepress.engine.program import Program, program_for
from rulepress.engine.signals import NoRow, PastLimit, Stop
from rulepress.engine.values import show
from rulepress.engine.world import bounds
from rulepress.model.cards import Card
from rulepress.model.counting import listed
from rulepress.model.finding import Finding, RulepressError
from rulepress.model.game import Game
from rulepress.model.rules import Condition, Resource
from rulepress.playtest.exhaustive import TooLarge
from rulepress.playtest.misstated import Misstated
from rulepress.playtest.odds import work_out
from rulepress.playtest.odds_tables import THROWS_AT_START, odds_grid
from rulepress.playtest.random_play import RandomPlay
from rulepress.playtest.reach import changed_by, state_read
from rulepress.playtest.seating import Seating, cast_for

_PROBES = 80
_PROBE_STEPS = 2_000
_REACH = 12  # how far above its start a resource with no `max` is tried


def check_rows(game: Game) -> list[Finding]:
    findings = list(_uncovered(game))
    reported = {finding.id for finding in findings}
    for table in game.odds.values():
        try:
            if table.action not in reported:
                odds_grid(game, table)
        except RulepressError as error:
            code = "data-limit" if isinstance(error, TooLarge) else "data-odds"
            reason, _, remedy = str(error).partition("; ")
            message = f'the odds table "{table.id}" cannot be worked out: {reason}'
            findings.append(Finding(code, "error", table.at, message, table.id, remedy or "correct the table"))
            if isinstance(error, TooLarge):
                break
    return findings


@lru_cache(maxsize=16)
def _covered(digest: str) -> set[object]:
    """The rolls found sound under one state of the rules. They outlast a reload in which only words have changed."""
    return set()


def _uncovered(game: Game) -> Iterator[Finding]:
    rolled = [card for card in game.playable.values() if card.roll]
    if not rolled:
        return
    program = program_for(game)
    search, covered = _Search(program), _covered(program.digest_of_rules)
    for card in rolled:
        # Cards of one deck often differ only in what their rows do.
        likeness = (card.by, card.takes, card.x, card.needs, card.do, card.roll, tuple(card.outcomes))
        if likeness not in covered:
            stop, when = search.for_trouble(card)
            if stop is None:
                covered.add(likeness)
                continue
            yield Finding(stop.code, "error", stop.at or card.at, stop.message + when, card.id, stop.help, stop.quotes)
            if isinstance(stop, PastLimit):
                return


class _Loaded(RandomPlay):
    """Dice that often show all their lowest or all their highest face, since that is where rows run out."""

    load = 0

    def face(self, sides: int) -> int:
        return {1: 1, 2: sides}.get(self.load) or super().face(sides)


class _Search:
    """Every throw at the start of play, then seeded throws and choices in other states that play can reach.

    A result is only reported once a run has given it, so there are no false alarms from guessing at a script.
    """

    def __init__(self, program: Program) -> None:
        self.program = program
        self.rising = changed_by(program, "gain", "set")
        self.falling = changed_by(program, "lose", "pay", "set")

    def for_trouble(self, card: Card) -> tuple[NoRow | PastLimit | None, str]:
        game = self.program.game
        try:
            odds = work_out(game, card.id, limit=THROWS_AT_START)
            if not odds.has_choices and not state_read(self.program, card):
                return None, ""
        except RulepressError as error:
            if isinstance(error.__cause__, NoRow):
                return error.__cause__, ""
        try:
            return self._probe(Seating(self.program, cast_for(game)), card)
        except Misstated:
            return None, ""

    def _probe(self, seating: Seating, card: Card) -> tuple[NoRow | PastLimit | None, str]:
        world = seating.world
        thing, random, mark = self.program.things[card.id], Random(0), world.mark()
        actor, read = seating.first_able(thing), state_read(self.program, card)
        for probe in range(_PROBES):
            settings = self._scramble(seating, read, random) if probe >= _PROBES // 4 else []
            decider = _Loaded(world, random)
            decider.load = probe % 5
            machine = Machine(self.program, world, decider)
            machine.stops_at_row = True
            machine.budget = _PROBE_STEPS if probe else machine.budget
            try:
                machine.run(seating.shuffle_decks, actor)
                # Parameters are left without values, so a roll that reads one stops with a fault, and proves nothing.
                machine.run(lambda frame: frame.machine.take(thing, {}, frame), actor)
            except NoRow as stop:
                return stop, f" (with {listed(settings)})" if settings else ""
            except PastLimit as stop:
                # Only the first throw is fair and unhurried: loaded dice would make an exploding roll go on for ever.
                if probe == 0:
                    return stop, ""
            except (RowKnown, Stop):
                pass
            world.undo(mark)
        return None, ""

    def _scramble(self, seating: Seating, read: list[Resource | Condition], random: Random) -> list[str]:
        """Move what the roll reads, but only in directions that some script moves it."""
        settings = []
        for record in read:
            thing = self.program.things[record.id]
            for role in record.of:
                members = [each for each in seating.members if each.role.id == role]
                if not members:
                    continue
                start = seating.read(members[0], thing)
                value = self._value(record, role, start, random)
                if value != start:
                    for each in members:
                        seating.write(each, thing, value)
                    settings.append(f"{role}.{record.id} = {show(value)}")
        return settings

    def _value(self, record: Resource | Condition, role: str, start: int, random: Random) -> int:
        if isinstance(record, Condition):
            return record.id in self.rising and random.random() < 0.5
        low, high = bounds(record, role)
        low = low if record.id in self.falling else start
        high = start if record.id not in self.rising else start + _REACH if high is None else high
        return random.choice((low, high, random.randint(low, max(low, high))))
