"""The built-ins that shape the course of play, and look back over it."""

from copy import copy
from itertools import chain
from operator import attrgetter
from typing import NoReturn

from rulepress.engine.choices import ask_x
from rulepress.engine.frame import Code, Frame
from rulepress.engine.journal import CutShort, as_now
from rulepress.engine.operators import flatten, matches
from rulepress.engine.refusals import Forbidden
from rulepress.engine.signals import Ended, Fault
from rulepress.engine.values import Event, Member, PileCards, Symbol, Value, describe, is_callable, member, whole
from rulepress.model.builtins import PLAY

_SERIAL = attrgetter("serial")


def require(frame: Frame, test: Value, reason: Value = None) -> None:
    if not test:
        raise Forbidden(as_now(reason), required=True)


def refuse(frame: Frame, reason: Value = None) -> NoReturn:
    raise Forbidden(as_now(reason), required=False)


def repeat(frame: Frame, a: Code) -> NoReturn:
    while True:
        frame.machine.spend(1)
        a(frame)


def repeat_while_accepted(frame: Frame, a: Code) -> None:
    """`repeat(may(...))` stops at the first no."""
    while a(frame):
        pass


def end(frame: Frame, verb: Value, result: Value = None, winners: Value = None) -> NoReturn:
    machine = frame.machine
    if winners is not None:
        if verb is not machine.program.things[PLAY]:
            raise Fault("only the end of `play` can have winners", "write end(play, ...)")
        machine.world.assign(machine.world, "winners", tuple(_in_seat_order(frame, winners)))
    machine.endings.append((_event(frame, verb), machine.innermost()))
    if machine.journal:
        machine.journal.add(CutShort(verb, as_now(result)))
    raise Ended(verb.id, result)


def win(frame: Frame, members: Value) -> NoReturn:
    winners = _in_seat_order(frame, members)
    end(frame, frame.machine.program.things[PLAY], winners, winners)


def _in_seat_order(frame: Frame, members: Value) -> list[Member]:
    return sorted(set(map(member, flatten(frame, members))), key=lambda each: each.seat)


def later(frame: Frame, verb: Code, a: Code) -> None:
    world, when = frame.machine.world, _event(frame, verb(frame))
    kept = Frame(frame.machine, frame.variables.copy(), frame.actor, copy(frame.origin))
    frame.machine.spend(1 + len(world.waiting[when]) // 16)
    world.change(world.waiting, when, (*world.waiting[when], lambda: a(kept)))


def later_with_x(frame: Frame, verb: Code, a: Code) -> None:
    """X is settled now, although it is used later."""
    ask_x(frame)
    later(frame, verb, a)


def log(frame: Frame, /, verb: Value, ago: Value = None, **wanted: Value) -> list[Event]:
    world = frame.machine.world
    kinds = [_event(frame, each) for each in ([verb] if type(verb) is PileCards else flatten(frame, verb))]
    by_kind = world.log
    events = by_kind[kinds[0]] if len(kinds) == 1 else sorted(chain(*map(by_kind.__getitem__, {*kinds})), key=_SERIAL)
    first = 0
    if ago is not None:
        # The log is in order, so a recent round is found without going through the whole game.
        first = len(events)
        while first and events[first - 1].round >= world.round - whole(ago):
            first -= 1
    frame.machine.spend(1 + (len(events) - first) // 8)
    found = events[first:]
    if ago:
        found = [event for event in found if event.round == world.round - whole(ago)]
    for name, value in wanted.items():
        if type(value) is Member:
            found = [event for event in found if event.field(name) is value]
        else:
            found = [event for event in found if matches(frame, event.field(name), value)]
    return found


def _event(frame: Frame, verb: Value) -> Symbol:
    if type(verb) is PileCards:  # a pile that shares its id with a built-in, as `discard` often does
        verb = frame.machine.program.events.get(verb.piles[0].record.id, verb)
    if isinstance(verb, Symbol) and (verb.record is None or is_callable(verb)):
        return verb
    raise Fault(f"a verb or action is needed here, but this is {describe(verb)}")


PROVIDES = (require, refuse, repeat, end, win, later, log)
