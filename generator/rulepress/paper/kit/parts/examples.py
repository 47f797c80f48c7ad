"""Worked examples, told from their actual run."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from rulepress.engine.examples import Change, StepRun, TraceLine, run_example
from rulepress.model.counting import listed
from rulepress.model.example import Example
from rulepress.model.game import Game
from rulepress.model.rules import Named, Resource
from rulepress.model.source import Source
from rulepress.model.text import Span, Text, literal
from rulepress.paper.kit.layout.boxes import Box, kept, panel, spaced
from rulepress.paper.kit.layout.marks import Shape
from rulepress.paper.kit.layout.pen import NOTE, Pen, joined
from rulepress.paper.kit.parts.entries import run_in
from rulepress.paper.kit.parts.headings import LIST_INDENT, listing

MOST_EVENTS = 12
_LIST = re.compile(r"\[([^\[\]]*)\]")
_ARGUMENTS = re.compile(r" \(.*\)$")


class Event(NamedTuple):
    """A sentence without its subject, so that one member's deeds can be told together."""

    who: str
    words: str
    dice: Text | None = None


def example_panel(pen: Pen, example: Example, width: float) -> list[Box]:
    run = run_example(pen.game, example)
    own = pen.about(example, example.id).sized(pen.size * 0.94)
    pad, gap = 0.75 * pen.size, 0.25 * pen.size
    measure = width - 2 * pad
    boxes = kept(run_in(own, "Example:", literal(example.name, bold=True), measure))
    if example.text:
        boxes += spaced(own.paragraph(example.text, measure), gap)
    boxes += spaced(own.paragraph(_position(pen.game, run.given), measure, NOTE), gap)
    names = [_called(pen.game, name) for name, _ in run.cast]
    steps = [own.paragraph(_told(pen.game, names, step), measure - LIST_INDENT * own.size) for step in run.steps]
    boxes += listing(own, steps, ordered=True)
    boxes[-1] = boxes[-1]._replace(keep=False)
    frame = Shape(0, 0, width, 0, stroke=pen.strong, weight=0.6, radius=0.4 * pen.size, dash=(2.2, 1.8))
    return panel(boxes, [frame], pad, pen.tallest)


def _position(game: Game, given: Iterable[Change]) -> str:
    """What each member has at the start."""
    holdings: dict[str, list[str]] = {}
    for change in given:
        if _is_public(game, change.thing):
            holdings.setdefault(_called(game, change.who), []).append(_holding(game, change))
    return " ".join(f"{who} has {listed(things)}." for who, things in holdings.items())


def _holding(game: Game, change: Change) -> str:
    if isinstance(thing := game.find(change.thing), Resource):
        return f"{change.after} {(change.after != 1 and thing.plural) or change.label}"
    return change.label if change.after else f"no {change.label}"


def _told(game: Game, names: Sequence[str], step: StepRun) -> Text:
    """Who did what, and what came of it: blow by blow, or only the sum of it where that would be long."""
    events = [event for line in _without_echoes(step.lines) if (event := _event(game, names, step, line))]
    if step.refusal:
        events = [Event("", f"Not allowed: {step.refusal}")]
    elif len(events) > MOST_EVENTS:
        changes = (_event_of(names, change.text) for change in step.changes if _is_public(game, change.thing))
        events = [*(event for event in events if event.dice), *changes]
    elif not events:
        events = [_event_of(names, line.text) for line in step.lines if line.kind == "choice"]
    sentences = []
    for who, run in groupby(events, lambda event: event.who):
        deeds = [joined(deed.words.replace(" → ", "\u00a0→\u00a0"), deed.dice) for deed in _merged(run)]
        if who:
            sentences.append(joined(f"{who} ", _listed(deeds), ".", between=""))
        else:
            sentences += [joined(deed, ".", between="") for deed in dict.fromkeys(deeds)]
    return joined(literal(_in_words(step.title).rstrip(".") + ".", bold=True), *sentences, step.step.text)


def _without_echoes(lines: Sequence[TraceLine]) -> list[TraceLine]:
    """That a rerolled die has changed goes without saying."""
    echoes = {place + 1 for place, line in enumerate(lines) if line.kind == "roll"}
    return [line for place, line in enumerate(lines) if place not in echoes or line.kind != "change" or line.ref]


def _merged(events: Iterable[Event]) -> list[Event]:
    """Where a member's every deed has the same verb, it is said once: “gains A and B”."""
    first, *rest = events
    verb = first.words.partition(" ")[0] + " "
    if not first.who or not all(event.words.startswith(verb) for event in rest):
        return [first, *rest]
    return [first, *(event._replace(words=event.words.removeprefix(verb)) for event in rest)]


def _event(game: Game, names: Sequence[str], step: StepRun, line: TraceLine) -> Event | None:
    event = _event_of(names, line.text)
    if line.kind == "roll" and line.dice:
        return Event(event.who, "rolls" if event.who else "Roll:", _dice(line.dice, line.sides))
    if line.kind == "rule" and line.ref in game.conditions and _is_public(game, line.ref):
        return Event("", f"{game.conditions[line.ref].name} applies")
    if line.kind == "row":
        return _result(names, step, line)
    if line.kind == "action":
        event = event._replace(words=_ARGUMENTS.sub("", event.words))
    worth_telling = {
        "change": not line.ref or _is_public(game, line.ref),  # a die that is turned has no ref
        "action": line.ref != step.step.action,
        "choice": event.words.endswith(tuple(names)),
        "end": True,
    }
    return event if worth_telling.get(line.kind) else None


def _result(names: Sequence[str], step: StepRun, line: TraceLine) -> Event:
    """Where several members roll, a bare result would not say whose it is."""
    result = _in_words(line.text.partition(":")[0].partition(" ")[2])
    rollers = [_event_of(names, other.text).who for other in step.lines if other.kind == "roll" and other.dice]
    actor = _event_of(names, step.lines[0].text).who
    return Event("", f"Result for {actor}: {result}" if actor and len(set(rollers)) > 1 else f"Result: {result}")


def _in_words(sentence: str) -> str:
    """A trace writes lists as scripts do, in square brackets."""
    return _LIST.sub(lambda items: listed(items[1].split(", ")) or "none", sentence)


def _event_of(names: Sequence[str], sentence: str) -> Event:
    who = max((name for name in names if sentence.startswith(f"{name} ")), key=len, default="")
    return Event(who, _in_words(sentence.removeprefix(who)).strip(" ."))


def _listed(deeds: Sequence[Text]) -> Text:
    return joined(joined(*deeds[:-1], between=", "), deeds[-1], between=" and ") if deeds[1:] else deeds[0]


def _called(game: Game, member: str) -> str:
    """The only member of a role goes by the role's name."""
    return game.roles[member].label if member in game.roles else member


def _is_public(game: Game, id: str) -> bool:
    """Something without a name is bookkeeping that only scripts know of."""
    return isinstance(named := game.find(id), Named) and bool(named.name)


def _dice(faces: tuple[int, ...], sides: int) -> Text:
    if sides != 6:
        return literal(f"({', '.join(map(str, faces))})")
    return Text(Source(""), tuple(Span("icon", "", f"d{face}") for face in faces))
