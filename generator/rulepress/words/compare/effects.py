"""Which claim goes with which effect, and how the two differ. Every field of an effect is compared here."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulepress.words.compare import parties
from rulepress.words.compare.circumstances import circumstance_mismatches
from rulepress.words.compare.mismatch import Aspect, Mismatch
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.facts import CHANGES, EVENT_AMOUNT, LOOSE, OPAQUE, Effect, way_of
from rulepress.words.meaning.formula import Formula
from rulepress.words.meaning.parties import OWNER, SELF, THIS, Who, about, unfiltered

Pair = tuple[Effect, Effect]  # as said, as done
Difference = tuple[Aspect, str, bool | None]  # with the part of the clause, and whether it is certain, if there is one


def pair_up(said: Sequence[Effect], done: Sequence[Effect]) -> tuple[list[Pair], list[Effect], list[Effect]]:
    """The likeliest pairs first; then the claims and the effects that are left over."""
    ways = ((_distance(a, b, len(said) == len(done)), i, j) for i, a in enumerate(said) for j, b in enumerate(done))
    candidates = sorted((distance, abs(i - j), i, j) for distance, i, j in ways if distance is not None)
    partners: dict[int, int] = {}
    for _, _, i, j in candidates:
        if i not in partners and j not in partners.values():
            partners[i] = j
    extra = [claim for i, claim in enumerate(said) if i not in partners]
    missing = [effect for j, effect in enumerate(done) if j not in partners.values()]
    return [(said[i], done[j]) for i, j in sorted(partners.items())], extra, missing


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
        is_alike = (size and (way or who)) or (
            are_even and ((who and way) or {way_of(said.verb), way_of(done.verb)} == {"draw", "move"})
        )
        if "quiet" in done.flags or said.flags & LOOSE or not is_alike:
            return None
    framing = sum(bool(getattr(said, name)) != bool(getattr(done, name)) for name in ("mays", "options", "when"))
    detail = 3 * (not f.same_test(said.guard, done.guard)) + 2 * (not size) + 2 * (said.rest != done.rest)
    whom = 0 if who else 3 if said.who.group == done.who.group else 4
    return 20 * (not thing) + 6 * (not way) + 5 * ("negated" in said.flags) + whom + detail + framing


def effect_mismatches(cast: Cast, said: Effect, done: Effect, actors: tuple[str, ...]) -> Iterator[Mismatch]:
    if "negated" in said.flags:
        yield Mismatch("negation", said.mark.at, said, done, done.mark)
        return
    whom: Difference = ("target", "who", parties.target(cast, said, done, actors))
    for aspect, part, sure in (*_substance(cast, said, done), whom):
        if sure is not None:
            yield Mismatch(aspect, said.at(part), said, done, done.mark, sure, how=_how(aspect, part, said, done))
    yield from circumstance_mismatches(cast, said, done, actors)


def _how(aspect: Aspect, part: str, said: Effect, done: Effect) -> str:
    if aspect == "amount" and part == "amount" and (said.verb == "set") == (done.verb == "set"):
        return done.verb if done.verb in CHANGES else "other"
    return "" if part == "who" in said.parts else "unnamed" if part == "who" else "whole"


def _substance(cast: Cast, said: Effect, done: Effect) -> Iterator[Difference]:
    """What happens, and how much."""
    if not same_thing(said, done):
        short, full = ({*cast.label(each.thing).lower().split()} for each in (said, done))
        script = getattr(cast.game.verbs.get(done.verb), "do", None)
        is_its_work = script and said.amount is None and {said.verb, said.thing} <= {*script.names()}
        is_shortened = short and short < full  # "Attack" may be Fire Attack
        yield "thing", "thing" if said.thing else "", not (is_shortened or is_its_work)
    elif said.verb in CHANGES and "set" in (said.verb, done.verb):
        aspect: Aspect = "amount" if said.verb == done.verb or not same_size(said, done) else "direction"
        levels = (_new_level(cast, effect, done.who) for effect in (said, done))
        yield aspect, "amount" if aspect == "amount" else "verb", parties.amounts(*levels)
    else:
        yield "direction", "verb", None if same_way(said, done) else True
        yield "cost", "verb", False if done.verb == "pay" and "plain-loss" in said.flags else None
        yield "cost", "verb", False if _is_free_to_the_poor(said, done) else None
        is_split = done.amount == 1 != done.times and (said.amount, said.times) == (done.times, 1)
        amounts = False if is_split else _sizes(cast, _restated(said, done.who), done)
        implied = None if done.amount in (0, 1) else False
        yield "amount", "amount", implied if "implied-amount" in said.flags else amounts
        yield "amount", "", False if is_split else parties.amounts(said.times, done.times)
        for name in {**said.rest, **done.rest}:
            stated, actual = said.rest.get(name), done.rest.get(name)
            if name == "actor" and actual is None:  # whoever is said to do it must be the reader, or have some part
                is_own = isinstance(stated, Who) and (
                    not (stated.pick or stated.others) or unfiltered(stated) in map(unfiltered, done.parties)
                )
                is_person = isinstance(stated, Who) and not cast.is_cards(stated)
                yield "target", name, None if is_own else is_person and cast.is_cards(done.who)
            elif name == "actor" and stated is None:
                yield "target", name, None if actual == said.who.chooser else cast.is_cards(done.who)
            elif not (name == "pile" and isinstance(actual, Who) and stated == _own_pile(actual, done)):
                kind: Aspect = "amount" if isinstance(actual, int) else "target" if isinstance(actual, Who) else "thing"
                yield "direction" if name in ("pile", "end") else kind, name, parties.argument(cast, stated, actual)


def _is_free_to_the_poor(said: Effect, done: Effect) -> bool:
    """A loss goes ahead whatever one has, where a payment would be refused."""
    is_unasked = (said.verb, done.verb, done.who) == ("pay", "lose", SELF) and isinstance(done.amount, int)
    return is_unasked and all(done.thing not in var.of for var in done.variables)


def _sizes(cast: Cast, stated: Formula, done: Effect) -> bool | None:
    """As `parties.amounts`. A text may give what a growing card starts with, or so much per unit of an event."""
    actual = done.amount or 0
    if way_of(done.verb) == "lose" and all(f.X in f.variables(each) for each in (stated, actual)):
        stated, actual = (f.apply("min", each, cast.level(done.who, done.thing)) for each in (stated, actual))
    if (differs := parties.amounts(stated, actual)) and stated:
        grown = (var for var in f.variables(actual) if var.kind == "level" and var.of[0] == THIS)
        is_start = any(stated == f.substitute(actual, var, 0) for var in grown)
        return not (is_start or f.same_amount(f.apply("*", stated, EVENT_AMOUNT), actual))
    return differs


def _own_pile(pile: Who, effect: Effect) -> Who:
    """A card's own pile, put as that of whoever holds it."""
    return replace(pile, holder=effect.who.holder) if pile.holder == OWNER and effect.who.holder else pile


def _restated(effect: Effect, who: Who) -> Formula:
    """An amount about the text's target, as one about the script's, so that a wrong target is reported once."""
    return effect.amount or 0 if effect.who.scope == "self" else about(effect.amount or 0, who, effect.who)


def _new_level(cast: Cast, effect: Effect, who: Who) -> Formula:
    amount = _restated(effect, who)
    sign = "+" if effect.verb == "gain" else "-"
    return amount if effect.verb == "set" else f.apply(sign, cast.level(who, effect.thing), amount)
