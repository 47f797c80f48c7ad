"""Work that `paper` plans and `publish` runs."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rulepress.model.meaning import ByMeaning
from rulepress.model.output import Output
from rulepress.model.record import fingerprint


@dataclass(frozen=True, eq=False, repr=False)
class Job(ByMeaning):
    """The `repr` of `inputs` shows everything that the result depends on. `run` can be sent to a worker."""

    inputs: object
    label: str
    run: Callable[[], list[Output]]

    @cached_property
    def key(self) -> str:
        """Worked out only when a cache asks for it."""
        return fingerprint(self.inputs)

    def __reduce__(self) -> tuple[Any, ...]:
        """A spawned worker reads the art and fonts afresh, so it must key its result by what it finds."""
        return Job, (self.inputs, self.label, self.run)
