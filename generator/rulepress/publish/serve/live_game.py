"""One game as the preview shows it.

A save rebuilds only the pages. A card's picture is drawn when the browser asks for it, and the PDFs follow
in another process.
"""

import gc
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from rulepress.check.run import Report
from rulepress.compose.labels import speaking
from rulepress.model.game import Game
from rulepress.paper.jobs import Job
from rulepress.publish import website
from rulepress.publish.cache import Cache
from rulepress.publish.edition import SITE
from rulepress.publish.entry import Entry, entry_of
from rulepress.publish.make import Task, make
from rulepress.publish.options import PRINT_PARTS
from rulepress.publish.plan import part_jobs
from rulepress.publish.spoken import spoken
from rulepress.publish.workers import Results, run_aside, run_jobs
from rulepress.site.errata_inputs import Errata
from rulepress.site.inputs import CardPictures
from rulepress.site.plan import site_outputs

PRINT_DELAY_SECONDS = 1.0  # lets the browser fetch the changed page and picture first

# The PDF libraries and their memos are not made for threads.
DRAWING = threading.RLock()


@dataclass(frozen=True)
class Printed:
    """The slow part of a build."""

    pdfs: Sequence[Entry] = ()
    previews: Sequence[Entry] = ()
    errata: Errata | None = None
    reprints: Sequence[Entry] = ()


@dataclass
class Version:
    """The last build that was good enough to show. Until `finished` is set, `printed` is of an earlier one."""

    number: int
    game: Game
    picture_jobs: Mapping[str, Job]
    pictures: CardPictures
    printed: Printed
    pages: Mapping[str, bytes] = field(default_factory=dict)
    finished: threading.Event = field(default_factory=threading.Event)


class Superseded(Exception):
    """The game was saved again."""


class LiveGame:
    def __init__(self, report: Report, cache: Cache, *, siblings: bool, complain: Callable[[Exception], None]) -> None:
        self.path: Path = report.path
        self.name = report.game.id if report.game else _folder_name(report.path)
        self.report = report
        self.version: Version | None = None
        self.current = False  # whether `version` shows the files as they now are
        self.failure = ""  # what went wrong, if it was not a finding
        self.editions: dict[str, LiveGame] = {}  # by language
        self._cache, self._siblings, self._complain = cache, siblings, complain

    def show(self, report: Report) -> None:
        """Take a new check's findings, and its game too if that can be drawn."""
        game = report.game if _can_be_drawn(report) else None
        if game:
            with DRAWING, speaking(game):
                earlier = self.version
                number, printed = (earlier.number + 1, earlier.printed) if earlier else (1, Printed())
                version = Version(number, game, *website.plan_pictures(game), printed)
                version.pages = self._pages(version)
            self.version = version
            threading.Thread(target=self._finish, args=(version,), daemon=True).start()
            self.editions = {each.game.language: self._shown(report, each.game) for each in report.editions}
        self.report, self.current, self.failure = report, bool(game), ""

    def _shown(self, report: Report, edition: Game) -> "LiveGame":
        own = replace(report, game=edition, editions=())
        live = self.editions.get(edition.language) or LiveGame(
            own, self._cache, siblings=self._siblings, complain=self.fail
        )
        live.show(own)
        return live

    def fail(self, error: Exception) -> None:
        self.current, self.failure = False, str(error) or type(error).__name__
        self._complain(error)

    def read(self, path: str) -> bytes | None:
        """A file of the game's output folder. A PDF is waited for, so that it is never behind the pages."""
        version, (language, _, inside) = self.version, path.partition("/")
        if edition := self.editions.get(language):
            return edition.read(inside)
        if version is None:
            return None
        if path in version.pages:
            return version.pages[path]
        if job := version.picture_jobs.get(path):
            with DRAWING:
                (entries,) = make([Task(spoken(job, version.game), SITE)], self._cache, partial(run_jobs, workers=1))
            return _read(entries, path)
        if not path.endswith(".pdf"):
            return _read(version.printed.previews, path)
        version.finished.wait()
        if version is not self.version:
            return self.read(path)
        return _read([*version.printed.pdfs, *version.printed.reprints], path)

    def _finish(self, version: Version) -> None:
        def unless_superseded() -> None:
            if version is not self.version:
                raise Superseded

        def run(jobs: Sequence[Job], cache: Cache) -> Results:
            with closing(run_aside(jobs, cache)) as finished:
                for result in finished:
                    unless_superseded()
                    yield result

        def made(tasks: Sequence[Task]) -> list[Entry]:
            return [entry for files in make(tasks, self._cache, run) for entry in files]

        try:
            time.sleep(PRINT_DELAY_SECONDS)
            with DRAWING, speaking(game := version.game):
                unless_superseded()
                jobs = ((job, part) for part in PRINT_PARTS for job in part_jobs(game, part, game.output_folder))
                tasks = [Task(spoken(job, game), part) for job, part in jobs]
            pdfs = made(tasks)
            previews = made([Task(job, SITE) for job in website.preview_jobs(pdfs)])
            with DRAWING, speaking(game):
                unless_superseded()
                errata, reprints = website.errata(version.game)
                version.printed = Printed(pdfs, previews, errata, [entry_of(output) for output in reprints])
                version.pages = self._pages(version)
            self._cache.trim()
            gc.collect()  # a quiet moment in which to free earlier versions
        except Superseded:
            pass
        except Exception as error:  # the preview outlives whatever one save does to it
            if version is self.version:
                self.fail(error)
        finally:
            version.finished.set()

    def _pages(self, version: Version) -> dict[str, bytes]:
        outputs = site_outputs(
            version.game,
            pictures=version.pictures,
            downloads=website.downloads(version.printed.pdfs, version.printed.previews),
            errata=version.printed.errata,
            offline=False,
            siblings=self._siblings,
            remember=self._cache.remember,
        )
        return {output.path: output.data for output in outputs}


def _can_be_drawn(report: Report) -> bool:
    """Missing art and text that overflows are best mended while looking at the card."""
    codes = {finding.code for finding in report.findings if finding.severity == "error"}
    return all(code.startswith("print-") and code != "print-limit" for code in codes)


def _folder_name(path: Path) -> str:
    return path.stem if path.is_file() else path.absolute().name


def _read(entries: Sequence[Entry], path: str) -> bytes | None:
    return next((entry.read() for entry in entries if entry.path == path), None)
