"""Sets a game's rich text in its fonts."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulepress.model.colors import term_color
from rulepress.model.finding import Finding
from rulepress.model.game import Game
from rulepress.model.source import NOWHERE, Position
from rulepress.model.text import FIGURE_HEIGHT, Span, Text
from rulepress.paper.art.library import ArtLibrary
from rulepress.paper.typeset.fonts import Fonts
from rulepress.paper.typeset.lines import Paragraph, Style, Words
from rulepress.paper.typeset.words import (
    NEW_LINE,
    InlineIcon,
    MeasuredWords,
    Word,
    icon_word,
    is_right_to_left,
    may_break,
    needs_shaping,
    picture_word,
    printing,
)

SIZE_STEP = 0.25  # points by which text shrinks to fit
TERM_ICON_GAP = 0.05  # ems, beyond an icon's own
_AMOUNT = re.compile(r"(?<![^\W\d])(?:\d+X?|X) $")  # stays on the line of what it counts


class Typesetter:
    """One for each game: it remembers every word that it has measured."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.fonts = Fonts(game)
        self.art = ArtLibrary(game)
        self._vocabularies: dict[tuple[str, bool, bool, float], MeasuredWords] = {}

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
        for length in range(min(len(text), int(5 * width / style.size) + 1), 0, -1):
            shown = text[:length].rstrip() + "…" * (length < len(text))
            if self.words(shown, style).natural_width(style.size) <= width:
                return shown
        return "…" * bool(text)

    def words(self, text: Text | str, style: Style) -> Words:
        plain = self._vocabulary(style, False, False)
        if isinstance(text, str):
            return Words(plain.words(text.upper() if style.upper else text), style, plain.chain[0].cap_height)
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
        return Words(_figures_apart(words) if pictured else words, style, plain.chain[0].cap_height, pictured)

    def findings(self, text: Text | str, id: str = "", at: Position = NOWHERE, font: str = "body") -> list[Finding]:
        """What cannot be printed in `text`. `at` is where a plain string was written."""
        faulty = self._unprintable(text if isinstance(text, str) else text.plain, font)
        found = list(_findings(faulty, text, id, at)) if faulty else []
        for picture in () if isinstance(text, str) else text.pictures:  # its description can print in its place
            found += (replace(finding, severity="warning") for finding in self.art.findings(picture.image, id))
        return found

    def printable(self, text: str) -> str:
        """For a label that Rulepress adds by itself, and so cannot ask the designer to mend."""
        faulty = self._unprintable(text, "body")
        return "".join(c for c in unicodedata.normalize("NFC", text) if c not in faulty).strip() if faulty else text

    def _unprintable(self, text: str, font: str) -> list[str]:
        if text.isascii():
            return []
        vocabulary = self._vocabulary(Style(font=font), False, False)
        return [c for c in dict.fromkeys(printing(unicodedata.normalize("NFC", text))) if not vocabulary.can_print(c)]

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
        words = vocabulary.words(span.text.upper() if style.upper else span.text)
        if (linked := span.kind in ("cite", "link", "note")) or span.effects:
            words = [word.styled(span.ref if linked else "", span.effects) for word in words]
        if term and strong and term.icon and words and (symbol := self.art.symbol(term.icon)):
            earlier = spans[max(index - 2, 0) : index]
            last = next((other for other in reversed(earlier) if not other.text.isspace()), None)
            if not (last and last.kind == "icon" and last.ref in (term.icon, term.id)):
                words[0] = icon_word(InlineIcon(symbol, term_color(self.game, term.id)), TERM_ICON_GAP).joined(words[0])
        return words

    def _vocabulary(self, style: Style, bold: bool, italic: bool) -> MeasuredWords:
        key = (style.font, style.bold or bold, style.italic != italic, style.tracking)
        if (vocabulary := self._vocabularies.get(key)) is None:
            vocabulary = self._vocabularies[key] = MeasuredWords(self.fonts.chain(*key[:3]), style.tracking)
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


def _findings(characters: list[str], text: Text | str, id: str, at: Position) -> Iterator[Finding]:
    def place(character: str) -> Position:
        return at if isinstance(text, str) else text.source.position(max(text.source.text.find(character), 0))

    backwards = [character for character in characters if is_right_to_left(character)]
    if backwards:
        message = "right-to-left text cannot be set yet: it would print backwards"
        yield Finding("print-right-to-left", "error", place(backwards[0]), message, id, "supply it as a picture")
    shaped = [character for character in characters if needs_shaping(character)]
    if shaped:
        script = unicodedata.name(shaped[0]).split()[0].title()
        message = f"{script} text cannot be set yet: in any font, its letters and marks would be misplaced"
        yield Finding("print-shaping", "error", place(shaped[0]), message, id, "supply it as a picture")
    if missing := [character for character in characters if character not in backwards + shaped]:
        named = ", ".join(f'"{c}" (U+{ord(c):04X})' if c.isprintable() else f"U+{ord(c):04X}" for c in missing[:4])
        message = f"no font has {named}" + (f" or {len(missing) - 4} more" if len(missing) > 4 else "")
        remedy = "list a font that has it under `fallback` in the theme, or use an :icon:"
        yield Finding("print-glyph", "error", place(missing[0]), message, id, remedy)
