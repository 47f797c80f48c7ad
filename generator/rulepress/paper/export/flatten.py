"""Parts a page into one opaque picture and the solid marks above it, for a format that has no transparency."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from PIL import Image, ImageChops

from rulepress.model.sizes import Size
from rulepress.paper.art.bitmap import PRINT_DPI
from rulepress.paper.art.library import BundledIcon
from rulepress.paper.draw.marks import Artwork, Emblem, Halo, Layer, Lettering, Mark, PaperPage
from rulepress.paper.draw.painter import page_pdf
from rulepress.paper.export.images import pixels
from rulepress.paper.raster import rasterise
from rulepress.paper.typeset.lines import GlyphRun
from rulepress.paper.typeset.words import InlineIcon

TRIAL_DPI = 100
UNSEEN = 6  # levels of 255


class Flattened(NamedTuple):
    """A page of solid marks alone needs no `ground`."""

    ground: Image.Image | None
    marks: tuple[Mark, ...]


class _Stratum(NamedTuple):
    """One mark within the layers that place it."""

    mark: Mark
    solid: bool
    lettered: bool


def flatten(page: PaperPage) -> Flattened:
    """Pictures, see-through marks and whatever lies under them become the ground. Text stays text if none covers it."""
    parts = list(_parts(page.marks))
    last = max((index for index, part in enumerate(parts) if not part.solid), default=None)
    if last is None:
        return Flattened(None, page.marks)
    under = parts[: last + 1]
    lifted = _uncovered_text(page.size, under)
    sunk = (part for index, part in enumerate(under) if index not in lifted)
    above = [*(under[index] for index in sorted(lifted)), *parts[last + 1 :]]
    return Flattened(_picture(page.size, sunk, PRINT_DPI), tuple(part.mark for part in above))


def _uncovered_text(size: Size, parts: Sequence[_Stratum]) -> set[int]:
    """The text that can be drawn last with no change to the page, found by trying it."""
    texts = {index for index, part in enumerate(parts) if part.solid and part.lettered}
    if not texts:
        return texts
    truth = _picture(size, parts, TRIAL_DPI)

    def looks_the_same(lifted: set[int]) -> bool:
        order = sorted(range(len(parts)), key=lifted.__contains__)
        change = ImageChops.difference(truth, _picture(size, (parts[index] for index in order), TRIAL_DPI))
        return max(change.tobytes()) <= UNSEEN

    if looks_the_same(texts):
        return texts
    lifted: set[int] = set()
    for index in sorted(texts, reverse=True):
        if looks_the_same(lifted | {index}):
            lifted.add(index)
    return lifted


def _picture(size: Size, parts: Iterable[_Stratum], dpi: int) -> Image.Image:
    return rasterise(page_pdf(PaperPage(size, tuple(part.mark for part in parts))), pixels(size, dpi))


def _parts(marks: Iterable[Mark]) -> Iterator[_Stratum]:
    for mark in marks:
        if isinstance(mark, Layer):
            for inner, solid, lettered in _parts(mark.marks):
                yield _Stratum(mark._replace(marks=(inner,)), solid and mark.opacity == 1, lettered)
        elif isinstance(mark, Lettering) and any(
            _is_picture(run) for line in mark.paragraph.lines for run in line.runs
        ):
            yield _Stratum(_only(mark, pictures=True), False, False)
            yield _Stratum(_only(mark, pictures=False), True, True)
        elif isinstance(mark, Emblem):
            yield _Stratum(mark, isinstance(mark.symbol, int | BundledIcon), True)
        else:
            yield _Stratum(mark, not isinstance(mark, Artwork), isinstance(mark, Lettering | Halo))


def _is_picture(run: GlyphRun) -> bool:
    if isinstance(run.ink, InlineIcon):
        return not isinstance(run.ink.symbol, int | BundledIcon)
    return run.ink.font.is_colored


def _only(text: Lettering, *, pictures: bool) -> Lettering:
    lines = (
        line._replace(runs=tuple(run for run in line.runs if _is_picture(run) == pictures))
        for line in text.paragraph.lines
    )
    return text._replace(paragraph=text.paragraph._replace(lines=tuple(lines)))
