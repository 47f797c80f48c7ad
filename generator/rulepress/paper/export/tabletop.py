"""Sheets of faces, and the saved object that makes them a deck in Tabletop Simulator."""

import json
from collections.abc import Sequence
from functools import partial
from math import ceil, floor
from typing import Any
from urllib.parse import quote

from rulepress.model.cards import Card, Deck
from rulepress.model.game import Game
from rulepress.model.icons import ICON_CREDIT
from rulepress.model.output import Output
from rulepress.model.sizes import Size
from rulepress.model.values import INCH
from rulepress.paper.art.bitmap import PRINT_DPI
from rulepress.paper.draw.marks import PaperPage, owes_credit
from rulepress.paper.draw.painter import page_pdf
from rulepress.paper.export.files import credit_jobs, ready_job
from rulepress.paper.faces.card_faces import faces_of, printed_cards, printed_decks, size_of
from rulepress.paper.faces.face import Face
from rulepress.paper.jobs import Job
from rulepress.paper.names import deck_names

FOLDER = "export/tabletop-simulator"
MOST_COLUMNS, MOST_ROWS = 10, 7
LONGEST_SIDE = 4096  # pixels
ADVICE = "Copy it into Tabletop Simulator's Saved Objects folder. It finds its pictures at the site's base URL."
_FACE_DOWN = {
    "posX": 0,
    "posY": 1,
    "posZ": 0,
    "rotX": 0,
    "rotY": 180,
    "rotZ": 180,
    "scaleX": 1,
    "scaleY": 1,
    "scaleZ": 1,
}


def tabletop_jobs(game: Game, base_url: str) -> list[Job]:
    """`base_url` is the address of the game's output folder. Without it, pictures are named by file alone."""
    prefix = f"{base_url.rstrip('/')}/{FOLDER}/" if base_url else ""
    names = deck_names(game)
    card_faces = faces_of(game)
    jobs = [job for deck in printed_decks(game) for job in _deck_jobs(game, deck, names[deck.id], prefix)]
    cards = [(deck, card) for deck in printed_decks(game) for card in printed_cards(deck)]
    faces = (
        face for deck, card in cards for face in (card_faces.face(deck, card), card_faces.face(deck, card, "back"))
    )
    return jobs + credit_jobs(FOLDER, faces)


def _deck_jobs(game: Game, deck: Deck, name: str, prefix: str) -> list[Job]:
    card_faces, cards, capacity = faces_of(game), printed_cards(deck), MOST_COLUMNS * MOST_ROWS
    jobs, sheets, objects, credited = [], {}, [], False
    for number, start in enumerate(range(0, len(cards), capacity), 1):
        batch = cards[start : start + capacity]
        fronts, backs = (
            [card_faces.face(deck, card) for card in batch],
            [card_faces.face(deck, card, "back") for card in batch],
        )
        unique = len({face.key for face in backs}) > 1
        credited |= any(face.owes_credit for face in fronts + backs)
        shape = _sheet_shape(len(batch), size_of(deck))
        front_file, back_file = f"{name}.{number}.png", f"{name}.{number}.back.png"
        jobs.append(_sheet_job(front_file, fronts, shape))
        jobs.append(_sheet_job(back_file, backs, shape) if unique else _sheet_job(back_file, backs[:1], (1, 1)))
        sheet = {
            "FaceURL": prefix + quote(front_file),
            "BackURL": prefix + quote(back_file),
            "NumWidth": shape[0],
            "NumHeight": shape[1],
            "BackIsHidden": True,  # else the last slot would be taken for the hidden face
            "UniqueBack": unique,
        }
        sheets[str(number)] = sheet
        for slot, card in enumerate(batch):
            objects += [_card_object(card, 100 * number + slot, {str(number): sheet})] * (card.count * deck.copies)
    pile = {
        "Name": "Deck",
        "Nickname": deck.label,
        "Transform": _FACE_DOWN,
        "DeckIDs": [entry["CardID"] for entry in objects],
        "CustomDeck": sheets,
        "ContainedObjects": objects,
    }
    # A deck of one card does not load.
    state = {**(pile if len(objects) > 1 else objects[0]), "GMNotes": ICON_CREDIT * credited}
    saved = {"SaveName": deck.label, "ObjectStates": [state]}
    data = json.dumps(saved, indent=1, ensure_ascii=False).encode()
    return [*jobs, ready_job(Output(f"{FOLDER}/{name}.json", "saved-object", data, deck.label, advice=ADVICE))]


def _card_object(card: Card, id: int, sheet: dict[str, Any]) -> dict[str, Any]:
    words = {"Nickname": card.name, "Description": card.text.plain if card.text else ""}
    return {"Name": "Card", **words, "CardID": id, "Transform": _FACE_DOWN, "CustomDeck": sheet}


def _sheet_shape(count: int, card: Size) -> tuple[int, int]:
    """The columns and rows that leave each card the most pixels. A sheet must be at least two each way."""
    shapes = ((columns, max(ceil(count / columns), 2)) for columns in range(2, MOST_COLUMNS + 1))
    allowed = (shape for shape in shapes if shape[1] <= MOST_ROWS)
    return min(allowed, key=lambda shape: max(shape[0] * card.width, shape[1] * card.height))


def _sheet_job(name: str, faces: Sequence[Face], shape: tuple[int, int]) -> Job:
    path = f"{FOLDER}/{name}"
    return Job((path, shape, faces), path, partial(_sheet, path, faces, *shape))


def _sheet(path: str, faces: Sequence[Face], columns: int, rows: int) -> list[Output]:
    from rulepress.paper.raster import png

    width, height = faces[0].size
    page = Size(columns * width, rows * height)
    marks = tuple(face.at(slot % columns * width, slot // columns * height) for slot, face in enumerate(faces))
    scale = min(PRINT_DPI / INCH, LONGEST_SIDE / max(page))
    size = (columns * floor(width * scale + 1e-6), rows * floor(height * scale + 1e-6))
    data = png(page_pdf(PaperPage(page, marks)), size, scale * INCH, ICON_CREDIT * owes_credit(marks))
    return [Output(path, "image", data, pixels=size)]
