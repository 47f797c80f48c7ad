"""Reading files without leaving the game folder."""

import hashlib
import os
import re
from bisect import bisect_right
from contextlib import suppress
from functools import lru_cache
from pathlib import Path, PurePosixPath, PureWindowsPath
from unicodedata import normalize

from rulepress.load import limits
from rulepress.load.damage import find_damage
from rulepress.model.finding import Findings
from rulepress.model.source import Position, Source

_WORD = re.compile(r"""[^\s'"\\]+""")


def confine(folder: Path, written: str, at: Position, findings: Findings) -> str | None:
    """`written` as a tidy relative path, unless it, or a link on the way, leads out of `folder`."""
    path = PurePosixPath(written.strip().replace("\\", "/"))
    fault = "is not a path inside the game folder"
    try:
        if not PureWindowsPath(path).anchor:
            if (folder / path).resolve().is_relative_to(folder.resolve()):
                with suppress(FileNotFoundError, NotADirectoryError, PermissionError):  # its reader reports these
                    (folder / path).stat()
                return str(path)
            if ".." not in path.parts:
                fault = "leads out of the game folder through a link"
    except (OSError, ValueError, RuntimeError):
        fault = "is a name that no file can have, or a loop of links"
    remedy = "copy the file into the folder, and give its path from there"
    findings.error("data-path", at, f'"{written}" {fault}', help=remedy)
    return None


def real_spelling(folder: Path, name: str) -> str | None:
    """The path as the disk spells it, if `name` differs from that in letter case.

    Windows and macOS would open the file all the same, and the game would then fail on Linux, where sites are built.
    """
    written, real = normalize("NFC", name).split("/"), list[str]()
    try:
        for part in written:
            parent = folder.joinpath(*real)
            names = _names_in(parent, parent.stat().st_mtime_ns)
            if part not in names and part not in ("", ".", ".."):
                names = _names_in.__wrapped__(parent, 0)  # some disks keep time too coarsely to trust a miss
                part = part if part in names else min(other for other in names if other.casefold() == part.casefold())
            real.append(part)
    except (OSError, ValueError):
        return None
    return "/".join(real) if real != written else None


@lru_cache(64)
def _names_in(folder: Path, modified: int) -> frozenset[str]:
    return frozenset(normalize("NFC", name) for name in os.listdir(folder))  # noqa: PTH208


def file_state(file: Path | os.stat_result) -> str:
    """Changes whenever the file is written or replaced. Empty if there is none."""
    with suppress(OSError, ValueError):
        status = file.stat() if isinstance(file, Path) else file
        return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_ino}"
    return ""


def content_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def readable(folder: Path, name: str, findings: Findings, most: int = limits.FILE_BYTES) -> Path | None:
    """The file, if it is in the folder, exists and is no larger than `most` bytes."""
    at = Position(name)
    if confine(folder, name, at, findings) is None:
        return None
    path = folder / name
    if not path.is_file():
        findings.error("data-file", at, f"there is no file {name}", help="check its name and its folder")
        return None
    if path.stat().st_size > most:
        message = f"{name} is larger than the limit of {most // limits.MEGABYTE} MB"
        findings.error("data-limit", at, message, help="split it into several files")
        return None
    return path


def read_text(
    folder: Path, name: str, findings: Findings, encoding: str = "", most: int = limits.FILE_BYTES
) -> "TextFile | None":
    path = readable(folder, name, findings, most)
    if path is None:
        return None
    try:
        return _unless_damaged(TextFile(name, path.read_text(encoding or "utf-8").removeprefix("\ufeff")), findings)
    except UnicodeDecodeError as error:
        before = error.object[: error.start]
        if set(error.object[error.end :]) == {0}:  # cut off in the middle of a character
            return _unless_damaged(TextFile(name, before.decode(errors="replace") + "\0"), findings)
        at = Position(name, before.count(b"\n") + 1, error.start - before.rfind(b"\n"))
        remedy = 'save it as UTF-8 (in Excel, "CSV UTF-8")'
        if path.suffix.lower() not in (".yaml", ".yml", ".md"):
            remedy += ", or name its encoding: --encoding cp1252 (or utf-16), or `encoding:` on its deck"
        findings.error("data-encoding", at, f"{name} is not in the encoding {encoding or 'UTF-8'}", help=remedy)
    except (LookupError, ValueError):
        remedy = "use a name such as utf-8, utf-16, cp1252 or shift_jis"
        findings.error("data-encoding", Position(name), f'{name} cannot be read as "{encoding}"', help=remedy)
    except OSError as error:
        message = f"{name} cannot be read: {error.strerror}"
        findings.error("data-file", Position(name), message, help="check its permissions, and close it elsewhere")
    return None


def _unless_damaged(file: "TextFile", findings: Findings) -> "TextFile | None":
    if damage := find_damage(file.text):
        findings.error(damage.code, file.position(damage.offset), f"{file.name} {damage.fault}", help=damage.remedy)
        return None
    return file


class TextFile:
    """A file's text, and the positions in it."""

    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.text = text
        self._line_starts = [0, *(match.end() for match in re.finditer("\n", text))]

    def position(self, offset: int) -> Position:
        line = bisect_right(self._line_starts, offset)
        return Position(self.name, line, offset - self._line_starts[line - 1] + 1)

    def rest_of_line(self, offset: int) -> str:
        end = self.text.find("\n", offset, offset + 400)
        return self.text[offset : end if end >= 0 else offset + 400]

    def locate(self, value: str, start: int, end: int) -> tuple[Source, int]:
        """Line `value` up with the quoted, folded or indented form of it between two offsets.

        Also gives the offset at which it ends.
        """
        if len(value) > limits.TEXT_LENGTH or ("\n" not in value and self.text.startswith(value, start)):
            return Source(value, self.position(start)), start + len(value)
        jumps: list[tuple[int, int, int]] = []
        in_step = None
        for word in _WORD.finditer(value):
            found = self.text.find(word[0], start, end)
            if found < 0:
                continue
            if in_step != (step := (found - word.start(), bisect_right(self._line_starts, found))):
                in_step, at = step, self.position(found)
                jumps.append((word.start(), at.line, at.column))
            start = found + len(word[0])
        if not jumps:
            return Source(value, self.position(start)), start
        offset, line, column = jumps[0]
        return Source(value, Position(self.name, line, max(1, column - offset)), tuple(jumps)), start
