"""Small games written on the spot, for tests in every layer."""

import os
from pathlib import Path
from textwrap import dedent

from rulepress.load.game import load_game
from rulepress.model.finding import has_errors

ROOT = Path(__file__).parent.parent
DATA = ROOT / "data"
# Cases for each property test; set the variable for a long run.
EXAMPLES = int(os.environ.get("RULEPRESS_TEST_EXAMPLES", 100))


def write_files(folder, files):
    """Write {relative path: text or bytes} under `folder`, and return it."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
    return folder


def load_clean(path):
    """The game at `path`, which must load without an error."""
    game, findings = load_game(path)
    assert not has_errors(findings), [f"{f.at} {f.code}: {f.message}" for f in findings]
    return game


def make_game(folder, yaml, files=None):
    """Write `game.yaml` and any other files into `folder`, and load them."""
    return load_clean(write_files(folder, {"game.yaml": yaml, **(files or {})}))


def edit(path, old, new):
    """Replace text that stands exactly once in a file."""
    content = path.read_bytes()
    assert content.count(old.encode()) == 1, f"{old!r} stands {content.count(old.encode())} times in {path.name}"
    path.write_bytes(content.replace(old.encode(), new.encode()))
