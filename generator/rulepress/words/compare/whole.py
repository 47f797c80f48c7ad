"""Every difference between what a text claims and what its script does, in both directions."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import permutations, product
from math import prod

from rulepress.model.script import Call, Do, Name
from rulepress.words.claims.text import Claims
from rulepress.words.compare.circumstances import limit_mismatches, of_event
from rulepress.words.compare.effects import Pair, effect_mismatches, pair_up
from rulepress.words.compare.loose_ends import borrowed_words, idle_words
from rulepress.words.compare.mismatch import Aspect, Mismatch
from rulepress.words.compare.parties import target
from rulepress.words.compare.relations import relation_mismatches
from rulepress.words.english.inflect import singulars
from rulepress.words.english.vocabulary import Vocabulary
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.facts import (
    CHANGES,
    LOOSE,
    OPAQUE,
    PREVENT,
    Effect,
    Facts,
    May,
    OnlyIf,
    way_of,
    without,
)
from rulepress.words.meaning.parties import CHOSEN, OWNER, SELF, Who, about, parties_in
from rulepress.words.scripts.values import is_unknown

# Differences in how a text is cut into clauses, which vanish if the outcomes are the same.
_OF_FORM = frozenset({"amount", "choice", "optional", "condition", "missing", "extra", "target", "cost"})
MAX_CHOICES = 64
Outcome = frozenset[tuple[Hashable, int]]


def mismatches(vocabulary: Vocabulary, claims: Claims, done: Facts, actors: tuple[str, ...]) -> list[Mismatch]:
    cast, said, whole = vocabulary.cast, claims.facts, claims.at
    pairs, extra, missing = pair_up(*([e for e in each.effects if not _is_nil(e)] for each in (said, done)))
    _fill_targets(cast, pairs, said.effects, actors)
    pairs = [(claim, _at_will(effect, claim, said.effects[0])) for claim, effect in pairs]
    pairs = [(_plainly(cast, claim, claim), _plainly(cast, effect, claim)) for claim, effect in pairs]
    found = [mismatch for pair in pairs for mismatch in effect_mismatches(cast, *pair, actors)]
    found += relation_mismatches(vocabulary, pairs)
    found += (undenied := [*_undenied(extra, missing)])
    extra = [each for each in extra if all(each is not other.said for other in undenied)]
    missing = [each for each in missing if all(each is not other.done for other in undenied)]
    is_obscure = any(effect.verb == OPAQUE for effect in done.effects)
    awaited = {event.verb for effect in done.effects if effect.when for event in effect.when.occurrences}
    in_view = {id for id, pile in cast.game.piles.items() if pile.kind == "discard"}
    extra = [each for each in extra if each.verb != "look" or not (each.who.group in in_view or "quiet" in each.flags)]
    for each in (each for each in extra if not _is_put_back(each)):
        is_vague = is_obscure or bool(each.flags & LOOSE) or f.is_unknown(each.amount or 0)
        is_vague |= each.verb in awaited and not each.when
        found.append(Mismatch("cost" if each.verb == "pay" else "extra", each.mark.at, each, sure=not is_vague))
    end = said.effects[-1].mark.at if said.effects else whole
    keywords = [claim.mark for claim, effect in pairs if effect.verb == "keyword"]
    for each in (e for e in missing if "quiet" not in e.flags or (keywords and "listed" in e.flags)):
        aspect: Aspect = "cost" if each.verb == "pay" else "missing"
        found.append(Mismatch(aspect, end, None, each, each.mark, each.verb not in (OPAQUE, "shuffle")))
    is_of_form = {each.aspect for each in found} <= _OF_FORM and not any(map(_is_of_identity, found))
    if found and is_of_form and come_to_the_same(said.effects, done.effects, actors):
        found = [
            each
            for each in found
            if each.how in ("asks", "limits", "price", "split") or (each.aspect == "cost" and not each.sure)
        ]
    found += idle_words(claims, keywords)
    is_drawn_once = any("drawn-once" in each.flags for each in done.effects)
    found += [Mismatch("amount", whole, sure=False)] * (is_drawn_once or done.throws > max(said.throws, 1))
    found += () if found else borrowed_words(vocabulary, claims, done.effects)
    return [*found, *limit_mismatches(cast, said, done, whole)]


def _is_of_identity(mismatch: Mismatch) -> bool:
    """Totals tell which party gets what; not which of two alike is counted, tested or on top."""
    done = mismatch.done
    return bool(done and mismatch.how in ("again", "once") and done.who.scope not in CHOSEN)


def _is_nil(effect: Effect) -> bool:
    """As the second half of "+2/+0" is."""
    return effect.amount == 0 and way_of(effect.verb) in ("gain", "lose") and "negated" not in effect.flags


def _is_put_back(effect: Effect) -> bool:
    """A card that was only seen on a deck is still there."""
    pile, is_top = effect.rest.get("pile"), (effect.verb, effect.who.scope) == ("move", "top")
    is_home = isinstance(pile, Who) and (pile.group, pile.holder) == (effect.who.group, OWNER)
    return is_top and is_home and effect.who.count == 1 and not (effect.rest.get("end") or effect.options)


def _at_will(effect: Effect, said: Effect, first: Effect) -> Effect:
    """Only a "may" that opens an ability can stand for its being used at will."""
    if not said.mays or {*said.mays} & {*first.mays}:
        return effect
    return replace(effect, frames=tuple(each for each in effect.frames if not (isinstance(each, May) and each.implied)))


def _plainly(cast: Cast, effect: Effect, said: Effect) -> Effect:
    """Leaves out the tests that need no words: of something that has no name, or of a type that another implies."""

    def is_unseen(var: f.Var) -> bool:
        named = cast.named(str(var.of[1])) if var.kind in ("has", "level") else None
        return bool(named and not named.name and named.id not in said.ids and named.id not in cast.game.verbs)

    if not effect.tests:
        return effect
    tests = [test for each in effect.tests if not each.limits for test in f.conjuncts(each.test)]
    idle = {test for test in tests if f.variables(test) and all(map(is_unseen, f.variables(test)))}
    idle |= _changes_something(cast, effect).difference(f.conjuncts(said.guard))
    types = {test for test in f.variables(effect.guard) if test.kind == "is"} - of_event(effect.guard)
    types = types.intersection(f.conjuncts(effect.guard))
    homes = {each: cast.label(parties_in(each)[0].group).lower().removesuffix(" pile") for each in types}
    idle |= {each for each in types if each.of[1] in singulars(homes[each])}
    alike = ((a, b) for a, b in permutations(types, 2) if a.of[0] == b.of[0])
    implying = [(a, b) for a, b in alike if cast.cards.implies(a.of[1], b.of[1])]
    idle |= {b for a, b in implying if (b, a) not in implying}
    return replace(effect, frames=tuple(part for frame in effect.frames for part in without(frame, idle)))


def _changes_something(cast: Cast, effect: Effect) -> set[f.Formula]:
    """The test that one of the game's verbs, which only turns a condition on or off, is not done in vain."""
    match getattr(getattr(cast.game.verbs.get(effect.verb), "do", None), "body", ()):
        case [Do(Call("gain" | "lose" as way, (_, Name(state))))] if not effect.mays or effect.who.scope in CHOSEN:
            return {cast.has(effect.who, state) if way == "lose" else f.negate(cast.has(effect.who, state))}
    return set()


def _fill_targets(cast: Cast, pairs: Sequence[Pair], said: Sequence[Effect], actors: tuple[str, ...]) -> None:
    """Where a text leaves its target unstated, it is the script's from then on, if that is the usual one."""
    for claim, effect in pairs:
        if (old := claim.who).scope == "unstated" and target(cast, claim, effect, actors) is None:
            new = replace(effect.who, pick=old.pick)
            for each in said:
                each.who = new if each.who.pick == old.pick else each.who
                each.amount = each.amount and about(each.amount, new, old)
                restated = {test: replace(test, test=about(test.test, new, old)) for test in each.tests}
                each.frames = tuple(restated[frame] if isinstance(frame, OnlyIf) else frame for frame in each.frames)


def _undenied(extra: Sequence[Effect], missing: Sequence[Effect]) -> Iterator[Mismatch]:
    """A text that allows the very thing that its trigger forbids."""
    for done in (each for each in missing if each.verb == PREVENT):
        stopped = {(each.verb, each.thing) for each in done.when.occurrences} if done.when else set()
        for said in extra:
            if (said.verb, said.thing) in stopped and said.mays:
                yield Mismatch("negation", said.mark.at, said, done, done.mark)


def come_to_the_same(said: Sequence[Effect], done: Sequence[Effect], actors: tuple[str, ...]) -> bool:
    done = [effect for effect in done if "quiet" not in effect.flags or effect.verb == "keyword"]
    both = [*said, *done]
    formulas = [part for effect in both for part in (effect.guard, effect.amount or 0, effect.times)]
    is_doubtful = any(e.verb == OPAQUE or "negated" in e.flags or any(map(is_unknown, e.parties)) for e in both)
    is_doubtful |= any(w.holder and w.holder.pick and w.holder.scope in CHOSEN for e in both for w in e.parties)
    is_doubtful |= any(option.picks != 1 for effect in both for option in effect.options)
    if _other_deeds(said) != _other_deeds(done) or is_doubtful or any(map(f.is_unknown, formulas)):
        return False
    if any(prod(map(len, _choices(side).values())) > MAX_CHOICES for side in (said, done)):
        return False
    is_repeated = any(effect.times != 1 for effect in both)
    totals = partial(_totals, actors=actors, is_repeated=is_repeated)
    return all(_outcomes(said, state, totals) == _outcomes(done, state, totals) for state in f.states(formulas))


def _other_deeds(effects: Sequence[Effect]) -> set[tuple[str, str]]:
    """What happens besides gains and losses."""
    return {(way_of(effect.verb), effect.thing) for effect in effects if way_of(effect.verb) not in ("gain", "lose")}


def _choices(effects: Sequence[Effect]) -> dict[Hashable, set[int]]:
    choices: dict[Hashable, set[int]] = {}
    for effect in effects:
        for may in effect.mays:
            choices[may] = {1} if may.implied or may.is_price else {0, 1}
        for option in effect.options:
            choices.setdefault(option.id, set()).add(option.index)
    return choices


def _outcomes(effects: Sequence[Effect], state: f.State, totals: Callable[..., Outcome]) -> set[Outcome]:
    live = [effect for effect in effects if f.evaluate(effect.guard, state)]
    found, choices = set(), _choices(effects)
    for answers in product(*choices.values()):
        chosen = dict(zip(choices, answers, strict=True))
        taken = [e for e in live if all(map(chosen.get, e.mays)) and all(chosen[o.id] == o.index for o in e.options)]
        found.add(totals(taken, state))
    return found


def _totals(effects: Sequence[Effect], state: f.State, actors: tuple[str, ...], is_repeated: bool) -> Outcome:
    """What each party ends up with. A chosen party is known by all that happens to it."""
    parties: dict[tuple[Who, int], Counter[Hashable]] = {}
    for effect in effects:
        amount = 1 if effect.amount is None else max(f.evaluate(effect.amount, state), 0)
        when = effect.when and not effect.when.implied and (effect.when.timing == "later", effect.when.occurrences)
        what = (
            way_of(effect.verb),
            effect.thing,
            repr((effect.rest, when or None, effect.lasts)),
            is_repeated and amount,
        )
        for who in _apart(effect.who, actors) if amount or effect.verb == "set" else ():
            totals = parties.setdefault((who, who.pick if who.scope in CHOSEN else 0), Counter())
            is_state = effect.amount is None and (effect.verb in CHANGES or who.scope == "every")
            totals[what] = amount if is_state else totals[what] + amount * f.evaluate(effect.times, state)
    return frozenset(Counter((who, frozenset(totals.items())) for (who, _), totals in parties.items()).items())


def _apart(who: Who, actors: tuple[str, ...]) -> list[Who]:
    """Everyone of the actor's own role is the actor and the others."""
    if who.scope == "every" and not who.others and actors == (who.group,):
        return [SELF, replace(who, others=True)]
    return [who]
