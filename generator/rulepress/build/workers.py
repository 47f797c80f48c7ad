"""Runs jobs on all cores. Workers write their results into the cache, and send back only descriptions."""

import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from rulepress.build.cache import Cache
from rulepress.build.entry import Entry
from rulepress.model.finding import RulepressError
from rulepress.paper.jobs import Job

MAX_DEFAULT_WORKERS = 16
SPAWN_SECONDS = 0.5  # about what a fresh interpreter needs before it can draw
HEAP_BYTES = 30_000_000  # just under the most that glibc will adapt to

Results = Generator[tuple[int, list[Entry]], None, None]
Runner = Callable[[Sequence[Job], Cache], Results]


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, MAX_DEFAULT_WORKERS)


def start_method() -> str:
    """Forking costs nothing and keeps the text that the check has set, but is only safe on Linux with one thread."""
    return "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"


def run_jobs(jobs: Sequence[Job], cache: Cache, workers: int) -> Results:
    """Each job's index and files, in the order that they finish. With one worker, this process does it all."""
    # After freeing one large block, glibc reuses picture-sized ones instead of mapping fresh pages for every card.
    bytes(HEAP_BYTES)
    method = start_method()
    # Where workers are slow to start, a small build is over sooner without them.
    alone_until = time.monotonic() + (SPAWN_SECONDS if method == "spawn" else 0)
    for index, job in enumerate(jobs):
        left = len(jobs) - index
        if min(workers, left) > 1 and time.monotonic() >= alone_until:
            yield from _run_in_workers(jobs, range(index, len(jobs)), cache, min(workers, left), method)
            return
        yield index, _run(job, cache)


def _run(job: Job, cache: Cache) -> list[Entry]:
    return cache.store(job.key if cache.folder else os.urandom(16).hex(), job.run())


def run_aside(jobs: Sequence[Job], cache: Cache) -> Results:
    """Use one other process, so that this one stays free to answer."""
    return _run_in_workers(jobs, range(len(jobs)), cache, 1, start_method())


def _run_in_workers(jobs: Sequence[Job], indexes: Sequence[int], cache: Cache, workers: int, method: str) -> Results:
    """Run the jobs at `indexes` in other processes, which end as soon as this generator is closed."""
    from multiprocessing.connection import wait

    waiting = list(reversed(indexes))
    busy: dict[Any, int] = {}

    def hand_out(pipe: Any) -> None:
        if waiting:
            busy[pipe] = waiting.pop()
            with _noticing_death(jobs[busy[pipe]].label):
                pipe.send(busy[pipe])

    with _started(min(workers, len(waiting)), jobs, cache, method) as pipes:
        for pipe in pipes:
            hand_out(pipe)
        while busy:
            ready: list[Any] = wait(list(busy))
            for pipe in ready:
                index = busy.pop(pipe)
                with _noticing_death(jobs[index].label):
                    result = pipe.recv()
                if isinstance(result, Exception):
                    raise result
                hand_out(pipe)
                yield index, result


@contextmanager
def _started(count: int, jobs: Sequence[Job], cache: Cache, method: str) -> Iterator[list[Any]]:
    """A pipe to each of `count` workers, which all know every job."""
    import multiprocessing
    import pickle

    context: Any = multiprocessing.get_context(method)
    # Spawned workers are sent the jobs afterwards; as an argument, each would hold up the start of the next.
    inherited = jobs if method == "fork" else None
    processes, pipes = [], []
    try:
        for _ in range(count):
            pipe, far_end = context.Pipe()
            process = context.Process(target=_work, args=(far_end, inherited, cache), daemon=True)
            process.start()
            processes.append(process)
            pipes.append(pipe)
            far_end.close()
        if pipes and inherited is None:
            packed = pickle.dumps(jobs)
            with _noticing_death(jobs[0].label):
                for pipe in pipes:
                    pipe.send_bytes(packed)
        yield pipes
    finally:
        for process in processes:
            process.kill()
        for process in processes:
            process.join()


@contextmanager
def _noticing_death(making: str) -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        raise RulepressError(
            f"a worker died while making {making}, so nothing was changed. "
            "It may have run out of memory: try again with --workers 1."
        ) from None


def _work(pipe: Any, inherited: Sequence[Job] | None, cache: Cache) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process; the parent deals with it
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        jobs = inherited or pipe.recv()
        while True:
            job = jobs[pipe.recv()]
            try:
                result: list[Entry] | Exception = _run(job, cache)
            except Exception as error:
                error.add_note(f"In the worker making {job.label}:\n{traceback.format_exc()}")
                result = error
            pipe.send(result)


def _die_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
