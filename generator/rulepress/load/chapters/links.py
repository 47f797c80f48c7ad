"""Where a chapter's links lead, and which files its pictures are."""

import posixpath
import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import unquote

from rulepress.load.files import confine
from rulepress.load.text.citations import look_up
from rulepress.load.text.spans import decoded
from rulepress.model.chapter import Chapter, Heading, Link
from rulepress.model.finding import Findings
from rulepress.model.game import Game
from rulepress.model.source import Position
from rulepress.model.values import Asset, slug

WEB = ("http://", "https://", "mailto:")
DESTINATION = r"(?:<(?P<pointed>[^<>\n]{0,2000})>|(?P<bare>(?:\\.|[^\s()\\]|\([^\s()]{0,200}\)){1,2000}))"
TITLE = r"""(?:\s+(?P<title>"(?:\\.|[^"\\]){0,1000}"|'(?:\\.|[^'\\]){0,1000}'|\([^()]{0,1000}\)))?"""
_GITHUB_PIXELS = 880  # the width of its page, of which a picture may ask for a percentage
_ENTITY = re.compile(r"\\([!-/:-@\[\]^-`{-~])|&#?\w{1,31};")


def link_of(match: re.Match[str]) -> Link:
    """From a match that has the groups of `DESTINATION` and `TITLE`."""
    typed = (match["pointed"] or match["bare"] or "", (match["title"] or "")[1:-1])
    return Link(*(_ENTITY.sub(lambda mark: mark[1] or decoded(mark[0]) or mark[0], text) for text in typed))


def label_key(label: str) -> str:
    return " ".join(label.split()).casefold()


def github_anchor(title: str) -> str:
    return re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-")


def link_target(game: Game, here: Chapter | None, address: str) -> str | None:
    """The ref of what `setup.md#dealing`, `#dealing` or a bare id names."""
    path, _, fragment = (unquote(part) for part in address.partition("#"))
    name = posixpath.basename(path).casefold()
    chapter = next((each for each in game.chapters if name in _file_names(each)), None) if path else here
    if chapter and (fragment or name.endswith((".md", ".html")) or not look_up(game, path)):
        fragment = fragment.removeprefix("user-content-")
        anchors = (fragment.lower(), slug(fragment))
        id = next((chapter.anchors[each] for each in anchors if each in chapter.anchors), None)
        if id:
            is_hidden = not isinstance(game.find(id), Heading) and game.find(f"#{id}")
            return f"#{id}" if is_hidden else id
        if id == "" or not fragment or (fragment.lower() in ("top", "readme") and not look_up(game, fragment)):
            return chapter.id if game.find(chapter.id) is chapter else f"{chapter.id}#"
    return look_up(game, fragment or re.sub(r"^(?:\./)?[\d_ -]*(.*)\.md$", r"\1", path))


def _file_names(chapter: Chapter) -> tuple[str, ...]:
    stem = Path(chapter.at.file).stem.casefold()
    return stem, f"{stem}.md", f"{stem}.html"


def picture_file(folder: Path, address: str, at: Position) -> Asset | None:
    """From the game folder, or else from the chapter's. None if it leads outside."""
    typed = address.strip().replace("\\", "/")
    paths = dict.fromkeys((typed, unquote(re.split(r"[?#]", typed)[0])))
    tries = [each for path in paths for each in (path.removeprefix("../").lstrip("/"), posixpath.join("rules", path))]
    inside = (path for each in tries if (path := confine(folder, posixpath.normpath(each), at, Findings())))
    found = next((path for path in inside if (folder / path).is_file()), None)
    if not found and confine(folder, tries[-2], at, Findings()):
        found = posixpath.normpath(tries[-2])
    return Asset(found, at) if found else None


def pixels(attributes: Mapping[str, str], side: str) -> float:
    """The `width` or `height` that an `<img>` asks for, or 0."""
    styled = re.search(rf"(?<![\w-]){side}\s*:([^;]*)", attributes.get("style", ""))
    size = re.fullmatch(
        r"\s*([0-9]{1,5}(?:\.[0-9]+)?)\s*(px|%|r?em|)\s*", styled[1] if styled else attributes.get(side, "")
    )
    units = {"%": _GITHUB_PIXELS / 100 if side == "width" else 0, "em": 16, "rem": 16}
    return float(size[1]) * units.get(size[2], 1) if size else 0.0
