"""Sets a sheet at the size that best fills its page."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import TypeVar

from rulepress.compose.document import title_of
from rulepress.compose.labels import label
from rulepress.model.finding import Finding
from rulepress.model.kit import Sheet, SheetBlock
from rulepress.model.record import walk
from rulepress.model.sizes import PAPER_SIZES, Size
from rulepress.model.values import MM
from rulepress.paper.draw.marks import FOLD_DASH, Layer, Mark, owes_credit, upright
from rulepress.paper.draw.mirror import as_read
from rulepress.paper.kit.layout.boxes import FlowBox, shares, spaced
from rulepress.paper.kit.layout.flow import SLACK, Band, Fill, flow
from rulepress.paper.kit.layout.formatter import NOTE, Formatter
from rulepress.paper.kit.parts.banners import banner, credits_foot
from rulepress.paper.kit.parts.blocks import sheet_blocks

T = TypeVar("T")

SMALLEST_TYPE = 7.0
COMFORTABLE_TYPE = 8.0  # a sheet that may run on does so, sooner than go below this
LARGEST_TYPE = 12.0
LARGEST_FORM_TYPE = 10.5  # on a form, spare room is better spent on places to write
ROOMS = tuple(1 + step * 0.04 for step in range(51))
MARGINS = {"page": 11 * MM, "half": 9.5 * MM, "quarter": 8 * MM, "sixth": 6.8 * MM}
GUTTER = 6 * MM
ACROSS_AND_DOWN = {
    ("half", False): (2, 1),
    ("half", True): (1, 2),
    ("quarter", False): (2, 2),
    ("quarter", True): (2, 2),
    ("sixth", False): (3, 2),
    ("sixth", True): (2, 3),
}


@dataclass(frozen=True)
class SetSheet:
    """One copy of a sheet: the marks of each of its sides, which are `size` large."""

    sheet: Sheet
    size: Size
    grid: tuple[int, int]  # how many copies lie across a page, and down it
    sides: tuple[tuple[Mark, ...], ...]


class Fitter:
    """Tries one sheet on one paper at different sizes."""

    def __init__(self, fmt: Formatter, sheet: Sheet, paper: Size) -> None:
        self.sheet, self.paper = sheet, paper
        self.fmt = replace(fmt, findings={}).about(sheet, sheet.id).colored(sheet.color)
        self.grid = across, down = ACROSS_AND_DOWN.get((sheet.size, sheet.landscape), (1, 1))
        short, long = sorted(paper)
        page = Size(long, short) if sheet.landscape != (sheet.size in ("half", "sixth")) else Size(short, long)
        self.size = Size(page.width / across, page.height / down)
        self.margin = MARGINS[sheet.size]
        self.width = max(self.size.width - 2 * self.margin, 1)
        self._stature = (self.size.width * self.size.height) ** 0.5  # heads and feet grow with the sheet
        self._top = self.margin + self._head(1, sheet.pages).height + self._stature / 80
        self._bottom = self.size.height - self.margin
        self.height = max(self._bottom - self._foot(icons=True).height - self._stature / 110 - self._top, 1)

    def fits(self, size: float, pages: int, room: float = 1.0) -> bool:
        fills, findings = self._pour(size, room)
        return self._within(fills, pages) and not any(finding.code == "print-overflow" for finding in findings)

    def findings(self) -> list[Finding]:
        """What is wrong even at the smallest type. This is much less work than finding the best."""
        fills, findings = self._pour(SMALLEST_TYPE, 1.0)
        findings = [*self.fmt.findings, *findings]
        if min(self.width, self.height) <= 1:
            message = f"{self.size} leaves the sheet {title_of(self.sheet)} no room inside its title and margins"
            remedy = "use larger paper, or a larger `size`"
            findings.append(Finding("print-overflow", "error", self.sheet.at, message, self.sheet.id, remedy))
        elif not self._within(fills, self.sheet.pages):
            needed = (len(fills) - 1) * self.height + fills[-1].used
            excess = needed / self.height / self.sheet.pages - 1
            by = f"is {max(excess, 0.01):.0%} too long" if excess > 0 else "has a block too tall"
            message = f"the sheet {title_of(self.sheet)} {by} for {self.size}, even at {SMALLEST_TYPE:g} pt"
            remedy = f"cut some of it, or give it more `columns`, a larger `size` or `pages: {self.sheet.pages + 1}`"
            findings.append(Finding("print-overflow", "error", self.sheet.at, message, self.sheet.id, remedy))
        return findings

    def best(self) -> SetSheet:
        """The largest type on the fewest pages, then the most room."""
        most = self.sheet.pages
        pages = next((count for count in range(1, most) if self.fits(COMFORTABLE_TYPE, count)), most)
        size = last_that(self._type_sizes(), lambda size: self.fits(size, pages))
        room = last_that(ROOMS, lambda room: self.fits(size, pages, room))
        fills, _ = self._pour(size, room)
        laid_out = (self._side(fill, number, len(fills)) for number, fill in enumerate(fills, 1))
        sides = tuple(as_read(self.fmt.game, marks, self.size.width) for marks in laid_out)
        return SetSheet(self.sheet, self.size, self.grid, sides)

    def _type_sizes(self) -> list[float]:
        form = any(block.lines or block.grid or block.blanks for block in walk(self.sheet.blocks, SheetBlock))
        a4 = PAPER_SIZES["a4"]
        largest = LARGEST_FORM_TYPE if form else min(LARGEST_TYPE, 7.8 + self.width / self.sheet.columns / 80)
        largest = LARGEST_TYPE * 1.15 if self.sheet.folds else largest  # a screen is read from further off
        largest *= max(min(self.paper) / a4.width, 1)
        largest *= 0.9 if self.sheet.size == "quarter" else 1
        return [SMALLEST_TYPE + step / 8 for step in range(int((largest - SMALLEST_TYPE) * 8) + 1)]

    def _within(self, fills: Sequence[Fill], pages: int) -> bool:
        return len(fills) <= pages and all(fill.used <= self.height + SLACK for fill in fills)

    def _pour(self, size: float, room: float) -> tuple[list[Fill], list[Finding]]:
        fmt, sheet = replace(self.fmt, size=size, room=room, findings={}), self.sheet
        columns = shares([1] * sheet.columns, self.width, 2 * self.margin if sheet.folds else GUTTER)
        lefts, measure = tuple(x for x, _ in columns), max(columns[0][1], 1)
        introduction = []
        if sheet.text:
            introduction = fmt.paragraph(sheet.text, self.width, NOTE._replace(size=1))
        bands = [Band(introduction)]
        for wide, blocks in groupby(sheet.blocks, lambda block: block.wide):
            boxes = sheet_blocks(fmt, list(blocks), self.width if wide else measure)
            boxes = spaced(boxes, max(boxes[0].before, fmt.gap(0.7))) if boxes else []
            bands.append(Band(boxes) if wide else Band(boxes, lefts))
        return flow(bands, self.height), list(fmt.findings)

    def _head(self, number: int, count: int) -> FlowBox:
        game = self.fmt.game
        aside = label("sheet.side", game=game.title, number=number, of=count) if count > 1 else game.title
        fmt = self.fmt.sized(3.8 + self._stature / 100)
        return banner(fmt, title_of(self.sheet), self.width, icon=self.sheet.icon or game.theme.icon, aside=aside)

    def _foot(self, *, icons: bool) -> FlowBox:
        return credits_foot(self.fmt, self.width, min(4.3 + self._stature / 420, 7), icons=icons)

    def _side(self, fill: Fill, number: int, count: int) -> tuple[Mark, ...]:
        head = self._head(number, count)
        body = Layer(self.margin, self._top, (*self._watermarks(fill.used), *fill.marks))
        marks = (head.at(self.margin, self.margin), body, *self._folds())
        foot = self._foot(icons=owes_credit(marks))
        return (*marks, foot.at(self.margin, self._bottom - foot.height))

    def _folds(self) -> Iterator[Mark]:
        """They start a little way down, clear of the line under the title."""
        clear = 2.4 * LARGEST_TYPE * bool(self.sheet.text)
        for fold in range(1, self.sheet.columns if self.sheet.folds else 0):
            x = self.size.width * fold / self.sheet.columns
            yield upright(x, self._top + clear, self.height - clear, self.fmt.muted, 0.5, FOLD_DASH)

    def _watermarks(self, used: float) -> Iterator[Mark]:
        """A faint emblem, where much of the sheet would otherwise be bare."""
        game, spare = self.fmt.game, self.height - used
        icon = self.sheet.icon or game.theme.icon
        if spare < self.height / 5 or self.fmt.low_ink or icon in game.icons:
            return
        for x, width in shares([1] * (self.sheet.columns if self.sheet.folds else 1), self.width, 2 * self.margin):
            side = min(spare, width) * 0.66
            yield from self.fmt.emblem(
                icon, x + (width - side) / 2, used + (spare - side) / 2, side, self.fmt.tint(0.07)
            )


def last_that(options: Sequence[T], works: Callable[[T], bool]) -> T:
    """The last option that works, where all before it do too. The first if none does."""
    backwards = options[::-1]
    return backwards[bisect_left(backwards, True, hi=len(options) - 1, key=works)]
