"""Tells what a run did, one sentence to a line."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from rulepress.engine.interpreter.questions import Answer, Question
from rulepress.engine.interpreter.signals import PastLimit
from rulepress.engine.interpreter.values import Die, Event, Member, Thing, Value, show
from rulepress.model.cards import Card, Outcome
from rulepress.model.counting import listed
from rulepress.model.frozen import Frozen
from rulepress.model.rules import Resource, Trigger, Verb

MAX_TRACE_CHARACTERS = 10_000_000

# A `call` is bookkeeping that helps a script's author but not a player: whatever has no `name`, `says` or `text`.
LineKind = Literal["action", "verb", "call", "rule", "roll", "choice", "row", "change", "end", "refusal"]


class TraceLine(Frozen):
    """`ref` is the id of what the line is about, as for `Game.find`. A roll has its `dice` and their `sides`."""

    kind: LineKind
    text: str
    depth: int = 0
    ref: str = ""
    dice: tuple[int, ...] = ()
    sides: int = 0


def tell_change(who: str, thing: Thing, old: int, new: int, paid: bool = False) -> str:
    if not isinstance(thing.record, Resource):
        return f"{who} {'already has' if old and new else 'gains' if new else 'loses'} {thing.label}"
    if old == new:
        return f"{who} stays at {thing.counted(new)}"
    return (
        f"{who} {'pays' if paid else 'gains' if new > old else 'loses'} {thing.counted(abs(new - old))} ({old} → {new})"
    )


def _singular(counted: re.Match[str]) -> str:
    if counted[1] == "dice":
        return "1 die"
    return re.sub(r"(?:([xh]|ss|[nt]us)e)?s$", r"\1", re.sub("ies$", "y", counted[0]))


class Narrator:
    def __init__(self) -> None:
        self.lines: list[TraceLine] = []
        self.depth = 0
        self._openings: list[int] = []
        self._characters = 0

    def say(self, kind: LineKind, text: str, ref: str = "") -> None:
        self._characters += len(text)
        if self._characters > MAX_TRACE_CHARACTERS:
            message = f"its trace passes the limit of {MAX_TRACE_CHARACTERS:,} characters"
            raise PastLimit(message, "look for a loop or a repeat that nothing ends")
        self.lines.append(TraceLine(kind, text, self.depth, ref))

    def began(self, event: Event) -> None:
        thing, record = event.thing, event.thing.record
        if record is None:
            return
        self._openings.append(len(self.lines))
        details = ", ".join(map(show, event.args.values()))
        if isinstance(record, Verb) and record.says:
            phrase = re.sub(r"\{(\w+)\}", lambda slot: show(event.args.get(slot[1], event.actor)), record.says[0])
            phrase = re.sub(r"\b1 (dice|\w+[^su]s)\b", _singular, phrase)
            self.say("verb", phrase[:1].upper() + phrase[1:], thing.id)
        elif isinstance(record, Verb) and not record.name:
            self.say("call", f"{thing.id}({details})", thing.id)
        elif isinstance(record, Verb):
            self.say("verb", thing.label[:1].upper() + thing.label[1:] + (details and f" ({details})"), thing.id)
        else:
            self.say("action", f"{show(event.actor)} uses {thing.label}" + (details and f" ({details})"), thing.id)
        self.depth += 1

    def finished(self, event: Event) -> None:
        record = event.thing.record
        if record is None:
            return
        self.depth -= 1
        index = self._openings.pop()
        if isinstance(record, Verb) and event.thing.valued and event.result is not None:
            unit = f" {record.unit[0 if event.result == 1 else -1]}" if record.unit else ""
            self._characters += len(show(event.result))
            self.lines[index] = replace(self.lines[index], text=f"{self.lines[index].text}: {show(event.result)}{unit}")

    def answered(self, rule: Trigger, owner: Thing | None, holder: Member | None, moment: str, event: Event) -> None:
        name = f"{show(holder)}’s {owner.label}" if owner else "A rule"
        what = event.thing.label if event.thing.record else show(event)
        told = f"{name} applies {'in place of' if moment == 'instead' else moment} {what}"
        if rule.text:
            told = f"{name}: {rule.text.plain}" if owner else rule.text.plain
        self.say("rule" if rule.text else "call", told, owner.id if owner else rule.id)
        self.depth += 1

    def changed(self, who: Member, thing: Thing, old: int, new: int, paid: bool = False) -> None:
        kind: LineKind = "change" if thing.named and old != new else "call"
        self.say(kind, tell_change(who.label, thing, old, new, paid), thing.id)

    def rolled(self, who: Member | None, faces: Sequence[int], sides: int) -> None:
        text = f"{who.label if who else 'Someone'} rolls {', '.join(map(str, faces)) or 'no dice'}"
        self.lines.append(TraceLine("roll", text, self.depth, dice=tuple(faces), sides=sides))

    def turned(self, old: int, die: Die) -> None:
        self.say("change", f"The {old} becomes {die.face}" + (f" {die.bonus:+}" if die.bonus else ""))

    def landed(self, card: Card, row: Outcome, result: Value) -> None:
        self.say("row", f"Result {show(result)}" + (f": {row.text.plain}" if row.text else ""), f"{card.id}.{row.id}")

    def ended(self, verb: Thing, result: Value) -> None:
        self.say("end", f"{verb.label} ends" + ("" if result is None else f": {show(result)}"), verb.id)

    def chose(self, question: Question, answer: Answer) -> None:
        match question.kind:
            case "act":
                return  # the action's own line says it
            case "may" if question.gist:
                said = f"{'chooses' if answer else 'declines'} to {question.gist}"
            case "may":
                said = "takes the option" if answer else "declines the option"
            case "either":
                said = f"chooses option {answer + 1} of {len(question.options)}"
            case "one":
                chosen = question.options[answer]
                said = f"chooses {'the ' * isinstance(chosen, Die)}{show(chosen)}"
            case "some":
                said = f"chooses {listed([show(question.options[index]) for index in answer]) or 'none'}"
            case "split":
                said = f"shares out {question.low}" + (f" as {listed(list(map(str, answer)))}" if answer else "")
            case _:
                said = f"chooses {'X = ' if question.kind == 'x' else ''}{answer}"
        self.say("choice", f"{question.who.label} {said}")
