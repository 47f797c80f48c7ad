"""Changes of a word or two that mend a text."""

import re
from dataclasses import dataclass

from rulepress.model.text import Text
from rulepress.words.agreement import counted_name
from rulepress.words.compare.mismatch import Mismatch
from rulepress.words.english.inflect import singular, with_s
from rulepress.words.english.lexicon import lexicon
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.facts import Effect
from rulepress.words.sentences import Stretch, printed
from rulepress.words.writing.phrases import PhraseWriter

_ONLY_MARKUP = re.compile(r"[\s*]*(<\w+>)?")
_BEFORE_NOUN = re.compile(r"(?:[\s*_]|</?\w+>|:[\w-]+:|\b(?:more|extra|additional|bonus|other|new|random|further)\b)*")


@dataclass(frozen=True)
class Edit:
    at: Stretch
    new: str


def shown(mismatch: Mismatch, source: str) -> Stretch:
    """The phrase to underline: an amount is shown with the noun that follows it."""
    start, end = mismatch.at
    noun = mismatch.said.parts.get("thing") if mismatch.said and mismatch.aspect == "amount" else None
    is_next = noun and noun[0] >= end and _ONLY_MARKUP.fullmatch(source, end, noun[0])
    return (start, noun[1]) if noun and is_next else (start, end)


def new_name(cast: Cast, mismatch: Mismatch) -> Edit | None:
    said, done = mismatch.said, mismatch.done
    if mismatch.word:
        return Edit(mismatch.at, mismatch.word) if mismatch.how == "word" else None
    if not said or not done or mismatch.aspect not in ("thing", "unknown-term") or not cast.named(done.thing):
        return None
    if said.parts.get("thing") != mismatch.at or (said.amount is None) != (done.amount is None):
        return None
    return Edit(
        mismatch.at, PhraseWriter(cast).format_field(done.thing, "name" if done.amount in (None, 1) else "plural")
    )


def new_number(cast: Cast, mismatch: Mismatch, text: Text) -> Edit | None:
    """The right number, in figures or in words as the wrong one was, and its noun made to agree."""
    said, done, source = mismatch.said, mismatch.done, text.source.text
    if not said or not done or mismatch.aspect != "amount" or mismatch.word or not isinstance(done.amount, int):
        return None
    old, numbers = source[slice(*mismatch.at)], lexicon().numbers
    is_figure = old.isascii() and old.isdigit()
    stated = int(old) if is_figure else 1 if old.lower() in ("a", "an") else numbers.get(old.lower())
    if stated is None or stated != said.amount or (said.verb == "set") != (done.verb == "set"):
        return None
    is_spelt = not is_figure and done.amount < 100  # "hundred" cannot stand alone
    new = next((word for word, value in numbers.items() if value == done.amount and is_spelt), str(done.amount))
    new = new.capitalize() if old[0].isupper() else new
    start, end = mismatch.at
    first, last = said.parts.get("thing") or (0, 0)
    noun = source[first:last]
    follows = first >= end and _BEFORE_NOUN.fullmatch(source, end, first) and printed(text, (first, last)) == noun
    if follows and (stated == 1) != (done.amount == 1) and (fitted := _agreeing(cast, noun, done)) != noun:
        return Edit((start, last), new + source[end:first] + fitted)
    return Edit(mismatch.at, new)


def _agreeing(cast: Cast, noun: str, done: Effect) -> str:
    named, signature = cast.named(done.thing), cast.signatures.get(done.verb)
    if named:
        one, several = named.label, counted_name(cast.game, named, several=True)
        others = [(other, with_s(other)) for other in named.also if with_s(other) in named.also]
        for forms in [(one, several), (one, with_s(one)), (one, one + "s"), *others]:
            if noun.lower() in map(str.lower, forms):
                fitted = forms[done.amount != 1]
                return fitted.upper() if noun.isupper() else fitted if noun[0].isupper() else fitted.lower()
    if signature and done.amount == 1:
        return singular(noun)
    is_countable = signature and any(with_s(noun.lower()) in wording.lower() for wording in signature.says)
    return with_s(noun) if is_countable else noun
