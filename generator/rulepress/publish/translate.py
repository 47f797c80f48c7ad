"""Writes a game's catalogue for one language."""

from pathlib import Path
from typing import NamedTuple

from rulepress.check.rewrite import replacing
from rulepress.compose.labels import Voice, every_label
from rulepress.load.files import confine
from rulepress.load.translations.catalog import read_catalog
from rulepress.load.translations.edition import FORMS
from rulepress.load.translations.languages import catalog_name
from rulepress.load.translations.update import update_catalog
from rulepress.model.finding import Findings
from rulepress.model.game import Game
from rulepress.model.language import base_language
from rulepress.model.source import Position


class CatalogTally(NamedTuple):
    path: Path
    entries: int
    empty: int
    fuzzy: int
    obsolete: int


def write_catalog(game: Game, language: str, findings: Findings, *, labels: bool = False) -> CatalogTally | None:
    """None, with nothing written, if the one that is there cannot be read."""
    name = catalog_name(game.folder, language)
    old = confine(game.folder, name, Position(name), findings) and read_catalog(game.folder, name, findings)
    if old is None or isinstance(old, str):
        return None
    known, between = every_label(Voice(base_language(language))), f" {FORMS} "
    wanted = {key: (between.join(forms), between.join(known[key])) for key, forms in every_label().items() if labels}
    catalog, path = update_catalog(old, game, language, wanted), game.folder / name
    path.parent.mkdir(exist_ok=True)
    with replacing(path) as file:
        file.write(str(catalog).encode())
    live = [entry for entry in catalog if not entry.obsolete]
    empty = sum(not entry.msgstr for entry in live)
    return CatalogTally(path, len(live), empty, sum(entry.fuzzy for entry in live), len(catalog) - len(live))
