"""Pieces that qualify a neighbouring clause: times, multipliers, rounding and "instead"."""

from contextlib import suppress
from dataclasses import replace

from rulepress.words.claims.clauses import Clauses
from rulepress.words.claims.items import Item, Items, enclose, joints_before, steps
from rulepress.words.english.pieces import Unreadable
from rulepress.words.meaning.facts import PREVENT, Effect, Facts, Limit, Mark, May, Occurrence, When
from rulepress.words.meaning.parties import SELF


def qualify(state: Clauses, items: Items, facts: Facts) -> None:
    for index, item in enumerate(items):
        if item.kind == "time":
            _time(state, item, items, facts)
        elif item.kind == "rounding":
            for effect in _neighbours(items, index) or state.effects:
                effect.amount = effect.amount and state.read(item.phrase, effect.amount)
        elif item.kind == "scale":
            item.kind = "scale" if _neighbours(items, index) else "unread"
            for effect in _neighbours(items, index):
                effect.repeat(item.outcome or 1)
        elif isinstance(item.frame, May):
            enclose(items[index:], item.frame)
        elif isinstance(item.frame, When) and any(each.kind == "instead" or "instead" in each.phrase for each in items):
            item.frame = replace(item.frame, timing="instead")
        elif item.is_step and state.hints.is_trigger:
            _forbid(state, item, items)


def _neighbours(items: Items, index: int) -> list[Effect]:
    """The effects of the clause before a piece; or of those after it, if it opens their part of the sentence."""
    before, after = steps(items[:index])[-1:], steps(items[index:])
    opens = after and joints_before(items, index) & {"semicolon", "and", "then", "colon"}
    return [effect for step in (after if opens else before or after) for effect in step.effects]


def _time(state: Clauses, item: Item, items: Items, facts: Facts) -> None:
    when, period, mark = item.phrase.get("when"), state.read(item.phrase["period"]), Mark(item.phrase.at)
    if when == "next":
        item.frame = When("later", (Occurrence(period),), mark)
        item.effects = [replace(effect) for effect in _neighbours(items, items.index(item)) if "both" in item.phrase]
        return
    facts.lasts, near = Limit(1, period, mark), _neighbours(items, items.index(item))
    every = [effect for step in steps(items) for effect in step.effects if effect.verb in ("gain", "lose")]
    for effect in state.forks.take(every, near) if len(every) > len(near) else near:
        effect.lasts, effect.parts = period, {**effect.parts, "lasts": mark.at}


def _forbid(state: Clauses, item: Item, items: Items) -> None:
    """In a trigger, "You cannot ..." and "... nothing happens instead" both stop an event."""
    mark = Mark(item.phrase.at)
    has_event = any(isinstance(other.frame, When) for other in items)
    if item.kind == "nothing" and has_event:
        item.effects = [Effect(PREVENT, SELF, mark=mark)]
    elif item.effects and all("negated" in effect.flags for effect in item.effects):
        with suppress(Unreadable):
            state.subject = item.subject
            when = () if has_event else (When("instead", tuple(state.as_event(each) for each in item.effects), mark),)
            item.effects = [Effect(PREVENT, SELF, mark=mark, frames=when)]
