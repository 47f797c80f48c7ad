"""Plays many random games, on every core, and sums up how they went."""

import os
import signal
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from random import Random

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
    summaries = _in_workers(trial, batches, workers) if workers > 1 else map(trial.play, batches)
    for summary in tracked("Simulating", summaries, len(batches)):
        total.add(summary)
    return total


def _in_workers(trial: _Trial, batches: list[range], workers: int) -> Iterator[Summary]:
    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(trial,))
    try:
        yield from pool.map(_play_in_worker, batches)
    except BrokenProcessPool:
        raise RulepressError("a worker process died, perhaps for want of memory; run it again") from None
    finally:
        pool.shutdown(cancel_futures=True)


_trial: _Trial  # in a worker, which is sent the game once and then only game numbers


def _start_worker(trial: _Trial) -> None:
    global _trial
    _trial = trial
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play_in_worker(numbers: range) -> Summary:
    return _trial.play(numbers)
