"""Keeps lines out of words on a face whose fills have become outlines."""

from collections.abc import Iterator, Sequence

from rulepress.model.colors import WHITE
from rulepress.paper.faces.marks import Fill, Letters, Mark, Outline, Stroke
from rulepress.paper.geometry import Rect, turned

MARGIN = 0.15  # ems of white beside a line of text


def clear_of_lines(marks: Sequence[Mark]) -> Iterator[tuple[int, Mark]]:
    """The marks, each with the index that it had. Text that a line would cross goes last, on a white patch."""
    lines = [mark for mark in marks if _is_line(mark)]
    lifted: list[tuple[int, Mark]] = []
    for index, mark in enumerate(marks):
        patches = list(_patches(mark, lines))
        if patches and not any(_hides(later, mark) for later in marks[index:]):
            lifted += ((index, moved) for moved in (*patches, mark))
        else:
            yield from ((index, kept) for kept in (*patches, mark))
    yield from lifted


def _is_line(mark: Mark) -> bool:
    return isinstance(mark.figure, Stroke) or (isinstance(mark.figure, Fill) and mark.figure.color != WHITE)


def _patches(mark: Mark, lines: Sequence[Mark]) -> Iterator[Mark]:
    if not isinstance(letters := mark.figure, Letters):
        return
    em = letters.paragraph.size
    for row in letters.paragraph.lines:
        if row.runs:
            left, right = min(run.x for run in row.runs), max(run.x + run.width for run in row.runs)
            body = Rect(letters.x + left, letters.top - row.baseline + 0.05 * em, right - left, 0.6 * em)
            if any(_may_cross(line, _seen_from(line, body, mark)) for line in lines):
                yield Mark(Fill(Outline(body.grown(MARGIN * em), "rect", 0), WHITE), 1.0, mark.turns)


def _seen_from(other: Mark, area: Rect, owner: Mark) -> Rect:
    """The bounds of `owner`'s `area`, in the frame in which `other` is upright."""
    turns = (*owner.turns, *(turn.reversed() for turn in reversed(other.turns)))
    xs, ys = zip(*(turned(x, y, turns) for x in (area.x, area.right) for y in (area.y, area.top)), strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _may_cross(line: Mark, area: Rect) -> bool:
    assert isinstance(line.figure, Stroke | Fill)
    rect, shape, radius = line.figure.outline
    if not (rect.x <= area.right and area.x <= rect.right and rect.y <= area.top and area.y <= rect.top):
        return False
    if isinstance(line.figure, Fill):
        return True
    corners = [(x, y) for x in (area.x, area.right) for y in (area.y, area.top)]
    if shape in ("rect", "cut", "notched", "banner", "slant"):
        return not all(rect.grown(-radius * (0.3 if shape == "rect" else 1)).holds(*corner) for corner in corners)
    # How much of its box each outline is sure to enclose.
    reach, (x, y) = {"ellipse": 0.5, "seal": 0.45, "hexagon": 0.43, "burst": 0.39}.get(shape, 0.0), rect.center
    width, height = max(rect.width, 0.01), max(rect.height, 0.01)
    return any(((u - x) / width) ** 2 + ((v - y) / height) ** 2 >= reach**2 for u, v in corners)


def _hides(later: Mark, text: Mark) -> bool:
    """Whether the layout covers the text on purpose."""
    assert isinstance(text.figure, Letters)
    if not isinstance(later.figure, Fill) or _is_line(later):
        return False
    return later.figure.outline.rect.holds(*_seen_from(later, text.figure.rect, text).center)
