"""Files that are written outside a build. There is no manifest, so only a file that bears our mark is replaced."""

import os
from collections.abc import Iterable
from pathlib import Path

from rulepress.model.finding import RulepressError
from rulepress.model.output import Output
from rulepress.publish.entry import entry_of
from rulepress.publish.folder import updating


def page_mark(command: str) -> bytes:
    return f"<!-- rulepress {command} replaces this file while this line is in it -->".encode()


def require_ours(file: Path, mark: bytes, command: str) -> None:
    if os.path.lexists(file) and (file.is_symlink() or not file.is_file() or mark not in file.read_bytes()):
        raise RulepressError(f"{file} was not written by `{command}`, so nothing was changed; choose another --out")


def write_marked(out: Path, command: str, files: Iterable[tuple[Output, bytes]]) -> None:
    with updating(out) as update:
        for output, mark in files:
            require_ours(update.root / output.path, mark, command)
            update.writes[output.path] = entry_of(output)
