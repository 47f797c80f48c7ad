"""A bare sheet's pictures, where it names them without their folder or their ending, as other card tools let it."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from rulepress.load.bind import PICTURE_SUFFIXES
from rulepress.load.sheets.cells import Cells
from rulepress.model.source import Source

_MOST_FOLDERS = 200


def complete_paths(table: Cells, name: str, folder: Path) -> None:
    """Only where no path of the column works as it is written, and one folder has most of the pictures."""
    texts = {text: text.replace("\\", "/").removeprefix("./") for text in table.texts(name)}
    if not texts or any(is_file(folder / path) for path in texts.values()):
        return
    depth = max(path.count("/") for path in texts.values())
    found = {home: _pictures(folder / home, depth) for home in islice(_folders(folder), _MOST_FOLDERS)}
    scores = Counter({home: sum(path in pictures for path in texts.values()) for home, pictures in found.items()})
    (home, score), *others = scores.most_common(2)
    if 2 * score <= len(texts) or any(score == other for _, other in others):
        return
    for _, cells in table.entries:
        if isinstance(cell := cells.get(name), Source) and (path := texts.get(cell.text.strip())):
            cells[name] = Source((home / found[home].get(path, path)).as_posix(), cell.at)


def is_file(path: Path) -> bool:
    with suppress(OSError, ValueError):
        return path.is_file()
    return False


def _folders(root: Path) -> Iterator[Path]:
    yield Path()
    for pattern in ("[!.]*/", "[!.]*/[!.]*/"):
        yield from (path.relative_to(root) for path in root.glob(pattern) if path.is_dir() and not path.is_symlink())


def _pictures(home: Path, depth: int) -> dict[str, str]:
    """By path, with its ending and without."""
    files = (path for level in {0, min(depth, 2)} for path in home.glob("*/" * level + "*"))
    paths = sorted(path.relative_to(home) for path in files if path.suffix.lower() in PICTURE_SUFFIXES)
    return {form.as_posix(): path.as_posix() for path in paths for form in (path.with_suffix(""), path)}
