"""Whether two lists of effects that are put differently come to the same thing in every state and for every choice.

"Deal 2 damage, and 3 more if you are Ready" matches no clause of `damage(foe, 5 if ready else 2)`, yet it agrees.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace
from itertools import product
from math import prod

from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import CHANGES, OPAQUE, Effect, Labelled, way_of
from rulepress.words.meaning.parties import CHOSEN, SELF, Who
from rulepress.words.scripts.values import is_unknown

MAX_CHOICES = 64
Outcome = frozenset[tuple[Hashable, int]]


def come_to_the_same(said: Sequence[Effect], done: Sequence[Effect], actors: tuple[str, ...]) -> bool:
    done = [effect for effect in done if "quiet" not in effect.flags]
    both = [*said, *done]
    formulas = [part for effect in both for part in (effect.guard, effect.amount or 0, effect.times)]
    is_doubtful = any(
        e.verb == OPAQUE
        or "negated" in e.flags
        or any(each.picks != 1 for each in e.options)
        or any(map(is_unknown, e.parties))
        for e in both
    )
    if _other_deeds(said) != _other_deeds(done) or is_doubtful or any(map(f.is_unknown, formulas)):
        return False
    choices = [_choices(side) for side in (said, done)]
    if any(prod(map(len, side.values())) > MAX_CHOICES for side in choices):
        return False
    is_repeated = any(effect.times != 1 for effect in both)
    return all(
        _outcomes(said, choices[0], state, actors, is_repeated)
        == _outcomes(done, choices[1], state, actors, is_repeated)
        for state in f.states(formulas)
    )


def _other_deeds(effects: Sequence[Effect]) -> set[tuple[str, str]]:
    """What happens besides gains and losses."""
    return {(way_of(effect.verb), effect.thing) for effect in effects if way_of(effect.verb) not in ("gain", "lose")}


def _choices(effects: Sequence[Effect]) -> dict[Hashable, set[int]]:
    choices: dict[Hashable, set[int]] = {}
    for effect in effects:
        for may in effect.mays:
            choices[may] = {0, 1}
        for option in effect.options:
            choices.setdefault(option.id, set()).add(option.index)
    return choices


def _outcomes(
    effects: Sequence[Effect],
    choices: dict[Hashable, set[int]],
    state: f.State,
    actors: tuple[str, ...],
    is_repeated: bool,
) -> set[Outcome]:
    live = [effect for effect in effects if f.evaluate(effect.guard, state)]
    found = set()
    for answers in product(*choices.values()):
        chosen = dict(zip(choices, answers, strict=True))
        taken = [
            e for e in live if all(chosen[may] for may in e.mays) and all(chosen[o.id] == o.index for o in e.options)
        ]
        found.add(_totals(taken, state, actors, is_repeated))
    return found


def _totals(effects: Sequence[Effect], state: f.State, actors: tuple[str, ...], is_repeated: bool) -> Outcome:
    """What each party ends up with. A chosen party is known by all that happens to it."""
    parties: dict[tuple[Who, int], Counter[Hashable]] = {}
    for effect in effects:
        amount = 1 if effect.amount is None else max(f.evaluate(effect.amount, state), 0)
        when = effect.when and (effect.when.timing == "later", effect.when.occurrences)
        labels = [frame for frame in effect.frames if isinstance(frame, Labelled)]
        what = (
            way_of(effect.verb),
            effect.thing,
            repr((effect.rest, when, labels, effect.lasts)),
            is_repeated and amount,
        )
        for who in _apart(effect.who, actors) if amount or effect.verb == "set" else ():
            totals = parties.setdefault((who, who.pick if who.scope in CHOSEN else 0), Counter())
            is_state = effect.amount is None and effect.verb in CHANGES
            totals[what] = amount if is_state else totals[what] + amount * f.evaluate(effect.times, state)
    return frozenset(Counter((who, frozenset(totals.items())) for (who, _), totals in parties.items()).items())


def _apart(who: Who, actors: tuple[str, ...]) -> list[Who]:
    """Everyone of the actor's own role is the actor and the others."""
    if who.scope == "every" and not who.others and actors == (who.group,):
        return [SELF, replace(who, others=True)]
    return [who]
