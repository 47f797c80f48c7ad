"""Pages for a cutting machine, and for each an SVG of its cuts. Both have the same registration marks."""

from collections.abc import Iterator, Sequence
from functools import partial

from rulepress.compose.labels import label
from rulepress.model.colors import BLACK
from rulepress.model.game import Game
from rulepress.model.output import Output
from rulepress.model.sizes import Size
from rulepress.model.values import MM
from rulepress.paper.draw.document import Document
from rulepress.paper.draw.marks import Shape, credit_line
from rulepress.paper.draw.painter import pdf_file
from rulepress.paper.draw.paths import POLYGONS
from rulepress.paper.export.orders import Order
from rulepress.paper.geometry import Point
from rulepress.paper.jobs import Job
from rulepress.paper.kit.token_pages import token_cutouts
from rulepress.paper.press.cutouts import Cutout, deck_cutouts
from rulepress.paper.press.grid import both_ways, paper_names
from rulepress.paper.press.piece_pages import PiecePages, fits

FOLDER = "export/cut-lines"
MARK_INSET, MARK_SQUARE, MARK_ARM, MARK_WEIGHT = 10 * MM, 5 * MM, 20 * MM, 0.5 * MM
INSET = 16 * MM  # pieces keep clear of the marks


def cut_line_jobs(game: Game, orders: Sequence[Order]) -> list[Job]:
    sets = [(order.name, order.deck.label, deck_cutouts(game, order.deck, order.cards)) for order in orders]
    sets.append(("tokens", label("titles.tokens"), token_cutouts(game)))
    jobs = []
    for stem, name, cutouts in sets:
        for paper in paper_names(game.print) if cutouts and not papers_too_tight(game, cutouts) else ():
            laid, path = PiecePages(game, name, paper, cutouts, INSET), f"{FOLDER}/{stem}-{paper}"
            jobs.append(Job((path, laid, game.print.flip), path, partial(_files, laid, path, name, paper)))
    return jobs


def papers_too_tight(game: Game, cutouts: Sequence[Cutout]) -> list[str]:
    kinds, papers = set(cutouts), paper_names(game.print)
    return [
        name for name in papers if not any(all(fits(kind, way, INSET) for kind in kinds) for way in both_ways(name))
    ]


def _files(laid: PiecePages, path: str, name: str, paper: str) -> list[Output]:
    marks, step = tuple(_registration(laid.page)), 1 + laid.two_sided
    pages = [page if n % step else page._replace(marks=(*page.marks, *marks)) for n, page in enumerate(laid.pages())]
    document = Document(laid.page, laid.title, laid.game.language)
    files = pdf_file(document, pages, f"{path}.pdf", "cut-sheets", name, paper, label("advice.machine"))
    for number, sheet in enumerate(laid.sheets, 1):
        files.append(Output(f"{path}-{number}.svg", "cut-lines", _svg(laid.page, sheet, marks), name, paper))
    return files


def _registration(page: Size) -> Iterator[Shape]:
    """A square at the top left, and a corner at the top right and the bottom left."""
    near, right, foot = MARK_INSET, page.width - MARK_INSET, page.height - MARK_INSET
    yield Shape(near, near, MARK_SQUARE, MARK_SQUARE, BLACK)
    yield Shape(right - MARK_ARM, near, MARK_ARM, MARK_WEIGHT, BLACK)
    yield Shape(right - MARK_WEIGHT, near, MARK_WEIGHT, MARK_ARM, BLACK)
    yield Shape(near, foot - MARK_WEIGHT, MARK_ARM, MARK_WEIGHT, BLACK)
    yield Shape(near, foot - MARK_ARM, MARK_WEIGHT, MARK_ARM, BLACK)


def _svg(page: Size, sheet: Sequence[tuple[Cutout, Point]], marks: Sequence[Shape]) -> bytes:
    width, height, line = f"{page.width / MM:.3f}", f"{page.height / MM:.3f}", 'fill="none" stroke-width="0.1" stroke'
    groups = {
        'id="registration" fill="black"': [_element(mark, (0, 0)) for mark in marks],
        f'id="cut" {line}="red"': [_element(cut, middle) for cutout, middle in sheet for cut in cutout.cuts],
        f'id="score" {line}="blue"': [_element(fold, middle) for cutout, middle in sheet for fold in cutout.creases],
    }
    extent = f'width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}"'
    root = f'<svg xmlns="http://www.w3.org/2000/svg" {extent}>'
    body = (text for keys, parts in groups.items() if parts for text in (f"<g {keys}>", *parts, "</g>"))
    owed = credit_line(*(cutout.front.credits for cutout, _ in sheet))
    credit = [f"<desc>{owed}</desc>"] * bool(owed)
    return "\n".join((root, *body, *credit, "</svg>\n")).encode()


def _element(shape: Shape, origin: Point) -> str:
    """In millimetres."""
    x, y, width, height = (shape.x + origin[0]) / MM, (shape.y + origin[1]) / MM, shape.width / MM, shape.height / MM
    if shape.form in POLYGONS:
        points = " ".join(f"{x + u * width:.3f},{y + v * height:.3f}" for u, v in POLYGONS[shape.form])
        return f'<polygon points="{points}"/>'
    elements = {
        "ellipse": {"cx": x + width / 2, "cy": y + height / 2, "rx": width / 2, "ry": height / 2},
        "line": {"x1": x, "y1": y, "x2": x + width, "y2": y + height},
        "rect": {"x": x, "y": y, "width": width, "height": height, "rx": shape.radius / MM},
    }
    attributes = " ".join(f'{name}="{value:.3f}"' for name, value in elements[shape.form].items())
    return f"<{shape.form} {attributes}/>"
