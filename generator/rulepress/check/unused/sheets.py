"""The sheets of a workbook that no deck reads."""

from collections import defaultdict
from collections.abc import Iterator

from rulepress.check.unused.naming import quoted
from rulepress.load.sheets.advice import settings, sheet_ref
from rulepress.load.sheets.headings import folded, folded_names
from rulepress.model.cards import Deck
from rulepress.model.finding import Finding
from rulepress.model.game import Game
from rulepress.model.source import Position


def unused_sheets(game: Game) -> Iterator[Finding]:
    sharing: dict[str, list[Deck]] = defaultdict(list)
    for deck in game.decks.values():
        if deck.file and deck.other_sheets:
            sharing[deck.file.path].append(deck)
    for file, decks in sharing.items():
        ignored = folded_names(name for deck in decks for name in deck.ignore)
        settled = ignored | {folded(deck.sheet) for deck in decks}
        if unread := [title for title in decks[0].other_sheets if folded(title) not in settled]:
            subject = f"the sheet {quoted(unread)} is" if len(unread) == 1 else f"the sheets {quoted(unread)} are"
            reading = "name it too with --sheet" if game.bare else "give it a deck with `sheet:`"
            remedy = f"to print one, {reading}; if that is on purpose, add "
            remedy += settings(game.bare, ignore=[*map(sheet_ref, unread)])
            yield Finding("unused-sheet", "note", Position(file), f"{subject} not read", decks[0].id, remedy)
