"""Actions, conditions, cards and terms, as the entries that pages show."""

from rulepress.compose.card_text import ability_text
from rulepress.compose.texts import shorten
from rulepress.model.cards import Outcome
from rulepress.model.rules import Named, Trigger
from rulepress.model.text import Text
from rulepress.site.content.site import Site
from rulepress.site.content.views import View


def entry_view(site: Site, named: Named) -> View:
    entry, deck, html = site.entry(named), site.deck_of.get(named.id), site.prose.html
    return View(
        id=entry.id,
        name=entry.name,
        kind=entry.kind,
        url=site.addresses.url(named),
        anchor=site.addresses.anchor(named),
        icon=site.marks.icon(entry.icon),
        tone=site.marks.tone(entry.color),
        optional=named.optional,
        text=html(entry.text, within=named.id),
        summary=shorten(entry.words),
        facts=[(name, html(value, linked=value is not entry.cost)) for name, value in entry.facts],
        outcomes=[row_view(site, row, named.id, entry.key(row)) for row in entry.outcomes],
        triggers=[row_view(site, trigger, named.id) for trigger in entry.triggers],
        flavor=html(entry.flavor),
        related=site.related(named.id),
        card_url=site.card_url(named.id) if deck else "",
        picture=site.card_picture(deck, named.id) if deck else None,
    )


def row_view(site: Site, row: Outcome | Trigger, within: str = "", key: Text | None = None) -> View:
    html = site.prose.html
    text = ability_text(site.game, row) if isinstance(row, Trigger) else row.text
    return View(anchor=site.addresses.anchor(row), text=html(text, within=within), key=html(key))
