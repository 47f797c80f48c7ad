"""A difference as a finding: the phrase, the rule, and better wording."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from rulepress.model.finding import Finding, Fix, Quote, Severity, did_you_mean
from rulepress.model.text import Text
from rulepress.words.compare.mismatch import Mismatch
from rulepress.words.english.inflect import counted_name, singular, with_s
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.pieces import Parsed
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.facts import Effect, Mark
from rulepress.words.sentences import Stretch, printed
from rulepress.words.units import Unit
from rulepress.words.writing.clauses import ClauseWriter

_ONLY_MARKUP = re.compile(r"[\s*]*(<\w+>)?")
_BEFORE_NOUN = re.compile(r"(?:[\s*_]|</?\w+>|:[\w-]+:|\b(?:more|extra|additional|bonus|other|new|random|further)\b)*")
Suggester = Callable[[], Text | None]  # of a whole text for the rule


class Edit(NamedTuple):
    at: Stretch
    new: str


class Reporter:
    def __init__(self, cast: Cast, unit: Unit, text: Text, parsed: Sequence[Parsed], suggest: Suggester) -> None:
        self.cast, self.unit, self.text, self.sentences, self.suggest = cast, unit, text, parsed, suggest
        self.source = text.source

    def findings(self, mismatches: Sequence[Mismatch]) -> dict[Finding, Mismatch]:
        """One finding for each phrase and aspect. A number is only fixed where nothing else is wrong."""
        sure = [each for each in mismatches if each.severity]
        distinct: dict[object, Mismatch] = {}
        for each in sure:
            is_of_whole = each.aspect in ("choice", "order", "optional")  # one slip, however many clauses it touches
            distinct.setdefault((each.aspect, None if is_of_whole else each.at if each.said else each.rule), each)
        numbers_wanted = {(each.at, each.done and each.done.amount) for each in sure}
        can_fix = all(each.aspect == "amount" for each in sure) and len(distinct) == len(numbers_wanted)
        return {self._finding(each, can_fix): each for each in distinct.values()}

    def _finding(self, mismatch: Mismatch, can_fix: bool) -> Finding:
        at = shown(mismatch, self.source.text)
        number = new_number(self.cast, mismatch, self.text)
        message = f"{self.unit.label} {self._complaint(mismatch, printed(self.text, at))}"
        remedy = self._help(mismatch, number or new_name(self.cast, mismatch))
        quotes = (Quote("text", self.source.text, *at), *self._rule(mismatch.rule))
        fix, place = self._fix(number) if number and can_fix else None, self.source.position(at[0])
        if mismatch.severity == "note":
            message += ", which may go without saying"
            return Finding("wording-unchecked", "note", place, message, self.unit.id, remedy, quotes)
        severity: Severity = "error" if mismatch.severity == "error" else "warning"
        return Finding(f"wording-{mismatch.aspect}", severity, place, message, self.unit.id, remedy, quotes, fix)

    def _complaint(self, mismatch: Mismatch, phrase: str) -> str:
        said, done = mismatch.said, mismatch.done
        sides = "both" if said and done else "said" if said else "done" if done else "neither"
        given = {"phrase": phrase, "clause": printed(self.text, said.mark.at) if said else phrase, "done": done}
        kind = mismatch.aspect, "trace" if mismatch.word else sides, mismatch.how
        return ClauseWriter(self.cast).say("complaints", kind, word=mismatch.word, until=self.unit.until, **given)

    def _fix(self, edit: Edit) -> Fix | None:
        old = self.source.text[slice(*edit.at)]
        within = (span for span in self.text.spans if span.start < edit.at[1] and span.end > edit.at[0])
        is_typed = not self.text.written and all(span.kind in ("text", "term", "icon") for span in within)
        return Fix(self.source.position(edit.at[0]), old, edit.new) if is_typed else None

    def _rule(self, mark: Mark | None) -> list[Quote]:
        """The script, with the part concerned underlined unless that is all of it."""
        unit = self.unit
        script = (mark and mark.script) or unit.do or unit.needs or next((rule.do for rule in unit.triggers), None)
        if script is None:
            return [Quote("rule", f"until: {unit.until}")] if unit.until else []
        words = script.source.text.rstrip()
        is_part = mark and mark.script and mark.at[1] - mark.at[0] < len(words.strip())
        return [Quote("rule", words, *(mark.at if mark and is_part else (0, 0)))]

    def _help(self, mismatch: Mismatch, edit: Edit | None) -> str:
        better = self._edited(edit) if edit else (text := self.suggest()) and text.source.text
        if mismatch.aspect == "unknown-term":
            word = printed(self.text, mismatch.at)
            if edit:
                return f'write "{better}", or add "{word}" to the term\'s `also`'
            names = [named.label for named in self.cast.game.glossary.values()]
            return did_you_mean(word, names, "declare it and add it to the rule, or take it out")
        return f'write "{better}", or change the rule' if better else "make the text and the rule say the same"

    def _edited(self, edit: Edit) -> str:
        """The sentence, mended."""
        start, end = edit.at
        first, last = next((each.at for each in self.sentences if each.at[0] <= start < each.at[1]), edit.at)
        return " ".join(f"{self.source.text[first:start]}{edit.new}{self.source.text[end:last]}".split())


def shown(mismatch: Mismatch, source: str) -> Stretch:
    """The phrase to underline: an amount is shown with the noun that follows it."""
    start, end = mismatch.at
    noun = mismatch.said.parts.get("thing") if mismatch.said and mismatch.aspect == "amount" else None
    is_next = noun and noun[0] >= end and _ONLY_MARKUP.fullmatch(source, end, noun[0])
    return (start, noun[1]) if noun and is_next else (start, end)


def new_name(cast: Cast, mismatch: Mismatch) -> Edit | None:
    said, done, writer = mismatch.said, mismatch.done, ClauseWriter(cast)
    if mismatch.word:
        return Edit(mismatch.at, mismatch.word) if mismatch.how == "word" else None
    if not said or not done or mismatch.aspect not in ("thing", "unknown-term") or not cast.named(done.thing):
        return None
    if said.parts.get("thing") != mismatch.at or (said.amount is None) != (done.amount is None):
        return None
    return Edit(mismatch.at, (writer.name if done.amount in (None, 1) else writer.plural)(done.thing))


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
