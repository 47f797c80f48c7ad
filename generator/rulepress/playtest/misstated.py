"""How examples and settings spell plain values, and the error for one that is spelt wrongly."""

import re

from rulepress.engine.signals import Fault
from rulepress.model.source import Position

YES_NO = {"yes": True, "true": True, "on": True, "y": True, "no": False, "false": False, "off": False, "n": False}


class Misstated(Fault):
    """An example or a setting names something that is not there, or gives it an impossible value."""

    def __init__(self, at: Position, message: str, help: str = "", code: str = "example-setup") -> None:
        super().__init__(message, help)
        self.written_at = at
        self.code = code


def as_number(text: str) -> int | None:
    bare = text.strip().replace("−", "-")
    return int(bare) if re.fullmatch(r"[-+]?[0-9]{1,12}", bare) else None
