"""Plays many random games, on every core, and sums up how they went."""

import os
import signal
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from multiprocessing import Pipe, Process
from multiprocessing.connection import wait
from random import Random
from typing import Any, cast

from rulepress.engine.interpreter.program import program_for
from rulepress.engine.playthrough import Playthrough, Summary, has_verb, scripted_actions
from rulepress.engine.seating import Misstated
from rulepress.model.builtins import PLAY, ROUND
from rulepress.model.finding import RulepressError, UsageError
from rulepress.model.frozen import Frozen
from rulepress.model.game import Game
from rulepress.model.progress import tracked
from rulepress.model.record import EMPTY

_BATCH = 5
_WORTH_WORKERS = 50  # games


class _Trial(Frozen):
    game: Game
    seed: int | str
    given: Mapping[str, str]

    def play(self, numbers: range) -> Summary:
        summary = Summary()
        for number in numbers:
            try:
                playthrough = Playthrough(program_for(self.game), Random(f"{self.seed}/{number}"), self.given)
            except Misstated as error:
                place = error.written_at
                kind, prefix = (RulepressError, f"{place}: ") if place.file else (UsageError, "")
                raise kind(f"{prefix}{error.message}; {error.help}") from None
            playthrough.play(summary, number)
        return summary


def simulate(
    game: Game,
    games: int,
    seed: int | str = 0,
    given: Mapping[str, str] = EMPTY,
    workers: int | None = None,
) -> Summary:
    """Game number n depends only on the seed and n, so the number of workers makes no difference."""
    program = program_for(game)
    if not has_verb(program, PLAY) and not has_verb(program, ROUND) and not scripted_actions(game):
        raise RulepressError(f"{game.title} has nothing to play; give an action a `do`, or add the verb `play`")
    if workers is None:
        workers = min(os.cpu_count() or 1, games // _WORTH_WORKERS + 1, 32)
    trial, total = _Trial(game, seed, given), Summary()
    batches = [range(first, min(first + _BATCH, games + 1)) for first in range(1, games + 1, _BATCH)]
    with _started(workers, trial) if workers > 1 else nullcontext() as pipes:
        summaries = _shared_out(batches, pipes) if pipes else map(trial.play, batches)
        for summary in tracked("Simulating", summaries, len(batches)):
            total.add(summary)
    return total


@contextmanager
def _started(count: int, trial: _Trial) -> Iterator[list[Any]]:
    """A pipe to each worker. They are killed, since a second Ctrl-C would break into any wait for them to finish."""
    processes, pipes = [], []
    try:
        for _ in range(count):
            pipe, far_end = Pipe()
            process = Process(target=_work, args=(trial, far_end, pipe), daemon=True)
            process.start()
            processes.append(process)
            pipes.append(pipe)
            far_end.close()
        yield pipes
    finally:
        for process in processes:
            process.kill()
        for process in processes:
            process.join()


def _shared_out(batches: list[range], pipes: list[Any]) -> Iterator[Summary]:
    """Each batch goes to whichever worker is free, and the summaries come in the order of the batches."""
    waiting, free = batches[::-1], pipes
    busy: dict[Any, range] = {}
    played: dict[range, Summary | RulepressError] = {}
    for batch in batches:
        try:
            while batch not in played:
                for pipe in free[: len(waiting)]:
                    busy[pipe] = waiting.pop()
                    pipe.send(busy[pipe])
                free = cast("list[Any]", wait(list(busy)))
                for pipe in free:
                    played[busy.pop(pipe)] = pipe.recv()
        except (EOFError, OSError):
            raise RulepressError("a worker process died, perhaps for want of memory; run it again") from None
        result = played.pop(batch)
        if isinstance(result, RulepressError):
            raise result
        yield result


def _work(trial: _Trial, pipe: Any, parents_end: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process; the parent deals with it
    parents_end.close()  # so that the pipe breaks, and this worker ends, if the parent is killed
    with suppress(EOFError, OSError):
        while True:
            numbers = pipe.recv()
            try:
                result: Summary | RulepressError = trial.play(numbers)
            except RulepressError as error:
                result = error
            pipe.send(result)
