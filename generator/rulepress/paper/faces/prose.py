"""Rich texts and lists, as the values that a layout works with."""

from collections.abc import Iterable
from typing import NamedTuple

from rulepress.model.language import original
from rulepress.model.source import NOWHERE, Position, Source
from rulepress.model.text import Span, Text


class RichStr(str):
    """A rich text. To a condition it is the string as typed in the source edition."""

    rich: Text

    @staticmethod
    def of(text: Text | None) -> str:
        if text is None or not text.spans:
            return ""
        prose = RichStr(text.source.text.strip() or text.plain)
        prose.rich = text
        return prose

    @property
    def original(self) -> str:
        return str(original(self.rich.source.text).strip() or self)


class ListItem(NamedTuple):
    """One entry of a list that a box repeats over."""

    text: str = ""
    key: str = ""
    name: str = ""
    tick: bool = False

    def values(self, number: int) -> dict[str, "Value"]:
        return {
            "item": self.text,
            "item.number": number,
            "item.key": self.key,
            "item.name": self.name,
            "item.tick": self.tick,
        }

    @property
    def line(self) -> str:
        """All of it as one text, for a layout that has no box for its key and its name."""
        label = joined([bold(self.key), bold(self.name)], " ")
        return joined([label, self.text], ": " if self.name else " ")


Value = str | int | tuple[ListItem, ...]


def spans_of(value: Value) -> tuple[Span, ...]:
    return value.rich.spans if isinstance(value, RichStr) else (Span("text", str(value)),)


def placed(text: str, at: Position) -> str:
    """Plain words that know where they were typed."""
    return RichStr.of(Text(Source(text, at), (Span("text", text, end=len(text)),))) if text else ""


def bold(text: str) -> str:
    spans = tuple(span.within(Span("text", "", bold=True)) for span in spans_of(text))
    return RichStr.of(Text(Source(str(text), NOWHERE), spans)) if text else ""


def joined(parts: Iterable[str], between: str = "\n") -> str:
    first, *rest = [part for part in parts if part] or [""]
    if not rest:
        return first
    joint = Span("break" if between == "\n" else "text", between)
    spans = (*spans_of(first), *(span for part in rest for span in (joint, *spans_of(part))))
    return RichStr.of(Text(Source(between.join([first, *rest])), spans))


def printed_length(text: str) -> int:
    """Marks such as `**` do not count, and an icon counts as one character."""
    return sum([len(span.text) or 1 for span in text.rich.spans]) if isinstance(text, RichStr) else len(text)
