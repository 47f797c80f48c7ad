"""Printed pieces, as `diff` compares them."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Copies:
    """So many of one printed piece. `key` changes exactly when its print does."""

    kind: Literal["card", "board", "token", "track", "sheet"]
    id: str
    name: str
    count: int
    key: str
    deck: str = ""
