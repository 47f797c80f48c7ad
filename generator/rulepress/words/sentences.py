"""Where a text's sentences begin and end. This needs no lexicon, so a deck without scripts is counted cheaply."""

import re

from rulepress.model.text import Text

Stretch = tuple[int, int]  # offsets into the source of a text or script

# It starts with one class of characters, which `re` finds ten times sooner than it tries a look-behind.
_ENDING = re.compile(
    r"""[.!?…\n](?:(?<=\n)|(?<!\be\.g.)(?<!\bi\.e.)(?<!\bvs.)(?<!\bmax.)(?<!\bmin.)[.!?…]*["'”’)]*(?=[\s\0]|$))"""
)
_ITEM_NUMBER = re.compile(r"(?:^|\n)[ \0]*[1-9]$")
_LONE_OR = re.compile(r"[ \0]*or[ \0]*\n")
_UNFINISHED = re.compile(r"\b(?:an?|the|your|random|and|to|of|for|with|gain|take|deal)[ \0]*$")
_TITLE = re.compile(r"\b(?:Dr|Mrs?|Ms|St|Mt|Lt|Sgt|Capt|Prof)$")
_CAPITALS = re.compile(r"[A-Z]\.?[A-Z]$")
_SUBSTANCE = re.compile(r"\w")
_HIDDEN = "\0"


def visible(text: Text) -> str:
    """The source with its markup blanked out, so that every offset still holds. Icons and values show as letters."""
    parts, reached = [], 0
    for span in text.spans:
        width = span.end - span.start
        if span.is_aside:
            shown = _HIDDEN * width
        elif span.kind == "entity":
            shown = span.text.replace("\xa0", " ").ljust(width, _HIDDEN)[:width]
        elif span.kind in ("text", "term") and len(span.text) == width:
            shown = span.text
        else:
            shown = "\n".ljust(width) if span.kind == "break" else "w" * width
        parts += [_HIDDEN * (span.start - reached), shown]
        reached = span.end
    return "".join(parts)


def printed(text: Text, at: Stretch) -> str:
    """A stretch of a text as it prints, on one line. An icon shows as it was typed."""
    start, end = at
    parts = []
    for span in text.spans:
        if span.start < end and span.end > start:
            is_literal = len(span.text) == span.end - span.start
            whole = span.text or text.source.text[span.start : span.end]
            parts.append(span.text[max(start - span.start, 0) : end - span.start] if is_literal else whole)
    return " ".join("".join(parts).split())


def split_sentences(text: Text) -> list[Stretch]:
    """A sentence ends at a full stop or the like, or at the end of a line that the next does not continue."""
    shown = visible(text)
    stretches, start = [], 0
    for end in [*(m.end() for m in _ENDING.finditer(shown) if not _runs_on(shown, m)), len(shown)]:
        piece = shown[start:end]
        if _SUBSTANCE.search(piece):
            blank = " \t\r\n" + _HIDDEN
            stretches.append((end - len(piece.lstrip(blank)), start + len(piece.rstrip(blank))))
        start = end
    return stretches


def _runs_on(shown: str, ending: re.Match[str]) -> bool:
    """Whether a line break only wraps a sentence, or a full stop belongs to a name or numbers an item."""
    start, end = ending.span()
    is_lower = shown[end : end + 8].lstrip(" " + _HIDDEN)[:1].islower()
    if ending[0] == "\n":
        if _UNFINISHED.search(shown, max(start - 12, 0), start):
            return True
        return is_lower and not _LONE_OR.match(shown, end)
    near = max(start - 8, 0)
    if is_lower and _CAPITALS.search(shown, near, start):
        return True
    return ending[0] == "." and any(each.search(shown, near, start) for each in (_ITEM_NUMBER, _TITLE))
