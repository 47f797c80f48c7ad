"""Rich text: parsed once, then shared by paper, site and checker."""

from dataclasses import dataclass, field, replace
from typing import Literal

from rulepress.model.meaning import ByMeaning
from rulepress.model.source import Position, Source
from rulepress.model.values import Asset

SpanKind = Literal["text", "break", "icon", "term", "cite", "value", "link", "code", "entity", "note", "picture"]
Place = Literal["word", "beside", "line", "alone"]
Effect = Literal["underline", "strike", "raised", "lowered"]

FIGURE_HEIGHT = 3.0  # ems, from which a picture has a line to itself
_SMALL = 64  # pixels of height, up to which a picture amid words stands for one of them
_LARGEST_ICON = 600  # so does a square one up to this size, as icons are often kept large


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Illustration(ByMeaning):
    """A picture in a text. `width` and `height` are the pixels that an `<img>` asks for, or 0.

    It stands for a `word` of a sentence or heading, or `beside` words, or on its own `line` among them, or `alone`.
    """

    image: Asset
    alt: str = ""
    title: str = ""
    width: float = 0.0
    height: float = 0.0
    place: Place = "alone"

    def ems(self, width: float, height: float) -> tuple[float, float]:
        """How large it prints, given its own size in pixels."""
        ratio = width / height
        asked = self.width / ratio or self.height
        pixels = asked or height
        is_icon = not asked and (self.place == "word" or (0.7 < ratio < 1.4 and pixels <= _LARGEST_ICON))
        if self.place in ("word", "beside") and (is_icon or pixels <= _SMALL):
            tall = min(max(asked / 18, 1.1), 1.6) if asked else 1.1
        else:
            tall = max(min(pixels / 16, _SMALL / 24), pixels / 24)
            tall = min(tall, 4.5 if is_icon and 0.9 < ratio < 1.1 and self.place == "alone" else 16)
        return tall * ratio, tall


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

    Chapters also have an `entity`, whose text is what it stands for; a `note`, whose text is a footnote's number and
    whose ref is `chapter^number`; and a `picture`, which has no text, and whose ref is where it links to.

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
    title: str = field(default="", repr=False)  # a link's tooltip
    picture: Illustration | None = None

    @property
    def style(self) -> tuple[bool, bool, tuple[Effect, ...]]:
        return self.bold, self.italic, self.effects

    @property
    def is_aside(self) -> bool:
        """Whether it prints without being part of what the sentence says: struck out, or a footnote's number."""
        return self.kind == "note" or "strike" in self.effects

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

    @property
    def pictures(self) -> list[Illustration]:
        return [span.picture for span in self.spans if span.picture]

    def italicised(self) -> "Text":
        return replace(self, spans=tuple(replace(span, italic=True) for span in self.spans))


def literal(text: str, *, bold: bool = False, italic: bool = False) -> Text:
    """Text that prints exactly as given."""
    return Text(Source(text), (Span("text", text, bold=bold, italic=italic, end=len(text)),))
