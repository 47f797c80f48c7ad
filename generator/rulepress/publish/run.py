"""A whole build: check every game, make its files, then change the output folder in one step."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from rulepress.check.run import Midway, Report, check_path
from rulepress.check.severity import apply_severities
from rulepress.check.translations.editions import only_in
from rulepress.compose.labels import speaking
from rulepress.model.finding import Finding, RulepressError
from rulepress.model.game import Game
from rulepress.pool import usable_cores
from rulepress.publish.cache import Cache, lasting_cache, open_cache
from rulepress.publish.edition import SITE, Edition
from rulepress.publish.entry import Entry
from rulepress.publish.folder import SHARED_FILES, Folder, updating
from rulepress.publish.make import Task, make
from rulepress.publish.manifest import read_manifest
from rulepress.publish.options import Options
from rulepress.publish.selection import require_known, select
from rulepress.publish.staging import STAGING
from rulepress.publish.workers import Runner, run_jobs
from rulepress.site.front import index_outputs

DEFAULT_OUT = Path("output")
DEFAULTS = Options()
SITE_MODULES = ("rulepress.site.plan", "rulepress.paper.raster")
FEW_CARDS = 100  # a bare sheet of so few has no job that takes longer than starting workers


class Built(NamedTuple):
    """One game's output folder: the files of this build, and those kept from earlier ones."""

    game: Game
    folder: Path
    made: tuple[Entry, ...]
    kept: tuple[Entry, ...]


class Build(NamedTuple):
    """`games` is empty when a check failed; then nothing was written."""

    reports: tuple[Report, ...]
    games: tuple[Built, ...] = ()

    @property
    def ok(self) -> bool:
        return bool(self.games)


def build_games(paths: Iterable[Path], out: Path | None = None, options: Options = DEFAULTS) -> Build:
    """Check the games at `paths`, each a game folder or a spreadsheet, and if all pass write them into `out`."""
    reports = check_games(paths, options)
    return Build(reports, write_games(reports, out or default_out(), options))


def default_out() -> Path:
    """A stranger's game could come with an `output` that leads anywhere, so a link counts only when it is named."""
    if DEFAULT_OUT.is_symlink():
        target = DEFAULT_OUT.readlink()
        raise RulepressError(f"{DEFAULT_OUT} is a link to {target}; to write there, say so with --out {DEFAULT_OUT}")
    return DEFAULT_OUT


def check_games(paths: Iterable[Path], options: Options, midway: Midway | None = None) -> tuple[Report, ...]:
    modules = ("rulepress.paper.plan", *(SITE_MODULES if SITE in options.parts else ()))
    check = partial(check_path, reading=options.reading, adjust=options.adjust, midway=midway, drawn_by=modules)
    with lasting_cache(enabled=options.cache).keeping():
        return tuple(_with_exports(check(path, forking=options.workers != 1), options) for path in paths)


def _with_exports(report: Report, options: Options) -> Report:
    if not (options.export and report.game and report.ok):
        return report
    from rulepress.paper.export.orders import orders_of
    from rulepress.paper.export.preflight import preflight_export

    found: list[Finding] = []
    for game in report.games(options.reading.languages):
        with speaking(game):
            orders = list(orders_of(select(game, options.decks, options.cards)))
            own = [finding for preset in options.export for finding in preflight_export(game, preset, orders)]
        found += only_in(game, own, found) if game.source_language else own
    return replace(report, findings=(*report.findings, *apply_severities(report.game, dict.fromkeys(found))))


def write_games(reports: Sequence[Report], out: Path, options: Options) -> tuple[Built, ...]:
    """Write the checked games, or nothing at all if one of them failed."""
    require_own_folders(reports)
    if any(report.failed(options.strict) for report in reports):
        return ()
    games = [report.game for report in reports if report.game]
    require_known(games, options.decks, options.cards)
    small = all(game.bare and len(game.cards) <= FEW_CARDS for game in games)
    run = partial(run_jobs, workers=options.workers or usable_cores(), small=small)
    with open_cache(enabled=options.cache) as cache, cache.keeping(), updating(out) as update:
        update.shared_file("index.html", needed=True)  # refuse before the slow work rather than after it
        wanted = [game for report in reports for game in report.games(options.reading.languages)]
        editions = [Edition(game, Folder(update.root, game.output_folder, cache), options) for game in wanted]
        _make({edition: edition.tasks() for edition in editions}, cache, run)
        _make({edition: edition.preview_tasks() for edition in editions}, cache, run)
        listings = {each["id"]: each for each in _neighbours(update.root, [g for g in wanted if not g.source_language])}
        siblings = len({*listings, *(game.id for game in games)}) > 1
        for edition in editions:
            edition.add_pages(cache.remember, siblings=siblings)
            manifest = edition.manifest()
            update.replace(edition.folder, list(edition.made.values()), manifest)
            listings.setdefault(edition.game.id, _listing(edition.game.output_folder, manifest.game))
        update.share(index_outputs(list(listings.values()), offline=True))
    return tuple(Built(e.game, out / e.game.output_folder, tuple(e.made.values()), tuple(e.kept())) for e in editions)


def _make(tasks: Mapping[Edition, Sequence[Task]], cache: Cache, run: Runner) -> None:
    """All the games' jobs share one set of workers."""
    results = iter(make([task for own in tasks.values() for task in own], cache, run))
    for edition, own in tasks.items():
        edition.add([entry for _ in own for entry in next(results)])


def _neighbours(root: Path, games: Sequence[Game]) -> Iterator[Mapping[str, str]]:
    """The games that earlier builds put in the same folder."""
    building = [root / game.id for game in games if (root / game.id).exists()]
    for folder in sorted(root.iterdir()):
        if folder.is_symlink() or not folder.is_dir() or any(folder.samefile(own) for own in building):
            continue
        if (manifest := read_manifest(folder)) and any(entry.path == "index.html" for entry in manifest.files):
            yield _listing(folder.name, manifest.game)


def _listing(name: str, facts: Mapping[str, str]) -> Mapping[str, str]:
    return {"title": name, **facts, "id": name}


def require_own_folders(reports: Sequence[Report]) -> None:
    """Letter case does not count, as many disks ignore it."""
    taken: dict[str, Path] = {}
    for report in reports:
        if report.game is None:
            continue
        name = report.game.id
        if name.casefold() in (*SHARED_FILES, STAGING, ""):
            raise RulepressError(f'{report.path} cannot be built into a folder called "{name}"; rename it')
        if (other := taken.setdefault(name.casefold(), report.path)) != report.path:
            raise RulepressError(
                f'{other} and {report.path} would both be built into the folder "{name}"; '
                "rename one of them, or build them with different --out folders"
            )
