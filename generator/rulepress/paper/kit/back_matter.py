"""What follows a rulebook's chapters: rulings, the glossary and credits."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rulepress.model.chapter import Chapter, Heading
from rulepress.model.icons import ICON_CREDIT
from rulepress.model.values import slug
from rulepress.model.version import VERSION
from rulepress.paper.draw.marks import Anchor
from rulepress.paper.draw.painter import WEB
from rulepress.paper.kit.layout.boxes import FlowBox, marked, spaced, together
from rulepress.paper.kit.layout.flow import Band
from rulepress.paper.kit.layout.formatter import NOTE, Formatter, joined, link
from rulepress.paper.kit.parts.entries import entry, look_of, rule_texts, run_in
from rulepress.paper.kit.parts.rulings import cited, ruling_panel

RULINGS_PREFACE = "These answer points that the rules leave open. They belong to this edition, not to the designer."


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
    for title, boxes in (("Rulings", _rulings(small, width)), ("Glossary", _glossary(small, width))):
        if boxes:
            yield BookSection(f"rulepress {title}", title, [Band(spaced(boxes, fmt.gap(1.1)), lefts)])
    credits = Band(spaced(together(_credits(small, lefts[-1] + width), fmt.tallest), fmt.gap(1.1)))
    yield BookSection("rulepress credits", "Credits", [credits], prominent=False)


def _rulings(fmt: Formatter, width: float) -> list[FlowBox]:
    boxes = []
    for ruling in fmt.game.rulings.values():
        boxes += spaced(marked(ruling_panel(fmt, ruling, width), Anchor(ruling.id)), fmt.gap(0.6))
    return [fmt.text(RULINGS_PREFACE, width, NOTE._replace(size=1))._replace(keep=True), *boxes] if boxes else []


def _glossary(fmt: Formatter, width: float) -> list[FlowBox]:
    terms = [named for named in fmt.game.glossary.values() if rule_texts(named) or getattr(named, "outcomes", None)]
    badge = any(look_of(fmt.game, named)[0] for named in terms)
    boxes = []
    for named in sorted(terms, key=lambda named: (slug(named.label), named.label)):
        lines = entry(fmt, named, width, badge=badge)
        boxes += spaced(cited(fmt, named.id, lines, width, 2.05 * fmt.size * badge), fmt.gap(0.55))
    return boxes


def _credits(fmt: Formatter, width: float) -> list[FlowBox]:
    game, credits = fmt.game, fmt.game.credits
    fmt = fmt.about(credits)
    address = link(credits.url, credits.url) if credits.url.lower().startswith(WEB) else credits.url
    if credits.notice:
        fmt.proofread(credits.notice)
    facts = {
        "Design": joined(credits.designer),
        "Source": joined(credits.source, address, between=", "),
        "Notice": joined(credits.notice),
        "Version": joined(game.version),
        "Production": joined(f"Made with Rulepress {VERSION}. {ICON_CREDIT}."),
    }
    return [
        box for lead, text in facts.items() if text.spans for box in spaced(run_in(fmt, f"{lead}:", text, width), 3)
    ]
