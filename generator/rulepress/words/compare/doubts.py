"""What the unread words of a text might be saying. A difference that they could explain is not reported."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rulepress.words.claims.text import Claims
from rulepress.words.compare.difference import Difference
from rulepress.words.english.inflect import plain_forms
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.pieces import Parsed
from rulepress.words.english.tokens import Token
from rulepress.words.english.vocabulary import MECHANICAL, Vocabulary
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import CHANGES, OPAQUE, PREVENT, SELF, Effect

_SIGNALS = {
    "amount": ("amount",),
    "target": ("who",),
    "condition": ("guard", "negation"),
    "optional": ("optional",),
    "choice": ("choice", "optional"),
    "direction": ("negation",),
    "negation": ("guard", "negation"),
    "extra": ("negation", "guard", "timing"),
    "trigger": ("guard", "timing", "order"),
    "duration": ("timing",),
    "frequency": ("timing",),
    "order": ("order",),
}
_REACH_ACROSS = ("condition", "optional", "choice", "trigger", "duration", "frequency", "target", "amount")
_OF_STRUCTURE = ("condition", "optional", "choice")  # any unread part of a rule might alter these


class _Run(NamedTuple):
    """The unread tokens of one sentence, and whether the rest of it states a rule."""

    start: int
    end: int
    tokens: list[Token]
    has_rule: bool


class Doubts:
    """`vague` are claims too uncertain to count, whose words are as good as unread."""

    def __init__(
        self, vocabulary: Vocabulary, sentences: Sequence[Parsed], claims: Claims, vague: Sequence[Effect] = ()
    ) -> None:
        self.vocabulary = vocabulary
        self.sentences = sentences
        self.claimed = {(effect.verb, effect.thing) for effect in claims.facts.effects}
        self.runs: list[_Run] = []
        stretches = [*(phrase.at for phrase in claims.unread), *(effect.mark.at for effect in vague)]
        for sentence in sentences:
            start, end = sentence.at
            if tokens := [token for token in sentence.tokens if any(a <= token.start < b for a, b in stretches)]:
                has_rule = any(start <= e.mark.at[0] < end and e.mark.at not in stretches for e in claims.facts.effects)
                self.runs.append(_Run(start, end, tokens, has_rule))

    def weigh(self, difference: Difference) -> Difference:
        return replace(difference, sure=False) if difference.sure and self._explains(difference) else difference

    def _explains(self, difference: Difference) -> bool:
        aspect, said, done = difference.aspect, difference.said, difference.done
        if aspect in ("missing", "cost") and said is None and done:
            is_restated = (done.verb, done.thing) in self.claimed and any(run.has_rule for run in self.runs)
            return is_restated or not self.claimed or any(self._could_state(run, done) for run in self.runs)
        signals = frozenset().union(*(lexicon().signals[name] for name in _SIGNALS.get(aspect, ())))
        places = [difference.at[0], *(effect.mark.at[0] for effect in (said, difference.other) if effect)]
        for start, end, tokens, has_rule in self.runs:
            is_here = any(start <= place < end for place in places)
            has_signal = any(token.word in signals for token in tokens)
            if is_here and (
                has_signal
                or aspect in _OF_STRUCTURE
                or self._could_qualify(difference, tokens)
                or self._bears_on(difference, tokens)
            ):
                return True
            if aspect in _REACH_ACROSS and has_signal and (has_rule or self._is_about_rules(tokens, aspect)):
                return True
            if aspect in _OF_STRUCTURE and (
                has_rule or any(token.tags & MECHANICAL and not token.text.islower() for token in tokens)
            ):
                return True
            if (
                aspect == "target"
                and said
                and said.who == SELF
                and end <= places[0]
                and self._leans_back(said)
                and any(token.terms.keys() & _PARTIES and token.text[0].isupper() for token in tokens)
            ):
                return True
            if aspect in ("thing", "unknown-term") and done and self._names(tokens, done):
                return True
        return False

    def _leans_back(self, said: Effect) -> bool:
        """Whether a clause that was taken to be about the reader may be about someone named in unread words."""
        start, end = said.mark.at
        words = [token.word for sentence in self.sentences for token in sentence.tokens if start <= token.start < end]
        return "you" not in words and (words[0] in ("is", "are") or not _PRONOUNS.isdisjoint(words))

    def _could_qualify(self, difference: Difference, tokens: Sequence[Token]) -> bool:
        """Whether unread words might say whom a clause is about."""
        said = difference.said
        if difference.aspect != "target" or said is None:
            return False
        names_someone = any(token.word in ("you", "yourself") or token.terms.keys() & _PARTIES for token in tokens)
        return names_someone or _touches(said, tokens)

    def _bears_on(self, difference: Difference, tokens: Sequence[Token]) -> bool:
        """Whether unread words beside a clause could be part of it."""
        if difference.aspect == "extra" or (
            difference.done and difference.done.verb == PREVENT and difference.aspect != "negation"
        ):
            return difference.said is not None and _touches(difference.said, tokens)
        if difference.aspect != "amount" or difference.said is None or difference.done is None:
            return False
        is_about_another = any(token.terms.keys() & _TERMS for token in tokens) and not self._names(
            tokens, difference.done
        )
        is_counting = any(token.tags & MECHANICAL or token.word in ("a", "an") for token in tokens)
        is_varying = not isinstance(difference.done.amount, int)
        if is_varying and _touches(difference.said, tokens):
            return True
        return is_counting and (is_varying or _touches(difference.said, tokens) or not is_about_another)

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

    def _could_state(self, run: _Run, effect: Effect) -> bool:
        tokens = run.tokens
        if self._names(tokens, effect) or (run.has_rule and any(token.word in _PRONOUNS for token in tokens)):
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


_PRONOUNS = frozenset({"it", "them", "they", "he", "she", "same", "likewise", "too", "so"})
_PARTIES = {"@role", "@single", "@people"}
_TERMS = {"@resource", "@condition", "@role", "@single", "@unit"}


def _touches(effect: Effect, tokens: Sequence[Token]) -> bool:
    start, end = effect.mark.at
    return any(0 <= start - token.end <= 1 or 0 <= token.start - end <= 1 for token in tokens)
