"""A game as a list of the things that a change can be about."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

from rulepress.load.shapes import keys_of
from rulepress.model.cards import Card
from rulepress.model.chapter import Chapter, Embed, Grid, Heading, Passage, Picture, Preformatted
from rulepress.model.columns import column_name
from rulepress.model.game import Game
from rulepress.model.record import Record, walk
from rulepress.model.stats import stats_in_play
from rulepress.model.text import Text, literal
from rulepress.model.values import slug
from rulepress.publish.changes.facets import Aspect, Facet, Facets, facets_of, file_digest, text_facet

_ABOUT_THE_GAME = ("title", "summary", "players", "needs", "credits")
# Where a deck's cards come from is no part of the game.
_DECK_SOURCES = ("from", "file", "url", "sheet", "encoding", "map", "header", "ignore", "cards", "copies", "by")


@dataclass(frozen=True)
class Thing:
    kind: str
    id: str
    name: str
    record: Record
    facets: Facets


def things_of(game: Game) -> list[Thing]:
    return list(_things(game))


def _things(game: Game) -> Iterator[Thing]:
    def thing(kind: str, id: str, record: Record, skip: tuple[str, ...] = (), aspect: Aspect | None = None) -> Thing:
        name = getattr(record, "label", "") or getattr(record, "name", "") or id
        return Thing(kind, id, name, record, facets_of(record, game.folder, skip=(*skip, "id"), aspect=aspect))

    copies: Counter[str] = Counter()
    for deck in game.decks.values():
        copies.update({id: card.count * deck.copies for id, card in deck.cards.items()})
    public = {
        id: replace(card, extra=deck.public_extra(card)) if card.extra else card
        for deck in game.decks.values()
        for id, card in deck.cards.items()
    }
    read = stats_in_play(game)
    printed: Mapping[str, Mapping[str, Record]] = {
        "card": {id: public[id] for id in game.cards},
        "action": game.actions,
        "condition": game.conditions,
    }
    for kind, section in printed.items():
        for id, record in section.items():
            card = thing(kind, id, record, ("count",))
            card = (
                replace(card, facets=_as_played(game, record, card.facets, read)) if isinstance(record, Card) else card
            )
            yield replace(card, facets=card.facets | {"copies": Facet("count", str(copies[id]), str(copies[id]))})
    for id, role in game.roles.items():
        members = {"members": Facet("rule", str(role.count), str(role.count or "one per player"))}
        yield replace(plain := thing("role", id, role, ("count",)), facets=plain.facets | members)
    sections: Mapping[str, Mapping[str, Record]] = {
        "resource": game.resources,
        "pile": game.piles,
        "ability": game.abilities,
        "group": game.groups,
        "term": game.terms,
        "verb": game.verbs,
        "trigger": {rule.id or f"rules.{number}": rule for number, rule in enumerate(game.rules, 1)},
        "ruling": game.rulings,
        "table": game.tables,
        "odds table": game.odds,
        "board": game.boards,
        "token": game.tokens,
        "track": game.tracks,
        "sheet": game.sheets,
    }
    for kind, section in sections.items():
        yield from (thing(kind, id, record) for id, record in section.items())
    yield from (thing("deck", id, deck, _DECK_SOURCES) for id, deck in game.decks.items())
    for chapter in game.chapters:
        yield from _chapter_things(game, chapter)
    for number, example in enumerate(game.examples, 1):
        yield thing("example", example.id or slug(example.name) or f"examples.{number}", example, aspect="rule")
    yield from (thing("invariant", id, invariant) for id, invariant in game.invariants.items())
    yield from (thing("layout", id, layout, aspect="look") for id, layout in game.layouts.items())
    yield thing("theme", "theme", game.theme, aspect="look")
    about = thing("game", "game", game, tuple(keys_of(Game).keys() - _ABOUT_THE_GAME))
    yield replace(about, name=game.title, record=game.credits)


def _as_played(game: Game, card: Card, facets: Facets, read: Collection[str]) -> Facets:
    """Keywords are rules, and so is any cell that play reads."""
    keywords = ", ".join(
        game.conditions[id].label + f" {n}" * game.conditions[id].counts for id, n in card.keywords.items()
    )
    played = {label: replace(facet, aspect="rule") for label, facet in facets.items() if column_name(label) in read}
    return facets | played | ({"keywords": Facet("rule", keywords, keywords)} if keywords else {})


def _chapter_things(game: Game, chapter: Chapter) -> Iterator[Thing]:
    """Each numbered rule, and the chapter itself for everything that has no id."""
    loose: list[Text] = []
    for block in walk(chapter.blocks, Record):
        if isinstance(block, Passage) and block.id:
            facets = {"text": text_facet([block.text])} | (
                {"optional": Facet("rule", "yes", "yes")} if block.optional else {}
            )
            yield Thing("rule", block.id, f"Rule {block.number}", block, facets)
        elif isinstance(block, Passage | Heading | Grid):
            loose += walk(block, Text)
        elif isinstance(block, Preformatted):
            loose.append(literal(block.text))
        elif isinstance(block, Embed):
            loose.append(literal(f"[{block.ref}]"))
        elif isinstance(block, Picture):
            loose.append(literal(f"[{block.caption} {file_digest(game.folder / block.image.path)[:6]}]"))
    facets = {"name": Facet("wording", chapter.name, chapter.name), "text": text_facet(loose)}
    yield Thing("chapter", chapter.id, chapter.name, chapter, facets)
