"""What lies where on a board. Whatever has no place of its own is set in rows, from the top down."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from rulepress.compose.piles import deck_for, place_name
from rulepress.compose.stock import TrackPlan, track_plan
from rulepress.model.board_points import parse_cells, parse_point
from rulepress.model.boards import Board, BoardSpace, PilePlace, TrackPlace
from rulepress.model.cards import Card
from rulepress.model.colors import over, term_color
from rulepress.model.finding import Finding
from rulepress.model.game import Game
from rulepress.model.kit import Track
from rulepress.model.record import FrozenMap, Record
from rulepress.model.sizes import CARD_SIZES, SMALLEST_PIECE, PieceShape, Size, board_size, piece_size
from rulepress.model.text import Text, literal
from rulepress.model.values import MM, Color, Icon
from rulepress.paper.boards.cells import MOST_CELLS, CellGrid
from rulepress.paper.boards.routes import along, in_rows, round_the_edge
from rulepress.paper.faces.card_faces import faces_of, size_of
from rulepress.paper.faces.stand_alone import LoneCard, lone_card
from rulepress.paper.geometry import Point, Rect
from rulepress.paper.kit.parts.track import MAX_SPACES, space_count, stray_notes
from rulepress.paper.press.guides import bounds
from rulepress.paper.typeset.lines import Style

MARGIN = 8 * MM
GAP = 4 * MM
EASE = 1 * MM  # round a card in its place
TRACK_TITLE = 7 * MM
MOST_SPOTS = 2000


class Spot(NamedTuple):
    """A title, a space, or a place for a card. `kind` and `id` are those of the entry that asks for it."""

    kind: str  # title, space, track or pile
    id: str
    rect: Rect
    card: Card
    shape: PieceShape = "rect"

    def moved(self, right: float, down: float) -> "Spot":
        return self._replace(rect=self.rect._replace(x=self.rect.x + right, y=self.rect.y + down))


class BoardPlan:
    """Lengths are from the board's top left."""

    def __init__(self, game: Game, board: Board) -> None:
        self.game, self.board = game, board
        self.size = board_size(board.size) or CARD_SIZES["poker"]
        self.color = Color(over(board.color or game.theme.accent))
        self.spots: list[Spot] = []
        self.cells: dict[str, Rect] = {}
        self.routes: list[tuple[Point, ...]] = []  # the lines that join spaces
        self.findings: list[Finding] = []
        self._room = Rect(0, 0, *self.size).grown(-min(MARGIN, min(self.size) / 12))
        tracks = sorted(board.track_places.values(), key=lambda place: not place.around)
        loose = [block for place in tracks if (block := self._track(place))]
        blocks = [self._space(space) for space in board.spaces.values() if not parse_cells(space.center)]
        blocks += [self._pile(id, place) for id, place in board.pile_places.items()]
        self._arrange([*loose, *self._in_rows([block for block in blocks if block])])
        self._fill_cells()
        if len(self.spots) > MOST_SPOTS:
            message = f"{board.label} has {len(self.spots):,} spaces in all; the limit is {MOST_SPOTS:,}"
            self._report("print-limit", board, "spaces", message, "draw some as art")
            self.spots = []
        middles = {spot.id: spot.rect.center for spot in reversed(self.spots) if spot.kind == "space"}
        pairs = ((id, other) for id, space in board.spaces.items() for other in space.to)
        self.routes += [(middles[id], middles[other]) for id, other in pairs if id in middles and other in middles]

    @property
    def ground(self) -> LoneCard:
        board = self.board
        card = self._card(board, board.id, board.label, board.text, board.icon, self.color, board.layout or "backdrop")
        return lone_card("board", replace(card, art=board.art), "rect", self.size)

    def lone_cards(self) -> Iterator[tuple[Spot, LoneCard]]:
        for number, spot in enumerate(self.spots):
            yield spot, lone_card(f"spot {number} of", spot.card, spot.shape, Size(*spot.rect[2:]))

    def _arrange(self, blocks: list[list[Spot]]) -> None:
        """The title, then the grid in the room that the blocks leave, then the blocks."""
        board, room = self.board, self._room
        open_room = not any(overlap(room, spot.rect) for spot in self.spots)
        if title := self._title():
            self.spots.append(title)
            room = Rect(room.x, title.rect.bottom + GAP, room.width, room.bottom - title.rect.bottom - GAP)
        extents = [bounds([spot.rect for spot in block]) for block in blocks]
        spare = room.height - sum(extent.height + GAP for extent in extents) + GAP * (not board.grid)
        grid = CellGrid(board.grid, Size(room.width, spare)) if board.grid else None
        if grid and grid.count > MOST_CELLS:
            message = f"the grid has {grid.count:,} cells; the limit is {MOST_CELLS:,}"
            self._report("print-limit", grid.grid, "cell", message, "use larger cells")
            grid = None
        flowing = grid if grid and not grid.grid.center else None
        gap = max(spare - (flowing.size.height if flowing else 0), 0) / (len(blocks) + bool(flowing) + 1)
        gap *= open_room  # what has its own place is likelier to be missed by rows that keep to the top
        y = room.y + gap
        if grid:
            self._lay_grid(grid, self._point(grid.grid.center) or (room.center[0], y + grid.size.height / 2))
            y += grid.size.height + GAP + gap if flowing else 0
        for block, extent in zip(blocks, extents, strict=True):
            self.spots += [spot.moved(room.center[0] - extent.center[0], y - extent.y) for spot in block]
            y += extent.height + GAP + gap

    def _in_rows(self, blocks: Sequence[list[Spot]]) -> list[list[Spot]]:
        rows: list[list[Spot]] = []
        x = self._room.width
        for block in blocks:
            extent = bounds([spot.rect for spot in block])
            if not rows or x + extent.width > self._room.width + 0.01:
                rows.append([])
                x = 0.0
            rows[-1] += [spot.moved(x - extent.x, -extent.center[1]) for spot in block]
            x += extent.width + GAP
        return rows

    def _title(self) -> Spot | None:
        """Art is taken to name its board. A line of text is never dropped."""
        board, room = self.board, self._room
        printed = faces_of(self.game).names_printed(self.game.layouts[board.layout]) if board.layout else ()
        if (board.art or board.layout) and (not board.text or "text" in printed):
            return None
        card = self._card(board, board.id, board.label, board.text, board.icon, self.color, "nameplate")
        rect = self._plate(card, min(max(min(self.size) / 14, 9 * MM), 24 * MM))
        return Spot(
            "title", board.id, rect._replace(x=room.center[0] - rect.width / 2, y=room.y), replace(card, type="title")
        )

    def _plate(self, card: Card, height: float) -> Rect:
        setter, size = faces_of(self.game).setter, height * 0.6
        width = setter.words(card.name, Style(font="heading")).natural_width(size) + height * (1.9 if card.icon else 1)
        if card.text:
            text = setter.words(card.text, Style())
            width = min(max(width, text.natural_width(10) + 2 * height), self._room.width)
            height += text.height(max(width - 2 * height, 20 * MM), 10)
        return Rect(0, 0, min(width, self._room.width), height)

    def _lay_grid(self, grid: CellGrid, middle: Point) -> None:
        self.cells = grid.cells(middle)
        for name in self._known_cells(grid.grid, "without", grid.left_out):
            self.cells.pop(name, None)

    def _fill_cells(self) -> None:
        for space in self.board.spaces.values():
            if self.board.grid and self.cells:
                names, card = self._known_cells(space, "center", parse_cells(space.center) or []), self._labelled(space)
                self.spots += [Spot("space", space.id, self.cells[name], card, self.board.grid.shape) for name in names]

    def _known_cells(self, record: Record, field: str, names: Sequence[str]) -> list[str]:
        for name in (name for name in names if name not in self.cells):
            remedy = f"its cells run from {next(iter(self.cells), '')} to {next(reversed(self.cells), '')}"
            self._report("print-board", record, field, f"the grid has no cell {name}", remedy)
        return [name for name in dict.fromkeys(names) if name in self.cells]

    def _space(self, space: BoardSpace) -> list[Spot]:
        size = piece_size(space.shape, space.size) or self.size
        return self._placed([Spot("space", space.id, Rect(0, 0, *size), self._labelled(space), space.shape)], space)

    def _labelled(self, space: BoardSpace) -> Card:
        unnamed = space.name or space.text or space.value or space.icon or space.art or space.color
        name = space.name if unnamed else Card(id=space.id).label
        card = self._card(space, space.id, name, space.text, space.icon, space.color, space.layout or "space")
        return replace(card, cost=space.value, art=space.art, type="strong" if space.color else "")

    def _pile(self, id: str, place: PilePlace) -> list[Spot]:
        deck = deck_for(self.game, id)
        shape: PieceShape = "rect" if place.size or not deck or deck.shape in ("card", "standee") else deck.shape
        size = (piece_size("rect", place.size) if place.size else deck and size_of(deck)) or CARD_SIZES["poker"]
        size = Size(*(side * (1 + 2 * EASE / min(size)) for side in size)) if "hex" in shape else size.grown(EASE)
        named = self.game.find(id)
        icon, color = getattr(named, "icon", None), getattr(named, "color", None)
        card = replace(self._card(place, id, place_name(self.game, id), None, icon, color, "space"), type="pile")
        rects = (Rect(index * (size.width + EASE), 0, *size) for index in range(place.cards))
        return self._placed([Spot("pile", id, rect, card, shape) for rect in rects], place)

    def _placed(self, block: list[Spot], entry: BoardSpace | PilePlace) -> list[Spot]:
        """Puts the block where its entry says, or else gives it back."""
        if not (middle := self._point(entry.center)):
            return block
        x, y = bounds([spot.rect for spot in block]).center
        self.spots += [spot.moved(middle[0] - x, middle[1] - y) for spot in block]
        return []

    def _track(self, place: TrackPlace) -> list[Spot]:
        track = self.game.tracks.get(place.id) or Track(id=place.id, at=place.at)
        plan = track_plan(self.game, replace(track, name=place.name or track.name, spaces=place.spaces or track.spaces))
        count, side = space_count(plan), place.size or track.size
        if count > MAX_SPACES:
            message = f"the track {plan.name} has {count} spaces; the limit is {MAX_SPACES}"
            self._report("print-limit", place, "spaces", message, "give it fewer `spaces`")
            return []
        self.findings += stray_notes(plan)
        title = self._card(place, place.id, plan.name, track.text, plan.icon, plan.color, "nameplate")
        plate = self._plate(title, TRACK_TITLE)
        if place.around:
            rects = round_the_edge(count, self._room, side)
            self._room = self._room.grown(-rects[0].width - GAP)
            plate = plate._replace(x=self._room.x, y=self._room.bottom - plate.height)
            self._room = self._room._replace(height=self._room.height - plate.height - GAP / 2)
        elif points := [point for written in place.path if (point := self._point(written))]:
            rects = along(count, points, side)
            self.routes += pairwise(rect.center for rect in rects)
            plate = self._beside(plate, rects)
        else:
            rects = in_rows(count, self._room.width, side)
            plate = plate._replace(y=-plate.height - MM)
        if min(min(rect[2:]) for rect in rects) < 0.7 * SMALLEST_PIECE:
            message = f"the {count} spaces of the track {plan.name} do not fit"
            self._report("print-board", place, "spaces", message, "give it fewer `spaces`, or more room")
            return []
        shape: PieceShape = "round" if place.path else "rect"
        spaces = (Spot("track", place.id, rect, self._number(plan, n), shape) for n, rect in enumerate(rects))
        block = [Spot("track", place.id, plate, title), *spaces]
        if place.around or place.path:
            self.spots += block
            return []
        return block

    def _beside(self, plate: Rect, spaces: Sequence[Rect]) -> Rect:
        """Above the first space, or else on whichever side of it is clear."""
        first, whole = spaces[0], Rect(0, 0, *self.size)
        x, y = first.center[0] - plate.width / 2, first.center[1] - plate.height / 2
        x = min(max(x, MM), whole.width - plate.width - MM)
        corners = [(x, first.y - plate.height - MM), (x, first.bottom + MM)]
        corners += [(first.x - plate.width - MM, y), (first.right + MM, y)]
        trials = [plate._replace(x=x, y=y) for x, y in corners]
        inside = [trial for trial in trials if all(whole.holds(*corner) for corner in trial.corners)] or trials
        return min(inside, key=lambda trial: sum(overlap(trial, space) for space in spaces))

    def _number(self, plan: TrackPlan, index: int) -> Card:
        number = plan.spaces.low + index
        note = plan.track.notes.get(str(number), "")
        card = self._card(plan.track, plan.track.id, "", literal(note) if note else None, None, plan.color, "space")
        kind = "start" if number == plan.start else "" if number % 5 else "strong"
        return replace(card, cost=str(number).replace("-", "−") * (number <= plan.spaces.high), type=kind)

    def _card(
        self, source: Record, id: str, name: str, text: Text | None, icon: str | None, color: str | None, layout: str
    ) -> Card:
        """Its id is the board's, by which findings name it."""
        tint = Color(over(color or term_color(self.game, id) or self.color))
        emblem, places = Icon(icon) if icon else None, FrozenMap({**source.places, "cost": source.place("value")})
        return Card(
            id=self.board.id, name=name, text=text, icon=emblem, color=tint, layout=layout, at=source.at, places=places
        )

    def _point(self, written: Sequence[str]) -> Point | None:
        if not (point := parse_point(written)):
            return None
        x, y = (each.points + each.fixed + each.share * whole for each, whole in zip(point, self.size, strict=True))
        return x, y

    def _report(self, code: str, record: Record, field: str, message: str, remedy: str) -> None:
        self.findings.append(Finding(code, "error", record.place(field), message, self.board.id, remedy))


def overlap(one: Rect, other: Rect) -> float:
    """The area that they share."""
    across, down = (
        min(one.right, other.right) - max(one.x, other.x),
        min(one.bottom, other.bottom) - max(one.y, other.y),
    )
    return max(across, 0) * max(down, 0)
