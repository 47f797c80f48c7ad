"""A game's fonts and pictures, known by their content so that no folder's name reaches a key or a PDF."""

from dataclasses import dataclass, field
from hashlib import file_digest, sha256
from pathlib import Path

from rulepress.load.files import real_spelling
from rulepress.model.finding import RulepressError
from rulepress.model.values import Asset

MAX_FILE_BYTES = 100_000_000
MISSING = "does not exist"


class UnusableFile(Exception):
    """Why a font or picture cannot be used. `code` is that of the finding to report."""

    def __init__(self, code: str, reason: str, help: str) -> None:
        super().__init__(code, reason, help)
        self.code, self.reason, self.help = code, reason, help


@dataclass(frozen=True)
class File:
    digest: str
    path: Path = field(compare=False, repr=False)

    def read(self) -> bytes:
        """Never other content than was digested, which would be cached under the wrong key."""
        try:
            data = self.path.read_bytes()
        except OSError:
            data = b""
        if not sha256(data).hexdigest().startswith(self.digest):
            raise RulepressError(f"{self.path.name} changed during the build; run it again")
        return data


def game_file(folder: Path, asset: Asset, code: str) -> File:
    """The file that `asset` names. Raises `UnusableFile`, with `code` if it is not there."""
    try:
        path = (folder / asset.path).resolve()
        if not path.is_relative_to(folder.resolve()):
            raise UnusableFile("print-outside", "is outside the game folder", "copy it into the folder")
        if spelt := real_spelling(folder, asset.path):
            raise UnusableFile(code, f"differs in letter case from the file {spelt}", f'did you mean "{spelt}"?')
        if not path.is_file():
            raise UnusableFile(code, MISSING, "check the spelling; paths start at the game folder")
        if path.stat().st_size > MAX_FILE_BYTES:
            limit = f"is larger than the limit of {MAX_FILE_BYTES // 10**6} MB"
            raise UnusableFile("print-limit", limit, "save a smaller copy")
        with path.open("rb") as file:
            return File(file_digest(file, "sha256").hexdigest()[:24], path)
    except (OSError, ValueError, RuntimeError) as error:  # no permission, an impossible name, a loop of links
        raise UnusableFile(code, "cannot be read", "check the file's name and permissions") from error
