"""Holds a passage or a reminder to a rule that it restates in part, and perhaps in another voice.

Prose says much besides the rule, so only a plainly worded claim can contradict it, and only where no other claim of
the passage has got that effect right.
"""

from collections.abc import Sequence
from dataclasses import replace

from rulepress.words.claims.text import Claims
from rulepress.words.compare.effects import effect_mismatches, same_size, same_thing, same_way
from rulepress.words.compare.mismatch import Mismatch
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.facts import CHANGES, LOOSE, ROW, Effect
from rulepress.words.meaning.parties import CHOSEN

_COUNTED = (*CHOSEN, "every")


def partial_mismatches(cast: Cast, claims: Claims, done: Sequence[Effect]) -> list[Mismatch]:
    fits = [[(e, _mismatches(cast, said, e)) for e in done if _is_about(said, e)] for said in claims.facts.effects]
    stated = [effect for fit in fits for effect, mismatches in fit if not mismatches]
    mentioned = {id for item in claims.items for token in item.phrase.tokens for id in token.terms.values()}
    open_effects = [e for e in done if "quiet" not in e.flags and not any(_is_twin(e, each) for each in stated)]
    found: list[Mismatch] = []
    for said, fit in zip(claims.facts.effects, fits, strict=True):
        if any(not mismatches for _, mismatches in fit):
            continue
        rivals = [mismatches for effect, mismatches in fit if any(effect is each for each in open_effects)]
        if not fit:
            meant = [each for each in open_effects if _could_be_meant(said, each) and each.thing not in mentioned]
            rivals = [_mismatches(cast, said, effect) for effect in meant]
        nearest = min(rivals, key=len, default=[])
        is_plain = said.flags.isdisjoint(LOOSE)
        doubt = Mismatch("extra", said.mark.at, said, sure=False)
        found += [replace(each, sure=each.sure and is_plain) for each in nearest] or [doubt]
    return found


def _is_twin(a: Effect, b: Effect) -> bool:
    """The same effect, met again in another reading of the script."""
    return (a.verb, a.thing, a.amount, a.guard) == (b.verb, b.thing, b.amount, b.guard)


def _is_about(said: Effect, done: Effect) -> bool:
    return same_thing(said, done) and _rows_overlap(said, done)


def _rows_overlap(said: Effect, done: Effect) -> bool:
    """False where the text speaks of one result of a roll, and the effect belongs to another."""
    tests = [test for effect in (said, done) for test in f.conjuncts(effect.guard) if f.variables(test)[:1] == [ROW]]
    return not f.same_test(f.all_of(tests), f.NEVER)


def _could_be_meant(said: Effect, done: Effect) -> bool:
    """Whether a claim is this effect with the wrong thing in it."""
    is_alike = said.verb in CHANGES and same_way(said, done) and same_size(said, done) and said.who == done.who
    return is_alike and _rows_overlap(said, done)


def _mismatches(cast: Cast, said: Effect, done: Effect) -> list[Mismatch]:
    found = [each for each in effect_mismatches(cast, said, done, ()) if _matters(each, said, done)]
    return [replace(each, sure=each.sure and _is_comparable(each, said, done)) for each in found]


def _matters(mismatch: Mismatch, said: Effect, done: Effect) -> bool:
    """What is merely left unsaid does not matter; nor does who "you" is, which a chapter may change."""
    match mismatch.aspect:
        case "target":
            return said.who.scope in _COUNTED and done.who.scope in _COUNTED
        case "condition":
            tested = set(f.variables(said.guard))
            relevant = f.all_of(test for test in f.conjuncts(done.guard) if tested & set(f.variables(test)))
            return bool(tested) and tested == set(f.variables(relevant)) and not f.same_test(said.guard, relevant)
        case "duration":
            return bool(said.lasts or (said.when and done.when))
        case "trigger":
            timings = {effect.when.timing for effect in (said, done) if effect.when}
            return timings == {"before", "after"}
    return mismatch.aspect not in ("optional", "cost")


def _is_comparable(mismatch: Mismatch, said: Effect, done: Effect) -> bool:
    """A worked number, such as "spend 3" for "spend X", contradicts nothing."""
    same_variables = set(f.variables(said.amount or 0)) == set(f.variables(done.amount or 0))
    if mismatch.aspect == "amount":
        return same_variables and same_way(said, done)
    if mismatch.aspect == "target":
        return said.who.group == done.who.group and same_way(said, done) and same_size(said, done)
    is_plain = same_size(said, done) and isinstance(said.amount, int | None) and "set" not in (said.verb, done.verb)
    return mismatch.aspect != "direction" or is_plain
