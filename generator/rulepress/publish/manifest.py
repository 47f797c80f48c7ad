"""manifest.json: what a build made, and so the only files that a later build may replace or remove."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from rulepress.model.record import EMPTY
from rulepress.publish.entry import Entry, from_json, to_json

MANIFEST = "manifest.json"
FORMAT = 1
GENERATOR = "rulepress"


class Manifest(NamedTuple):
    """`game` is what the list of games shows, kept here so that one game can be rebuilt without the others."""

    files: tuple[Entry, ...] = ()
    game: Mapping[str, str] = EMPTY

    def encode(self) -> bytes:
        """JSON with one file to a line."""
        head = json.dumps({"format": FORMAT, "generator": GENERATOR, "game": self.game})
        lines = (json.dumps(to_json(entry)) for entry in self.files)
        return (head.removesuffix("}") + ', "files": [\n' + ",\n".join(lines) + "\n]}\n").encode()


def read_manifest(folder: Path) -> Manifest | None:
    """The manifest in `folder`; None if there is none, or if it is not ours."""
    path = folder / MANIFEST
    try:
        raw = json.loads(path.read_bytes()) if path.is_file() and not path.is_symlink() else None
    except (OSError, ValueError, RecursionError):
        return None
    if not isinstance(raw, dict) or raw.get("generator") != GENERATOR or not isinstance(raw.get("files"), list):
        return None
    files = tuple(entry for item in raw["files"] if (entry := from_json(item)) and entry.path != MANIFEST)
    game = raw.get("game")
    return Manifest(files, {name: str(value) for name, value in game.items()} if isinstance(game, dict) else {})
