"""How to tell Rulepress about a column: as flags for a bare sheet, and as keys for a game's deck."""

import re
from collections.abc import Iterable, Mapping, Sequence

from rulepress.model.columns import Column, column_name
from rulepress.model.record import EMPTY


def settings(bare: bool, mapping: Mapping[str, str] = EMPTY, **lists: Sequence[str]) -> str:
    """Such as `--map text=Effect --show Rarity,Set`. Values are the `ref` of a column, which is safe to paste."""
    lists = {key: refs for key, refs in lists.items() if refs}
    if bare:
        flags = [("map", f"{field}={ref}") for field, ref in mapping.items()]
        flags += [(key, ",".join(refs)) for key, refs in lists.items()]
        return " ".join(f'--{flag} "{value}"' if " " in value else f"--{flag} {value}" for flag, value in flags)
    pairs = ", ".join(f"{field}: {ref or chr(34) * 2}" for field, ref in mapping.items())
    keys = [f"`map: {{{pairs}}}`"] * bool(pairs) + [f"`{key}: [{', '.join(refs)}]`" for key, refs in lists.items()]
    return " and ".join(keys) + " on the deck"


def sheet_ref(title: str) -> str:
    return title if re.fullmatch(r"\w[\w ]*", title) else column_name(title)


def is_printable(column: Column) -> bool:
    """Whether it may be suggested for the face of a card."""
    return bool(column.resembles) or (column.holds in ("figures", "ticks", "words", "prose") and bool(column.heading))


def to_print(bare: bool, columns: Iterable[Column]) -> str:
    """All that it takes to put these columns on the built-in faces, so that advice is followed once."""
    columns = list(columns)
    mapping = {column.resembles: column.ref for column in columns if column.resembles}
    return settings(bare, mapping, show=[column.ref for column in columns if not column.resembles])
