"""Starting points for a designer: the starter game, an example game, or a built-in layout."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from rulepress.load.schema import schema_text
from rulepress.load.yaml.game_files import GAME_FILE
from rulepress.load.yaml.reader import quoted
from rulepress.model.bundled import bundled, example_games
from rulepress.model.finding import RulepressError, UsageError, did_you_mean
from rulepress.model.game import Game

SCHEMA_FILE = "rulepress.schema.json"


def new_game(folder: Path, example: str | None = None, language: str | None = None) -> None:
    """The starter's translated edition comes along only if its `language` is asked for."""
    examples = {game.name: game for game in example_games()}
    if example is not None and example not in examples:
        raise UsageError(f'there is no example "{example}"; {did_you_mean(example, examples)}')
    source = examples[example] if example else bundled("starter")
    # Packaging tools leave out hidden files, so the starter spells their dot out.
    files = {
        re.sub("(^|/)dot-", r"\1.", path.relative_to(source).as_posix()): path.read_bytes()
        for path in sorted(source.rglob("*"))
        if path.is_file()
    }
    if not example:
        catalogs = {Path(name).stem: files.pop(name) for name in list(files) if name.startswith("translations/")}
        words = folder.resolve().name.replace("_", " ").replace("-", " ")
        title = (words.title() if words.islower() else words).strip() or "My Game"
        written = title if re.fullmatch(r"\w[\w ]*", title) else quoted(title)
        files[GAME_FILE] = files[GAME_FILE].replace(b"title: My Game", f"title: {written}".encode(errors="replace"), 1)
        if language and language not in catalogs:
            raise UsageError(f'the starter has no edition "{language}"; {did_you_mean(language, catalogs)}')
        if language:
            files[GAME_FILE] = files[GAME_FILE].replace(
                b"\nplayers:", f"\nlanguages: [{language}]\nplayers:".encode(), 1
            )
            named = json.dumps(title, ensure_ascii=False).encode(errors="replace")
            files[f"translations/{language}.po"] = re.sub(
                rb'"(?:My Game|Mein Spiel)"', lambda _: named, catalogs[language]
            )
    _write_new(folder, files | {SCHEMA_FILE: schema_text(Game).encode()})


def copy_layout(folder: Path, name: str) -> Path:
    layouts = {path.stem: path for path in sorted(bundled("layouts").glob("*.yaml"))}
    if name not in layouts:
        raise UsageError(f'there is no built-in layout "{name}"; {did_you_mean(name, layouts)}')
    copy = f"layouts/my-{name}.yaml"
    _write_new(folder, {copy: layouts[name].read_bytes()})
    return folder / copy


def _write_new(folder: Path, files: Mapping[str, bytes]) -> None:
    """All of the files, or none."""
    if taken := [name for name in files if (folder / name).exists() or (folder / name).is_symlink()]:
        raise RulepressError(f"{folder / taken[0]} already exists, so nothing was written; choose another folder")
    written: list[Path] = []
    try:
        for name, content in files.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                written.append(path)
                file.write(content)
    except BaseException:
        for path in written:
            path.unlink()
        raise
