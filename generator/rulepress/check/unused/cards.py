"""The columns of a deck, and the parts of its cards, that no face shows."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulepress.check.unused.naming import quoted
from rulepress.load.sheets.advice import is_printable, settings, to_print
from rulepress.model.cards import Card, Deck
from rulepress.model.columns import Column
from rulepress.model.counting import counted
from rulepress.model.finding import Finding, Severity
from rulepress.model.game import Game
from rulepress.paper.faces.card_faces import faces_of, printed_cards, printed_decks
from rulepress.paper.faces.coverage import composed
from rulepress.paper.faces.further import GROUPS

# For each key of a card: what to call it, and the placeholder that prints it.
_PARTS = {
    "name": ("name", "name"),
    "text": ("text", "text"),
    "rules": ("trigger", "text"),
    "outcomes": ("outcome table", "text"),
    "type": ("type", "type"),
    "cost": ("cost", "cost"),
    "flavor": ("flavour text", "flavor"),
    "blanks": ("list of blanks", "card.blanks"),
    "art": ("art", "art"),
    "back": ("back", "back.text"),
}
_RULES = ("text", "rules", "outcomes")


def unused_in_decks(game: Game) -> Iterator[Finding]:
    card_faces = faces_of(game)
    for deck in printed_decks(game):
        cards = printed_cards(deck)
        lacking: dict[str, list[Card]] = defaultdict(list)
        for card in cards:
            for part in composed(card_faces, deck, card).unshown:
                lacking[part].append(card)
        yield from (_part(game, deck, part, lacking[part]) for part in _PARTS if part in lacking)
        columns = {column: lacking[f"extra.{name}"] for name, column in deck.columns.items()}
        layouts = (card_faces.layout_of(deck, each[0]) for each in columns.values() if each)
        has_room = all(GROUPS[0] in card_faces.names_printed(layout) for layout in layouts)
        yield from _columns(game, deck, [column for column, cards in columns.items() if cards], has_room)
        if game.print.imposition == "fronts" and deck.shape == "card" and "back" not in deck.left_out:
            yield from _backs(game, deck, cards)


def _part(game: Game, deck: Deck, key: str, cards: Sequence[Card]) -> Finding:
    card, (noun, placeholder) = cards[0], _PARTS[key]
    layout = faces_of(game).layout_of(deck, card).id
    others = f", nor that of {counted(len(cards) - 1, 'more card')}" * (len(cards) > 1)
    message = f'the layout "{layout}" does not show the {noun} of {card.label[:60]}{others}'
    box = f'`{"image" if key == "art" else "text"}: "{{{{ {placeholder} }}}}"`'
    remedy = f"give it a box with {box} that is drawn whole for this card; {_or_ignore(game, [key])}"
    return Finding("unused-text", "warning" if key in _RULES else "note", card.place(key), message, card.id, remedy)


def _columns(game: Game, deck: Deck, columns: Sequence[Column], has_room: bool) -> Iterator[Finding]:
    """One finding for those that could be printed, so that its advice is followed once, and one for the rest."""
    wanted = [column for column in columns if is_printable(column) or column.use]
    if wanted:
        unasked = [column for column in wanted if column.resembles or (has_room and not column.use)]
        placeholders = ", ".join(f"{{{{ {column.name} }}}}" for column in wanted if column not in unasked)
        steps = [to_print(game.bare, unasked)] * bool(unasked)
        steps += [f"a box in the layout for {placeholders}"] * bool(placeholders)
        remedy = f"to print {_them(wanted)}, add {' and '.join(steps)}; {_or_ignore(game, _refs(wanted))}"
        remedy += _as_translation(game, wanted)
        finding = _finding(deck, wanted, "".join(map(_guess, wanted)), remedy)
        yield replace(finding, flags=steps[0]) if game.bare and unasked else finding
    if rest := [column for column in columns if column not in wanted]:
        remedy = f"to leave {_them(rest)} out without this remark, add {settings(game.bare, ignore=_refs(rest))}"
        if unheaded := [column for column in rest if not column.heading]:
            remedy = f"to print {_them(unheaded)}, write a heading, or quote a cell that holds a separator; {remedy}"
        yield _finding(deck, rest, "", remedy)


def _as_translation(game: Game, columns: Sequence[Column]) -> str:
    tags = (found[1] for column in columns if (found := re.fullmatch(r"(?:name|text)_([a-z]{2})", column.name)))
    if (tag := next((tag for tag in tags if tag not in ("id", "no", game.language)), None)) is None:
        return ""
    return f"; for an edition in that language, add {f'--language {tag}' if game.bare else f'`languages: [{tag}]`'}"


def _finding(deck: Deck, columns: Sequence[Column], reason: str, remedy: str) -> Finding:
    names = quoted([column.heading or column.ref for column in columns])
    names += f' of the sheet "{deck.sheet}"' if deck.other_sheets else ""
    message = (f"the column {names} is" if len(columns) == 1 else f"the columns {names} are") + f" not printed{reason}"
    lost = [column for column in columns if _matters(column)]
    severity: Severity = "warning" if lost else "note"
    return Finding("unused-column", severity, (lost or columns)[0].at, message, deck.id, remedy)


def _matters(column: Column) -> bool:
    """Whether cards are likely to be wrong without it."""
    stray_words = not column.heading and column.holds == "words"
    return column.holds == "prose" or column.misspelt or column.resembles == "count" or stray_words


def _guess(column: Column) -> str:
    if column.misspelt:
        return f'; did you mean "{column.resembles}" for "{column.heading}"?'
    return f'; "{column.heading}" may be the number of copies' * (column.resembles == "count")


def _backs(game: Game, deck: Deck, cards: Sequence[Card]) -> Iterator[Finding]:
    if card := next((card for card in cards if card.back), None):
        setting = "--imposition duplex" if game.bare else "`print: {imposition: duplex}`"
        remedy = f"to print them, add {setting} (or fold); {_or_ignore(game, ['back'])}"
        yield Finding(
            "unused-text", "note", card.place("back"), "the cards' own backs are not printed", deck.id, remedy
        )


def _them(columns: Sequence[Column]) -> str:
    return "it" if len(columns) == 1 else "them"


def _refs(columns: Sequence[Column]) -> list[str]:
    return [column.ref for column in columns]


def _or_ignore(game: Game, refs: Sequence[str]) -> str:
    return f"if that is on purpose, add {settings(game.bare, ignore=refs)}"
