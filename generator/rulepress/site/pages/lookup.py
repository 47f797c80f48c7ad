"""The pages for looking things up: actions, conditions, glossary, rulings and tables."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rulepress.model.cards import Card
from rulepress.model.chapter import Chapter, Heading, Passage
from rulepress.model.counting import counted
from rulepress.model.rules import Named
from rulepress.model.values import slug
from rulepress.site.content.entries import entry_of, trigger_rows
from rulepress.site.content.prose import shorten
from rulepress.site.content.site import Site
from rulepress.site.content.tables import table_view
from rulepress.site.content.views import Entry, Group, Link, Page, View

CARDS_NAMED = 12  # under a term; more are left to the gallery


@dataclass(repr=False)
class Definition(View):
    """A glossary entry. An action or condition is only summed up, and links to its own page."""

    entry: Entry
    anchor: str
    used_by: Sequence[Link]
    used_in: Sequence[Link]


def lookup_pages(site: Site) -> Iterator[Page]:
    for page in (_actions(site), _conditions(site), _glossary(site), _rulings(site), _tables(site)):
        if page:
            yield page


def _actions(site: Site) -> Page | None:
    actions = [action for action in site.game.actions.values() if action.public]
    standing = trigger_rows(site, site.game.rules)
    if not actions and not standing:
        return None
    page = _entry_page(site, "actions.html", "Actions" if actions else "Standing rules", actions, "by")
    anchor = site.addresses.spare_anchor(page.path, "standing rules")
    if actions and standing:
        page.contents = [*page.contents, Link("Standing rules", f"~/actions.html#{anchor}")]
    page.values = {**page.values, "standing": standing, "standing_anchor": anchor}
    return page


def _conditions(site: Site) -> Page | None:
    conditions = [condition for condition in site.game.conditions.values() if condition.public]
    return _entry_page(site, "conditions.html", "Conditions", conditions, "of") if conditions else None


def _entry_page(site: Site, path: str, title: str, things: Sequence[Named], role_key: str) -> Page:
    by_roles: dict[tuple[str, ...], list[Named]] = {}
    for thing in things:
        by_roles.setdefault(getattr(thing, role_key), []).append(thing)
    seats = {role: seat for seat, role in enumerate(site.game.roles)}
    by_roles = dict(sorted(by_roles.items(), key=lambda group: [seats.get(role, 0) for role in group[0]]))
    groups = []
    for roles, members in by_roles.items():
        name = " or ".join(site.link_to(role).label for role in roles) or "Anyone"
        anchor = site.addresses.spare_anchor(path, f"for {name}")
        groups.append(Group(name, anchor, [entry_of(site, member) for member in members]))
    ordered = [member for members in by_roles.values() for member in members]
    return Page(
        path,
        "entries.html",
        title,
        shorten(", ".join(thing.label for thing in ordered), 110),
        contents=site.links(ordered),
        values={"groups": groups, "standing": ()},
    )


def _glossary(site: Site) -> Page | None:
    terms = sorted(site.game.glossary.values(), key=lambda term: (slug(term.name), term.id))
    if not terms:
        return None
    by_letter: dict[str, list[Definition]] = {}
    for term in terms:
        letter = slug(term.name)[:1].upper()
        by_letter.setdefault(letter if letter.isalpha() else "#", []).append(_definition(site, term))
    groups = [
        Group(letter, site.addresses.spare_anchor("glossary.html", f"letter {letter}"), definitions)
        for letter, definitions in by_letter.items()
    ]
    description = f"{counted(len(terms), 'term')}, and where each is used."
    return Page("glossary.html", "glossary.html", "Glossary", description, values={"groups": groups})


def _definition(site: Site, term: Named) -> Definition:
    users = site.backlinks.used_by.get(term.id, [])
    cards = [user for user in users if isinstance(user, Card) and user.id in site.game.cards]
    used_by = site.links(user for user in users if isinstance(user, Named) and user.id in site.game.glossary)
    if len(cards) > CARDS_NAMED:
        used_by.append(Link(counted(len(cards), "card"), site.gallery_url(term=term.id)))
    else:
        used_by += site.links(cards)
    at_home = site.addresses.path(term) == "glossary.html"
    return Definition(
        entry_of(site, term),
        site.addresses.anchor(term) if at_home else site.addresses.spare_anchor("glossary.html", term.id),
        used_by,
        site.links(user for user in users if isinstance(user, Passage | Heading | Chapter)),
    )


def _rulings(site: Site) -> Page | None:
    if not site.rulings:
        return None
    description = f"This edition’s {counted(len(site.rulings), 'answer')} to what the rules leave open."
    rulings = list(site.rulings.values())
    contents = [Link(ruling.plain_question, ruling.url) for ruling in rulings]
    return Page("rulings.html", "rulings.html", "Rulings", description, contents=contents, values={"rulings": rulings})


def _tables(site: Site) -> Page | None:
    tables = [table_view(site, table) for table in site.game.tables.values()]
    if not tables:
        return None
    return Page(
        "tables.html",
        "tables.html",
        "Tables",
        shorten(", ".join(table.name for table in tables), 110),
        contents=site.links(site.game.tables.values()),
        values={"tables": tables},
    )
