"""The editions that a check covers. A game that has none loads nothing more."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from rulepress.model.finding import Finding, Findings
from rulepress.model.game import Game
from rulepress.model.language import is_asked


class Translating(NamedTuple):
    """An edition, and how many of its source's texts are translated and up to date."""

    game: Game
    translated: int
    texts: int

    @property
    def percent(self) -> int:
        """Rounded down, so that 100 means all."""
        return 100 * self.translated // self.texts if self.texts else 100


def review_languages(game: Game, asked: Sequence[str]) -> tuple[tuple[Translating, ...], list[Finding]]:
    editions, findings = [], Findings()
    waived = {(waiver.id, waiver.code) for waiver in game.waivers}
    for language in game.languages:
        from rulepress.check.translations.review import review_edition

        if is_asked(language, asked):
            reviewed = review_edition(game, language, own := Findings())
            editions += [Translating(*reviewed)] if reviewed else []
            findings += own
        elif waived:  # or a waiver for this edition would seem to waive nothing
            review_edition(game, language, own := Findings())
            findings += (finding for finding in own if (finding.id, finding.code) in waived)
    return tuple(editions), findings


def only_in(edition: Game, findings: Iterable[Finding], known: Iterable[Finding]) -> list[Finding]:
    """Those that the source edition does not have as well, each with its language."""
    shared = {(finding.at, finding.code, finding.id, finding.severity) for finding in known}
    own = (each for each in findings if (each.at, each.code, each.id, each.severity) not in shared)
    return [replace(finding, message=f"in {edition.language}: {finding.message}") for finding in own]
