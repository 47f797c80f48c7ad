"""Sets a game's rich text in its fonts."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from rulepress.model.colors import term_color
from rulepress.model.finding import Finding
from rulepress.model.game import Game
from rulepress.model.language import base_language, is_right_to_left
from rulepress.model.letters import letters_of
from rulepress.model.source import NOWHERE, Position
from rulepress.model.text import FIGURE_HEIGHT, Span, Text
from rulepress.paper.art.library import ArtLibrary
from rulepress.paper.typeset.breaks import may_break
from rulepress.paper.typeset.direction import directed, runs_backwards
from rulepress.paper.typeset.fonts import Fonts
from rulepress.paper.typeset.hyphens import Hyphenator
from rulepress.paper.typeset.lines import Paragraph, Style, Words, Writing
from rulepress.paper.typeset.words import (
    NEW_LINE,
    SOFT_HYPHEN,
    InlineIcon,
    MeasuredWords,
    Word,
    icon_word,
    picture_word,
)

if TYPE_CHECKING:
    from rulepress.paper.typeset.missing import MissingGlyphs

SIZE_STEP = 0.25  # points by which text shrinks to fit
TERM_ICON_GAP = 0.05  # ems, beyond an icon's own
TALL_LEADING = 1.45  # ems, at the least, for scripts that stack marks above and below their letters
_TALL = "[\u0600-\u109f\u1780-\u17ff]"
_FIRST_BACKWARDS = "\u0590"
_AMOUNT = re.compile(r"(?<![^\W\d])(?:\d+X?|X) $")  # stays on the line of what it counts


class Typesetter:
    """One for each game: it remembers every word that it has measured."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.fonts = Fonts(game)
        self.art = ArtLibrary(game)
        self._vocabularies: dict[tuple[str, bool, bool, float], MeasuredWords] = {}
        self._writings: dict[tuple[str, bool], Writing] = {}

    def set(self, text: Text | str, style: Style, width: float) -> Paragraph:
        return self.words(text, style).set(width, style.size)

    def fit(self, text: Text | str, style: Style, width: float, height: float, least: float = 6.0) -> Paragraph:
        """Set at the largest size down to `least` that fits. At `least` it may still be taller than `height`."""
        words, size = self.words(text, style), style.size
        while size > least and (words.widest * size > width or words.height(width, size) > height):
            size = max(size - SIZE_STEP, least)
        return words.set(width, size)

    def cut_to(self, text: str, style: Style, width: float) -> str:
        """As much of it as one line holds, with a mark if that is not all."""
        letters = letters_of(text)
        for length in range(min(len(letters), int(5 * width / style.size) + 1), 0, -1):
            shown = "".join(letters[:length]).rstrip() + "…" * (length < len(letters))
            if self.words(shown, style).natural_width(style.size) <= width:
                return shown
        return "…" * bool(text)

    def words(self, text: Text | str, style: Style) -> Words:
        plain = self._vocabulary(style, False, False)
        if isinstance(text, str):
            return self._written(plain.words(self._upper(text) if style.upper else text), text, style, plain, False)
        words: list[Word] = []
        before = " "  # the end of the text so far
        pictured = False
        spans = text.spans
        for index, span in enumerate(spans):
            if span.kind == "break":
                words.append(NEW_LINE)
                before = " "
            elif span.picture and (art := self.art.picture(span.picture.image)):
                pictured, (width, height) = True, span.picture.ems(art.width, art.height)
                word = picture_word(art, width, height).styled(span.ref, ())
                is_small = height < FIGURE_HEIGHT
                if is_small and words and words[-1].atoms and (before[-1:].strip() or _AMOUNT.search(before[-8:])):
                    word = words.pop().joined(word)
                words.append(word)
                before = "" if is_small else " "
            elif fresh := self._span_words(spans, index, style):
                # Icons may wrap one by one, but stay with a figure or a mark that touches them.
                breaks = span.kind == "icon" if before == "" else may_break(before, span.text or "x")
                breaks = breaks and not (span.kind in ("term", "icon") and _AMOUNT.search(before[-8:]))
                if words and words[-1].atoms and fresh[0].atoms and (not breaks or not fresh[0].width):
                    fresh[0] = words.pop().joined(fresh[0])
                words += fresh
                before = span.text
        typed = "".join([span.picture.alt if span.picture else span.text for span in spans])
        return self._written(_figures_apart(words) if pictured else words, typed, style, plain, pictured)

    def _written(self, words: list[Word], text: str, style: Style, plain: MeasuredWords, pictured: bool) -> Words:
        writing = self._writing(style.font, style.align == "center")
        if not text.isascii():
            least_leading = TALL_LEADING if max(text) > _FIRST_BACKWARDS and re.search(_TALL, text) else 0.0
            writing = writing._replace(has_soft_hyphens=SOFT_HYPHEN in text, least_leading=least_leading)
            if max(text) >= _FIRST_BACKWARDS and runs_backwards(text):
                words, levels = directed(words, is_right_to_left(self.game.language))
                writing = writing._replace(levels=levels)
        return Words(words, style, plain.first.cap_height, pictured, writing)

    def _writing(self, font: str, centered: bool) -> Writing:
        """Only running text is hyphenated by choice, and not a bare spreadsheet's, whose language is a guess."""
        if (writing := self._writings.get((font, centered))) is None:
            is_code, game = font == "code", self.game
            eager = not (is_code or font == "heading" or centered or game.bare)
            hyphenator = Hyphenator("" if is_code else game.language, eager, marks=not is_code)
            writing = self._writings[font, centered] = Writing(hyphenator)
        return writing

    def findings(self, text: Text | str, id: str = "", at: Position = NOWHERE, font: str = "body") -> list[Finding]:
        """What cannot be printed in `text`. `at` is where a plain string was written."""
        faulty = self._unprintable(text if isinstance(text, str) else text.plain, font)
        found = list(self._missing.findings(text, id, at, partial(self._unprintable, font=font))) if faulty else []
        for picture in () if isinstance(text, str) else text.pictures:  # its description can print in its place
            found += (replace(finding, severity="warning") for finding in self.art.findings(picture.image, id))
        return found

    def printable(self, text: str) -> str:
        """For a label that Rulepress adds by itself, and so cannot ask the designer to mend."""
        faulty = self._unprintable(text, "body")
        return "".join(c for c in unicodedata.normalize("NFC", text) if c not in faulty).strip() if faulty else text

    @cached_property
    def _missing(self) -> "MissingGlyphs":
        from rulepress.paper.typeset.missing import MissingGlyphs

        return MissingGlyphs(self.game)

    def _unprintable(self, text: str, font: str) -> list[str]:
        if text.isascii():
            return []
        return self._vocabulary(Style(font=font), False, False).missing(unicodedata.normalize("NFC", text))

    def _span_words(self, spans: Sequence[Span], index: int, style: Style) -> list[Word]:
        span = spans[index]
        if span.picture:
            return self._vocabulary(style, span.bold, True).words(self.printable(span.picture.alt))
        if span.kind == "icon":
            symbol = self.art.symbol(span.ref)
            return [icon_word(InlineIcon(symbol, term_color(self.game, span.ref)))] if symbol else []
        term = self.game.glossary.get(span.ref) if span.kind in ("term", "cite") else None
        strong = term.bold if term else span.kind == "cite"
        vocabulary = self._vocabulary(style, span.bold or strong, span.italic)
        words = vocabulary.words(self._upper(span.text) if style.upper else span.text)
        if (linked := span.kind in ("cite", "link", "note")) or span.effects:
            words = [word.styled(span.ref if linked else "", span.effects) for word in words]
        if term and strong and term.icon and words and (symbol := self.art.symbol(term.icon)):
            earlier = spans[max(index - 2, 0) : index]
            last = next((other for other in reversed(earlier) if not other.text.isspace()), None)
            if not (last and last.kind == "icon" and last.ref in (term.icon, term.id)):
                words[0] = icon_word(InlineIcon(symbol, term_color(self.game, term.id)), TERM_ICON_GAP).joined(words[0])
        return words

    def _upper(self, text: str) -> str:
        """The Turkic capital of i keeps its dot."""
        return (text.replace("i", "İ") if base_language(self.game.language) in ("tr", "az") else text).upper()

    def _vocabulary(self, style: Style, bold: bool, italic: bool) -> MeasuredWords:
        key = (style.font, style.bold or bold, style.italic != italic, style.tracking)
        if (vocabulary := self._vocabularies.get(key)) is None:
            vocabulary = self._vocabularies[key] = MeasuredWords(self.fonts.chain(*key))
        return vocabulary


def _figures_apart(words: Sequence[Word]) -> list[Word]:
    """Large pictures share a line with each other, but not with words."""
    parted: list[Word] = []
    was_figure = None
    for word in words:
        ink = word.atoms[0].ink if word.atoms else None
        is_figure = isinstance(ink, InlineIcon) and ink.size is not None and ink.size[1] >= FIGURE_HEIGHT
        if ink and was_figure not in (None, is_figure):
            parted.append(NEW_LINE)
        parted.append(word)
        was_figure = is_figure if ink else None
    return parted
