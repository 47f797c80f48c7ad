"""The first page of a reprint: which old pieces to take out, and which new ones follow."""

from collections.abc import Sequence

from rulepress.compose.labels import label
from rulepress.model.sizes import Size
from rulepress.paper.draw.marks import PaperPage
from rulepress.paper.kit.covers import FrontPages
from rulepress.paper.kit.layout.boxes import spaced
from rulepress.paper.kit.layout.formatter import Formatter
from rulepress.paper.kit.parts.banners import cover_panel
from rulepress.paper.kit.parts.headings import heading
from rulepress.paper.kit.parts.tables import KEY, Cell, Tabulation, tabulate

Rows = Sequence[tuple[str, str, int]]  # name, what it is, copies


def pull_list(fmt: Formatter, page: Size, subtitle: str, pull: Rows, add: Rows) -> list[PaperPage]:
    front = FrontPages(fmt, page)
    fmt, width = fmt.sized(10.5), front.width
    boxes = [cover_panel(fmt, subtitle, width, front.height * 0.24)]
    for title, rows in ((label("reprint.pull"), pull), (label("reprint.add"), add)):
        cells = [[Cell(name, KEY._replace(align="left")), Cell(what), Cell(str(count))] for name, what, count in rows]
        table = Tabulation([label(f"reprint.{key}") for key in ("piece", "what", "copies")], cells, fold=False)
        body = tabulate(fmt, table, width) if rows else fmt.paragraph(label("reprint.none"), width)
        boxes += [heading(fmt, title, width), *spaced(body, fmt.gap(0.5))]
    return front.holding(boxes)
