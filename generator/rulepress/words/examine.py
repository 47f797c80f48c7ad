"""A verdict on each sentence of one text, with the findings that go with it."""

from collections.abc import Sequence
from functools import cache, partial

from rulepress.model.finding import Finding, Quote
from rulepress.model.game import Game
from rulepress.model.text import Text
from rulepress.words.compare.messages import Reporter
from rulepress.words.compare.mismatch import Mismatch
from rulepress.words.english.pieces import Parsed
from rulepress.words.explains import named_rules
from rulepress.words.judge import Judge, Judgement
from rulepress.words.scripts.values import TooLong
from rulepress.words.units import Unit
from rulepress.words.verdicts import Reading, Sentence, Verdict

Result = tuple[Reading, list[Finding]]


class Examiner:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.judge = Judge(game)

    def rule_text(self, unit: Unit) -> Result:
        """A text that has to state the whole of its script."""
        text = unit.text
        assert text
        parsed = self.judge.parser.parse(text)
        main = [sentence for sentence in parsed if not sentence.reminder]
        try:
            judgement = self.judge.judge(unit, main)
            if judgement.mismatches and len(main) < len(parsed) and self.judge.is_verified(unit, text):
                return Reading(unit.ref, unit.id, text, tuple(Sentence(*each.at, "agrees") for each in parsed)), []
        except TooLong:
            sentences = [Sentence(*sentence.at, "unchecked") for sentence in parsed]
            return Reading(unit.ref, unit.id, text, tuple(sentences)), _notes(unit, text, sentences, [])
        mismatches = list(judgement.mismatches)
        sentences = [Sentence(*sentence.at, _verdict(sentence, judgement)) for sentence in main]
        for index, reminder in enumerate(parsed):
            if reminder.reminder:
                restated = self._reminder(unit, parsed[: index + 1])
                mismatches += restated.mismatches
                verdict = _verdict(reminder, restated) if restated.claims.facts.effects else "unchecked"
                sentences.append(Sentence(*reminder.at, verdict))
        sentences.sort(key=lambda sentence: sentence.start)
        findings = _notes(unit, text, sentences, mismatches)
        if any(each.sure for each in mismatches):
            suggest = cache(partial(self.judge.suggest, unit))
            findings += Reporter(self.judge.cast, unit, text, parsed, suggest).findings(mismatches)
        return Reading(unit.ref, unit.id, text, tuple(sentences)), findings

    def _reminder(self, unit: Unit, so_far: Sequence[Parsed]) -> Judgement:
        """A reminder restates a condition or action that it, or the sentence before it, names."""
        terms = [token.terms for sentence in so_far[-2:] for token in sentence.tokens if token.text[0].isupper()]
        named = dict.fromkeys(
            id for each in terms for tag, id in each.items() if tag in ("@condition", "@step") and id != unit.id
        )
        own = self.judge.judge_part(unit, so_far[-1:], [unit])
        return self.judge.judge_part(unit, so_far[-1:], named_rules(self.game, list(named))) if own.mismatches else own

    def explanation(self, unit: Unit, rules: Sequence[Unit]) -> Result:
        """A passage of prose. Only its sentences that bear on the rule get a verdict."""
        text = unit.text
        assert text
        parsed = self.judge.parser.parse(text)
        judgement = self.judge.judge_part(unit, parsed, rules)
        starts = [effect.mark.at[0] for effect in judgement.claims.facts.effects]
        claiming = [each for each in parsed if any(each.at[0] <= start < each.at[1] for start in starts)]
        sentences = [Sentence(*sentence.at, _verdict(sentence, judgement)) for sentence in claiming]
        judged = tuple(each for each in sentences if each.verdict != "unchecked")
        findings = Reporter(self.judge.cast, unit, text, parsed, str).findings(judgement.mismatches)
        return Reading(unit.ref, unit.id, text, judged), findings


def _verdict(sentence: Parsed, judgement: Judgement) -> Verdict:
    start, end = sentence.at
    here = [each for each in judgement.mismatches if each.at[0] < end and each.at[1] > start]
    if sure := [each for each in here if each.sure]:
        return "contradicts" if any(each.said or each.done is None for each in sure) else "omits"
    is_unread = any(start <= phrase.at[0] < end for phrase in judgement.claims.unread)
    # An effect that only unread words could state casts no doubt on the sentences that were read.
    return "unchecked" if is_unread or any(each.said or not judgement.claims.unread for each in here) else "agrees"


def _notes(unit: Unit, text: Text, sentences: Sequence[Sentence], mismatches: Sequence[Mismatch]) -> list[Finding]:
    notes = []
    for sentence in sentences:
        if sentence.verdict == "unchecked":
            doubt = next(
                (each for each in mismatches if each.said and sentence.start <= each.at[0] < sentence.end), None
            )
            what = _DOUBTS.get(doubt.aspect, "this sentence") if doubt else "this sentence"
            start, end = doubt.at if doubt and what != "this sentence" else (sentence.start, sentence.end)
            message = f"{unit.label}: {what} could not be checked against the rule"
            remedy = "word it more plainly, or give a verb a `says` for it; if it is only colour, move it to `flavor`"
            quote = Quote("text", text.source.text, start, end)
            notes.append(
                Finding("wording-unchecked", "note", text.source.position(start), message, unit.id, remedy, (quote,))
            )
    return notes


_DOUBTS = {
    "amount": "this amount",
    "target": "this target",
    "condition": "this condition",
    "trigger": "this timing",
    "duration": "this duration",
    "cost": "whether this is a cost",
}
