"""A sheet that measures how far a duplex printer moves the back of a page against its front."""

from dataclasses import replace
from functools import partial

from rulepress.model.colors import BLACK
from rulepress.model.game import Game
from rulepress.model.output import Output
from rulepress.model.sizes import Size
from rulepress.model.source import Source
from rulepress.model.text import Span, Text
from rulepress.model.values import MM
from rulepress.paper.draw.document import Document
from rulepress.paper.draw.furniture import RULER_WIDTH, draw_ruler, ruler_caption
from rulepress.paper.draw.paths import outline
from rulepress.paper.draw.text import draw_paragraph
from rulepress.paper.faces.studio import printed_decks, size_of, studio_of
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
        grids = (deck_grid(size_of(deck), paper, duplex) for deck in printed_decks(game))
        page = next((grid.page for grid in grids if grid), upright_page(paper))
        path = f"export/calibration/calibration-{paper}.pdf"
        inputs = (path, page, game.print.flip, game.print.offset, studio_of(game).setter.fonts.key)
        jobs.append(Job(inputs, path, partial(_calibration, game, path, paper, page)))
    return jobs


def _calibration(game: Game, path: str, paper: str, page: Size) -> list[Output]:
    setter, title, advice = studio_of(game).setter, "Duplex calibration", ADVICE.format(flip=game.print.flip)
    document = Document(page, title, "en")
    x, y, arm = page.width / 2, page.height / 2, 32 * MM
    _draw_heading(document, setter, page, f"{title}: front", (Span("text", advice),))
    document.emit(
        f"0.7 w {x - arm:.2f} {y:.2f} m {x + arm:.2f} {y:.2f} l {x:.2f} {y - arm:.2f} m {x:.2f} {y + arm:.2f} l S"
    )
    draw_ruler(document, ruler_caption(setter), x - RULER_WIDTH / 2, 2 * PRINTER_MARGIN)
    document.showPage()

    example = Span("text", "print: {offset: [1.5mm, -0.5mm]}", bold=True)
    _draw_heading(document, setter, page, f"{title}: back", (Span("text", _BACK), Span("break", "\n"), example))
    _draw_scale(document, setter, f"1 0 0 1 {x:.2f} {y - 20 * MM:.2f} cm", "right")
    _draw_scale(document, setter, f"0 1 -1 0 {x + 20 * MM:.2f} {y:.2f} cm", "up")
    right, up = back_offset(game.print)
    document.emit(f"0.5 w {outline('ellipse', Rect(x + right, y + up, 0, 0).grown(1.5 * MM))} S")
    note = setter.set("With the right offset saved, the cross is in the ring.", Style(8, align="center"), 30 * MM)
    draw_paragraph(document, note, x - 40 * MM, y + 20 * MM, BLACK)
    return [Output(path, "calibration", document.finish(), title, paper, 2, advice=advice)]


def _draw_heading(document: Document, setter: Typesetter, page: Size, title: str, words: tuple[Span, ...]) -> None:
    width, top = min(page.width - 4 * PRINTER_MARGIN, 150 * MM), page.height - 2 * PRINTER_MARGIN
    heading = setter.set(title, Style(18, "heading", align="center"), width)
    body = setter.set(Text(Source(""), words), Style(10.5, align="center"), width)
    draw_paragraph(document, heading, (page.width - width) / 2, top, BLACK)
    draw_paragraph(document, body, (page.width - width) / 2, top - heading.height - MM, BLACK)


def _draw_scale(document: Document, setter: Typesetter, placing: str, name: str) -> None:
    """Half millimetres, numbered at every third millimetre."""
    steps = range(-2 * REACH, 2 * REACH + 1)
    ticks = " ".join(
        f"{n * MM / 2:.2f} 0 m {n * MM / 2:.2f} {(2 if n % 2 else 4 if n % 6 else 6) * MM:.2f} l" for n in steps
    )
    document.emit(f"q {placing} 0.25 w {ticks} S")
    labels = [(f"{mark}".replace("-", "−"), 5.5, mark * MM, -0.4 * MM) for mark in range(-REACH, REACH + 1, 3)]
    for text, size, x, top in (*labels, (f"{name}, in mm", 8, 0.0, -3 * MM)):
        draw_paragraph(document, setter.set(text, Style(size, align="center"), 30 * MM), x - 15 * MM, top, BLACK)
    document.emit("Q")
