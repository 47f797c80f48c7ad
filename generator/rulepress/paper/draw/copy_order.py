"""Arranges a line's glyphs so that it copies out of the PDF as it was typed. What is seen stays the same.

A PDF holds a right-to-left line as it looks, and each reader turns it back in its own way. pdf.js joins runs in the
order in which they are drawn. PDFium turns words well, but mirrors brackets and misplaces what stands by a figure.
Poppler goes by position alone, so nothing here reaches it.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice, pairwise
from typing import NamedTuple
from unicodedata import bidirectional, category

from rulepress.model.letters import JOINER
from rulepress.paper.typeset.bidi import visual_order
from rulepress.paper.typeset.font_file import EM
from rulepress.paper.typeset.lines import GlyphRun
from rulepress.paper.typeset.typeface import Cluster, Typeface
from rulepress.paper.typeset.words import InlineIcon, scale_of

_NON_JOINER = "\u200c"
_MIRRORED = str.maketrans("()<>[]{}«»‹›“”≤≥", ")(><][}{»«›‹”“≥≤")
_PDFIUM_KINDS = {"L": "L", "R": "R", "AL": "R"} | dict.fromkeys(("AN", "EN", "NSM", "CS", "ES", "ET", "BN"), "weak")

# A run, the clusters to show in place of its pieces if any, and what PDFium is to copy in place of those if anything.
CopyableRun = tuple[GlyphRun, tuple[Cluster, ...], str]


class _Letter(NamedTuple):
    """An icon or a run of emoji is one letter, with no `cluster`."""

    run: GlyphRun
    x: float
    cluster: Cluster | None = None
    copied: str = ""

    @property
    def text(self) -> str:
        """A die or an emoji has to speak for itself, so it is given a character that nothing was typed as."""
        is_silent = isinstance(self.run.ink, InlineIcon) and type(self.run.ink.symbol) is not int
        return self.cluster[0] if self.cluster else "" if is_silent else "\uffff"

    @property
    def look(self) -> tuple[object, ...]:
        """The font, then whatever else it must share with a neighbour to be drawn with it."""
        ink = self.run.ink
        if not (self.cluster and isinstance(ink, Typeface)):
            return (self.run,)
        return ink.font, ink.slanted, ink.thickened, self.run.effects


def in_copy_order(runs: Sequence[GlyphRun], size: float) -> Sequence[CopyableRun]:
    if len(runs) == 1 and not runs[0].level:
        return ((runs[0], (), ""),)
    levels = [run.level for run in runs]
    if not any(levels):
        return [(run, (), "") for run in _spaced(runs)]
    letters = [letter for run in _spaced(runs) for letter in _letters(run, size)]
    typed = "".join(runs[at].text for at in visual_order(levels)).replace(JOINER, "")
    for at, copied in _for_pdfium([letter.text for letter in letters], typed) if all(levels) else ():
        letters[at] = letters[at]._replace(copied=copied)
    lots = [letters[:1]]  # pdf.js turns each by itself
    for last, letter in pairwise(letters):
        is_gap = letter.text == " " and last.cluster and not (letter.run.effects or last.run.effects)
        if bool(last.copied) != bool(letter.copied) or not (is_gap or lots[-1][0].look[0] is letter.look[0]):
            lots.append([])
        lots[-1].append(letter)
    order = visual_order([min(letter.run.level for letter in lot) for lot in lots if lot])
    return [run for at in order for run in _joined(lots[at], size)]


def _letters(run: GlyphRun, size: float) -> Iterator[_Letter]:
    if isinstance(run.ink, InlineIcon) or run.ink.font.is_colored:
        yield _Letter(run, run.x)
        return
    x = run.x
    for whole in (cluster for piece in run.pieces for cluster in run.ink.shape(piece)):
        for cluster in _by_character(whole) if run.ink.shaping.backwards else (whole,):
            yield _Letter(run, x, cluster)
            x += cluster[1] * size * scale_of(run.effects) / EM


def _by_character(cluster: Cluster) -> list[Cluster]:
    """Some readers turn text round by the glyph and some by the character. pdf.js gives a vowel mark no width."""
    text, advance, glyphs = cluster[0][::-1], *cluster[1:]
    if len(text) < 2:
        return [cluster]
    wide = [at for at, each in enumerate(text) if category(each) not in ("Mn", "Cf")] or [0]
    shares = {at: advance * (n + 1) // len(wide) - advance * n // len(wide) for n, at in enumerate(wide)}
    return [(each, shares.get(at, 0), glyphs if at == wide[0] else ()) for at, each in enumerate(text)]


def _joined(lot: Sequence[_Letter], size: float) -> Iterator[CopyableRun]:
    """pdf.js loses a non-joiner, and a space that no letter follows, unless it shares a letter's code."""
    kept: list[tuple[_Letter, Cluster]] = []
    for letter, following in zip(lot, [*(each.text for each in lot[1:]), ""], strict=True):
        if not letter.cluster:
            yield letter.run, (), ""
        elif kept and _shares_code(*kept[-1], letter, following):
            last, (text, advance, glyphs) = kept.pop()
            cluster = text + letter.text, advance + letter.cluster[1], glyphs or letter.cluster[2]
            kept.append((last._replace(copied=last.copied + letter.copied), cluster))
        else:
            kept.append((letter, letter.cluster))
    for _, same in groupby(kept, lambda each: each[0].look):
        letters, clusters = zip(*same, strict=True)
        run, copied = letters[0].run, "".join(letter.copied for letter in letters)
        width = sum(cluster[1] for cluster in clusters) * size * scale_of(run.effects) / EM
        yield run._replace(x=letters[0].x, width=width), clusters, copied


def _shares_code(last: _Letter, cluster: Cluster, letter: _Letter, following: str) -> bool:
    if letter.text != " ":
        return cluster == (_NON_JOINER, 0, ()) and last.run is letter.run
    is_lost = not following or category(following[0]) == "Mn" or last.look != letter.look
    return is_lost and last.run.effects == letter.run.effects


def _for_pdfium(shown: Sequence[str], typed: str) -> Iterator[tuple[int, str]]:
    """Each letter of a gap between words that PDFium would copy wrongly, with what it must be told to find there."""
    gaps: list[list[int]] = [[]]
    for is_word, places in groupby(range(len(shown)), lambda at: "R" in map(_kind, shown[at])):
        gaps.append([]) if is_word else gaps[-1].extend(places)
    for gap, segments in zip(gaps, _pdfium_gaps(typed), strict=False):
        own, wanted = "".join(shown[at] for at in gap), "".join(plain for plain, _ in segments)
        if own == wanted or _unordered(own) != _unordered(wanted) or max(own) >= "\ufffd":
            continue
        # A space at the left stays with the next word, and vowel marks at the right with the last.
        is_spaced = shown[gap[0]] == wanted[0] == " "
        text = "".join(forms[not is_spaced or at > 0] for at, forms in enumerate(segments))
        while gap and category(shown[gap[-1]][-1:] or " ") == category(text[-1:] or " ") == "Mn":
            gap.pop()
        characters = iter(text[is_spaced:])
        yield from ((at, "".join(islice(characters, len(shown[at])))) for at in gap[is_spaced:])


def _pdfium_gaps(typed: str) -> list[list[tuple[str, str]]]:
    """From left to right, what PDFium must find between words to give `typed`: as glyphs, and as ActualText."""
    segments = [(kind, "".join(text)) for kind, text in groupby(typed, _kind)]
    if sum((kind == "R") - (kind == "L") for kind, _ in segments) < 1:  # it takes such a line to run the other way
        return []
    gaps: list[list[tuple[str, str]]] = [[]]
    turning = True
    for kind, text in segments:
        turning = kind == "R" or (turning and kind != "L")
        mirrored = text.translate(_MIRRORED)
        if kind == "R":
            gaps.insert(0, [])
        else:
            gaps[0].insert(0, (mirrored[::-1], mirrored) if turning and not kind else (text, text))
    return gaps


def _kind(character: str) -> str:
    return _PDFIUM_KINDS.get(bidirectional(character), "")


def _unordered(text: str) -> list[str]:
    return sorted(text + text.translate(_MIRRORED))


def _spaced(runs: Sequence[GlyphRun]) -> Sequence[GlyphRun]:
    """A lone space joins the run before it, since some readers drop one; and two dice are not one number."""
    joined = list(runs[:1])
    for run in runs[1:]:
        is_space = run.pieces == (" ",) and not run.effects
        if (is_space or type(run.ink) is InlineIcon) and _takes_space(last := joined[-1], run):
            joined[-1] = last._replace(pieces=(*last.pieces, " "))
            if is_space:
                continue
        joined.append(run)
    return joined


def _takes_space(run: GlyphRun, following: GlyphRun) -> bool:
    if isinstance(run.ink, InlineIcon):
        is_next_die = isinstance(following.ink, InlineIcon) and type(following.ink.symbol) is int
        return type(run.ink.symbol) is int and run.pieces == ("",) and (is_next_die or following.pieces == (" ",))
    return following.pieces == (" ",) and run.ink.font.has(" ")
