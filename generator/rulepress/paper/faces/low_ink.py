"""Keeps lines out of words on a face whose fills have become outlines."""

from collections.abc import Iterator, Sequence

from rulepress.model.colors import WHITE
from rulepress.paper.draw.marks import Lettering, Shape, rect_of
from rulepress.paper.faces.arrange import Placed
from rulepress.paper.faces.backdrop import Inked
from rulepress.paper.geometry import Rect, turned

MARGIN = 0.15  # ems of white beside a line of text
# How far from its middle, as a share of its box, an outline is sure to be clear.
_CLEAR = {"ellipse": 0.5, "seal": 0.45, "hexagon": 0.43, "burst": 0.39}


def clear_of_lines(inked: Sequence[Inked]) -> Iterator[Inked]:
    """Text that a line would cross goes last, on a white patch, unless the layout covers it on purpose."""
    shapes = [(index, figure, box) for index, (figure, _, box) in enumerate(inked) if isinstance(figure, Shape)]
    lines = [(shape, box) for _, shape, box in shapes if shape.fill != WHITE]
    lifted: list[Inked] = []
    for index, (figure, opacity, own) in enumerate(inked):
        group: list[Inked] = [(figure, opacity, own)]
        if isinstance(figure, Lettering) and (patches := list(_patches(figure, own, lines))):
            group = [*((patch, 1.0, own) for patch in patches), *group]
            covers = ((shape, box) for later, shape, box in shapes if later > index and shape.fill == WHITE)
            if not any(rect_of(shape).holds(*_seen_from(box, figure.rect, own).center) for shape, box in covers):
                lifted += group
                continue
        yield from group
    yield from lifted


def _patches(letters: Lettering, own: Placed, lines: Sequence[tuple[Shape, Placed]]) -> Iterator[Shape]:
    em = letters.paragraph.size
    for row in letters.paragraph.lines:
        if row.runs:
            left, right = min(run.x for run in row.runs), max(run.x + run.width for run in row.runs)
            body = Rect(letters.x + left, letters.y + row.baseline - 0.65 * em, right - left, 0.6 * em)
            if any(_may_cross(line, _seen_from(box, body, own)) for line, box in lines):
                yield Shape(*body.grown(MARGIN * em), WHITE)


def _seen_from(other: Placed, area: Rect, own: Placed) -> Rect:
    """The bounds of an area of the box `own`, in the frame in which `other` is upright."""
    turns = (*own.turns, *(turn.reversed() for turn in reversed(other.turns)))
    xs, ys = zip(*(turned(x, y, turns) for x, y in area.corners), strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _may_cross(line: Shape, area: Rect) -> bool:
    rect = rect_of(line)
    if not (rect.x <= area.right and area.x <= rect.right and rect.y <= area.bottom and area.y <= rect.bottom):
        return False
    if line.fill:
        return True
    if line.form in ("rect", "cut", "notched", "banner", "slant"):
        clear = rect.grown(-line.radius * (0.3 if line.form == "rect" else 1))
        return not all(clear.holds(*corner) for corner in area.corners)
    (x, y), width, height = rect.center, max(rect.width, 0.01), max(rect.height, 0.01)
    return any(
        ((u - x) / width) ** 2 + ((v - y) / height) ** 2 >= _CLEAR.get(line.form, 0) ** 2 for u, v in area.corners
    )
