"""What an unfinished merge or an interrupted save leaves in a text file."""

import re
from typing import NamedTuple

# A line of = is also a heading's underline, and arrows can be ornament, so one marker counts only with git's label.
_MARKER = re.compile(r"^(<{7}|={7}|>{7})(?: ([^<>=\n]*))?$", re.MULTILINE)
_GIT_LABEL = re.compile(r"(?:HEAD|main|master|Updated upstream|Stashed changes|\S+/\S+|[0-9a-f]{7,40}(?: .*)?) *")
_ZEROS = re.compile(r"\x00(?:\x00{3}|\x00{0,2}\n?\Z)")


class Damage(NamedTuple):
    code: str
    offset: int
    fault: str
    remedy: str


def find_damage(text: str) -> Damage | None:
    return _zeros(text) or _conflict(text)


def _zeros(text: str) -> Damage | None:
    if "\0" not in text:
        return None
    if re.match(r"\x00?(?:[^\x00]\x00){2}", text):
        return Damage("data-encoding", 0, "seems to be in the encoding UTF-16", "save it as UTF-8")
    if zeros := _ZEROS.search(text):
        fault = "has zero bytes (NUL) from here on, so it was only partly saved or copied"
        return Damage("data-damaged", zeros.start(), fault, "restore it from a backup, or save or copy it again")
    return None


def _conflict(text: str) -> Damage | None:
    if "<<<<<<<" not in text and ">>>>>>>" not in text:
        return None
    markers = list(_MARKER.finditer(text))
    several = len({marker[1] for marker in markers}) > 1
    for marker in markers:
        if marker[1] != "=======" and marker[2] and (several or _GIT_LABEL.fullmatch(marker[2])):
            remedy = "keep the version that you want, and delete the lines of <<<<<<<, ======= and >>>>>>>"
            return Damage("data-damaged", marker.start(), "has the markers of a merge conflict", remedy)
    return None
