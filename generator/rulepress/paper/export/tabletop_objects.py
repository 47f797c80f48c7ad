"""Cards, tiles and standees as Tabletop Simulator's objects, and the pictures that they need."""

from collections.abc import Sequence
from functools import partial
from math import ceil, floor
from typing import Any, NamedTuple
from urllib.parse import quote

from rulepress.model.cards import Card, Deck
from rulepress.model.game import Game
from rulepress.model.output import Output
from rulepress.model.record import fingerprint
from rulepress.model.sizes import Size
from rulepress.model.values import INCH, MM
from rulepress.paper.art.bitmap import PRINT_DPI
from rulepress.paper.draw.marks import PaperPage, credit_line, credits_of
from rulepress.paper.draw.painter import page_pdf
from rulepress.paper.faces.card_faces import SIDES, faces_of, has_own_backs, printed_cards, size_of
from rulepress.paper.faces.face import Face
from rulepress.paper.jobs import Job
from rulepress.paper.names import deck_names, file_names

FOLDER = "export/tabletop-simulator"
MOST_COLUMNS, MOST_ROWS = 10, 7
LONGEST_SIDE = 4096  # pixels
# One of its units is taken for an inch. These are the depths of its objects at a scale of 1.
CARD_DEPTH, TILE_DEPTH, FIGURE_HEIGHT = 3.06 * INCH, 2 * INCH, 2 * INCH
_TILE_TYPES = {"hex": 1, "flat-hex": 1, "round": 2}

State = dict[str, Any]


class TableObject(NamedTuple):
    """`size` is the room that it takes on the table."""

    state: State
    size: Size


def transform(scale: float = 1.0, turn: float = 0, face_down: bool = False) -> State:
    """`turn` is clockwise, from upright as the nearest seat sees it."""
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": (180 + turn) % 360, "rotZ": 180 * face_down}
    return {**place, "scaleX": round(scale, 4), "scaleY": 1, "scaleZ": round(scale, 4)}


class ObjectMaker:
    """Gathers a job for each picture. The program keeps a picture for ever by its address, so its content names it."""

    def __init__(self, game: Game, prefix: str) -> None:
        self.game, self.prefix = game, prefix
        self.jobs: dict[str, Job] = {}
        self.faces: list[Face] = []
        self._names = deck_names(game)
        self._cards: dict[str, dict[str, State]] = {}

    def pile(self, name: str, cards: Sequence[tuple[Deck, Card]], face_down: bool = True) -> TableObject:
        """Top first. Cards alone make a deck, and anything else a bag."""
        states = [self._copies(deck)[card.id] for deck, card in cards]
        size = Size(*map(max, zip(*(size_of(deck) for deck in {d.id: d for d, _ in cards}.values()), strict=True)))
        if any(deck.shape != "card" for deck, _ in cards):
            return bag(name, states, size)
        states = [{**state, "Transform": {**state["Transform"], "rotZ": 180 * face_down}} for state in states]
        if len(states) == 1:  # a deck of one card does not load
            return TableObject(states[0], size)
        states = states if face_down else states[::-1]
        deck = {
            "Name": "Deck",
            "Nickname": name,
            **{key: states[0][key] for key in ("Transform", "SidewaysCard")},
            "DeckIDs": [state["CardID"] for state in states],
            "CustomDeck": {number: sheet for state in states for number, sheet in state["CustomDeck"].items()},
            "ContainedObjects": states,
        }
        return TableObject(deck, size)

    def piece(self, stem: str, name: str, front: Face, back: Face | None = None, text: str = "") -> TableObject:
        """A tile, or for a standee a figure. A hex tile has flat sides above and below, on a square picture."""
        turn, is_hex = 90 * (front.shape == "hex"), "hex" in front.shape
        page = Size(max(front.size), max(front.size)) if is_hex else front.size
        x, y = (page.width - front.size.width) / 2, (page.height - front.size.height) / 2
        urls = [
            self._picture(stem, PaperPage(page, (face.at(x, y, 5 * MM * is_hex or 0, turn),)), [face], (1, 1))
            for face in (front, back or front)
        ]
        image: State = {"ImageURL": urls[0], "ImageSecondaryURL": urls[1]}
        if front.shape == "standee":
            kind, placed = "Figurine_Custom", transform(page.height / FIGURE_HEIGHT)
            placed["scaleY"] = placed["scaleX"]
        else:
            kind, placed = "Custom_Tile", transform(page.height / TILE_DEPTH, turn)
            image["CustomTile"] = {"Type": _TILE_TYPES.get(front.shape, 0), "Thickness": 0.1, "Stretch": True}
        state = {"Name": kind, "Nickname": name, "Description": text, "Transform": placed, "CustomImage": image}
        return TableObject({**state, "ColorDiffuse": dict.fromkeys("rgb", 1)}, front.size)

    def _copies(self, deck: Deck) -> dict[str, State]:
        if deck.id not in self._cards:
            self._cards[deck.id] = self._on_sheets(deck) if deck.shape == "card" else self._one_by_one(deck)
        return self._cards[deck.id]

    def _one_by_one(self, deck: Deck) -> dict[str, State]:
        face, cards, stems, states = faces_of(self.game).face, printed_cards(deck), file_names(deck.cards, "card"), {}
        backed = has_own_backs(self.game, deck, cards)
        for card in cards:
            sides = face(deck, card), face(deck, card, "back") if backed else None
            stem = f"{self._names[deck.id]}.{stems[card.id]}"
            states[card.id] = self.piece(stem, card.name, *sides, _plain(card)).state
        return states

    def _on_sheets(self, deck: Deck) -> dict[str, State]:
        """Sheets are numbered through the whole game, as a card's id is made from its sheet's number."""
        cards, capacity, states = printed_cards(deck), MOST_COLUMNS * MOST_ROWS, {}
        earlier = list(self.game.decks.values())[: list(self.game.decks).index(deck.id)]
        first = 1 + sum(ceil(len(other.cards) / capacity) for other in earlier)
        size = size_of(deck)
        sideways = size.width > size.height  # such a card is kept upright, and marked
        slot = size.turned() if sideways else size
        placed = transform(slot.height / CARD_DEPTH, 90 * sideways)
        for number, start in enumerate(range(0, len(cards), capacity), first):
            batch, stem = cards[start : start + capacity], f"{self._names[deck.id]}.{number}"
            fronts, backs = ([faces_of(self.game).face(deck, card, side) for card in batch] for side in SIDES)
            shape, unique = _sheet_shape(len(batch), slot), len({face.key for face in backs}) > 1
            sheet = {
                "FaceURL": self._sheet(stem, fronts, shape, slot),
                "BackURL": self._sheet(
                    f"{stem}.back", backs if unique else backs[:1], shape if unique else (1, 1), slot
                ),
                "NumWidth": shape[0],
                "NumHeight": shape[1],
                "BackIsHidden": True,  # else the last slot would be taken for the hidden face
                "UniqueBack": unique,
            }
            for index, card in enumerate(batch):
                words = {"Name": "Card", "Nickname": card.name, "Description": _plain(card)}
                look = {"Transform": placed, "SidewaysCard": sideways, "CustomDeck": {str(number): sheet}}
                states[card.id] = {**words, "CardID": 100 * number + index, **look}
        return states

    def _sheet(self, stem: str, faces: Sequence[Face], shape: tuple[int, int], slot: Size) -> str:
        size, (columns, rows) = faces[0].size, shape
        x, y, turn = (slot.width - size.width) / 2, (slot.height - size.height) / 2, 90 * (size != slot)
        marks = tuple(
            face.at(x + n % columns * slot.width, y + n // columns * slot.height, 0, turn)
            for n, face in enumerate(faces)
        )
        return self._picture(stem, PaperPage(Size(columns * slot.width, rows * slot.height), marks), faces, shape)

    def _picture(self, stem: str, page: PaperPage, faces: Sequence[Face], shape: tuple[int, int]) -> str:
        """Its address."""
        name = f"{stem}.{fingerprint(page.size, faces)[:12]}.png"
        path = f"{FOLDER}/{name}"
        self.jobs[path] = Job((path, shape, faces), path, partial(_png, path, page, *shape))
        self.faces += faces
        return self.prefix + quote(name)


def bag(name: str, states: Sequence[State], size: Size) -> TableObject:
    """One thing by itself needs none."""
    if len(states) == 1:
        return TableObject(states[0], size)
    state = {"Name": "Bag", "Nickname": name, "Transform": transform(), "ContainedObjects": list(states)}
    return TableObject(state, Size(3 * INCH, 3 * INCH))


def _plain(card: Card) -> str:
    return card.text.plain if card.text else ""


def _sheet_shape(count: int, card: Size) -> tuple[int, int]:
    """The columns and rows that leave each card the most pixels. A sheet must be at least two each way."""
    shapes = ((columns, max(ceil(count / columns), 2)) for columns in range(2, MOST_COLUMNS + 1))
    allowed = (shape for shape in shapes if shape[1] <= MOST_ROWS)
    return min(allowed, key=lambda shape: max(shape[0] * card.width, shape[1] * card.height))


def _png(path: str, page: PaperPage, columns: int, rows: int) -> list[Output]:
    from rulepress.paper.raster import png

    scale = min(PRINT_DPI / INCH, LONGEST_SIDE / max(page.size))
    width, height = page.size.width / columns, page.size.height / rows
    size = (columns * floor(width * scale + 1e-6), rows * floor(height * scale + 1e-6))
    data = png(page_pdf(page), size, scale * INCH, credit_line(credits_of(page.marks)))
    return [Output(path, "image", data, pixels=size)]
