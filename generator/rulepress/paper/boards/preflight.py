"""Finds what would print badly on a game's boards."""

from collections.abc import Iterator
from itertools import combinations

from rulepress.model.counting import counted
from rulepress.model.finding import Finding, Severity
from rulepress.model.game import Game
from rulepress.model.sizes import paper_size
from rulepress.model.source import Position
from rulepress.model.values import MM
from rulepress.paper.boards.face import board_count, board_plan, printed_boards
from rulepress.paper.boards.plan import BoardPlan, Spot, overlap
from rulepress.paper.draw.marks import Artwork
from rulepress.paper.draw.pictures import placed
from rulepress.paper.faces.card_faces import faces_of
from rulepress.paper.faces.coverage import Coverage
from rulepress.paper.faces.stand_alone import LoneCard
from rulepress.paper.geometry import Rect
from rulepress.paper.preflight import face_findings
from rulepress.paper.press.guides import bounds
from rulepress.paper.press.tiling import MOST_PARTS, tiling

MOST_CROPPED = 0.02  # of a board's art
MOST_SHARED = 0.15  # of a space's bounds; neighbouring hexes and circles share a little


def preflight_boards(game: Game) -> Iterator[Finding]:
    reported: set[object] = set()
    for board in printed_boards(game):
        plan, count = board_plan(game, board), board_count(game, board)
        yield from plan.findings
        for lone in (plan.ground, *(lone for _, lone in plan.lone_cards())):
            yield from face_findings(faces_of(game), *lone, ["front"], reported)
            yield from _unshown(plan, lone)
        yield from _cropped(plan)
        yield from _misplaced(plan)
        for paper in game.print.paper:
            if (page := paper_size(paper)) and not 0 < len(tiling(plan.size, page)) * count <= MOST_PARTS:
                message = (
                    f"{counted(count, 'board')} of {plan.size} would take over {MOST_PARTS} pages of {paper} paper"
                )
                remedy = "use larger paper, or lower the `count` and print the file twice"
                yield Finding("print-paper", "error", board.place("size"), message, board.id, remedy)


def _unshown(plan: BoardPlan, lone: LoneCard) -> Iterator[Finding]:
    if plan.game.layouts[lone.card.layout].is_own:
        wanted = ("art",) if lone == plan.ground else ("art", "text")
        for key in (key for key in Coverage(faces_of(plan.game), lone.deck).unshown(lone.card) if key in wanted):
            message = f'the layout "{lone.card.layout}" does not show the {key} of {lone.card.label}'
            remedy = f'give it a box with `{"image" if key == "art" else "text"}: "{{{{ {key} }}}}"`'
            yield Finding("unused-text", "warning", lone.card.place(key), message, plan.board.id, remedy)


def _cropped(plan: BoardPlan) -> Iterator[Finding]:
    board = plan.board
    for mark in plan.ground.face(plan.game).marks if board.art and not board.layout else ():
        if isinstance(mark, Artwork) and mark.art:
            whole = placed(mark.art, Rect(0, 0, *plan.size), "cover")
            if (lost := 1 - mark.width * mark.height / (whole.width * whole.height)) > MOST_CROPPED:
                message = f"the art is not the shape of {board.label}, so {lost:.0%} of it is cut off"
                height = plan.size.width * whole.height / whole.width
                remedy = f"crop the picture, or write `size: {plan.size.width / MM:.0f}x{height / MM:.0f}mm`"
                yield _finding(plan, "warning", board.place("art"), message, remedy)


def _misplaced(plan: BoardPlan) -> Iterator[Finding]:
    board, whole = plan.board, Rect(0, 0, *plan.size).grown(0.2 * MM)
    extents = {_name(spot): spot for spot in plan.spots if not all(whole.holds(*at) for at in spot.rect.corners)}
    outside = {name: spot.card.place("center") for name, spot in extents.items()}
    if board.grid and plan.cells and not all(whole.holds(*at) for at in bounds(list(plan.cells.values())).corners):
        outside["the grid"] = board.place("grid")
    for name, at in outside.items():
        message = f"{name} runs off {board.label}, which is {plan.size}"
        yield _finding(plan, "error", at, message, "move it with `at`, make it smaller, or enlarge the board")
    told = set()
    for one, other in combinations(plan.spots, 2):
        if abs(one.rect.x - other.rect.x) < max(one.rect.width, other.rect.width) and one[:2] != other[:2]:
            least = min(spot.rect.width * spot.rect.height for spot in (one, other))
            if overlap(one.rect, other.rect) > MOST_SHARED * least and other[:2] not in told:
                told.add(other[:2])
                message = f"{_name(other)} covers part of {_name(one)}"
                yield _finding(plan, "warning", other.card.place("center"), message, "move one of them with `at`")


def _name(spot: Spot) -> str:
    return "the title" if spot.kind == "title" else f'the {spot.kind} "{spot.id}"'


def _finding(plan: BoardPlan, severity: Severity, at: Position, message: str, remedy: str) -> Finding:
    return Finding("print-board", severity, at, message, plan.board.id, remedy)
