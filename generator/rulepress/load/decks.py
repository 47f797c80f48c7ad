"""Filling each deck with its cards: borrowed, written in place, or read from a file."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import fields, replace
from typing import Any

from rulepress.load import limits
from rulepress.load.bind import Binder
from rulepress.load.card_rows import with_abilities
from rulepress.load.files import real_spelling
from rulepress.load.ids import SCRIPT_SECTIONS, unique
from rulepress.load.sheets.advice import settings
from rulepress.load.sheets.reader import DeckReader
from rulepress.model.cards import Card, Deck
from rulepress.model.finding import Finding, Findings, did_you_mean
from rulepress.model.game import Game
from rulepress.model.node import Pairs
from rulepress.model.progress import tracked
from rulepress.model.record import FrozenMap
from rulepress.model.rules import Condition
from rulepress.model.source import Position, Source
from rulepress.model.table_size import with_counts_settled
from rulepress.model.values import slug


def fill_decks(game: Game, binder: Binder) -> Game:
    reader = DeckReader(game, binder.findings)
    gathered = _gather(game, reader, binder)
    # Ids that were written come first, so that a made-up one never takes them.
    taken = {id for section in SCRIPT_SECTIONS for id in getattr(game, section)}
    taken |= {id for deck in game.decks.values() for id in deck.cards}
    taken |= {_cell(row, "id") for _, _, rows in gathered for row in rows}
    made: Counter[str] = Counter()
    decks = {}
    for deck, borrowed, rows in gathered:
        own = [_with_written_id(card, card.at) for card in deck.cards.values()]
        for row in tracked("Reading cards", rows, len(rows)):
            if not (id := _cell(row, "id")):
                wanted = slug(_cell(row, "name") or " ".join(_cell(row, "text")[:200].split()[:6])) or "card"
                made[wanted] += 1
                id = unique(wanted, taken, max(2, made[wanted]))
            if written := row.get("id"):
                row = Pairs(tuple(pair for pair in row.pairs if pair[0].text != "id"), row.at)
            if card := binder.bind(
                row if game.bare else with_abilities(row, game.abilities, bool(game.piles)), Card, id=id
            ):
                own.append(_with_written_id(card, written.at) if written else card)
        cards = dict(borrowed)
        for card in own:
            if first := cards.get(card.id):
                message = f'the id "{card.id}" is already used at {first.at}'
                remedy = "give each card its own id, and use `count` for copies"
                no_ids = settings(game.bare, {"id": ""})
                remedy += f"; or, to have ids made up, add {no_ids}" * (card.id not in deck.cards)
                finding = Finding(
                    "data-duplicate", "error", card.at, message, card.id, remedy, flags=no_ids * game.bare
                )
                binder.findings.append(finding)
            cards.setdefault(card.id, _changed(card, by=deck.by) if deck.by and not card.by else card)
        decks[deck.id] = replace(deck, cards=FrozenMap(cards))
    game = with_counts_settled(replace(game, decks=FrozenMap(decks), icons=FrozenMap(reader.icons)))
    for deck in game.decks.values():
        _check_copies(deck, game.bare, binder.findings)
    return game


def _gather(game: Game, reader: DeckReader, binder: Binder) -> list[tuple[Deck, dict[str, Card], list[Pairs]]]:
    """Each deck with its borrowed cards and its file's rows. Decks can share a source, so the total is limited."""
    gathered: list[tuple[Deck, dict[str, Card], list[Pairs]]] = []
    total = 0
    for written in game.decks.values():
        deck, rows = _read(game, written, reader)
        borrowed = {card.id: card for card in _borrowed(game, deck, binder)}
        total += len(deck.cards) + len(borrowed) + len(rows)
        if total > limits.CARDS or len(gathered) == limits.DECKS:
            message = f"the game passes the limit of {limits.DECKS} decks or {limits.CARDS:,} different cards"
            binder.findings.error("data-limit", deck.at, message, help="split it into several games", id=deck.id)
            break
        gathered.append((deck, borrowed, rows))
    reader.report_unknown_names()
    return gathered


def _with_written_id(card: Card, at: Position) -> Card:
    """An id that was made up has no place, which is how `diff` knows to trust it less."""
    return _changed(card, places=FrozenMap({**card.places, "id": at}))


def _changed(card: Card, **values: Any) -> Card:
    """Several times quicker than `replace`, which looks at each of a card's fields."""
    return Card(**vars(card) | values)


def _read(game: Game, deck: Deck, reader: DeckReader) -> tuple[Deck, list[Pairs]]:
    spelt = real_spelling(game.folder, deck.file.path) if deck.file and not game.bare else None
    if deck.file and (spelt or not (game.folder / deck.file.path).is_file()):
        beside = [spelt] if spelt else [] if deck.url else sorted(path.name for path in game.folder.iterdir())
        otherwise = "fetch it with `rulepress pull`" if deck.url else "give its path from the game folder"
        remedy = did_you_mean(deck.file.path, beside, otherwise)
        reader.findings.error("data-file", deck.file.at, f"there is no file {deck.file.path}", help=remedy, id=deck.id)
        return deck, []
    return reader.read(deck)


def _cell(row: Pairs, field: str) -> str:
    cell = row.get(field)
    return cell.text.strip() if isinstance(cell, Source) else ""


def _borrowed(game: Game, deck: Deck, binder: Binder) -> Iterator[Card]:
    for source in deck.borrows:
        name = source.text.strip()
        if name in game.actions:
            yield game.actions[name]
        elif name in game.conditions:
            yield _condition_card(game.conditions[name])
        elif name.casefold() == "actions":
            yield from game.actions.values()
        elif name.casefold() == "conditions":
            named = [condition for condition in game.conditions.values() if condition.name]
            yield from map(_condition_card, named or game.conditions.values())
        elif name not in binder.dropped:
            remedy = did_you_mean(name, ["actions", "conditions", *game.actions, *game.conditions])
            message = f'"{name}" is not an action or a condition'
            binder.findings.error("data-unknown-name", source.at, message, help=remedy, id=deck.id)


def _condition_card(condition: Condition) -> Card:
    shared = {entry.name for entry in fields(Card)} & {entry.name for entry in fields(Condition)}
    return Card(**{name: getattr(condition, name) for name in shared})


def _check_copies(deck: Deck, bare: bool, findings: Findings) -> None:
    remedy = f"this is how many copies to print; if the column is something else, use {settings(bare, {'count': ''})}"
    heaviest = max(deck.cards.values(), key=lambda card: card.count, default=None)
    if heaviest is None:
        return
    total = deck.copies * sum(card.count for card in deck.cards.values())
    if heaviest.count > limits.COPIES_OF_A_CARD:
        heaviest = next(card for card in deck.cards.values() if card.count > limits.COPIES_OF_A_CARD)
        message = f"a count of {heaviest.count:,} is past the limit of {limits.COPIES_OF_A_CARD:,} copies of a card"
        findings.error("data-limit", heaviest.place("count"), message, help=remedy, id=heaviest.id)
    elif total > limits.COPIES_IN_A_DECK:
        message = f"the counts add up to {total:,}, past the limit of {limits.COPIES_IN_A_DECK:,} cards in a deck"
        findings.error("data-limit", heaviest.place("count"), message, help=remedy, id=heaviest.id)
