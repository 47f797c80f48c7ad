"""The first page of a reprint: which old pieces to take out, and which new ones follow."""

from collections.abc import Sequence

from rulepress.model.sizes import Size
from rulepress.model.values import MM
from rulepress.paper.kit.covers import MARGIN
from rulepress.paper.kit.layout.boxes import spaced
from rulepress.paper.kit.layout.flow import Band, flow
from rulepress.paper.kit.layout.marks import Group, Page
from rulepress.paper.kit.layout.pen import Pen
from rulepress.paper.kit.parts.banners import cover_panel, credits_foot
from rulepress.paper.kit.parts.headings import heading
from rulepress.paper.kit.parts.tables import KEY, Cell, Tabulation, tabulate

Rows = Sequence[tuple[str, str, int]]  # name, what it is, copies


def pull_list(pen: Pen, page: Size, subtitle: str, pull: Rows, add: Rows) -> list[Page]:
    pen, width = pen.sized(10.5), max(page.width - 2 * MARGIN, 1)
    foot = credits_foot(pen, width, 6.5, icons=True)
    height = max(page.height - 2 * MARGIN - foot.height - 3 * MM, 1)
    boxes = [cover_panel(pen, subtitle, width, height * 0.24)]
    for title, rows in (("Pull these from your set", pull), ("Print these, on the pages that follow", add)):
        cells = [[Cell(name, KEY._replace(align="left")), Cell(what), Cell(str(count))] for name, what, count in rows]
        table = Tabulation(["Piece", "What it is", "Copies"], cells, fold=False)
        body = tabulate(pen, table, width) if rows else pen.paragraph("None.", width)
        boxes += [heading(pen, title, width), *spaced(body, pen.gap(0.5))]
    placed = foot.at(MARGIN, page.height - MARGIN - foot.height)
    return [Page(page, (Group(MARGIN, MARGIN, tuple(fill.marks)), placed)) for fill in flow([Band(boxes)], height)]
