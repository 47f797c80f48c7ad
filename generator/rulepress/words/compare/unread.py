"""What the unread words of a text might be saying. A difference that they could explain is not reported."""

from collections.abc import Collection, Sequence, Set
from dataclasses import dataclass, replace

from rulepress.words.claims.text import Claims
from rulepress.words.compare.mismatch import Mismatch
from rulepress.words.english.inflect import plain_forms
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.pieces import Parsed
from rulepress.words.english.tokens import TextToken
from rulepress.words.english.vocabulary import MECHANICAL, Vocabulary
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import CHANGES, PREVENT, SELF, Effect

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
_PRONOUNS = frozenset({"it", "them", "they", "he", "she", "same", "likewise", "too", "so"})
_PARTIES = frozenset({"@role", "@single", "@people"})
_TERMS = frozenset({"@resource", "@condition", "@role", "@single", "@unit"})


@dataclass(frozen=True)
class _UnreadRun:
    """The unread tokens of one sentence, and whether the rest of it states a rule."""

    sentence: Parsed
    tokens: Sequence[TextToken]
    has_rule: bool

    def holds(self, offset: int) -> bool:
        return self.sentence.at[0] <= offset < self.sentence.at[1]

    def has_word(self, words: Collection[str]) -> bool:
        return any(token.word in words for token in self.tokens)

    def has_term(self, tags: Set[str], *, capital: bool = False) -> bool:
        return any(tags & token.terms.keys() and (token.text[0].isupper() or not capital) for token in self.tokens)

    def touches(self, effect: Effect) -> bool:
        start, end = effect.mark.at
        return any(0 <= start - token.end <= 1 or 0 <= token.start - end <= 1 for token in self.tokens)


class UnreadWords:
    """`vague` are claims too uncertain to count, whose words are as good as unread."""

    def __init__(
        self, vocabulary: Vocabulary, sentences: Sequence[Parsed], claims: Claims, vague: Sequence[Effect] = ()
    ) -> None:
        self.vocabulary, self.sentences = vocabulary, sentences
        self.claimed = {(effect.verb, effect.thing) for effect in claims.facts.effects}
        self.runs: list[_UnreadRun] = []
        stretches = [*(phrase.at for phrase in claims.unread), *(effect.mark.at for effect in vague)]
        rules = [effect.mark.at[0] for effect in claims.facts.effects if effect.mark.at not in stretches]
        for sentence in sentences:
            start, end = sentence.at
            if tokens := [token for token in sentence.tokens if any(a <= token.start < b for a, b in stretches)]:
                self.runs.append(_UnreadRun(sentence, tokens, any(start <= rule < end for rule in rules)))

    def weigh(self, mismatch: Mismatch) -> Mismatch:
        is_explained = mismatch.sure and any(self._explains(run, mismatch) for run in self.runs)
        return replace(mismatch, sure=False) if is_explained else mismatch

    def _explains(self, run: _UnreadRun, mismatch: Mismatch) -> bool:
        aspect, said, done = mismatch.aspect, mismatch.said, mismatch.done
        if aspect in ("missing", "cost") and said is None and done:
            return not self.claimed or self._could_state(run, done)
        if aspect in ("thing", "unknown-term") and done and self._names(run, done):
            return True
        has_signal = any(run.has_word(lexicon().signals[name]) for name in _SIGNALS.get(aspect, ()))
        places = [mismatch.at[0], *(effect.mark.at[0] for effect in (said, mismatch.other) if effect)]
        if any(map(run.holds, places)) and (has_signal or self._bears_on_clause(run, mismatch)):
            return True
        if aspect in _REACH_ACROSS and has_signal and _is_about_rules(run, aspect):
            return True
        if aspect in _OF_STRUCTURE:
            return run.has_rule or any(token.tags & MECHANICAL and not token.text.islower() for token in run.tokens)
        return aspect == "target" and said is not None and self._may_refer_to(run, said)

    def _bears_on_clause(self, run: _UnreadRun, mismatch: Mismatch) -> bool:
        """Whether unread words in a clause's own sentence could be part of it."""
        aspect, said, done = mismatch.aspect, mismatch.said, mismatch.done
        if aspect in _OF_STRUCTURE or said is None:
            return aspect in _OF_STRUCTURE
        if aspect == "target":
            return run.touches(said) or run.has_word(("you", "yourself")) or run.has_term(_PARTIES)
        if aspect != "amount" or done is None:
            is_loose_end = aspect == "extra" or (done is not None and done.verb == PREVENT and aspect != "negation")
            return is_loose_end and run.touches(said)
        is_counting = any(token.tags & MECHANICAL for token in run.tokens) or run.has_word(("a", "an"))
        if not isinstance(done.amount, int):
            return is_counting or run.touches(said)
        return is_counting and (run.touches(said) or not run.has_term(_TERMS) or self._names(run, done))

    def _may_refer_to(self, run: _UnreadRun, said: Effect) -> bool:
        """Whether a clause that was taken to be about the reader may be about someone in earlier, unread words."""
        start, end = said.mark.at
        if said.who != SELF or run.sentence.at[1] > start or not run.has_term(_PARTIES, capital=True):
            return False
        words = [token.word for sentence in self.sentences for token in sentence.tokens if start <= token.start < end]
        return "you" not in words and not (_PRONOUNS.isdisjoint(words) and words[:1] not in (["is"], ["are"]))

    def _names(self, run: _UnreadRun, effect: Effect) -> bool:
        """Whether the words name an effect's thing, or its verb, or what that verb counts."""
        if effect.verb in CHANGES:
            return any(effect.thing in token.terms.values() for token in run.tokens)
        usages = [usage for usage in self.vocabulary.usages if usage.verb == effect.verb]
        heads = {usage.head for usage in usages} | set(effect.verb.split("_"))
        words = heads.union(*(line for line in lexicon().synonyms if line & heads and effect.amount is None))
        words |= {word for usage in usages for word in (plain_forms(usage.unit) if usage.unit else usage.content)}
        words -= lexicon().lists["grammatical"]
        return any(words & plain_forms(token.word) or effect.verb in token.terms.values() for token in run.tokens)

    def _could_state(self, run: _UnreadRun, effect: Effect) -> bool:
        """Whether the words could be stating an effect that nothing else does."""
        has_no_set_words = effect.when or effect.verb not in (*CHANGES, *self.vocabulary.cast.signatures)
        if has_no_set_words or self._names(run, effect) or run.has_word(lexicon().lists["rules-talk"]):
            return True
        if run.has_rule and (run.has_word(_PRONOUNS) or (effect.verb, effect.thing) in self.claimed):
            return True
        if effect.amount is None:
            return any(token.text[0].isupper() and effect.who.group in token.terms.values() for token in run.tokens)
        numbers = {token.number for token in run.tokens if token.word != "one"}
        return not numbers.isdisjoint(f.pieces(effect.amount))


def _is_about_rules(run: _UnreadRun, aspect: str) -> bool:
    """Whether a sentence is more than colour."""
    if run.has_rule or run.has_word(lexicon().lists["rules-talk"]):
        return True
    if aspect in ("duration", "frequency", "trigger"):
        return run.has_term({"@period", "@step"})
    return run.has_term(_TERMS, capital=True) or any(token.kind == "digits" for token in run.tokens)
