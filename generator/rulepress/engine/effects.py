"""The built-ins that change and read what members have."""

from collections.abc import Callable
from functools import partial

from rulepress.engine.frame import Frame
from rulepress.engine.journal import Changed
from rulepress.engine.operators import bounded, flatten
from rulepress.engine.refusals import Unaffordable
from rulepress.engine.signals import Fault
from rulepress.engine.values import Event, Member, Symbol, Value, Verdicts, describe, member, whole
from rulepress.engine.world import bounds
from rulepress.model.cards import Card
from rulepress.model.rules import Condition, Resource

_POSSESSIONS = (Resource, Condition, Card)
_Change = Callable[[Frame, Member, Symbol, int], int]


def in_seat_order(frame: Frame, group: Value) -> list[Member]:
    return sorted(map(member, flatten(frame, group)), key=lambda each: each.seat)


def gain(frame: Frame, who: Value, thing: Value, n: Value = 1) -> Value:
    return _apply(frame, "gain", _gain, who, thing, whole(n))


def lose(frame: Frame, who: Value, thing: Value, n: Value = 1) -> Value:
    return _apply(frame, "lose", _lose, who, thing, whole(n))


def pay(frame: Frame, who: Value, resource: Value, n: Value) -> Value:
    return _apply(frame, "pay", _pay, who, resource, whole(n))


def set_(frame: Frame, who: Value, resource: Value, n: Value) -> Value:
    return _apply(frame, "set", _store, who, resource, whole(n))


def has(frame: Frame, who: Value, condition: Value) -> Value:
    if type(who) is Member and type(condition) is Symbol and type(condition.record) is Condition:
        return who in frame.machine.world.holders[condition]  # by far the commonest call of all
    if isinstance(who, list):
        return Verdicts(has(frame, each, condition) for each in in_seat_order(frame, who))
    if isinstance(condition, list):
        return any(has(frame, who, each) for each in flatten(frame, condition))
    if isinstance(_possession(condition).record, Resource):
        return member(who).amounts.get(condition.id, 0) > 0
    return member(who) in frame.machine.world.holders[condition]


def _apply(frame: Frame, name: str, change: _Change, who: Value, thing: Value, n: int) -> Value:
    """One event for each member and thing. Gives how much changed, or a list of that."""
    machine = frame.machine
    if isinstance(who, list):
        return [_apply(frame, name, change, each, thing, n) for each in in_seat_order(frame, who)]
    if isinstance(thing, list):
        return [_apply(frame, name, change, who, each, n) for each in flatten(frame, thing)]
    is_resource = isinstance(_possession(thing).record, Resource)
    held = not is_resource and member(who) in machine.world.holders[thing]
    if (n <= 0 and name != "set") or (name == "lose" and not is_resource and not held):
        machine.spend(1)
        return 0
    kind = machine.program.events[name]
    args = {"who": member(who), kind.takes[1]: thing, "n": n}
    return machine.happen(kind, args, frame, partial(_carry_out, change), idle=name == "gain" and held)


def _possession(thing: Value) -> Symbol:
    if type(thing) is Symbol and isinstance(thing.record, _POSSESSIONS):
        return thing
    raise Fault(f"a resource, condition or card is needed here, but this is {describe(thing)}")


def _carry_out(change: _Change, frame: Frame, event: Event) -> int:
    """The arguments are read afresh, since a `before` rule may have changed them."""
    who, thing, n = event.args.values()
    return change(frame, member(who), _possession(thing), whole(n))


def _gain(frame: Frame, who: Member, thing: Symbol, n: int) -> int:
    if isinstance(thing.record, Resource):
        return _store(frame, who, thing, _amount(who, thing) + max(n, 0))
    return n > 0 and _hold(frame, who, thing, True)


def _lose(frame: Frame, who: Member, thing: Symbol, n: int) -> int:
    if isinstance(thing.record, Resource):
        return -_store(frame, who, thing, _amount(who, thing) - max(n, 0))
    return n > 0 and _hold(frame, who, thing, False)


def _pay(frame: Frame, who: Member, thing: Symbol, n: int) -> int:
    amount = _amount(who, thing)
    spare = amount - _resource(thing).min
    if n > spare:
        raise Unaffordable(who, thing, amount, n, spare)
    return -_store(frame, who, thing, amount - max(n, 0))


def _resource(thing: Symbol) -> Resource:
    if isinstance(thing.record, Resource):
        return thing.record
    raise Fault(f"{thing.label} is not a resource", "give or remove it with gain or lose")


def _amount(who: Member, thing: Symbol) -> int:
    if _resource(thing).id not in who.amounts:
        raise _not_theirs(who, thing)
    return who.amounts[thing.id]


def _store(frame: Frame, who: Member, thing: Symbol, wanted: int) -> int:
    old = _amount(who, thing)
    low, high = bounds(_resource(thing), who.role.id)
    new = bounded(max(low, wanted if high is None else min(wanted, high)))
    if new != old:
        frame.machine.world.change(who.amounts, thing.id, new)
    if journal := frame.machine.journal:
        journal.add(Changed(who, thing, old, new, frame.machine.running[-1].thing.id))
    return new - old


def _hold(frame: Frame, who: Member, thing: Symbol, held: bool) -> int:
    if isinstance(thing.record, Condition) and who.role.id not in thing.record.of:
        raise _not_theirs(who, thing)
    was = who in frame.machine.world.holders[thing]
    if was != held:
        frame.machine.world.hold(who, thing, held)
    if journal := frame.machine.journal:
        journal.add(Changed(who, thing, was, held, "gain" if held else "lose"))
    return int(was != held)


def _not_theirs(who: Member, thing: Symbol) -> Fault:
    return Fault(f"{who.label} cannot have {thing.label}", f'name another member, or add "{who.role.id}" to its `of`')


PROVIDES = (gain, lose, pay, set_, has)
