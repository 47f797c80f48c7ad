"""Differences in when something happens, at whose choice, for how long, and how often it may be done."""

from collections.abc import Iterator
from dataclasses import replace

from rulepress.model.script import Name
from rulepress.words.compare import events
from rulepress.words.compare.mismatch import Aspect, Mismatch
from rulepress.words.compare.parties import difference, is_plain_difference
from rulepress.words.english.lexicon import lexicon
from rulepress.words.meaning import formula as f
from rulepress.words.meaning import parties as p
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.facts import AMOUNT, LASTING, PREVENT, Effect, Facts, Labelled, When
from rulepress.words.sentences import Stretch


def circumstance_mismatches(cast: Cast, said: Effect, done: Effect, actors: tuple[str, ...]) -> Iterator[Mismatch]:
    if done.verb == "keyword":
        return
    label = next((each for each in said.frames if isinstance(each, Labelled)), None)
    if label and label not in done.frames:  # one that the text lacks is printed before it
        yield Mismatch("trigger", label.mark.at, said, done, done.mark, how="label")
    yield from _offers(cast, said, done)
    yield from _occasion(cast, said, done, actors)
    yield from _duration(cast, said, done)


def _offers(cast: Cast, said: Effect, done: Effect) -> Iterator[Mismatch]:
    stated, actual = said.mays, [may for may in done.mays if not may.implied]
    base = Mismatch(
        "optional", stated[0].mark.at if stated else said.mark.at, said, done, actual[-1].mark if actual else done.mark
    )
    may_be_none = all(each.who.scope in ("any", "up_to") for each in (said, done))
    if bool(stated) != bool(actual) and not may_be_none and not (stated and done.mays):
        yield replace(base, how="must" if not stated else "price" if stated[0].is_price else "may")
    asked = [(a.by, b.by, True) for a, b in zip(stated[-1:], actual[-1:], strict=False)]
    for a, b in zip(said.options[-1:], done.options[-1:], strict=False):
        is_open = a.by is None and b.by in (p.SELF, None, done.who, done.who.chooser)
        asked += [] if is_open else [(a.by or p.SELF, b.by or p.SELF, a.by is not None)]
        if a.picks != b.picks:
            yield Mismatch("choice", a.mark.at, said, done, b.mark)
    for one, other, is_stated in asked:
        if (sure := difference(cast, *map(p.unfiltered, (one, other)))) is not None and (one, other) != (
            said.who,
            done.who,
        ):
            yield replace(base, sure=sure and is_stated, how="asks")


def _occasion(cast: Cast, said: Effect, done: Effect, actors: tuple[str, ...]) -> Iterator[Mismatch]:
    """The event and the tests are compared together, since a script may put either in the other's place."""
    stated, actual = said.when, done.when
    guard = said.guard if said.who == p.SELF else p.about(said.guard, done.who, said.who)
    aspect: Aspect = "duration" if (when := actual or stated) and when.timing == "later" else "trigger"
    at = stated.mark.at if stated else said.parts.get("lasts", said.mark.at)
    base = Mismatch(aspect, at, said, done, (actual or done).mark, how="when" if stated else "unstated")
    is_same = f.same_test(guard, done.guard) or f.same_test(said.guard, done.guard)
    if stated and actual:
        is_same = events.are_same(cast, actors, (stated, guard), (actual, done.guard))
        is_of_event = events.of_event(guard) != events.of_event(done.guard)
        if not is_same and (is_of_event or not events.are_same(cast, actors, (stated, 1), (actual, 1))):
            yield replace(base, sure=events.plainly_differ(cast, (stated, guard), (actual, done.guard)))
            return
        if not _is_timed_alike(stated, actual, done):
            yield replace(base, sure=(stated.timing, actual.timing) != ("instead", "before"))
    elif stated and not all(events.is_arrival(cast, each) for each in stated.occurrences):
        # Without piles, a card's `do` is often the effect of a trigger that the designer has not scripted.
        verb = stated.occurrences[0].verb
        is_sure = (
            _is_period_of_play(cast, verb) if aspect == "duration" else cast.game.piles and verb in cast.signatures
        )
        yield replace(base, sure=bool(is_sure), how="at once")
    elif actual and not actual.implied and not _is_stated_as_test(said, actual):
        yield base
        return
    if not is_same or f.is_unknown(done.guard):
        yield _condition(said, done, guard)
    elif any(each.limits for each in said.tests) != any(each.limits for each in done.tests):
        yield Mismatch("target", said.parts.get("who", said.mark.at), said, done, done.mark, False, how="limits")


def _is_timed_alike(stated: When, actual: When, done: Effect) -> bool:
    if done.verb == PREVENT or done.thing == AMOUNT:
        return stated.timing != "after"
    is_open = not stated.timing or actual.timing == "later"
    return stated.timing == actual.timing or (is_open and "instead" not in (stated.timing, actual.timing))


def _condition(said: Effect, done: Effect, guard: f.Formula) -> Mismatch:
    """A difference over which cards are meant is one of target."""
    wrong = next((frame for frame in said.tests if all(frame.test != other.test for other in done.tests)), None)
    right = next((frame for frame in done.tests if all(frame.test != other.test for other in said.tests)), None)
    is_filter = (not wrong or wrong.mark.at == said.parts.get("who")) and (not right or right.mark == done.mark)
    rule, is_sure = right.mark if right and right.mark.script else done.mark, is_plain_difference(guard, done.guard)
    if is_filter and any(var.kind == "is" for var in f.variables(f.all_of([guard, done.guard]))):
        return Mismatch("target", said.parts.get("who", said.mark.at), said, done, rule, is_sure)
    how = "extra" if not done.tests else "unstated" if not said.tests else ""
    return Mismatch("condition", (wrong or said).mark.at, said, done, rule, is_sure, how=how)


def _is_stated_as_test(said: Effect, actual: When) -> bool:
    """ "When you have no Keys" is a fair wording for a trigger on losing Keys that tests for none."""
    tests = [said.guard, *(who.where for who in p.parties_in(said.guard))]
    tested = {part for test in tests for var in f.variables(test) for part in var.of}
    return actual.timing == "after" and all(occurrence.thing in tested for occurrence in actual.occurrences)


def _is_period_of_play(cast: Cast, word: str) -> bool:
    return word in lexicon().lists["common-periods"] or any(cast.same_period(word, verb) for verb in cast.game.verbs)


def _duration(cast: Cast, said: Effect, done: Effect) -> Iterator[Mismatch]:
    until = done.lasts or (getattr(cast.game.conditions.get(done.thing), "until", "") if done.verb == "gain" else "")
    base = Mismatch("duration", said.parts.get("lasts", said.mark.at), said, done, done.mark, how="lasts")
    if not said.lasts:
        if done.lasts and (done.lasts != LASTING or not (done.amount is None or said.tests)):
            yield replace(base, sure=done.lasts != LASTING)
        return
    wordings = " ".join(getattr(cast.signatures.get(done.verb), "says", ()))
    is_late = done.when and done.when.timing == "later" and not said.when
    if not (is_late or cast.same_period(said.lasts, until) or f" {said.lasts}" in wordings):
        # Many a resource is lost at the end of the turn by a rule of the game's, and not of the card's.
        modified = {call.args[1] for call in cast.cards.calls.get("modify", ()) if call.args[1:]}
        is_kept = Name(done.thing) in modified or p.CARDS in cast.holders(done.thing)
        yield replace(base, sure=is_kept or until == LASTING or bool(cast.period_of(until)))


def limit_mismatches(cast: Cast, said: Facts, done: Facts, whole: Stretch) -> Iterator[Mismatch]:
    may_be_hidden = any(effect.tests for effect in done.effects)  # a test could be a limit in another form
    rule = done.limits[0].mark if done.limits else None
    for limit in said.limits:
        if not any(limit.count == each.count and cast.same_period(limit.period, each.period) for each in done.limits):
            is_plain = not may_be_hidden and _is_period_of_play(cast, limit.period)
            yield Mismatch("frequency", limit.mark.at, rule=rule, sure=bool(done.limits) or is_plain)
    if done.limits and not said.limits:
        yield Mismatch("frequency", whole, rule=rule, how="unstated")
    if done.lasts and not (said.lasts and cast.same_period(said.lasts.period, done.lasts.period)):
        yield Mismatch(
            "duration", said.lasts.mark.at if said.lasts else whole, sure=bool(cast.period_of(done.lasts.period))
        )
    elif said.lasts and not done.lasts and not any(effect.lasts for effect in said.effects):
        yield Mismatch("duration", said.lasts.mark.at, sure=False)
