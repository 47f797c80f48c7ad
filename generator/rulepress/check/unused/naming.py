"""Naming several things in one message."""

from collections.abc import Sequence

_MOST_NAMED = 12


def quoted(names: Sequence[str]) -> str:
    *first, last = [f'"{name[:60]}"' for name in names[:_MOST_NAMED]]
    if len(names) > _MOST_NAMED:
        first, last = [*first, last], f"{len(names) - _MOST_NAMED:,} more"
    return f"{', '.join(first)} and {last}" if first else last
