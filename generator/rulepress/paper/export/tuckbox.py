"""A box to cut, fold and glue, sized to its deck. A deck too thick for one box on the paper gets several."""

from functools import partial
from math import ceil, floor
from typing import NamedTuple

from rulepress.model.cards import Card, Deck
from rulepress.model.colors import WHITE, mix, on_color, operands, over
from rulepress.model.counting import counted
from rulepress.model.finding import RulepressError
from rulepress.model.game import Game
from rulepress.model.output import Output
from rulepress.model.sizes import Size
from rulepress.model.values import MM
from rulepress.paper.draw.document import Document
from rulepress.paper.draw.furniture import (
    RULER_WIDTH,
    STRIP_HEIGHT,
    draw_label,
    draw_ruler,
    ruler_caption,
    set_label,
    with_credit,
)
from rulepress.paper.draw.paths import Point, polygon
from rulepress.paper.draw.text import draw_paragraph
from rulepress.paper.faces.marks import Face, Fill
from rulepress.paper.faces.painting import draw_face
from rulepress.paper.faces.studio import printed_cards, printed_decks, size_of, studio_of
from rulepress.paper.geometry import PRINTER_MARGIN, Rect
from rulepress.paper.jobs import Job
from rulepress.paper.names import deck_names
from rulepress.paper.press.grid import both_ways, paper_names
from rulepress.paper.typeset.lines import Style

CARD_THICKNESS = 0.32 * MM
EASE = 1.5 * MM  # how much larger the box is than what it holds, each way
LEAST_DEPTH = 6 * MM
TUCK = 14 * MM
GLUE_TAB = 9 * MM
LABEL_ROOM = 2 * STRIP_HEIGHT + 2 * MM
ADVICE = "Print on card at 100%. Cut along the solid line, score and fold the dashed ones, and glue the pale tab."


class Net(NamedTuple):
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

    def cut(self) -> list[Point]:
        """The outline, with the bottom of the walls at 0."""
        side, front, other, back = self.edges
        flap, bevel, depth = min(self.depth + 4 * MM, 14 * MM), min(self.depth / 4, 3 * MM), self.depth
        upper = [
            *((0.0, 0.0), (bevel, flap), (side - bevel, flap), (side, 0.0)),
            *((front, 0.0), (front + bevel, flap), (other - bevel, flap), (other, 0.0)),
            *((other, depth), (other + MM, depth + TUCK / 2), (other + 6 * MM, depth + TUCK)),
            *((back - 6 * MM, depth + TUCK), (back - MM, depth + TUCK / 2), (back, depth), (back, 0.0)),
            (back + min(GLUE_TAB, depth - MM), -3 * MM),
        ]
        return [(x, self.height + y) for x, y in upper] + [(x, -y) for x, y in reversed(upper)]

    def folds(self) -> list[tuple[Point, Point]]:
        side, front, other, back = self.edges
        hinges = ((0.0, side, 0.0), (front, back, 0.0), (other, back, self.depth))
        level = [((start, y), (end, y)) for start, end, out in hinges for y in (-out, self.height + out)]
        return level + [((x, 0.0), (x, self.height)) for x in self.edges]


def tuckbox_jobs(game: Game) -> list[Job]:
    names, studio, jobs = deck_names(game), studio_of(game), []
    for deck in printed_decks(game):
        for paper in paper_names(game.print):
            path = f"export/tuckbox/{names[deck.id]}-{paper}.pdf"
            plan = _plan(deck, paper)
            words = (game.title, game.version, deck.label, game.language, studio.setter.fonts.key)
            inputs = (path, plan, _cover(game, deck), words)
            jobs.append(Job(inputs, path, partial(_tuckbox, game, deck, path, paper, *plan)))
    return jobs


def _plan(deck: Deck, paper: str) -> tuple[Size, list[int]]:
    """The page, and how many cards each box holds."""
    flat = Net(*size_of(deck).grown(EASE / 2), depth=0).size

    def deepest(page: Size) -> float:
        width, height = page.grown(-PRINTER_MARGIN - MM)
        return min(width - flat.width, height - LABEL_ROOM - flat.height) / 2

    page = max(both_ways(paper), key=deepest)
    if deepest(page) < LEAST_DEPTH:
        raise RulepressError(f"a box for cards of {size_of(deck)} does not fit on {paper} paper; use larger paper")
    total = deck.copies * sum(card.count for card in printed_cards(deck))
    boxes = ceil(total / floor((deepest(page) - EASE) / CARD_THICKNESS))
    return page, [total // boxes + (box < total % boxes) for box in range(boxes)]


def _cover(game: Game, deck: Deck) -> Face:
    """The deck's own back, whatever its cards have."""
    return studio_of(game).face(deck, Card(), "back", game.print.low_ink)


def _tuckbox(game: Game, deck: Deck, path: str, paper: str, page: Size, counts: list[int]) -> list[Output]:
    title, setter = f"{deck.label}: tuck box", studio_of(game).setter
    document = Document(page, title, game.language)
    for number, count in enumerate(counts, 1):
        net = Net(*size_of(deck).grown(EASE / 2), max(count * CARD_THICKNESS + EASE, LEAST_DEPTH))
        x, y = (page.width - net.size.width) / 2, (page.height + LABEL_ROOM - net.height) / 2
        document.emit(f"q 1 0 0 1 {x:.2f} {y:.2f} cm")
        _draw_net(document, game, deck, net, f" {number}/{len(counts)}" * (len(counts) > 1))
        document.emit("Q")
        edge = PRINTER_MARGIN + MM
        draw_ruler(document, ruler_caption(setter), edge, edge)
        holds = with_credit(document, f"Holds {counted(count, 'card')}")
        draw_label(document, set_label(setter, holds, page.width / 3), edge + RULER_WIDTH + 2 * MM, edge)
        draw_label(document, set_label(setter, ADVICE, page.width - 2 * edge), edge, edge + STRIP_HEIGHT)
        document.showPage()
    return [Output(path, "box", document.finish(), title, paper, len(counts), advice=ADVICE)]


def _draw_net(document: Document, game: Game, deck: Deck, net: Net, part: str) -> None:
    cover = _cover(game, deck)
    color = next((mark.figure.color for mark in cover.marks if isinstance(mark.figure, Fill)), WHITE)
    color = WHITE if game.print.low_ink else over(color)
    side, front, other, back = net.edges
    cut = polygon(net.cut())
    document.emit(f"q {operands(color)} rg {cut} f {cut} W n")
    document.emit(f"{operands(mix(color, 0.12))} rg {back:.2f} 0 {GLUE_TAB:.2f} {net.height:.2f} re f Q")
    for x in (side, other):
        draw_face(document, cover, x + EASE / 2, EASE / 2, EASE / 2)
    names = (deck.label + part, deck.label + part if game.bare else game.title)
    for x, words in zip((0.0, front), names, strict=True):
        document.emit(f"q 0 1 -1 0 {x + net.depth:.2f} 0 cm")
        _draw_title(document, game, words, Rect(0, 0, net.height, net.depth), color)
        document.emit("Q")
    document.emit(f"q -1 0 0 -1 {back:.2f} {net.height + net.depth:.2f} cm")
    _draw_title(document, game, names[0], Rect(0, 0, net.width, net.depth), color)
    folds = " ".join(polygon(fold).removesuffix(" h") for fold in net.folds())
    document.emit(f"Q q 0.4 w {cut} S {operands(mix(on_color(color), 0.6, color))} RG [3 2] 0 d {folds} S Q")


def _draw_title(document: Document, game: Game, words: str, panel: Rect, ground: str) -> None:
    room = panel.grown(-1.2 * MM)
    style = Style(16, "heading", align="center", leading=1)
    setter = studio_of(game).setter
    title = setter.fit(setter.printable(words), style, room.width, room.height, least=3)
    draw_paragraph(document, title, room.x, room.center[1] + title.height / 2, on_color(ground), ground)
