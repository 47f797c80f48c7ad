"""Texts of a game file that no page would ever show."""

from collections.abc import Iterator

from rulepress.check.unused.naming import quoted
from rulepress.model.cards import Card
from rulepress.model.chapter import Embed
from rulepress.model.finding import Finding, Severity
from rulepress.model.game import Game
from rulepress.model.kit import SheetBlock
from rulepress.model.record import walk
from rulepress.model.rules import Condition, Named, Term
from rulepress.model.text import Text

_ONLY_ON_A_CARD = ("type", "art", "back", "blanks", "extra")


def unpublished_texts(game: Game) -> Iterator[Finding]:
    in_decks = {id for deck in game.decks.values() for id in deck.cards}
    shown = {embed.ref for embed in walk(game.chapters, Embed)} | in_decks
    shown |= {ref for block in walk(game.sheets, SheetBlock) for ref in block.show}
    composed = () if "reference" in game.sheets else {*game.resources, *game.piles, *game.abilities}
    for section in (
        game.roles,
        game.resources,
        game.groups,
        game.terms,
        game.verbs,
        game.conditions,
        game.actions,
        game.piles,
        game.abilities,
    ):
        for id, named in section.items():
            has_entry = named.public if isinstance(named, Card | Condition) or id in composed else named.name
            if not has_entry and id not in shown:
                yield from _nameless(named)
            elif isinstance(named, Card | Condition) and id not in in_decks:
                yield from _in_no_deck(named)
    for deck in game.decks.values():
        if not deck.cards:
            remedy = "give it a `file`, `cards` or `from`, or remove it"
            yield Finding("unused-text", "note", deck.at, f"the deck {deck.label} has no cards", deck.id, remedy)


def _nameless(named: Named) -> Iterator[Finding]:
    if text := next((text for text in walk(named, Text) if not text.written), None):
        severity: Severity = "warning" if isinstance(named, Term | Card | Condition) else "note"
        message = f"{named.id} has no name, so this text is published nowhere"
        remedy = "give it a `name`; or, if the text is only for you, make it a # comment"
        yield Finding("unused-text", severity, text.at, message, named.id, remedy)


def _in_no_deck(named: Card | Condition) -> Iterator[Finding]:
    if keys := [key for key in _ONLY_ON_A_CARD if getattr(named, key, None)]:
        message = f"{named.label} is in no deck, so nothing shows its {quoted(keys)}"
        remedy = f"list {named.id} under a deck's `from`, or remove what is only for a card"
        yield Finding("unused-text", "note", named.place(keys[0]), message, named.id, remedy)
