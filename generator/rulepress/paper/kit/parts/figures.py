"""Whatever a sheet shows or a chapter embeds, by id."""

from rulepress.model.cards import Card, Deck, Outcome
from rulepress.model.chapter import Passage, Ruling
from rulepress.model.example import Example, Invariant
from rulepress.model.kit import Track
from rulepress.model.rules import Named, Trigger
from rulepress.model.tables import OddsTable, Table
from rulepress.model.text import Illustration
from rulepress.model.values import INCH, Asset
from rulepress.paper.art.bitmap import Bitmap
from rulepress.paper.draw.marks import Artwork
from rulepress.paper.kit.layout.boxes import FlowBox, kept, spaced
from rulepress.paper.kit.layout.formatter import NOTE, Formatter, centered, joined, link
from rulepress.paper.kit.parts.entries import entry, featured, look_of, name_list, outcome_rows, rule_texts
from rulepress.paper.kit.parts.examples import example_panel
from rulepress.paper.kit.parts.headings import caption
from rulepress.paper.kit.parts.odds import odds_table
from rulepress.paper.kit.parts.rulings import cited, label_of, ruling_panel
from rulepress.paper.kit.parts.tables import Tabulation, captioned, look_up
from rulepress.paper.kit.parts.track import track_on_sheet
from rulepress.paper.kit.stock import track_plan

TALLEST_PICTURE = 26  # ems
LEAST_DPI = 150  # a small picture is left small, sooner than blurred


def figure(fmt: Formatter, ref: str, width: float) -> list[FlowBox]:
    """In a rulebook an action or condition is featured on a panel. On a sheet it is a compact entry."""
    found = fmt.game.find(ref)
    if isinstance(found, Named) and not fmt.linked:
        return entry(fmt, found, width)
    if isinstance(found, Ruling):  # links lead to the section of rulings, not here
        return spaced(ruling_panel(fmt, found, width), fmt.gap(0.8))
    return spaced(cited(fmt, ref, _figure(fmt, ref, width), width), fmt.gap(0.8))


def tabulation(fmt: Formatter, ref: str) -> Tabulation | None:
    found = fmt.game.find(ref)
    return (
        look_up(found) if isinstance(found, Table) else odds_table(fmt, found) if isinstance(found, OddsTable) else None
    )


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
    shown = FlowBox(height, (Artwork(0, 0, width, height, art),), fmt.gap(0.8))
    if not words:
        return [shown]
    return [*kept([shown]), *spaced([fmt.text(words, width, centered(NOTE), fmt.muted)], 0.3 * fmt.size)]


def _figure(fmt: Formatter, ref: str, width: float) -> list[FlowBox]:
    found, owner = fmt.game.find(ref), fmt.game.find(ref.partition(".")[0])
    if found is None:
        return []
    fmt = fmt.about(found, ref) if fmt.linked or isinstance(found, Table | OddsTable) else fmt
    match found:
        case Named():
            return featured(fmt, found, width)
        case Deck():
            return _deck(fmt, found, width)
        case Table() | OddsTable() if table := tabulation(fmt, ref):
            return captioned(fmt, found.name, found.text, table, width)
        case Track():
            return track_on_sheet(fmt, track_plan(fmt.game, found), width)
        case Example():
            return example_panel(fmt, found, width)
        case Outcome() if isinstance(owner, Card):
            own = fmt.colored(look_of(fmt.game, owner)[1])
            return [*caption(own, owner.label, None, width), *outcome_rows(own, owner, [found], width)]
        case Trigger() | Passage() | Invariant():
            return fmt.paragraph(found.text, width) if found.text else []
    return fmt.paragraph(joined("See ", link(label_of(fmt.game, ref) or ref, ref), ".", between=""), width, NOTE)


def _deck(fmt: Formatter, deck: Deck, width: float) -> list[FlowBox]:
    cards = [card for card in deck.cards.values() if card.count]
    own = fmt.colored(deck.color)
    title = caption(fmt, deck.label, deck.text, width) if fmt.linked else []
    if not any(rule_texts(card) or card.outcomes for card in cards):
        return [*title, *name_list(own, cards, width)]
    badge = any(look_of(fmt.game, card)[0] for card in cards)
    return [
        *title,
        *(box for card in cards for box in cited(fmt, card.id, entry(own, card, width, badge=badge), width)),
    ]
