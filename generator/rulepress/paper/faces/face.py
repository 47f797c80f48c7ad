"""A face as plain data: everything that is printed on it, and nothing else."""

from functools import cached_property

from rulepress.model.record import fingerprint
from rulepress.model.sizes import Size
from rulepress.paper.draw.marks import Artwork, Layer, Mark, PaperPage, Shape, Texture, credits_of, owes_credit, rotated
from rulepress.paper.faces.silhouette import silhouette
from rulepress.paper.geometry import Rect

AT_THE_EDGE = 0.3  # points


class Face:
    def __init__(self, size: Size, marks: tuple[Mark, ...], shape: str = "card") -> None:
        self.size, self.marks, self.shape = size, marks, shape

    def __repr__(self) -> str:
        return f"<{self.key}>"

    @cached_property
    def key(self) -> str:
        """Changes exactly when what is printed does."""
        return fingerprint(self.size, self.marks, self.shape)

    @cached_property
    def owes_credit(self) -> bool:
        return owes_credit(self.marks)

    @cached_property
    def credits(self) -> set[str]:
        return credits_of(self.marks)

    def outline(self, grow: float = 0.0) -> Shape:
        return silhouette(self.shape, self.size, grow)

    def at(self, x: float, y: float, bleed: float = 0.0, degrees: int = 0) -> Mark:
        """`x` and `y` are the top left of its trim; it is then turned about its middle."""
        marks = tuple([self._bled(mark, bleed) for mark in self.marks]) if bleed else self.marks
        placed = Layer(x, y, marks, self.outline(bleed))
        return rotated(placed, degrees, *Rect(x, y, *self.size).center) if degrees else placed

    def page(self, bleed: float = 0.0) -> PaperPage:
        return PaperPage(self.size.grown(bleed), (self.at(bleed, bleed, bleed),))

    def _bled(self, mark: Mark, bleed: float) -> Mark:
        """A fill, texture or picture that reaches the cut runs on past it."""
        if isinstance(mark, Layer) and not mark.degrees:
            return mark._replace(marks=tuple(self._bled(inner, bleed) for inner in mark.marks))
        if isinstance(mark, Shape) and mark.fill:
            return self._past_the_cut(mark, bleed)
        if isinstance(mark, Texture | Artwork) and mark.clip:
            clip = self._past_the_cut(mark.clip, bleed)
            if isinstance(mark, Artwork) and mark.fit != "contain":
                return Artwork(*clip[:4], mark.art, mark.fit, mark.focus, clip)
            return mark._replace(clip=clip)
        return mark

    def _past_the_cut(self, shape: Shape, bleed: float) -> Shape:
        if shape.form != "rect":
            return shape
        x, width = _run_on(shape.x, shape.width, self.size.width, bleed)
        y, height = _run_on(shape.y, shape.height, self.size.height, bleed)
        return Shape(x, y, width, height, *shape[4:])


def _run_on(start: float, length: float, whole: float, bleed: float) -> tuple[float, float]:
    end = max(start + length, whole + bleed) if start + length > whole - AT_THE_EDGE else start + length
    start = min(start, -bleed) if start < AT_THE_EDGE else start
    return start, end - start
