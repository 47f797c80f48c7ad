"""Names for files and anchors, made from ids, which can neither steer a path nor collide."""

from collections import Counter
from collections.abc import Iterable

from rulepress.model.values import slug

# Windows refuses these as file names, whatever their extension.
DEVICE_NAMES = frozenset({"con", "prn", "aux", "nul", *(f"{port}{n}" for port in ("com", "lpt") for n in range(10))})


class UniqueNames:
    """For the files of one folder, or the anchors of one page."""

    def __init__(self, reserved: Iterable[str] = ()) -> None:
        self._taken = set(reserved)
        self._tries: Counter[str] = Counter()

    def claim(self, wanted: str, otherwise: str = "item") -> str:
        name = base = slug(wanted) or otherwise
        while name in self._taken:
            self._tries[base] += 1
            name = f"{base}-{self._tries[base] + 1}"
        self._taken.add(name)
        return name
