"""The files of a game folder that nothing names."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from itertools import islice
from pathlib import Path, PurePosixPath

from rulepress.check.unused.naming import quoted
from rulepress.load.bind import PICTURE_SUFFIXES
from rulepress.load.layouts.reader import built_in_layouts
from rulepress.load.sheets.deck_file import WORKBOOKS
from rulepress.load.translations.languages import catalog_name
from rulepress.load.yaml.game_files import GAME_FILE, is_editors_file
from rulepress.model.finding import Finding, Severity
from rulepress.model.game import Game
from rulepress.model.layout import PLACEHOLDER, Box, Layout
from rulepress.model.record import Record, walk
from rulepress.model.source import Position
from rulepress.model.text import Text
from rulepress.model.values import Asset

_MOST_FILES = 20_000
_NOT_THE_GAME = re.compile(r"^__|^node_modules$|^(?:read_?me|licen[cs]e|copying|changelog|contributing)\b", re.I)
_KINDS = {
    "chapter": (".md", ".markdown", ".mdown"),
    "sheet": (".csv", ".tsv", ".xls", *WORKBOOKS),
    "data": (".yaml",),  # a .yml file is most often another tool's
    "catalogue": (".po",),
    "picture": PICTURE_SUFFIXES,
    "font": (".ttf", ".otf", ".ttc", ".woff", ".woff2"),
}
_REMEDIES = {
    "rules": "a chapter is a .md file directly inside rules/, so move or rename it",
    "layout": "name it as the `layout` of a deck, a card or the theme",
    "chapter": "move a chapter into rules/",
    "sheet": "name it as the `file` of a deck",
    "data": "move it beside game.yaml, or name it as the `file` of a deck",
    "catalogue": "keep it as translations/TAG.po, and list that tag under `languages`",
    "picture": "name it as a card's `art`, under `icons`, or in a chapter",
    "font": "list it under the theme's `fonts`",
}


def unused_files(game: Game) -> Iterator[Finding]:
    named = {asset.path for asset in walk(game, Asset)} | {chapter.at.file for chapter in game.chapters}
    spans = (span for text in walk(game.chapters, Text) for span in text.spans)
    named |= {span.picture.image.path for span in spans if span.picture}
    named |= {layout.at.file for layout in _layouts_in_use(game)}
    named |= {catalog_name(game.folder, language) for language in game.languages}
    patterns = [pattern.strip().replace("\\", "/").removeprefix("./").rstrip("/") for pattern in game.ignore]
    by_kind: dict[str, list[str]] = defaultdict(list)
    for path in islice(_files(game.folder), _MOST_FILES):
        declared = any(fnmatchcase(str(part), pattern) for part in (path, *path.parents) for pattern in patterns)
        if str(path) not in named and not declared and (kind := _kind(path)):
            by_kind[kind].append(str(path))
    if by_kind.get("picture"):
        by_kind["picture"] = _not_named_indirectly(game, by_kind["picture"], named)
    for kind, paths in by_kind.items():
        if paths:
            severity: Severity = "warning" if kind == "rules" else "note"
            subject = "this file is" if len(paths) == 1 else f"the files {quoted(paths)} are"
            remedy = f"{_REMEDIES[kind]}; if that is on purpose, list it or its folder under `ignore:` in {GAME_FILE}"
            yield Finding("unused-file", severity, Position(paths[0]), f"{subject} not used by the game", "", remedy)


def _files(folder: Path) -> Iterator[PurePosixPath]:
    """Without the site's own files, which its check answers for, other games, and what was built."""
    for home, folders, files in os.walk(folder):
        here = PurePosixPath(Path(home).relative_to(folder).as_posix())
        if here.parts and (here.parts == ("site",) or {GAME_FILE, "manifest.json", "pyvenv.cfg"} & {*files}):
            folders.clear()
            continue
        folders[:] = sorted(filter(_is_of_the_game, folders))
        yield from (here / name for name in sorted(filter(_is_of_the_game, files)))


def _is_of_the_game(name: str) -> bool:
    return not is_editors_file(name) and not _NOT_THE_GAME.search(name)


def _kind(path: PurePosixPath) -> str:
    kind = next((kind for kind, suffixes in _KINDS.items() if path.suffix.lower() in suffixes), "")
    top = path.parts[0].casefold() if path.parent.parts else ""
    if top == "rules" and (kind == "chapter" or path.suffix.lower() in (".txt", ".doc", ".docx", ".odt", ".rst")):
        return "rules"
    if top == "layouts" and path.suffix.lower() in (".yaml", ".yml"):
        return "layout"
    return "" if kind == "data" and not top else kind


def _layouts_in_use(game: Game) -> Iterator[Layout]:
    cards = (card for deck in game.decks.values() for card in deck.cards.values())
    wanted = {game.theme.layout, *(deck.layout for deck in game.decks.values()), *(card.layout for card in cards)}
    wanted |= {getattr(each, "layout", "") for each in walk((game.boards, game.tokens), Record)}
    wanted |= built_in_layouts().keys()  # one with such a name replaces the built-in one
    seen: set[str] = set()
    while wanted:
        seen.add(id := wanted.pop())
        if layout := game.layouts.get(id):
            yield layout
            wanted |= {layout.extends, layout.back} - seen


def _not_named_indirectly(game: Game, pictures: list[str], named: set[str]) -> list[str]:
    """Layouts make paths from columns, and an SVG or the site's styles may link to a picture."""
    cells = {text.plain.replace("\\", "/") for card in game.playable.values() for text in card.extra.values()}
    images = {box.image.replace("\\", "/") for layout in _layouts_in_use(game) for box in walk(layout.layers, Box)}
    patterns = {PLACEHOLDER.sub("*", image).removeprefix("./") for image in images} - {"", "*"}
    linking = [game.folder / path for path in named if path.lower().endswith(".svg")]
    sources = b"".join(map(_start_of, [*linking, *(game.folder / "site").glob("*.css")]))
    return [
        path
        for path in pictures
        if cells.isdisjoint((path, f"./{path}"))
        and not any(fnmatchcase(path, pattern) for pattern in patterns)
        and os.fsencode(PurePosixPath(path).name) not in sources
    ]


def _start_of(file: Path) -> bytes:
    with suppress(OSError):
        if file.is_file():
            with file.open("rb") as opened:
                return opened.read(200_000)
    return b""
