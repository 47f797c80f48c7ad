"""How one claim differs from the effect that it is paired with. Every field of an effect is compared here."""

from collections.abc import Iterator

from rulepress.words.compare import parties
from rulepress.words.compare.circumstances import circumstance_mismatches
from rulepress.words.compare.mismatch import Aspect, Mismatch
from rulepress.words.compare.pairing import same_size, same_thing, same_way
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.facts import CHANGES, Effect
from rulepress.words.meaning.formula import Formula
from rulepress.words.meaning.parties import Who, about

Difference = tuple[Aspect, str, bool | None]  # with the part of the clause, and whether it is certain, if there is one


def effect_mismatches(cast: Cast, said: Effect, done: Effect, actors: tuple[str, ...]) -> Iterator[Mismatch]:
    if "negated" in said.flags:
        yield Mismatch("negation", said.mark.at, said, done, done.mark)
        return
    whom: Difference = ("target", "who", parties.target(cast, said, done, actors))
    for aspect, part, sure in (*_substance(cast, said, done), whom):
        if sure is not None:
            yield Mismatch(
                aspect,
                said.parts.get(part, said.mark.at),
                said,
                done,
                done.mark,
                sure,
                how=_how(aspect, part, said, done),
            )
    yield from circumstance_mismatches(cast, said, done, actors)


def _how(aspect: Aspect, part: str, said: Effect, done: Effect) -> str:
    if aspect == "amount" and part == "amount" and (said.verb == "set") == (done.verb == "set"):
        return done.verb if done.verb in CHANGES else "other"
    return "" if part == "who" in said.parts else "unnamed" if part == "who" else "whole"


def _substance(cast: Cast, said: Effect, done: Effect) -> Iterator[Difference]:
    """What happens, and how much."""
    if not same_thing(said, done):
        yield "thing", "thing" if said.thing else "", True
    elif said.verb in CHANGES and "set" in (said.verb, done.verb):
        aspect: Aspect = "amount" if said.verb == done.verb or not same_size(said, done) else "direction"
        levels = (_new_level(cast, effect, done.who) for effect in (said, done))
        yield aspect, "amount" if aspect == "amount" else "verb", parties.amounts(*levels)
    else:
        yield "direction", "verb", None if same_way(said, done) else True
        yield "cost", "verb", False if done.verb == "pay" and "plain-loss" in said.flags else None
        amounts = parties.amounts(_restated(said, done.who), done.amount or 0)
        yield (
            "amount",
            "amount",
            amounts if "implied-amount" not in said.flags else None if done.amount in (0, 1) else False,
        )
        yield "amount", "", parties.amounts(said.times, done.times)
        for name in {**said.rest, **done.rest}:
            stated, actual = said.rest.get(name), done.rest.get(name)
            if name == "actor" and actual is None:  # whoever is said to do it must be the reader, or have some part
                is_own = isinstance(stated, Who) and (not (stated.pick or stated.others) or stated in done.parties)
                yield (
                    "target",
                    name,
                    None
                    if is_own
                    else isinstance(stated, Who) and not cast.is_cards(stated) and cast.is_cards(done.who),
                )
            elif name == "actor" and stated is None:
                yield "target", name, cast.is_cards(done.who)
            else:
                kind: Aspect = "amount" if isinstance(actual, int) else "target" if isinstance(actual, Who) else "thing"
                yield "direction" if name in ("pile", "end") else kind, name, parties.argument(cast, stated, actual)


def _restated(effect: Effect, who: Who) -> Formula:
    """An amount about the text's target, as one about the script's, so that a wrong target is reported once."""
    return effect.amount or 0 if effect.who.scope == "self" else about(effect.amount or 0, who, effect.who)


def _new_level(cast: Cast, effect: Effect, who: Who) -> Formula:
    amount = _restated(effect, who)
    return (
        amount
        if effect.verb == "set"
        else f.apply("+" if effect.verb == "gain" else "-", cast.level(who, effect.thing), amount)
    )
