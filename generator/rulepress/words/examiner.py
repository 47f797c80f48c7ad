"""Gives each sentence of a judged text its verdict, and each difference its finding."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache, partial

from rulepress.model.finding import Finding, Quote
from rulepress.model.game import Game
from rulepress.model.text import Text
from rulepress.words.compare.idioms import Idioms
from rulepress.words.compare.messages import Reporter
from rulepress.words.english.pieces import Parsed
from rulepress.words.judge import Judge
from rulepress.words.judgement import Judgement
from rulepress.words.recurring import RecurringLines
from rulepress.words.scripts.values import TooLong
from rulepress.words.sentences import printed, split_sentences
from rulepress.words.teach import advice
from rulepress.words.units import Unit, named_rules
from rulepress.words.verdicts import Idiom, Reading, Result, Sentence

NotedSentence = tuple[Sentence, Finding | None]
_UNCHECKED = "could not be checked against the rule"
_DOUBTS = {"cost": "whether this is a cost", "trigger": "this timing"}
_DOUBTS |= {aspect: f"this {aspect}" for aspect in ("amount", "target", "condition", "duration")}
_PLAINER = "word it more plainly, or move that part of the script into a verb with `says`"


class Examiner(Judge):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._idioms, self._recurring = Idioms(self.cast), RecurringLines(self)

    def rule_text(self, unit: Unit, text: Text) -> Result:
        """A text that has to state the whole of its script."""
        with suppress(TooLong):
            if known := self._recurring.verified(unit, text):
                return Reading(unit.ref, unit.id, text, tuple(Sentence(*at, "agrees") for at in known)), {}
        try:
            parsed, judgement = self.read(unit, text)
        except TooLong:
            notes = [_note(unit, text, at, f"this sentence {_UNCHECKED}") for at in split_sentences(text)]
            return Reading(unit.ref, unit.id, text), dict.fromkeys(notes)
        if judgement.mismatches and any(each.reminder for each in parsed) and self.is_verified(unit, text):
            return Reading(unit.ref, unit.id, text, tuple(Sentence(*each.at, "agrees") for each in parsed)), {}
        types = {*unit.owner.type.lower().split()} if unit.owner else set()  # a card may repeat its own in brackets
        declared = {each.reminder.plain.rstrip(".") for each in self.cast.game.conditions.values() if each.reminder}
        findings: dict[Finding, Idiom | None] = {}
        sentences, mismatches = [], list(judgement.mismatches)
        for index, each in enumerate(parsed):
            own = self._reminder(unit, parsed[: index + 1]) if each.reminder else judgement
            is_type = each.reminder and ({t.word for t in each.tokens} <= types or printed(text, each.at) in declared)
            sentence, note = (Sentence(*each.at, "agrees"), None) if is_type else self._verdict(unit, text, each, own)
            sentences.append(sentence)
            findings |= {note: None} if note else {}
            mismatches += own.mismatches if each.reminder else ()
        suggest = cache(partial(self.written, unit))
        reported = Reporter(self.cast, unit, text, parsed, suggest).findings(mismatches)
        idioms = self._idioms.among(mismatches, not judgement.claims.unread)
        findings |= {finding: idioms.get(id(mismatch)) for finding, mismatch in reported.items()}
        return Reading(unit.ref, unit.id, text, tuple(sorted(sentences, key=lambda each: each.start))), findings

    def _reminder(self, unit: Unit, so_far: Sequence[Parsed]) -> Judgement:
        """A reminder restates a condition or action that it, or the sentence before it, names."""
        terms = [token.terms for sentence in so_far[-2:] for token in sentence.tokens if token.text[0].isupper()]
        named = {each[t]: None for each in terms for t in ("@condition", "@step") if each.get(t, unit.id) != unit.id}
        own = self.judge_part(unit, so_far[-1:], [unit])
        return self.judge_part(unit, so_far[-1:], named_rules(self.cast.game, list(named))) if own.mismatches else own

    def explanation(self, unit: Unit, text: Text, rules: Sequence[Unit]) -> Result:
        """A passage of prose. Only its sentences that bear on the rule get a verdict."""
        parsed = self.parser.parse(text)
        judgement = self.judge_part(unit, parsed, rules)
        starts = [effect.mark.at[0] for effect in judgement.claims.facts.effects]
        sentences = [self._verdict(unit, text, each, judgement)[0] for each in parsed if any(map(each.holds, starts))]
        findings = Reporter(self.cast, unit, text, parsed, lambda: None).findings(judgement.mismatches)
        judged = tuple(each for each in sentences if each.verdict != "unchecked")
        return Reading(unit.ref, unit.id, text, judged), dict.fromkeys(findings)

    def _verdict(self, unit: Unit, text: Text, sentence: Parsed, judgement: Judgement) -> NotedSentence:
        """Never fooled: a sentence agrees only if no word of it went unread, and no fact about it unmatched."""
        (start, end), claims = sentence.at, judgement.claims
        here = [each for each in judgement.mismatches if each.at[0] < end and each.at[1] > start]
        if errors := [each for each in here if each.severity == "error"]:
            is_stated = any(each.said or not each.done for each in errors)
            return Sentence(start, end, "contradicts" if is_stated else "omits"), None
        is_warned = any(each.severity for each in here)
        if unread := [at for at in claims.unread if sentence.holds(at[0])]:
            parsed = [i.phrase.at for i in claims.items if i.phrase.get("is") != "unread" and not i.is_senseless]
            unread = [at for at in unread if at not in parsed] or unread
            tokens = [token for token in sentence.tokens if any(a <= token.start < b for a, b in unread)]
            unsaid = [each.done for each in judgement.mismatches if each.done and not each.said]
            remedy = advice(self.vocabulary, text, sentence.tokens, tokens, unsaid)
            note = _note(unit, text, unread[0], f'"{printed(text, unread[0])}" could not be read', remedy)
            return Sentence(start, end, "unchecked", tuple(unread), remedy), None if is_warned else note
        # An effect that only unread words could state casts no doubt on the sentences that were read.
        doubts = [each for each in here if each.said or not each.done or not claims.unread]
        if not doubts and not (sentence.reminder and not claims.facts.effects):
            return Sentence(start, end, "agrees"), None
        doubt = next((each for each in doubts if each.said and each.aspect in _DOUBTS), None)
        what = f"{_DOUBTS[doubt.aspect] if doubt else 'this sentence'} {_UNCHECKED}"
        note = _note(unit, text, (doubt or sentence).at, what)
        return Sentence(start, end, "unchecked", (), _PLAINER), None if is_warned else note


def _note(unit: Unit, text: Text, at: tuple[int, int], message: str, remedy: str = _PLAINER) -> Finding:
    place, quote = text.source.position(at[0]), Quote("text", text.source.text, *at)
    return Finding("wording-unchecked", "note", place, f"{unit.label}: {message}", unit.id, remedy, (quote,))
