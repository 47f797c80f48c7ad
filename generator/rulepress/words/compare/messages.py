"""A difference as a finding: the phrase, the rule, and better wording."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from rulepress.model.finding import Finding, Fix, Quote, did_you_mean
from rulepress.model.text import Text
from rulepress.words.compare.difference import Difference
from rulepress.words.english.inflect import singulars, with_s
from rulepress.words.english.lexicon import lexicon
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.facts import CHANGES, CHOSEN, Effect, Mark, Stretch
from rulepress.words.units import Unit
from rulepress.words.writing.clauses import Clauses
from rulepress.words.writing.phrases import Unsayable

_DOES = {"gain": "gives", "lose": "takes", "pay": "costs", "set": "sets it to"}


class Reporter:
    """`suggest` gives a whole text for the rule, or an empty string."""

    def __init__(
        self, cast: Cast, unit: Unit, text: Text, sentences: Sequence[Stretch], suggest: Callable[[], str]
    ) -> None:
        self.cast, self.unit, self.text, self.sentences, self.suggest = cast, unit, text, sentences, suggest
        self.source = text.source.text

    def findings(self, differences: Sequence[Difference]) -> list[Finding]:
        sure = [each for each in differences if each.sure]
        distinct = {
            (each.aspect, each.at if each.said else each.rule and each.rule.at): each for each in reversed(sure)
        }
        can_fix = all(each.aspect == "amount" for each in sure) and len(distinct) == len(
            {(e.at, e.done and e.done.amount) for e in sure}
        )
        return [self._finding(each, can_fix) for each in reversed(distinct.values())]

    def _finding(self, difference: Difference, can_fix: bool) -> Finding:
        at = _with_noun(difference, self.source)
        edit = self._edit(difference)
        quotes = [Quote("text", self.source, *at), *self._rule(difference.rule)]
        fix = None
        if edit and can_fix and self._is_plain(edit[0]):
            fix = Fix(self.text.source.position(edit[0][0]), self.source[slice(*edit[0])], edit[1])
        message = f"{self.unit.label} {self._complaint(difference, self._words(at))}"
        position = self.text.source.position(at[0])
        code = f"wording-{difference.aspect}"
        return Finding(code, "error", position, message, self.unit.id, self._help(difference, edit), tuple(quotes), fix)

    def _rule(self, mark: Mark | None) -> list[Quote]:
        unit = self.unit
        script = (mark and mark.script) or unit.do or unit.needs or next((rule.do for rule in unit.triggers), None)
        if script is None:
            return [Quote("rule", f"until: {unit.until}")] if unit.until else []
        words = script.source.text.rstrip()
        is_part = mark and mark.script and mark.at[1] - mark.at[0] < len(words.strip())
        return [Quote("rule", words, *(mark.at if mark and is_part else (0, 0)))]

    def _words(self, at: Stretch) -> str:
        """A stretch of the text as it prints."""
        start, end = at
        shown = [
            span.text[max(start - span.start, 0) : end - span.start]
            if len(span.text) == span.end - span.start
            else span.text or self.source[span.start : span.end]
            for span in self.text.spans
            if span.start < end and span.end > start
        ]
        return " ".join("".join(shown).split())

    def _is_plain(self, at: Stretch) -> bool:
        return not self.text.written and self._words(at) == self.source[slice(*at)]

    def _english(self, write: Callable[[Clauses], str], otherwise: str) -> str:
        try:
            return write(Clauses(self.cast))
        except Unsayable:
            return otherwise

    def _clause(self, effect: Effect) -> str:
        return self._english(lambda words: f'"{words.statement([effect])}"', "something else")

    def _complaint(self, difference: Difference, phrase: str) -> str:
        said, done, other = difference.said, difference.done, difference.other
        if difference.aspect == "unknown-term":
            return f'says "{phrase}", which is not one of the game\'s terms'
        if done is None:
            return self._unmatched(difference, phrase)
        if said is None:
            what = self._english(lambda words: f'"{words.statement([done])}"', "a step")
            return f"leaves out {'the cost ' * (difference.aspect == 'cost')}{what}, which its rule has"
        match difference.aspect:
            case "amount" if (
                said.amount is not None and done.amount is not None and said.verb in (done.verb, "lose", "pay")
            ):
                amount = done.amount
                return f"says {phrase}, but its rule {_DOES.get(done.verb, 'has')} {self._english(lambda w: w.amount(amount), 'another amount')}"
            case "target" if other:
                is_same = other.who.pick == said.who.pick
                return f'says "{phrase}", but its rule chooses {"again" if is_same else "only once"}'
            case "target":
                return f"{f'says {_quoted(phrase)}' if 'who' in said.parts else 'names nobody'}, but its rule means {self._english(lambda w: w.who(done.who), 'someone else')}"
            case "choice" if other:
                return (
                    "offers a choice, but its rule does both"
                    if said.excludes(other)
                    else "does both, but its rule offers a choice"
                )
            case "optional" if other:
                return (
                    "asks once, but its rule asks for each"
                    if said.mays == other.mays
                    else "asks for each, but its rule asks once"
                )
            case "optional":
                is_said = bool(said.mays) or (said.who.scope in CHOSEN and not done.mays and done.who.scope != "up_to")
                return f'makes "{self._words(said.mark.at)}" {"optional, but its rule does not" if is_said else "compulsory, but its rule makes it optional"}'
            case "order":
                return "gives two steps in the opposite order to its rule, which changes the result"
            case "condition":
                return self._condition(said, done, phrase)
            case "trigger" | "duration" if done.when:
                when = done.when
                return f"{f'says {_quoted(phrase)}' if said.when or said.lasts else 'does not say when'}, but its rule acts {self._english(lambda w: w.event(when), 'at another time')}"
            case "duration" if said.lasts:
                return f'says "{phrase}", but {self.cast.label(done.thing)} lasts until the {self.cast.game.conditions[done.thing].until} ends'
            case "trigger" | "duration":
                return f'says "{phrase}", but its rule acts at once'
        return f'says "{self._words(said.mark.at)}", but its rule has {self._clause(done)}'

    def _unmatched(self, difference: Difference, phrase: str) -> str:
        if difference.said:
            return f'says "{phrase}", but its rule has no such {"cost" if difference.aspect == "cost" else "effect"}'
        if difference.aspect == "duration":
            return f"does not say that it lasts until the {self.unit.until} ends"
        return (
            f'says "{phrase}", but its rule sets no limit'
            if difference.rule is None
            else "does not state the limit on its use that its rule sets"
        )

    def _condition(self, said: Effect, done: Effect, phrase: str) -> str:
        if done.guard == f.ALWAYS:
            return f'says "{phrase}", but its rule has no such condition'
        rule = self._english(lambda words: f"if {words.test(done.guard)}", "on another condition")
        if said.guard == f.ALWAYS:
            return f'says "{phrase}" outright, but its rule does so only {rule}'
        return f'says "{phrase}", but its rule does this {rule}'

    def _edit(self, difference: Difference) -> tuple[Stretch, str] | None:
        """A change of a few words that mends the text."""
        said, done = difference.said, difference.done
        if not said or not done or difference.aspect != "amount" or not isinstance(done.amount, int):
            return None
        old = self.source[slice(*difference.at)]
        numbers = {value: word for word, value in reversed(lexicon().numbers.items())}
        stated = (
            int(old)
            if old.isascii() and old.isdigit()
            else 1
            if old.lower() in ("a", "an")
            else lexicon().numbers.get(old.lower())
        )
        if stated is None or stated != said.amount or (said.verb == "set") != (done.verb == "set"):
            return None
        new = str(done.amount) if old.isdigit() else numbers.get(done.amount, str(done.amount))
        new = new.capitalize() if old[0].isupper() else new
        at = _with_noun(difference, self.source)
        noun = self.source[difference.at[1] : at[1]].strip()
        fitted = self._noun(noun, done) if (stated == 1) != (done.amount == 1) else noun
        return (difference.at, new) if fitted == noun or not self._is_plain(at) else (at, f"{new} {fitted}")

    def _noun(self, noun: str, done: Effect) -> str:
        named = self.cast.named(done.thing)
        if named and noun and noun.lower() in (named.label.lower(), named.plural.lower()):
            fitted = named.label if done.amount == 1 else named.plural or named.label
            return fitted if noun[0].isupper() else fitted.lower()
        if done.verb in CHANGES or not noun:
            return noun
        if done.amount == 1:
            return min(singulars(noun), key=lambda form: (form == noun, -len(form)))
        is_countable = any(with_s(noun.lower()) in wording.lower() for wording in self.cast.signatures[done.verb].says)
        return with_s(noun) if is_countable else noun

    def _help(self, difference: Difference, edit: tuple[Stretch, str] | None) -> str:
        done = difference.done
        if (
            difference.aspect in ("thing", "unknown-term")
            and done
            and done.thing
            and difference.said
            and difference.said.parts.get("thing") == difference.at
        ):
            edit = difference.at, Clauses(self.cast).name(done.thing, plural=done.amount not in (None, 1))
        if edit:
            (start, end), new = edit
            first, last = next((at for at in self.sentences if at[0] <= start < at[1]), (start, end))
            better = " ".join(f"{self.source[first:start]}{new}{self.source[end:last]}".split())
        else:
            better = self.suggest() or (self._clause(replace(done, frames=())).strip('"') if done else "")
        if difference.aspect == "unknown-term":
            word = self.source[slice(*difference.at)]
            near = did_you_mean(word, [named.label for named in self.cast.game.glossary.values()], "declare it")
            return (
                f'write "{better}", or add "{word}" to the term\'s `also`'
                if done and better
                else f"{near.rstrip('?')}, or take it out"
            )
        if better in ("", "something else"):
            return "make the text say what the rule does, or change the rule"
        return f'write "{better}", or change the rule'


def _quoted(phrase: str) -> str:
    return f'"{phrase}"'


def _with_noun(difference: Difference, source: str) -> Stretch:
    """An amount is shown with the noun that follows it."""
    start, end = difference.at
    noun = difference.said.parts.get("thing") if difference.said and difference.aspect == "amount" else None
    return (
        (start, noun[1])
        if noun and noun[0] >= end and re.fullmatch(r"[\s*]*(<\w+>)?", source[end : noun[0]])
        else (start, end)
    )
