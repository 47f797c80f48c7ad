"""For a text that was not read to the end: a number, term or cue that one side has, where the other has another."""

from collections.abc import Iterable, Iterator
from typing import Any

from rulepress.model.script import Script
from rulepress.words.compare.mismatch import Mismatch
from rulepress.words.english.inflect import plain_forms
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.tokens import TextToken
from rulepress.words.english.vocabulary import Vocabulary
from rulepress.words.meaning.signature import SLOT
from rulepress.words.units import Unit

_KINDS = (("@resource", "@condition"), ("@type", "@copy"), ("@pile",))


class Traces:
    """The names, signs and numbers of a unit's scripts, and of their verbs' `says`.

    With `is_deep`, they are all that a text could fairly mention; without, what it could hardly leave out.
    """

    def __init__(self, vocabulary: Vocabulary, unit: Unit, is_deep: bool) -> None:
        self.vocabulary, self.is_deep, rules = vocabulary, is_deep, unit.triggers
        self.words: set[str] = set()
        self.numbers: set[int] = set()
        self._add([unit.do, unit.needs, *(each for rule in rules for each in (rule.cost, rule.when, rule.do))])
        if is_deep:
            self._add(each for rule in rules for each in (rule.before, rule.instead, rule.after, rule.by))
            self._keep(
                [*(rule.times or 1 for rule in rules if rule.per), *(each for pair in unit.keywords for each in pair)]
            )
            self._keep(["<rule>"] if rules or unit.needs else [])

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
            if is_new and (verb := game.verbs.get(name)):
                for token in self.vocabulary.split(SLOT.sub(" ", " ".join(verb.says[: None if self.is_deep else 1]))):
                    self.vocabulary.tag(token, opens_sentence=True)
                    self._keep(
                        [token.number, *plain_forms(token.word), *(token.terms.values() if self.is_deep else ())]
                    )
                self._add([verb.do] if self.is_deep or not verb.says else [])
            elif is_new and self.is_deep:
                self._add([getattr(game.groups.get(name), "members", None)])
                self._keep([getattr(game.piles.get(name), "kind", None), *self.vocabulary.cast.cards.printed(name)])


def trace_mismatches(own: Traces, deep: Traces, tokens: list[TextToken], unread: list[TextToken]) -> Iterator[Mismatch]:
    english, vocabulary, cast = lexicon(), own.vocabulary, own.vocabulary.cast
    words = {form for token in tokens for form in (*plain_forms(token.word), *token.terms.values())}
    reach = (-1, 0, 1) if deep.words & {"<", ">", "<=", ">="} else (0,)  # "over 2" may be "at least 3"
    stated = {*(token.number for token in tokens), *map(english.implied_numbers.get, words)}
    for right in (n for n in sorted(own.numbers - {0}, reverse=True) if stated.isdisjoint(n + step for step in reach)):
        wrong = (
            each
            for each in tokens
            if each.number and each.word != "one" and deep.numbers.isdisjoint(each.number + step for step in reach)
        )
        yield from (_at(token, "amount", str(right)) for token in wrong)
    for tags in _KINDS:
        named = {id for id in own.words if id in cast.cards.types or ((each := cast.named(id)) and each.name)}
        for label in map(cast.label, sorted(named & vocabulary.ids(*tags) - words)):
            wrong = (
                each
                for each in tokens
                if each.terms.keys() & tags and deep.words.isdisjoint({*each.terms.values(), each.word})
            )
            yield from (_at(token, "thing", label) for token in wrong)
            names = (
                each
                for each in unread
                if "@name" in each.tags and each.terms.keys() <= {"@filler"} and tags == _KINDS[0]
            )
            yield from (_at(token, "unknown-term", label) for token in names)
    for number, name, after in zip(tokens, tokens[1:], [*tokens[2:], tokens[0]], strict=False):
        if (
            number.number
            and name in unread
            and "@name" in name.tags
            and not (name.terms or after.terms or after in unread)
        ):
            yield _at(name, "unknown-term", "none", "cue")
    for cue in english.cues:
        text, needs, script, wants = ({*cue.get(key, "").split()} for key in ("text", "needs", "script", "wants"))
        yield from (
            _at(each, cue["aspect"], "nothing of the kind", "cue")
            for each in tokens
            if each.word in text and not needs & deep.words
        )
        if script & own.words and not wants & words:
            yield Mismatch(
                cue["aspect"], (tokens[0].start, tokens[-1].end), word=cue.get("lacks", min(script & own.words))
            )
    for token in tokens:
        for a, b in (order for pair in english.opposites for order in (sorted(pair), sorted(pair)[::-1])):
            if a in plain_forms(token.word) - deep.words and b in own.words - words:
                yield _at(token, "direction", b)


def _at(token: TextToken, aspect: Any, right: str, how: str = "word") -> Mismatch:
    return Mismatch(aspect, (token.start, token.end), word=right, how=how)
