"""No alarm without evidence: the one place that decides whether a difference is an error, a warning or a doubt.

An error needs a sentence that was plainly read to the last word, and no unread rule on its line that could change it.
Beside unread words, a difference that they could not explain is a warning. Other lines are judged by themselves.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice

from rulepress.model.rules import Condition
from rulepress.words.claims.text import Claims
from rulepress.words.compare.mismatch import Mismatch
from rulepress.words.compare.traces import Traces, trace_mismatches
from rulepress.words.english.inflect import plain_forms
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.pieces import Parsed
from rulepress.words.english.tokens import TextToken
from rulepress.words.english.vocabulary import TERMS, Vocabulary
from rulepress.words.meaning.facts import AMOUNT, CHANGES, Effect
from rulepress.words.meaning.formula import is_unknown
from rulepress.words.units import Unit

MAX_COST = 4  # of a parse that is plain enough to contradict a script
MIN_COLOUR = 3  # words; fewer may be a label or a keyword
_OF_CLAUSE = ("amount", "thing", "direction", "target")
_UNSTATED = ("unstated", "must", "and", "or", "tied", "apart", "split", "extra", "at once")  # of `Mismatch.how`


def _has_word(tokens: Sequence[TextToken], words: Collection[str]) -> bool:
    return any(token.word in words for token in tokens)


class TextEvidence:
    def __init__(self, vocabulary: Vocabulary, parsed: Sequence[Parsed], claims: Claims, found: Sequence[Mismatch]):
        self.vocabulary, self.parsed, self.claims, self.found = vocabulary, parsed, claims, found
        # A claim that may be only a figure of speech is as good as unread.
        unread = [*claims.unread, *(each.at for each in found if each.aspect == "extra" and not each.sure)]
        runs = ((each, [t for t in each.tokens if any(a <= t.start < b for a, b in unread)]) for each in parsed)
        self.unread = [(sentence, tokens) for sentence, tokens in runs if tokens]
        self.rules = [run for run in self.unread if not _is_colour(*run)]

    def weighed(self) -> list[Mismatch]:
        return [replace(each, severity=self._severity(each)) if each.sure else each for each in self.found]

    def with_traces(self, unit: Unit, reminders: Sequence[Parsed]) -> Sequence[Mismatch]:
        """Words in brackets are part of the rule if only they mention some of it. With no alarm, traces may warn."""
        own, unread = Traces(self.vocabulary, unit, is_deep=False), [t for _, run in self.unread for t in run]
        if (_mentions(reminders) - _mentions(self.parsed)) & {*own.words, *own.numbers}:
            return [replace(each, severity="") for each in self.found]
        tokens = [token for sentence in self.parsed for token in sentence.tokens]
        if any(each.severity for each in self.found) or (unread == tokens and isinstance(unit.owner, Condition)):
            return self.found
        colour = [token for run in self.unread if run not in self.rules and unread != tokens for token in run[1]]
        traces = trace_mismatches(
            own,
            Traces(self.vocabulary, unit, True),
            [t for t in tokens if t not in colour],
            [t for t in unread if t not in colour],
        )
        return [*self.found, *(replace(each, severity="warning") for each in islice(traces, 1 if tokens else 0))]

    @cached_property
    def _unused(self) -> set[object]:
        """The terms that the text has, and that no claim came of."""
        claimed: set[object] = {id for effect in self.claims.facts.effects for id in effect.ids}
        claimed |= {
            id
            for item in self.claims.items
            if item.phrase.has_word("than", "except")
            for id in _ids(item.phrase.tokens)
        }
        return _mentions(self.parsed) - claimed - self.vocabulary.cast.game.roles.keys()

    def _severity(self, mismatch: Mismatch) -> str:
        aspect, said, done, signals = mismatch.aspect, mismatch.said, mismatch.done, lexicon().signals
        is_number = aspect == "amount" and all(each and isinstance(each.amount, int) for each in (said, done))
        is_threshold = aspect == "condition" and said and done and {*said.variables} == {*done.variables}
        if not said:
            return self._of_omission(mismatch) if done or mismatch.how or aspect == "duration" else self._of_limit()
        # Agreement confirms a doubtful reading, but a difference does not.
        item = next(
            (each for each in self.claims.items if each.phrase.at[0] <= mismatch.at[0] < each.phrase.at[1]), None
        )
        is_loose = item and item.phrase.shape.cost > MAX_COST + 2 * (
            "elided" in item.phrase and said.amount is not None
        )
        if (aspect != "negation" and is_unknown(said.amount or 0)) or (
            not (is_number or is_threshold or aspect == "negation") and (is_loose or (done and done.ids & self._unused))
        ):
            return ""
        places = [mismatch.at[0], *(effect.mark.at[0] for effect in (said, mismatch.other) if effect)]
        lines = {each.line for each in self.parsed if any(map(each.holds, places))}
        inside = [run for run in self.rules if any(map(run[0].holds, places))]
        beside = [t for each, run in self.rules if each.line in lines or _has_word(run, signals["onward"]) for t in run]
        start, end = said.parts.get("who", (0, 0))
        looks_back = aspect == "target" and end - start < len("their") and any(t.start < min(places) for t in beside)
        if looks_back or _has_word(beside, signals.get(aspect, ())):
            return ""
        if not inside and (aspect in _OF_CLAUSE or not beside):
            return "warning" if mismatch.how == "price" else "error"  # some games write a colon where none may decline
        if not inside:
            return "warning" if all(run == each.tokens and run[MIN_COLOUR - 1 :] for each, run in self.rules) else ""
        if is_number:
            return "warning" if all(token.number is None for token in beside) else ""
        start, end = said.mark.at if aspect in _OF_CLAUSE else mismatch.at
        touches = any(start - 1 <= token.end and token.start <= end + 1 for _, run in inside for token in run)
        return "" if touches or mismatch.how in _UNSTATED or aspect in ("amount", "extra", "order") else "warning"

    def _of_limit(self) -> str:
        return "" if self.rules else "error"

    def _of_omission(self, mismatch: Mismatch) -> str:
        done, game = mismatch.done, self.vocabulary.cast.game
        is_silent = bool(self.parsed) and [run for _, run in self.unread] == [each.tokens for each in self.parsed]
        if is_silent or (done and (done.ids & self._unused or any(self._names(run, done) for _, run in self.unread))):
            return ""
        if not self.rules or not done:
            return self._of_limit()
        is_named = done.thing != AMOUNT and done.verb in (*CHANGES, *game.verbs, "discard", "trash", "draw", "shuffle")
        is_hinted = any(_has_word(run, lexicon().signals["missing"]) for _, run in self.rules)
        is_only = sum(not each.said for each in self.found) == 1  # then what else could the unread words be saying?
        is_hinted |= any(
            token.number == done.amount or (is_only and token.tags & TERMS)
            for _, run in self.rules
            for token in run
            if token.number or token.terms
        )
        return (
            "warning"
            if is_named and not is_hinted and not any(self._names(s.tokens, done) for s in self.parsed)
            else ""
        )

    def _names(self, tokens: Sequence[TextToken], effect: Effect) -> bool:
        """Whether the words name an effect's thing, or its verb, or what that verb counts."""
        usages = [usage for usage in self.vocabulary.usages if usage.verb == effect.verb]
        words = {word for each in usages for word in (each.head, *plain_forms(each.unit), *each.content)}
        words |= {*effect.verb.split("_")}.union(
            *(line for line in lexicon().synonyms if effect.verb in line and not usages)
        )
        words = {effect.thing} if effect.verb in CHANGES else {*words, effect.verb} - lexicon().lists["grammatical"]
        return any(words & {*plain_forms(token.word), *token.terms.values()} for token in tokens)


def _mentions(parsed: Sequence[Parsed]) -> set[object]:
    return _ids([token for sentence in parsed for token in sentence.tokens])


def _ids(tokens: Sequence[TextToken]) -> set[object]:
    return {each for token in tokens for each in (token.number, *token.terms.values())}


def _is_colour(sentence: Parsed, tokens: Sequence[TextToken]) -> bool:
    """Colour stands apart from any rule, and hardly uses the game's terms."""
    whole, terms = sentence.tokens, [token for token in tokens if token.tags & TERMS and token.word != "one"]
    first, last = whole.index(tokens[0]), whole.index(tokens[-1])
    edges = {token.word for token in (*whole[:first][-1:], *whole[last + 1 : last + 2])}
    is_apart = last - first + 1 == len(tokens) and edges <= {"—", ":", "-", ";"}
    is_technical = len(terms) + _has_word(tokens, ("if", "unless", "only", "whenever")) > 1
    is_technical |= any(each.kind != "word" or (each.text[0].isupper() and each is not whole[0]) for each in terms)
    is_long = len(tokens) >= MIN_COLOUR or sentence.is_exclaimed
    return is_apart and is_long and not is_technical and not _has_word(tokens, lexicon().lists["rules-talk"])
