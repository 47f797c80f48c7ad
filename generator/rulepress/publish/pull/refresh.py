"""Refreshing decks' files from their addresses."""

from collections.abc import Sequence
from pathlib import Path

from rulepress.check.rewrite import rewrite
from rulepress.load.bind import Binder
from rulepress.load.files import real_spelling
from rulepress.load.yaml.game_files import read_game_files
from rulepress.model.cards import Deck
from rulepress.model.finding import Findings, RulepressError
from rulepress.model.node import Pairs
from rulepress.publish.pull.address import download_address
from rulepress.publish.pull.download import download
from rulepress.publish.pull.replies import FORMATS, require_spreadsheet


def decks_by_file(folder: Path, findings: Findings) -> list[list[Deck]]:
    """The decks of each file that has an address. Only `decks` is read, so the files may be missing or damaged."""
    node = read_game_files(folder, findings)
    written = node.get("decks") if node else None
    binder = Binder(findings, folder)
    sharing: dict[object, list[Deck]] = {}
    for id, entry in written.pairs if isinstance(written, Pairs) else ():
        if deck := binder.bind(entry, Deck, id=id.text):
            sharing.setdefault(deck.file or deck.id, []).append(deck)
    return [decks for decks in sharing.values() if any(deck.url for deck in decks)]


def refresh(folder: Path, decks: Sequence[Deck]) -> bool:
    """Whether the decks' one file changed. After a `RulepressError` it is as it was."""
    deck = next(deck for deck in decks if deck.url)
    if deck.file is None:
        raise RulepressError(f"it has no file to keep the sheet in; add `file: {deck.id}.csv`")
    path = _target(folder, deck.file.path)
    format = path.suffix.lower()[1:]
    every_tab = format in ("xlsx", "ods") and any(deck.sheet for deck in decks)
    address, *others = {download_address(deck.url, format, every_tab=every_tab) for deck in decks if deck.url}
    if others:
        raise RulepressError("several decks would fill it from different addresses; give each its own `file`")
    before = path.read_bytes() if path.exists() else None
    reply = download(address)
    require_spreadsheet(reply, format, deck.encoding)
    path.parent.mkdir(parents=True, exist_ok=True)
    rewrite(path, before, reply.data)
    return reply.data != before


def _target(folder: Path, name: str) -> Path:
    """The loader has kept `name` inside the folder; it must also be a spreadsheet, wherever its links lead."""
    path = folder / name
    real = path.resolve().relative_to(folder.resolve())
    if path.suffix.lower()[1:] not in FORMATS or ":" in name:
        raise RulepressError(f"`pull` writes only files that end in {', '.join(f'.{end}' for end in FORMATS)}")
    if real.suffix.lower() != path.suffix.lower() or (path.exists() and not path.is_file()):
        raise RulepressError("it is a folder, or a link to another kind of file; remove it")
    if any(part.startswith(".") for part in real.parts):
        raise RulepressError("`pull` writes no hidden file, nor into a hidden folder; choose another `file`")
    if spelt := real_spelling(folder, name):
        raise RulepressError(f"it is spelt {spelt} in the folder; write `file` with the same capitals")
    return path
