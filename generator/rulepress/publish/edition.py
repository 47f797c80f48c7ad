"""One game's share of a build: what is made now, what is kept from earlier builds, and its manifest."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import PurePosixPath

from rulepress.compose.labels import speaking
from rulepress.model.game import Game
from rulepress.model.language import is_asked
from rulepress.publish import website
from rulepress.publish.entry import Entry, entry_of
from rulepress.publish.folder import Folder
from rulepress.publish.make import Task
from rulepress.publish.manifest import Manifest
from rulepress.publish.options import PARTS, PRINT_PARTS, Options, is_of_decks
from rulepress.publish.plan import part_jobs
from rulepress.publish.selection import select
from rulepress.publish.spoken import spoken
from rulepress.site import front
from rulepress.site.inputs import CardPictures, Remember

SITE = "site"
SELECTION = "selection"  # chosen cards go in a folder of their own, so as not to replace their whole decks
FILE_LIST = "file-list"  # the index.html of a game whose site is not built
_ORDER = {part: place for place, part in enumerate(PARTS)}


class Edition:
    def __init__(self, game: Game, folder: Folder, options: Options) -> None:
        self.game, self.folder, self.options = game, folder, options
        self.made: dict[str, Entry] = {}
        self._pictures: CardPictures = {}
        self._earlier = [entry for entry in folder.previous.files if folder.has(entry)]
        self._has_site = SITE in options.parts
        self._keeps_site = not self._has_site and any(entry.part == SITE for entry in self._earlier)

    def tasks(self) -> list[Task]:
        """Everything but the previews and the pages, which need to know what came of these."""
        with speaking(self.game):
            return [task._replace(job=spoken(task.job, self.game)) for task in self._tasks()]

    def _tasks(self) -> Iterator[Task]:
        options = self.options
        chosen = self.game if options.only_decks else select(self.game, options.decks, options.cards)
        for part in options.parts:
            if part == SITE:
                jobs, self._pictures = website.plan_pictures(self.game)
                yield from (Task(plan(), SITE, self.folder) for plan in jobs.values())
                continue
            prefix = f"{SELECTION}/" if options.cards and is_of_decks(part) else ""
            game, whole = chosen if is_of_decks(part) else self.game, not options.decks and not options.cards
            for job in part_jobs(game, part, self.folder.prefix + prefix, whole):
                yield Task(job, SELECTION if prefix else part, self.folder, prefix)

    def preview_tasks(self) -> list[Task]:
        pdfs = [pdf for pdf in self._offered() if pdf.path in self.made or self.folder.holds(pdf)]
        return [Task(job, SITE, self.folder) for job in website.preview_jobs(pdfs)] if self._has_site else []

    def add(self, entries: Iterable[Entry]) -> None:
        """A deck called "tokens" wants the same file as the tokens: whichever comes second is given a number."""
        others = {entry.path: entry.part for entry in self._earlier if self._outlives_build(entry)}
        for entry in entries:
            path, number = entry.path, 1
            while path in self.made or others.get(path, entry.part) != entry.part:
                number += 1
                wanted = PurePosixPath(entry.path)
                path = str(wanted.with_stem(f"{wanted.stem}-{number}"))
            self.made[path] = entry if number == 1 else replace(entry, path=path)

    def add_pages(self, remember: Remember, *, siblings: bool) -> None:
        with speaking(self.game):
            self._add_pages(remember, siblings)

    def _add_pages(self, remember: Remember, siblings: bool) -> None:
        if self._has_site:
            from rulepress.site.plan import site_outputs

            previews = [entry for entry in self.made.values() if entry.kind == website.PREVIEW]
            errata, reprints = website.errata(self.game)
            outputs = site_outputs(
                self.game,
                pictures=self._pictures,
                downloads=website.downloads(self._offered(), previews),
                errata=errata,
                siblings=siblings,
                absent=self._absent_editions(),
                remember=remember,
            )
            self.add(entry_of(output, SITE) for output in chain(outputs, reprints))
        elif not any(entry.path == "index.html" for entry in self.kept()):
            page = front.files_page(self.game, website.downloads(self._files()), siblings)
            self.add([entry_of(page, FILE_LIST)])

    def _absent_editions(self) -> list[str]:
        """Those that neither this build nor an earlier one has made."""
        game = self.game
        source = self.folder.path.parent if game.source_language else self.folder.path
        folders = {game.source_language or game.language: source} | {tag: source / tag for tag in game.languages}
        unasked = (tag for tag in folders if not is_asked(tag, self.options.reading.languages))
        return [tag for tag in unasked if not (folders[tag] / "assets").is_dir()]

    def kept(self) -> list[Entry]:
        """Earlier files that this build has no say over, and PDFs to which an earlier site still links."""
        return [
            self.folder.in_place(entry)
            for entry in self._earlier
            if entry.path not in self.made
            and (self._outlives_build(entry) or (self._keeps_site and entry.path.endswith(".pdf")))
        ]

    def manifest(self) -> Manifest:
        listing = self.folder.previous.game if self._keeps_site else front.listing(self.game, self._pictures)
        return Manifest(tuple(self._files()), listing)

    def _files(self) -> list[Entry]:
        files = [*self.made.values(), *self.kept()]
        return sorted(files, key=lambda entry: (_ORDER.get(entry.part, len(_ORDER)), entry.part))

    def _offered(self) -> list[Entry]:
        """The site offers every PDF for printing at home, and those of exports that are asked for along with it."""
        parts = {*PRINT_PARTS, *self.options.parts} - {SITE}
        return [entry for entry in self._files() if entry.part in parts and entry.path.endswith(".pdf")]

    def _outlives_build(self, entry: Entry) -> bool:
        if entry.part in ("", FILE_LIST):
            return False
        if entry.part == SELECTION:
            return not self.options.cards
        narrowed = bool(self.options.decks or self.options.cards) and is_of_decks(entry.part)
        return narrowed or entry.part not in self.options.parts
