"""Lays copies of a sheet on paper."""

from collections.abc import Sequence
from math import ceil, prod

from rulepress.compose.labels import label
from rulepress.model.kit import Sheet
from rulepress.model.printing import PrintSettings
from rulepress.model.sizes import Size
from rulepress.paper.draw.furniture import GREY
from rulepress.paper.draw.marks import CUT_DASH, Layer, Mark, PaperPage, Trim, rule, upright
from rulepress.paper.geometry import PRINTER_MARGIN
from rulepress.paper.kit.layout.formatter import Formatter
from rulepress.paper.kit.reference import fit_reference, is_composed
from rulepress.paper.kit.sheets import Fitter, SetSheet


def set_sheet(fmt: Formatter, sheet: Sheet, paper: Size) -> SetSheet:
    return (fit_reference(fmt, sheet, paper)[0] if is_composed(sheet) else Fitter(fmt, sheet, paper)).best()


def sheet_pages(made: SetSheet, settings: PrintSettings, others: Sequence[SetSheet] = ()) -> list[PaperPage]:
    """A page for each side, filled with copies. They meet edge to edge, so one cut parts them and backs align.

    One-sided `others` of the same size take the first places.
    """
    across, down = made.grid
    width, height = made.size
    page = Size(width * across, height * down)
    edge = PRINTER_MARGIN + 1
    cuts = [upright(n * width, edge, page.height - 2 * edge, GREY, 0.4, CUT_DASH) for n in range(1, across)]
    cuts += [rule(edge, n * height, page.width - 2 * edge, GREY, 0.4, CUT_DASH) for n in range(1, down)]
    pages, firsts = [], [(*other.sides[0], Trim(0, 0, width, height, other.sheet.id)) for other in others]
    for index, marks in enumerate(made.sides):
        if index % 2 and settings.imposition == "duplex" and settings.flip != _upright_flip(made):
            marks = (Layer(width, height, tuple(marks), degrees=180),)
        copy = (*marks, Trim(0, 0, width, height, made.sheet.id, "back" if index % 2 else "front"))
        copies: list[Mark] = [
            Layer(n % across * width, n // across * height, firsts[n] if n < len(firsts) else copy)
            for n in range(across * down)
        ]
        pages.append(PaperPage(page, (*copies, *cuts)))
    return pages


def table_pages(made: SetSheet, settings: PrintSettings) -> list[PaperPage]:
    """Enough for a full table, in a file of several parts."""
    return whole_leaves(settings, sheet_pages(made, settings)) * print_runs(made)


def whole_leaves(settings: PrintSettings, pages: list[PaperPage]) -> list[PaperPage]:
    """With a blank back where a duplex printer would otherwise put the next part there."""
    return [*pages, PaperPage(pages[-1].size)] if settings.imposition == "duplex" and len(pages) % 2 else pages


def one_sided(settings: PrintSettings, pages: list[PaperPage]) -> list[PaperPage]:
    """With a blank back to each, where the file is printed on both sides."""
    return [side for page in pages for side in whole_leaves(settings, [page])]


def print_runs(made: SetSheet) -> int:
    """How many times its pages must be printed for a full table."""
    return ceil(made.sheet.count / prod(made.grid))


def _upright_flip(made: SetSheet) -> str:
    """The edge on which the paper turns like the page of a book."""
    across, down = made.grid
    return "long" if made.size.height * down >= made.size.width * across else "short"


def cutting_advice(made: SetSheet, settings: PrintSettings) -> str:
    flip = settings.flip if settings.imposition == "duplex" else _upright_flip(made)
    steps = {"back_to_back": len(made.sides) == 2, "halves": prod(made.grid) == 2, "quarters": prod(made.grid) == 4}
    steps["sixths"] = prod(made.grid) == 6
    steps["columns"] = made.sheet.folds
    return " ".join(label(f"advice.{key}", edge=flip) for key, applies in steps.items() if applies)
