"""Differences in how two effects stand to each other: and for or, the same target or another, and their order."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations

from rulepress.model.script import Field
from rulepress.words.compare.effects import Pair
from rulepress.words.compare.mismatch import Mismatch
from rulepress.words.english.inflect import singulars
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.vocabulary import Vocabulary
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import CHANGES, MOVES, Effect, way_of
from rulepress.words.meaning.parties import CHOSEN, SELECTED, SELF, Who, parties_in, unfiltered


def relation_mismatches(vocabulary: Vocabulary, pairs: Sequence[Pair]) -> Iterator[Mismatch]:
    has_costs = all(any("cost" in each.flags for each in side) for side in zip(*pairs, strict=True))
    for said, done in pairs:
        if any(len(picks) > len(_picked(said).get(who, picks)) for who, picks in _picked(done).items()):
            yield Mismatch("target", said.at("who"), said, done, done.mark, sure=False, how="limits")
    for first, second in combinations(pairs, 2):
        (said, done), (next_said, next_done) = first, second
        both = min(said.mark.at[0], next_said.mark.at[0]), max(said.mark.at[1], next_said.mark.at[1])
        base = Mismatch("order", both, said, done, next_done.mark, other=next_said)
        if said.excludes(next_said) != done.excludes(next_done):
            rule = next((option.mark for option in (*done.options, *next_done.options)), next_done.mark)
            at = next((option.mark.at for option in (*next_said.options, *said.options)), both)
            yield replace(base, aspect="choice", at=at, rule=rule, how="or" if said.excludes(next_said) else "and")
        elif done.excludes(next_done):
            continue
        elif f.same_test(f.all_of([done.guard, next_done.guard]), f.NEVER):
            yield from [base] * _is_asked_again(vocabulary, first, second)
        elif how := _picks(first, second):
            yield Mismatch("target", next_said.at("who"), *second, next_done.mark, how=how, other=said)
        elif how := _offers(first, second):
            yield replace(base, aspect="optional", how=how)
        elif has_costs and any("cost" in a.flags ^ b.flags and "price" not in a.flags for a, b in (first, second)):
            yield replace(base, aspect="cost", how="split")
        elif _is_out_of_order(vocabulary, first, second):
            yield replace(base, sure="faint" not in said.flags & next_said.flags)
        elif _may_be_out_of_order(vocabulary, first, second):
            yield replace(base, sure=False)


def _is_asked_again(vocabulary: Vocabulary, first: Pair, second: Pair) -> bool:
    """A second `if` is no "otherwise", where the first has changed what it tests."""
    said, done = (
        any(test.step > earlier.step and _reads(vocabulary, test.test, first[1]) for test in later.tests)
        for earlier, later in zip(first, second, strict=True)
    )
    return done and not said


def _may_be_out_of_order(vocabulary: Vocabulary, first: Pair, second: Pair) -> bool:
    """There is no telling what one of the game's own verbs makes of the cards that were drawn before it."""
    (said, done), (next_said, next_done) = first, second
    is_turned = (said.step < next_said.step) != (done.step < next_done.step) and "unordered" not in next_said.flags
    verbs = {done.verb, next_done.verb}
    return is_turned and "draw" in verbs and not vocabulary.cast.game.verbs.keys().isdisjoint(verbs - {"draw"})


def _picks(first: Pair, second: Pair) -> str:
    """Whether the script chooses "again" where the text means the same party, or only "once" where it means another."""
    said, done, next_said, next_done = map(_picked, (*first, *second))
    for picks, effect in zip((said, done), first, strict=True):
        picks |= {effect.drawn: {effect.drawn.pick}} if effect.drawn else {}
    is_taken = first[1].verb in (*MOVES, "draw")  # from then on, other cards are on top
    for who in (who for who in said if who in done and who in next_said and who in next_done):
        as_said, as_done = bool(said[who] & next_said[who]), bool(done[who] & next_done[who])
        if as_said != as_done and (who.scope in CHOSEN or is_taken):
            return "again" if as_said else "once"
    return ""


def _picked(effect: Effect) -> dict[Who, set[int]]:
    """The picks that it speaks of, by how they are described."""
    tested = (each for who in parties_in(effect.guard) for each in who.within())
    found: dict[Who, set[int]] = {}
    for who in (*effect.parties, *tested):
        if who.scope in SELECTED:
            found.setdefault(unfiltered(who), set()).add(who.pick)
    return found


def _offers(first: Pair, second: Pair) -> str:
    """Whether only one side lets a player take one effect without the other."""
    said, done, next_said, next_done = ({may.id for may in each.mays if not may.implied} for each in (*first, *second))
    share_a_pick = first[1].who.scope in ("up_to", "any") and first[1].who.pick == second[1].who.pick
    is_nested = (
        said & next_said and done & next_done and any(w.optional for e in (*first, second[0]) for w in e.parties)
    )
    is_open = share_a_pick or (said and done and next_said and next_done and not is_nested)
    is_half = bool(said & next_said and first[1].mays and second[1].mays) and bool(done) != bool(next_done)
    is_open = is_open or is_half  # the other is only as optional as its whole ability
    return "" if not is_open or (said == next_said) == (done == next_done) else "tied" if said == next_said else "apart"


def _is_out_of_order(vocabulary: Vocabulary, first: Pair, second: Pair) -> bool:
    reads = partial(_reads, vocabulary)
    for (said, done), (other_said, other_done) in ((first, second), (second, first)):
        read_at = [effect.step if effect.read_step is None else effect.read_step for effect in (said, done)]
        if reads(done.amount or 0, other_done) and (read_at[0] < other_said.step) != (read_at[1] < other_done.step):
            return True
        tests = [[t for t in each.tests if reads(t.test, other_done) and not t.limits] for each in (said, done)]
        if all(tests) and (tests[0][-1].step <= other_said.step) != (tests[1][-1].step <= other_done.step):
            return True
    (said, done), (next_said, next_done) = first, second
    if (said.step < next_said.step) == (done.step < next_done.step) or done.verb == next_done.verb:
        return False
    if _piles(vocabulary, done) & _piles(vocabulary, next_done):
        return not (done.who.among or next_done.who.among or done.who.pick == next_done.who.pick != 0)
    if done.verb in CHANGES and next_done.verb in CHANGES:
        return done.thing == next_done.thing and _may_coincide(done.who, next_done.who)
    # Drawing and then discarding is not discarding and then drawing; but a mere "and" promises no order.
    counting = [usage for usage in vocabulary.usages if usage.unit]
    units = [{form for u in counting if u.verb == e.verb for form in singulars(u.unit)} for e in (done, next_done)]
    are_of_deck = {done.verb, next_done.verb} <= lexicon().lists["deck-verbs"]
    return bool(units[0] & units[1] or are_of_deck) and done.who == next_done.who and "unordered" not in next_said.flags


def _reads(vocabulary: Vocabulary, formula: f.Formula, changer: Effect) -> bool:
    """Whether a formula depends on what an effect changes."""
    held = (var for var in f.variables(formula) if var.kind in ("level", "has") and var.of[1] == changer.thing)
    is_counted = any(who.is_pool and who.group in _piles(vocabulary, changer) for who in parties_in(formula))
    return is_counted or any(_may_coincide(parties_in(var)[0], changer.who) for var in held)


def _may_coincide(a: Who, b: Who) -> bool:
    return not (a.others or b.others) if SELF in (a, b) else a.group == b.group


def _piles(vocabulary: Vocabulary, effect: Effect) -> set[str]:
    """Those whose cards it changes."""
    game = vocabulary.cast.game
    own = game.verbs.get(effect.verb)
    steps = {*own.do.names()} if own and own.do else {effect.verb}
    hands = {id for id, pile in game.piles.items() if pile.kind == "hand"}
    if "draw" in steps:
        return hands | {id for id, pile in game.piles.items() if pile.kind == "deck"}
    is_change = not {"move", "create", "shuffle"}.isdisjoint(map(way_of, steps))
    places = [part for who in (effect.who, effect.rest.get("pile")) if isinstance(who, Who) for part in who.parts]
    inside = {part.name for part in own.do.parts() if isinstance(part, Field)} if own and own.do else set()
    return ({who.group for who in places} | inside & hands) & game.piles.keys() if is_change else set()
