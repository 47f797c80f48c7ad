"""A difference as a finding: the phrase, the rule, and better wording."""

from collections.abc import Callable, Sequence

from rulepress.model.finding import Finding, Fix, Quote, did_you_mean
from rulepress.model.text import Text
from rulepress.words.compare.edits import Edit, new_name, new_number, shown
from rulepress.words.compare.mismatch import Mismatch
from rulepress.words.english.pieces import Parsed
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.facts import Mark
from rulepress.words.sentences import printed
from rulepress.words.units import Unit
from rulepress.words.writing.clauses import ClauseWriter


class Reporter:
    """`suggest` gives a whole text for the rule, or None."""

    def __init__(
        self, cast: Cast, unit: Unit, text: Text, sentences: Sequence[Parsed], suggest: Callable[[], Text | None]
    ):
        self.cast, self.unit, self.text, self.sentences, self.suggest = cast, unit, text, sentences, suggest
        self.source = text.source

    def findings(self, mismatches: Sequence[Mismatch]) -> list[Finding]:
        """One finding for each phrase and aspect. A number is only fixed where nothing else is wrong."""
        sure = [each for each in mismatches if each.severity]
        distinct: dict[object, Mismatch] = {}
        for each in sure:
            is_of_whole = each.aspect in ("choice", "order", "optional")  # one slip, however many clauses it touches
            distinct.setdefault((each.aspect, None if is_of_whole else each.at if each.said else each.rule), each)
        numbers_wanted = {(each.at, each.done and each.done.amount) for each in sure}
        can_fix = all(each.aspect == "amount" for each in sure) and len(distinct) == len(numbers_wanted)
        return [self._finding(each, can_fix) for each in distinct.values()]

    def _finding(self, mismatch: Mismatch, can_fix: bool) -> Finding:
        at = shown(mismatch, self.source.text)
        number = new_number(self.cast, mismatch, self.text)
        return Finding(
            f"wording-{mismatch.aspect}",
            "error" if mismatch.severity == "error" else "warning",
            self.source.position(at[0]),
            f"{self.unit.label} {self._complaint(mismatch, printed(self.text, at))}",
            self.unit.id,
            self._help(mismatch, number or new_name(self.cast, mismatch)),
            (Quote("text", self.source.text, *at), *self._rule(mismatch.rule)),
            self._fix(number) if number and can_fix else None,
        )

    def _complaint(self, mismatch: Mismatch, phrase: str) -> str:
        said, done = mismatch.said, mismatch.done
        sides = (
            "trace" if mismatch.word else "both" if said and done else "said" if said else "done" if done else "neither"
        )
        given = {
            "phrase": phrase,
            "clause": printed(self.text, said.mark.at) if said else phrase,
            "word": mismatch.word,
        }
        return ClauseWriter(self.cast).say(
            "complaints", (mismatch.aspect, sides, mismatch.how), done=done, until=self.unit.until, **given
        )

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
