"""A deck as DriveThruCards takes it: one PDF/X-1a file, with a back and then a front for every copy."""

from collections.abc import Iterable
from functools import partial

from rulepress.model.game import Game
from rulepress.model.output import Output, Piece
from rulepress.model.progress import tracked
from rulepress.paper.draw.marks import Mark, PaperPage
from rulepress.paper.draw.painter import paint
from rulepress.paper.export.files import Printed, credit_jobs
from rulepress.paper.export.flatten import flatten
from rulepress.paper.export.inks import BUNDLED_CONDITION, inks_of, press_profile
from rulepress.paper.export.orders import Order
from rulepress.paper.export.pdfx import PressDocument
from rulepress.paper.export.shops import Canvas
from rulepress.paper.faces.card_faces import SIDES, faces_of
from rulepress.paper.faces.face import Face
from rulepress.paper.files import File
from rulepress.paper.jobs import Job

PRESET = "drivethrucards"
ADVICE = "For DriveThruCards: PDF/X-1a in CMYK, with bleed. Each copy of a card is its back, then its front."


def drivethru_jobs(game: Game, orders: Iterable[Order]) -> list[Job]:
    card_faces, condition = faces_of(game), "" if game.print.profile else BUNDLED_CONDITION
    jobs: list[Job] = []
    faces: list[Face] = []
    for order in orders:
        copies = (card for card, quantity in order.cards for _ in range(quantity))
        pages = [(card.id, side, card_faces.face(order.deck, card, side)) for card in copies for side in SIDES[::-1]]
        path = f"export/{PRESET}/{order.name}.pdf"
        details = (path, order.deck.label, game.language, order.canvas(PRESET), press_profile(game), condition, pages)
        jobs.append(Job(details, path, partial(_press_pdf, *details)))
        faces += (face for _, _, face in pages)
    return jobs + credit_jobs(f"export/{PRESET}", faces)


def _press_pdf(
    path: str, title: str, language: str, canvas: Canvas, profile: File, condition: str, pages: list[Printed]
) -> list[Output]:
    document = PressDocument(canvas.page, canvas.cut, title, language, inks_of(profile), condition)
    drawn: dict[str, tuple[bool, tuple[Mark, ...]]] = {}
    for _, side, face in tracked("Separating colours", pages, len(pages)):
        if (name := side + face.key) not in drawn:
            ground, marks = flatten(canvas.showing(face, side))
            drawn[name] = ground is not None, marks
            if ground:
                document.store_ground(name, ground)
        grounded, marks = drawn[name]
        if grounded:
            document.draw_ground(name)
        paint(document, [PaperPage(canvas.page, marks)])
        document.credits |= face.credits
    pieces = tuple(Piece(id, side, number, canvas.cut) for number, (id, side, _) in enumerate(pages, 1))
    return [Output(path, "cards", document.finish(), title, "", len(pages), pieces, ADVICE)]
