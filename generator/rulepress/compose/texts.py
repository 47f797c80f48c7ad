"""Putting rich texts together, and boiling them down to bare words."""

from collections.abc import Sequence

from rulepress.compose.labels import SLOT, pattern
from rulepress.model.source import Source
from rulepress.model.text import Span, Text, literal

WEB = ("http://", "https://", "mailto:")  # the only addresses that become links


def as_text(spans: Sequence[Span]) -> Text:
    return Text(Source("".join(span.text for span in spans)), tuple(spans))


def joined(*parts: Text | str | None, between: str = " ") -> Text:
    """One text made of several. Empty parts are left out."""
    texts = [literal(part) if isinstance(part, str) else part for part in parts if part]
    spans = [
        span for text in texts for span in (Span("text", between), *text.spans) if span.text or span.kind != "text"
    ]
    return Text(texts[0].source if texts else Source(""), tuple(spans[bool(between) :]))


def link(words: str, ref: str) -> Text:
    """Plain words that lead to an anchor or a web address."""
    return as_text([Span("link", words, ref)])


def filled(key: str, /, **slots: Text | str) -> Text:
    """A label with rich texts in its slots."""
    pieces = enumerate(SLOT.split(pattern(key)))
    return joined(*(slots[piece] if at % 2 else piece for at, piece in pieces), between="")


def listed(items: Sequence[Text], key: str = "words.list") -> Text:
    return (
        filled(key, most=joined(*items[:-1], between=pattern("words.comma")), last=items[-1])
        if items[1:]
        else joined(*items)
    )


def one_line(text: Text | None) -> str:
    """The words alone, with each icon as its name."""
    return " ".join("".join(map(_spoken, text.spans if text else ())).split())


def _spoken(span: Span) -> str:
    if span.picture:
        return f" ({words})" if (words := f"{span.picture.alt} {span.picture.title}".strip()) else " "
    return f" ({span.ref.replace('-', ' ')})" if span.kind == "icon" else "" if span.kind == "note" else span.text


def shorten(words: Text | str | None, longest: int = 160) -> str:
    """As many whole sentences as fit, or else as many words."""
    words = words if isinstance(words, str) else one_line(words)
    if len(words) <= longest:
        return words
    start = words[:longest]
    if (stop := start.rfind(". ")) > longest // 3:
        return start[: stop + 1]
    return start.rsplit(" ", 1)[0].rstrip(",;:") + "…"
