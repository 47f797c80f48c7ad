"""Evidence from words that were not parsed: a wrong number beside a name, or a verb's wording with one word changed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import pairwise

from rulepress.words.claims.text import Claims
from rulepress.words.compare.mismatch import Aspect, Mismatch
from rulepress.words.english.inflect import plain_verb
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.pieces import Parsed
from rulepress.words.english.tokens import TextToken
from rulepress.words.english.vocabulary import NAMES, Vocabulary
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import Effect, Mark
from rulepress.words.meaning.signature import SLOT

MIN_SHARED = 3  # words; and all but one of the wording's


def stray_numbers(claims: Claims, missing: Sequence[Effect]) -> Iterator[Mismatch]:
    """ "3 Keys" is wrong, whatever stands around it, if all that the script does with Keys is by 2."""
    unread = [token for phrase in claims.unread for token in phrase.tokens]
    numbers = {token.number for token in unread}
    for number, noun in pairwise(unread):
        thing = noun.terms.get("@resource")
        about = [effect for effect in missing if effect.thing == thing]
        is_only_mention = sum(token.terms.get("@resource") == thing for token in unread) == 1
        if number.number is None or len(about) != 1 or not is_only_mention or len(numbers - {None}) > 1:
            continue
        (done,) = about
        if isinstance(done.amount, int) and done.amount != number.number and done.guard == f.ALWAYS:
            parts = {"amount": (number.start, number.end), "thing": (noun.start, noun.end)}
            said = replace(done, amount=number.number, parts=parts, mark=Mark((number.start, noun.end)))
            yield Mismatch("amount", parts["amount"], said, done, done.mark)


def changed_words(
    vocabulary: Vocabulary, sentences: Sequence[Parsed], claims: Claims, done: Sequence[Effect]
) -> Iterator[Mismatch]:
    """Each place where the text follows the `says` of a verb in the script, but for one word that matters."""
    followed = {int(item.phrase.get("usage")) for item in claims.items if item.phrase.get("usage")}
    stated = {vocabulary.usages[number].verb for number in followed}
    for effect in done:
        for verb in _verbs_in(effect) - stated:
            signature = vocabulary.cast.signatures.get(verb)
            wordings = [vocabulary.split(SLOT.sub(" ", says)) for says in signature.says] if signature else []
            changes = [_changes(vocabulary, words, each.tokens) for words in wordings for each in sentences]
            if [] not in changes and (found := next(filter(None, changes), None)):
                for aspect, token, right in found:
                    at = (token.start, token.end)
                    yield Mismatch(
                        aspect, at, replace(effect, mark=Mark(at), parts={}), effect, effect.mark, word=right
                    )


def _verbs_in(effect: Effect) -> set[str]:
    called = {str(var.of[0]) for var in f.variables(effect.guard) if var.kind == "call"}
    return {effect.verb, *called, *(each.verb for each in (effect.when.occurrences if effect.when else ()))}


def _changes(
    vocabulary: Vocabulary, wording: Sequence[TextToken], sentence: Sequence[TextToken]
) -> list[tuple[Aspect, TextToken, str]] | None:
    """The conflicting words; none if the sentence has the whole wording; None if it is not that wording at all."""
    right, written = ([plain_verb(token.word) for token in tokens] for tokens in (wording, sentence))
    matcher = SequenceMatcher(None, right, written, autojunk=False)
    shared = sum(block.size for block in matcher.get_matching_blocks())
    if shared == len(right):
        return []
    if shared < max(MIN_SHARED, len(right) - 1):
        return None
    for op, start, _, first, last in matcher.get_opcodes():
        if op == "replace":
            vocabulary.tag(wording[start], opens_sentence=True)
            for token in (sentence[first], sentence[last - 1]):
                if aspect := _conflict(wording[start], token):
                    return [(aspect, token, wording[start].text)]
    return None


def _conflict(right: TextToken, written: TextToken) -> Aspect | None:
    if right.number is not None and (written.number not in (None, right.number) or written.word in ("each", "every")):
        return "amount"
    if any(tag in written.terms and written.terms[tag] != id for tag, id in right.terms.items() if tag in NAMES):
        return "thing"
    return "direction" if {plain_verb(right.word), plain_verb(written.word)} in lexicon().opposites else None
