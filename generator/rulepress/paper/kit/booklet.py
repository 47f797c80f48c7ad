"""The rulebook at half size, two pages to a side, in the order that folds into a book."""

from collections.abc import Iterable, Sequence

from rulepress.model.sizes import Size
from rulepress.paper.draw.marks import Anchor, Layer, Mark, PaperPage, Shape
from rulepress.paper.geometry import Rect


def half_of(paper: Size) -> Size:
    return Size(max(paper) / 2, min(paper))


def imposed(pages: Sequence[PaperPage], *, right_to_left: bool = False) -> list[PaperPage]:
    """`pages` are a multiple of four. The outermost sheet is first, and each is turned on its short edge."""
    half, sides = pages[0].size, []
    for early in range(len(pages) // 2):
        pair = (pages[-1 - early], pages[early])
        left, right = pair[::-1] if early % 2 != right_to_left else pair
        placed = ((0.0, left), (half.width, right))
        marks = tuple(Layer(x, 0, _unanchored(page.marks), Shape(*Rect(0, 0, *half))) for x, page in placed)
        sides.append(PaperPage(Size(2 * half.width, half.height), marks))
    return sides


def _unanchored(marks: Iterable[Mark]) -> tuple[Mark, ...]:
    """Bookmarks would be out of order."""
    return tuple(
        mark._replace(marks=_unanchored(mark.marks)) if isinstance(mark, Layer) else mark
        for mark in marks
        if not isinstance(mark, Anchor)
    )
