"""The first page of a reprint: which old pieces to take out, and which new ones follow."""

from collections.abc import Sequence

from rulepress.model.sizes import Size
from rulepress.paper.draw.marks import PaperPage
from rulepress.paper.kit.covers import FrontPages
from rulepress.paper.kit.layout.boxes import spaced
from rulepress.paper.kit.layout.pen import Pen
from rulepress.paper.kit.parts.banners import cover_panel
from rulepress.paper.kit.parts.headings import heading
from rulepress.paper.kit.parts.tables import KEY, Cell, Tabulation, tabulate

Rows = Sequence[tuple[str, str, int]]  # name, what it is, copies


def pull_list(pen: Pen, page: Size, subtitle: str, pull: Rows, add: Rows) -> list[PaperPage]:
    front = FrontPages(pen, page)
    pen, width = pen.sized(10.5), front.width
    boxes = [cover_panel(pen, subtitle, width, front.height * 0.24)]
    for title, rows in (("Pull these from your set", pull), ("Print these, on the pages that follow", add)):
        cells = [[Cell(name, KEY._replace(align="left")), Cell(what), Cell(str(count))] for name, what, count in rows]
        table = Tabulation(["Piece", "What it is", "Copies"], cells, fold=False)
        body = tabulate(pen, table, width) if rows else pen.paragraph("None.", width)
        boxes += [heading(pen, title, width), *spaced(body, pen.gap(0.5))]
    return front.holding(boxes)
