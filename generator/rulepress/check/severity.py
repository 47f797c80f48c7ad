"""A game's own choice of how serious each code is."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rulepress.check.catalog import RETIRED, explanations
from rulepress.model.finding import Finding, did_you_mean
from rulepress.model.game import Game


def apply_severities(game: Game, findings: Iterable[Finding]) -> Iterator[Finding]:
    for code in game.severity:
        if code not in explanations() and code not in RETIRED:
            remedy = did_you_mean(code, explanations(), "`rulepress explain` lists the codes")
            yield Finding(
                "data-unknown-name", "error", game.place("severity"), f'there is no code "{code}"', "", remedy
            )
    for finding in findings:
        wanted = game.severity.get(finding.code)
        if wanted is None or _prevents_building(finding):
            yield finding
        elif wanted != "off":
            yield replace(finding, severity=wanted)


def _prevents_building(finding: Finding) -> bool:
    """Unreadable data and passed limits stay errors, or a stranger's game could switch its own guards off."""
    return finding.severity == "error" and (finding.code.startswith("data-") or finding.code.endswith("-limit"))
