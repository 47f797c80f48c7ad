"""Turns a simulated game that went wrong into the shortest worked example that goes wrong in the same way."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import yaml

from rulepress.engine.machine import Machine
from rulepress.engine.signals import Fault
from rulepress.engine.values import CardCopy, Member, Symbol, Value
from rulepress.engine.world import Mark
from rulepress.load.bind import Binder
from rulepress.model.example import Example, Invariant
from rulepress.model.finding import Finding, Findings
from rulepress.model.node import Items, Node, Pairs
from rulepress.model.source import Source
from rulepress.playtest.answers import spell
from rulepress.playtest.card_lists import spell_cards
from rulepress.playtest.examples import run_example
from rulepress.playtest.invariants import InvariantWatch, Violation
from rulepress.playtest.random_play import Decision, RandomPlay
from rulepress.playtest.seating import Seating

Plain = dict[str, Any]


@dataclass(frozen=True)
class Move:
    """Something that the simulation ran from outside, and where the state and the tape stood as it began."""

    who: Member | None
    script: str
    mark: Mark
    start: int


@dataclass(frozen=True)
class Problem:
    """`example` is YAML to paste under `examples:`. It is empty if no example could be made to fail likewise."""

    game: int
    finding: Finding
    example: str


def reproduce(
    machine: Machine, decider: RandomPlay, seating: Seating, moves: Sequence[Move], fault: Fault, number: int
) -> Problem:
    """Each candidate is run before it is offered. This winds the game back, so it cannot be played on."""
    world, game, cast = seating.world, seating.game, seating.cast
    invariant = fault.invariant if isinstance(fault, Violation) else None
    finding = Finding(fault.code, "error", fault.at or game.at, fault.message, "", fault.help, fault.quotes)
    if invariant:
        finding = replace(finding, at=invariant.at, id=invariant.id, quotes=())
    fresh = {(who.name, id): amount for (who, id), amount in Seating(machine.program, cast).snapshot().items()}
    for mark, steps in _candidates(machine, decider, moves, invariant):
        world.undo(mark)
        given: dict[str, Plain] = {}
        for (who, id), value in sorted(seating.snapshot().items(), key=lambda entry: entry[0][0].seat):
            if fresh.get((who.name, id)) != value:
                given.setdefault(who.name, {})[id] = value
        for pile in (pile for pile in world.piles if pile.cards or pile.record.start):
            given.setdefault(pile.holder.name, {})[pile.record.id] = spell_cards(pile.cards)
        name = f"Simulated game {number}"
        parts = {"name": name, "cast": dict(cast), "given": given, "play": steps, "keeps": invariant and invariant.id}
        written = {key: value for key, value in parts.items() if value}
        example = Binder(Findings(), game.folder).bind(_node(written), Example)
        replayed = run_example(game, example).findings if example else ()
        if replayed and replayed[0].code == fault.code and replayed[0].message.endswith(fault.message):
            text = yaml.safe_dump([written], sort_keys=False, default_flow_style=None, allow_unicode=True, width=100)
            return Problem(number, finding, text)
    return Problem(number, finding, "")


def _candidates(
    machine: Machine, decider: RandomPlay, moves: Sequence[Move], invariant: Invariant | None
) -> Iterator[tuple[Mark, list[Plain]]]:
    """From the innermost call that was running out to the whole game: a log or a `later` may need the longer ones."""
    tape = decider.tape
    for call in decider.failed_calls:
        assert call.call
        thing, given, actor = call.call
        args = {name: _argument(value) for name, value in given.items()}
        if invariant and _broken_at(machine, call.mark, invariant):
            # This call is not the cause, so neither it nor the choice that led to it belongs in the example.
            picked = (
                0 < call.start <= len(tape) and (question := tape[call.start - 1].question) and question.kind == "act"
            )
            tape = tape[: call.start - bool(picked)]
        elif None not in args.values():
            yield call.mark, [_step(actor, {"action": thing.id, "with": args}, tape[call.start :])]
    ends = [*(move.start for move in moves[1:]), len(tape)]
    steps = [
        _step(move.who, {"do": move.script}, tape[move.start : end]) for move, end in zip(moves, ends, strict=True)
    ]
    yield moves[-1].mark, steps[-1:]
    if len(moves) > 1:
        yield moves[0].mark, steps


def _broken_at(machine: Machine, mark: Mark, invariant: Invariant) -> bool:
    machine.world.undo(mark)
    try:
        InvariantWatch(machine, [invariant])()
    except Fault:
        return True
    return False


def _step(who: Member | None, what: Plain, tape: Sequence[Decision]) -> Plain:
    dice = [face for decision in tape if not (decision.question or decision.shuffled) for face in decision.answer]
    shuffles = [[each.shuffled[index].id for index in each.answer] for each in tape if each.shuffled]
    choices: list[object] = []
    for decision in tape:
        if decision.question:
            answer = spell(decision.question, decision.answer)
            choices.append({"refused": answer} if decision.refused else answer)
    # Once the rule is mended, play goes on past the point where it broke, and so past the end of the tape.
    step = {"who": who and who.name, **what, "dice": dice, "shuffles": shuffles, "choices": choices, "unfinished": True}
    return {key: value for key, value in step.items() if value}


def _argument(value: Value) -> object:
    if isinstance(value, Member | Symbol | CardCopy):
        return value.name if isinstance(value, Member) else value.id
    if isinstance(value, list):
        return None if any(isinstance(item, list) for item in value) else [_argument(item) for item in value]
    return str(value) if isinstance(value, str) else value if isinstance(value, int) else None


def _node(value: object) -> Node:
    if isinstance(value, dict):
        return Pairs(tuple((Source(key), _node(item)) for key, item in value.items()))
    return Items(tuple(map(_node, value))) if isinstance(value, list) else Source(str(value))
