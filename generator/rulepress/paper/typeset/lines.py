"""Breaks words into lines."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from rulepress.model.text import Effect
from rulepress.paper.geometry import SHARES, snap
from rulepress.paper.typeset.fonts import Typeface
from rulepress.paper.typeset.words import ICON_GAP, Atom, InlineIcon, Word, picture_word, scale_of

PARAGRAPH_GAP = 0.3  # ems, after a forced break
HEADING_CAP_HEIGHT = 0.64  # ems, at the least
MOST_BALANCED_LINES = 6
LEAST_PICTURE = 4.0  # ems of width; a larger picture shrinks to suit a narrow measure
LEAST_SHARE = 0.55  # of their size, to which pictures shrink to stay in one row
LINE_PICTURE = 1.15  # ems of height; a taller picture makes its line taller

Align = Literal["left", "center", "right"]
_Row = tuple[Sequence[Word], float, bool]  # a line's words, their width, and whether a forced break ends it


class Style(NamedTuple):
    """`font` is `body`, `heading` or a family of the theme. `leading` and `tracking` are in ems."""

    size: float = 9.0
    font: str = "body"
    bold: bool = False
    italic: bool = False
    align: Align = "left"
    leading: float = 1.22
    tracking: float = 0.0
    upper: bool = False


class GlyphRun(NamedTuple):
    """Characters in one typeface, or one icon, `x` points from the paragraph's left edge."""

    x: float
    width: float
    ink: Typeface | InlineIcon
    text: str
    ref: str
    effects: tuple[Effect, ...] = ()


class SetLine(NamedTuple):
    """`top` and `baseline` are distances below the top of the paragraph."""

    top: float
    baseline: float
    runs: tuple[GlyphRun, ...]


class Paragraph(NamedTuple):
    """Text that is ready to draw. Its ink starts `left` points in and is `width` wide."""

    lines: tuple[SetLine, ...]
    size: float
    tracking: float
    left: float
    width: float
    height: float

    def part(self, start: int, stop: int) -> "Paragraph":
        """Some of its lines, as a paragraph of their own."""
        top = self.lines[start].top
        bottom = self.lines[stop].top if stop < len(self.lines) else self.height
        lines = tuple(SetLine(line.top - top, line.baseline - top, line.runs) for line in self.lines[start:stop])
        return self._replace(lines=lines, height=bottom - top)


class Words:
    """A text in one style, which can be measured at any size before it is set."""

    def __init__(self, words: Sequence[Word], style: Style, cap_height: float, pictured: bool = False) -> None:
        self.words, self.style, self.cap_height = words, style, cap_height
        # Display fonts vary so much that one with small capitals is enlarged, within the same line height.
        self._zoom = max(round(HEADING_CAP_HEIGHT / cap_height, 2), 1) if style.font == "heading" else 1
        self.widest = self._zoom * max([word.width for word in words]) if words else 0.0
        self.pictured = pictured
        if pictured:
            self.widest = self._zoom * max(min(w.width, LEAST_PICTURE) if _rise([w]) else w.width for w in words)
        self._broken: tuple[float, list[_Row]] = (-1.0, [])  # a text is usually set as it was last measured

    def natural_width(self, size: float) -> float:
        """How wide it is when only forced breaks end its lines."""
        return size * self._zoom * max((row[1] for row in _lines(self.words, float("inf"))), default=0.0)

    def line_count(self, width: float, size: float) -> int:
        return len(self._lines(width / size))

    def height(self, width: float, size: float) -> float:
        return size * sum([self._advance(line, forced) for line, _, forced in self._lines(width / size)])

    def set(self, width: float, size: float) -> Paragraph:
        style = self.style
        broken = self._lines(width / size)
        if style.align == "center" and 1 < len(broken) <= MOST_BALANCED_LINES:
            broken = self._lines(self._balanced(width / size, len(broken)))
        share = SHARES[style.align]
        em = snap(size * self._zoom)
        drop = (style.leading * size + self.cap_height * em) / 2  # centres capitals in the line's height
        lines, top, widest = [], 0.0, 0.0
        for words, length, forced in broken:
            if words:
                ink = (length - style.tracking) * em
                widest = ink if ink > widest else widest
                baseline = top + drop + self._rise(words) * size if self.pictured else top + drop
                lines.append(SetLine(snap(top), snap(baseline), _runs(words, (width - ink) * share, em)))
            top += self._advance(words, forced) * size
        left = snap((width - widest) * share)
        return Paragraph(tuple(lines), em, style.tracking * em, left, snap(widest), snap(top))

    def _lines(self, measure: float) -> list[_Row]:
        if self._broken[0] != measure:
            words, ems = self.words, measure / self._zoom
            if self.pictured:
                words = _in_one_row(words, ems)
            if self.pictured or self.widest > measure + 1e-6:
                words = [part for word in words for part in _cut(word, ems)]
            self._broken = measure, _lines(words, ems)
        return self._broken[1]

    def _advance(self, line: Sequence[Word], forced: bool) -> float:
        leading = self.style.leading + self._rise(line) if self.pictured else self.style.leading
        return leading + PARAGRAPH_GAP * forced if line else PARAGRAPH_GAP

    def _rise(self, line: Sequence[Word]) -> float:
        return _rise(line) * self._zoom

    def _balanced(self, measure: float, count: int) -> float:
        """The narrowest measure that takes no more lines, so that no word is left alone on the last."""
        narrow = max(measure / 2, min(self.widest, measure))
        for _ in range(5):
            middle = (narrow + measure) / 2
            narrow, measure = (narrow, middle) if self.line_count(middle, 1) <= count else (middle, measure)
        return measure


def _rise(line: Sequence[Word]) -> float:
    """How much room its pictures need above an ordinary line."""
    inks = (atom.ink for word in line for atom in word.atoms)
    tallest = max((ink.size[1] for ink in inks if isinstance(ink, InlineIcon) and ink.size), default=0.0)
    return max(tallest - LINE_PICTURE, 0.0) * 1.02


def _lines(words: Sequence[Word], measure: float) -> list[_Row]:
    rows: list[_Row] = []
    line: list[Word] = []
    used = space = 0.0
    measure += 1e-6
    for word in words:
        if not word.atoms or (used + word.width > measure and line):
            rows.append((line, used - space, not word.atoms))
            line, used, space = [], 0.0, 0.0
            if not word.atoms:
                continue
        line.append(word)
        space = word.space
        used += word.width + space
    if line:
        rows.append((line, used - space, False))
    return rows


def _runs(line: Sequence[Word], x: float, size: float) -> tuple[GlyphRun, ...]:
    runs = []
    first, *atoms = [atom for word in line for atom in word.atoms]
    ink, text, width, ref, effects = first.ink, first.text, first.width, first.ref, first.effects
    for atom in atoms:
        if atom.ink is ink and atom.ref == ref and (atom.effects is effects or atom.effects == effects) and text:
            text += atom.text
            width += atom.width
        else:
            runs.append(GlyphRun(snap(x), snap(width * size), ink, text, ref, effects))
            x += width * size
            ink, text, width, ref, effects = atom.ink, atom.text, atom.width, atom.ref, atom.effects
    runs.append(GlyphRun(snap(x), snap((width - line[-1].space) * size), ink, text, ref, effects))
    return tuple(runs)


def _is_picture(word: Word) -> bool:
    """A tall one, with no more than spaces after it."""
    return bool(_rise([Word(word.atoms[:1], 0)])) and all(atom.text.isspace() for atom in word.atoms[1:])


def _in_one_row(words: Sequence[Word], measure: float) -> Sequence[Word]:
    """Pictures that stand side by side on a screen stay so, if shrinking a little will do it."""
    if not all(_is_picture(word) for word in words):
        return words
    gaps = sum(word.space + 2 * ICON_GAP for word in words)
    share = (measure - gaps) / sum(word.width - 2 * ICON_GAP for word in words)
    if not LEAST_SHARE <= share < 1:
        return words
    return [_shrunk(word.atoms[0], share).joined(Word(word.atoms[1:], 0.0, word.space)) for word in words]


def _shrunk(picture: Atom, share: float) -> Word:
    assert isinstance(picture.ink, InlineIcon) and picture.ink.size
    width, height = picture.ink.size
    return picture_word(picture.ink.symbol, width * share, height * share).styled(picture.ref, ())


def _cut(word: Word, measure: float) -> Iterator[Word]:
    """A word that is wider than a whole line, as single characters."""
    if word.width <= measure:
        yield word
        return
    for atom in word.atoms:
        if isinstance(atom.ink, InlineIcon) and atom.ink.size and atom.width > measure:
            yield _shrunk(atom, max(measure - 2 * ICON_GAP, 0.1) / atom.ink.size[0])
        elif isinstance(atom.ink, InlineIcon):
            yield Word((atom,), atom.width)
        elif atom.text:
            scale = scale_of(atom.effects)
            tracking = (atom.width - atom.ink.width(atom.text) * scale) / len(atom.text)
            for character in atom.text:
                width = atom.ink.width(character) * scale + tracking
                ink = 0.0 if character == " " else width
                yield Word((Atom(atom.ink, character, width, atom.ref, atom.effects),), ink, width - ink)
