"""A deck as separate faces: which file shows which, and the lists that go with them."""

import csv
from collections.abc import Iterable, Sequence
from functools import partial
from io import StringIO
from typing import NamedTuple

from rulepress.model.cards import Card, Deck
from rulepress.model.game import Game
from rulepress.model.icons import ICON_CREDIT
from rulepress.model.output import Output
from rulepress.model.typefaces import EMOJI_CREDIT
from rulepress.model.values import inert
from rulepress.paper.faces.card_faces import CardFaces, Side, faces_of, printed_cards
from rulepress.paper.faces.face import Face
from rulepress.paper.jobs import Job
from rulepress.paper.names import file_names

CREDITS = {
    ICON_CREDIT: """They are by Lorc, Delapouite and the other contributors to https://game-icons.net, and have been \
recoloured.
Licence: https://creativecommons.org/licenses/by/3.0/
""",
    EMOJI_CREDIT: """They are by Twitter and the other contributors to https://github.com/jdecked/twemoji.
Licence: https://creativecommons.org/licenses/by/4.0/
""",
}
KEEP = "Keep this credit with the pictures, or print it in the rules.\n"


Printed = tuple[str, Side, Face]  # with its card's id


class FaceFile(NamedTuple):
    """One file's face. Each card has a front to itself, and cards with the same back share one."""

    name: str
    side: Side
    cards: list[Card]
    faces: CardFaces
    deck: Deck

    def face(self) -> Face:
        return self.faces.face(self.deck, self.cards[0], self.side)


def face_files(game: Game, deck: Deck, backs: bool) -> list[FaceFile]:
    card_faces, cards = faces_of(game), printed_cards(deck)
    shared: dict[str, list[Card]] = {}
    for card in cards if backs else ():
        shared.setdefault(card_faces.face(deck, card, "back").key, []).append(card)
    # The leading space keeps these apart from the cards' own ids.
    usual = next((users for users in shared.values() if len(shared) == 1 or not users[0].back), None)
    back_ids = [" back" if users is usual else f" {users[0].id} back" for users in shared.values()]
    names = file_names([*(card.id for card in cards), *back_ids], "card")
    fronts = [FaceFile(names[card.id], "front", [card], card_faces, deck) for card in cards]
    users_by_id = zip(back_ids, shared.values(), strict=True)
    return fronts + [FaceFile(names[id], "back", users, card_faces, deck) for id, users in users_by_id]


def ready_job(output: Output) -> Job:
    """For a small file that is quicker to make than to plan."""
    return Job((output, output.data), output.path, partial(list, (output,)))


def credit_jobs(folder: str, faces: Iterable[Face]) -> list[Job]:
    owed = {credit for face in faces for credit in face.credits}
    text = "".join(f"{credit}.\n{about}" for credit, about in CREDITS.items() if credit in owed)
    return [ready_job(Output(f"{folder}/CREDITS.txt", "credits", (text + KEEP).encode()))] if text else []


def quantity_job(path: str, header: Sequence[str], rows: Iterable[Sequence[str | int]]) -> Job:
    sheet = StringIO()
    csv.writer(sheet).writerows([header, *([inert(str(cell)) for cell in row] for row in rows)])
    return ready_job(Output(path, "list", sheet.getvalue().encode(), "Quantities"))
