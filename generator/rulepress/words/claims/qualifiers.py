"""Pieces that qualify a neighbouring clause: times, multipliers, rounding and "instead"."""

from collections.abc import Sequence
from dataclasses import replace

from rulepress.words.claims import amounts
from rulepress.words.claims.events import as_occurrence
from rulepress.words.claims.items import Item, Items, enclose, joints_before, steps
from rulepress.words.claims.state import ReaderState
from rulepress.words.english.pieces import Unreadable
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import PREVENT, SELF, Effect, Facts, Limit, Mark, May, Occurrence, When


def qualify(state: ReaderState, items: Items, facts: Facts) -> None:
    for index, item in enumerate(items):
        if item.kind == "time":
            _time(item, _neighbours(items, index), facts)
        elif item.kind == "rounding":
            for effect in _neighbours(items, index) or state.effects:
                effect.amount = effect.amount and amounts.rounded(effect.amount, item.phrase.get("round"))
        elif item.kind == "scale":
            _scale(state, item, _neighbours(items, index))
        elif isinstance(item.frame, May):
            enclose(items[index:], item.frame)
        elif isinstance(item.frame, When) and any(each.kind == "instead" or "instead" in each.phrase for each in items):
            item.frame = replace(item.frame, timing="instead")
        elif item.is_step and state.hints.is_trigger:
            _forbid(item, items)


def _neighbours(items: Items, index: int) -> list[Effect]:
    """The effects of the clause before a piece; or of those after it, if it opens their part of the sentence."""
    before, after = steps(items[:index])[-1:], steps(items[index:])
    opens = after and joints_before(items, index) & {"semicolon", "and", "then", "colon"}
    return [effect for step in (after if opens else before or after) for effect in step.effects]


def _time(item: Item, near: Sequence[Effect], facts: Facts) -> None:
    when, period, mark = item.phrase.get("when"), item.phrase["period"].token.terms["@period"], Mark(item.phrase.at)
    if when == "next":
        item.frame = When("later", (Occurrence(period),), mark)
    elif when == "last":
        item.kind = "unread"
    else:
        facts.lasts = Limit(1, period, mark)
        for effect in near:
            effect.lasts, effect.parts = period, {**effect.parts, "lasts": mark.at}


def _scale(state: ReaderState, item: Item, near: Sequence[Effect]) -> None:
    try:
        times = amounts.read_scale(state, item.phrase)
    except Unreadable:
        item.kind = "unread"
        return
    for effect in near:
        if effect.amount is not None:
            effect.amount = f.apply("*", effect.amount, times)


def _forbid(item: Item, items: Items) -> None:
    """In a trigger, "You cannot ..." and "... nothing happens instead" both stop an event."""
    mark = Mark(item.phrase.at)
    has_event = any(isinstance(other.frame, When) for other in items)
    if item.kind == "nothing" and has_event:
        item.effects = [Effect(PREVENT, SELF, mark=mark)]
    elif item.effects and all("negated" in effect.flags for effect in item.effects):
        when = When("instead", tuple(map(as_occurrence, item.effects)), mark)
        item.effects = [Effect(PREVENT, SELF, mark=mark, frames=() if has_event else (when,))]
