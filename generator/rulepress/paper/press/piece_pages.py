"""Pages of tiles, tokens, standees and tracks, packed together."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from rulepress.compose.labels import label
from rulepress.model.finding import RulepressError
from rulepress.model.game import Game
from rulepress.model.icons import ICON_CREDIT
from rulepress.model.record import fingerprint
from rulepress.model.sizes import Size
from rulepress.model.values import MM
from rulepress.paper.draw.furniture import RULER_WIDTH, STRIP_HEIGHT, page_label, ruler, ruler_caption, set_label
from rulepress.paper.draw.marks import Layer, Mark, PaperPage, Trim
from rulepress.paper.faces.card_faces import faces_of
from rulepress.paper.geometry import PRINTER_MARGIN, Point, Rect
from rulepress.paper.press.cutouts import Cutout
from rulepress.paper.press.grid import back_offset, both_ways, printable_area, turns_sideways
from rulepress.paper.press.guides import within_margins
from rulepress.paper.press.packing import Berth, pack

STRIP = STRIP_HEIGHT + 0.8 * MM  # above the pieces and below them, for labels


def piece_area(page: Size, inset: float = 0.0) -> Rect:
    """`inset` keeps pieces that far from every edge."""
    area = printable_area(page)
    return Rect(0, 0, *page).grown(-inset) if inset else area._replace(y=area.y + STRIP, height=area.height - 2 * STRIP)


def fits(cutout: Cutout, page: Size, inset: float = 0.0) -> bool:
    room, size = piece_area(page, inset), cutout.footprint.size
    return size.width <= room.width + 0.01 and size.height <= room.height + 0.01


def cutting_advice(game: Game, cutouts: Sequence[Cutout]) -> str:
    steps = {
        "flip": any(cutout.overleaf for cutout in cutouts),
        "outlines": True,
        "strips": any(cutout.folds for cutout in cutouts),
        "standees": any(cutout.stands for cutout in cutouts),
    }
    return " ".join(label(f"advice.{key}", edge=game.print.flip) for key in steps if steps[key])


class PiecePages:
    """`cutouts` lists every copy. With an `inset` they are for a machine, and no cut line is printed."""

    def __init__(self, game: Game, name: str, paper: str, cutouts: Sequence[Cutout], inset: float = 0.0) -> None:
        self.game, self.cutouts, self._inset = game, cutouts, inset
        self.title = " · ".join(dict.fromkeys((game.title, name)))
        self._kinds = list(dict.fromkeys(cutouts))
        self.advice = f"{label('advice.actual_size')} {cutting_advice(game, self._kinds)}"
        self.two_sided = any(cutout.overleaf for cutout in self._kinds)
        self._ways = [page for page in both_ways(paper) if all(fits(kind, page, inset) for kind in self._kinds)]
        if not self._ways:
            raise RulepressError(f"the pieces of {name} do not fit on {paper} paper; use larger paper")

    def __repr__(self) -> str:
        """Changes whenever what is drawn does."""
        game = self.game
        page = (self._ways, self._inset, self.title, self.advice, game.version, game.language, game.print.offset)
        return f"<{fingerprint(self.cutouts, page, faces_of(game).setter.fonts.key)}>"

    @property
    def page(self) -> Size:
        return self._packed[0]

    @property
    def sheet_of(self) -> list[int]:
        """For each copy, counting from 0."""
        return [berth.sheet for berth in self._packed[1]]

    @cached_property
    def _packed(self) -> tuple[Size, list[Berth]]:
        """The paper lies whichever way takes fewer sheets."""
        footprints = [cutout.footprint for cutout in self.cutouts]
        trials = [(page, pack(footprints, Size(*piece_area(page, self._inset)[2:]))) for page in self._ways]
        return min(trials, key=lambda trial: max(trial[1], default=Berth(0, 0, 0)).sheet)

    @cached_property
    def sheets(self) -> list[list[tuple[Cutout, Point]]]:
        """Each piece with its middle. They are centred across the page."""
        area, berths = piece_area(self.page, self._inset), self._packed[1]
        placed = list(zip(self.cutouts, berths, strict=True))
        left = area.center[0] - max((at.x + each.footprint.size.width / 2 for each, at in placed), default=0) / 2
        sheets: list[list[tuple[Cutout, Point]]] = [[] for _ in range(max(self.sheet_of, default=-1) + 1)]
        for cutout, berth in placed:
            sheets[berth.sheet].append((cutout, (left + berth.x, area.y + berth.y)))
        return sheets

    def pages(self, *, all_backs: bool = False) -> list[PaperPage]:
        """`all_backs` is for a file of several parts, which a duplex printer prints in one go."""
        pages = []
        for number, sheet in enumerate(self.sheets, 1):
            marks = [Layer(*middle, cutout.marks) for cutout, middle in sheet]
            marks += [Layer(*middle, cutout.guides) for cutout, middle in sheet if not self._inset]
            pages.append(PaperPage(self.page, (*marks, *self._labels(number, {cutout for cutout, _ in sheet}))))
            if self.two_sided or all_backs:
                pages.append(PaperPage(self.page, tuple(self._backs(sheet))))
        return pages

    def _backs(self, sheet: Sequence[tuple[Cutout, Point]]) -> Iterator[Mark]:
        (width, height), (right, up) = self.page, back_offset(self.game.print)
        sideways = turns_sideways(self.page, self.game.print)
        for cutout, (x, y) in sheet:
            if marks := cutout.behind(sideways):
                x, y = (width - x + right, y - up) if sideways else (x + right, height - y - up)
                yield within_margins(self.page, Layer(x, y, tuple(mark for mark in marks if type(mark) is not Trim)))
                yield Layer(x, y, tuple(mark for mark in marks if type(mark) is Trim))

    def _labels(self, number: int, kinds: set[Cutout]) -> Iterator[Mark]:
        setter, margin = faces_of(self.game).setter, 2 * self._inset or PRINTER_MARGIN + MM
        top = self._inset - STRIP - MM if self._inset else PRINTER_MARGIN + 0.2
        width, foot = self.page.width - 2 * margin, self.page.height - top - STRIP_HEIGHT
        credit = any(face.owes_credit for kind in kinds for face in (kind.front, kind.back) if face)
        if not self._inset:
            yield page_label(margin, top, set_label(setter, cutting_advice(self.game, list(kinds)), width))
        elif credit:
            yield page_label(margin, top, set_label(setter, ICON_CREDIT, width))
        if width > 2 * RULER_WIDTH - 10 * MM:
            yield ruler(margin, foot, ruler_caption(setter))
            margin, width = margin + RULER_WIDTH, width - RULER_WIDTH
        position = label("sheet.number", number=number, of=len(self.sheets))
        facts = (ICON_CREDIT * (credit and not self._inset), self.title, self.game.version, position)
        yield page_label(margin, foot, set_label(setter, " · ".join(filter(None, facts)), width))
