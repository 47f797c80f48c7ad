"""The quick reference: the game's own `reference` sheet, or else one composed from its rules."""

from collections.abc import Iterable, Iterator

from markupsafe import escape

from rulepress.model.cards import Deck
from rulepress.model.kit import SheetBlock
from rulepress.model.rules import Named
from rulepress.model.text import Text
from rulepress.site.content.blocks import embedded
from rulepress.site.content.entries import entry_of, trigger_rows
from rulepress.site.content.site import Site, joined
from rulepress.site.content.views import Block, Page

PATH = "reference.html"


def reference_page(site: Site) -> Page | None:
    sheet = site.game.sheets.get("reference")
    blocks = list(_sheet_blocks(site, sheet.blocks)) if sheet else []
    sections = _sections(blocks or _composed(site))
    if not sections:
        return None
    return Page(
        PATH,
        "reference.html",
        "Quick reference",
        "What you need during play, on one page.",
        values={"panels": sections, "lead": site.prose.html(sheet.text if sheet else None)},
    )


def _sections(blocks: Iterable[Block]) -> list[list[Block]]:
    """Blocks gathered under their headings, without any heading that has nothing under it."""
    sections: list[list[Block]] = []
    for block in blocks:
        if block.kind == "heading" or not sections:
            sections.append([])
        sections[-1].append(block)
    return [section for section in sections if section[-1].kind != "heading"]


def _composed(site: Site) -> Iterator[Block]:
    game = site.game
    groups: dict[str, Iterable[Named]] = {
        "Actions": game.actions.values(),
        "Conditions": game.conditions.values(),
        "Keeping count": game.resources.values(),
    }
    for name, things in groups.items():
        yield _heading(site, name)
        yield from (Block("entry", shows=entry_of(site, thing)) for thing in things if thing.public)
    yield _heading(site, "Standing rules")
    yield from (Block("paragraph", row.text) for row in trigger_rows(site, game.rules))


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
        yield from _shown(site, block)
        yield from _sheet_blocks(site, (*block.beside, *block.blocks))
        if block.note:
            yield _paragraph(site, block.note)


def _shown(site: Site, block: SheetBlock) -> Iterator[Block]:
    refs: list[str] = []
    for ref in block.show:
        found = site.game.find(ref)
        refs += found.cards if isinstance(found, Deck) else [ref]
    if block.brief and refs:
        yield Block("paragraph", joined([site.prose.name(ref) for ref in refs]))
    elif refs:
        yield from filter(None, (embedded(site, ref) for ref in refs))


def _heading(site: Site, name: str) -> Block:
    return Block("heading", escape(name), site.addresses.spare_anchor(PATH, name), level=2)


def _paragraph(site: Site, text: Text) -> Block:
    return Block("paragraph", site.prose.html(text))
