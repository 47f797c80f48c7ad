"""Chapters, and whatever they embed, as blocks for templates."""

from collections.abc import Iterable

from markupsafe import Markup, escape

from rulepress.compose.diagrams import as_diagram, caption_of, description_of, diagram_key, key_of
from rulepress.compose.document import Exhibit, Quotation
from rulepress.compose.entries import RuleEntry
from rulepress.compose.labels import label
from rulepress.compose.stock import TrackPlan
from rulepress.compose.tables import Lookup
from rulepress.model import chapter
from rulepress.model.cards import Deck
from rulepress.model.example import Example
from rulepress.model.tables import OddsTable
from rulepress.site.content.entries import entry_view
from rulepress.site.content.prose import note_anchor
from rulepress.site.content.site import Site, figure_of
from rulepress.site.content.tables import odds_view, table_view, track_view
from rulepress.site.content.views import Block, Figure, TableRow, TableView

EMBEDDED_CARDS = 24  # a larger deck is left to the gallery


def blocks_of(site: Site, blocks: Iterable[chapter.Block]) -> list[Block]:
    return [view for block in blocks for view in _views(site, block) if view]


def _views(site: Site, block: chapter.Block) -> list[Block | None]:
    if not (diagram := as_diagram(site.game, block)):
        return [_block(site, block)]
    key, shown = key_of(site.game, diagram), figure_of(site.pictures.get(("", diagram_key(diagram), "diagram")))
    figure = shown and Figure(shown.url, shown.width // 2, shown.height // 2)  # sharp on a fine screen
    pictured = Block(
        "picture", escape(caption_of(site.game, diagram)), shows=figure, alt=description_of(site.game, diagram)
    )
    items = [[Block("paragraph", site.prose.html(entry))] for entry in key]
    return [pictured, Block("list", ordered=True, children=items) if items else None]


def _block(site: Site, block: chapter.Block) -> Block | None:
    html = site.prose.html
    match block:
        case chapter.Heading():
            return Block(
                "heading",
                html(block.text, linked=False),
                site.addresses.anchor(block),
                block.number,
                level=block.level,
                optional=block.optional,
                related=site.related(block.id) if site.game.find(block.id) is block else None,
            )
        case chapter.Passage():
            return Block(
                "rule" if block.id else "paragraph",
                html(block.text),
                site.addresses.anchor(block),
                block.number,
                optional=block.optional,
                related=site.related(block.id) if block.id else None,
            )
        case chapter.Bullets():
            items = [blocks_of(site, item) for item in block.items]
            return Block("list", ordered=block.ordered, children=items, start=block.start)
        case chapter.Footnotes():
            notes = [_anchored(blocks_of(site, item), note_anchor(n)) for n, item in enumerate(block.items, 1)]
            return Block("list", ordered=True, children=notes, classes="footnotes")
        case chapter.Grid():
            rows = [TableRow([html(cell) for cell in row]) for row in block.rows]
            header = [html(cell) for cell in block.header]
            return Block("table", shows=TableView(header if any(header) else [], rows, align=block.align))
        case chapter.Aside() if block.alert:
            lead = Block("paragraph", Markup("<strong>{}</strong>").format(label(f"alert.{block.alert}")))
            classes = f"alert {site.marks.tone(chapter.ALERT_COLORS[block.alert])}"
            return Block("aside", children=[[lead, *blocks_of(site, block.blocks)]], classes=classes)
        case chapter.Aside():
            return Block("aside", children=[blocks_of(site, block.blocks)])
        case chapter.Preformatted():
            return Block("code", escape(block.text))
        case chapter.Picture():
            return Block("picture", escape(block.caption), shows=_figure(site, block), alt=block.alt)
        case chapter.Embed():
            return exhibit_block(site, site.document.exhibit(block.ref))
        case chapter.Divider():
            return Block("divider")


def _anchored(blocks: list[Block], anchor: str) -> list[Block]:
    """The anchor is part of the text, so that it works in a game's own templates too."""
    if not blocks or blocks[0].kind not in ("paragraph", "rule"):
        blocks.insert(0, Block("paragraph"))
    blocks[0].text = Markup('<span id="{}">{}</span>').format(anchor, blocks[0].text)
    return blocks


def _figure(site: Site, picture: chapter.Picture) -> Figure | None:
    figure = site.own_picture(picture.image)
    if figure is None or not (picture.width or picture.height):
        return figure
    ratio = figure.width / figure.height if figure.width else 1
    width = picture.width or picture.height * ratio
    return Figure(figure.url, round(width), round(width / ratio))


def exhibit_block(site: Site, found: Exhibit | None) -> Block | None:
    """The block that shows something away from its own page."""
    match found:
        case RuleEntry():
            return Block("entry", shows=entry_view(site, found.named))
        case Deck():
            cards = [entry_view(site, card) for card in list(found.cards.values())[:EMBEDDED_CARDS]]
            return Block("deck", shows={"link": site.link(found), "cards": cards, "size": len(found.cards)})
        case Lookup():
            return Block("table", shows=table_view(site, found))
        case TrackPlan():
            return Block("track", shows=track_view(site, found))
        case OddsTable():
            return Block("odds", shows=odds_view(site, found))
        case Example():
            from rulepress.site.content.examples import example_view  # which imports the engine

            return Block("example", shows=example_view(site, found))
        case chapter.Ruling():
            return Block("ruling", shows=site.rulings[found.id])
        case Quotation():
            return Block("quotation", site.prose.html(found.text), shows=site.link(found.record))
    return None
