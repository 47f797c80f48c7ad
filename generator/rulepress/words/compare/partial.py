"""Holds a passage or a reminder to a rule that it restates in part, and perhaps in another voice.

Prose says much besides the rule, so only a plainly worded claim can contradict it, and only where no other claim of
the passage has got that effect right.
"""

from collections.abc import Sequence
from dataclasses import replace

from rulepress.words.claims.text import Claims
from rulepress.words.compare.difference import Difference
from rulepress.words.compare.effects import effect_differences
from rulepress.words.compare.pairing import same_size, same_thing, same_way
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.facts import CHANGES, CHOSEN, ROW, Effect

_COUNTED = (*CHOSEN, "every")
_LOOSE = frozenset({"negated", "faint", "any-verb", "unsure", "loose"})


def partial_differences(cast: Cast, claims: Claims, done: Sequence[Effect]) -> list[Difference]:
    fits = [
        [(effect, _differences(cast, said, effect)) for effect in done if _is_about(said, effect)]
        for said in claims.facts.effects
    ]
    stated = [effect for fit in fits for effect, differences in fit if not differences]
    mentioned = {id for item in claims.items for token in item.phrase.tokens for id in token.terms.values()}
    open_effects = [
        effect for effect in done if "quiet" not in effect.flags and not any(_is_twin(effect, each) for each in stated)
    ]
    found: list[Difference] = []
    for said, fit in zip(claims.facts.effects, fits, strict=True):
        if any(not differences for _, differences in fit):
            continue
        rivals = [differences for effect, differences in fit if any(effect is each for each in open_effects)]
        if not fit:
            meant = [
                effect for effect in open_effects if _could_be_meant(said, effect) and effect.thing not in mentioned
            ]
            rivals = [_differences(cast, said, effect) for effect in meant]
        nearest = min(rivals, key=len, default=[])
        is_plain = said.flags.isdisjoint(_LOOSE)
        found += [replace(each, sure=each.sure and is_plain) for each in nearest] or [
            Difference("extra", said.mark.at, said, sure=False)
        ]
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


def _differences(cast: Cast, said: Effect, done: Effect) -> list[Difference]:
    found = [each for each in effect_differences(cast, said, done) if _matters(each, said, done)]
    return [replace(each, sure=each.sure and _is_comparable(each, said, done)) for each in found]


def _matters(difference: Difference, said: Effect, done: Effect) -> bool:
    """What is merely left unsaid does not matter; nor does who "you" is, which a chapter may change."""
    match difference.aspect:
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
    return difference.aspect not in ("optional", "cost")


def _is_comparable(difference: Difference, said: Effect, done: Effect) -> bool:
    """A worked number, such as "spend 3" for "spend X", contradicts nothing."""
    same_variables = set(f.variables(said.amount or 0)) == set(f.variables(done.amount or 0))
    if difference.aspect == "amount":
        return same_variables and same_way(said, done)
    if difference.aspect == "target":
        return said.who.group == done.who.group and same_way(said, done) and same_size(said, done)
    return difference.aspect != "direction" or (
        same_size(said, done) and isinstance(said.amount, int | None) and "set" not in (said.verb, done.verb)
    )
