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
from rulepress.paper.kit.layout.boxes import Box, kept, spaced
from rulepress.paper.kit.layout.pen import NOTE, Pen, centered, joined, link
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


def figure(pen: Pen, ref: str, width: float) -> list[Box]:
    """In a rulebook an action or condition is featured on a panel. On a sheet it is a compact entry."""
    found = pen.game.find(ref)
    if isinstance(found, Named) and not pen.linked:
        return entry(pen, found, width)
    if isinstance(found, Ruling):  # links lead to the section of rulings, not here
        return spaced(ruling_panel(pen, found, width), pen.gap(0.8))
    return spaced(cited(pen, ref, _figure(pen, ref, width), width), pen.gap(0.8))


def tabulation(pen: Pen, ref: str) -> Tabulation | None:
    found = pen.game.find(ref)
    return (
        look_up(found) if isinstance(found, Table) else odds_table(pen, found) if isinstance(found, OddsTable) else None
    )


def picture(pen: Pen, image: Asset, words: str, width: float, asked: tuple[float, float] = (0, 0)) -> list[Box]:
    """`asked` is the width and height, in pixels, that a chapter gives it."""
    pen.report(*pen.setter.art.findings(image, pen.id))
    art = pen.setter.art.picture(image)
    if art is None:
        return []
    height = min(width * art.height / art.width, TALLEST_PICTURE * pen.size)
    if isinstance(art, Bitmap):
        height = min(height, art.height / LEAST_DPI * INCH)
    if any(asked):
        height = min(height, Illustration(image, "", "", *asked).ems(art.width, art.height)[1] * pen.size)
    shown = Box(height, (Artwork(0, 0, width, height, art),), pen.gap(0.8))
    if not words:
        return [shown]
    return [*kept([shown]), *spaced([pen.text(words, width, centered(NOTE), pen.muted)], 0.3 * pen.size)]


def _figure(pen: Pen, ref: str, width: float) -> list[Box]:
    found, owner = pen.game.find(ref), pen.game.find(ref.partition(".")[0])
    if found is None:
        return []
    pen = pen.about(found, ref) if pen.linked or isinstance(found, Table | OddsTable) else pen
    match found:
        case Named():
            return featured(pen, found, width)
        case Deck():
            return _deck(pen, found, width)
        case Table() | OddsTable() if table := tabulation(pen, ref):
            return captioned(pen, found.name, found.text, table, width)
        case Track():
            return track_on_sheet(pen, track_plan(pen.game, found), width)
        case Example():
            return example_panel(pen, found, width)
        case Outcome() if isinstance(owner, Card):
            own = pen.colored(look_of(pen.game, owner)[1])
            return [*caption(own, owner.label, None, width), *outcome_rows(own, owner, [found], width)]
        case Trigger() | Passage() | Invariant():
            return pen.paragraph(found.text, width) if found.text else []
    return pen.paragraph(joined("See ", link(label_of(pen.game, ref) or ref, ref), ".", between=""), width, NOTE)


def _deck(pen: Pen, deck: Deck, width: float) -> list[Box]:
    cards = [card for card in deck.cards.values() if card.count]
    own = pen.colored(deck.color)
    title = caption(pen, deck.label, deck.text, width) if pen.linked else []
    if not any(rule_texts(card) or card.outcomes for card in cards):
        return [*title, *name_list(own, cards, width)]
    badge = any(look_of(pen.game, card)[0] for card in cards)
    return [
        *title,
        *(box for card in cards for box in cited(pen, card.id, entry(own, card, width, badge=badge), width)),
    ]
