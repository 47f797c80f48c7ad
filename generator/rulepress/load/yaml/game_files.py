"""The YAML files of a game folder, merged by top-level key."""

from pathlib import Path, PurePosixPath

from rulepress.load.shapes import keys_of, tidy_key
from rulepress.load.yaml.reader import read_yaml
from rulepress.model.finding import Findings
from rulepress.model.game import Game
from rulepress.model.node import Items, Node, Pairs
from rulepress.model.source import Position, Source

GAME_FILE = "game.yaml"


def is_editors_file(name: str) -> bool:
    """A hidden file, or the lock or backup that an editor keeps beside one that is open."""
    return name.startswith((".", "~$")) or name.endswith("~") or name[0] == name[-1] == "#"


def files_in(folder: Path, *suffixes: str) -> list[str]:
    return [
        path.name for path in folder.glob("*") if path.suffix.lower() in suffixes and not is_editors_file(path.name)
    ]


def read_game_files(folder: Path, findings: Findings) -> Pairs | None:
    """None if a file is unreadable, since every name in it would be reported missing."""
    beside = sorted(files_in(folder, ".yaml", ".yml"))
    problems = {name: Findings() for name in [GAME_FILE, *beside]}
    nodes = {name: read_yaml(folder, name, problems[name]) for name in problems}
    deck_files = {name for node in nodes.values() for name in _deck_files(node)}
    merged: dict[str, tuple[Source, Node]] = {}
    whole = True
    for name, node in nodes.items():
        if name in deck_files and name != GAME_FILE:
            continue
        findings += problems[name]
        if isinstance(node, Pairs):
            if name.endswith(".yml") and not any(tidy_key(key.text) in keys_of(Game) for key, _ in node.pairs):
                continue  # another tool's settings
            for key, value in node.pairs:
                _merge(merged, key, value, findings)
        elif node is None:
            whole = False
        elif node != Source(""):
            remedy = "start with keys such as `title:` or `actions:`; a list of cards needs a deck with `file:`"
            findings.error("data-type", node.at, f"{name} is not part of a game", help=remedy)
            whole = False
    return Pairs(tuple(merged.values()), Position(GAME_FILE)) if whole else None


def _deck_files(node: Node | None) -> list[str]:
    decks = node.get("decks") if isinstance(node, Pairs) else None
    files = [deck.get("file") for _, deck in decks.pairs if isinstance(deck, Pairs)] if isinstance(decks, Pairs) else []
    return [str(PurePosixPath(file.text.replace("\\", "/"))) for file in files if isinstance(file, Source)]


def _merge(merged: dict[str, tuple[Source, Node]], key: Source, value: Node, findings: Findings) -> None:
    name = tidy_key(key.text)
    first_key, first = merged.setdefault(name, (key, value))
    if first is value or value == Source(""):
        return
    if first == Source(""):
        merged[name] = key, value
    elif isinstance(first, Items) and isinstance(value, Items):
        merged[name] = first_key, Items(first.items + value.items, first.at)
    elif isinstance(first, Pairs) and isinstance(value, Pairs):
        entries = {entry[0].text: entry for entry in first.pairs}
        for entry in value.pairs:
            if (earlier := entries.setdefault(entry[0].text, entry)) is not entry:
                _report_twice(entry[0], earlier[0], findings)
        merged[name] = first_key, Pairs(tuple(entries.values()), first.at)
    else:
        _report_twice(key, first_key, findings)


def _report_twice(key: Source, first: Source, findings: Findings) -> None:
    message = f'"{key.text}" is given twice; the first is at {first.at}'
    findings.error("data-duplicate", key.at, message, help="remove or rename one of them")
