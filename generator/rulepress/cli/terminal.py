"""Putting text on a terminal."""

import json
import os
import re
import sys

_STYLES = {"bold": "1", "dim": "2", "red": "1;31", "green": "32", "yellow": "1;33", "cyan": "36"}
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
# GitHub's runner obeys a line that starts with `::`, and `##[` wherever it stands.
_LEADING_COLON = re.compile(r"^([^\S\n]*+):(?=:)", re.MULTILINE)


def printable(text: str) -> str:
    """A game's text, unable to drive a terminal or a CI log. Its length is kept, so that carets stay in place."""
    text = _CONTROLS.sub("\ufffd", text.replace("\t", " "))
    return _LEADING_COLON.sub("\\1∶", text).replace("##[", "#♯[")


def json_text(document: object, indent: int | None = 2) -> str:
    """JSON that reads back unchanged, and holds no command for a CI log."""
    return json.dumps(document, indent=indent).replace("##[", "#\\u0023[")


def styled(text: str, style: str) -> str:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return text
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m"
