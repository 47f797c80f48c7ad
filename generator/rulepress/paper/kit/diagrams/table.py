"""The table before play: what is common in the middle, and below it the place of one member of each role."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from math import ceil, sqrt

from rulepress.compose.diagrams import Laid, TableArea, callouts_of, table_areas, target_of
from rulepress.compose.labels import label
from rulepress.compose.piles import deck_for
from rulepress.compose.stock import token_kinds, track_plans
from rulepress.model.chapter import Diagram
from rulepress.model.finding import Finding
from rulepress.model.sizes import CARD_SIZES, PAPER_SIZES, Size
from rulepress.model.values import MM
from rulepress.paper.boards.face import board_face, board_plan
from rulepress.paper.draw.marks import Shape
from rulepress.paper.faces.card_faces import faces_of, has_own_backs, size_of
from rulepress.paper.faces.face import Face
from rulepress.paper.geometry import Point, Rect
from rulepress.paper.kit.diagrams.pins import PIN, located, pin
from rulepress.paper.kit.diagrams.stock import CORNER, MOST_SPREAD, Sprite, lying, spread, stacked, together
from rulepress.paper.kit.layout.boxes import even_rows
from rulepress.paper.kit.layout.formatter import LABEL, Formatter, centered
from rulepress.paper.kit.token_pages import token_cutout, track_cutout

GAP = PIN  # between things, on the page
LARGEST_SCALE = 0.36
SMALLEST_SCALE = 0.04
HEAP = 3  # tokens of one kind


class LaidTable:
    def __init__(self, fmt: Formatter, diagram: Diagram) -> None:
        self.fmt, self.diagram = fmt, diagram
        areas = table_areas(fmt.game)
        self.areas = [(area.title, list(self._sprites(area))) for area in areas]
        self._has_board = any(not area.title and area.things[0].kind == "board" for area in areas)
        if not self.areas:
            message, remedy = "the game has nothing to set up", "give it a board, pile, deck, token or track"
            fmt.report(Finding("data-left-out", "warning", diagram.at, message, fmt.id, remedy))

    def within(self, room: Rect) -> Sprite:
        """Everything is at one scale, the largest that fits."""
        scale = LARGEST_SCALE
        while True:
            table = self._at(scale, room.width - PIN)
            if (table.size.width <= room.width - PIN and table.size.height <= room.height) or scale < SMALLEST_SCALE:
                break
            scale *= 0.95
        table = together([(PIN / 2, PIN / 2, table)])
        parts: dict[str, list[Rect]] = defaultdict(list)
        for name, rect in table.parts:
            parts[name].append(rect)
        pins: list[tuple[int, Point]] = []
        callouts = callouts_of(self.fmt.game, self.diagram)
        for number, rects in located(self.fmt, callouts, parts, table.size, label("table.title")):
            for x, y, *_ in dict.fromkeys(rects):
                while any(abs(x - u) < PIN and abs(y - v) < PIN for _, (u, v) in pins):
                    x += PIN / 4
                pins.append((number, (x, y)))
        marks = (mark for number, (x, y) in pins for mark in pin(self.fmt, number, (x, y)))
        return Sprite(Size(table.size.width + PIN / 2, table.size.height), (*table.marks, *marks))

    def _at(self, scale: float, width: float) -> Sprite:
        """The places are below the middle, or else beside a board, whichever is less tall."""
        areas = [(title, [sprite.scaled(scale) for sprite in sprites]) for title, sprites in self.areas]
        middle = [sprite for title, sprites in areas if not title for sprite in sprites]

        def seats(room: float) -> list[Sprite]:
            return _rows([self._seat(title, _arranged(own, room - 2 * GAP)) for title, own in areas if title], room)

        ways = [_column([*([_arranged(middle, width)] if middle else []), *seats(width)])]
        narrow = width - middle[0].size.width - GAP if self._has_board else 0
        if narrow > 0 and (beside := [*_rows(middle[1:], narrow), *seats(narrow)]):
            ways.append(_row([middle[0], _column(beside)]))
        return min(ways, key=lambda way: (way.size.width > width, way.size.height))

    def _seat(self, title: str, things: Sprite) -> Sprite:
        fmt, width = self.fmt, max(things.size.width + 2 * GAP, 5 * PIN)
        words = fmt.fitted(title, width - GAP, centered(LABEL), fmt.strong)
        size = Size(width, things.size.height + words.height + 1.7 * GAP)
        frame = Shape(0, 0, *size, stroke=fmt.strong, weight=0.6, radius=5, dash=(2.5, 2))
        seat = Sprite(size, (frame, words.at(GAP / 2, things.size.height + 1.35 * GAP)))
        return together([(0, 0, seat), ((width - things.size.width) / 2, GAP, things)])

    def _sprites(self, area: TableArea) -> Iterator[Sprite]:
        """Cards lie on a board that has a place for them. Boards come first."""
        game = self.fmt.game
        loose = [thing for thing in area.things if thing.kind != "board"]
        for thing in (thing for thing in area.things if thing.kind == "board"):
            board = game.boards[thing.id]
            spots = board_plan(game, board).spots
            placed = [(0.0, 0.0, lying(board_face(game, board, self.fmt.low_ink)).named(thing.id, target_of(thing)))]
            for (kind, id), spot in {(spot.kind, spot.id): spot for spot in reversed(spots)}.items():
                sprite = Sprite(Size(*spot.rect[2:]), ()).named(*[id] * (kind != "title"))
                if kind == "pile" and (cards := next((each for each in loose if each.id == id), None)):
                    loose.remove(cards)
                    row = [each.rect for each in spots if (each.kind, each.id) == (kind, id)]
                    sprite = self._in_place(cards, row).named(id, target_of(cards))
                placed.append((spot.rect.x, spot.rect.y, sprite))
            yield together(placed)
        yield from (self._loose(thing).named(thing.id, target_of(thing)) for thing in loose)

    def _in_place(self, thing: Laid, places: Sequence[Rect]) -> Sprite:
        faces, first = self._faces(thing, len(places)), places[0]
        if not faces:
            return Sprite(Size(*first[2:]), ())
        whole = len(places) == 1 or not self._is_open(thing)
        sprites = [stacked(faces[0], sum(copies for *_, copies in thing.cards))] if whole else list(map(lying, faces))
        scale = min((first.width - 2 * MM) / faces[0].size.width, (first.height - 2 * MM) / faces[0].size.height, 1)
        return together(
            [(place.x - first.x + MM, MM, each.scaled(scale)) for place, each in zip(places, sprites, strict=False)]
        )

    def _loose(self, thing: Laid) -> Sprite:
        fmt = self.fmt
        if thing.kind == "tokens":
            return self._tokens()
        if thing.kind == "track":
            plan = next(plan for plan in track_plans(fmt.game) if plan.track.id == thing.id)
            return lying(track_cutout(replace(fmt, findings={}, linked=False), plan, PAPER_SIZES["a4"]).front)
        if not (faces := self._faces(thing, MOST_SPREAD)):
            return self._empty(thing)
        if self._is_open(thing):
            return spread(faces, 0.3 if fmt.game.piles[thing.id].kind == "hand" else 0.55)
        return stacked(faces[0], sum(copies for *_, copies in thing.cards))

    def _is_open(self, thing: Laid) -> bool:
        """Whether its cards lie side by side."""
        pile = self.fmt.game.piles[thing.id] if thing.kind == "pile" else None
        return bool(pile and pile.viewers != "nobody" and pile.kind not in ("deck", "discard", "trash"))

    def _faces(self, thing: Laid, most: int) -> list[Face]:
        game = self.fmt.game
        cards = [(deck, card) for deck, card, copies in thing.cards[:most] for _ in range(min(copies, most))][:most]
        if thing.kind == "pile":
            hidden = game.piles[thing.id].viewers == "nobody"
        else:
            hidden = has_own_backs(game, cards[0][0], [cards[0][1]])
        return [faces_of(game).face(*each, "back" if hidden else "front", self.fmt.low_ink) for each in cards]

    def _empty(self, thing: Laid) -> Sprite:
        deck = deck_for(self.fmt.game, thing.id)
        size = size_of(deck) if deck else CARD_SIZES["poker"]
        fmt = self.fmt.sized(size.width / 5.2)
        words = fmt.fitted(thing.name, size.width * 0.86, centered(LABEL), fmt.muted, lines=3)
        outline = Shape(0, 0, *size, fmt.tint(0.06), fmt.hairline, 2.2, CORNER)
        return Sprite(size, (outline, words.at(size.width * 0.07, (size.height - words.height) / 2)))

    def _tokens(self) -> Sprite:
        game = self.fmt.game
        heaps = [
            spread([token_cutout(game, kind).front] * min(kind.count, HEAP), 0.12, 0.1).named(kind.id)
            for kind in token_kinds(game)
            if kind.count
        ]
        across = even_rows(len(heaps), ceil(sqrt(2 * len(heaps))))
        rows = [_row(heaps[start : start + across], 3 * MM) for start in range(0, len(heaps), across)]
        return _column(rows, 3 * MM)


def _arranged(sprites: Sequence[Sprite], width: float) -> Sprite:
    """In rows, of which some stand beside the first thing if that is tall enough."""
    first, *rest = sprites
    ways = [_column(_rows(sprites, width))]
    for count in range(2, len(rest) + 1):
        beside = _column(_rows(rest[:count], narrow := width - first.size.width - GAP))
        if beside.size.height > 1.1 * first.size.height or beside.size.width > narrow:
            break
        ways.append(_column([_row([first, beside]), *_rows(rest[count:], width)]))
    return min(ways, key=lambda way: way.size.height)


def _rows(sprites: Sequence[Sprite], width: float) -> list[Sprite]:
    rows: list[list[Sprite]] = []
    for sprite in sprites:
        if not rows or sum(each.size.width + GAP for each in rows[-1]) + sprite.size.width > width:
            rows.append([])
        rows[-1].append(sprite)
    return list(map(_row, rows))


def _row(sprites: Sequence[Sprite], gap: float = GAP) -> Sprite:
    height = max(sprite.size.height for sprite in sprites)
    lefts = accumulate((sprite.size.width + gap for sprite in sprites), initial=0.0)
    return together([(x, (height - each.size.height) / 2, each) for x, each in zip(lefts, sprites, strict=False)])


def _column(sprites: Sequence[Sprite], gap: float = GAP) -> Sprite:
    width = max(sprite.size.width for sprite in sprites)
    tops = accumulate((sprite.size.height + gap for sprite in sprites), initial=0.0)
    return together([((width - each.size.width) / 2, y, each) for y, each in zip(tops, sprites, strict=False)])
