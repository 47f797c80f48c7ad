"""Prose left behind: its rule has changed since someone last read the two together."""

from collections.abc import Iterable, Iterator
from difflib import unified_diff

from rulepress.check.lock import Accepted, Lock
from rulepress.check.prose import Prose, unverified_prose
from rulepress.model.counting import first_few
from rulepress.model.finding import Finding, Quote
from rulepress.model.game import Game
from rulepress.words.verdicts import Reading

_RULES_SHOWN = 3


def check_stale(game: Game, readings: Iterable[Reading], lock: Lock | None) -> Iterator[Finding]:
    if lock is None:
        return
    for prose in unverified_prose(game, readings):
        entry = lock.entry(prose)
        if entry is None or entry.digest != prose.digest:
            message = "this text is new or reworded, so a change to its rule would go unnoticed"
            yield Finding("stale-unread", "note", prose.at, message, prose.id, f"run: {accept_command(prose)}")
        elif changed := changed_rules(prose, entry):
            message = f"{name_rules(prose, changed)} changed since this text was last read against it"
            remedy = f"reword the text if need be, then run: {accept_command(prose)}"
            quotes = (Quote("text", prose.words), *show_changes(prose, entry, lock))
            yield Finding("stale-text", "warning", prose.at, message, prose.id, remedy, quotes)


def accept_command(prose: Prose) -> str:
    return f"rulepress accept --id {prose.id}"


def changed_rules(prose: Prose, entry: Accepted) -> list[str]:
    now = {rule.ref: rule.digest for rule in prose.rules}
    changed = [ref for ref in {**now, **entry.against} if now.get(ref) != entry.against.get(ref)]
    # A rule that came or went is only the echo of an edit to its caller.
    return [ref for ref in changed if ref in now and ref in entry.against] or changed


def name_rules(prose: Prose, refs: list[str]) -> str:
    places = {rule.ref: f" ({rule.at.file}:{rule.at.line})" for rule in prose.rules}
    named = first_few([ref + places.get(ref, "") for ref in refs], _RULES_SHOWN)
    return f"the rule {named} has" if len(refs) == 1 else f"the rules {named} have"


def show_changes(prose: Prose, entry: Accepted, lock: Lock) -> Iterator[Quote]:
    now = {rule.ref: str(rule) for rule in prose.rules}
    for ref in changed_rules(prose, entry)[:_RULES_SHOWN]:
        before = lock.rules.get(f"{ref} {entry.against.get(ref)}", "")
        lines = list(unified_diff(before.splitlines(), now.get(ref, "").splitlines(), n=0, lineterm=""))[2:]
        for label, sign in (("was", "-"), ("now", "+")):
            if changed := [line[1:] for line in lines if line[0] == sign]:
                yield Quote(label, "\n".join(changed))
