"""Rich text: parsed once, then shared by paper, site and checker."""

from dataclasses import dataclass, field, replace
from typing import Literal

from rulepress.model.source import Position, Source

SpanKind = Literal["text", "break", "icon", "term", "cite", "value", "link", "code"]
Effect = Literal["underline", "strike", "raised", "lowered"]


@dataclass(frozen=True, slots=True)
class Span:
    """A run of one kind and style. `start` and `end` are offsets into the source.

    | kind  | text                        | ref                            |
    | text  | as it prints                |                                |
    | break | a new line                  |                                |
    | icon  | empty                       | the icon's name                |
    | term  | the name as written         | the id of what it names        |
    | cite  | the name or number to print | the id cited; see `Game.find`  |
    | value | the value of `{{ path }}`   | the path                       |
    | link  | the label (chapters only)   | an http, https or mailto URL   |
    | code  | literal (chapters only)     |                                |

    A text or term span covers exactly its own characters, so `start + i` is the offset of `text[i]`.
    """

    kind: SpanKind
    text: str
    ref: str = ""
    bold: bool = False
    italic: bool = False
    start: int = field(default=0, compare=False, repr=False)
    end: int = field(default=0, compare=False, repr=False)
    effects: tuple[Effect, ...] = ()

    def within(self, outer: "Span") -> "Span":
        """With the style of `outer` added to its own."""
        effects = tuple(dict.fromkeys(outer.effects + self.effects))
        return replace(self, bold=self.bold or outer.bold, italic=self.italic or outer.italic, effects=effects)


@dataclass(frozen=True, slots=True)
class Text:
    """Prose with inline syntax. `written` marks text that Rulepress wrote from a script."""

    source: Source
    spans: tuple[Span, ...] = ()
    written: bool = False

    @property
    def at(self) -> Position:
        return self.source.at

    @property
    def plain(self) -> str:
        return "".join([span.text for span in self.spans])

    def italicised(self) -> "Text":
        return replace(self, spans=tuple(replace(span, italic=True) for span in self.spans))


def literal(text: str, *, bold: bool = False, italic: bool = False) -> Text:
    """Text that prints exactly as given."""
    return Text(Source(text), (Span("text", text, bold=bold, italic=italic, end=len(text)),))
