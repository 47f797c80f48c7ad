"""The files in a game's `site/` folder. Nothing is read from outside it, whatever a name or a link says."""

from pathlib import Path

from rulepress.model.finding import Finding, RulepressError
from rulepress.model.game import Game
from rulepress.model.source import Position

FOLDER = "site"
EXTRA_STYLES = "extra.css"
LARGEST_FILE = 200_000  # bytes


class OwnFileError(RulepressError):
    def __init__(self, code: str, name: str, message: str, remedy: str, line: int = 1) -> None:
        self.finding = Finding(code, "error", Position(f"{FOLDER}/{name}", line), message, help=remedy)
        super().__init__(f"{self.finding.at}: {message}; {remedy}")


def overrides_folder(game: Game) -> Path | None:
    """None for a bare spreadsheet, whose neighbours are not its own."""
    folder = game.folder.resolve() / FOLDER
    return folder if not game.bare and folder.is_dir() else None


def own_templates(folder: Path) -> list[str]:
    """Names of the HTML files in the folder and in `pages/` and `parts/`, which mirror the bundled theme."""
    paths = (path for inside in ("", "pages", "parts") for path in (folder / inside).glob("*.html"))
    return sorted(path.relative_to(folder).as_posix() for path in paths)


def extra_styles(folder: Path | None) -> str:
    return read_own(folder, EXTRA_STYLES) if folder and (folder / EXTRA_STYLES).exists() else ""


def read_own(folder: Path, name: str) -> str:
    path = folder / name
    if not path.is_file() or not path.resolve().is_relative_to(folder):
        raise OwnFileError("data-template", name, f"this is not a file inside {FOLDER}/", "put the file itself here")
    if path.stat().st_size > LARGEST_FILE:
        limit = f"{LARGEST_FILE // 1000} kB"
        raise OwnFileError("data-limit", name, f"this file is larger than the limit of {limit}", "make it smaller")
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise OwnFileError("data-template", name, "this file is not UTF-8", "save it as UTF-8") from None
