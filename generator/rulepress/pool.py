"""Worker processes that never outlive their use: a second Ctrl-C would break into any wait for them to finish."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import Any, TypeVar

S = TypeVar("S")
T = TypeVar("T")

MOST_CORES = 16
_LEAST_SHARE = 4  # items
_USUAL_SHARES = 40  # with the small ones at the end, under 150; a pipe must hold all of a worker's orders


class WorkerDied(Exception):
    def __init__(self, index: int) -> None:
        self.index = index


def usable_cores() -> int:
    if (started := sys.modules.get("multiprocessing")) and started.current_process().daemon:
        return 1  # a worker of the caller's own pool may have no children
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, MOST_CORES)


def start_method() -> str:
    """Forking costs nothing and keeps all that has been worked out, but is only safe on Linux with one thread."""
    return "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"


def in_workers(
    work: Callable[[int], T], indexes: Sequence[int], workers: int, method: str
) -> Generator[tuple[int, T], None, None]:
    """Each index with its result, as they finish. The workers end as soon as this generator is closed."""
    from multiprocessing.connection import wait

    waiting = list(reversed(indexes))
    busy: dict[Any, int] = {}

    def hand_out(pipe: Any) -> None:
        if waiting:
            busy[pipe] = waiting.pop()
            with _noticing_death(busy[pipe]):
                pipe.send(busy[pipe])

    with _started(min(workers, len(waiting)), work, method) as pipes:
        for pipe in pipes:
            hand_out(pipe)
        while busy:
            ready: list[Any] = wait(list(busy))
            for pipe in ready:
                index = busy.pop(pipe)
                with _noticing_death(index):
                    result = pipe.recv()
                if isinstance(result, Exception):
                    raise result
                hand_out(pipe)
                yield index, result


def shared_out(
    work: Callable[[S], T], items: Sequence[S], worthwhile: bool, imports: Sequence[str] = ()
) -> Iterator[T]:
    """What `work` gives for each item, in order. Where processes can be forked, each core takes the next share.

    Once the others have started, this process loads the `imports` that it will need later. It then takes its turn too,
    and at last whatever has not come back, so it never waits for a slow or dead worker.
    """
    if not worthwhile or start_method() != "fork" or (cores := usable_cores()) < 2:
        yield from map(work, items)
        return
    # The first share is done alone and the last may be done twice, so those are small.
    edges = [0, _LEAST_SHARE]
    while (left := len(items) - edges[-1]) > 0:
        edges.append(edges[-1] + max(_LEAST_SHARE, min(len(items) // _USUAL_SHARES, left // 6)))
    count, given = len(edges) - 1, 0

    def share(number: int) -> dict[int, list[T]]:
        return {number: [*map(work, items[edges[number] : edges[number + 1]])]}

    def next_share(_: int = 0) -> dict[int, list[T]]:
        return share(taken[0]) if (taken := queue.read(1)) else {}

    done = share(0)  # before forking, so that each worker need not open the same fonts and fill the same memos
    near_end, far_end = os.pipe()  # holds a byte for each share, which only one process can read
    os.write(far_end, bytes(range(1, count)))
    os.close(far_end)
    with os.fdopen(near_end, "rb", buffering=0) as queue, _started(min(cores, count) - 1, next_share, "fork") as pipes:
        for pipe in pipes:
            with suppress(OSError):
                for _ in range(count):
                    pipe.send(0)
        for module in imports:
            import_module(module)
        while given < count:
            done.update(each for pipe in pipes for shares in _arrived(pipe) for each in shares.items())
            if given not in done:
                done |= next_share() or share(given)
            while given in done:
                yield from done.pop(given)
                given += 1


def _arrived(pipe: Any) -> Iterator[Any]:
    """An error is passed over: it will be met again, here."""
    with suppress(EOFError, OSError):
        while pipe.poll():
            if not isinstance(result := pipe.recv(), Exception):
                yield result


@contextmanager
def _started(count: int, work: Callable[[int], object], method: str) -> Iterator[list[Any]]:
    """A pipe to each of `count` workers, which all know `work`."""
    import multiprocessing
    import pickle

    context: Any = multiprocessing.get_context(method)
    # Spawned workers are sent their work afterwards; as an argument, each would hold up the start of the next.
    inherited = work if method == "fork" else None
    processes, pipes = [], []
    try:
        for _ in range(count):
            pipe, far_end = context.Pipe()
            process = context.Process(target=_serve, args=(far_end, inherited, gc.get_threshold()), daemon=True)
            with _ctrl_c_held(method):
                process.start()
                processes.append(process)
            pipes.append(pipe)
            far_end.close()
        if pipes and inherited is None:
            packed = pickle.dumps(work)
            for pipe in pipes:
                with suppress(OSError):  # a dead worker is noticed when it is first asked for a result
                    pipe.send_bytes(packed)
        yield pipes
    finally:
        for process in processes:
            process.kill()
        for process in processes:
            process.join()


@contextmanager
def _ctrl_c_held(method: str) -> Iterator[None]:
    """A worker that starts now inherits this, and so prints no traceback before it can come to ignore Ctrl-C."""
    if sys.platform == "win32" or method == "fork":
        yield
        return
    from multiprocessing import resource_tracker

    resource_tracker.ensure_running()  # starting it would lift the hold
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)


@contextmanager
def _noticing_death(index: int) -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        raise WorkerDied(index) from None


def _serve(pipe: Any, inherited: Callable[[int], object] | None, thresholds: tuple[int, int, int]) -> None:
    import traceback

    gc.set_threshold(*thresholds)  # which a spawned worker does not inherit
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process; the parent deals with it
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        work = inherited or pipe.recv()
        while True:
            index = pipe.recv()
            try:
                result = work(index)
            except Exception as error:
                error.add_note(f"In a worker:\n{traceback.format_exc()}")
                result = error
            pipe.send(result)


def _die_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
