"""Reads a gettext catalogue, and finds each text's entry in it although the game has changed since."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from difflib import SequenceMatcher
from pathlib import Path

import polib

from rulepress.load.files import read_text
from rulepress.load.translations.texts import Translatable
from rulepress.model.finding import Findings
from rulepress.model.source import Position

_MOST_COMPARISONS = 20_000
_ALIKE = 0.6
# polib would take the last character of a string that is never closed for its quote.
_WHOLE_LINE = re.compile(r'\s*(?:#.*|(?:msg(?:ctxt|id|id_plural|str|str\[\d+\])\s+)?"(?:[^"\\]|\\.)*"\s*)?')


def read_catalog(folder: Path, name: str, findings: Findings) -> polib.POFile | None:
    """Empty if there is no such file, and None if it is unreadable. Each `linenum` is that of the `msgstr`."""
    if not (folder / name).exists() and not (folder / name).is_symlink():
        return polib.POFile(wrapwidth=0)
    file = read_text(folder, name, findings)
    if file is None:
        return None
    lines = file.text.split("\n")
    broken = next((number for number, line in enumerate(lines, 1) if not _WHOLE_LINE.fullmatch(line)), 0)
    # It would also drop a last entry that only comments follow.
    last = max((number for number, line in enumerate(lines, 1) if line.strip()[:1] not in ("", "#")), default=0)
    try:
        if not broken:
            closed = re.sub(r"(?m)^\s*#(?!~ ).*", "", "\n".join(lines[last:]))
            text = "\n".join([*lines[:last], "\n".join(lines[last:]) if closed.strip() else "", ""])
            return _located(polib.pofile(text, encoding="utf-8", wrapwidth=0), name, lines, findings)
    except (OSError, ValueError) as error:
        broken = int(found[1]) if (found := re.search(r"line (\d+)", str(error))) else 1
    remedy = 'an entry is msgctxt, msgid and msgstr, each followed by text in "quotes"; write a quote inside one as \\"'
    findings.error("data-syntax", Position(name, broken), f"{name} is not a gettext catalogue here", help=remedy)
    return None


def _located(catalog: polib.POFile, name: str, lines: list[str], findings: Findings) -> polib.POFile | None:
    seen: dict[tuple[str | None, str], polib.POEntry] = {}
    numbers = [number for number, line in enumerate(lines, 1) if re.match(r"\s*msgstr(?:\[0\])?\s", line)]
    live = [entry for entry in catalog if not entry.obsolete]
    for entry, number in zip(reversed(live), reversed(numbers), strict=False):
        entry.linenum = number
    for entry in live:
        first = seen.setdefault((entry.msgctxt, entry.msgid), entry)
        if first.msgstr != entry.msgstr:
            message = f'"{entry.msgid[:60]}" is given twice; the first is at line {first.linenum}'
            findings.error("data-duplicate", Position(name, entry.linenum or 1), message, help="remove one of them")
            return None
    catalog[:] = [*seen.values(), *catalog.obsolete_entries()]
    return catalog


def same_words(one: str, other: str) -> bool:
    return one == other or one.split() == other.split()


def pair_entries(texts: Sequence[Translatable], entries: Sequence[polib.POEntry]) -> dict[str, polib.POEntry]:
    """By path: the entry of each text, or the one that it had before it was moved or reworded."""
    paired: dict[str, polib.POEntry] = {}
    free = dict(enumerate(entry for entry in entries if entry.msgstr.strip()))

    def pair(key: Callable[[str, str], Hashable], least: float = 0) -> None:
        """Among those that agree on `key`, which is given a path and its words."""
        groups: dict[Hashable, list[int]] = defaultdict(list)
        for number, entry in free.items():
            groups[key(entry.msgctxt or "", " ".join(entry.msgid.split()))].append(number)
        budget = _MOST_COMPARISONS
        for text in (text for text in texts if text.path not in paired):
            group = groups.get(key(text.path, " ".join(text.words.split())), [])
            if not group or (least and (budget := budget - len(group)) < 0):
                continue
            scores = {number: _likeness(text.words, free[number].msgid) for number in group} if least else {}
            best = max(scores, key=scores.__getitem__, default=group[0])
            if scores.get(best, 0) >= least:
                group.remove(best)
                paired[text.path] = free.pop(best)

    pair(lambda path, words: (path, words))
    pair(lambda path, words: (_family(path), words))
    pair(lambda path, words: path, _ALIKE)
    pair(lambda path, words: words)
    pair(lambda path, words: _family(path), _ALIKE)
    pair(lambda path, words: path)
    return paired


def _family(path: str) -> tuple[str, ...]:
    """The same key anywhere in one chapter, deck or rule."""
    steps = [step for step in path.split(".") if not step.isdigit()]
    return (*steps[:2], *steps[-1:])


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, one.split()[:200], other.split()[:200], autojunk=False).ratio()
