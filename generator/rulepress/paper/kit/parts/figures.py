"""Whatever a sheet shows or a chapter embeds, by id."""

from rulepress.compose.document import Exhibit, Quotation
from rulepress.compose.entries import RuleEntry
from rulepress.compose.stock import TrackPlan
from rulepress.compose.tables import Lookup
from rulepress.model.cards import Deck, Outcome
from rulepress.model.chapter import Passage, Ruling
from rulepress.model.example import Example, Invariant
from rulepress.model.rules import Trigger
from rulepress.model.tables import OddsTable, Table
from rulepress.model.text import Illustration, Text
from rulepress.model.values import INCH, Asset
from rulepress.paper.art.bitmap import Bitmap
from rulepress.paper.draw.marks import Artwork
from rulepress.paper.kit.layout.boxes import FlowBox, kept, shrinkable, spaced
from rulepress.paper.kit.layout.formatter import BODY, NOTE, Formatter, centered
from rulepress.paper.kit.parts.entries import compact, featured, name_list, outcome_rows
from rulepress.paper.kit.parts.examples import example_panel
from rulepress.paper.kit.parts.headings import caption
from rulepress.paper.kit.parts.odds import odds_table
from rulepress.paper.kit.parts.rulings import cited, ruling_panel
from rulepress.paper.kit.parts.tables import Tabulation, look_up, tabulate
from rulepress.paper.kit.parts.track import track_on_sheet

TALLEST_PICTURE = 26  # ems
LEAST_DPI = 150  # a small picture is left small, sooner than blurred


def figure(fmt: Formatter, ref: str, width: float) -> list[FlowBox]:
    """In a rulebook an action or condition is featured on a panel. On a sheet it is a compact entry."""
    found = fmt.document.exhibit(ref)
    if isinstance(found, RuleEntry) and not fmt.linked:
        return compact(fmt, found, width)
    if isinstance(found, Ruling):  # links lead to the section of rulings, not here
        return spaced(ruling_panel(fmt, found, width), fmt.gap(0.8))
    return spaced(cited(fmt, ref, _figure(fmt, ref, found, width), width), fmt.gap(0.8))


def tabulation(fmt: Formatter, found: Exhibit | None) -> Tabulation | None:
    if isinstance(found, OddsTable):
        return odds_table(fmt, found)
    return look_up(found) if isinstance(found, Lookup) else None


def picture(
    fmt: Formatter, image: Asset, words: str, width: float, asked: tuple[float, float] = (0, 0)
) -> list[FlowBox]:
    """`asked` is the width and height, in pixels, that a chapter gives it."""
    fmt.report(*fmt.setter.art.findings(image, fmt.id))
    art = fmt.setter.art.picture(image)
    if art is None:
        return []
    height = min(width * art.height / art.width, TALLEST_PICTURE * fmt.size)
    if isinstance(art, Bitmap):
        height = min(height, art.height / LEAST_DPI * INCH)
    if any(asked):
        height = min(height, Illustration(image, "", "", *asked).ems(art.width, art.height)[1] * fmt.size)
    shown = shrinkable(lambda share: FlowBox(height * share, (Artwork(0, 0, width, height * share, art),)))
    shown = shown._replace(before=fmt.gap(0.8))
    if not words:
        return [shown]
    return [*kept([shown]), *spaced([fmt.text(words, width, centered(NOTE), fmt.muted)], 0.3 * fmt.size)]


def _figure(fmt: Formatter, ref: str, found: Exhibit | None, width: float) -> list[FlowBox]:
    record = fmt.game.find(ref)
    fmt = fmt.about(record, ref) if record and (fmt.linked or isinstance(record, Table | OddsTable)) else fmt
    if isinstance(record, Table | OddsTable) and (table := tabulation(fmt, found)):
        return [*caption(fmt, record.name, record.text, width), *spaced(tabulate(fmt, table, width), 0.3 * fmt.size)]
    match found:
        case RuleEntry():
            return featured(fmt, found, width)
        case Deck():
            return _deck(fmt, found, width)
        case TrackPlan():
            return track_on_sheet(fmt, found, width)
        case Example():
            return example_panel(fmt, found, width)
        case Quotation(Outcome() as row, _, RuleEntry() as entry):
            own = fmt.colored(entry.color)
            return [*caption(own, entry.name, None, width), *outcome_rows(own, entry, [row], width)]
        case Quotation(_, Text() as text):
            return fmt.paragraph(text, width, BODY if isinstance(record, Trigger | Passage | Invariant) else NOTE)
    return []


def _deck(fmt: Formatter, deck: Deck, width: float) -> list[FlowBox]:
    cards, own = fmt.document.cards_of(deck), fmt.colored(deck.color)
    boxes = caption(fmt, deck.label, deck.text, width) if fmt.linked else []
    if not any(card.texts for card in cards):
        return boxes + name_list(own, cards, width)
    badge = any(card.icon for card in cards)
    for card in cards:
        boxes += cited(fmt, card.id, compact(own, card, width, badge=badge), width)
    return boxes
