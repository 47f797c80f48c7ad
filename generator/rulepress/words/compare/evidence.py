"""No alarm without evidence: the one place that decides whether a difference is an error, a warning or a doubt.

An error needs a sentence that was plainly read to the last word, and no unread rule on its line that could change it.
Beside unread words, a difference that they could not explain is a warning. So is a trace: a number, term or cue
that the text has where its script has another. Other lines are judged by themselves.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, islice, product
from typing import Any

from rulepress.model.rules import Condition
from rulepress.model.script import Call, Script
from rulepress.words.claims.text import Claims
from rulepress.words.compare.mismatch import Mismatch
from rulepress.words.english.inflect import plain_forms
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.pieces import Parsed
from rulepress.words.english.tokens import TextToken
from rulepress.words.english.vocabulary import TERMS, Vocabulary
from rulepress.words.meaning.facts import AMOUNT, CHANGES, Effect
from rulepress.words.meaning.formula import is_unknown
from rulepress.words.meaning.signature import SLOT
from rulepress.words.units import Unit

MAX_COST = 4  # of a parse that is plain enough to contradict a script
MIN_COLOUR = 3  # words; fewer may be a label or a keyword
_OF_CLAUSE = ("amount", "thing", "direction", "target")
_OF_ASIDES = ("amount", "condition", "missing")
_OF_SETTING = frozenset({"target", "trigger", "condition", "duration", "cost", "optional", "choice"})
_UNSTATED = ("unstated", "must", "and", "or", "tied", "apart", "split", "extra", "at once")  # of `Mismatch.how`
_KINDS = (("@resource", "@condition"), ("@type", "@copy"), ("@pile",), ("@verb",))
Tokens = list[TextToken]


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
        aside = (_mentions(reminders) - _mentions(self.parsed)) & {*own.words, *own.numbers}
        excused = [m for m in self.found if aside and m.done and (m.aspect in _OF_ASIDES or aside & m.done.ids)]
        if any(each.reminder and _has_word(each.tokens, ("if", "unless")) for each in reminders):
            excused += (m for m in self.found if m.done and m.aspect == "condition" and m.done.is_gated)
        found = [replace(each, severity="") if each in excused else each for each in self.found]
        tokens = [t for each in (*self.parsed, *(r for r in reminders if aside and r.reminder)) for t in each.tokens]
        is_described = isinstance(unit.owner, Condition) and len(self.unread) == len(self.parsed)
        if any(each.severity for each in found) or is_described:
            return found
        colour = [token for run in self.unread if run not in self.rules and unread != tokens for token in run[1]]
        told, unread = ([token for token in run if token not in colour] for run in (tokens, unread))
        traces = trace_mismatches(own, Traces(self.vocabulary, unit, True), told, unread, not found)
        return [*found, *(replace(each, severity="warning") for each in islice(traces, 1 if tokens else 0))]

    @cached_property
    def _unused(self) -> set[object]:
        """The terms that the text has, and that no claim came of."""
        claimed: set[object] = {id for effect in self.claims.facts.effects for id in effect.ids}
        claimed |= _ids([t for i in self.claims.items if i.phrase.has_word("than", "except") for t in i.phrase.tokens])
        return _mentions(self.parsed) - claimed - self.vocabulary.cast.game.roles.keys()

    def _severity(self, mismatch: Mismatch) -> str:
        aspect, said, done, signals = mismatch.aspect, mismatch.said, mismatch.done, lexicon().signals
        is_number = aspect == "amount" and all(each and isinstance(each.amount, int) for each in (said, done))
        is_threshold = aspect == "condition" and said and done and {*said.variables} == {*done.variables}
        if mismatch.how == "label":
            return "error"
        if not said:
            is_limit = not (done or mismatch.how or aspect == "duration")
            return ("" if self.rules else "error") if is_limit else self._of_omission(mismatch)
        # Agreement confirms a doubtful reading, but a difference does not.
        item = next((i for i in self.claims.items if i.phrase.at[0] <= mismatch.at[0] < i.phrase.at[1]), None)
        cost = item.phrase.shape.cost - 2 * ("elided" in item.phrase and said.amount is not None) if item else 0
        is_loose = not (is_number or is_threshold) and (cost > MAX_COST or (done and done.ids & self._unused))
        if aspect != "negation" and (is_loose or is_unknown(said.amount or 0)):
            return ""
        unsaid = [each.done for each in self.found if each.done and not each.said]
        if aspect == "extra" and item and any(self._names(item.phrase.tokens, each) for each in unsaid):
            return ""
        aspects = {each.aspect for each in self.found if each.sure}
        if (aspect in _OF_SETTING and len(aspects & _OF_SETTING) > 1) or (len(aspects) > 2 and not is_number):
            return ""  # a slip is one thing; so many are more likely a misreading
        zones = {who.group for each in (said, done) if each for who in each.parties}
        if aspect == "target" and len(zones & self.vocabulary.cast.cards.in_play) > 1:
            return ""  # a text seldom says in which of several areas a card in play lies
        places = [mismatch.at[0], *(effect.mark.at[0] for effect in (said, mismatch.other) if effect)]
        lines = {each.line for each in self.parsed if any(map(each.holds, places))}
        inside = [run for run in self.rules if any(map(run[0].holds, places))]
        beside = [t for each, run in self.rules if each.line in lines or _has_word(run, signals["onward"]) for t in run]
        start, end = said.parts.get("who", (0, 0))
        is_pronoun = aspect in ("target", "extra" * (end > start)) and end - start < len("their")
        looks_back = is_pronoun and any(token.start < min(places) for token in beside)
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

    def _of_omission(self, mismatch: Mismatch) -> str:
        done, game = mismatch.done, self.vocabulary.cast.game
        is_silent = bool(self.parsed) and [run for _, run in self.unread] == [each.tokens for each in self.parsed]
        spare = [each.at for each in self.found if each.said and not each.done]  # claims that went with no effect
        loose = [t for each in self.parsed for t in each.tokens if any(a <= t.start < b for a, b in spare)]
        loose += (token for _, run in self.unread for token in run)
        if is_silent or (done and (done.ids & self._unused or self._names(loose, done))):
            return ""
        if not self.rules or not done:
            return "" if self.rules else "error"
        is_named = done.thing != AMOUNT and done.verb in (*CHANGES, *game.verbs, "discard", "trash", "draw", "shuffle")
        is_hinted = any(_has_word(run, lexicon().signals["missing"]) for _, run in self.rules)
        is_only = sum(not each.said for each in self.found) == 1  # then what else could the unread words be saying?
        telling = (token for _, run in self.rules for token in run if token.number or token.terms)
        is_hinted |= any(token.number == done.amount or (is_only and token.tags & TERMS) for token in telling)
        is_hinted |= any(self._names(each.tokens, done) for each in self.parsed)
        return "warning" if is_named and not is_hinted else ""

    def _names(self, tokens: Sequence[TextToken], effect: Effect) -> bool:
        """Whether the words name an effect's thing, or its verb, or what that verb counts."""
        usages = [usage for usage in self.vocabulary.usages if usage.verb == effect.verb]
        words = {word for each in usages for word in (each.head, *plain_forms(each.unit), *each.content)}
        words |= {*effect.verb.split("_")}.union(*(s for s in lexicon().synonyms if effect.verb in s and not usages))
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


class Traces:
    """The names, signs and numbers of a unit's scripts, and of their verbs' `says`.

    With `is_deep`, they are all that a text could fairly mention; without, what it could hardly leave out.
    """

    def __init__(self, vocabulary: Vocabulary, unit: Unit, is_deep: bool) -> None:
        self.vocabulary, self.is_deep, rules = vocabulary, is_deep, unit.triggers
        self.words: set[str] = set()
        self.numbers: set[int] = set()
        self._add([unit.do, unit.needs if is_deep else None, *(s for r in rules for s in (r.cost, r.when, r.do))])
        if is_deep:
            self._add(each for rule in rules for each in (rule.before, rule.instead, rule.after, rule.by))
            self._keep([*(rule.times or 1 for rule in rules if rule.per), *chain(*unit.keywords)])
            self._keep(["<rule>"] if rules or unit.needs else [])
            self._keep(["<foes>"] if self.words & vocabulary.cast.game.roles.keys() - {*unit.actors} else [])

    def _keep(self, found: Iterable[object]) -> None:
        for each in found:
            self.numbers |= {each} if isinstance(each, int) else set()
            self.words |= {each.lower()} if isinstance(each, str) else set()

    def _add(self, scripts: Iterable[Script | None]) -> None:
        game = self.vocabulary.cast.game
        for part in (part for script in scripts if script for part in script.parts()):
            name: Any = getattr(part, "id", None) or getattr(part, "name", None) or getattr(part, "value", None)
            is_new = isinstance(name, str) and name not in self.words
            self._keep([name, f"<{type(part).__name__}>", *getattr(part, "ops", ()), getattr(part, "op", None)])
            if is_new and (verb := game.verbs.get(name)) and (self.is_deep or isinstance(part, Call)):
                for token in self.vocabulary.split(SLOT.sub(" ", " ".join(verb.says[: None if self.is_deep else 1]))):
                    self.vocabulary.tag(token, opens_sentence=True)
                    self._keep([token.number, *plain_forms(token.word), *[*token.terms.values()] * self.is_deep])
                self._add([verb.do] if self.is_deep or not verb.says else [])
            elif is_new and self.is_deep:
                self._add([getattr(game.groups.get(name), "members", None)])
                self._keep([getattr(game.piles.get(name), "kind", None), *self.vocabulary.cast.cards.printed(name)])


def trace_mismatches(own: Traces, deep: Traces, tokens: Tokens, unread: Tokens, is_stated: bool) -> Iterator[Mismatch]:
    """With `is_stated`, words were found for all of the script, and only the unread ones are in question."""
    english, vocabulary, cast, piles = lexicon(), own.vocabulary, own.vocabulary.cast, own.vocabulary.cast.game.piles
    words = {form for token in tokens for form in (*plain_forms(token.word), *token.terms.values())}
    implied = ("play", "hand", "deck" * ("draw" in words))
    words |= {id for id, pile in cast.game.piles.items() if pile.kind in (*words, *implied)}
    reach = (-1, 0, 1) if deep.words & {"<", ">", "<=", ">="} else (0,)  # "over 2" may be "at least 3"
    stated = {*(token.number for token in tokens), *map(english.implied_numbers.get, words)}
    unstated = [str(n) for n in sorted(own.numbers - {0}, reverse=True) if stated.isdisjoint(n + by for by in reach)]
    for token, noun, after in zip(tokens, [*tokens[1:], tokens[0]], [*tokens[2:], *tokens[:2]], strict=False):
        is_figure = token.word != "one" and tokens[tokens.index(token) - 1].word + token.word != "+1"
        if token.number and is_figure and deep.numbers.isdisjoint(token.number + by for by in reach):
            is_counted = token.number > 1 and any(noun.terms.get(tag) in own.words for tag in ("@resource", "@unit"))
            yield from (_at(token, "amount", each) for each in unstated or ["no such number"] * is_counted)
        is_alone = not (noun.terms or after.terms or after in unread)
        if token.number and noun in unread and "@name" in noun.tags and is_alone:
            yield _at(noun, "unknown-term", "none such")
    heads = {u.head for u in vocabulary.usages if u.verb in cast.game.verbs} - {"", *english.lists["stock-verbs"]}
    named = {id for id in own.words if id in (*cast.cards.types, *piles) or ((n := cast.named(id)) and n.name)}
    for tags in _KINDS:
        of_kind = named & {*vocabulary.ids(*tags), *(piles if "@pile" in tags else ())}
        lacking = own.words & heads if tags == ("@verb",) else of_kind
        for label, token in product(map(cast.label, sorted(lacking - words)), tokens):
            ids = {token.terms.get(tag) for tag in tags} - {None}
            is_stray = deep.words.isdisjoint({*token.terms.values(), token.word})
            if ids and is_stray and ("@verb" not in tags or ids & heads):
                yield _at(token, "thing", label)
            elif "@resource" in tags and token in unread and "@name" in token.tags and {*token.terms} <= {"@filler"}:
                yield _at(token, "unknown-term", label)
    for cue in english.cues:
        text, needs, script, wants = ({*cue.get(key, "").split()} for key in ("text", "needs", "script", "wants"))
        cued = (t for t in (unread if is_stated else tokens) if t.word in text and "@role" not in t.terms)
        strays = (token for token in cued if deep.words.isdisjoint({*needs, token.word, *token.terms.values()}))
        yield from (_at(token, cue["aspect"], "nothing of the kind") for token in strays)
        if script & own.words and not wants & words and not is_stated:
            yield Mismatch(cue["aspect"], (tokens[0].start, tokens[-1].end), word=cue["lacks"])
    for token, pair in product(tokens, english.opposites):
        if len(mine := pair & plain_forms(token.word) - deep.words) == 1 and pair - mine <= own.words - words:
            yield _at(token, "direction", min(pair - mine))


def _at(token: TextToken, aspect: Any, right: str) -> Mismatch:
    return Mismatch(aspect, (token.start, token.end), word=right, how="cue" if " " in right else "word")
