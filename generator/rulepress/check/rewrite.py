"""Replacing a file in one step, and a designer's own without ever losing an edit."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from rulepress.model.finding import RulepressError


def rewrite(path: Path, before: bytes | None, after: bytes) -> None:
    """Swap `before` (None: no file) for `after` in one step, unless the file was saved in the meantime."""
    if after == before:
        return
    if before is None and path.is_symlink():
        raise RulepressError(f"{path} is a link to nothing; remove it")
    target = path.resolve()
    try:
        with replacing(target) as file:
            file.write(after)
            file.flush()
            os.fsync(file.fileno())
            if (target.read_bytes() if target.exists() else None) != before:
                message = f"{path} was saved while Rulepress was reading it, so it is left alone; run this again"
                raise RulepressError(message)
            if before is not None:
                shutil.copymode(target, file.name)
    except OSError as error:
        raise RulepressError(f"{path} could not be written, and is unchanged: {error.strerror}") from error


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A hidden draft, which takes the place of `path` in one step if the block ends well."""
    draft = path.with_name(f".{path.name}.{os.urandom(16).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
