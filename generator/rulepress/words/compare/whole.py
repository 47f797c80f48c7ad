"""Every difference between what a text claims and what its script does, in both directions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulepress.words.claims.text import Claims
from rulepress.words.compare.circumstances import limit_mismatches
from rulepress.words.compare.effects import effect_mismatches
from rulepress.words.compare.mismatch import Mismatch
from rulepress.words.compare.outcomes import come_to_the_same
from rulepress.words.compare.pairing import Pair, pair_up
from rulepress.words.compare.parties import target
from rulepress.words.compare.relations import relation_mismatches
from rulepress.words.english.pieces import Parsed
from rulepress.words.english.vocabulary import Vocabulary
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.facts import OPAQUE, PREVENT, Effect, Facts, OnlyIf
from rulepress.words.meaning.parties import about

# Differences in how a text is cut into clauses, which vanish if the outcomes are the same.
_OF_FORM = frozenset({"amount", "choice", "optional", "condition", "missing", "extra", "target", "cost"})


def mismatches(
    vocabulary: Vocabulary, sentences: Sequence[Parsed], claims: Claims, done: Facts, actors: tuple[str, ...]
) -> list[Mismatch]:
    cast, said = vocabulary.cast, claims.facts
    whole = (sentences[0].at[0], sentences[-1].at[1]) if sentences else (0, 0)
    pairs, extra, missing = pair_up(said.effects, done.effects)
    _fill_targets(cast, pairs, said.effects, actors)
    found = [mismatch for pair in pairs for mismatch in effect_mismatches(cast, *pair, actors)]
    found += relation_mismatches(vocabulary, pairs)
    found += _undenied(extra, missing)
    is_obscure = any(effect.verb == OPAQUE for effect in done.effects)
    for each in extra:
        is_vague = is_obscure or bool(each.flags & {"faint", "negated"}) or f.is_unknown(each.amount or 0)
        found.append(Mismatch("cost" if each.verb == "pay" else "extra", each.mark.at, each, sure=not is_vague))
    end = said.effects[-1].mark.at if said.effects else whole
    for each in (effect for effect in missing if "quiet" not in effect.flags):
        found.append(
            Mismatch("cost" if each.verb == "pay" else "missing", end, None, each, each.mark, each.verb != OPAQUE)
        )
    if (
        found
        and all(each.aspect in _OF_FORM for each in found)
        and come_to_the_same(said.effects, done.effects, actors)
    ):
        found = [each for each in found if each.how in ("asks", "limits") or (each.aspect == "cost" and not each.sure)]
    found += _idle(claims)
    return [*found, *limit_mismatches(cast, said, done, whole)]


def _fill_targets(cast: Cast, pairs: Sequence[Pair], said: Sequence[Effect], actors: tuple[str, ...]) -> None:
    """Where a text leaves its target unstated, it is the script's from then on, if that is the usual one."""
    for claim, effect in pairs:
        if (old := claim.who).scope == "unstated" and target(cast, claim, effect, actors) is None:
            new = replace(effect.who, pick=old.pick)
            for each in said:
                each.who, each.amount = (
                    new if each.who.pick == old.pick else each.who,
                    each.amount and about(each.amount, new, old),
                )
                each.frames = tuple(
                    replace(frame, test=about(frame.test, new, old)) if isinstance(frame, OnlyIf) else frame
                    for frame in each.frames
                )


def _undenied(extra: Sequence[Effect], missing: Sequence[Effect]) -> Iterator[Mismatch]:
    """A text that allows the very thing that its trigger forbids."""
    for done in (each for each in missing if each.verb == PREVENT):
        stopped = {(each.verb, each.thing) for each in done.when.occurrences} if done.when else set()
        for said in extra:
            if (said.verb, said.thing) in stopped and said.mays:
                yield Mismatch("negation", said.mark.at, said, done, done.mark)


def _idle(claims: Claims) -> Iterator[Mismatch]:
    """A roll, a test or an event is only checked through the effects that hang on it."""
    effects = claims.facts.effects
    marks = {frame.mark.at for effect in effects for frame in effect.frames}
    formulas = [part for effect in effects for part in (effect.guard, effect.amount or 0)]
    is_rolled = any(var.kind == "roll" for formula in formulas for var in f.variables(formula))
    for item in claims.items:
        governs = item.phrase.at in marks or any(item.frame in each.frames for each in claims.items if each.effects)
        if (item.kind == "roll" and not is_rolled) or (item.kind in ("if", "event", "needs") and not governs):
            yield Mismatch("extra", item.phrase.at, sure=False)
