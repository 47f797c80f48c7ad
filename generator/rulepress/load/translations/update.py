"""Brings a catalogue up to date with its game, and keeps every translation in it."""

from collections.abc import Mapping, Sequence

import polib

from rulepress.load.translations.catalog import pair_entries, same_words
from rulepress.load.translations.columns import sheet_cells
from rulepress.load.translations.edition import FORMS, LABELS, set_apart, sheet_stamp, stamp_in
from rulepress.load.translations.texts import Translatable, texts_of
from rulepress.model.game import Game
from rulepress.model.text import Text

_HINTS = {
    "name": f"A term. After the name, list any other forms that it takes in a sentence, with {FORMS} between.",
    "says": "Told in worked examples. Keep each {slot}.",
}


def update_catalog(
    catalog: polib.POFile, game: Game, language: str, labels: Mapping[str, tuple[str, str]]
) -> polib.POFile:
    """`labels` are those to add: for each key, its English and what it says so far in this language."""
    texts = [text for text in texts_of(game) if text.needed]
    apart, entries = set_apart(game, catalog, texts)
    paired = pair_entries(texts, entries)
    by_path = {entry.msgctxt: entry for entry in reversed(entries)}
    cells = {path: cell for path, _, cell in sheet_cells(game, language)}
    updated = polib.POFile(wrapwidth=0)
    updated.header = catalog.header
    updated.metadata = {
        "Project-Id-Version": " ".join(game.title.split()),
        "Language": language.replace("-", "_"),
        "X-Source-Language": game.language.replace("-", "_"),
        **dict.fromkeys(("PO-Revision-Date", "Last-Translator", "Language-Team"), ""),
        **catalog.metadata,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }
    for text in texts:
        before = by_path.get(text.path)
        entry = _entry(text, paired.get(text.path) or (before if before and not before.msgstr.strip() else None))
        entry.comment = _comment(game, text, cells.get(text.path), stamp_in(before))
        updated.append(entry)
    updated.extend(apart)
    listed = {entry.msgctxt for entry in apart} | {f"{LABELS}{key}" for key in game.labels}
    for key, (english, known) in labels.items():
        if LABELS + key not in listed:
            hint = f"Left empty, it prints as: {known}" * (known != english)
            updated.append(polib.POEntry(msgctxt=LABELS + key, msgid=english, comment=hint))
    used = set(map(id, paired.values()))
    _retire(updated, [entry for entry in entries if id(entry) not in used])
    return updated


def _entry(text: Translatable, old: polib.POEntry | None) -> polib.POEntry:
    entry = polib.POEntry(msgctxt=text.path, msgid=text.words, occurrences=[(text.at.file, str(text.at.line))])
    if old is not None:
        entry.msgstr, entry.tcomment = old.msgstr, old.tcomment
        was = (old.fuzzy and old.previous_msgid) or old.msgid
        changed = bool(old.msgstr.strip()) and not same_words(was, text.words)
        fuzzy = changed or (old.fuzzy and not old.previous_msgid)
        entry.flags = ["fuzzy"] * fuzzy + [flag for flag in old.flags if flag != "fuzzy"]
        entry.previous_msgid = was if changed else None
    return entry


def _comment(game: Game, text: Translatable, cell: Text | None, then: str) -> str:
    if cell:
        now = sheet_stamp(text, cell.source.text)
        return f"Translated in the sheet, which wins. [{then if then[:6] == now[:6] else now}]"
    is_term = game.glossary.get(getattr(text.record, "id", "")) is text.record
    return _HINTS.get(text.key, "") if is_term or text.key == "says" else ""


def _retire(catalog: polib.POFile, entries: Sequence[polib.POEntry]) -> None:
    """They stay as obsolete entries, which come back if their text does. gettext refuses two that are alike."""
    taken = {(entry.msgctxt, entry.msgid) for entry in catalog}
    for entry in entries:
        if entry.msgstr.strip() or entry.tcomment or any(entry.msgstr_plural.values()):
            if entry.fuzzy and entry.previous_msgid:  # polib does not read that of an obsolete entry
                entry.msgid, entry.previous_msgid = entry.previous_msgid, None
                entry.flags.remove("fuzzy")
            while (entry.msgctxt, entry.msgid) in taken:
                entry.msgctxt = f"{entry.msgctxt or ''}+"
            taken.add((entry.msgctxt, entry.msgid))
            entry.obsolete = True
            catalog.append(entry)
