"""What follows a rulebook's chapters: rulings, the glossary and credits."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rulepress.compose.entries import RuleEntry
from rulepress.compose.labels import label
from rulepress.compose.texts import WEB, joined, link
from rulepress.model.chapter import Chapter, Heading
from rulepress.model.icons import ICON_CREDIT
from rulepress.model.values import slug
from rulepress.model.version import VERSION
from rulepress.paper.draw.marks import Anchor
from rulepress.paper.kit.layout.boxes import FlowBox, marked, spaced, together
from rulepress.paper.kit.layout.flow import Band
from rulepress.paper.kit.layout.formatter import NOTE, Formatter
from rulepress.paper.kit.parts.entries import compact, run_in
from rulepress.paper.kit.parts.rulings import cited, ruling_panel


@dataclass(frozen=True)
class BookSection:
    """A chapter, or something set like one."""

    anchor: str
    title: str
    bands: Sequence[Band]
    number: str = ""
    headings: Sequence[Heading] = ()
    source: Chapter | None = None
    prominent: bool = True  # it is worth turning the page to start it well


def back_matter(fmt: Formatter, width: float, lefts: tuple[float, ...]) -> Iterator[BookSection]:
    small = fmt.sized(fmt.size * 0.92)
    # An id cannot hold a space, so these anchors are nobody else's.
    for key, boxes in (("rulings", _rulings(small, width)), ("glossary", _glossary(small, width))):
        if boxes:
            yield BookSection(f"rulepress {key}", label(f"titles.{key}"), [Band(spaced(boxes, fmt.gap(1.1)), lefts)])
    credits = Band(spaced(together(_credits(small, lefts[-1] + width), fmt.tallest), fmt.gap(1.1)))
    yield BookSection("rulepress credits", label("titles.credits"), [credits], prominent=False)


def _rulings(fmt: Formatter, width: float) -> list[FlowBox]:
    boxes = []
    for ruling in fmt.game.rulings.values():
        boxes += spaced(marked(ruling_panel(fmt, ruling, width), Anchor(ruling.id)), fmt.gap(0.6))
    return (
        [fmt.text(label("rulings.preface"), width, NOTE._replace(size=1))._replace(keep=True), *boxes] if boxes else []
    )


def _glossary(fmt: Formatter, width: float) -> list[FlowBox]:
    terms = [entry for named in fmt.game.glossary.values() if (entry := RuleEntry(fmt.game, named)).texts]
    badge = any(entry.icon for entry in terms)
    boxes = []
    for entry in sorted(terms, key=lambda entry: (slug(entry.name), entry.name)):
        lines = compact(fmt, entry, width, badge=badge)
        boxes += spaced(cited(fmt, entry.id, lines, width, 2.05 * fmt.size * badge), fmt.gap(0.55))
    return boxes


def _credits(fmt: Formatter, width: float) -> list[FlowBox]:
    game, credits = fmt.game, fmt.game.credits
    fmt = fmt.about(credits)
    address = link(credits.url, credits.url) if credits.url.lower().startswith(WEB) else credits.url
    if credits.notice:
        fmt.proofread(credits.notice)
    facts = {
        "design": joined(credits.designer),
        "source": joined(credits.source, address, between=", "),
        "notice": joined(credits.notice),
        "version": joined(game.version),
        "production": joined(label("credits.made", version=VERSION, icons=ICON_CREDIT)),
    }
    lines = (run_in(fmt, label(f"credits.{key}") + ":", text, width) for key, text in facts.items() if text.spans)
    return [box for line in lines for box in spaced(line, 3)]
