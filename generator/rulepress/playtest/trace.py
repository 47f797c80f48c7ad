"""Tells a run to the author of its scripts: every event, one to a line, with ids and all."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from rulepress.engine import journal
from rulepress.engine.journal import Entry
from rulepress.engine.questions import Answer, Question
from rulepress.engine.values import Die, HeldPile, Symbol, show
from rulepress.model.counting import listed, singular_after_one
from rulepress.model.finding import Quote
from rulepress.model.rules import Resource, Verb
from rulepress.playtest.reasons import amount_of, gist, reason_for

_LINES_QUOTED = 24


@dataclass(frozen=True)
class TraceLine:
    entry: Entry
    depth: int

    @property
    def text(self) -> str:
        return _tell(self.entry)


def trace(entries: Iterable[Entry], depth: int = 0) -> Iterator[TraceLine]:
    for entry in entries:
        if isinstance(entry, journal.Refused):
            yield from trace(entry.inside, depth)
        if not (isinstance(entry, journal.Chose) and entry.question.kind == "act"):  # the action's own line says it
            yield TraceLine(entry, depth)
        if isinstance(entry, journal.Called | journal.Applied):
            yield from trace(entry.inside, depth + 1)


def quote_trace(entries: Sequence[Entry]) -> tuple[Quote, ...]:
    """The end of a trace, to stand under a finding."""
    lines = list(trace(entries))
    texts = ["  " * min(line.depth, 12) + line.text[:200] for line in lines[-_LINES_QUOTED:]]
    if earlier := len(lines) - len(texts):
        texts.insert(0, f"({earlier:,} earlier lines)")
    return tuple(Quote("" if index else "trace", text) for index, text in enumerate(texts))


def tell_change(change: journal.Changed) -> str:
    who, thing, old, new = change.who.label, change.thing, change.old, change.new
    if not isinstance(thing.record, Resource) and not getattr(thing.record, "counts", False):
        return f"{who} {'already has' if old and new else 'gains' if new else 'loses'} {thing.label}"
    if old == new:
        return f"{who} stays at {amount_of(thing, new)}"
    verb = "pays" if change.how == "pay" else "gains" if new > old else "loses"
    return f"{who} {verb} {amount_of(thing, abs(new - old))} ({old} → {new})"


def pile_label(pile: HeldPile) -> str:
    return f"{pile.holder.label}’s {pile.record.id}"


def _move(move: journal.Moved) -> str:
    card = move.card.label
    if move.pile is None:
        return f"{show(move.who)} {'reveals' if move.how == 'reveal' else 'looks at'} {card}"
    to = "the bottom of " * (move.how == "bottom") + pile_label(move.pile)
    return f"{card} goes from {pile_label(move.origin)} to {to}" if move.origin else f"A new {card} goes to {to}"


def _tell(entry: Entry) -> str:
    match entry:
        case journal.Called(result=result, thing=Symbol(record=Verb(unit=unit), valued=True)) if result is not None:
            return f"{_call(entry)}: {show(result)}" + (f" {unit[0 if result == 1 else -1]}" if unit else "")
        case journal.Called():
            return _call(entry)
        case journal.Applied(who, owner, rule, moment, event):
            name = f"{show(who)}’s {owner.label}" if owner else "A rule"
            if rule.text:
                return f"{name}: {rule.text.plain}" if owner else rule.text.plain
            if moment in ("played", "activated"):
                return f"{name} is used"
            what = event.thing.label if event.thing.record else show(event)
            return f"{name} applies {'in place of' if moment == 'instead' else moment} {what}"
        case journal.Refused(refusal):
            return f"Refused: {reason_for(refusal)}"
        case journal.Changed():
            return tell_change(entry)
        case journal.Moved():
            return _move(entry)
        case journal.Shuffled(pile, refill):
            return f"{pile_label(refill or pile)} is shuffled" + (
                f" and put beneath {pile_label(pile)}" if refill else ""
            )
        case journal.Modified(change):
            until = f" until {change.until.id} ends" if change.until else ""
            return f"{show(change.whom)} has {change.n:+} {change.stat}{until}"
        case journal.Rolled(who, faces):
            return f"{who.label if who else 'Someone'} rolls {', '.join(map(str, faces)) or 'no dice'}"
        case journal.Turned(before, die):
            return f"The {int(before)} becomes {die.face}" + (f" {die.bonus:+}" if die.bonus else "")
        case journal.Chose(question, answer):
            return f"{question.who.label} {_choice(question, answer)}"
        case journal.Landed(row=row, result=result):
            return f"Result {show(result)}" + (f": {row.text.plain}" if row.text else "")
        case journal.CutShort(thing, result):
            return f"{thing.label} ends" + ("" if result is None else f": {show(result)}")


def _call(call: journal.Called) -> str:
    thing, details = call.thing, ", ".join(map(show, call.args.values()))
    if not isinstance(thing.record, Verb):
        return f"{show(call.who)} uses {thing.label}" + (details and f" ({details})")
    if says := thing.record.says:
        told = singular_after_one(re.sub(r"\{(\w+)\}", lambda slot: show(call.args.get(slot[1], call.who)), says[0]))
    elif thing.named:
        told = thing.label + (details and f" ({details})")
    else:
        return f"{thing.id}({details})"
    return told[:1].upper() + told[1:]


def _choice(question: Question, answer: Answer) -> str:
    match question.kind:
        case "may" if gist(question):
            return f"{'chooses' if answer else 'declines'} to {gist(question)}"
        case "may":
            return "takes the option" if answer else "declines the option"
        case "either":
            return f"chooses option {answer + 1} of {len(question.options)}"
        case "one":
            return f"chooses {'the ' * isinstance(question.options[answer], Die)}{show(question.options[answer])}"
        case "some":
            return f"chooses {listed([show(question.options[index]) for index in answer]) or 'none'}"
        case "split":
            return f"shares out {question.low}" + (f" as {listed(list(map(str, answer)))}" if answer else "")
    return f"chooses {'X = ' if question.kind == 'x' else ''}{answer}"
