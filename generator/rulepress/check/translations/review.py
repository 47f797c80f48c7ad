"""What is missing from an edition, and what has drifted."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from rulepress.check.translations.drift import DriftFinder
from rulepress.load.translations.edition import Rendering, Translation, forms_in, translation_of
from rulepress.load.translations.texts import Translatable
from rulepress.model.counting import counted
from rulepress.model.finding import Finding, Findings, Quote, Severity
from rulepress.model.game import Game
from rulepress.model.text import literal


def review_edition(game: Game, language: str, findings: Findings) -> tuple[Game, int, int] | None:
    """The edition, how many texts are translated, and how many there are. None if its catalogue is unreadable."""
    translation = translation_of(game, language, findings)
    if translation is None:
        return None
    needed = [text for text in translation.texts if text.needed]
    missing = [text for text in needed if text.path not in translation.renderings]
    stale = [each for each in translation.renderings.values() if each.stale]
    findings += _missing(translation, missing)
    findings += (_stale(translation, each) for each in stale)
    findings += _drift(game, translation)
    findings += _unused(translation)
    return translation.game, len(needed) - len(missing) - sum(each.source.needed for each in stale), len(needed)


def _missing(translation: Translation, texts: Sequence[Translatable]) -> Iterator[Finding]:
    """One for each card or rule. Only the first is a warning, and so printed."""
    language, by_owner = translation.game.language, defaultdict(list)
    for text in texts:
        by_owner[text.owner].append(text)
    remedy = f"run `rulepress translate PATH {language}`, then fill in {translation.catalog}"
    for number, (owner, (first, *others)) in enumerate(by_owner.items()):
        more = len(others) if number else len(texts) - 1
        message = f"{first.path} has no {language} translation, so it prints in the source language"
        message += f"; so {'does' if more == 1 else 'do'} {counted(more, 'more text')}" * bool(more)
        severity: Severity = "note" if number else "warning"
        yield Finding("translation-missing", severity, first.at, message, owner, remedy)


def _stale(translation: Translation, rendering: Rendering) -> Finding:
    source, language = rendering.source, translation.game.language
    cause = "has changed since its" if rendering.was or rendering.in_sheet else "needs work on its"
    message = f"{source.path} {cause} {language} translation, so it prints in the source language"
    remedy = f"run `rulepress translate PATH {language}`, correct the entry, and clear its `fuzzy` flag (Needs work)"
    if rendering.in_sheet:
        remedy = f"correct the cell; if it is still right, delete this entry from {translation.catalog}"
    quotes = (*[Quote("was", rendering.was)] * bool(rendering.was), Quote("now", source.words))
    quotes += (Quote(language, rendering.words.text),)
    return Finding("translation-stale", "warning", rendering.words.at, message, source.owner, remedy, quotes)


def _drift(game: Game, translation: Translation) -> Iterator[Finding]:
    finder, language = DriftFinder(game, translation.game), translation.game.language
    current = [each for each in translation.renderings.values() if not each.stale]
    texts = [
        finder.compare(source, translation.parsed.get(source.path) or literal(forms_in(source, words.text)[0]))
        for source, words, *_ in current
    ]
    for (source, words, *_), drifts in zip(current, finder.judge(texts), strict=True):
        for drift in drifts:
            start = max(words.text.find(drift.written), 0)
            quotes = Quote(game.language, source.words), Quote(language, words.text, start, start + len(drift.written))
            message = f"the {language} translation of {source.path} {drift.message}"
            yield Finding(drift.code, drift.severity, words.at, message, source.owner, drift.help, quotes)


def _unused(translation: Translation) -> Iterator[Finding]:
    language = translation.game.language
    for id, cell in (each for each in translation.unused if each[0]):
        message = f"this {language} cell is not printed, since the cell that it translates is empty"
        yield Finding("translation-stale", "warning", cell.at, message, id, "fill in its source, or empty it")
    if entries := [words for id, words in translation.unused if not id]:
        message = f"{counted(len(entries), 'translation')} of text that the game no longer has"
        remedy = f"run `rulepress translate PATH {language}`, which keeps such entries as obsolete"
        yield Finding("unused-text", "note", entries[0].at, f"{translation.catalog} has {message}", "", remedy)
