"""Lays a game out for Tabletop Simulator: what is common in the middle, and seats along the two long sides."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from rulepress.compose.piles import place_name
from rulepress.model.boards import Board
from rulepress.model.cards import Card, Deck
from rulepress.model.piles import Pile
from rulepress.model.sizes import Size
from rulepress.model.stats import starting_cards
from rulepress.model.table_size import members_of, table_size
from rulepress.model.values import INCH
from rulepress.paper.boards.face import board_count, board_face, board_plan, printed_boards
from rulepress.paper.export.tabletop_objects import ObjectMaker, State, TableObject, transform
from rulepress.paper.faces.card_faces import printed_cards, printed_decks
from rulepress.paper.names import file_names

FELT = Size(54 * INCH, 34 * INCH)  # what is larger is scaled down, all alike
GAP = 0.6 * INCH
SEAT_WIDTH = 12 * INCH
HANDS_AT = 20  # units from the middle, just off the table
SEAT_COLORS = ("White", "Red", "Green", "Blue", "Yellow", "Purple", "Orange", "Teal", "Pink", "Brown")
# Only the first time: a game that is saved in play keeps its order.
SHUFFLE = 'function onLoad(state) if state ~= "dealt" then self.shuffle() end end\nfunction onSave() return "dealt" end'

Copies = list[tuple[Deck, Card]]


class Standing(NamedTuple):
    """An object with its middle at `x` and `y`, or without one a point that cards snap to. `level` 1 is on a board."""

    state: State | None
    x: float
    y: float
    level: int = 0


class Cluster(NamedTuple):
    """Things that keep together, measured from their top left."""

    size: Size
    things: list[Standing]

    def at(self, x: float, y: float) -> list[Standing]:
        return [thing._replace(x=thing.x + x, y=thing.y + y) for thing in self.things]


class TableLayer:
    """`objects` and `snaps` are as a save lists them."""

    def __init__(self, maker: ObjectMaker, loose: Sequence[TableObject]) -> None:
        self._maker, self._game = maker, maker.game
        game, self._stems = maker.game, file_names(maker.game.boards, "board")
        self._left: Counter[tuple[str, str]] = Counter()
        for deck in printed_decks(game):
            self._left.update({(deck.id, card.id): card.count * deck.copies for card in printed_cards(deck)})
        self._boards = [board for board in printed_boards(game) for _ in range(board_count(game, board))]
        self._seats = min(table_size(game), len(SEAT_COLORS))
        self.objects: list[State] = []
        self.snaps: list[State] = []
        seated = [id for id, role in game.roles.items() if role.count is None]
        hands: list[Copies] = [[] for _ in range(self._seats)]
        seats = [_in_rows(list(self._member(seated, hand)), 2 * SEAT_WIDTH) for hand in hands]
        common = [id for id, role in game.roles.items() if role.single]
        others = [id for id in game.roles if id not in (*seated, *common) for _ in range(members_of(game, id))]
        apart = [cluster for role in others for cluster in self._member([role])]
        middle = [*self._member(common, owns_rest=True), *apart, *map(_alone, loose)]
        self._lay(_in_rows(middle, FELT.width), seats, hands)

    def _member(self, roles: Sequence[str], hand: Copies | None = None, owns_rest: bool = False) -> Iterator[Cluster]:
        """The boards and piles of one holder. Whoever `owns_rest` comes last, and has all that is not yet dealt."""
        game = self._game
        piles = []
        for pile in (pile for pile in game.piles.values() for role in roles if role in pile.of):
            cards = self._dealt(pile)
            if pile.kind == "hand" and hand is not None:
                hand += cards
            elif cards:
                piles.append((pile.id, cards, pile.viewers != "all", pile.kind == "deck"))
        for deck in printed_decks(game) if owns_rest else ():
            if cards := [(deck, card) for card in deck.cards.values() for _ in range(self._left[deck.id, card.id])]:
                piles.append((deck.id, cards, True, False))
        own = [board for board in {board.id: board for board in self._boards}.values() if board.of in roles]
        for board in list(self._boards) if owns_rest else own:
            self._boards.remove(board)
            yield self._board(board, piles)
        yield from (_alone(self._pile(*pile)) for pile in piles)

    def _board(self, board: Board, piles: list[tuple[str, Copies, bool, bool]]) -> Cluster:
        """Takes from `piles` those that have a place on it."""
        face, spots = board_face(self._game, board), board_plan(self._game, board).spots
        tile = self._maker.piece(self._stems[board.id], board.label, face)
        things = [Standing({**tile.state, "Locked": True}, face.size.width / 2, face.size.height / 2)]
        for id in board.pile_places:
            places = [spot.rect.center for spot in spots if (spot.kind, spot.id) == ("pile", id)]
            things += [Standing(None, *place, 1) for place in places]
            if pile := next((pile for pile in piles if pile[0] == id), None):
                piles.remove(pile)
                _, cards, face_down, shuffled = pile
                heaps = [[card] for card in cards] if len(cards) <= len(places) and not shuffled else [cards]
                states = (self._pile(id, heap, face_down, shuffled).state for heap in heaps)
                things += [Standing(state, *place, 1) for state, place in zip(states, places, strict=False)]
        return Cluster(face.size, things)

    def _dealt(self, pile: Pile) -> Copies:
        cards: Copies = []
        for card, count in starting_cards(self._game, pile, table_size(self._game)):
            homes = [deck for deck in self._game.decks.values() if (deck.id, card.id) in self._left]
            if deck := max(homes, key=lambda deck: self._left[deck.id, card.id], default=None):
                self._left[deck.id, card.id] -= count
                cards += [(deck, deck.cards[card.id])] * count
        return cards

    def _pile(self, id: str, cards: Copies, face_down: bool, shuffled: bool) -> TableObject:
        made = self._maker.pile(place_name(self._game, id), cards, face_down)
        return made._replace(state={**made.state, "LuaScript": SHUFFLE}) if shuffled and cards[1:] else made

    def _lay(self, middle: Cluster, seats: Sequence[Cluster], hands: Sequence[Copies]) -> None:
        along = ceil(len(seats) / 2)
        pitch = max(max(seat.size.width for seat in seats) + GAP, min(SEAT_WIDTH, FELT.width / along))
        reach = middle.size.height / 2 + GAP + max(seat.size.height for seat in seats)
        scale = min(1, FELT.width / max(along * pitch, middle.size.width), FELT.height / 2 / reach)
        for thing in middle.at(-middle.size.width / 2, -middle.size.height / 2):
            self._put(thing, scale, far=False)
        for index, (seat, hand) in enumerate(zip(seats, hands, strict=True)):
            far = index >= along
            x = pitch * (index % along - ((len(seats) - along if far else along) - 1) / 2)
            for thing in seat.at(x - seat.size.width / 2, FELT.height / 2 / scale - seat.size.height):
                self._put(thing, scale, far)
            width, edge = pitch * scale / INCH - 1, HANDS_AT * INCH / scale
            sides = {"scaleX": round(width / scale, 4), "scaleY": 5, "scaleZ": round(4 / scale, 4)}
            zone = {"Name": "HandTrigger", "FogColor": SEAT_COLORS[index], "Transform": transform(turn=180) | sides}
            self._put(Standing({**zone, "Locked": True}, x, edge, 3), scale, far)
            for number, card in enumerate(hand):
                offset = (number - (len(hand) - 1) / 2) * min(INCH, pitch / 2 / len(hand))
                self._put(Standing(self._maker.pile("", [card], False).state, x + offset, edge, 3), scale, far)

    def _put(self, thing: Standing, scale: float, far: bool) -> None:
        """A far seat is a near one, turned about the middle of the table."""
        sign = -scale / INCH if far else scale / INCH
        x, y, z = round(thing.x * sign, 3), 1.0 + 0.5 * thing.level, round(-thing.y * sign, 3)
        if thing.state is None:
            self.snaps.append({"Position": {"x": x, "y": 1.1, "z": z}})
            return
        state = _scaled(thing.state, scale)
        turn = (state["Transform"]["rotY"] + 180 * far) % 360
        height = y if state.get("Locked") else y + 0.5  # anything loose drops into place
        state["Transform"] |= {"posX": x, "posY": height, "posZ": z, "rotY": turn}
        self.objects.append({"GUID": f"{len(self.objects) + 1:06x}", **state})


def _scaled(state: State, scale: float) -> State:
    """A copy. Flat things keep their thickness."""
    placed, flat = state["Transform"], state["Name"] in ("Card", "Deck", "Custom_Tile", "HandTrigger")
    axes = ("scaleX", "scaleZ") if flat else ("scaleX", "scaleY", "scaleZ")
    copy = {**state, "Transform": placed | {axis: round(placed[axis] * scale, 4) for axis in axes}}
    if "ContainedObjects" in state:
        copy["ContainedObjects"] = [_scaled(inner, scale) for inner in state["ContainedObjects"]]
    return copy


def _alone(thing: TableObject) -> Cluster:
    return Cluster(thing.size, [Standing(thing.state, thing.size.width / 2, thing.size.height / 2)])


def _in_rows(clusters: Sequence[Cluster], width: float) -> Cluster:
    """The tallest first. What is small stands in columns beside what is large."""
    things: list[Standing] = []
    left = right = top = foot = y = 0.0
    widest = 0.0
    for cluster in sorted(clusters, key=lambda cluster: -cluster.size.height):
        if y + cluster.size.height > foot or left + cluster.size.width > width:
            left, y = right, top
            if not things or left + cluster.size.width > width:
                left, right, top = 0.0, 0.0, foot + GAP * bool(things)
                y, foot = top, top + cluster.size.height
        things += cluster.at(left, y)
        y, right = y + cluster.size.height + GAP, max(right, left + cluster.size.width + GAP)
        widest = max(widest, right - GAP)
    return Cluster(Size(widest, foot), things)
