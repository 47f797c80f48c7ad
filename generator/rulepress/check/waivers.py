"""Waivers: wording findings that the designer has overruled, for as long as nothing changes."""

from collections.abc import Iterator

from rulepress.check.lock import Lock
from rulepress.check.prose import waived_prose
from rulepress.check.stale import accept_command, changed_rules, name_rules, show_changes
from rulepress.model.finding import Finding, Quote
from rulepress.model.game import Game, Waiver


def apply_waivers(game: Game, disputes: list[Finding], lock: Lock | None) -> Iterator[Finding]:
    """The wording findings that still stand, and a warning for each waiver that needs attention."""
    raised = {(finding.id, finding.code) for finding in disputes}
    waived = set()
    for waiver in game.waivers:
        if (waiver.id, waiver.code) not in raised:
            yield _warning(waiver, f"{waiver.id} has no {waiver.code} finding to waive", "delete this waiver")
            continue
        prose = waived_prose(game, waiver)
        entry = lock.entry(prose) if lock else None
        renew = f"if its reason still holds, run: {accept_command(prose)}"
        reason = Quote("why", waiver.reason)
        if lock is None or entry is None:
            waived.add((waiver.id, waiver.code))
            yield _warning(
                waiver, "this waiver is not recorded yet, so it could never lapse", f"run: {accept_command(prose)}"
            )
        elif entry.digest != prose.digest:
            yield _warning(waiver, f"this waiver has lapsed: the text of {waiver.id} has changed", renew, reason)
        elif changed := changed_rules(prose, entry):
            message = f"this waiver has lapsed: {name_rules(prose, changed)} changed"
            yield _warning(waiver, message, renew, reason, *show_changes(prose, entry, lock))
        else:
            waived.add((waiver.id, waiver.code))
    yield from (finding for finding in disputes if (finding.id, finding.code) not in waived)


def _warning(waiver: Waiver, message: str, remedy: str, *quotes: Quote) -> Finding:
    return Finding("stale-waiver", "warning", waiver.at, message, waiver.id, remedy, quotes)
