"""The files that travel inside the package."""

from functools import cache
from importlib.resources import files
from pathlib import Path


@cache
def bundled(name: str) -> Path:
    """A file or folder of `templates/`, such as "fonts"."""
    return Path(str(files("rulepress.templates") / name))


def example_games() -> list[Path]:
    folders = (Path(str(entry)) for entry in files("rulepress.data").iterdir())
    return sorted(folder for folder in folders if (folder / "game.yaml").is_file())
