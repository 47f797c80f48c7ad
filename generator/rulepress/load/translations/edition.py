"""A game in another language."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple
from unicodedata import normalize

import polib

from rulepress.load import limits
from rulepress.load.bind import Binder
from rulepress.load.text.inline import Inline
from rulepress.load.text.leftovers import check_leftovers
from rulepress.load.translations.catalog import pair_entries, read_catalog, same_words
from rulepress.load.translations.columns import sheet_cells
from rulepress.load.translations.languages import catalog_name
from rulepress.load.translations.texts import Translatable, texts_of, with_texts
from rulepress.model.chapter import Heading
from rulepress.model.finding import Finding, Findings
from rulepress.model.game import Game
from rulepress.model.language import Translated
from rulepress.model.record import FrozenMap, fingerprint, walk
from rulepress.model.rules import Named
from rulepress.model.source import Position, Source
from rulepress.model.text import Text

LABELS = "labels."  # starts the `msgctxt` of one of Rulepress's own words
FORMS = "|"  # parts a name from its inflected forms, and one form of a label from the next


class Rendering(NamedTuple):
    """A text and its translation. One that is `stale` is not printed; `was` is what it translated, where known."""

    source: Translatable
    words: Source
    in_sheet: bool = False
    stale: bool = False
    was: str = ""


class Translation(NamedTuple):
    """`parsed` has each translated `Text` by path. `unused` are translations of nothing that the game has."""

    game: Game
    catalog: str
    texts: Sequence[Translatable]
    renderings: Mapping[str, Rendering]
    parsed: Mapping[str, Text]
    unused: Sequence[tuple[str, Source]]


def translation_of(game: Game, language: str, findings: Findings) -> Translation | None:
    """None if its catalogue cannot be read."""
    name = catalog_name(game.folder, language)
    catalog = read_catalog(game.folder, name, findings)
    if catalog is None:
        return None
    texts, entries = texts_of(game), [entry for entry in catalog if not entry.obsolete]
    apart, entries = set_apart(game, entries, texts)
    paired = pair_entries([text for text in texts if text.needed], entries)
    renderings = {text.path: _from_entry(text, paired[text.path], name) for text in texts if text.path in paired}
    used = set(map(id, paired.values()))
    unused = [("", _words(entry, name)) for entry in entries if entry.msgstr.strip() and id(entry) not in used]
    unused += _add_cells(game, language, texts, entries, renderings)
    _share_types(texts, renderings)
    for path, rendering in list(renderings.items()):
        if len(rendering.words.text) > limits.TEXT_LENGTH:
            message = f"this translation is longer than the limit of {limits.TEXT_LENGTH:,} characters"
            findings.error("data-limit", renderings.pop(path).words.at, message, help="shorten it")
    edition, parsed = _edition(game, language, renderings, findings)
    own = {
        (entry.msgctxt or "").removeprefix(LABELS): _label(_words(entry, name))
        for entry in apart
        if entry.translated() and (entry.msgctxt or "").startswith(LABELS)
    }
    edition = replace(edition, labels=FrozenMap({**edition.labels, **own}))
    return Translation(edition, name, texts, renderings, parsed, unused)


def set_apart(
    game: Game, entries: Sequence[polib.POEntry], texts: Sequence[Translatable]
) -> tuple[list[polib.POEntry], list[polib.POEntry]]:
    """Those that reword Rulepress's labels or belong to another bare sheet, then those of the game's own texts."""
    paths, decks = {text.path for text in texts}, tuple(f"decks.{id}." for id in game.decks)

    def is_own(entry: polib.POEntry) -> bool:
        path = entry.msgctxt or ""
        if path.startswith(LABELS):
            return path in paths
        return not (game.bare and path) or path.startswith((*decks, "layouts."))

    return [entry for entry in entries if not is_own(entry)], list(filter(is_own, entries))


def forms_in(source: Translatable, words: str) -> list[str]:
    """What prints, then any further forms of a name."""
    if source.key not in ("name", "plural", "also") or FORMS in source.words:
        return [words.strip()]
    return [form.strip() for form in words.split(FORMS) if form.strip()] or [source.words]


def sheet_stamp(text: Translatable, cell: str) -> str:
    """What the catalogue remembers of a translation in the sheet: digests of the cell, then of its source."""
    return "/".join(fingerprint(words.split())[:6] for words in (cell, text.words))


def stamp_in(entry: polib.POEntry | None) -> str:
    found = re.search(r"\[([0-9a-f]{6}/[0-9a-f]{6})\]", entry.comment) if entry else None
    return found[1] if found else ""


def _words(entry: polib.POEntry, name: str) -> Source:
    return Source(normalize("NFC", entry.msgstr), Position(name, entry.linenum or 1, len('msgstr "') + 1))


def _label(words: Source) -> tuple[str, ...]:
    forms = words.text.split(FORMS)
    return tuple(Translated(form.strip() if forms[1:] else form, at=words.at) for form in forms)


def _from_entry(text: Translatable, entry: polib.POEntry, name: str) -> Rendering:
    was = (entry.fuzzy and entry.previous_msgid) or entry.msgid
    changed = not same_words(was, text.words)
    stale = changed or (entry.fuzzy and not entry.previous_msgid)
    return Rendering(text, _words(entry, name), stale=stale, was=was * changed)


def _add_cells(
    game: Game,
    language: str,
    texts: Sequence[Translatable],
    entries: Sequence[polib.POEntry],
    renderings: dict[str, Rendering],
) -> list[tuple[str, Source]]:
    """Gives the cells that have nothing to translate."""
    by_path, recorded = {text.path: text for text in texts}, {entry.msgctxt: entry for entry in entries}
    cells = list(sheet_cells(game, language))
    for path, _, cell in cells:
        if text := by_path.get(path):
            then, now = stamp_in(recorded.get(path)), sheet_stamp(text, cell.source.text)
            renderings[path] = Rendering(text, cell.source, in_sheet=True, stale=then[:6] == now[:6] and then != now)
    used = {cell.at for path, _, cell in cells if path in by_path}  # two decks may read one file
    return [(id, cell.source) for _, id, cell in cells if cell.at not in used]


def _share_types(texts: Sequence[Translatable], renderings: dict[str, Rendering]) -> None:
    """A type line need only be translated once."""
    known = {each.source.words: each for each in renderings.values() if each.source.key == "type" and not each.stale}
    for text in texts:
        if text.key == "type" and text.words in known:
            renderings.setdefault(text.path, known[text.words]._replace(source=text))


def _edition(
    game: Game, language: str, renderings: Mapping[str, Rendering], findings: Findings
) -> tuple[Game, dict[str, Text]]:
    parsed: dict[str, Text] = {}
    forms: dict[str, list[str]] = {}

    def change(text: Translatable) -> Translated | Text | None:
        rendering = renderings.get(text.path)
        if rendering is None or rendering.stale:
            return None
        words, at = rendering.words.text, rendering.words.at
        if text.text:
            source = Source(Translated(words, text.words), at, rendering.words.jumps)
            return parsed.setdefault(text.path, Text(source))
        name, *more = forms_in(text, words)
        if isinstance(text.record, Named):
            forms.setdefault(text.record.id, []).extend(more)
        return Translated(name, text.words, at)

    edition = with_texts(game, change)
    edition = replace(edition, language=language, source_language=game.language)
    # These records and texts are all new, and nothing has seen them yet.
    for named in (named for named in walk(edition, Named) if forms.get(named.id)):
        object.__setattr__(named, "forms", tuple(forms[named.id]))
    _parse(edition, parsed, renderings, findings)
    return edition, parsed


def _parse(edition: Game, parsed: Mapping[str, Text], renderings: Mapping[str, Rendering], findings: Findings) -> None:
    problems = Findings()
    inline, binder = Inline(edition, problems), Binder(findings, edition.folder)
    sources = {id(text): renderings[path].source for path, text in parsed.items()}

    def read(text: Text, words: str = "") -> Text:
        """As if it stood in its source's place, from which a chapter's links and pictures are found."""
        source = sources[id(text)]
        placed = Source(words or text.source.text, source.at)
        return inline.parse(placed, terms=source.has_terms, chapter=source.in_chapter, owner=source.owner)

    for heading in (heading for heading in walk(edition.chapters, Heading) if id(heading.text) in sources):
        object.__setattr__(heading, "label", " ".join(read(heading.text).plain.split()))
    for text in parsed.values():
        problems.clear()
        object.__setattr__(text, "spans", read(text).spans)
        source = sources[id(text)]
        binder.texts.append((text, "passage" if source.in_chapter else source.key, source.owner))
        if met := list(problems):
            problems.clear()
            read(text, source.words)  # what is wrong in the source as well is reported there
            shared = {problem.message for problem in problems}
            findings += _as_marks([problem for problem in met if problem.message not in shared], text.at)
    check_leftovers(edition, binder)


def _as_marks(problems: Sequence[Finding], at: Position) -> Iterator[Finding]:
    for problem in problems:
        is_mark = problem.code in ("data-citation", "data-unknown-value")
        yield replace(problem, at=at, code="translation-mark" if is_mark else problem.code)
