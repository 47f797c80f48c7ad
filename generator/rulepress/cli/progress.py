"""A progress bar for long work: drawn on a terminal, silent in a pipe."""

import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rulepress.model.progress import watcher

QUIET_SECONDS = 0.4  # a stage that is over sooner never shows a bar
REDRAW_SECONDS = 0.1
BAR_WIDTH = 28


@contextmanager
def progress_shown() -> Iterator[None]:
    """Draws a bar for each long stage. It starts no thread, so worker processes can still be forked under it."""
    bar = _Bar()
    token = watcher.set(bar.stage if sys.stderr.isatty() and os.environ.get("TERM") != "dumb" else None)
    try:
        yield
    finally:
        bar.wipe()  # before any error is printed
        watcher.reset(token)


class _Bar:
    def __init__(self) -> None:
        self._width = 0  # of what is on the screen
        self._wiped_at = float("-inf")
        self._in_stage = False

    @contextmanager
    def stage(self, label: str, total: int) -> Iterator[Callable[[int], None]]:
        if self._in_stage:  # only the outermost is shown, which also keeps forked workers quiet
            yield lambda done: None
            return
        self._in_stage, now = True, time.monotonic()
        # Once there has been a bar, a gap before the next would look like a hang.
        due = now if now - self._wiped_at < 2 * QUIET_SECONDS else now + QUIET_SECONDS

        def advance(done: int) -> None:
            nonlocal due
            if time.monotonic() >= due:
                due = time.monotonic() + REDRAW_SECONDS
                line = _line(label, done, total).ljust(self._width)
                self._width = len(line)
                print(f"\r{line}", end="", file=sys.stderr, flush=True)

        try:
            advance(0)
            yield advance
        finally:
            self._in_stage = False
            self.wipe()

    def wipe(self) -> None:
        if self._width:
            print("\r" + " " * self._width + "\r", end="", file=sys.stderr, flush=True)
            self._width, self._wiped_at = 0, time.monotonic()


def _line(label: str, done: int, total: int) -> str:
    filled = BAR_WIDTH * done // total
    line = f"{label} [{'#' * filled:-<{BAR_WIDTH}}] {100 * done // total}%"
    return line[: shutil.get_terminal_size().columns - 1]
