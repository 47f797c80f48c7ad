"""Work that `paper` plans and `build` runs."""

from collections.abc import Callable
from dataclasses import dataclass

from rulepress.model.output import Output


@dataclass(frozen=True, slots=True)
class Job:
    """`key` is a fingerprint of everything that the result depends on. `run` can be sent to a worker."""

    key: str
    label: str
    run: Callable[[], list[Output]]
