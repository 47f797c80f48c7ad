"""Remembers the digests of an output folder's files, so that a rebuild need not read gigabytes of pictures.

As in git's index, a digest is believed only while the file's size, times and inode are as they were.
"""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from rulepress.load.files import content_digest, file_state
from rulepress.publish.cache import Cache
from rulepress.publish.entry import Entry

SMALL_BYTES = 20_000  # a smaller file is read as quickly as it is looked up


class Ledger:
    def __init__(self, folder: Path, cache: Cache) -> None:
        self._folder, self._cache, self._key = folder, cache, f"ledger {folder}"
        self._known: dict[str, list[str]] = json.loads(cache.recall(self._key) or b"{}")

    def digest(self, path: str, status: os.stat_result) -> str:
        state, digest = self._known.get(path, ("", ""))
        if state != file_state(status):
            digest = content_digest(self._folder / path)
            self._known[path] = [file_state(status), digest]
        return digest

    def save(self, written: Iterable[Entry]) -> None:
        """Note files that have just been written or found whole."""
        if self._cache.folder is None:
            return
        with suppress(OSError):
            large = (entry for entry in written if entry.size > SMALL_BYTES)
            known = {entry.path: [file_state((self._folder / entry.path).lstat()), entry.sha256] for entry in large}
            self._cache.keep(self._key, json.dumps(known).encode())
