"""Rulepress: print-and-play kits and rules sites from rules stated once."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Finding", "Game", "GameError", "Report", "RulepressError", "build", "check", "load", "odds"]

if TYPE_CHECKING:
    from rulepress.api import GameError, build, check, load, odds
    from rulepress.check.run import Report
    from rulepress.model.finding import Finding, RulepressError
    from rulepress.model.game import Game
else:
    # Python binds a subpackage to its name here once, on first import. Do that now and undo it, so that
    # these names stay the functions.
    for _layer in ("check", "load"):
        import_module(f"rulepress.{_layer}")
        del globals()[_layer]

    def __getattr__(name: str) -> object:
        """The API is imported on first use, so that the command line starts quickly."""
        if name not in __all__:
            raise AttributeError(f"module 'rulepress' has no attribute {name!r}")
        return getattr(import_module("rulepress.api"), name)

    def __dir__() -> list[str]:
        return sorted(__all__)
