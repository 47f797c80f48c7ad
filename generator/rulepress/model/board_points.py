"""Places on a board as they are written: `[40mm, 50%]`, or cells such as `[C3, D3]`."""

import re
from collections.abc import Sequence

from rulepress.model.layout import Measure, parse_measure


def parse_point(written: Sequence[str]) -> tuple[Measure, ...] | None:
    measures = [parse_measure(part) for part in _parts(written)]
    valid = tuple(measure for measure in measures if measure)
    return valid if len(valid) == len(measures) == 2 else None


def parse_cells(written: Sequence[str]) -> list[str] | None:
    names = [name.upper() for part in _parts(written) for name in part.split()]
    return names if names and all(re.fullmatch(r"[A-Z]{1,2}\d{1,3}", name) for name in names) else None


def cell_name(column: int, row: int) -> str:
    """As in a spreadsheet; both count from 0."""
    return (chr(64 + column // 26) if column >= 26 else "") + chr(65 + column % 26) + str(row + 1)


def _parts(written: Sequence[str]) -> list[str]:
    """Without its brackets, YAML gives a list as one text."""
    return [part.strip() for text in written for part in text.split(",")]
