"""Every difference between what a text claims and what its script does, in both directions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulepress.words.claims.text import Claims
from rulepress.words.compare.difference import Difference
from rulepress.words.compare.doubts import Doubts
from rulepress.words.compare.effects import effect_differences
from rulepress.words.compare.events import limit_differences
from rulepress.words.compare.outcomes import come_to_the_same
from rulepress.words.compare.pairing import pair_up
from rulepress.words.compare.relations import relation_differences
from rulepress.words.english.pieces import Parsed
from rulepress.words.english.vocabulary import Vocabulary
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import OPAQUE, Effect, Facts, Stretch

# Differences in how a text is cut into clauses, which vanish if the outcomes are the same.
_OF_FORM = frozenset({"amount", "choice", "optional", "condition", "missing", "extra", "target", "cost"})


def differences(
    vocabulary: Vocabulary, sentences: Sequence[Parsed], claims: Claims, done: Facts, actors: tuple[str, ...]
) -> list[Difference]:
    cast, said = vocabulary.cast, claims.facts
    whole = (sentences[0].at[0], sentences[-1].at[1]) if sentences else (0, 0)
    pairs, extra, missing = pair_up(said.effects, done.effects)
    found = [difference for pair in pairs for difference in effect_differences(cast, *pair)]
    found += relation_differences(vocabulary, pairs)
    is_obscure = any(effect.verb == OPAQUE for effect in done.effects)
    found += (_extra(effect, is_obscure) for effect in extra)
    found += (_missing(effect, _last_read(claims, whole)) for effect in missing if "quiet" not in effect.flags)
    if (
        found
        and all(each.aspect in _OF_FORM for each in found)
        and come_to_the_same(cast, said.effects, done.effects, actors)
    ):
        found = [each for each in found if not each.sure and each.aspect == "cost"]
    has_hidden_test = any(effect.guard != f.ALWAYS for effect in done.effects)
    found += limit_differences(cast, said, done, whole, has_hidden_test)
    vague = [each.said for each in found if each.said and each.done is None and not each.sure]
    if claims.unread or vague:
        doubts = Doubts(vocabulary, sentences, claims, vague)
        found = [doubts.weigh(each) for each in found]
    return [*found, *_stray_numbers(claims, [effect for effect in missing if "quiet" not in effect.flags])]


def _extra(said: Effect, is_obscure: bool) -> Difference:
    is_vague = bool(said.flags & {"faint", "negated", "unsure"}) or said.flags >= {"any-verb", "unknown-thing"}
    is_vague |= said.amount is not None and f.is_unknown(said.amount)
    if "unknown-thing" in said.flags:
        return Difference(
            "unknown-term", said.parts.get("thing", said.mark.at), said, sure=not is_vague and not is_obscure
        )
    return Difference(
        "cost" if said.verb == "pay" else "extra", said.mark.at, said, sure=not is_vague and not is_obscure
    )


def _missing(done: Effect, at: Stretch) -> Difference:
    return Difference("cost" if done.verb == "pay" else "missing", at, None, done, done.mark)


def _last_read(claims: Claims, whole: Stretch) -> Stretch:
    return claims.facts.effects[-1].mark.at if claims.facts.effects else whole


def _stray_numbers(claims: Claims, missing: Sequence[Effect]) -> Iterator[Difference]:
    """Even in words that were not parsed, "3 Keys" is wrong if all that the script does with Keys is by 2."""
    for phrase in claims.unread:
        tokens = phrase.tokens
        for number, noun in zip(tokens, tokens[1:], strict=False):
            thing = noun.terms.get("@resource")
            about = [effect for effect in missing if effect.thing == thing]
            mentions = sum(token.terms.get("@resource") == thing for run in claims.unread for token in run.tokens)
            if number.number is None or len(about) != 1 or mentions != 1 or not isinstance(about[0].amount, int):
                continue
            numbers = {token.number for run in claims.unread for token in run.tokens}
            if about[0].amount not in numbers:
                parts = {"amount": (number.start, number.end), "thing": (noun.start, noun.end)}
                said = replace(
                    about[0],
                    amount=number.number,
                    parts=parts,
                    mark=replace(about[0].mark, at=(number.start, noun.end), script=None),
                )
                yield Difference("amount", parts["amount"], said, about[0], about[0].mark)
