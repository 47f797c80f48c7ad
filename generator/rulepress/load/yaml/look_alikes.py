"""Characters that pass for YAML's own spaces, colons and dashes, as text pasted from a web page or a chat has them.

They are also right in prose, so one is blamed only if the file would be read otherwise with the plain one in its place.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import inf
from typing import Any

import yaml

from rulepress.load.files import TextFile
from rulepress.model.finding import Finding, Quote

_SPACES = "\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000"
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_COLONS, _DASHES = "：꞉∶", "–−‐‑•"
_PLAIN = dict.fromkeys(_SPACES, " ") | dict.fromkeys(_INVISIBLE, "") | dict.fromkeys(_COLONS, ": ")
_PLAIN |= dict.fromkeys(_DASHES, "-")
_ODD = f"[{''.join(_PLAIN)}]"
_GAP = f"[ {_SPACES}{_INVISIBLE}]*+"
_KEY = rf"""["']?[\w<=+-]++(?: [\w-]++){{0,3}}["']?[{_INVISIBLE}]*+[:{_COLONS}]{_GAP}"""
# A line's indentation, dashes and key; and a key inside braces.
_STRUCTURE = rf"(?m)^{_GAP}(?:[-{_DASHES}](?=[ {_SPACES}]){_GAP})*+(?:{_KEY})?|[{{,]{_GAP}{_KEY}"
_MOST_TRIES = 8


def find_look_alike(file: TextFile) -> Finding | None:
    """The first that changes how the file is read. Within a value it may be meant, and so is only a warning."""
    text = file.text
    if text.isascii() or not re.search(_ODD, text):
        return None
    suspects = [match for match in re.finditer(_STRUCTURE, text) if re.search(_ODD, match[0])]
    if not suspects:
        return None
    scalars = list(_scalars(text))
    starts = [token.start_mark.index for token, _ in scalars]

    def holder(suspect: re.Match[str]) -> tuple[Any, bool]:
        offset = _offset(suspect)
        index = bisect_right(starts, offset) - 1
        return scalars[index] if index >= 0 and offset < scalars[index][0].end_mark.index else (None, False)

    suspects = [suspect for suspect in suspects if (token := holder(suspect)[0]) is None or token.plain]
    fails_at, shape = _reading(text) if suspects else (inf, [])
    for group in [suspects, *([suspect] for suspect in suspects[:_MOST_TRIES])] if suspects else ():
        then_fails_at, then_shape = _reading(_with_plain(text, group))
        if then_fails_at > fails_at or (then_fails_at == fails_at == inf and then_shape != shape):
            doubtful = fails_at == inf and holder(group[0])[1]
            if not (doubtful and re.search(r"[^\W\d_a-z]", group[0][0])):  # capitals or accents: prose, and no key
                return _finding(file, _offset(group[0]), doubtful)
    return None


def _offset(suspect: re.Match[str]) -> int:
    return next(index for index in range(*suspect.span()) if suspect.string[index] in _PLAIN)


def _scalars(text: str) -> Iterator[tuple[Any, bool]]:
    """Each scalar up to the first error, and whether it is a value rather than a key or the whole file."""
    before = None
    with suppress(yaml.YAMLError):
        for token in yaml.scan(text, Loader=yaml.CSafeLoader):
            if isinstance(token, yaml.ScalarToken):
                yield token, isinstance(before, yaml.ValueToken | yaml.BlockEntryToken)
            before = token


def _reading(text: str) -> tuple[float, list[object]]:
    """The line at which parsing fails, or else the structure that it gives."""
    shape: list[object] = []
    try:
        for event in yaml.parse(text, Loader=yaml.CSafeLoader):
            value = getattr(event, "value", "")
            shape.append((type(event), getattr(event, "style", ""), not value, value == value.strip(_INVISIBLE)))
    except yaml.YAMLError as error:
        return getattr(getattr(error, "problem_mark", None), "line", 0), []
    return inf, shape


def _with_plain(text: str, suspects: Sequence[re.Match[str]]) -> str:
    parts, done = list[str](), 0
    for suspect in suspects:
        parts += text[done : suspect.start()], suspect[0].translate(str.maketrans(_PLAIN))
        done = suspect.end()
    return "".join(parts) + text[done:]


def _finding(file: TextFile, offset: int, doubtful: bool) -> Finding:
    character, at = file.text[offset], file.position(offset)
    plain = {" ": "an ordinary space", ": ": "a colon and a space", "-": "a hyphen"}.get(_PLAIN[character])
    name = f"{unicodedata.name(character).lower()} (U+{ord(character):04X})"
    message = f"the {name} here " + (f"is not {plain} to YAML" if plain else "is invisible, but YAML reads it")
    remedy = f"type {plain} in its place" if plain else "delete it"
    remedy += "; or, if this is text, put it in quotes" if doubtful else ", here and wherever else it was pasted in"
    line = Quote("line", file.rest_of_line(offset - at.column + 1), at.column - 1, at.column)
    return Finding("data-syntax", "warning" if doubtful else "error", at, message, help=remedy, quotes=(line,))
