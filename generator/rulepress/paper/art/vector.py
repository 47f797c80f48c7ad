"""An SVG as the rest of `paper` knows it, without the libraries that read one."""

from typing import NamedTuple


class Vector(NamedTuple):
    """An SVG picture that refers to nothing outside itself. A `plain` one is all black, and so can be tinted."""

    digest: str
    width: float
    height: float
    plain: bool
    dropped: tuple[str, ...]  # effects that cannot be drawn
    source: bytes

    def __repr__(self) -> str:
        return f"<{self.digest}>"
