"""The difference between two texts, word by word."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from rulepress.site.errata_inputs import Run

_CONTEXT = 160  # characters kept on each side of a change
_LONG = 2000


def word_difference(old: str, new: str) -> tuple[Run, ...]:
    runs = [run for run in _runs(old, new, by_line=len(old) + len(new) > _LONG) if run.text]
    return tuple(_shortened(run, index == 0, index == len(runs) - 1) for index, run in enumerate(runs))


def _runs(old: str, new: str, by_line: bool) -> Iterator[Run]:
    """Long texts are lined up by paragraph first, which is quicker and keeps a rewrite in one piece."""
    before, after = (re.findall(r".+\n?|\n" if by_line else r"\w+|\s+|.", text) for text in (old, new))
    matcher = SequenceMatcher(None, before, after, autojunk=len(before) > _LONG)
    removed = added = ""
    for operation, i, j, k, m in matcher.get_opcodes():
        was, now = "".join(before[i:j]), "".join(after[k:m])
        # A lone space between two changed words belongs to the change.
        if operation != "equal" or (was == " " and (removed or added) and j < len(before)):
            removed, added = removed + was, added + now
            continue
        yield from _change(removed, added, by_line)
        yield Run("same", was)
        removed = added = ""
    yield from _change(removed, added, by_line)


def _change(removed: str, added: str, by_line: bool) -> Iterator[Run]:
    if by_line and removed and added:
        yield from _runs(removed, added, by_line=False)
    else:
        yield from (Run("removed", removed), Run("added", added))


def _shortened(run: Run, first: bool, last: bool) -> Run:
    if run.kind != "same" or len(run.text) <= 2 * _CONTEXT or (first and last):
        return run
    head = "" if first else run.text[:_CONTEXT].rpartition(" ")[0] + " "
    tail = "" if last else " " + run.text[-_CONTEXT:].partition(" ")[2]
    return Run("same", f"{head}…{tail}")
