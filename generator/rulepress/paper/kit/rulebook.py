"""The rulebook: a cover, contents, the chapters, then rulings, glossary and credits."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Literal, NamedTuple

from rulepress.compose.diagrams import has_legend
from rulepress.compose.labels import label
from rulepress.compose.texts import link
from rulepress.model.chapter import Block, Chapter, Diagram, Heading, Passage
from rulepress.model.game import Game
from rulepress.model.sizes import Size
from rulepress.model.values import MM
from rulepress.paper.draw.marks import Anchor, Layer, Mark, PaperPage, anchor_pages, rule
from rulepress.paper.draw.mirror import page_as_read
from rulepress.paper.kit.back_matter import BookSection, back_matter
from rulepress.paper.kit.covers import rulebook_cover
from rulepress.paper.kit.layout.boxes import FlowBox, kept, padded, row, shares, spaced, together
from rulepress.paper.kit.layout.flow import SLACK, Band, Fill, flow
from rulepress.paper.kit.layout.formatter import BODY, LABEL, SMALL, STRONG, Formatter
from rulepress.paper.kit.parts.banners import banner, cover_panel, version_label
from rulepress.paper.kit.parts.prose import is_wide, number_margin, prose, section_anchor
from rulepress.paper.kit.parts.rulings import cited

# Sizes of type, each with how far its gaps open. The usual one is first, and the rest are in order of preference.
SETTINGS = ((9.8, 1.0), (9.5, 0.75), (10.1, 1.3), (9.2, 0.6), (10.5, 1.5), (10.9, 1.7))
TIGHTER = 0.3  # points
SMALL_HOLE = 0.08  # of a page's height, like those below
LARGE_HOLE = 0.24
SHORT_TAIL = 0.12
LEAST_ENDING = 0.52  # what the last page should hold
SIDE_MARGIN = 16 * MM
TOP_MARGIN = 15 * MM
BOTTOM_MARGIN = 19 * MM
GUTTER = 7 * MM
COLUMN = 80 * MM  # about the width to aim for
CHAPTER_ROOM = 0.18  # of a page; with less than this left, a chapter starts the next
BRIEF = 220  # characters; a paragraph above a diagram that is no longer is not worth two columns
FIRST_PAGE = 2  # the cover is page 1
FOLDED_SHEET = 4  # pages


def has_rulebook(game: Game) -> bool:
    return bool(game.chapters or game.rulings)


class _Draft(NamedTuple):
    """The book at one size of type. `faults` counts the empty quarters of its pages."""

    fmt: Formatter
    sections: list[BookSection]
    fills: list[Fill]
    faults: int


class Rulebook:
    """One that is `folded` has facing pages, and comes to a multiple of four of them."""

    def __init__(self, fmt: Formatter, page: Size, *, folded: bool = False) -> None:
        self.fmt = replace(fmt, size=SETTINGS[0][0], linked=True)
        self.page, self.folded = page, folded
        self.margin = min(SIDE_MARGIN, max(self.page.width * 0.08, 8 * MM))
        self.width = max(self.page.width - 2 * self.margin, 1)
        self.height = max(self.page.height - TOP_MARGIN - BOTTOM_MARGIN, 1)
        columns = shares([1] * max(int(self.width // COLUMN), 1), self.width, GUTTER)
        self.lefts, self.measure = tuple(x for x, _ in columns), columns[0][1]

    def proofread(self) -> None:
        """Reports all that `pages` would, since another size of type is taken only if it adds no finding."""
        self._draft(self.fmt)
        rulebook_cover(self.fmt, self.page)

    def pages(self) -> list[PaperPage]:
        _, sections, fills, _ = self._best_draft()
        starts = {name: FIRST_PAGE + index for name, index in anchor_pages(fill.marks for fill in fills).items()}
        for fill, contents in zip(fills, flow(self._contents(sections, starts), self.height), strict=False):
            fill.marks[:0] = contents.marks
        pages = [rulebook_cover(self.fmt, self.page)]
        for number, fill in enumerate(fills, FIRST_PAGE):
            running = [section.title for section in sections if starts[section.anchor] <= number]
            pages.append(self._page(number, running[-1] if running else label("titles.contents"), fill.marks))
        if self.folded and (spare := -len(pages) % FOLDED_SHEET):
            pages += (self._notes(len(pages) + 1) for _ in range(spare - 1))
            pages.append(self._back_cover())
        return [page_as_read(self.fmt.game, page) for page in pages]

    def _best_draft(self) -> _Draft:
        """The whole book is set a shade smaller or larger, if that leaves no page half empty."""
        best = self._draft(self.fmt)
        for size, room in SETTINGS[1:]:
            if not best.faults:
                break
            other = self._draft(replace(self.fmt, size=size, room=room, findings={}))
            if other.faults < best.faults and other.fmt.findings.keys() <= self.fmt.findings.keys():
                best = other
        return self._evened(best) if best.faults else best

    def _evened(self, draft: _Draft) -> _Draft:
        """Failing that, every page gives up a line or two to the last."""
        full, lacking = self.height, LEAST_ENDING + SMALL_HOLE - draft.fills[-1].used / self.height
        if 0 < (share := lacking / len(draft.fills)) < SMALL_HOLE / 2:
            self.height = full * (1 - share)
            other = self._draft(replace(draft.fmt, findings={}))
            if other.faults < draft.faults and other.fmt.findings.keys() <= self.fmt.findings.keys():
                return other
            self.height = full
        return draft

    def _draft(self, fmt: Formatter) -> _Draft:
        sections = [self._chapter(fmt, chapter) for chapter in fmt.game.chapters]
        sections += back_matter(fmt, self.measure, self.lefts)
        # The contents are as long whatever their page numbers, so the rest is poured after a draft of them.
        contents = flow(self._contents(sections, {}), self.height)
        fills = [*(Fill(used=self.height) for _ in contents[1:]), Fill([Layer(0, 0, ())], contents[-1].used)]
        for section in sections:
            fills[-1:] = self._poured(fmt, section, fills[-1])
        holes = [max(fill.hole, self.height - fill.used) for fill in fills[:-1]]
        faults = sum(int(hole / (self.height * LARGE_HOLE)) for hole in [*holes, fills[-1].hole])
        # A book of one page is as long as it is.
        faults += 2 * (len(fills) > 1 and fills[-1].used < self.height * LEAST_ENDING)
        faults += self.folded * max(-(1 + len(fills)) % FOLDED_SHEET - 1, 0)
        return _Draft(fmt, sections, fills, faults)

    def _poured(self, fmt: Formatter, section: BookSection, onto: Fill) -> list[Fill]:
        """A chapter that spills a few lines over a page is set a shade tighter, if that brings them back."""
        pour = partial(flow, height=self.height, onto=onto, tolerated=self.height * SMALL_HOLE)
        fills = pour([self._opener(section), *section.bands])
        if any(fill.used > self.height + SLACK for fill in fills[1:] or fills if fill.used != onto.used):
            fmt = fmt.about(section.source, section.source.id) if section.source else fmt
            message = f"a table row or figure in {section.title} is taller than a page of {self.page}"
            fmt.overflow(message, "split it, or move its text into paragraphs")
        elif section.source and len(fills) > 1 and fills[-1].used < self.height * SHORT_TAIL:
            tight = self._chapter(replace(fmt, size=fmt.size - TIGHTER, room=fmt.room * 0.7), section.source)
            return min(fills, pour([self._opener(tight), *tight.bands]), key=len)
        return fills

    def _page(self, number: int, title: str, marks: Iterable[Mark]) -> PaperPage:
        return PaperPage(self.page, (Layer(self.margin, TOP_MARGIN, tuple(marks)), self._foot(number, title)))

    def _notes(self, number: int) -> PaperPage:
        head, pitch = banner(self.fmt, label("titles.notes"), self.width), 8 * MM
        count = int((self.height - head.height) / pitch)
        lines = (rule(0, head.height + pitch * line, self.width, self.fmt.hairline) for line in range(1, count + 1))
        return self._page(number, label("titles.notes"), (*head.marks, *lines))

    def _back_cover(self) -> PaperPage:
        panel = cover_panel(self.fmt, version_label(self.fmt.game), self.width, self.page.height - 2 * self.margin)
        return PaperPage(self.page, (panel.at(self.margin, self.margin),))

    def _chapter(self, fmt: Formatter, chapter: Chapter) -> BookSection:
        fmt = fmt.about(chapter, chapter.id)
        margin = number_margin(fmt, chapter.blocks)
        bands = []
        for wide, run in groupby(self._spans(fmt, chapter.blocks), lambda pair: pair[0]):
            boxes = prose(fmt, [block for _, block in run], self.width if wide else self.measure, margin)
            boxes = spaced(boxes, fmt.gap(1.1))
            bands.append(Band(boxes) if wide else Band(boxes, self.lefts))
        headings = [block for block in chapter.blocks if isinstance(block, Heading) and block.level == 2]
        title = chapter.name + f" {label('entry.is_optional')}" * chapter.optional
        return BookSection(section_anchor(chapter.number), title, bands, chapter.number, headings, chapter)

    def _spans(self, fmt: Formatter, blocks: Sequence[Block]) -> list[tuple[bool, Block]]:
        """Whether each block runs across the page. A heading or a lead-in goes with the wide block below it."""
        wide = [len(self.lefts) > 1 and is_wide(fmt, block, self.measure) for block in blocks]
        for index in reversed(range(len(blocks) - 1)):
            block = blocks[index]
            leads = isinstance(block, Heading) or (isinstance(block, Passage) and block.text.plain.endswith(":"))
            brief = isinstance(block, Passage) and len(block.text.plain) < BRIEF
            wide[index] |= (leads or (brief and isinstance(blocks[index + 1], Diagram))) and wide[index + 1]
            wide[index + 1] |= wide[index] and has_legend(block)
        return list(zip(wide, blocks, strict=True))

    def _opener(self, section: BookSection) -> Band:
        fmt = self.fmt.about(section.source) if section.source else self.fmt
        head = banner(fmt, section.title, self.width, number=section.number)
        bookmark = Anchor(
            section.anchor, f"{section.number} {section.title}".strip() or label("titles.chapter"), fmt.depth
        )
        boxes = [head.over(bookmark, *([Anchor(f"{section.source.id}#")] if section.source else []))]
        if section.source and fmt.game.find(section.source.id) is section.source:
            boxes = cited(fmt, section.source.id, boxes, self.width)
        return Band(kept(spaced(boxes, fmt.gap(2.4))), needs=self.height * CHAPTER_ROOM * section.prominent)

    def _contents(self, sections: Sequence[BookSection], starts: Mapping[str, int]) -> Iterator[Band]:
        title = label("titles.contents")
        yield Band(
            kept([banner(self.fmt, title, self.width).over(Anchor("rulepress contents", title, self.fmt.depth))])
        )
        boxes: list[FlowBox] = []
        for section in sections:
            lines = [self._listed(section.number, section.title, section.anchor, starts, main=True)]
            lines += [
                self._listed(each.number, each.text.plain, section_anchor(each.number), starts)
                for each in section.headings
            ]
            lines[0] = lines[0]._replace(keep=len(lines) > 1)
            boxes += spaced(together(lines, self.fmt.tallest / 4), self.fmt.gap(0.55))
        yield Band(spaced(boxes, self.fmt.gap(1.1)), self.lefts)

    def _listed(
        self, number: str, title: str, anchor: str, starts: Mapping[str, int], *, main: bool = False
    ) -> FlowBox:
        fmt = self.fmt
        style, color = (STRONG, fmt.strong) if main else (BODY, fmt.ink)
        left, figures = 2.6 * fmt.size, 2.2 * fmt.size
        name = fmt.text(link(title, anchor), self.measure - left - figures, style, color)
        page = fmt.text(link(str(starts.get(anchor, 0)), anchor), figures, style._replace(align="right"), color)
        mark = fmt.fitted(number, left - 2, style, fmt.strong if main else fmt.muted)
        line = row([(0, mark), (left, name), (self.measure - figures, page)])
        start = left + fmt.width(title, style) + 3
        dots = self.measure - figures * 0.7 - start
        return line.over(rule(start, 0.98 * fmt.size, dots, fmt.hairline, 0.7, (0.7, 2.2))) if dots > 0 else line

    def _foot(self, number: int, chapter: str) -> Mark:
        fmt, half = self.fmt.sized(8.5), self.width * 0.45
        sides: tuple[Literal["left", "right"], ...] = ("left", "right")
        inner, outer = sides[::-1] if self.folded and number % 2 == 0 else sides
        figures = LABEL._replace(size=1.1, align=outer)
        title = fmt.fitted(f"{fmt.game.title} {version_label(fmt.game)}", half, SMALL._replace(align=inner), fmt.muted)
        running = fmt.fitted(chapter, half, SMALL._replace(align=outer), fmt.muted)
        folio, inset = fmt.text(str(number), 30, figures, fmt.strong), fmt.width(str(number), figures) + 8
        lefts = (0, self.width - inset - half, self.width - 30) if outer == "right" else (self.width - half, inset, 0)
        line = padded(row(zip(lefts, (title, running, folio), strict=True), 0.5), 3, 0)
        foot = line.over(rule(0, 0, self.width, fmt.ornament, 0.8))
        return foot.at(self.margin, self.page.height - 10 * MM - max(foot.height, 5 * MM))
