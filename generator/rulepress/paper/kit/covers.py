"""The covers of the rulebook and of the print-everything file."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rulepress.model.builtins import arguments
from rulepress.model.game import Game
from rulepress.model.record import walk
from rulepress.model.script import Call, Constant, Script
from rulepress.model.sizes import Size
from rulepress.model.values import MM
from rulepress.paper.draw.furniture import RULER_WIDTH, STRIP_HEIGHT, ruler, ruler_caption
from rulepress.paper.draw.marks import Layer, PaperPage
from rulepress.paper.kit.layout.boxes import FlowBox, height_of, row, shares, spaced, stack
from rulepress.paper.kit.layout.flow import Band, flow
from rulepress.paper.kit.layout.formatter import BODY, NOTE, STRONG, Formatter, centered, link
from rulepress.paper.kit.parts.banners import cover_panel, credits_foot
from rulepress.paper.kit.parts.headings import LIST_INDENT, heading, listing
from rulepress.paper.kit.parts.tables import CELL, KEY, Cell, Tabulation, tabulate

MARGIN = 11 * MM
SMALLEST_PANEL = 0.16  # of the page's height
LIST_SIZES = (12.0, 11.0, 10.5, 10.0, 9.5, 9.0, 8.5, 8.0)


@dataclass(frozen=True)
class Listed:
    """A line of the print-everything cover."""

    anchor: str
    name: str
    amount: str
    first: int
    last: int
    advice: str


class FrontPages:
    """The room above the credits on the pages that open a file of several parts."""

    def __init__(self, fmt: Formatter, page: Size) -> None:
        self._page, self.width = page, max(page.width - 2 * MARGIN, 1)
        self._foot = credits_foot(fmt, self.width, 6.5, icons=True)
        self.height = max(page.height - 2 * MARGIN - self._foot.height - 3 * MM, 1)

    def holding(self, boxes: Sequence[FlowBox]) -> list[PaperPage]:
        foot = self._foot.at(MARGIN, self._page.height - MARGIN - self._foot.height)
        fills = flow([Band(boxes)], self.height)
        return [PaperPage(self._page, (Layer(MARGIN, MARGIN, tuple(fill.marks)), foot)) for fill in fills]


def player_count(game: Game) -> str:
    return "" if game.players is None else f"{game.players} player{'s' * (game.players.high != 1)}"


def rulebook_cover(fmt: Formatter, page: Size) -> PaperPage:
    game, width = fmt.game, max(page.width - 2 * MARGIN, 1)
    fmt = replace(fmt, linked=False, size=min(max(width / 42, 7), 18))
    measure = width * 0.76
    lines = []
    if game.summary:
        lines.append(fmt.fitted(game.summary, measure, centered(NOTE._replace(size=1.12, leading=1.35)), lines=6))
    if game.credits.designer:
        lines.append(fmt.text(f"A game by {game.credits.designer}", measure, centered(STRONG), fmt.strong))
    facts = "  ·  ".join(filter(None, (player_count(game), *game.needs)))
    lines.append(fmt.fitted(facts, measure, centered(BODY._replace(size=0.85)), fmt.muted, lines=4))
    words = stack([line._replace(before=fmt.size) for line in lines if line.height])
    foot = credits_foot(fmt, width, 6.5, icons=True)
    room = page.height - 2 * MARGIN - foot.height
    panel = cover_panel(fmt, "Rulebook", width, max(min(room * 0.74, room - words.height - 3 * fmt.size), 1))
    if panel.height + words.height > room:
        fmt.overflow(f"the title, summary and credits do not fit on a cover of {page}", "shorten the `summary`")
    below = row([((width - measure) / 2, words)], 0.5, room - panel.height)
    return PaperPage(page, (stack([panel, below, foot]).at(MARGIN, MARGIN),))


def everything_cover(fmt: Formatter, page: Size, parts: Sequence[Listed], steps: Sequence[str]) -> list[PaperPage]:
    """One page if the list allows, with the title taking whatever height the list leaves."""
    front = FrontPages(fmt, page)
    width, height = front.width, front.height
    for size in LIST_SIZES:
        boxes = _inventory(fmt.sized(size), width, parts, steps)
        spare = height - height_of(boxes) - boxes[0].before - 1
        if spare >= height * (0.45 if size > 10 else 0.25 if size > 9 else SMALLEST_PANEL):
            break
    subtitle = " · ".join(filter(None, ("Print and play", player_count(fmt.game))))
    panel = cover_panel(fmt, subtitle, width, min(max(spare, height * SMALLEST_PANEL), height * 0.62))
    return front.holding([panel, *boxes])


def _inventory(fmt: Formatter, width: float, parts: Sequence[Listed], steps: Sequence[str]) -> list[FlowBox]:
    rows = [
        [
            Cell(link(part.name, part.anchor), KEY._replace(align="left")),
            Cell(part.amount),
            Cell(str(part.first) if part.first == part.last else f"{part.first}–{part.last}", centered(CELL)),
            Cell(part.advice),
        ]
        for part in parts
    ]
    table = tabulate(fmt, Tabulation(["Inside", "How many", "Pages", "What to do"], rows, fold=False), width)
    needs = [*(fmt.game.needs or _likely_needs(fmt.game)), "Scissors, or a craft knife and a steel rule"]
    (_, narrow), (left, wide) = shares([2, 3], width, 6 * MM)
    printing = _list(fmt, "Print and cut", steps, wide, ordered=True)
    if wide >= RULER_WIDTH + LIST_INDENT * fmt.size:
        scale = ruler(LIST_INDENT * fmt.size, 0, ruler_caption(fmt.setter))
        printing.append(FlowBox(STRIP_HEIGHT, (scale,), fmt.gap(0.6)))
    bring = _list(fmt, "Bring", needs, narrow, ordered=False)
    lists = [row([(0, stack(bring)), (left, stack(printing))])]
    if lists[0].height > 1.5 * fmt.tallest:
        lists = [*_list(fmt, "Bring", needs, width, ordered=False), *printing]
    return [*spaced(table, fmt.gap(1.2)), *spaced(lists, fmt.gap(1.3))]


def _likely_needs(game: Game) -> list[str]:
    """For a game that does not say: the dice that its scripts roll, and a pencil if there are numbers to keep."""
    calls = (part for script in walk(game, Script) for part in script.parts() if isinstance(part, Call))
    sizes = [arguments(call, ("n", "sides")).get("sides") for call in calls if call.name == "roll"]
    sides = sorted({size.value for size in sizes if isinstance(size, Constant) and isinstance(size.value, int)})
    return [*(f"{count}-sided dice" for count in sides), *(["Pencil and paper"] if game.resources else [])]


def _list(fmt: Formatter, title: str, items: Sequence[str], width: float, *, ordered: bool) -> list[FlowBox]:
    lines = [fmt.paragraph(item, width - LIST_INDENT * fmt.size, CELL._replace(leading=1.37)) for item in items]
    return [heading(fmt, title, width), *spaced(listing(fmt, lines, ordered), fmt.gap(0.45))]
