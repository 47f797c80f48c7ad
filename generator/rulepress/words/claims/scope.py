"""How far each "may" and each "when" reaches among the clauses of a text."""

from collections.abc import Sequence
from dataclasses import replace

from rulepress.words.claims.clauses import Clauses
from rulepress.words.claims.items import Item, Items, enclose, joints_before, steps
from rulepress.words.meaning.facts import Frame, Mark, May, When

_OPENING = ("label", "event", "if", "menu", "colon", "limit", "needs", "unread", "bullet", "semicolon")


def place_mays(state: Clauses, sentences: Sequence[Items]) -> None:
    previous: list[Item] = []
    for items in sentences:
        both = next((item for item in items if item.kind == "either-or-both"), None)
        may = (
            May(next(state.ids), Mark(both.phrase.at))
            if both and not any("may" in each.phrase for each in items)
            else None
        )
        opener = -1
        for index, item in enumerate(items):
            between = joints_before(items, index)
            if item.kind == "may" and (not steps(items[index:]) or (index and items[index - 1].is_step)):
                earlier = steps(items[:index]) or previous
                reach = state.forks.take(*(earlier[start:] for start in range(len(earlier) or 1)))
                is_about_choice = item.phrase.has_word("up") and state.forks.take(False, True)
                enclose(() if is_about_choice else reach, May(next(state.ids), Mark(item.phrase.at)))
            elif item.kind == "may" or ("may" in item.phrase and "not" not in item.phrase and item.kind != "unread"):
                asked = item.subject or next((step.subject for step in steps(items[index:])[:1]), None)
                is_own = "caused" in item.phrase or (item.kind == "may" and item.phrase.has_word("you", "your"))
                may, opener = May(next(state.ids), Mark(item.phrase.at), state.asked(None if is_own else asked)), index
            elif (
                may
                and item.is_step
                and steps(items[opener:index])
                and not _may_goes_on(state, item, between, items[opener])
            ):
                may = None
            if may and item.is_step and "either-or-both" in between:
                may = replace(may, id=next(state.ids))
            if may:
                enclose([item, *(earlier for earlier in items[:index] if earlier.is_price)], may)
        if may and not steps(items[opener:]):
            _may_reaches_on(may, sentences, items)
        previous = steps(items) or previous


def _may_reaches_on(may: May, sentences: Sequence[Items], items: Items) -> None:
    """After "You may choose a Guest." or "You may choose one:", all that follows hangs on it."""
    start = next(number for number, sentence in enumerate(sentences) if sentence is items)
    for later in sentences[start + 1 :]:
        enclose(later, may)


def _may_goes_on(state: Clauses, item: Item, between: set[str], opener: Item) -> bool:
    if between & {"else", "declined", "regardless"} or item.phrase.has_word("must"):
        return False
    if between & {"to", "by", "colon", "or", "did", "either-or-both"} or opener.kind == "menu":
        return True
    if "subject" in item.phrase and opener.kind != "may":
        return state.forks.take(False, True)
    return state.forks.take(False, True) if "semicolon" in between else state.forks.take(True, False)


def place_costs(state: Clauses, sentences: Sequence[Items]) -> None:
    """In "cost: effect", the rest of the line is had by paying, and nobody has to."""
    items = [item for row in sentences for item in row]
    for index, item in enumerate(items):
        opening = max(
            (i + 1 for i in range(index) if items[i].sentence != item.sentence or items[i].kind in _OPENING), default=0
        )
        costs = steps(items[opening:index])
        if item.phrase.token.word not in (":", "→") or item.kind != "colon" or not costs:
            continue
        for effect in (effect for cost in costs for effect in cost.effects):
            effect.flag("cost")
        # Whoever takes an action has chosen to pay for it already.
        is_whole = not state.hints.is_ability and not steps(items[:opening])
        if not costs[0].mays and (not is_whole or state.forks.take(False, True)):
            enclose(
                [each for each in items[opening:] if each.line == item.line],
                May(next(state.ids), Mark(item.phrase.at), is_price=True),
            )


def place_events(state: Clauses, sentences: Sequence[Items]) -> None:
    """A label governs its line. An event governs its sentence, and in a trigger those that follow until the next."""
    standing: Frame | None = None
    label: Item | None = None
    for number, items in enumerate(sentences):
        for item in items:
            label = item if item.kind == "label" else label
            if label and (label.line == item.line or items[0].kind == "bullet" or state.hints.is_ability):
                enclose([item], *label.frames)
        frames = [(index, item.frame) for index, item in enumerate(items) if isinstance(item.frame, When)]
        for index, frame in frames:
            later = next((i for i, _ in frames if i > index), len(items))
            governed = items[index:later] if steps(items[index:later]) else steps(items[:index])[-1:]
            enclose(governed if steps(items[:index]) or not state.hints.is_trigger else items[:later], frame)
            standing = frame
        if not frames and standing and (state.hints.is_trigger or items[0].kind in ("then", "did")):
            is_new_line = items[0].line != sentences[number - 1][0].line and items[0].kind not in (
                "then",
                "did",
                "bullet",
            )
            standing = None if is_new_line and state.forks.take(True, False) else standing
            enclose(items, *filter(None, [standing]))
