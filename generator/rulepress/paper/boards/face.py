"""A board as one face: its ground, the grid, the lines between spaces, and then the spaces."""

from collections.abc import Iterator
from functools import lru_cache

from rulepress.model.boards import Board
from rulepress.model.colors import WHITE, on_color, over, readable
from rulepress.model.game import Game
from rulepress.model.sizes import Size
from rulepress.model.table_size import members_of
from rulepress.model.values import MM
from rulepress.paper.boards.plan import BoardPlan
from rulepress.paper.draw.marks import Layer, Lettering, Lines, Mark, Shape
from rulepress.paper.faces.backdrop import ground_under
from rulepress.paper.faces.card_faces import CardFaces, faces_of
from rulepress.paper.faces.face import Face
from rulepress.paper.faces.silhouette import silhouette
from rulepress.paper.geometry import Rect
from rulepress.paper.typeset.lines import Style

VEIL = 0.55  # a board's art is part of the game, so low ink only pales it


def board_count(game: Game, board: Board) -> int:
    if board.count is not None:
        return board.count
    return members_of(game, board.of) if board.of in game.roles else 1


def printed_boards(game: Game) -> list[Board]:
    return [board for board in game.boards.values() if board_count(game, board)]


def board_plan(game: Game, board: Board) -> BoardPlan:
    return _plan(faces_of(game), board.id)


def board_face(game: Game, board: Board, low_ink: bool = False) -> Face:
    return _face(faces_of(game), board.id, low_ink)


@lru_cache(16)
def _plan(card_faces: CardFaces, id: str) -> BoardPlan:
    return BoardPlan(card_faces.game, card_faces.game.boards[id])


@lru_cache(16)
def _face(card_faces: CardFaces, id: str, low_ink: bool) -> Face:
    plan, game = _plan(card_faces, id), card_faces.game
    whole = Rect(0, 0, *plan.size)
    proof = card_faces.proof(*plan.ground, "front", low_ink and not plan.board.art)
    marks = list(proof.face.marks)
    ground = WHITE if low_ink else ground_under(proof.inked, whole, ())
    if low_ink and plan.board.art:
        marks.append(Layer(0, 0, (Shape(*whole, WHITE),), opacity=VEIL))
    line = readable(plan.color, ground, 3)
    marks += _grid(plan, card_faces, line, ground)
    if routes := tuple(plan.routes):
        marks += Lines(routes, on_color(line), 1.8 * MM), Lines(routes, line, 1.1 * MM)
    for spot, lone in plan.lone_cards():
        face = lone.face(game, low_ink)
        edge = face.outline()._replace(stroke=readable(spot.card.color or line, WHITE, 4), weight=0.9)
        marks.append(Layer(*spot.rect[:2], (face.outline()._replace(fill=WHITE), face.at(0, 0), edge)))
    return Face(plan.size, tuple(marks), "rect")


def _grid(plan: BoardPlan, card_faces: CardFaces, line: str, ground: str) -> Iterator[Mark]:
    if not (grid := plan.board.grid) or not plan.cells:
        return
    color, size = over(grid.color) if grid.color else line, Size(*next(iter(plan.cells.values()))[2:])
    cell = silhouette(grid.shape, size)._replace(stroke=color, weight=min(max(size.width / 90, 0.4), 1.2))
    yield from (cell._replace(x=rect.x, y=rect.y) for rect in plan.cells.values())
    style = Style(min(max(size.width / 9, 4), 10), align="center")
    for name, rect in plan.cells.items() if grid.labels else ():
        top = rect.y + size.height * (0.14 if grid.shape == "hex" else 0.05)
        yield Lettering(rect.x, top, card_faces.setter.set(name, style, size.width), color, ground)
