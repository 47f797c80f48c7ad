"""Pictures of a piece as one version of a game prints it."""

from io import BytesIO

from rulepress.model.game import Game
from rulepress.paper.boards.face import board_face
from rulepress.paper.draw.document import Document
from rulepress.paper.draw.painter import page_pdf, paint
from rulepress.paper.faces.card_faces import faces_of
from rulepress.paper.kit.reprint import Kind, chosen_pages
from rulepress.paper.press.grid import upright_page
from rulepress.paper.raster import rasterise
from rulepress.site.errata_inputs import Snapshot

_PIXELS_PER_POINT = {"card": 2.5, "board": 0.5, "token": 4.0, "track": 1.6, "sheet": 1.6}


def card_snapshot(game: Game, id: str) -> Snapshot:
    deck = next(deck for deck in game.decks.values() if id in deck.cards)
    face = faces_of(game).face(deck, deck.cards[id])
    return _snapshot(page_pdf(face.page()), face.size, _PIXELS_PER_POINT["card"])


def kit_snapshot(game: Game, kind: Kind, id: str) -> Snapshot | None:
    if kind == "board":
        face = board_face(game, game.boards[id])
        return _snapshot(page_pdf(face.page()), face.size, _PIXELS_PER_POINT[kind])
    document = Document(upright_page("a4"))
    pieces = paint(document, pages := chosen_pages(game, "a4", {(kind, id): 1}))
    if not pieces:  # a token that this version cannot print
        return None
    return _snapshot(document.finish(), pages[0].size, _PIXELS_PER_POINT[kind], pieces[0].box)


def _snapshot(
    pdf: bytes, size: tuple[float, float], scale: float, box: tuple[float, float, float, float] | None = None
) -> Snapshot:
    scale = min(scale, 4000 / max(size))
    image = rasterise(pdf, (round(size[0] * scale), round(size[1] * scale)))
    if box:
        x, y, width, height = (length * scale for length in box)
        image = image.crop((x, image.height - y - height, x + width, image.height - y))
    image.save(file := BytesIO(), "WEBP", quality=85)
    return Snapshot(file.getvalue(), image.width, image.height, "webp")
