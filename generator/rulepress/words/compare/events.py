"""Differences in when something happens, how long it lasts, and how often it may be done."""

from collections.abc import Iterator

from rulepress.words.compare.mismatch import Aspect, Mismatch
from rulepress.words.english.lexicon import lexicon
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.facts import PREVENT, SELF, Effect, Facts, Occurrence, When, Who, way_of
from rulepress.words.meaning.formula import variables
from rulepress.words.sentences import Stretch


def timing_mismatches(cast: Cast, said: Effect, done: Effect) -> Iterator[Mismatch]:
    stated, actual = said.when, done.when
    rule = actual.mark if actual else done.mark
    aspect: Aspect = "duration" if (when := actual or stated) and when.timing == "later" else "trigger"
    if stated and actual:
        if (sure := _event(cast, stated, actual, done)) is not None:
            yield Mismatch(aspect, stated.mark.at, said, done, rule, sure)
    elif stated:
        # A card's `do` is often the effect of a trigger that the designer has not scripted.
        sure = aspect == "duration" and _is_period_of_play(cast, stated.occurrences[0].verb)
        yield Mismatch(aspect, stated.mark.at, said, done, rule, sure)
    elif actual and not actual.implied and not _is_stated_as_test(said, actual):
        yield Mismatch(aspect, said.parts.get("lasts", said.mark.at), said, done, rule)
    condition = cast.game.conditions.get(done.thing)
    if said.lasts and (stated or not actual or actual.timing != "later"):
        until = condition.until if condition and done.verb == "gain" else ""
        signature = cast.signatures.get(done.verb)
        is_in_wording = signature and any(f"this {said.lasts}" in wording for wording in signature.says)
        if not is_in_wording and not (until and same_period(cast, said.lasts, until)):
            is_sure = bool(until) and _period_of(cast, until) != ""
            yield Mismatch("duration", said.parts["lasts"], said, done, done.mark, is_sure)


def _is_stated_as_test(said: Effect, actual: When) -> bool:
    """ "When you have no Keys" is a fair wording for a trigger on losing Keys that tests for none."""
    tested = {part for var in variables(said.guard) for part in var.of}
    tested |= {part for who in tested if isinstance(who, Who) for var in variables(who.where) for part in var.of}
    return actual.timing == "after" and all(occurrence.thing in tested for occurrence in actual.occurrences)


def _is_period_of_play(cast: Cast, word: str) -> bool:
    return word in lexicon().lists["common-periods"] or any(same_period(cast, word, verb) for verb in cast.game.verbs)


def _period_of(cast: Cast, verb: str) -> str:
    """The ordinary word for the stretch of play that a verb is, if its name holds one."""
    words = [*verb.split("_"), *cast.label(verb).lower().split()]
    return next((word for word in words if word in lexicon().lists["periods"]), "")


def same_period(cast: Cast, word: str, verb: str) -> bool:
    return word in (verb, _period_of(cast, verb)) or (word, verb) == ("game", "play")


def _event(cast: Cast, stated: When, actual: When, done: Effect) -> bool | None:
    """None if the text names the right event; else whether the difference is certain."""
    for one, others, flip in ((stated, actual, False), (actual, stated, True)):
        for occurrence in one.occurrences:
            pairs = [(other, occurrence) if flip else (occurrence, other) for other in others.occurrences]
            if not any(_is_same(cast, *pair) for pair in pairs):
                return all(_has_words(cast, each.verb) for each in actual.occurrences)
    if stated.timing == actual.timing or done.verb == PREVENT:
        return None
    if actual.timing == "later":
        return None if stated.timing != "instead" else True
    return None if not stated.timing and actual.timing != "instead" else True


def _has_words(cast: Cast, verb: str) -> bool:
    named, signature = cast.named(verb), cast.signatures.get(verb)
    return not named or bool(named.name or (signature and signature.says) or verb in lexicon().lists["periods"])


def _is_same(cast: Cast, said: Occurrence, done: Occurrence) -> bool:
    same_verb = way_of(said.verb) == way_of(done.verb) or same_period(cast, said.verb, done.verb)
    return same_verb and (said.thing == done.thing) and _is_same_party(cast, said.who, done)


def _is_same_party(cast: Cast, said: Who | None, done: Occurrence) -> bool:
    if said is None:
        return True
    if done.who is None:
        action = cast.game.actions.get(done.verb)
        has_one_doer = not action or all(map(cast.is_single, action.by))
        return (
            said != SELF
            or (has_one_doer and not done.thing)
            or all(map(cast.is_single, cast.holders(done.thing) or "?"))
        )
    if SELF in (said, done.who):
        return said == done.who
    return said.others == done.who.others and not cast.roles_of(said.group).isdisjoint(cast.roles_of(done.who.group))


def limit_mismatches(cast: Cast, said: Facts, done: Facts, whole: Stretch, may_be_hidden: bool) -> Iterator[Mismatch]:
    """`may_be_hidden` says that the script has a test which could be a limit in another form."""
    for limit in said.limits:
        if limit not in done.limits:
            rule = done.limits[0].mark if done.limits else None
            is_plain = not may_be_hidden and _is_period_of_play(cast, limit.period)
            yield Mismatch("frequency", limit.mark.at, rule=rule, sure=bool(done.limits) or is_plain)
    if done.limits and not said.limits:
        yield Mismatch("frequency", whole, rule=done.limits[0].mark)
    if done.lasts and not (said.lasts and same_period(cast, said.lasts.period, done.lasts.period)):
        yield Mismatch(
            "duration", said.lasts.mark.at if said.lasts else whole, sure=_period_of(cast, done.lasts.period) != ""
        )
    elif said.lasts and not done.lasts and not any(effect.lasts for effect in said.effects):
        yield Mismatch("duration", said.lasts.mark.at, sure=False)
