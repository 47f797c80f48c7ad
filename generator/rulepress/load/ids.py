"""Making ids unique, and holding declared ones to the rules for them."""

from collections.abc import Iterator
from itertools import count
from keyword import iskeyword

from rulepress.model.chapter import Passage
from rulepress.model.finding import Finding, Findings
from rulepress.model.game import Game
from rulepress.model.record import Record, walk
from rulepress.model.values import slug

SCRIPT_SECTIONS = ("roles", "resources", "conditions", "piles", "abilities", "groups", "verbs", "actions")


def unique(wanted: str, taken: set[str], start: int = 2) -> str:
    """`wanted`, or it with the first free number. The result is added to `taken`."""
    if wanted in taken:
        wanted = next(id for number in count(start) if (id := f"{wanted}-{number}") not in taken)
    taken.add(wanted)
    return wanted


def check_ids(game: Game, findings: Findings) -> None:
    for section in SCRIPT_SECTIONS:
        for id, record in getattr(game, section).items():
            if not id.isidentifier() or (iskeyword(id) and section not in ("actions", "abilities")):
                tidy = slug(id, "_") or "thing"
                tidy = tidy if tidy.isidentifier() and not iskeyword(tidy) else f"the_{tidy}"
                remedy = f'use letters, digits and underscores, such as "{tidy}"; players read `name`'
                findings.error("data-id", record.at, f'"{id}" cannot be used in a script', help=remedy, id=id)
    for namespace in (_script_ids(game), _citable_ids(game), ((chapter.id, chapter) for chapter in game.chapters)):
        seen: dict[str, Record] = {}
        for id, record in namespace:
            if id and (first := seen.setdefault(id, record)) is not record:
                message = f'the id "{id}" is already used at {first.at}'
                flags = "--map id=" * game.bare
                remedy = "give one of them another id" + f"; or, to have ids made up, add {flags}" * game.bare
                findings.append(Finding("data-duplicate", "error", record.at, message, id, remedy, flags=flags))


def _script_ids(game: Game) -> Iterator[tuple[str, Record]]:
    for section in SCRIPT_SECTIONS:
        yield from getattr(game, section).items()
    for deck in game.decks.values():
        # A borrowed card keeps the position of the action or condition that it pictures.
        owners = {**game.actions, **game.conditions} if deck.borrows else {}
        yield from ((id, card) for id, card in deck.cards.items() if id not in owners or owners[id].at != card.at)


def _citable_ids(game: Game) -> Iterator[tuple[str, Record]]:
    yield from ((passage.id, passage) for passage in walk(game.chapters, Passage))
    yield from game.rulings.items()
    yield from ((example.id, example) for example in game.examples)
