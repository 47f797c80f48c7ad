"""How far each "may" and each "when" reaches among the clauses of a text."""

from collections.abc import Sequence

from rulepress.words.claims.items import Item, Items, enclose, joints_before, steps
from rulepress.words.claims.state import ReaderState
from rulepress.words.meaning.facts import Frame, Mark, May, When


def place_mays(state: ReaderState, sentences: Sequence[Items]) -> None:
    previous: list[Item] = []
    for items in sentences:
        may: May | None = None
        opener = -1
        for index, item in enumerate(items):
            between = joints_before(items, index)
            if item.kind == "may" and (not steps(items[index:]) or (index and items[index - 1].is_step)):
                earlier = steps(items[:index]) or previous
                reach = state.forks.take(*(earlier[start:] for start in range(len(earlier) or 1)))
                is_about_choice = item.phrase.has_word("up") and state.forks.take(False, True)
                enclose(() if is_about_choice else reach, May(next(state.ids), Mark(item.phrase.at)))
            elif item.kind == "may" or ("may" in item.phrase and "not" not in item.phrase):
                may, opener = May(next(state.ids), Mark(item.phrase.at)), index
            elif (
                may
                and item.is_step
                and steps(items[opener:index])
                and not _may_goes_on(state, item, between, items[opener])
            ):
                may = None
            if may and item.is_step and "either-or-both" in between:
                may = May(next(state.ids), may.mark)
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


def _may_goes_on(state: ReaderState, item: Item, between: set[str], opener: Item) -> bool:
    if between & {"else", "declined", "regardless"} or item.phrase.has_word("must"):
        return False
    if between & {"to", "by", "colon", "or", "did", "either-or-both"} or opener.kind == "menu":
        return True
    if "subject" in item.phrase and opener.kind != "may":
        return state.forks.take(False, True)
    return state.forks.take(False, True) if "semicolon" in between else state.forks.take(True, False)


def place_events(state: ReaderState, sentences: Sequence[Items]) -> None:
    """An event governs its own sentence, and in a trigger those that follow until the next event."""
    standing: Frame | None = None
    for items in sentences:
        frames = [(index, item.frame) for index, item in enumerate(items) if isinstance(item.frame, When)]
        for index, frame in frames:
            later = next((i for i, _ in frames if i > index), len(items))
            governed = items[index:later] if steps(items[index:later]) else steps(items[:index])[-1:]
            enclose(governed if steps(items[:index]) or not state.hints.is_trigger else items[:later], frame)
            standing = frame
        if not frames and standing and (state.hints.is_trigger or items[0].kind in ("then", "did")):
            enclose(items, standing)
