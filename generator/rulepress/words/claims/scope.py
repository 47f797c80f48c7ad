"""How far each "may", "when", time and multiplier reaches among the clauses of a text."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from rulepress.words.claims.clauses import Clauses
from rulepress.words.claims.items import Item, Items, enclose, joints_before, steps
from rulepress.words.english.pieces import Unreadable
from rulepress.words.meaning.facts import (
    PREVENT,
    Effect,
    Facts,
    Frame,
    Limit,
    Mark,
    May,
    Occurrence,
    OnlyIf,
    When,
    way_of,
)
from rulepress.words.meaning.formula import X, variables
from rulepress.words.meaning.parties import SELF, parties_in

_OPENING = ("label", "event", "if", "menu", "colon", "limit", "needs", "unread", "bullet", "semicolon")
_IDLE = ("unread", "filler")
_CARRYING_ON = ("then", "did", "bullet")


def place_mays(state: Clauses, sentences: Sequence[Items]) -> None:
    previous: list[Item] = []
    for items in sentences:
        both = next((item for item in items if item.kind == "either-or-both" or "too" in item.phrase), None)
        is_offer = not any("may" in each.phrase for each in items)
        may = May(next(state.ids), Mark(both.phrase.at)) if both and is_offer else None
        opener = -1
        if not any(each.kind in ("did", "declined", "unable", "else") for each in items):
            for step in (step for step in previous if _turned_up([step]) & _turned_up(items)):
                enclose(items, *step.mays)  # there is no "it" otherwise
        for index, item in enumerate(items):
            between = joints_before(items, index)
            follows = index and items[index - 1].is_step and item.phrase.token.text.islower()
            if item.kind == "may" and (follows or not steps(items[index:])):
                earlier = steps(items[:index]) or previous
                reach = state.forks.take(*(earlier[start:] for start in range(len(earlier) or 1)))
                is_about_choice = item.phrase.has_word("up") and state.forks.take(False, True)
                enclose(() if is_about_choice else reach, May(next(state.ids), Mark(item.phrase.at)))
            elif item.kind == "may" or ("may" in item.phrase and "not" not in item.phrase and item.kind not in _IDLE):
                asked = item.subject or next((step.subject for step in steps(items[index:])[:1]), None)
                is_own = "caused" in item.phrase or (item.kind == "may" and item.phrase.has_word("you", "your"))
                may, opener = May(next(state.ids), Mark(item.phrase.at), state.asked(None if is_own else asked)), index
                is_free = any(X in variables(each.amount or 0) for each in item.effects) or item.kind == "pick"
                is_free = is_free and item.phrase.has_word("up", "any")
                may = state.forks.take(may, None) if is_free else may  # "may spend up to 3" adds nothing
            elif item.is_step and may and steps(items[opener:index]):
                may = may if _goes_on(state, item, between, items[opener]) else None
            if may and item.is_step and ("either-or-both" in between or "too" in item.phrase):
                may = replace(may, id=next(state.ids))
            if may:
                enclose([item, *(earlier for earlier in items[:index] if earlier.is_price)], may)
        if may and (not steps(items[opener:]) or "answers" in items[opener].phrase):
            _may_reaches_on(may, sentences, items)
        previous = steps(items) or previous


def _turned_up(items: Items) -> set[int]:
    """The picks from the top of a pile that they speak of."""
    named = [each.who for item in items for each in item.effects]
    named += (who for item in items if isinstance(item.frame, OnlyIf) for who in parties_in(item.frame.test))
    return {each.pick for who in named for each in (who, *who.among) if each.scope == "top"}


def _may_reaches_on(may: May, sentences: Sequence[Items], items: Items) -> None:
    """After "You may choose a Guest." or "You may choose one:", all that follows hangs on it."""
    start = next(number for number, sentence in enumerate(sentences) if sentence is items)
    for later in sentences[start + 1 :]:
        enclose(later, may)


def _goes_on(state: Clauses, item: Item, between: set[str], opener: Item) -> bool:
    if between & {"else", "declined", "regardless"} or item.phrase.has_word("must"):
        return False
    if between & {"to", "by", "colon", "or", "did", "either-or-both"} or opener.kind == "menu" or "too" in item.phrase:
        return True
    if "subject" in item.phrase and opener.kind != "may":
        return state.forks.take(False, True)
    return state.forks.take(False, True) if "semicolon" in between else state.forks.rather(True, False)


def place_costs(state: Clauses, sentences: Sequence[Items]) -> None:
    """In "cost: effect", the rest of the line is had by paying, and nobody has to. Nor in a later "A to B"."""
    items = [item for row in sentences for item in row]
    for index, item in enumerate(items):
        breaks = (i for i in range(index) if items[i].sentence != item.sentence or items[i].kind in _OPENING)
        opening = max(breaks, default=-1) + 1
        costs = steps(items[opening:index])
        if item.phrase.token.word not in (":", "→", ">", "to") or item.kind not in ("colon", "to") or not costs:
            continue
        bought = [effect for each in items[index:] if each.line == item.line for effect in each.effects]
        is_offer = any(way_of(each.verb) != "lose" or each.who != SELF for each in bought)  # nobody pays to lose
        for effect in (effect for cost in costs for effect in cost.effects):
            effect.flag("price" if item.kind == "to" else "cost", when=is_offer)
        if item.kind == "to":
            is_aside = (state.hints.is_trigger or steps(items[:opening])) and not costs[0].phrase.has_word("must")
            if is_aside and not costs[0].mays and steps(items[index:]) and state.forks.rather(True, False):
                offer = May(next(state.ids), Mark(item.phrase.at), is_price=True)
                enclose([each for each in items[opening:] if each.sentence == item.sentence], offer)
            continue
        # Whoever takes an action has chosen to pay for it already.
        is_whole = not state.hints.is_ability and not steps(items[:opening])
        is_whole |= any(each.kind == "menu" for each in items[:opening])
        if costs[0].mays or not is_whole or state.forks.take(False, True):
            offers = costs[0].mays or [May(next(state.ids), Mark(item.phrase.at), is_price=True)]
            enclose([each for each in items[opening:] if each.line == item.line], *offers)


def place_events(state: Clauses, sentences: Sequence[Items]) -> None:
    """A label governs its line. An event governs its sentence, and in a trigger those that follow until the next."""
    standing: list[Frame] = []
    label: Item | None = None
    for number, items in enumerate(sentences):
        for before, item in zip([None, *items], items, strict=False):
            item.frames += before.frames if before and before.kind == item.kind == "label" else ()
            label = item if item.kind == "label" else label
            if label and (label.line == item.line or items[0].kind == "bullet" or state.hints.is_ability):
                enclose([item], *label.frames)
        frames = [(index, item.frame) for index, item in enumerate(items) if isinstance(item.frame, When)]
        for index, frame in frames:
            later = next((i for i, _ in frames if i > index), len(items))
            governed = items[index:later] if steps(items[index:later]) else steps(items[:index])[-1:]
            standing = [frame, *items[index].frames]
            are_costs = all("cost" in effect.flags for step in items[:index] for effect in step.effects)
            is_apart = steps(items[:index]) and (not are_costs or state.forks.take(False, True))
            enclose(governed if is_apart or not state.hints.is_trigger else items[:later], *standing)
        if not frames and standing and (state.hints.is_trigger or items[0].kind in ("then", "did")):
            is_new_line = items[0].line != sentences[number - 1][0].line and items[0].kind not in _CARRYING_ON
            is_new_line &= not any(item.options for item in items)
            standing = [] if is_new_line and state.forks.take(True, False) else standing
            enclose(items, *standing)


def qualify(state: Clauses, items: Items, facts: Facts) -> None:
    for index, item in enumerate(items):
        if item.kind == "time":
            _time(state, item, items, facts)
        elif item.kind == "rounding":
            for effect in _neighbours(items, index) or state.effects:
                effect.amount = effect.amount and state.read(item.phrase, effect.amount)
        elif item.kind == "scale":
            scaled = _neighbours(items, index) or [each for each in state.effects if each.mark.at < item.phrase.at]
            item.kind = "scale" if scaled else "unread"
            for effect in scaled:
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
        effect.flag("outlasting", when=item.phrase.has_word("next") and item.phrase.has_word("end", "your", "their"))


def _forbid(state: Clauses, item: Item, items: Items) -> None:
    """In a trigger, "You cannot ..." and "... nothing happens instead" both stop an event."""
    mark = Mark(item.phrase.at)
    has_event = any(isinstance(other.frame, When) for other in items)
    if [each.verb for each in item.effects] == [PREVENT] and any(other.effects for other in items if other is not item):
        item.effects = []  # "prevent it and ..." is "instead"
        for other in items:
            other.frame = replace(other.frame, timing="instead") if isinstance(other.frame, When) else other.frame
    elif item.kind == "nothing" and has_event:
        item.effects = [Effect(PREVENT, SELF, mark=mark)]
    elif item.effects and all("negated" in effect.flags for effect in item.effects):
        with suppress(Unreadable):
            state.subject = item.subject
            when = () if has_event else (When("instead", tuple(state.as_event(each) for each in item.effects), mark),)
            sized = [OnlyIf(state.size, mark)] if state.size else []
            item.effects = [Effect(PREVENT, SELF, mark=mark, frames=(*when, *sized))]
