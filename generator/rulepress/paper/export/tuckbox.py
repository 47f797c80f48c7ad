"""A box to cut, fold and glue, sized to its deck. A deck too thick for one box on the paper gets several."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from math import ceil, floor

from rulepress.compose.labels import label
from rulepress.model.cards import Card, Deck
from rulepress.model.colors import BLACK, WHITE, mix, on_color, over
from rulepress.model.finding import RulepressError
from rulepress.model.game import Game
from rulepress.model.icons import ICON_CREDIT
from rulepress.model.output import Output
from rulepress.model.sizes import Size
from rulepress.model.values import MM
from rulepress.paper.draw.document import Document
from rulepress.paper.draw.furniture import RULER_WIDTH, STRIP_HEIGHT, page_label, ruler, ruler_caption, set_label
from rulepress.paper.draw.marks import Layer, Lettering, Lines, Mark, PaperPage, Shape, owes_credit
from rulepress.paper.draw.painter import pdf_file
from rulepress.paper.export.orders import Order
from rulepress.paper.faces.card_faces import faces_of, printed_cards, size_of
from rulepress.paper.faces.face import Face
from rulepress.paper.geometry import PRINTER_MARGIN, Point, Rect
from rulepress.paper.jobs import Job
from rulepress.paper.press.grid import both_ways, paper_names
from rulepress.paper.typeset.lines import Style

CARD_THICKNESS = 0.32 * MM
EASE = 1.5 * MM  # how much larger the box is than what it holds, each way
LEAST_DEPTH = 6 * MM
TUCK = 14 * MM
GLUE_TAB = 9 * MM
LABEL_ROOM = 2 * STRIP_HEIGHT + 2 * MM


@dataclass(frozen=True)
class Net:
    """From the left: a side, the front, a side, the back, the glue tab. The lids hinge on the back."""

    width: float
    height: float
    depth: float

    @property
    def size(self) -> Size:
        return Size(2 * (self.width + self.depth) + GLUE_TAB, self.height + 2 * (self.depth + TUCK))

    @property
    def edges(self) -> tuple[float, float, float, float]:
        """Where each of the four walls ends."""
        return self.depth, self.depth + self.width, 2 * self.depth + self.width, 2 * (self.depth + self.width)

    def cut(self) -> tuple[Point, ...]:
        """The outline, with the top of the walls at 0."""
        side, front, other, back = self.edges
        flap, bevel, depth = min(self.depth + 4 * MM, 14 * MM), min(self.depth / 4, 3 * MM), self.depth
        upper = [
            *((0.0, 0.0), (bevel, flap), (side - bevel, flap), (side, 0.0)),
            *((front, 0.0), (front + bevel, flap), (other - bevel, flap), (other, 0.0)),
            *((other, depth), (other + MM, depth + TUCK / 2), (other + 6 * MM, depth + TUCK)),
            *((back - 6 * MM, depth + TUCK), (back - MM, depth + TUCK / 2), (back, depth), (back, 0.0)),
        ]
        return *((x, -y) for x, y in upper), *self.tab()[1:3], *((x, self.height + y) for x, y in upper[::-1]), (0, 0)

    def tab(self) -> tuple[Point, ...]:
        start, end = self.edges[-1], self.edges[-1] + min(GLUE_TAB, self.depth - MM)
        return (start, 0), (end, 3 * MM), (end, self.height - 3 * MM), (start, self.height)

    def folds(self) -> tuple[tuple[Point, Point], ...]:
        side, front, other, back = self.edges
        hinges = ((0.0, side, 0.0), (front, back, 0.0), (other, back, self.depth))
        level = [((start, y), (end, y)) for start, end, out in hinges for y in (-out, self.height + out)]
        return *level, *(((x, self.height), (x, 0.0)) for x in self.edges)


def tuckbox_jobs(game: Game, orders: Iterable[Order]) -> list[Job]:
    card_faces, jobs = faces_of(game), []
    for deck, name, _ in orders:
        for paper in paper_names(game.print):
            path = f"export/tuckbox/{name}-{paper}.pdf"
            plan = _plan(deck, paper)
            words = (game.title, game.version, deck.label, game.language, card_faces.setter.fonts.key)
            inputs = (path, plan, _cover(game, deck), words)
            jobs.append(Job(inputs, path, partial(_tuckbox, game, deck, path, paper, *plan)))
    return jobs


def papers_too_small(game: Game, deck: Deck) -> list[str]:
    return [paper for paper in paper_names(game.print) if _deepest(deck, paper)[0] < LEAST_DEPTH]


def _deepest(deck: Deck, paper: str) -> tuple[float, Size]:
    """The depth of the deepest box that fits, and the way round that the page then lies."""
    flat = Net(*size_of(deck).grown(EASE / 2), depth=0).size

    def depth(page: Size) -> float:
        width, height = page.grown(-PRINTER_MARGIN - MM)
        return min(width - flat.width, height - LABEL_ROOM - flat.height) / 2

    page = max(both_ways(paper), key=depth)
    return depth(page), page


def _plan(deck: Deck, paper: str) -> tuple[Size, list[int]]:
    """The page, and how many cards each box holds."""
    depth, page = _deepest(deck, paper)
    if depth < LEAST_DEPTH:
        raise RulepressError(f"a box for cards of {size_of(deck)} does not fit on {paper} paper; use larger paper")
    total = deck.copies * sum(card.count for card in printed_cards(deck))
    boxes = ceil(total / floor((depth - EASE) / CARD_THICKNESS))
    return page, [total // boxes + (box < total % boxes) for box in range(boxes)]


def _cover(game: Game, deck: Deck) -> Face:
    """The deck's own back, whatever its cards have."""
    return faces_of(game).face(deck, Card(), "back", game.print.low_ink)


def _tuckbox(game: Game, deck: Deck, path: str, paper: str, page: Size, counts: list[int]) -> list[Output]:
    title, setter = label("titles.box", deck=deck.label), faces_of(game).setter
    edge, pages = PRINTER_MARGIN + MM, []
    foot = page.height - edge - STRIP_HEIGHT
    for number, count in enumerate(counts, 1):
        net = Net(*size_of(deck).grown(EASE / 2), max(count * CARD_THICKNESS + EASE, LEAST_DEPTH))
        box = tuple(_net_marks(game, deck, net, f" {number}/{len(counts)}" * (len(counts) > 1)))
        holds = " · ".join([label("count.holds", count), *[ICON_CREDIT] * owes_credit(box)])
        marks = (
            Layer((page.width - net.size.width) / 2, (page.height - LABEL_ROOM - net.height) / 2, box),
            ruler(edge, foot, ruler_caption(setter)),
            page_label(edge + RULER_WIDTH + 2 * MM, foot, set_label(setter, holds, page.width / 3)),
            page_label(edge, foot - STRIP_HEIGHT, set_label(setter, label("advice.box"), page.width - 2 * edge)),
        )
        pages.append(PaperPage(page, marks))
    return pdf_file(Document(page, title, game.language), pages, path, "box", title, paper, label("advice.box"))


def _net_marks(game: Game, deck: Deck, net: Net, part: str) -> Iterator[Mark]:
    cover = _cover(game, deck)
    inked = faces_of(game).proof(deck, Card(), "back").inked
    fills = (over(figure.fill) for figure, _, _ in inked if isinstance(figure, Shape) and figure.fill)
    color = WHITE if game.print.low_ink else next(fills, WHITE)
    side, front, other, back = net.edges
    yield Lines((net.cut(),), "", fill=color)
    yield Lines((net.tab(),), "", fill=mix(color, 0.12))
    yield from (cover.at(x + EASE / 2, EASE / 2, EASE / 2) for x in (side, other))
    names = (deck.label + part, deck.label + part if game.bare else game.title)
    for x, words in zip((0.0, front), names, strict=True):
        yield Layer(x, net.height, (_title(game, words, net.height, net.depth, color),), degrees=90)
    yield Layer(back, 0, (_title(game, names[0], net.width, net.depth, color),), degrees=180)
    yield Lines((net.cut(),), BLACK, 0.4)
    yield Lines(net.folds(), mix(on_color(color), 0.6, color), 0.4, (3, 2))


def _title(game: Game, words: str, width: float, height: float, ground: str) -> Mark:
    room = Rect(0, 0, width, height).grown(-1.2 * MM)
    style = Style(16, "heading", align="center", leading=1)
    setter = faces_of(game).setter
    title = setter.fit(setter.printable(words), style, room.width, room.height, least=3)
    return Lettering(room.x, (height - title.height) / 2, title, on_color(ground), ground)
