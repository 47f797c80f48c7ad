"""What a column's cells are: figures, ticks, words, prose or the names of files."""

import re
from collections.abc import Callable, Sequence

from rulepress.load import scalars
from rulepress.load.bind import PICTURE_SUFFIXES
from rulepress.load.sheets.headings import is_only, is_private, mentions
from rulepress.model.columns import Contents

LIKELY_COPIES = 100  # a column of larger numbers is not guessed to be the count
TICKED = frozenset(["x", "✓", "✔", "true", "yes", "vrai", "oui", "wahr", "ja", "verdadero", "sí", "si", "vero", "sì",
                    "verdadeiro", "sim", "waar", "prawda", "tak"])  # fmt: skip
_UNTICKED = frozenset(["-", "false", "no", "faux", "non", "falsch", "nein", "falso", "não", "onwaar", "nee", "fałsz",
                       "nie"])  # fmt: skip

_FIGURE = re.compile(
    r"(?=.{1,10}$)(?!.*\d{4}[-/.]\d+[-/.]|.*[-/.]\d+[-/.]\d{4})[-+−–±~<>≤≥(]?\s?[$€£¥dDxX×]?\s?\.?[\d¼½¾⅓⅔](?:\W|\d|\w(?!\w{3}))*"
)
_NO_FIGURE = re.compile(r"[\W_]{1,3}|[-+]?[xX]|n/?a", re.IGNORECASE)
_FILE = re.compile(r"(?:https?://|www\.)\S+|#[0-9a-f]{6}|.*\w\.(?:jpe?g|png|webp|svg|gif|tiff?|bmp|pdf|psd|ttf)", re.I)


def copies(text: str) -> int | None:
    """`3`, `3x`, `x3` or `3E+00`."""
    return scalars.whole_number(re.sub(r"^[xX×]\s?(?=\d)|(?<=\d)(?:\s?[xX×]|E\+00)$", "", text.strip()))


def is_sentence(text: str) -> bool:
    """As against a name in capitals, or a list of tags."""
    words = text.split()
    if len(words) > 1 and text.rstrip('"”»)*')[-1:] in (".", "!", "?", "。"):
        return True
    return len(words) > 2 + len(re.findall("[,;|]", text)) and not all(word[0].isupper() for word in words)


def contents(heading: str, texts: Sequence[str]) -> Contents:
    if is_private(heading):
        return "notes"
    kind = _kind(texts)
    is_number = is_only(heading, "number") or re.search(r"(?:\b|_)id$|[a-z]I[dD]$", heading.strip(), re.A)
    if kind == "figures" and is_number and len(set(texts)) == len(texts):
        return "serials"
    return "prose" if kind == "words" and mentions(heading, "text") else kind


def _kind(texts: Sequence[str]) -> Contents:
    def share(test: Callable[[str], object]) -> float:
        return sum(1 for text in distinct if test(text)) / len(distinct)

    distinct = set(texts) or {""}
    if share(lambda text: text.casefold() in TICKED or text.casefold() in _UNTICKED) == 1:
        return "ticks"
    figures = share(_FIGURE.fullmatch)
    if figures and figures + share(_NO_FIGURE.fullmatch) >= 0.75 and max(map(len, distinct)) <= 12:
        return "figures"
    if share(_FILE.fullmatch) > 0.5:
        return "files"
    return "prose" if share(is_sentence) >= 0.25 else "words"


def suits(field: str, texts: Sequence[str]) -> bool:
    """Whether a column could be that key of a card."""
    match field:
        case "count":
            return all(copies(text) in range(LIKELY_COPIES + 1) for text in texts)
        case "color":
            return all(map(scalars.color, texts))
        case "art":
            return any(text.lower().endswith(PICTURE_SUFFIXES) and "://" not in text for text in texts)
        case "cost":
            return True
        case "type":
            return _kind(texts) in ("words", "prose") and max(map(len, texts), default=0) <= 60
    return _kind(texts) in ("words", "prose")
