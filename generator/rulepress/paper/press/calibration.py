"""A sheet that measures how far a duplex printer moves the back of a page against its front."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rulepress.model.colors import BLACK, WHITE
from rulepress.model.game import Game
from rulepress.model.output import Output
from rulepress.model.sizes import Size
from rulepress.model.source import Source
from rulepress.model.text import Span, Text
from rulepress.model.values import MM
from rulepress.paper.draw.document import Document
from rulepress.paper.draw.furniture import RULER_WIDTH, STRIP_HEIGHT, ruler, ruler_caption
from rulepress.paper.draw.marks import Layer, Lettering, Lines, Mark, PaperPage, Shape
from rulepress.paper.draw.painter import pdf_file
from rulepress.paper.faces.card_faces import faces_of, printed_decks, size_of
from rulepress.paper.geometry import PRINTER_MARGIN, Rect
from rulepress.paper.jobs import Job
from rulepress.paper.press.grid import back_offset, deck_grid, paper_names, upright_page
from rulepress.paper.typeset.lines import Style
from rulepress.paper.typeset.setter import Typesetter

REACH = 6  # millimetres each way
ADVICE = "Print on both sides at 100%, flipping on the {flip} edge. Hold it up to the light, and read the back."
_BACK = (
    "Look at this side against the light. Read where the front's upright line crosses the scale marked “right”, and "
    "where its level line crosses the scale marked “up”. Save those two figures in game.yaml:"
)


def calibration_jobs(game: Game) -> list[Job]:
    """The page lies the same way as those of the first deck, since the offset is measured on the page."""
    jobs, duplex = [], replace(game.print, imposition="duplex")
    for paper in paper_names(game.print):
        grids = (deck_grid(size_of(deck), paper, duplex) for deck in printed_decks(game) if deck.shape == "card")
        page = next((grid.page for grid in grids if grid), upright_page(paper))
        path = f"export/calibration/calibration-{paper}.pdf"
        inputs = (path, page, game.print.flip, game.print.offset, faces_of(game).setter.fonts.key)
        jobs.append(Job(inputs, path, partial(_calibration, game, path, paper, page)))
    return jobs


def _calibration(game: Game, path: str, paper: str, page: Size) -> list[Output]:
    setter, title, advice = faces_of(game).setter, "Duplex calibration", ADVICE.format(flip=game.print.flip)
    x, y, arm = page.width / 2, page.height / 2, 32 * MM
    front = (
        *_heading(setter, page, f"{title}: front", (Span("text", advice),)),
        Lines((((x - arm, y), (x + arm, y)), ((x, y - arm), (x, y + arm))), BLACK, 0.7),
        ruler(x - RULER_WIDTH / 2, page.height - 2 * PRINTER_MARGIN - STRIP_HEIGHT, ruler_caption(setter)),
    )
    example = Span("text", "print: {offset: [1.5mm, -0.5mm]}", bold=True)
    right, up = back_offset(game.print)
    back = (
        *_heading(setter, page, f"{title}: back", (Span("text", _BACK), Span("break", "\n"), example)),
        Layer(x, y + 20 * MM, _scale(setter, "right")),
        Layer(x + 20 * MM, y, _scale(setter, "up"), degrees=90),
        Shape(*Rect(x + right, y - up, 0, 0).grown(1.5 * MM), stroke=BLACK, form="ellipse"),
        _note(setter, "With the right offset saved, the cross is in the ring.", 8, x - 25 * MM, y - 20 * MM),
    )
    pages = [PaperPage(page, front), PaperPage(page, back)]
    return pdf_file(Document(page, title, "en"), pages, path, "calibration", title, paper, advice)


def _heading(setter: Typesetter, page: Size, title: str, words: tuple[Span, ...]) -> Iterator[Mark]:
    width, y = min(page.width - 4 * PRINTER_MARGIN, 150 * MM), 2 * PRINTER_MARGIN
    heading = setter.set(title, Style(18, "heading", align="center"), width)
    body = setter.set(Text(Source(""), words), Style(10.5, align="center"), width)
    yield Lettering((page.width - width) / 2, y, heading, BLACK, WHITE)
    yield Lettering((page.width - width) / 2, y + heading.height + MM, body, BLACK, WHITE)


def _scale(setter: Typesetter, name: str) -> tuple[Mark, ...]:
    """Half millimetres, numbered at every third millimetre."""
    steps = range(-2 * REACH, 2 * REACH + 1)
    ticks = tuple(((n * MM / 2, 0), (n * MM / 2, -(2 if n % 2 else 4 if n % 6 else 6) * MM)) for n in steps)
    figures = (_note(setter, f"{n}".replace("-", "−"), 5.5, n * MM, 0.4 * MM) for n in range(-REACH, REACH + 1, 3))
    return Lines(ticks, BLACK, 0.25), *figures, _note(setter, f"{name}, in mm", 8, 0, 3 * MM)


def _note(setter: Typesetter, text: str, size: float, middle: float, y: float) -> Mark:
    return Lettering(middle - 15 * MM, y, setter.set(text, Style(size, align="center"), 30 * MM), BLACK, WHITE)
