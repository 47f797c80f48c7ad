"""Changes a folder all at once or not at all.

New files are first written whole into a hidden folder, and only then renamed into place. An error or Ctrl-C
among the renames puts the old files back; after a kill, the journal lets the next build finish them.
"""

import json
import os
import shutil
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from rulepress.publish.entry import Entry, is_plain_path

STAGING = ".rulepress-staging"
JOURNAL = "journal"


def commit(root: Path, writes: Mapping[str, Entry], removals: Sequence[str]) -> None:
    """Put `writes` in place in their order, then delete `removals`. Paths are relative to `root`."""
    if not writes and not removals:
        return
    staging = root / STAGING
    staging.mkdir()
    try:
        for number, (path, entry) in enumerate(writes.items()):
            (staging / f"new-{number}").write_bytes(entry.read())
            if os.path.lexists(root / path):
                _back_up(root / path, staging / f"old-{number}")
        try:
            (staging / JOURNAL).write_text(json.dumps([list(writes), list(removals)]), encoding="ascii")
            for number, path in enumerate(writes):
                _place(staging / f"new-{number}", root / path)
        except BaseException:
            _roll_back(root, list(writes))
            raise
        for path in removals:
            _remove(root, path)
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def recover(root: Path) -> None:
    """Finish the renames of a build that was killed among them, and clear away what it left."""
    staging = root / STAGING
    if not staging.is_dir() or not stays_inside(root, f"{STAGING}/{JOURNAL}"):
        return
    # With no whole journal, no rename had begun.
    with suppress(FileNotFoundError, ValueError, TypeError, AttributeError):
        writes, removals = json.loads((staging / JOURNAL).read_bytes())
        for number, path in enumerate(writes):
            new = staging / f"new-{number}"
            if new.is_file() and not new.is_symlink() and stays_inside(root, path):
                _place(new, root / path)
        for path in removals:
            if stays_inside(root, path):
                _remove(root, path)
    shutil.rmtree(staging)


def stays_inside(root: Path, path: str) -> bool:
    """Whether the way from `root`, a real path, to the folder that holds `path` passes through no link."""
    if not is_plain_path(path):
        return False
    folder = (root / path).parent
    return os.path.normcase(os.path.realpath(folder)) == os.path.normcase(folder)


def _back_up(file: Path, backup: Path) -> None:
    if file.is_symlink():
        backup.symlink_to(file.readlink())
        return
    try:
        backup.hardlink_to(file)
    except OSError:  # memory sticks and some network drives have no hard links
        shutil.copyfile(file, backup)


def _place(new: Path, target: Path) -> None:
    if not target.parent.is_dir():
        target.parent.mkdir(parents=True)
    new.replace(target)


def _roll_back(root: Path, paths: Sequence[str]) -> None:
    staging = root / STAGING
    (staging / JOURNAL).unlink(missing_ok=True)
    for number, path in reversed(list(enumerate(paths))):
        if (staging / f"new-{number}").exists():
            continue
        if os.path.lexists(old := staging / f"old-{number}"):
            old.replace(root / path)
        else:
            _remove(root, path)


def _remove(root: Path, path: str) -> None:
    """Delete one file, and the folders that this empties. One that is in use stays, as it harms nothing."""
    with suppress(OSError):
        (root / path).unlink()
        for folder in Path(path).parents[:-1]:
            (root / folder).rmdir()
