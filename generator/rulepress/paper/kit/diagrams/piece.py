"""One card, tile, token or board as it prints, with a line from each number to the part that it names."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from rulepress.compose.stock import token_kinds
from rulepress.load.layouts.values import placeholders
from rulepress.model.cards import Card, Deck
from rulepress.model.chapter import Diagram
from rulepress.model.colors import WHITE
from rulepress.model.finding import Finding
from rulepress.paper.boards.face import board_face, board_plan
from rulepress.paper.draw.marks import Emblem, Halo, Layer, Lettering, Lines, Mark, Shape, rect_of
from rulepress.paper.faces.card_faces import faces_of
from rulepress.paper.faces.face import Face
from rulepress.paper.faces.values import cells_of
from rulepress.paper.geometry import Point, Rect, turned
from rulepress.paper.kit.diagrams.pins import PIN, located, pin
from rulepress.paper.kit.diagrams.stock import Sprite, lying
from rulepress.paper.kit.layout.formatter import Formatter
from rulepress.paper.kit.token_pages import token_sides
from rulepress.paper.press.guides import bounds

GUTTER = 1.7 * PIN
SHORT_OF = 3.5  # points between the end of a line and what it points at
LEAST_SIDE = 100  # points; a token is enlarged to this
_ALSO = {"card.emblem": "icon", "card.initial": "icon"}


class PrintedPiece(NamedTuple):
    """`lettered` are the places that a line should not cross."""

    name: str
    face: Face
    parts: Mapping[str, Sequence[Rect]]
    lettered: Sequence[Rect] = ()


class _Leader(NamedTuple):
    number: int
    end: Point


def printed_piece(fmt: Formatter, diagram: Diagram) -> PrintedPiece | None:
    """A deck stands for its first card."""
    game, ref = fmt.game, diagram.ref
    holding = (deck for deck in game.decks.values() if ref in deck.cards)
    if (deck := next(holding, game.decks.get(ref))) and deck.cards:
        return _card(fmt, deck, deck.cards.get(ref) or next(iter(deck.cards.values())))
    if board := game.boards.get(ref):
        plan = board_plan(game, board)
        parts = {spot.id: [spot.rect] for spot in reversed(plan.spots)}
        parts |= {name: [rect] for name, rect in plan.cells.items() if name not in parts}
        return PrintedPiece(board.label, board_face(game, board, fmt.low_ink), parts)
    if kind := next((kind for kind in token_kinds(game) if kind.id == ref), None):
        return _card(fmt, *token_sides(kind)[0])
    remedy = "name a card, deck, token or board; or list it under a deck's `from`"
    fmt.report(Finding("data-unknown-name", "error", diagram.at, f'"{ref}" is not printed as a piece', fmt.id, remedy))
    return None


def called_out(fmt: Formatter, piece: PrintedPiece, diagram: Diagram, room: Rect) -> Sprite:
    """No larger than `room`, unless its numbers need more height."""
    size, gutter = piece.face.size, GUTTER * bool(diagram.callouts)
    scale = min(
        max(LEAST_SIDE / max(size), 1), max(room.width - 2 * gutter, PIN) / size.width, room.height / size.height
    )
    shown = lying(piece.face).scaled(scale)
    sides: tuple[list[_Leader], list[_Leader]] = ([], [])
    for number, rects in located(fmt, diagram.callouts, piece.parts, size, piece.name):
        right, (x, y) = _approach(rects[0], piece, [len(side) for side in sides], SHORT_OF / scale)
        sides[right].append(_Leader(number, (gutter + x * scale, y * scale)))
    width = shown.size.width + 2 * gutter
    height = max(shown.size.height, *(len(side) * (PIN + 3) for side in sides))
    marks: list[Mark] = [Layer(gutter, 0, shown.marks)]
    for leaders, x, edge in ((sides[0], PIN / 2, gutter), (sides[1], width - PIN / 2, width - gutter)):
        leaders.sort(key=lambda leader: leader.end[1])
        for (number, end), y in zip(leaders, _apart([leader.end[1] for leader in leaders], height), strict=True):
            marks += *_line(fmt, ((x, y), (edge, end[1]), end)), *pin(fmt, number, (x, y))
    return Sprite(shown.size._replace(width=width, height=height), tuple(marks))


def _card(fmt: Formatter, deck: Deck, card: Card) -> PrintedPiece:
    """A part goes by the key or column that it prints, or else by its box in the layout."""
    card_faces = faces_of(fmt.game)
    proof = card_faces.proof(deck, card, "front", fmt.low_ink)
    further = card_faces.deck_values(deck).shown.grouped(cells_of(card))
    values: dict[str, list[Rect]] = defaultdict(list)
    boxes: dict[str, list[Rect]] = defaultdict(list)
    lettered = []
    for figure, _, origin in proof.inked:
        if isinstance(figure, Halo):
            continue
        box, item = origin.node.slot.box, origin.node.values
        rect = figure.rect if isinstance(figure, Lettering) else rect_of(figure)
        rect = rect.square() if isinstance(figure, Emblem) else rect
        rect = bounds([Rect(*turned(x, y, origin.turns), 0, 0) for x, y in rect.corners])
        lettered += [rect] * isinstance(figure, Lettering | Emblem)
        names = [*placeholders(box.text), *placeholders(box.image), *placeholders(box.icon)]
        for group, members in further.items():
            for name, member in members.items():
                listed = "item" in names and (item.get("item"), item.get("item.name"))
                if group in names or listed in ((member.text, member.name), (member.line, "")):
                    values[name].append(rect)
        for name in names:
            if "." not in (name := _ALSO.get(name, name)) and name != "item":
                values[name].append(rect)
        boxes[box.id].append(rect)
    parts = {name: [rects[0]] for name, rects in (values | boxes | values).items()}
    return PrintedPiece(card.label, proof.face, parts, lettered)


def _approach(target: Rect, piece: PrintedPiece, taken: Sequence[int], gap: float) -> tuple[bool, Point]:
    """Whether a line comes from the right, and where it ends: by the way that crosses least, and is short."""
    width, (middle, level) = piece.face.size.width, target.center
    gap = 0.0 if not target.width else gap if target in piece.lettered else -min(2 * gap, target.width / 2)
    others = [rect for rect in piece.lettered if not rect.holds(middle, level)]

    def cost(way: tuple[bool, Point]) -> float:
        right, (x, y) = way
        start, stop = (x, width) if right else (0, x)
        crossed = sum(rect.y - 1 < y < rect.bottom + 1 and rect.x < stop and rect.right > start for rect in others)
        return crossed + (stop - start) / width / 2 + taken[right] / 12 + abs(y - level) / 200

    beside = [(right, (target.right + gap if right else target.x - gap, level)) for right in (False, True)]
    # Something between two neighbours is reached along the top or the foot of their row.
    past = [(right, (middle, y)) for right in (False, True) for y in (target.y - gap, target.bottom + gap)]
    return min([*beside, *past * (gap > 0)], key=cost)


def _apart(levels: Sequence[float], height: float) -> list[float]:
    """As near to these as pins can be, without touching or leaving the height."""
    moved: list[float] = []
    for level in levels:
        moved.append(max(level, moved[-1] + PIN + 3 if moved else PIN / 2))
    return [min(y, height - PIN / 2 - (len(moved) - n) * (PIN + 3)) for n, y in enumerate(moved, 1)]


def _line(fmt: Formatter, points: tuple[Point, ...]) -> Iterator[Mark]:
    yield Lines((points,), WHITE, 1.9)
    yield Lines((points,), fmt.ink, 0.7)
    yield Shape(*Rect(*points[-1], 0, 0).grown(1.9), fmt.ink, WHITE, 0.7, form="ellipse")
