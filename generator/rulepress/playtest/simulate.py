"""Plays many random games, on every core, and sums up how they went."""

from collections.abc import Generator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from random import Random

from rulepress.engine.program import program_for
from rulepress.model.builtins import PLAY, ROUND
from rulepress.model.finding import RulepressError, UsageError
from rulepress.model.game import Game
from rulepress.model.progress import tracked
from rulepress.model.record import EMPTY
from rulepress.playtest.misstated import Misstated
from rulepress.playtest.playthrough import Playthrough, Summary, has_verb, scripted_actions
from rulepress.pool import WorkerDied, in_workers, start_method, usable_cores

_BATCH = 5
_WORTH_WORKERS = 50  # games


@dataclass(frozen=True)
class _Trial:
    game: Game
    seed: int | str
    given: Mapping[str, str]
    batches: Sequence[range]  # of game numbers

    def play(self, batch: int) -> Summary:
        summary = Summary()
        for number in self.batches[batch]:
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
        workers = min(usable_cores(), games // _WORTH_WORKERS + 1)
    batches = [range(first, min(first + _BATCH, games + 1)) for first in range(1, games + 1, _BATCH)]
    total = Summary()
    with closing(_played(_Trial(game, seed, given, batches), workers)) as summaries:
        for summary in tracked("Simulating", summaries, len(batches)):
            total.add(summary)
    return total


def _played(trial: _Trial, workers: int) -> Generator[Summary, None, None]:
    """The summaries come in the order of the batches, whichever is played first."""
    indexes = range(len(trial.batches))
    if workers < 2:
        yield from map(trial.play, indexes)
        return
    early: dict[int, Summary] = {}
    try:
        with closing(in_workers(trial.play, indexes, workers, start_method())) as finished:
            for index in indexes:
                while index not in early:
                    early.update([next(finished)])
                yield early.pop(index)
    except WorkerDied:
        raise RulepressError("a worker process died, perhaps for want of memory; run it again") from None
