"""Sets a kit's text in one game's type and colours at one size, and records what it could not print."""

from dataclasses import dataclass, field, replace
from itertools import pairwise

from rulepress.compose.document import GameDocument
from rulepress.model.colors import WHITE, luminance, mix, over, readable
from rulepress.model.finding import Finding
from rulepress.model.game import Game
from rulepress.model.record import Record
from rulepress.model.source import NOWHERE, Position
from rulepress.model.text import Text
from rulepress.paper.draw.marks import Emblem, Lettering, Mark
from rulepress.paper.faces.card_faces import faces_of
from rulepress.paper.kit.layout.boxes import FlowBox
from rulepress.paper.typeset.lines import Paragraph, Style, Words
from rulepress.paper.typeset.setter import Typesetter

NORMAL_SIZE = 9.5
NARROWEST = 2.5  # ems; a measure narrower than this, which also splits a word, has overflowed

# Sizes here are in ems of the formatter's own size.
BODY = Style(size=1, leading=1.3)
STRONG = Style(size=1, bold=True, leading=1.3)
SMALL = Style(size=0.86, leading=1.25)
NOTE = Style(size=0.86, italic=True, leading=1.25)
LABEL = Style(size=0.86, bold=True, leading=1.12)


def centered(style: Style) -> Style:
    return style._replace(align="center")


@dataclass(frozen=True, slots=True)
class Formatter:
    setter: Typesetter
    document: GameDocument
    color: str
    size: float = NORMAL_SIZE
    ground: str = WHITE
    room: float = 1.0  # how far gaps and places to write open out, on a sheet with space to spare
    stretch: float = 0.0  # extra height for a grid, to bring it level with the block beside it
    linked: bool = False  # in a rulebook: terms lead to their definitions, and rules to their rulings
    depth: int = 0  # how far a rulebook's bookmarks are nested, in a file of several parts
    id: str = ""  # what is being set, and where it was written, for findings
    at: Position = NOWHERE
    findings: dict[Finding, None] = field(default_factory=dict)  # an ordered set, shared by every copy

    @classmethod
    def of(cls, game: Game) -> "Formatter":
        return cls(faces_of(game).setter, GameDocument(game), over(game.theme.accent), at=game.place("title"))

    @property
    def game(self) -> Game:
        return self.setter.game

    @property
    def low_ink(self) -> bool:
        return self.game.print.low_ink

    @property
    def ink(self) -> str:
        return readable(self.game.theme.ink, self.ground, 9)

    @property
    def muted(self) -> str:
        return readable(mix(self.ink, 0.7, self.ground), self.ground, 5)

    @property
    def strong(self) -> str:
        """The formatter's colour, dark enough for text."""
        return readable(self.color, self.ground)

    @property
    def hairline(self) -> str:
        return mix(self.strong, 0.3, self.ground)

    @property
    def ornament(self) -> str:
        return readable(self.game.theme.highlight, self.ground, 1.6)

    @property
    def paper(self) -> str:
        """The ground of a panel. A theme for dark cards would be too heavy on a page."""
        paper = over(self.game.theme.paper)
        return paper if 0.75 < luminance(paper) < 0.97 and not self.low_ink else self.tint(0.06)

    @property
    def tallest(self) -> float:
        """The most that is worth moving whole to the next column."""
        return 24 * self.size

    def tint(self, share: float) -> str:
        return self.ground if self.low_ink else mix(self.strong, share, self.ground)

    def gap(self, ems: float) -> float:
        return ems * self.size * min(1 + (self.room - 1) * 0.6, 2)

    def on(self, ground: str) -> "Formatter":
        return replace(self, ground=ground)

    def colored(self, color: str | None) -> "Formatter":
        return replace(self, color=over(color)) if color else self

    def sized(self, size: float) -> "Formatter":
        return replace(self, size=size)

    def about(self, record: Record, id: str = "") -> "Formatter":
        """The same formatter, with findings laid at `record`'s door."""
        at = record.place("name")
        return replace(self, id=id or self.id, at=at if at.file else self.at)

    def report(self, *findings: Finding) -> None:
        self.findings.update(dict.fromkeys(findings))

    def overflow(self, message: str, help: str) -> None:
        self.report(Finding("print-overflow", "error", self.at, message, self.id, help))

    def proofread(self, text: Text | str, font: str = "body") -> None:
        """Reports characters that cannot be printed."""
        placed = text.plain if isinstance(text, Text) and not text.at.file else text
        self.report(*self.setter.findings(placed, self.id, self.at, font))

    def width(self, text: Text | str, style: Style = BODY) -> float:
        """How wide it is on one line."""
        return self.words(text, style).natural_width(self._points(style)) + 0.05

    def words(self, text: Text | str, style: Style) -> Words:
        if self.linked and isinstance(text, Text):
            spans = (replace(span, kind="cite") if span.kind == "term" else span for span in text.spans)
            text = replace(text, spans=tuple(spans))
        return self.setter.words(text, style)

    def text(self, text: Text | str, width: float, style: Style = BODY, color: str = "") -> FlowBox:
        """As one box, however many lines it takes."""
        return self._box(self._set(text, width, style), color)

    def paragraph(self, text: Text | str, width: float, style: Style = BODY, indent: float = 0.0) -> list[FlowBox]:
        """As boxes that can part between columns, though never so as to strand one line."""
        whole = self._set(text, width, style, indent)
        count = len(whole.lines)
        if count < 4:
            return [self._box(whole)] if count else []
        cuts = [0, *range(2, count - 1), count]
        return [self._box(whole.part(start, stop)) for start, stop in pairwise(cuts)]

    def fitted(
        self, text: Text | str, width: float, style: Style, color: str = "", *, lines: int = 1, least: float = 5.0
    ) -> FlowBox:
        """Shrunk as far as `least` points to stay within `lines` lines. After that it takes more."""
        words, size = self.words(text, style), self._points(style)
        while size > least and (words.widest * size > width or words.line_count(width, size) > lines):
            size = max(round(size * 0.95, 2), least)
        return self.text(text, width, style._replace(size=size / self.size), color)

    def emblem(self, icon: str | None, x: float, y: float, side: float, color: str) -> tuple[Mark, ...]:
        symbol = self.setter.art.symbol(icon) if icon else None
        return (Emblem(x, y, side, side, symbol, color),) if symbol else ()

    def _points(self, style: Style) -> float:
        return round(style.size * self.size, 2)

    def _set(self, text: Text | str, width: float, style: Style, indent: float = 0.0) -> Paragraph:
        self.proofread(text, style.font)
        size = self._points(style)
        words = self.words(text, style)
        if width < min(NARROWEST, words.widest) * size - 0.1:
            shown = text if isinstance(text, str) else text.plain
            self.overflow(f'there is too little width for "{shown[:40]}"', "use fewer columns, or a larger size")
        return (words.indented(indent / size) if indent else words).set(max(width, 1.0), size)

    def _box(self, paragraph: Paragraph, color: str = "") -> FlowBox:
        return FlowBox(paragraph.height, (Lettering(0, 0, paragraph, color or self.ink, self.ground),))
