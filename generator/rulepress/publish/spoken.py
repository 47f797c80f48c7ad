"""Jobs that draw with an edition's labels, in whichever process runs them."""

from collections.abc import Callable
from functools import partial

from rulepress.compose.labels import ENGLISH, Voice, speaking, voice_of
from rulepress.model.game import Game
from rulepress.model.output import Output
from rulepress.paper.jobs import Job


def spoken(job: Job, game: Game) -> Job:
    voice = voice_of(game)
    return job if voice == ENGLISH else Job((job.inputs, voice), job.label, partial(_run, voice, job.run))


def _run(voice: Voice, run: Callable[[], list[Output]]) -> list[Output]:
    with speaking(voice):
        return run()
