"""The quick reference: the game's own `reference` sheet, or else one composed from its rules."""

from collections.abc import Iterable, Iterator

from markupsafe import escape

from rulepress.compose.document import Quotation, title_of
from rulepress.compose.entries import mention
from rulepress.compose.reference import REFERENCE, reference_blocks
from rulepress.compose.texts import listed
from rulepress.model.cards import Deck
from rulepress.model.chapter import Embed, Heading, Passage
from rulepress.model.kit import SheetBlock
from rulepress.model.text import Text
from rulepress.site.content.blocks import blocks_of, exhibit_block
from rulepress.site.content.site import Site
from rulepress.site.content.views import Block, Page, standard_page

PATH = "reference.html"


def reference_page(site: Site) -> Page | None:
    sheet = site.game.sheets.get(REFERENCE)
    blocks = list(_sheet_blocks(site, sheet.blocks)) if sheet else []
    sections = _sections(blocks or _sheet_blocks(site, reference_blocks(site.game)))
    lead = site.prose.html(sheet.text if sheet else None)
    return standard_page("reference", panels=sections, lead=lead) if sections else None


def _sections(blocks: Iterable[Block]) -> list[list[Block]]:
    """Blocks gathered under their headings, without any heading that has nothing under it."""
    sections: list[list[Block]] = []
    for block in blocks:
        if block.kind == "heading" or not sections:
            sections.append([])
        sections[-1].append(block)
    return [section for section in sections if section[-1].kind != "heading"]


def _sheet_blocks(site: Site, blocks: Iterable[SheetBlock]) -> Iterator[Block]:
    """What can be read on a sheet. Its blanks and boxes only serve on paper."""
    for block in blocks:
        if block.heading:
            yield _heading(site, block.heading)
        if block.text:
            yield _paragraph(site, block.text)
        for items, ordered in ((block.steps, True), (block.bullets, False)):
            if items:
                yield Block("list", ordered=ordered, children=[[_paragraph(site, item)] for item in items])
        yield from filter(None, _shown(site, block))
        yield from _sheet_blocks(site, (*block.beside, *block.blocks))
        if block.note:
            yield _paragraph(site, block.note)


def _shown(site: Site, block: SheetBlock) -> Iterator[Block | None]:
    names, rest = site.document.shown(block)
    if names:
        yield _paragraph(site, listed([mention(site.game, entry.id) for entry in names]))
    for shown in (each for blocks in rest for each in blocks):
        if isinstance(shown, Heading):
            yield _heading(site, title_of(shown))
        elif isinstance(shown, Passage):
            yield exhibit_block(site, Quotation(shown, shown.text))
        elif isinstance(shown, Embed) and isinstance(deck := site.game.find(shown.ref), Deck):
            yield from (exhibit_block(site, card) for card in site.document.cards_of(deck))
        else:
            yield from blocks_of(site, [shown])


def _heading(site: Site, name: str) -> Block:
    return Block("heading", escape(name), site.addresses.spare_anchor(PATH, name), level=2)


def _paragraph(site: Site, text: Text) -> Block:
    return Block("paragraph", site.prose.html(text))
