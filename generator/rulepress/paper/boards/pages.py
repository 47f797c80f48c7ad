"""A board's pages for a home printer, at true size."""

from collections.abc import Iterator, Sequence
from math import ceil

from rulepress.compose.labels import label
from rulepress.model.boards import Board
from rulepress.model.colors import BLACK, WHITE
from rulepress.model.game import Game
from rulepress.model.icons import ICON_CREDIT
from rulepress.model.printing import PrintSettings
from rulepress.model.sizes import Size
from rulepress.model.values import MM
from rulepress.paper.boards.face import board_count, board_face
from rulepress.paper.boards.plan import overlap
from rulepress.paper.draw.furniture import GREY
from rulepress.paper.draw.marks import CUT_DASH, Layer, Lettering, Lines, Mark, PaperPage, Shape, Trim, rect_of
from rulepress.paper.faces.card_faces import faces_of
from rulepress.paper.geometry import Rect
from rulepress.paper.press.grid import deck_grid, printable_area, upright_page
from rulepress.paper.press.guides import Margins, cut_lines, cut_marks
from rulepress.paper.press.tiling import KEY_ROOM, OVERLAP, BoardPart, tiling, usable
from rulepress.paper.typeset.lines import Style

KEY_PAD = 7 * MM
TAG = Style(7, bold=True, align="center", leading=1)


class BoardPages:
    """Every copy. A mat that needs no joining shares its page with others."""

    def __init__(self, game: Game, board: Board, paper: str) -> None:
        self.game, self.board, self.count = game, board, board_count(game, board)
        self.face, self.setter = board_face(game, board, game.print.low_ink), faces_of(game).setter
        self._page = upright_page(paper)
        self._grid = deck_grid(self.face.size, paper, PrintSettings())
        self.parts = () if self._grid else tiling(self.face.size, self._page)
        self.advice = label("advice.cut") if self._grid else label("board.join", parts=len(self.parts))

    def pages(self) -> list[PaperPage]:
        if grid := self._grid:
            sheets = range(ceil(self.count / len(grid.cells)))
            return [self._whole(grid.page, grid.cells[: self.count - sheet * len(grid.cells)]) for sheet in sheets]
        pages = [self._part(number, part) for number, part in enumerate(self.parts, 1)] * self.count
        if not any(part.keyed for part in self.parts):
            pages.append(PaperPage(self._page, tuple(self._key(printable_area(self._page).grown(-KEY_PAD)))))
        return pages

    def _whole(self, page: Size, cells: tuple[Rect, ...]) -> PaperPage:
        marks = [mark for cell in cells for mark in (self.face.at(cell.x, cell.y), Trim(*cell, self.board.id))]
        return PaperPage(page, (*marks, *self._guides(page, cells, self._grid.cells if self._grid else cells, "")))

    def _part(self, number: int, part: BoardPart) -> PaperPage:
        area, room = part.area, usable(part.page)
        frame = Rect((part.page.width - room.width) / 2, (part.page.height - room.height) / 2, *room)
        free, key = frame, None
        if part.keyed and room.width - area.width > KEY_ROOM - 0.1:
            free = frame._replace(width=frame.width - KEY_ROOM)
            key = Rect(free.right + KEY_PAD, frame.y + KEY_PAD, KEY_ROOM - KEY_PAD - MM, frame.height - 2 * KEY_PAD)
        elif part.keyed:
            free = frame._replace(height=frame.height - KEY_ROOM)
            key = Rect(frame.x + KEY_PAD, free.bottom + KEY_PAD, frame.width - 2 * KEY_PAD, KEY_ROOM - KEY_PAD - 2 * MM)
        cell = Rect(free.center[0] - area.width / 2, free.center[1] - area.height / 2, area.width, area.height)
        shown = [mark for mark in self.face.marks if _may_show(mark, area)]
        window = Layer(cell.x - area.x, cell.y - area.y, (*shown, *self._flaps(number, area)), Shape(*area))
        position = label("board.part", number=number, of=len(self.parts))
        guides = self._guides(part.page, (cell,), (frame,) if key else (cell,), position)
        return PaperPage(part.page, (window, Trim(*cell, self.board.id), *guides, *(self._key(key) if key else ())))

    def _guides(self, page: Size, cells: tuple[Rect, ...], block: Sequence[Rect], position: str) -> Iterator[Mark]:
        yield from (cut_lines(page, cells), cut_marks(page, cells, 0.0))
        facts = dict.fromkeys((position, self.board.label, self.game.title, self.game.version))
        if (margins := Margins(self.setter, page, block, 0.0)).usable:
            yield margins.filled([" · ".join(filter(None, facts)), *[ICON_CREDIT] * self.face.owes_credit])

    def _flaps(self, number: int, area: Rect) -> Iterator[Mark]:
        """A line to lay each neighbour against, and its number. Both lie on the flap, and so end up hidden."""
        for other, part in enumerate(self.parts, 1):
            next_to = part.area
            x, y = max(area.x, next_to.x), max(area.y, next_to.y)
            flap = Rect(x, y, min(area.right, next_to.right) - x, min(area.bottom, next_to.bottom) - y)
            if other == number or min(flap[2:]) <= 0 or max(flap[2:]) < 2 * OVERLAP:
                continue
            beside = flap.width < flap.height
            if next_to.x > area.x if beside else next_to.y > area.y:
                line = ((x + 0.5, y), (x + 0.5, flap.bottom)) if beside else ((x, y + 0.5), (flap.right, y + 0.5))
                yield from (Lines((line,), WHITE, 0.8), Lines((line,), BLACK, 0.8, CUT_DASH))
                yield from self._tag(other, flap, TAG)

    def _tag(self, number: int, within: Rect, style: Style) -> Iterator[Mark]:
        disc = Rect(*within.center, 0, 0).grown(style.size * 0.9)
        figure = self.setter.fit(str(number), style, disc.width, style.size + 0.1, least=3)
        yield Shape(*disc, WHITE, GREY, 0.4, form="ellipse")
        yield Lettering(disc.x, disc.center[1] - figure.height / 2, figure, BLACK, WHITE)

    def _key(self, room: Rect) -> Iterator[Mark]:
        """The whole board in small, with its parts numbered, and how to join them."""
        size, wide = self.face.size, room.width > 2 * room.height
        scale = min(room.width / (2 if wide else 1) / size.width, room.height / (1 if wide else 2) / size.height)
        small = Size(size.width * scale, size.height * scale)
        marks: list[Mark] = [Layer(0, 0, (self.face.at(0, 0),), scale=scale)]
        for number, part in enumerate(self.parts, 1):
            x, y, width, height = part.area
            flaps = (OVERLAP * (edge < whole - 0.1) for edge, whole in zip((x + width, y + height), size, strict=True))
            seen = Rect(x * scale, y * scale, (width - next(flaps)) * scale, (height - next(flaps)) * scale)
            marks += Shape(*seen, stroke=WHITE, weight=1.6), Shape(*seen, stroke=BLACK, weight=0.6)
            marks += self._tag(number, seen, TAG._replace(size=min(max(min(seen[2:]) / 3, 4), 14)))
        x, y = (small.width + KEY_PAD, 0.0) if wide else (0.0, small.height + 4 * MM)
        width = min(room.width - x, 110 * MM)
        title = self.setter.fit(label("board.key"), Style(13, "heading"), width, 16)
        steps = label("board.steps", size=size, overlap=round(OVERLAP / MM))
        words = self.setter.fit(steps, Style(9), width, room.height - y - title.height - MM, least=4)
        marks += Lettering(x, y, title, BLACK, WHITE), Lettering(x, y + title.height + MM, words, GREY, WHITE)
        yield Layer(room.x, room.y, tuple(marks))


def _may_show(mark: Mark, area: Rect) -> bool:
    """Leaves out what is sure to lie on other pages, which keeps a large grid's file small."""
    if isinstance(mark, Layer) and mark.marks and isinstance(first := mark.marks[0], Shape) and not mark.degrees:
        rect = Rect(mark.x + first.x, mark.y + first.y, first.width, first.height)
    elif isinstance(mark, Shape | Lettering):
        rect = rect_of(mark).grown(mark.weight) if isinstance(mark, Shape) else mark.rect.grown(mark.paragraph.size)
    else:
        return True
    return overlap(rect.grown(MM), area) > 0
