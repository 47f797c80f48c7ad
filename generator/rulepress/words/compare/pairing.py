"""Which claim of the text goes with which effect of the script."""

from collections.abc import Sequence

from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import CHANGES, OPAQUE, Effect, way_of

Pair = tuple[Effect, Effect]  # as said, as done


def pair_up(said: Sequence[Effect], done: Sequence[Effect]) -> tuple[list[Pair], list[Effect], list[Effect]]:
    """The likeliest pairs first; then the claims and the effects that are left over."""
    candidates = sorted(
        (distance, abs(i - j), i, j)
        for i, claim in enumerate(said)
        for j, effect in enumerate(done)
        if (distance := _distance(claim, effect, len(said) == len(done))) is not None
    )
    partners: dict[int, int] = {}
    for _, _, i, j in candidates:
        if i not in partners and j not in partners.values():
            partners[i] = j
    return (
        [(said[i], done[j]) for i, j in sorted(partners.items())],
        [claim for i, claim in enumerate(said) if i not in partners],
        [effect for j, effect in enumerate(done) if j not in partners.values()],
    )


def same_thing(said: Effect, done: Effect) -> bool:
    """Whether they change the same thing, in whichever way, or call the same verb."""
    return said.thing == done.thing and (same_way(said, done) or (said.verb in CHANGES and done.verb in CHANGES))


def same_way(said: Effect, done: Effect) -> bool:
    return way_of(said.verb) == way_of(done.verb)


def same_size(said: Effect, done: Effect) -> bool:
    if said.amount is None or done.amount is None:
        return said.amount is done.amount
    return f.same_amount(said.amount, done.amount)


def _distance(said: Effect, done: Effect, are_even: bool) -> int | None:
    """How unlike two effects are; None if they cannot be about the same thing."""
    if done.verb == OPAQUE:
        return None
    thing, way, size, who = same_thing(said, done), same_way(said, done), same_size(said, done), said.who == done.who
    if not thing:
        is_alike = (size and (way or who)) or (are_even and who and way)
        if "quiet" in done.flags or said.flags & {"negated", "faint"} or not is_alike:
            return None
    return (
        (0 if thing else 20)
        + (0 if way else 6)
        + (0 if who else 3 if said.who.group == done.who.group else 4)
        + (0 if f.same_test(said.guard, done.guard) else 3)
        + (0 if size else 2)
        + (0 if said.rest == done.rest else 2)
        + (bool(said.mays) != bool(done.mays))
        + (bool(said.options) != bool(done.options))
        + (bool(said.when) != bool(done.when))
        + 5 * ("negated" in said.flags)
    )
