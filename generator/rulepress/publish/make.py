"""Turns jobs into files: from the cache where it can, else by running them."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from typing import NamedTuple

from rulepress.model.progress import tracked
from rulepress.paper.jobs import Job
from rulepress.publish.cache import Cache
from rulepress.publish.entry import Entry
from rulepress.publish.folder import Folder
from rulepress.publish.workers import Runner


class Task(NamedTuple):
    """A job, and where its files go: under `prefix` in `folder`, as a `part` of the build."""

    job: Job
    part: str
    folder: Folder | None = None
    prefix: str = ""

    def placed(self, entries: Sequence[Entry]) -> list[Entry]:
        return [replace(entry, path=self.prefix + entry.path, part=self.part) for entry in entries]


def make(tasks: Sequence[Task], cache: Cache, run: Runner) -> list[list[Entry]]:
    """Each task's files, in the order of the tasks."""
    results = {index: files for index, task in enumerate(tasks) if (files := _cached(task, cache)) is not None}
    pending = [index for index in range(len(tasks)) if index not in results]
    with closing(run([tasks[index].job for index in pending], cache)) as finished:
        for number, entries in tracked("Building", finished, len(pending)):
            results[pending[number]] = tasks[pending[number]].placed(entries)
    return [results[index] for index in range(len(tasks))]


def _cached(task: Task, cache: Cache) -> list[Entry] | None:
    """A result counts only if each of its files is whole, either in the output folder or in the cache."""
    stored = cache.fetch(task.job.key) if cache.folder else None
    if stored is None:
        return None
    entries = []
    for entry in task.placed(stored):
        if task.folder and task.folder.holds(entry):
            entries.append(task.folder.in_place(entry))
        elif entry.is_whole():
            entries.append(entry)
        else:
            return None
    return entries
