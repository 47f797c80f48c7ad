"""The files that travel inside the package."""

from functools import cache
from importlib import import_module
from pathlib import Path


@cache
def bundled(name: str) -> Path:
    """A file or folder of `templates/`, such as "fonts"."""
    return _folder("templates") / name


def example_games() -> list[Path]:
    return sorted(folder for folder in _folder("data").iterdir() if (folder / "game.yaml").is_file())


def _folder(package: str) -> Path:
    return Path(next(iter(import_module(f"rulepress.{package}").__path__)))
