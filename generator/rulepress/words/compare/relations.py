"""Differences in how two effects stand to each other: and for or, the same target or another, and their order."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from rulepress.words.compare.mismatch import Mismatch
from rulepress.words.compare.pairing import Pair
from rulepress.words.english.inflect import singulars
from rulepress.words.english.vocabulary import Vocabulary
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import CHANGES, CHOSEN, Effect, Who
from rulepress.words.sentences import Stretch


def relation_mismatches(vocabulary: Vocabulary, pairs: Sequence[Pair]) -> Iterator[Mismatch]:
    for first, second in combinations(pairs, 2):
        (said, done), (next_said, next_done) = first, second
        both = _across(said, next_said)
        if said.excludes(next_said) != done.excludes(next_done):
            rule = next((option.mark for option in (*done.options, *next_done.options)), next_done.mark)
            at = next((option.mark.at for option in (*next_said.options, *said.options)), both)
            yield Mismatch("choice", at, said, done, rule, other=next_said)
        elif done.excludes(next_done) or f.same_test(f.all_of([done.guard, next_done.guard]), f.NEVER):
            continue
        elif _picks_differ(first, second):
            at = next_said.parts.get("who", next_said.mark.at)
            yield Mismatch("target", at, next_said, next_done, next_done.mark, other=said)
        elif _offers_differ(first, second):
            yield Mismatch("optional", both, said, done, next_done.mark, other=next_said)
        elif _is_out_of_order(vocabulary, first, second):
            yield Mismatch("order", both, said, done, next_done.mark, other=next_said)


def _picks_differ(first: Pair, second: Pair) -> bool:
    """Whether one side means the same chosen party twice, and the other a fresh choice."""
    (said, done), (next_said, next_done) = first, second
    are_alike = said.who == next_said.who == done.who == next_done.who
    return are_alike and _is_one_pick(done, next_done) != _is_one_pick(said, next_said)


def _offers_differ(first: Pair, second: Pair) -> bool:
    """Whether one side lets a player take one effect without the other, and the other side does not."""
    (said, done), (next_said, next_done) = first, second
    are_optional = all(effect.mays for effect in (*first, *second))
    share_a_pick = _is_one_pick(done, next_done) and done.who.scope in ("up_to", "any")
    return (are_optional or share_a_pick) and (said.mays == next_said.mays) != (done.mays == next_done.mays)


def _across(a: Effect, b: Effect) -> Stretch:
    return min(a.mark.at[0], b.mark.at[0]), max(a.mark.at[1], b.mark.at[1])


def _is_one_pick(a: Effect, b: Effect) -> bool:
    return a.who.scope in CHOSEN and a.who.pick == b.who.pick


def _is_out_of_order(vocabulary: Vocabulary, first: Pair, second: Pair) -> bool:
    for (said, done), (other_said, other_done) in ((first, second), (second, first)):
        if _reads(done.amount, other_done) and (_read_at(said) < other_said.step) != (_read_at(done) < other_done.step):
            return True
        tests = [[frame for frame in each.tests if _reads(frame.test, other_done)] for each in (said, done)]
        if all(tests) and (tests[0][-1].step <= other_said.step) != (tests[1][-1].step <= other_done.step):
            return True
    (said, done), (next_said, next_done) = first, second
    if (said.step < next_said.step) == (done.step < next_done.step) or not _may_coincide(done.who, next_done.who):
        return False
    if done.verb in CHANGES and next_done.verb in CHANGES:
        return done.thing == next_done.thing and done.verb != next_done.verb
    # Drawing and then discarding is not discarding and then drawing; but a mere "and" promises no order.
    shares_unit = not _units(vocabulary, done).isdisjoint(_units(vocabulary, next_done))
    return (
        done.verb != next_done.verb and shares_unit and done.who == next_done.who and "unordered" not in next_said.flags
    )


def _read_at(effect: Effect) -> float:
    return effect.step if effect.read_step is None else effect.read_step


def _reads(formula: f.Formula | None, changer: Effect) -> bool:
    """Whether a formula depends on what an effect changes."""
    return any(
        var.kind in ("level", "has")
        and var.of[1] == changer.thing
        and isinstance(var.of[0], Who)
        and _may_coincide(var.of[0], changer.who)
        for var in f.variables(formula or 0)
    )


def _may_coincide(a: Who, b: Who) -> bool:
    if "self" in (a.scope, b.scope):
        return not a.others and not b.others
    return a.group == b.group


def _units(vocabulary: Vocabulary, effect: Effect) -> set[str]:
    return {
        form
        for usage in vocabulary.usages
        if usage.verb == effect.verb and usage.unit
        for form in singulars(usage.unit)
    }
