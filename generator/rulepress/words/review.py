"""Holds every text of a game to its script."""

from collections.abc import Iterator, Sequence

from rulepress.model.finding import Finding
from rulepress.model.frozen import Frozen
from rulepress.model.game import Game
from rulepress.model.progress import tracked
from rulepress.words.explains import explanations
from rulepress.words.sentences import split_sentences
from rulepress.words.terms import term_findings
from rulepress.words.units import Unit, is_english, rule_units
from rulepress.words.verdicts import Reading, Sentence

__all__ = ["Reading", "Review", "Sentence", "review_wording"]

MAX_SCRIPTLESS_NOTES = 20  # beyond this many texts without a script, they share one note


class Review(Frozen):
    findings: tuple[Finding, ...]
    readings: tuple[Reading, ...]


def review_wording(game: Game) -> Review:
    units = list(rule_units(game))
    checked = [unit for unit in units if unit.scripted and unit.text and is_english(game)]
    explaining = list(explanations(game)) if is_english(game) else []
    findings: list[Finding] = []
    readings: list[Reading] = []
    if checked or explaining:
        from rulepress.words.examine import Examiner  # the lexicon is only loaded for a game that has scripts

        examiner = Examiner(game)
        for reading, found in (
            *map(examiner.rule_text, tracked("Checking wording", checked, len(checked))),
            *(examiner.explanation(*each) for each in explaining),
        ):
            readings += [reading] if reading.sentences else []
            findings += found
    read = {id(unit.text) for unit in checked}
    passed_over = [unit for unit in units if unit.text and id(unit.text) not in read]
    readings += map(_unchecked, passed_over)
    findings += _scriptless_notes(game, passed_over)
    findings += (_unwritten(unit) for unit in units if unit.wants_text and unit.do and unit.is_printed(game))
    reported = {finding.at for finding in findings if finding.severity != "note"}
    findings += (
        each for each in term_findings(game, read) if each.at not in reported or each.code == "wording-retired-term"
    )
    return Review(tuple(findings), tuple(readings))


def _unchecked(unit: Unit) -> Reading:
    assert unit.text
    return Reading(unit.ref, unit.id, unit.text, tuple(Sentence(*at, "unchecked") for at in split_sentences(unit.text)))


def _scriptless_notes(game: Game, units: Sequence[Unit]) -> Iterator[Finding]:
    if is_english(game):
        reason, remedy = "no script to be checked against", "add a `do` script to have it checked"
    else:
        reason, remedy = (
            "wording that is not in English, and so is not checked",
            "read it against its rule, then run `rulepress accept`",
        )
    is_many = len(units) > MAX_SCRIPTLESS_NOTES
    for unit in units[: 1 if is_many else None]:
        assert unit.text
        subject = f"{unit.label} and {len(units) - 1} other texts have" if is_many else f"{unit.label} has"
        yield Finding("wording-unchecked", "note", unit.text.at, f"{subject} {reason}", unit.id, remedy)


def _unwritten(unit: Unit) -> Finding:
    message = f"{unit.label} has no text, and none could be written from its script"
    remedy = "write its `text`, give what it changes a `name`, or move the intricate part into a verb with `says`"
    return Finding("wording-unwritten", "warning", unit.at, message, unit.id, remedy)
