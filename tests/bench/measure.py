"""Runs a whole command, and measures it with every process that it starts. For Linux and macOS."""

import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

SAMPLE_SECONDS = 0.2
MB = 1_000_000


@dataclass(frozen=True)
class Measure:
    seconds: float
    megabytes: float


def measure(command, variables):
    """Memory is the larger of the biggest process's peak and, on Linux, the sampled total of them all."""
    totals, finished = [0], threading.Event()

    def sample(pid):
        while not finished.wait(SAMPLE_SECONDS):
            totals.append(_total_bytes(pid))

    with tempfile.TemporaryFile() as said:
        started = time.perf_counter()
        process = subprocess.Popen(command, env=os.environ | variables, stdout=said, stderr=said)
        threading.Thread(target=sample, args=(process.pid,), daemon=True).start()
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        finished.set()
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            said.seek(0)
            sys.exit(f"{' '.join(map(str, command))} failed:\n{said.read().decode(errors='replace')[-3000:]}")
    biggest = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Measure(seconds, max(biggest, *totals) / MB)


def summarise(measures):
    """The median time, and the most memory."""
    return Measure(statistics.median(each.seconds for each in measures), max(each.megabytes for each in measures))


def _total_bytes(pid):
    """Proportional set sizes, so that a page which processes share counts once."""
    total = 0
    with suppress(OSError):
        for line in Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines():
            total += int(line.split()[1]) * 1024 if line.startswith("Pss:") else 0
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            total += sum(_total_bytes(child) for child in children.read_text().split())
    return total
