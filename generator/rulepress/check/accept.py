"""Recording that prose has been read against its rules as they now stand."""

from collections.abc import Sequence

from rulepress.check.lock import LOCK_FILE, LOCK_FORMAT, Lock, entry_for, lock_text, read_lock
from rulepress.check.prose import unverified_prose, waived_prose
from rulepress.check.rewrite import rewrite
from rulepress.check.run import Report
from rulepress.model.finding import Findings, RulepressError, UsageError, did_you_mean


def accept(report: Report, ids: Sequence[str] = ()) -> list[str]:
    """Update the lock file for these ids, or for everything. Gives the entries that changed."""
    game = report.game
    if game is None or any(f.severity == "error" and f.code.startswith("data-") for f in report.findings):
        raise RulepressError(f"nothing was accepted: {report.path} has errors that keep its rules from being read")
    if game.bare:
        raise UsageError(f"{report.path} is a bare spreadsheet; `accept` needs a game folder to keep its lock file in")
    # The report cannot vouch for the lock: its finding may be switched off, or the file changed since.
    path, damage = game.folder / LOCK_FILE, Findings()
    before = path.read_bytes() if path.is_file() else None
    lock = read_lock(game, damage) or Lock()
    if damage:
        raise RulepressError(f"nothing was accepted: {path} is damaged; `rulepress explain stale-lock` says what to do")
    everything = [*unverified_prose(game, report.readings), *(waived_prose(game, waiver) for waiver in game.waivers)]
    names = {name for prose in everything for name in prose.names}
    for id in ids:
        if id not in names and not game.find(id):
            raise UsageError(f'nothing has the id "{id}"; {did_you_mean(id, sorted(names), "`check` prints the ids")}')
    chosen = [prose for prose in everything if not ids or prose.names.intersection(ids)]
    held = {prose.key: entry for prose in everything if (entry := lock.entry(prose))}
    read = held | {prose.key: entry_for(prose) for prose in chosen}
    accepted = [name for name, entry in read.items() if held.get(name) != entry]
    if before and lock.format < LOCK_FORMAT and not accepted and read.keys() == lock.read.keys():
        return []  # so an older Rulepress can still read it
    rules = {f"{rule.ref} {rule.digest}": str(rule) for prose in everything for rule in prose.rules}
    rewrite(path, before, lock_text(read, rules | dict(lock.rules)).encode())
    return accepted
