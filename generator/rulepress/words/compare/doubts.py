"""What the unread words of a text might be saying. A difference that they could explain is not reported."""

from collections.abc import Sequence
from dataclasses import replace

from rulepress.words.claims.text import Claims
from rulepress.words.compare.difference import Difference
from rulepress.words.english.inflect import plain_forms
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.pieces import Parsed
from rulepress.words.english.tokens import Token
from rulepress.words.english.vocabulary import MECHANICAL, Vocabulary
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import CHANGES, OPAQUE, PREVENT, Effect, Stretch

_SIGNALS = {
    "amount": ("amount",),
    "target": ("who",),
    "condition": ("guard", "negation"),
    "optional": ("optional",),
    "choice": ("choice", "optional"),
    "direction": ("negation",),
    "negation": ("guard",),
    "extra": ("negation", "guard", "timing"),
    "trigger": ("guard", "timing", "order"),
    "duration": ("timing",),
    "frequency": ("timing",),
    "order": ("order",),
}
_REACH_ACROSS = ("condition", "optional", "choice", "trigger", "duration", "frequency", "target", "amount")


class Doubts:
    def __init__(self, vocabulary: Vocabulary, sentences: Sequence[Parsed], claims: Claims) -> None:
        self.vocabulary = vocabulary
        self.runs: list[tuple[Stretch, list[Token]]] = []  # each sentence, and its unread tokens
        for sentence in sentences:
            start, end = sentence.at
            tokens = [token for phrase in claims.unread for token in phrase.tokens if start <= token.start < end]
            if tokens:
                self.runs.append((sentence.at, tokens))

    def weigh(self, difference: Difference) -> Difference:
        return replace(difference, sure=False) if difference.sure and self._explains(difference) else difference

    def _explains(self, difference: Difference) -> bool:
        aspect, said, done = difference.aspect, difference.said, difference.done
        if aspect in ("missing", "cost") and said is None and done:
            return any(self._could_state(tokens, done) for _, tokens in self.runs)
        signals = frozenset().union(*(lexicon().signals[name] for name in _SIGNALS.get(aspect, ())))
        for (start, end), tokens in self.runs:
            is_here = start <= (said.mark.at if said else difference.at)[0] < end
            has_signal = any(token.word in signals for token in tokens)
            if is_here and (has_signal or self._bears_on(difference, tokens)):
                return True
            if aspect in _REACH_ACROSS and has_signal and self._is_about_rules(tokens, aspect):
                return True
            if aspect in ("thing", "unknown-term") and done and self._names(tokens, done):
                return True
        return False

    def _bears_on(self, difference: Difference, tokens: Sequence[Token]) -> bool:
        """Whether unread words beside a clause could be part of it."""
        if difference.aspect == "extra" or (difference.done and difference.done.verb == PREVENT):
            return difference.said is not None and _touches(difference.said, tokens)
        if difference.aspect == "target":
            implied = difference.said is not None and "implied-who" in difference.said.flags
            return any(token.terms.keys() & {"@role", "@single", "@people"} for token in tokens) or (
                implied and difference.said is not None and _touches(difference.said, tokens)
            )
        return difference.aspect in ("amount", "condition") and any(token.tags & MECHANICAL for token in tokens)

    def _is_about_rules(self, tokens: Sequence[Token], aspect: str) -> bool:
        """Whether another sentence is more than colour."""
        words = {token.word for token in tokens}
        if words & lexicon().lists["rules-talk"]:
            return True
        if aspect in ("duration", "frequency", "trigger"):
            return any("@period" in token.terms or "@step" in token.terms for token in tokens)
        return any(
            token.kind == "digits" or (token.terms.keys() & _TERMS and token.text[0].isupper()) for token in tokens
        )

    def _names(self, tokens: Sequence[Token], effect: Effect) -> bool:
        """Whether the words name an effect's thing, or its verb, or what that verb counts."""
        if effect.verb in CHANGES:
            return any(effect.thing in token.terms.values() for token in tokens)
        usages = [usage for usage in self.vocabulary.usages if usage.verb == effect.verb]
        heads = {usage.head for usage in usages} | set(effect.verb.split("_"))
        words = heads.union(*(line for line in lexicon().synonyms if line & heads and effect.amount is None))
        words |= {word for usage in usages for word in (plain_forms(usage.unit) if usage.unit else usage.content)}
        words -= lexicon().lists["grammatical"]
        return any(words & plain_forms(token.word) or effect.verb in token.terms.values() for token in tokens)

    def _could_state(self, tokens: Sequence[Token], effect: Effect) -> bool:
        if self._names(tokens, effect):
            return True
        if effect.verb == OPAQUE or effect.when or effect.verb not in (*CHANGES, *self.vocabulary.cast.signatures):
            return True
        if any(
            token.number is not None and token.word != "one" and token.number in f.pieces(effect.amount or 0)
            for token in tokens
        ):
            return True
        group = effect.who.group
        names_party = any(token.text[0].isupper() and group and group in token.terms.values() for token in tokens)
        return (names_party and effect.amount is None) or bool({t.word for t in tokens} & lexicon().lists["rules-talk"])


_TERMS = {"@resource", "@condition", "@role", "@single", "@unit"}


def _touches(effect: Effect, tokens: Sequence[Token]) -> bool:
    start, end = effect.mark.at
    return any(0 <= start - token.end <= 1 or 0 <= token.start - end <= 1 for token in tokens)
