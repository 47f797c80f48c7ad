"""How one claim differs from the effect that it is paired with."""

from collections.abc import Iterator
from dataclasses import replace

from rulepress.words.compare.events import timing_mismatches
from rulepress.words.compare.mismatch import Aspect, Mismatch
from rulepress.words.compare.pairing import same_size, same_thing, same_way
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.facts import CHANGES, Effect, Who, about
from rulepress.words.meaning.formula import Formula
from rulepress.words.sentences import Stretch


def effect_mismatches(cast: Cast, said: Effect, done: Effect) -> Iterator[Mismatch]:
    def differs(aspect: Aspect, part: str = "", sure: bool = True) -> Mismatch:
        return Mismatch(aspect, said.parts.get(part, said.mark.at), said, done, done.mark, sure)

    if "negated" in said.flags:
        yield differs("negation")
        return
    if not said.flags.isdisjoint(("any-verb", "unsure")):
        yield differs("thing", sure=False)
    if name := _unknown_name(said.amount or 0):
        yield Mismatch("unknown-term", name, said, done, done.mark)
    else:
        yield from (differs(*found) for found in _substance(cast, said, done))
    if (sure := _target(cast, said, done)) is not None:
        yield differs("unknown-term" if "unknown-who" in said.flags else "target", "who", sure)
    yield from _guard(said, done)
    if is_optional(said) != is_optional(done) and not (_may_be_nobody(said.who) and _may_be_nobody(done.who)):
        at = said.mays[0].mark.at if said.mays else said.mark.at
        yield Mismatch("optional", at, said, done, done.mays[0].mark if done.mays else done.mark)
    yield from timing_mismatches(cast, said, done)


def is_optional(effect: Effect) -> bool:
    return bool(effect.mays) or (effect.who.scope == "up_to" and effect.who.count == 1)


def _may_be_nobody(who: Who) -> bool:
    return who.scope in ("any", "up_to")


def _substance(cast: Cast, said: Effect, done: Effect) -> Iterator[tuple[Aspect, str, bool]]:
    """Differences in what happens and how much: the aspect, the part of the clause, and whether it is certain."""
    is_change = said.verb in CHANGES and done.verb in CHANGES
    if "unknown-thing" in said.flags:
        yield (
            "unknown-term",
            "thing",
            "faint" not in said.flags
            or ("any-verb" not in said.flags and isinstance(said.amount, int) and same_size(said, done)),
        )
    elif not same_thing(said, done):
        yield "thing", "thing" if said.thing else "", said.flags.isdisjoint(("any-verb", "unsure")) or is_change
    elif is_change and "set" in (said.verb, done.verb):
        a, b = _new_level(cast, said, done.who), _new_level(cast, done, done.who)
        if not f.same_amount(a, b):
            aspect: Aspect = "amount" if said.verb == done.verb or not same_size(said, done) else "direction"
            yield aspect, "amount" if aspect == "amount" else "verb", not (f.is_unknown(a) or f.is_unknown(b))
    else:
        if not same_way(said, done) and "any-verb" not in said.flags:
            yield "direction", "verb", True
        elif done.verb == "pay" and "plain-loss" in said.flags:
            yield "cost", "verb", False
        yield from _amount(said, done)
        for name, value in said.rest.items():
            if (sure := _argument(value, done.rest.get(name, value))) is not None:
                yield (
                    "thing" if isinstance(value, str) else "target" if isinstance(value, Who) else "amount",
                    name,
                    sure,
                )


def _amount(said: Effect, done: Effect) -> Iterator[tuple[Aspect, str, bool]]:
    if said.amount is None or done.amount is None:
        return
    stated = _about_the_same(said.amount, said.who, done.who)
    if f.is_unknown(stated) or f.is_unknown(done.amount):
        yield "amount", "amount", False
    elif not f.same_amount(stated, done.amount):
        yield "amount", "amount", not (_is_obscure(stated) or _is_obscure(done.amount))


def _argument(said: object, done: object) -> bool | None:
    """None if they agree; else whether the difference is certain."""
    if said == done or (isinstance(said, str) and isinstance(done, str) and said.lower() == done.lower()):
        return None
    if isinstance(said, int | f.Var | f.Op) and isinstance(done, int | f.Var | f.Op):
        return None if f.same_amount(said, done) else not _is_obscure(done)
    return type(said) is type(done)


def _is_obscure(formula: Formula) -> bool:
    """Whether it rests on something that text has no settled way to name."""
    return any(
        var.kind in ("unknown", "call")
        or (var.kind == "given" and var.of[0] != "name")
        or any(isinstance(part, Who) and part.scope == "unknown" for part in var.of)
        or any(isinstance(part, Who) and _is_obscure(part.where) for part in var.of)
        for var in f.variables(formula)
    )


def _about_the_same(formula: Formula, said: Who, done: Who) -> Formula:
    """A formula about the text's target, restated for the script's, so that a wrong target is reported once."""
    return formula if said == done or said.scope == "self" else about(formula, done, said)


def _new_level(cast: Cast, effect: Effect, who: Who) -> Formula:
    amount = _about_the_same(effect.amount or 0, effect.who, who)
    if effect.verb == "set":
        return amount
    return f.apply("+" if effect.verb == "gain" else "-", cast.level(who, effect.thing), amount)


def _target(cast: Cast, said: Effect, done: Effect) -> bool | None:
    """None if the text names the right party; else whether the difference is certain."""
    a, b = (replace(e.who, scope="one") if e.who.scope == "up_to" and e.who.count == 1 else e.who for e in (said, done))
    if a == b or (
        a.scope == b.scope and (a.group, a.others) == (b.group, b.others) and f.same_amount(a.count, b.count)
    ):
        return None
    signature = cast.signatures.get(done.verb)
    if signature and (not signature.who or signature.who not in signature.spoken):
        unnamed = ("self", "the", "named", "unknown")
        if a.scope in unnamed and b.scope in unnamed and ("implied-who" in said.flags or not signature.who):
            return None
    if "unknown-who" in said.flags:
        return "faint" not in said.flags
    if a.scope == "unknown":
        return None if b.scope == "the" else b.scope not in ("one", "named", "unknown")
    if (
        b.scope == "unknown"
        or (b.scope == "named" and a.scope not in ("self", "every", "the"))
        or a.scope == "named" == b.scope
    ):
        return False
    is_narrowed = a.group != b.group and cast.roles_of(b.group) == {a.group}
    return not (is_narrowed and (a.scope, a.others, a.count) == (b.scope, b.others, b.count))


def _needed(effect: Effect) -> Formula:
    """An effect's guard, less a test that changes nothing: "if you are Tired, you are no longer Tired"."""
    if effect.amount is not None or effect.verb not in ("gain", "lose") or not effect.frames:
        return effect.guard
    held = f.Var("has", (effect.who, effect.thing))
    idle = held if effect.verb == "lose" else f.negate(held)
    return f.all_of(test for test in f.conjuncts(effect.guard) if test != idle)


def _guard(said: Effect, done: Effect) -> Iterator[Mismatch]:
    stated, actual = _about_the_same(_needed(said), said.who, done.who), _needed(done)
    if (f.same_test(stated, actual) or f.same_test(said.guard, done.guard)) and not f.is_unknown(actual):
        return
    wrong = next((frame for frame in said.tests if all(frame.test != other.test for other in done.tests)), None)
    right = next((frame for frame in done.tests if all(frame.test != other.test for other in said.tests)), None)
    is_sure = not (_is_obscure(stated) or _is_obscure(actual)) or (not said.tests and not f.is_unknown(actual))
    is_sure |= _same_calls(stated, actual)
    at = wrong.mark.at if wrong else said.mark.at
    if name := _unknown_name(stated):
        yield Mismatch("unknown-term", name, said, done, right.mark if right else done.mark)
    else:
        yield Mismatch("condition", at, said, done, right.mark if right and right.mark.script else done.mark, is_sure)


def _unknown_name(formula: Formula) -> Stretch | None:
    """Where a test or an amount names something that the game does not declare."""
    places = [var.of[2] for var in f.variables(formula) if var.kind == "given" and var.of[0] == "name"]
    return next((at for at in places if isinstance(at, tuple)), None)


def _same_calls(a: Formula, b: Formula) -> bool:
    """Whether two tests ask the game's own verbs the same questions, so that their answers can be compared."""
    verbs = [{var.of[0] for var in f.variables(test) if var.kind == "call"} for test in (a, b)]
    return bool(verbs[0]) and verbs[0] == verbs[1] and not f.is_unknown(a) and not f.is_unknown(b)
