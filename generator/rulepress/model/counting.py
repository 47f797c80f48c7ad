"""Numbers of things and lists of them, in Rulepress's own English."""

import re
from collections.abc import Sequence


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(words: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def first_few(names: Sequence[str], most: int) -> str:
    return ", ".join(names[:most]) + f" and {len(names) - most:,} more" * (len(names) > most)


def singular_after_one(phrase: str) -> str:
    """`1 dice` becomes `1 die`, and `1 torches` becomes `1 torch`."""
    return re.sub(r"\b1 (dice|\w+[^su]s)\b", _singular, phrase)


def _singular(counted: re.Match[str]) -> str:
    if counted[1] == "dice":
        return "1 die"
    return re.sub(r"(?:([xh]|ss|[nt]us)e)?s$", r"\1", re.sub("ies$", "y", counted[0]))
