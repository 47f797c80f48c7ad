"""Work that `paper` plans and `build` runs."""

from collections.abc import Callable

from rulepress.model.frozen import Frozen
from rulepress.model.output import Output


class Job(Frozen):
    """`key` is a fingerprint of everything that the result depends on. `run` can be sent to a worker."""

    key: str
    label: str
    run: Callable[[], list[Output]]
