"""The covers of the rulebook and of the print-everything file."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from rulepress.compose.labels import label, players_label
from rulepress.compose.stock import dice_rolled, token_kinds
from rulepress.compose.texts import link
from rulepress.model.game import Game
from rulepress.model.printing import PrintSettings
from rulepress.model.sizes import Size
from rulepress.model.values import MM, Range
from rulepress.paper.draw.furniture import RULER_WIDTH, STRIP_HEIGHT, ruler, ruler_caption
from rulepress.paper.draw.marks import Layer, PaperPage
from rulepress.paper.draw.mirror import page_as_read
from rulepress.paper.faces.card_faces import printed_decks
from rulepress.paper.kit.layout.boxes import FlowBox, height_of, row, shares, spaced, stack
from rulepress.paper.kit.layout.flow import Band, flow
from rulepress.paper.kit.layout.formatter import BODY, NOTE, STRONG, Formatter, centered
from rulepress.paper.kit.parts.banners import cover_panel, credits_foot
from rulepress.paper.kit.parts.headings import LIST_INDENT, heading, listing
from rulepress.paper.kit.parts.tables import CELL, KEY, Cell, Tabulation, tabulate

MARGIN = 11 * MM
SMALLEST_PANEL = 0.16  # of the page's height
LIST_SIZES = (12.0, 11.0, 10.5, 10.0, 9.5, 9.0, 8.5, 8.0)


@dataclass(frozen=True)
class KitPart:
    """A part of the print-everything file."""

    name: str
    amount: str
    advice: str
    pages: range  # counting from 0, after the cover
    optional: bool = False


def part_anchor(index: int) -> str:
    return f"rulepress part {index}"


class FrontPages:
    """The room above the credits on the pages that open a file of several parts."""

    def __init__(self, fmt: Formatter, page: Size) -> None:
        self._game, self._page, self.width = fmt.game, page, max(page.width - 2 * MARGIN, 1)
        self._foot = credits_foot(fmt, self.width, 6.5, icons=True)
        self.height = max(page.height - 2 * MARGIN - self._foot.height - 3 * MM, 1)

    def holding(self, boxes: Sequence[FlowBox]) -> list[PaperPage]:
        foot = self._foot.at(MARGIN, self._page.height - MARGIN - self._foot.height)
        fills = flow([Band(boxes)], self.height)
        pages = (PaperPage(self._page, (Layer(MARGIN, MARGIN, tuple(fill.marks)), foot)) for fill in fills)
        return [page_as_read(self._game, page) for page in pages]


def rulebook_cover(fmt: Formatter, page: Size) -> PaperPage:
    game, width = fmt.game, max(page.width - 2 * MARGIN, 1)
    fmt = replace(fmt, linked=False, size=min(max(width / 42, 7), 18))
    measure = width * 0.76
    lines = []
    if game.summary:
        lines.append(fmt.fitted(game.summary, measure, centered(NOTE._replace(size=1.12, leading=1.35)), lines=6))
    if game.credits.designer:
        lines.append(fmt.text(label("game.by", designer=game.credits.designer), measure, centered(STRONG), fmt.strong))
    facts = "  ·  ".join(filter(None, (players_label(game.players), *game.needs)))
    lines.append(fmt.fitted(facts, measure, centered(BODY._replace(size=0.85)), fmt.muted, lines=4))
    words = stack([line._replace(before=fmt.size) for line in lines if line.height])
    foot = credits_foot(fmt, width, 6.5, icons=True)
    room = page.height - 2 * MARGIN - foot.height
    panel = cover_panel(
        fmt, label("titles.rulebook"), width, max(min(room * 0.74, room - words.height - 3 * fmt.size), 1)
    )
    if panel.height + words.height > room:
        fmt.overflow(f"the title, summary and credits do not fit on a cover of {page}", "shorten the `summary`")
    below = row([((width - measure) / 2, words)], 0.5, room - panel.height)
    return PaperPage(page, (stack([panel, below, foot]).at(MARGIN, MARGIN),))


def everything_cover(fmt: Formatter, page: Size, parts: Sequence[KitPart], length: int) -> list[PaperPage]:
    """One page if the list allows, with the title taking whatever height the list leaves.

    The parts are numbered as if the cover were `length` pages long.
    """
    front = FrontPages(fmt, page)
    width, height = front.width, front.height
    for size in LIST_SIZES:
        boxes = _inventory(fmt.sized(size), width, parts, length)
        spare = height - height_of(boxes) - boxes[0].before - 1
        if spare >= height * (0.45 if size > 10 else 0.25 if size > 9 else SMALLEST_PANEL):
            break
    seats = fmt.game.print.players or fmt.game.players
    subtitle = " · ".join(filter(None, (label("titles.downloads"), players_label(seats))))
    panel = cover_panel(fmt, subtitle, width, min(max(spare, height * SMALLEST_PANEL), height * 0.62))
    return front.holding([panel, *boxes])


def _inventory(fmt: Formatter, width: float, parts: Sequence[KitPart], last: int) -> list[FlowBox]:
    rows = []
    for index, part in enumerate(parts):
        pages = Range(last + part.pages.start + 1, last + part.pages.stop)
        title = label("kit.optional", name=part.name) if part.optional else part.name
        name = Cell(link(title, part_anchor(index)), KEY._replace(align="left"))
        rows.append([name, Cell(part.amount), Cell(str(pages), centered(CELL)), Cell(part.advice)])
    header = [label(f"kit.{key}") for key in ("inside", "how_many", "pages", "what_to_do")]
    table = tabulate(fmt, Tabulation(header, rows, fold=False), width)
    needs = [*(fmt.game.needs or _likely_needs(fmt.game)), label("kit.scissors")]
    (_, narrow), (left, wide) = shares([2, 3], width, 6 * MM)
    printing = _list(
        fmt, label("kit.print_and_cut"), [*_printing_steps(fmt.game), *_savings(parts, last)], wide, ordered=True
    )
    if wide >= RULER_WIDTH + LIST_INDENT * fmt.size:
        scale = ruler(LIST_INDENT * fmt.size, 0, ruler_caption(fmt.setter))
        printing.append(FlowBox(STRIP_HEIGHT, (scale,), fmt.gap(0.6)))
    bring = _list(fmt, label("kit.bring"), needs, narrow, ordered=False)
    lists = [row([(0, stack(bring)), (left, stack(printing))])]
    if lists[0].height > 1.5 * fmt.tallest:
        lists = [*_list(fmt, label("kit.bring"), needs, width, ordered=False), *printing]
    return [*spaced(table, fmt.gap(1.2)), *spaced(lists, fmt.gap(1.3))]


def _printing_steps(game: Game) -> list[str]:
    shapes = {deck.shape for deck in printed_decks(game)}
    glue = bool(shapes - {"card", "standee"}) or any(kind.count for kind in token_kinds(game))
    wanted = {"ruler": True, "stock": "card" in shapes, "glue": glue}
    return [printing_advice(game.print), *(label(f"advice.{key}") for key in wanted if wanted[key])]


def _savings(parts: Sequence[KitPart], cover: int) -> list[str]:
    """Says which pages hold nothing but optional parts."""
    needed = {page for part in parts if not part.optional for page in part.pages}
    spare = sorted({page for part in parts for page in part.pages} - needed)
    runs = [[page + cover + 1 for _, page in run] for _, run in groupby(enumerate(spare), lambda n: n[1] - n[0])]
    pages = ", ".join(str(Range(run[0], run[-1])) for run in runs)
    return [label("kit.spare_pages", len(spare), pages=pages)] if spare else []


def printing_advice(settings: PrintSettings) -> str:
    """For a file of several parts, which is printed in one go."""
    return label("advice.both_sides" if settings.imposition == "duplex" else "advice.one_side", edge=settings.flip)


def _likely_needs(game: Game) -> list[str]:
    """For a game that does not say: the dice that its scripts roll, and a pencil if there are numbers to keep."""
    return [
        *(label("kit.dice", sides=count) for count in dice_rolled(game)),
        *([label("kit.pencil")] if game.resources else []),
    ]


def _list(fmt: Formatter, title: str, items: Sequence[str], width: float, *, ordered: bool) -> list[FlowBox]:
    lines = [fmt.paragraph(item, width - LIST_INDENT * fmt.size, CELL._replace(leading=1.37)) for item in items]
    return [heading(fmt, title, width), *spaced(listing(fmt, lines, ordered), fmt.gap(0.45))]
