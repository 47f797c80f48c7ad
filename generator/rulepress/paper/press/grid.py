"""How many cards a sheet holds, and where each lies."""

from math import floor
from typing import Literal, NamedTuple

from rulepress.model.finding import UsageError
from rulepress.model.printing import PrintSettings
from rulepress.model.sizes import PAPER_SIZES, Size, paper_name, paper_size, size_help
from rulepress.model.values import MM
from rulepress.paper.geometry import PRINTER_MARGIN, Rect

FOLD_GUTTER = 3 * MM  # between the fold and the cards on either side of it


class CardGrid(NamedTuple):
    """Trim boxes in reading order. With a `fold` through the page's middle, they keep to one side of it."""

    page: Size
    cells: tuple[Rect, ...]
    fold: Literal["", "upright", "level"] = ""

    def mirrored(self, cell: Rect, sideways: bool) -> Rect:
        """What lies behind `cell` once the sheet is turned or folded, sideways or else head over heels."""
        return (
            cell._replace(x=self.page.width - cell.right)
            if sideways
            else cell._replace(y=self.page.height - cell.bottom)
        )


def deck_grid(card: Size, paper: str, settings: PrintSettings) -> CardGrid | None:
    """The arrangement that holds the most cards; upright paper wins a tie. None where no card fits."""
    pages, bleed, gap = both_ways(paper), max(settings.bleed, 0.0), max(settings.gap, 0.0)
    if settings.imposition == "fold":
        grids = [_folded(page, card, bleed, gap, upright) for upright in (True, False) for page in pages]
    else:
        grids = [CardGrid(page, _cells(printable_area(page), card, bleed, gap)) for page in pages]
    best = max(grids, key=lambda grid: len(grid.cells))
    return best if best.cells else None


def both_ways(paper: str) -> tuple[Size, Size]:
    """The paper upright, then on its side."""
    page = upright_page(paper)
    return page, page.turned()


def upright_page(paper: str) -> Size:
    size = paper_size(paper)
    if size is None:
        raise UsageError(f'"{paper}" is not a paper size; {size_help(paper, PAPER_SIZES)}')
    return Size(*sorted(size))


def paper_names(settings: PrintSettings) -> list[str]:
    """Each once, as file names spell it."""
    return list(dict.fromkeys(map(paper_name, settings.paper)))


def back_offset(settings: PrintSettings) -> tuple[float, ...]:
    """How far duplex backs move right and up."""
    return settings.offset if len(settings.offset) == 2 else (0.0, 0.0)


def turns_sideways(page: Size, settings: PrintSettings) -> bool:
    """Whether a duplex printer turns the page like that of a book, as against head over heels."""
    return (settings.flip == "long") == (page.height >= page.width)


def printable_area(page: Size) -> Rect:
    return Rect(0, 0, *page).grown(-PRINTER_MARGIN)


def _folded(page: Size, card: Size, bleed: float, gap: float, upright: bool) -> CardGrid:
    area, gutter = printable_area(page), max(FOLD_GUTTER - bleed, 0.0)
    if upright:
        half = area._replace(width=area.width / 2 - gutter)
        return CardGrid(page, _cells(half, card, bleed, gap, across=1.0), "upright")
    half = area._replace(height=area.height / 2 - gutter)
    return CardGrid(page, _cells(half, card, bleed, gap, down=1.0), "level")


def _cells(
    area: Rect, card: Size, bleed: float, gap: float, across: float = 0.5, down: float = 0.5
) -> tuple[Rect, ...]:
    """`across` and `down` are the shares of the spare room that go to the left and above."""
    xs = _starts(area.x, area.width, card.width, bleed, gap, across)
    ys = _starts(area.y, area.height, card.height, bleed, gap, down)
    return tuple(Rect(x, y, *card) for y in ys for x in xs)


def _starts(start: float, room: float, length: float, bleed: float, gap: float, share: float) -> list[float]:
    pitch = length + 2 * bleed + gap
    count = floor((room + gap + 0.01) / pitch)
    start += (room - (count * pitch - gap)) * share + bleed
    return [round(start + index * pitch, 3) for index in range(count)]
