"""Remembers what a slow check said, for as long as no file of the game changes."""

import json
import os
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from rulepress.load.files import content_digest, file_state
from rulepress.publish.cache import Cache

SLOW_SECONDS = 2.0  # a quicker check is not worth keeping
_MOST_FILES = 10_000
_MOST_BYTES = 200_000_000


class CheckOutput(NamedTuple):
    text: str
    status: int


class _Unknowable(Exception):
    """The folder is too large to read through, or leads elsewhere."""


def remembered_check(
    folders: Sequence[Path], request: object, cache: Cache, check: Callable[[], tuple[CheckOutput, bool]]
) -> CheckOutput:
    """The `repr` of `request` shows all else that the output depends on. `check` also says whether that is so."""
    key = f"check {request!r} {[str(folder.resolve()) for folder in folders]}"
    kept = cache.recall(key)
    before = _contents(folders, content_digest if kept else file_state) if cache.folder else None
    if kept and before and (entry := json.loads(kept))["files"] == before:
        return CheckOutput(entry["text"], entry["status"])
    started = time.monotonic()
    output, can_be_kept = check()
    if before and can_be_kept and time.monotonic() - started > SLOW_SECONDS:
        files = _contents(folders, content_digest)
        # A file that was saved during the check may not be the one that was checked.
        if files and before == (files if kept else _contents(folders, file_state)):
            cache.keep(key, json.dumps({"files": files, **output._asdict()}).encode())
    return output


def _contents(folders: Sequence[Path], describe: Callable[[Path], str]) -> list[str] | None:
    found: list[str] = []
    size = 0
    try:
        for path in (path for folder in folders for path in _files(folder)):
            size += path.stat().st_size
            if len(found) >= _MOST_FILES or size > _MOST_BYTES:
                return None
            found.append(f"{path} {describe(path) if path.is_file() else ''}")
    except (OSError, RecursionError, _Unknowable):
        return None
    return found


def _files(folder: Path) -> Iterator[Path]:
    """With its folders, since an empty one can be a finding."""
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.is_symlink():
            raise _Unknowable
        if entry.name != ".git":
            yield Path(entry)
            yield from _files(Path(entry)) if entry.is_dir() else ()
