"""A PDF with one card to a page, as print shops ask for."""

from collections.abc import Iterable
from functools import partial

from rulepress.model.game import Game
from rulepress.model.output import Output
from rulepress.model.values import INCH
from rulepress.paper.draw.document import Document
from rulepress.paper.draw.marks import PaperPage, Trim
from rulepress.paper.draw.painter import pdf_file
from rulepress.paper.export.files import Printed, credit_jobs, quantity_job
from rulepress.paper.export.orders import Order
from rulepress.paper.faces.card_faces import SIDES, faces_of
from rulepress.paper.faces.face import Face
from rulepress.paper.jobs import Job

FOLDER = "export/single"
USUAL_BLEED = INCH / 8
ADVICE = "For a print shop: one card to a page, with bleed. The list beside it says how many of each to make."


def single_jobs(game: Game, orders: Iterable[Order]) -> list[Job]:
    """Fronts and backs are two files in the same order. For duplex they are one, each front before its back."""
    card_faces, bleed = faces_of(game), game.print.bleed or USUAL_BLEED
    together = game.print.imposition == "duplex"
    files = {"": SIDES} if together else {"": SIDES[:1], ".backs": SIDES[1:]}
    jobs: list[Job] = []
    faces: list[Face] = []
    for deck, name, cards in orders:
        stem = f"{FOLDER}/{name}"
        for suffix, sides in files.items():
            pages = [(card.id, side, card_faces.face(deck, card, side)) for card, _ in cards for side in sides]
            details = (f"{stem}{suffix}.pdf", deck.label + " (backs)" * bool(suffix), game.language, bleed)
            jobs.append(Job((details, pages), details[0], partial(_single_pdf, *details, pages)))
            faces += (face for _, _, face in pages)
        rows = ((card.name, quantity, 1 + n * (1 + together)) for n, (card, quantity) in enumerate(cards))
        jobs.append(quantity_job(f"{stem}.csv", ("name", "quantity", "page"), rows))
    return jobs + credit_jobs(FOLDER, faces)


def _single_pdf(path: str, title: str, language: str, bleed: float, pages: list[Printed]) -> list[Output]:
    trim = pages[0][2].size
    document = Document(trim.grown(bleed), title, language)
    document.setBleedBox((0, 0, *trim.grown(bleed)))
    document.setTrimBox((bleed, bleed, bleed + trim.width, bleed + trim.height))
    sides = ((face.at(bleed, bleed, bleed), Trim(bleed, bleed, *trim, id, side)) for id, side, face in pages)
    return pdf_file(
        document, [PaperPage(trim.grown(bleed), marks) for marks in sides], path, "cards", title, "", ADVICE
    )
