"""A progress bar for long work: drawn on a terminal, silent in a pipe."""

import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

QUIET_SECONDS = 0.4  # work that is over sooner never shows a bar
REDRAW_SECONDS = 0.1
BAR_WIDTH = 28


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Give a function to call with (done, total). The bar is wiped when the block ends.

    It starts no thread, so worker processes can still be forked under it.
    """
    shown = sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
    due = time.monotonic() + QUIET_SECONDS
    drawn = 0

    def advance(done: int, total: int) -> None:
        nonlocal due, drawn
        if not shown or time.monotonic() < due:
            return
        due = time.monotonic() + REDRAW_SECONDS
        line = _line(label, done, total).ljust(drawn)
        drawn = len(line)
        print(f"\r{line}", end="", file=sys.stderr, flush=True)

    try:
        yield advance
    finally:
        if drawn:
            print("\r" + " " * drawn + "\r", end="", file=sys.stderr, flush=True)


def _line(label: str, done: int, total: int) -> str:
    filled = BAR_WIDTH * min(done, total) // max(total, 1)
    line = f"{label} [{'#' * filled:-<{BAR_WIDTH}}] {done:,}/{total:,}"
    return line[: shutil.get_terminal_size().columns - 1]
