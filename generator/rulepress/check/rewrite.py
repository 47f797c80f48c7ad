"""Replacing one of a designer's own files without ever losing an edit."""

import os
import shutil
from pathlib import Path
from uuid import uuid4

from rulepress.model.finding import RulepressError


def rewrite(path: Path, before: bytes | None, after: bytes) -> None:
    """Swap `before` (None: no file) for `after` in one step, unless the file was saved in the meantime."""
    if after == before:
        return
    if before is None and path.is_symlink():
        raise RulepressError(f"{path} is a link to nothing; remove it")
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{uuid4().hex}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(after)
            file.flush()
            os.fsync(file.fileno())
        if (target.read_bytes() if target.exists() else None) != before:
            raise RulepressError(
                f"{path} was saved while Rulepress was reading it, so it is left alone; run this again"
            )
        if before is not None:
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise RulepressError(f"{path} could not be written, and is unchanged: {error.strerror}") from error
    finally:
        draft.unlink(missing_ok=True)
