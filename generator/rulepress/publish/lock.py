"""One build at a time in an output folder. The system holds the lock, so a killed build leaves none behind."""

import os
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from rulepress.publish.entry import digest

POLL_SECONDS = 0.05


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Make `folder`, and wait until no other build has it. Folders made here go again if they stay empty."""
    made = [path for path in (folder, *folder.parents) if not path.exists()]
    while (handle := _try_lock(folder)) is None:
        time.sleep(POLL_SECONDS)
    try:
        yield
    finally:
        with suppress(OSError):
            for path in made:
                path.rmdir()
        os.close(handle)


if sys.platform == "win32":
    import msvcrt

    def _try_lock(folder: Path) -> int | None:
        # Windows cannot lock a folder, and a lock file inside it would be published.
        name = digest(os.fsencode(os.path.normcase(folder)))
        handle = os.open(Path(tempfile.gettempdir(), f"rulepress-{name}.lock"), os.O_CREAT | os.O_RDWR)
        try:
            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
        except PermissionError:
            os.close(handle)
            return None
        folder.mkdir(parents=True, exist_ok=True)
        return handle

else:
    import fcntl

    def _try_lock(folder: Path) -> int | None:
        folder.mkdir(parents=True, exist_ok=True)
        try:
            handle = os.open(folder, os.O_RDONLY)
        except FileNotFoundError:
            return None
        with suppress(BlockingIOError, FileNotFoundError):
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            # The last holder may have failed, and taken its empty folder away.
            if os.path.samestat(os.fstat(handle), folder.stat()):
                return handle
        os.close(handle)
        return None
