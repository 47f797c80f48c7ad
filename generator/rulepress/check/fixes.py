"""Applying the unambiguous repairs that findings carry, and changing no other byte."""

import re
from collections import defaultdict
from pathlib import Path

from rulepress.check.rewrite import rewrite
from rulepress.check.run import Report
from rulepress.model.finding import Fix

_TEXT_FILES = (".yaml", ".yml", ".json", ".csv", ".tsv", ".txt", ".md")
_NOT_PLAIN = re.compile(r"^[^\w+]|[^\w +’.-]")


def apply_fixes(report: Report) -> list[Fix]:
    """Gives the fixes that were made."""
    if report.game is None:
        return []
    encodings = {deck.file.path: deck.encoding for deck in report.game.decks.values() if deck.file}
    by_file: defaultdict[str, set[Fix]] = defaultdict(set)
    for finding in report.findings:
        if (fix := finding.fix) and fix.at.file.lower().endswith(_TEXT_FILES) and _is_safe(fix):
            by_file[fix.at.file].add(fix)
    return [
        fix for name, fixes in by_file.items() for fix in _fix_file(report.folder / name, encodings.get(name), fixes)
    ]


def _is_safe(fix: Fix) -> bool:
    """A new mark might need quoting in the file, or end a cell."""
    return bool(fix.new) and _NOT_PLAIN.findall(fix.new) in ([], _NOT_PLAIN.findall(fix.old))


def _fix_file(path: Path, encoding: str | None, fixes: set[Fix]) -> list[Fix]:
    encoding = encoding or "utf-8"
    before = path.read_bytes()
    text = before.decode(encoding)
    if text.encode(encoding) != before:
        return []
    line_starts = [int(text.startswith("\ufeff")), *(ending.end() for ending in re.finditer(r"\r\n?|\n", text))]
    made: list[Fix] = []
    untouched = len(text)
    for fix in sorted(fixes, key=lambda fix: fix.at, reverse=True):
        if fix.at.line > len(line_starts):
            continue
        start = line_starts[fix.at.line - 1] + fix.at.column - 1
        end = start + len(fix.old)
        if (
            text[start:end] == fix.old
            and end <= untouched
            and fix.new.encode(encoding, "replace").decode(encoding) == fix.new
        ):
            text, untouched = text[:start] + fix.new + text[end:], start
            made.append(fix)
    rewrite(path, before, text.encode(encoding))
    return made[::-1]
