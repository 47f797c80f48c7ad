"""A game's pictures and icons, each opened once."""

from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from pathlib import PurePosixPath
from typing import NamedTuple

from rulepress.model.finding import Finding
from rulepress.model.game import Game
from rulepress.model.icons import find_icon
from rulepress.model.values import Asset
from rulepress.paper.art.bitmap import Bitmap, read_bitmap
from rulepress.paper.art.vector import Vector
from rulepress.paper.files import MISSING, UnusableFile, game_file

ENDINGS = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".svg")


class BundledIcon(NamedTuple):
    digest: str
    outline: str

    def __repr__(self) -> str:
        return f"<{self.digest}>"


Art = Bitmap | Vector
Symbol = Art | BundledIcon | int  # a number is the face of a die


class ArtLibrary:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._pictures: dict[str, Art | UnusableFile] = {}
        self._symbols: dict[str, Symbol | None] = {}
        self.paths: list[str] = []  # every picture that has been asked for, whether or not it could be used

    def picture(self, asset: Asset) -> Art | None:
        """None where the file cannot be used; `findings` says why."""
        found = self._open(asset)
        return None if isinstance(found, UnusableFile) else found

    def findings(self, asset: Asset, id: str = "") -> list[Finding]:
        found = self._open(asset)
        if isinstance(found, UnusableFile):
            meant = found.reason == MISSING and self._nearby.get(PurePosixPath(asset.path).stem.casefold())
            remedy = f'did you mean "{meant}"?' if meant and meant != asset.path else found.help
            remedy += "; to print with no pictures, add --map art=" * self._game.bare
            return [Finding(found.code, "error", asset.at, f"the picture {asset.path} {found.reason}", id, remedy)]
        if isinstance(found, Vector) and found.dropped:
            message = f"the picture {asset.path} will print without its {' and '.join(found.dropped)}"
            return [Finding("print-svg", "warning", asset.at, message, id, "export it as a PNG")]
        return []

    def symbol(self, name: str) -> Symbol | None:
        """The icon of this name or term."""
        if name not in self._symbols:
            found = find_icon(self._game, name)
            if isinstance(found, str):
                self._symbols[name] = BundledIcon(sha256(found.encode()).hexdigest()[:12], found)
            else:
                self._symbols[name] = self.picture(found) if isinstance(found, Asset) else found
        return self._symbols[name]

    @cached_property
    def _nearby(self) -> dict[str, str]:
        """The pictures in the game folder and one level down, by bare name: for a wrong folder or ending."""
        root, files = self._game.folder, []
        with suppress(OSError):
            folders = [root, *(path for path in root.iterdir() if path.is_dir() and not path.is_symlink())]
            files = sorted(path for folder in folders for path in folder.glob("*") if path.suffix.lower() in ENDINGS)
        return {path.stem.casefold(): path.relative_to(root).as_posix() for path in files}

    def _open(self, asset: Asset) -> Art | UnusableFile:
        if asset.path not in self._pictures:
            self.paths.append(asset.path)
            try:
                self._pictures[asset.path] = self._read(asset)
            except UnusableFile as problem:
                self._pictures[asset.path] = problem
        return self._pictures[asset.path]

    def _read(self, asset: Asset) -> Art:
        file = game_file(self._game.folder, asset, "print-art-missing")
        if not asset.path.lower().endswith(".svg"):
            return read_bitmap(file)
        from rulepress.paper.art.svg import read_svg

        return read_svg(file, self._game.folder)
