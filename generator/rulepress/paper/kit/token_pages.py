"""Lays tokens and tracks on paper."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulepress.compose.labels import label
from rulepress.compose.stock import TokenKind, TrackPlan
from rulepress.model.finding import Finding
from rulepress.model.icons import ICON_CREDIT
from rulepress.model.sizes import Size
from rulepress.model.values import INCH, MM
from rulepress.paper.draw.furniture import GREY, RULER_WIDTH, STRIP_HEIGHT, page_label, ruler, ruler_caption, set_label
from rulepress.paper.draw.marks import FOLD_DASH, Layer, Mark, PaperPage, Shape, Trim, owes_credit, rule
from rulepress.paper.kit.layout.boxes import FlowBox, height_of, indented, padded, row, spaced, stack
from rulepress.paper.kit.layout.flow import Band, flow
from rulepress.paper.kit.layout.formatter import NOTE, Formatter
from rulepress.paper.kit.parts.banners import version_label
from rulepress.paper.kit.parts.headings import heading
from rulepress.paper.kit.parts.token_face import token_face
from rulepress.paper.kit.parts.track import GAP as SPACE_GAP
from rulepress.paper.kit.parts.track import SMALLEST_SPACE, space_count, spaces_across, track_rows, track_title
from rulepress.paper.press.grid import back_offset

MARGIN = 10 * MM
HEAD = 9 * MM
FOOT = STRIP_HEIGHT + 2 * MM
BLEED = 1 * MM
BACK_BLEED = 1.5 * MM  # duplex printers drift
GAP = 3 * MM
TRACK_PAD = 3.5 * MM
TRACK_SPACE = 16 * MM  # where there is no marker to measure
SMALLEST_TOKEN = 8 * MM
MAX_TOKENS = 5000


def track_piece_id(id: str) -> str:
    """A track and its marker often share an id."""
    return f"{id}.track"


def token_title(kinds: Sequence[TokenKind], tracks: Sequence[TrackPlan]) -> str:
    if not tracks:
        return label("titles.tokens")
    return label("titles.tokens_and_tracks" if any(kind.count for kind in kinds) else "titles.tracks")


def _any_two_sided(kinds: Sequence[TokenKind]) -> bool:
    return any(kind.back and kind.count for kind in kinds)


class TokenPress:
    """Tokens in rows, then tracks. Two-sided tokens fold over, unless the backs have a page of their own."""

    def __init__(self, fmt: Formatter, page: Size) -> None:
        self.fmt, self.page = fmt, page
        self.duplex = fmt.game.print.imposition == "duplex"
        self.width = self.page.width - 2 * MARGIN
        self.height = self.page.height - 2 * MARGIN - HEAD - FOOT

    def pages(self, kinds: Sequence[TokenKind], tracks: Sequence[TrackPlan]) -> list[PaperPage]:
        kinds = self._printable([kind for kind in kinds if kind.count])
        folded = [kind for kind in kinds if kind.back and not self.duplex]
        boxes = list(self._rows([kind for kind in kinds if kind not in folded]))
        if folded:
            boxes += [self._folding_advice(), *self._rows(folded, fold=True)]
        boxes += [box for plan in tracks for box in [self.track(plan)] * plan.track.count]
        if not boxes:
            return []
        fills = flow([Band(boxes)], self.height)
        fronts = [Layer(MARGIN, MARGIN + HEAD, tuple(fill.marks)) for fill in fills]
        head = self._head(token_title(kinds, tracks))
        pages = []
        for number, front in enumerate(fronts, 1):
            pages.append(PaperPage(self.page, (*head, front, self._foot(front, number, len(fronts)))))
            if self.duplex and any(kind.back for kind in kinds):
                pages.append(PaperPage(self.page, tuple(self._backs(front, {kind.id: kind for kind in kinds}))))
        return pages

    def leaves(self, kinds: Sequence[TokenKind], tracks: Sequence[TrackPlan]) -> list[PaperPage]:
        """For a file of several parts, where a duplex printer needs a back for every page, if only a blank one."""
        pages = self.pages(kinds, tracks)
        if not self.duplex or _any_two_sided(kinds):
            return pages
        return [side for front in pages for side in (front, PaperPage(front.size))]

    def advice(self, kinds: Sequence[TokenKind]) -> str:
        steps = ["outlines"]
        if _any_two_sided(kinds):
            steps = ["flip", "outlines"] if self.duplex else ["outlines", "strips"]
        return " ".join(label(f"advice.{key}", edge=self.fmt.game.print.flip) for key in steps)

    def face(self, kind: TokenKind, *, back: bool = False) -> tuple[Mark, ...]:
        fmt = self.fmt.about(kind.source, kind.id)
        if back and kind.back:
            return token_face(fmt, kind, kind.back, BACK_BLEED if self.duplex else BLEED, cut_line=False)
        return token_face(fmt, kind, kind.front, BLEED)

    def track(self, plan: TrackPlan) -> FlowBox:
        fmt = self.fmt.about(plan.track, plan.track.id).colored(plan.color)
        measure = self.width - 2 * TRACK_PAD
        in_one_row = (measure + SPACE_GAP) / space_count(plan) - SPACE_GAP - 0.01
        space = min(max(plan.space or TRACK_SPACE, SMALLEST_SPACE), measure)
        # A marker may overhang its space a little, if that keeps the track to one row.
        if not plan.track.size and in_one_row > space * (0.85 if plan.space else 0.7):
            space = min(space, in_one_row)
        title = track_title(fmt, plan, measure)
        room = self.height - 2 * TRACK_PAD - height_of(title) - GAP
        while True:
            across = spaces_across(plan, measure, space)
            trial = replace(fmt, findings={})
            rows = track_rows(trial, plan, across, min((measure + SPACE_GAP) / across - SPACE_GAP, space * 2), space)
            if height_of(rows) <= room or space <= SMALLEST_SPACE:
                break
            space = max(space * 0.9, SMALLEST_SPACE)
        fmt.report(*trial.findings)
        if height_of(rows) > room:
            fmt.overflow(f"the track {plan.name} does not fit on {self.page} paper", "give it fewer `spaces`")
        box = padded(stack(indented([*title, *spaced(rows, 2 * MM)], TRACK_PAD)), TRACK_PAD, TRACK_PAD)
        outline = Shape(0, 0, self.width, box.height, stroke=GREY, weight=0.35, radius=2 * MM)
        trim = Trim(0, 0, self.width, box.height, track_piece_id(plan.track.id))
        return box.over(outline, trim)._replace(before=GAP, keep=False)

    def _printable(self, kinds: Sequence[TokenKind]) -> list[TokenKind]:
        printable, total = [], 0
        for kind in kinds:
            total += kind.count
            tall = (kind.height + GAP) * (2 if kind.back and not self.duplex else 1)
            if kind.size < SMALLEST_TOKEN - 0.01 or kind.size + GAP > self.width or tall > self.height:
                problem = (
                    "is too small to cut out" if kind.size < SMALLEST_TOKEN else f"does not fit on {self.page} paper"
                )
                remedy = f"give it a `size` of {SMALLEST_TOKEN / MM:.0f}mm or more that fits the page"
                self._refuse(kind, "print-token-size", "size", f"the token {kind.id} {problem}", remedy)
            elif total > MAX_TOKENS:
                message = f"with {kind.id} there are more tokens than the limit of {MAX_TOKENS}"
                self._refuse(kind, "print-limit", "count", message, "lower the counts, and print the file twice")
                break
            else:
                printable.append(kind)
        return printable

    def _refuse(self, kind: TokenKind, code: str, field: str, message: str, remedy: str) -> None:
        self.fmt.report(Finding(code, "error", kind.source.place(field), message, kind.id, remedy))

    def _rows(self, kinds: Sequence[TokenKind], *, fold: bool = False) -> Iterator[FlowBox]:
        """The largest first, so that rows are of even height. Gaps open evenly to fill a row of one size."""
        cells: list[tuple[float, FlowBox]] = []
        x = 0.0
        for kind in sorted(kinds, key=lambda kind: -round(kind.size)):
            box = self._pair(kind) if fold else self._single(kind)
            pitch = min(self.width / (self.width // (kind.size + GAP)), kind.size + 3 * GAP)
            for _ in range(kind.count):
                if x + pitch > self.width + 0.01:
                    yield self._row(cells, x, fold)
                    cells, x = [], 0.0
                cells.append((x + (pitch - kind.size) / 2, box))
                x += pitch
        if cells:
            yield self._row(cells, x, fold)

    def _row(self, cells: list[tuple[float, FlowBox]], used: float, fold: bool) -> FlowBox:
        line = row(cells, 0.5)
        if not fold:
            return line
        strip = Shape(0, 0, used, line.height, stroke=GREY, weight=0.35)
        return line.over(strip, rule(0, line.height / 2, used, GREY, 0.5, FOLD_DASH))._replace(before=GAP)

    def _folding_advice(self) -> FlowBox:
        return self.fmt.text(label("advice.strips"), self.width, NOTE, self.fmt.muted)._replace(before=GAP, keep=True)

    def _single(self, kind: TokenKind) -> FlowBox:
        return padded(
            FlowBox(kind.height, (*self.face(kind), Trim(0, 0, kind.size, kind.height, kind.id))), GAP / 2, GAP / 2
        )

    def _pair(self, kind: TokenKind) -> FlowBox:
        """The back hangs upside down below the fold, and so comes upright behind the front."""
        front = self._single(kind)
        top = front.height + GAP / 2
        back = Layer(kind.size, top + kind.height, self.face(kind, back=True), degrees=180)
        return FlowBox(2 * front.height, (*front.marks, back, Trim(0, top, kind.size, kind.height, kind.id, "back")))

    def _backs(self, front: Layer, kinds: dict[str, TokenKind]) -> Iterator[Mark]:
        settings = self.fmt.game.print
        right, up = back_offset(settings)
        faces = {id: self.face(kind, back=True) for id, kind in kinds.items() if kind.back}
        for trim in _trims(front, 0, 0):
            if trim.id not in faces:
                continue
            x, y = trim.x + right, trim.y - up
            if settings.flip == "long":
                x = self.page.width - trim.x - trim.width + right
                yield Layer(x, y, faces[trim.id])
            else:
                y = self.page.height - trim.y - trim.height - up
                yield Layer(x + trim.width, y + trim.height, faces[trim.id], degrees=180)
            yield trim._replace(x=x, y=y, side="back")

    def _head(self, title: str) -> tuple[Mark, ...]:
        ruled = self.width > 1.6 * RULER_WIDTH
        words = heading(self.fmt.sized(11), title, self.width).at(MARGIN, MARGIN)
        caption = ruler_caption(self.fmt.setter)
        scale = ruler(MARGIN + self.width - 2 * INCH - MM - caption.width, MARGIN + 4, caption)
        return (words, scale) if ruled else (words,)

    def _foot(self, front: Layer, number: int, count: int) -> Mark:
        game = self.fmt.game
        facts = (
            game.title,
            version_label(game),
            label("sheet.number", number=number, of=count),
            ICON_CREDIT * owes_credit([front]),
        )
        self.fmt.proofread(f"{game.title} {game.version}")
        words = set_label(self.fmt.setter, " · ".join(filter(None, facts)), self.width)
        return page_label(MARGIN, self.page.height - MARGIN - STRIP_HEIGHT, words)


def _trims(group: Layer, left: float, top: float) -> Iterator[Trim]:
    """The pieces of a page, placed from its corner."""
    for mark in group.marks:
        if isinstance(mark, Layer):
            yield from _trims(mark, left + group.x, top + group.y)
        elif isinstance(mark, Trim):
            yield mark._replace(x=left + group.x + mark.x, y=top + group.y + mark.y)
