"""The files of `diff --export`: for a print shop, only the cards that an owner of the old version lacks."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from rulepress.check.versions import Side
from rulepress.model.finding import Finding
from rulepress.paper.export.orders import orders_of
from rulepress.paper.export.preflight import possible, preflight_export
from rulepress.paper.plan import export_jobs
from rulepress.pool import usable_cores
from rulepress.publish.cache import open_cache
from rulepress.publish.changes.compare import compare
from rulepress.publish.entry import Entry
from rulepress.publish.folder import Folder, updating
from rulepress.publish.make import Task, make
from rulepress.publish.manifest import Manifest
from rulepress.publish.workers import run_jobs

FOLDER = "export"


def write_shop_order(old: Side, new: Side, presets: Sequence[str], out: Path) -> tuple[list[Entry], list[Finding]]:
    """The folder has a manifest, so that a card of an earlier run that has not changed now is taken out of it."""
    game = new.game
    with_backs = replace(new, game=replace(game, print=replace(game.print, imposition="duplex")))
    lacking = {
        (piece.deck, piece.id): piece.count for piece in compare(old, with_backs).reprint if piece.kind == "card"
    }
    orders = list(orders_of(game, lacking))
    tasks = [
        Task(job, f"{FOLDER}/{preset}")
        for preset in presets
        for job in export_jobs(game, preset, orders=possible(game, preset, orders))
    ]
    with open_cache(enabled=True) as cache, updating(out) as update:
        results = make(tasks, cache, partial(run_jobs, workers=usable_cores()))
        made = [replace(entry, path=entry.path.removeprefix(f"{FOLDER}/")) for files in results for entry in files]
        update.replace(Folder(update.root, FOLDER, cache), made, Manifest(tuple(made)))
    return made, [finding for preset in presets for finding in preflight_export(game, preset, orders)]
