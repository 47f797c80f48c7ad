"""Actions, conditions, cards and terms, as the entries that pages show."""

import re
from collections.abc import Iterable, Iterator

from markupsafe import Markup, escape

from rulepress.model.cards import Card, Outcome
from rulepress.model.rules import Condition, Named, Resource, Role, Trigger
from rulepress.site.content.prose import plain_rules, readable_key, shorten
from rulepress.site.content.site import Site, joined
from rulepress.site.content.views import Entry, Row
from rulepress.site.look.marks import die

Fact = tuple[str, Markup]


def entry_of(site: Site, named: Named) -> Entry:
    deck = site.deck_of.get(named.id)
    icon, color = named.icon, named.color
    if isinstance(named, Card) and deck:
        style = site.game.theme.types.get(named.type or deck.type)
        icon = icon or (style and style.icon) or deck.icon
        color = color or (style and style.color) or deck.color
    printed = named if isinstance(named, Card | Condition) else None
    return Entry(
        id=named.id,
        name=named.label,
        kind=kind_of(site, named),
        url=site.addresses.url(named),
        anchor=site.addresses.anchor(named),
        icon=site.marks.icon(icon),
        tone=site.marks.tone(color),
        optional=named.optional,
        text=site.prose.html(named.text, within=named.id),
        summary=shorten(plain_rules(named)),
        facts=facts_of(site, named),
        outcomes=_outcome_rows(site, named) if isinstance(named, Card) else (),
        triggers=trigger_rows(site, printed.rules, named.id) if printed else (),
        flavor=site.prose.html(printed.flavor if printed else None),
        related=site.related(named.id),
        card_url=site.card_url(named.id) if deck else "",
        picture=site.card_picture(deck, named.id) if deck else None,
    )


def kind_of(site: Site, named: Named) -> str:
    if isinstance(named, Card):
        return "Action" if named.id in site.game.actions else "Card"
    return type(named).__name__ if isinstance(named, Condition | Resource | Role) else "Term"


def trigger_rows(site: Site, triggers: Iterable[Trigger], within: str = "") -> list[Row]:
    return [
        Row(site.addresses.anchor(trigger), site.prose.html(trigger.text, within=within))
        for trigger in triggers
        if trigger.text
    ]


def _outcome_rows(site: Site, card: Card) -> list[Row]:
    if not any(row.text for row in card.outcomes.values()):
        return []
    faces = [dice_faces(row.id) for row in card.outcomes.values() if re.search(r"\d", row.id)]
    return [
        Row(site.addresses.anchor(row), site.prose.html(row.text, within=card.id), _row_key(row, all(faces)))
        for row in card.outcomes.values()
    ]


def _row_key(row: Outcome, as_dice: bool) -> Markup:
    faces = dice_faces(row.id) if as_dice and not row.name else range(0)
    if len(faces) > 3:
        return die(faces[0]) + Markup("–") + die(faces[-1])
    return Markup().join(map(die, faces)) or escape(row.name or readable_key(row.id))


def dice_faces(key: str) -> range:
    """The faces of one six-sided die that a row's key covers; none if it reaches beyond them."""
    match = re.fullmatch(r"([1-6])(?:\s*[-–]\s*([1-6]))?", key)
    return range(int(match[1]), int(match[2] or match[1]) + 1) if match else range(0)


def facts_of(site: Site, named: Named) -> list[Fact]:
    return [(label, value) for label, value in _possible_facts(site, named) if value]


def _possible_facts(site: Site, named: Named) -> Iterator[Fact]:
    def roles(ids: Iterable[str]) -> Markup:
        return joined([site.prose.name(role) for role in ids], "or")

    if isinstance(named, Card):
        yield "Cost", site.prose.cost(named)
        yield "Taken by", roles(named.by) if named.id in site.game.actions else Markup()
    elif isinstance(named, Condition):
        yield "Affects", roles(named.of)
    elif isinstance(named, Resource):
        yield "Kept by", roles(named.of)
        yield "Starts at", _by_role(site, named.min if named.start is None else named.start)
        yield "At least", escape(named.min or "")
        yield "At most", _by_role(site, named.max)
    elif isinstance(named, Role):
        yield "Number", escape(named.count or "one for each player")
    yield "Also called", escape(", ".join(named.also))


def _by_role(site: Site, amount: object) -> Markup:
    if isinstance(amount, dict):
        return joined([Markup("{} ({})").format(number, site.prose.name(role)) for role, number in amount.items()])
    return Markup() if amount is None else escape(amount)
