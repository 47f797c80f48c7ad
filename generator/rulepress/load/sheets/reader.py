"""Reads the files of a game's decks, and settles what each of their columns is for."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from rulepress.load.bind import PICTURE_SUFFIXES
from rulepress.load.card_rows import columns_for_play
from rulepress.load.files import confine
from rulepress.load.layouts.values import names_read
from rulepress.load.sheets.advice import is_printable, settings, to_print
from rulepress.load.sheets.art_folder import complete_paths, is_file
from rulepress.load.sheets.cells import Cells, fault_of, flattened
from rulepress.load.sheets.contents import suits
from rulepress.load.sheets.deck_file import LISTS, Known, card_keys, keys_of_list, read_table
from rulepress.load.sheets.fields import guess_fields, mapped_fields
from rulepress.load.sheets.further import further_columns
from rulepress.load.sheets.headings import folded, is_only, means
from rulepress.load.sheets.tidy import tidy
from rulepress.load.translations.columns import translated_key, translation_columns
from rulepress.model.cards import Card, Deck
from rulepress.model.columns import Column, column_name
from rulepress.model.finding import Finding, Findings, did_you_mean, has_errors
from rulepress.model.game import Game
from rulepress.model.icons import find_icon
from rulepress.model.layout import VALUE_NAMES
from rulepress.model.node import Pairs
from rulepress.model.record import FrozenMap
from rulepress.model.source import Position, Source
from rulepress.model.values import Asset

# What `ignore` may name besides columns and sheets. A workbook's pasted pictures are among them.
_CARD_PARTS = ("name", "text", "rules", "outcomes", "type", "cost", "flavor", "blanks", "art", "back", "pictures")


class DeckReader:
    def __init__(self, game: Game, findings: Findings) -> None:
        self.game, self.findings = game, findings
        self.icons = dict(game.icons)
        own = (layout for layout in game.layouts.values() if layout.is_own)
        self._read = {name for layout in own for name in names_read(layout)} - VALUE_NAMES.keys()
        self._is_several_sheets = game.bare and len(game.decks) > 1
        # A flag applies to every deck, so what it names need only be in one of them.
        self._found: set[tuple[str, Position]] = set()
        self._missing: dict[tuple[str, Position], tuple[Position, str]] = {}

    def read(self, deck: Deck) -> tuple[Deck, list[Pairs]]:
        """The deck with its columns, and the keys of each card of its file."""
        game, problems = self.game, Findings()
        table = Cells({}, [], {})
        if deck.file:
            named = [*deck.map.values(), *(source.text for source in deck.show), *self._read]
            found, deck = read_table(game.folder, deck.file.path, deck, named, problems)
            table = found or table
            deck = replace(deck, name=deck.sheet) if self._is_several_sheets else deck
        whole = _with_written_extras(table, deck.cards.values())
        shown = self._columns_named(deck.show, whole, deck, ())
        ignored = self._columns_named(deck.ignore, whole, deck, (*_CARD_PARTS, deck.sheet, *deck.other_sheets))
        translations = translation_columns(whole.headings, game.languages)
        ignored += translations.keys() - {*shown, *self._read, *map(table.find, filter(None, deck.map.values()))}
        claimed = {*shown, *self._read, *(() if game.bare else columns_for_play(game, deck, table.headings))}
        fields = self._fields(table, deck, claimed, ignored, problems) if table.entries else {}
        known = self._known(table, fields, {*shown, *ignored})
        pictures = set(self._picture_columns(table, fields))
        keyed = {*known, *["do"] * game.bare}  # a bare sheet's scripts have a warning of their own
        whole = _with_written_extras(table, deck.cards.values())
        columns = further_columns(
            whole, fields, shown=shown, read=self._read, keyed=keyed, pictures=pictures, ignored=ignored, bare=game.bare
        )
        for name in translations.keys() & columns.keys():
            stem, language = translations[name]
            key = translated_key(stem, fields, list(whole.headings))
            columns[name] = replace(columns[name], language=language, translates=key)
        left_out = {field for field, name in fields.items() if name in ignored}
        left_out |= {folded(name.text) for name, _ in whole.named(deck.ignore)} & {*_CARD_PARTS}
        deck = replace(deck, columns=FrozenMap(columns), left_out=tuple(sorted(left_out)))
        if game.piles:
            deck = replace(deck, renamed=FrozenMap({name: key for key, name in fields.items() if name and name != key}))
        if not table.entries or any(p.severity == "error" and p.code != "data-row" for p in problems):
            self.findings += problems
            return deck, []
        self._report_failed(table, fields, columns, problems)
        if not has_errors(problems):
            self._require_text(table, fields, deck, problems)
        self.findings += problems
        keys = {name: Source(field, table.entries[0][0]) for field, name in fields.items()}
        return deck, [card_keys(at, cells, keys, known, self.findings, bool(game.piles)) for at, cells in table.entries]

    def report_unknown_names(self) -> None:
        for (name, written), (at, remedy) in self._missing.items():
            if (name, written) not in self._found:
                self.findings.error("data-column", at, f'there is no column "{name}"', help=remedy)

    def _columns_named(self, written: Iterable[Source], table: Cells, deck: Deck, also: Iterable[str]) -> list[str]:
        names, others = [], set(map(folded, also))
        for source, name in table.named(written):
            if name or folded(source.text) in others or (deck.file and not table.entries):
                self._found.add((source.text, source.at))
            else:
                at = source.at if source.at.file else deck.file.at if deck.file else deck.at
                remedy = did_you_mean(source.text, map(table.ref, table.headings), "remove it")
                self._missing.setdefault((source.text, source.at), (at, remedy))
            names += [name] if name else []
        return names

    def _fields(
        self, table: Cells, deck: Deck, claimed: set[str], ignored: list[str], problems: Findings
    ) -> dict[str, str]:
        game = self.game
        mapping = deck.map
        if self._is_several_sheets:
            mapping = {field: wanted for field, wanted in mapping.items() if not wanted or table.find(wanted)}
        mapped = mapped_fields(table, mapping, problems)
        pictures = (name for name, heading in table.headings.items() if means(heading.text.strip(), "art"))
        for name in ([mapped["art"]] if "art" in mapped else pictures) if game.bare else ():
            complete_paths(table, name, game.folder)
        fields = guess_fields(table, mapped, claimed=claimed, ignored=ignored, bare=game.bare, findings=problems)
        tidy(table, fields)
        if deck.file and deck.file.path.lower().endswith(LISTS):
            fields |= keys_of_list(table, {*fields, *fields.values(), "icon", "layout"})
        return fields

    def _picture_columns(self, table: Cells, fields: Mapping[str, str]) -> Iterator[str]:
        for name in table.headings.keys() - fields.values() if "art" not in fields else ():
            if suits("art", table.texts(name)):
                if self.game.bare and name not in self._read:
                    complete_paths(table, name, self.game.folder)
                if any(is_file(self.game.folder / text) for text in set(table.texts(name))):
                    yield name

    def _known(self, table: Cells, fields: Mapping[str, str], settled: set[str]) -> dict[str, Known]:
        """The `icon` and `layout` columns, unless they are plainly about something else."""
        known: dict[str, Known] = {}
        free = [name for name in table.headings if name not in (*fields.values(), *settled)]
        icons = [name for name in free if is_only(table.headings[name].text, "icon") and name not in self._read]
        for key, name in (("icon", "icon" if "icon" in free else next(iter(icons), "")), ("layout", "layout")):
            if name in free and key not in fields:
                valid = self._icons_in(table, name) if key == "icon" else self.game.layouts.keys() & table.texts(name)
                texts = set(table.texts(name))
                if 2 * len(valid) > len(texts) or (name == key and (valid or len(texts) <= 2)):
                    known[name] = Known(key, valid)
        return known

    def _icons_in(self, table: Cells, name: str) -> set[str]:
        """A bare sheet has nowhere to list its own icons, so its cells may name their files."""
        game = self.game
        if game.bare:
            complete_paths(table, name, game.folder)
            for cell in (flattened(cells[name]) for _, cells in table.entries if name in cells):
                text = cell.text.strip()
                path = text.lower().endswith(PICTURE_SUFFIXES) and confine(game.folder, text, cell.at, Findings())
                if path and is_file(game.folder / path):
                    self.icons.setdefault(text, Asset(path, cell.at))
        return {text for text in set(table.texts(name)) if text in self.icons or find_icon(game, text) is not None}

    def _report_failed(
        self, table: Cells, fields: Mapping[str, str], columns: Mapping[str, Column], problems: Findings
    ) -> None:
        """A failed formula never prints. It stops the build where a card would have a hole in it."""
        remedy = "open the sheet in a spreadsheet program, mend the formula if it fails, and save"
        needed = {*fields.values(), *(name for name, column in columns.items() if column.use == "read")}
        for _, cells in table.entries:
            for name, fault in [(name, fault) for name, cell in cells.items() if (fault := fault_of(cell))]:
                at = cells.pop(name).at
                if name in needed:
                    problems.error("data-formula", at, f"this cell {fault}", help=remedy)
                elif name in columns and columns[name].use == "shown":
                    problems.warning("data-formula", at, f"this cell {fault}, so it is left blank", help=remedy)

    def _require_text(self, table: Cells, fields: Mapping[str, str], deck: Deck, problems: Findings) -> None:
        """Refuse to print cards that would plainly lack their text."""
        game, columns = self.game, deck.columns.values()
        if "text" in fields or fields.get("do") or fields.keys() & {"outcomes", "blanks"}:
            return
        if deck.layout or game.theme.layout or any(c.use == "shown" and c.holds == "prose" for c in columns):
            return
        unused = [column for column in columns if not column.use and column.holds != "notes"]
        words = (sum(len(text.split()) for text in table.texts(column.name)) for column in unused)
        has_face = fields.keys() & {"name", "art"} or deck.show
        if has_face and max(words, default=0) < 3 * len(table.entries):
            return
        printable = [column for column in unused if is_printable(column) or not table.headed]
        listed = ", ".join(heading.text.strip() or table.ref(name) for name, heading in table.headings.items())
        first = next(iter(table.headings))
        first_aid = to_print(game.bare, printable) if printable else settings(game.bare, {"name": table.ref(first)})
        remedy = f"print it with {first_aid}"
        remedy += f"; for cards with no text, {settings(game.bare, {'text': ''})}"
        if table.headed and table.letters and not any(fields.values()):
            remedy += f"; if the first row is a card and not a header, {'--header 0' if game.bare else '`header: 0`'}"
        message = f"cannot tell which column is the card text: {listed}"
        at = table.headings[first].at
        problems.append(Finding("data-column", "error", at, message, help=remedy, flags=first_aid * game.bare))


def _with_written_extras(table: Cells, cards: Iterable[Card]) -> Cells:
    """The `extra` of a card in a game file is accounted for as a sheet's further columns are."""
    headings, entries = dict(table.headings), list(table.entries)
    for card in (card for card in cards if card.extra):
        for heading, text in card.extra.items():
            headings.setdefault(column_name(heading), Source(heading, text.at))
        entries.append((card.at, {column_name(heading): text.source for heading, text in card.extra.items()}))
    return replace(table, headings=headings, entries=entries)
