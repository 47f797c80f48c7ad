"""A game as it stood at a git revision."""

import os
import subprocess
from pathlib import Path, PurePosixPath, PureWindowsPath

from rulepress.load.bind import PICTURE_SUFFIXES
from rulepress.load.sheets.deck_file import SUFFIXES
from rulepress.model.finding import RulepressError, UsageError

MOST_BYTES = 2_000_000_000

_GAME_FILES = (*SUFFIXES, *PICTURE_SUFFIXES, ".md", ".po", ".ttf", ".otf", ".ttc", ".woff", ".woff2")
_LINK = b"120000"


def check_out(revision: str, path: Path, scratch: Path) -> Path:
    """Copy the game folder or spreadsheet at `path`, as of `revision`, into `scratch`, and give the copy's path.

    Only stored objects are read, so no hook or filter of the repository runs.
    """
    path = path.resolve()
    folder = path.parent if path.is_file() or path.suffix.lower() in SUFFIXES else path
    inside = next(parent for parent in (folder, *folder.parents) if parent.is_dir())
    top = _git(inside, "rev-parse", "--show-toplevel")
    if top is None:
        raise UsageError(f'"{revision}" is not a file or folder, and {inside} is not in a git repository')
    root = Path(os.fsdecode(top.rstrip(b"\r\n"))).resolve()
    commit = _git(root, "rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}")
    if commit is None:
        raise UsageError(f'"{revision}" is not a file, a folder or a revision that git knows')
    within = "/".join(folder.relative_to(root).parts) if folder.is_relative_to(root) else ""
    listing = _git(root, "ls-tree", "-r", "-l", "-z", f"{commit.decode().strip()}:{within}") or b""
    copy = scratch / (folder.name or "game")
    _copy_out(root, listing, copy)
    found = copy if folder == path else copy / path.name
    if not found.exists():
        raise UsageError(f"{path} did not exist at {revision}; if it has moved, write {revision}:OLD/PATH")
    return found


def _copy_out(root: Path, listing: bytes, copy: Path) -> None:
    files: list[tuple[PurePosixPath, bytes, int, bool]] = []
    for line in filter(None, listing.split(b"\0")):
        details, _, raw_name = line.partition(b"\t")
        mode, kind, digest, size = details.split()
        name = os.fsdecode(raw_name)
        steered = ".." in PureWindowsPath(name).parts or PureWindowsPath(name).anchor
        if kind == b"blob" and name.lower().endswith(_GAME_FILES) and not steered:
            files.append((PurePosixPath(name), digest, int(size), mode == _LINK))
    if sum(size for _, _, size, _ in files) > MOST_BYTES:
        raise RulepressError(f"that revision holds more than the limit of {MOST_BYTES // 10**9} GB of game files")
    batch = _git(root, "cat-file", "--batch=", stdin=b"".join(digest + b"\n" for _, digest, _, _ in files))
    if batch is None:
        raise RulepressError("git could not read the files of that revision; fetch it in full")
    contents: dict[PurePosixPath, bytes] = {}
    links: dict[PurePosixPath, bytes] = {}
    offset = 0
    for file, _, length, is_link in files:
        (links if is_link else contents)[file] = batch[offset + 1 : offset + 1 + length]
        offset += length + 2
    for file, target in links.items():  # a link is copied as the file that it names, if that is in the game
        linked = PurePosixPath(Path(os.path.normpath(file.parent / os.fsdecode(target))).as_posix())
        if linked in contents:
            contents[file] = contents[linked]
    for file, content in contents.items():
        (copy / file).parent.mkdir(parents=True, exist_ok=True)
        (copy / file).write_bytes(content)


def _git(folder: Path, *arguments: str, stdin: bytes = b"") -> bytes | None:
    # With no protocol allowed, a partial clone cannot reach for the network.
    environment = os.environ | {"GIT_ALLOW_PROTOCOL": "", "GIT_NO_LAZY_FETCH": "1"}
    try:
        done = subprocess.run(["git", "-C", folder, *arguments], input=stdin, capture_output=True, env=environment)
    except FileNotFoundError:
        raise UsageError("reading a revision needs git on the PATH; without it, compare two folders") from None
    except ValueError:  # a name that no command line can carry
        return None
    return done.stdout if done.returncode == 0 else None
