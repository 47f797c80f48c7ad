"""Every difference between what a text claims and what its script does, in both directions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulepress.words.claims.items import Item
from rulepress.words.claims.text import Claims
from rulepress.words.compare.effects import effect_mismatches
from rulepress.words.compare.events import limit_mismatches
from rulepress.words.compare.mismatch import Mismatch
from rulepress.words.compare.near_misses import changed_words, stray_numbers
from rulepress.words.compare.outcomes import come_to_the_same
from rulepress.words.compare.pairing import pair_up
from rulepress.words.compare.relations import relation_mismatches
from rulepress.words.compare.unread import UnreadWords
from rulepress.words.english.pieces import Parsed
from rulepress.words.english.vocabulary import Vocabulary
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import OPAQUE, PREVENT, Effect, Facts

# Differences in how a text is cut into clauses, which vanish if the outcomes are the same.
_OF_FORM = frozenset({"amount", "choice", "optional", "condition", "missing", "extra", "target", "cost"})
_OF_STRUCTURE = frozenset({"choice", "optional", "condition", "extra"})


def mismatches(
    vocabulary: Vocabulary, sentences: Sequence[Parsed], claims: Claims, done: Facts, actors: tuple[str, ...]
) -> list[Mismatch]:
    cast, said = vocabulary.cast, claims.facts
    whole = (sentences[0].at[0], sentences[-1].at[1]) if sentences else (0, 0)
    pairs, extra, missing = pair_up(said.effects, done.effects)
    found = [mismatch for pair in pairs for mismatch in effect_mismatches(cast, *pair)]
    found += relation_mismatches(vocabulary, pairs)
    found += _undenied(extra, missing)
    is_obscure = any(effect.verb == OPAQUE for effect in done.effects)
    found += (_extra(effect, is_obscure) for effect in extra)
    unstated = [effect for effect in missing if "quiet" not in effect.flags]
    end = said.effects[-1].mark.at if said.effects else whole
    found += (Mismatch("cost" if each.verb == "pay" else "missing", end, None, each, each.mark) for each in unstated)
    if (
        found
        and all(each.aspect in _OF_FORM for each in found)
        and come_to_the_same(said.effects, done.effects, actors)
    ):
        found = [each for each in found if not each.sure and each.aspect == "cost"]
    found += _idle_rolls(claims)
    has_hidden_test = any(effect.guard != f.ALWAYS for effect in done.effects)
    found += limit_mismatches(cast, said, done, whole, has_hidden_test)
    vague = [each.said for each in found if each.said and each.done is None and not each.sure]
    if claims.unread or vague:
        unread = UnreadWords(vocabulary, sentences, claims, vague)
        found = [unread.weigh(each) for each in found]
    if _seems_misread(claims, found):
        return [replace(each, sure=False) for each in found]
    if found and not any(each.sure for each in found):
        found += stray_numbers(claims, unstated)
        found += changed_words(vocabulary, sentences, claims, done.effects)
    return found


def _seems_misread(claims: Claims, found: Sequence[Mismatch]) -> bool:
    """A slip changes one thing. Several kinds of fault at once, in a text built in a rare way, point to the reader."""
    aspects = {each.aspect for each in found if each.sure}
    return len(aspects) > 1 and not aspects.isdisjoint(_OF_STRUCTURE) and any(map(_is_rare, claims.items))


def _is_rare(item: Item) -> bool:
    if item.kind == "if":
        return not item.phrase.has_word("if", "unless")
    return (
        item.kind in ("may", "declined", "unable", "by", "scale", "unless")
        or any(key in item.phrase for key in ("elided", "source", "echo", "price"))
        or (item.is_step and "happening" in item.phrase)
    )


def _undenied(extra: Sequence[Effect], missing: Sequence[Effect]) -> Iterator[Mismatch]:
    """A text that allows the very thing that its trigger forbids."""
    for done in missing:
        stopped = (
            {(each.verb, each.thing) for each in done.when.occurrences} if done.when and done.verb == PREVENT else ()
        )
        for said in extra:
            if (said.verb, said.thing) in stopped and said.mays:
                yield Mismatch("negation", said.mark.at, said, done, done.mark)


def _idle_rolls(claims: Claims) -> Iterator[Mismatch]:
    """A roll is only checked through the tests and amounts that use its result."""
    rolls = [item for item in claims.items if item.kind == "roll"]
    formulas = [part for effect in claims.facts.effects for part in (effect.guard, effect.amount or 0)] if rolls else []
    if not any(var.kind == "roll" for formula in formulas for var in f.variables(formula)):
        yield from (Mismatch("extra", item.phrase.at, sure=False) for item in rolls)


def _extra(said: Effect, is_obscure: bool) -> Mismatch:
    is_vague = bool(said.flags & {"faint", "negated", "unsure"}) or said.flags >= {"any-verb", "unknown-thing"}
    is_vague |= said.amount is not None and f.is_unknown(said.amount)
    is_vague |= "unnamed" in said.flags or said.flags >= {"loose", "unknown-thing"}
    sure = not is_vague and not is_obscure
    if "unknown-thing" in said.flags:
        return Mismatch("unknown-term", said.parts.get("thing", said.mark.at), said, sure=sure)
    return Mismatch("cost" if said.verb == "pay" else "extra", said.mark.at, said, sure=sure)
