"""Loading a game folder or a bare spreadsheet."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from os.path import abspath
from pathlib import Path
from typing import NamedTuple

from rulepress.load.bind import Binder
from rulepress.load.card_play import settle_cards
from rulepress.load.card_rows import with_cards_as_rows
from rulepress.load.decks import fill_decks
from rulepress.load.ids import check_ids, unique
from rulepress.load.kit import check_kit
from rulepress.load.layouts.reader import check_layouts, load_layouts
from rulepress.load.references import check_references
from rulepress.load.scalars import whole_number
from rulepress.load.scripts.names import check_scripts
from rulepress.load.sheets.deck_file import SUFFIXES, WORKBOOKS
from rulepress.load.text.inline import Inline
from rulepress.load.translations.languages import require_translations, with_languages
from rulepress.load.yaml.game_files import GAME_FILE, read_game_files
from rulepress.model.cards import Deck
from rulepress.model.columns import column_name
from rulepress.model.finding import Findings, UsageError, has_errors
from rulepress.model.game import Game
from rulepress.model.record import EMPTY, FrozenMap
from rulepress.model.source import Position, Source
from rulepress.model.text import Text
from rulepress.model.typefaces import FONT_OPTION
from rulepress.model.values import Asset, slug
from rulepress.model.version import FORMAT


class SheetOptions(NamedTuple):
    """How to read deck files, where their decks do not say."""

    map: Mapping[str, str] = EMPTY
    sheet: str = ""
    encoding: str = ""
    layout: str = ""  # a layout of one's own makes a `text` column unnecessary
    show: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    header: int | None = None
    more_sheets: tuple[str, ...] = ()  # each is a further deck of a bare workbook
    languages: tuple[str, ...] = ()  # the editions that are asked for, which the game need not list
    may_be_new: bool = False  # whether one of those may have no translations yet
    fonts: tuple[Path, ...] = ()  # tried before the theme's `fallback`


AS_WRITTEN = SheetOptions()


def find_games(path: Path) -> list[Path]:
    """The path itself if it is a game or a spreadsheet, and otherwise the games directly inside it."""
    if path.is_file():
        if path.name == GAME_FILE:
            return [path.parent]
        if path.suffix.lower() in SUFFIXES:
            return [path]
        raise UsageError(f"{path} is not a game folder or a spreadsheet; save it as one of: {', '.join(SUFFIXES)}")
    if not path.is_dir():
        raise UsageError(f"there is no file or folder {path}")
    if (path / GAME_FILE).exists():
        return [path]
    if games := sorted(file.parent for file in path.glob(f"*/{GAME_FILE}")):
        return games
    raise UsageError(f"{path} has no {GAME_FILE}; name a game folder or a spreadsheet, or start one: rulepress new DIR")


def only_game(path: Path) -> Path:
    first, *others = find_games(path)
    if others:
        raise UsageError(f"{path} holds {len(others) + 1} games; name one of them, such as {first}")
    return first


def load_game(path: Path, reading: SheetOptions = AS_WRITTEN) -> tuple[Game | None, Findings]:
    """The game, as far as it could be read, and every problem met on the way."""
    findings = Findings()
    binder = Binder(findings, path.parent if path.is_file() else path)
    game = _bare_game(path, reading) if path.is_file() else _folder_game(path, binder)
    if game is None:
        return None, findings
    decks = {
        id: replace(
            deck,
            map=FrozenMap({**reading.map, **deck.map}),
            sheet=deck.sheet or reading.sheet,
            encoding=deck.encoding or reading.encoding,
            layout=reading.layout or deck.layout,
            header=reading.header if deck.header is None else deck.header,
            show=(*deck.show, *map(Source, reading.show)),
            ignore=(*deck.ignore, *map(Source, reading.ignore)),
        )
        for id, deck in game.decks.items()
    }
    if fonts := [Asset(str(font), Position(FONT_OPTION)) for font in reading.fonts]:
        game = replace(game, theme=replace(game.theme, fallback=(*fonts, *game.theme.fallback)))
    listed, game = game.languages, with_languages(game, reading.languages, findings)
    game = replace(game, decks=decks, layouts=load_layouts(game.folder, findings))
    game = settle_cards(fill_decks(game, binder), findings)
    if reading.languages and not reading.may_be_new and not has_errors(findings):
        require_translations(game, listed)
    _parse_texts(game, binder)
    check_ids(game, findings)
    check_references(game, binder)
    check_layouts(game, findings)
    check_kit(game, findings)
    check_scripts(game, findings)
    if game.bare and (script := next((card.extra["do"] for card in game.cards.values() if "do" in card.extra), None)):
        message = "a spreadsheet by itself declares no roles or resources, so its scripts are neither run nor checked"
        remedy = f"name the folder of a {GAME_FILE} that has `decks: {{cards: {{file: {path.name}}}}}`"
        findings.warning("data-no-game", script.at, message, help=remedy)
    return game, Findings(dict.fromkeys(findings))


def _bare_game(path: Path, reading: SheetOptions) -> Game:
    at = Position(path.name)
    words = " ".join(path.stem.replace("_", " ").replace("-", " ").split())
    title = (words.title() if words.islower() else words) or "Cards"
    deck = Deck(id=slug(path.stem) or "cards", name=title, file=Asset(path.name, at), map={"do": ""}, at=at)
    decks = {deck.id: deck}
    if reading.more_sheets and path.suffix.lower() in WORKBOOKS:
        taken: set[str] = set()
        sheets = dict.fromkeys((reading.sheet, *reading.more_sheets))
        ids = {unique(slug(sheet) or "cards", taken): sheet for sheet in sheets}
        decks = {id: replace(deck, id=id, sheet=sheet) for id, sheet in ids.items()}
    return Game(title=title, decks=decks, id=path.stem, folder=path.parent, bare=True, at=at)


def _folder_game(folder: Path, binder: Binder) -> Game | None:
    from rulepress.load.chapters.reader import load_chapters

    node = read_game_files(folder, binder.findings)
    if node is None:
        return None
    stated = node.get("format")
    if isinstance(stated, Source) and whole_number(stated.text) not in (None, *range(1, FORMAT + 1)):
        message = f"this game is in format {stated.text}, and this Rulepress reads format {FORMAT}"
        binder.findings.error("data-format", stated.at, message, help="upgrade Rulepress, or correct the number")
        return None
    game = binder.bind(with_cards_as_rows(node, binder.findings), Game)
    if game is None:
        return None
    name = Path(abspath(folder)).name  # noqa: PTH100  # a link keeps its own name
    title = game.title or name.replace("_", " ").replace("-", " ").title()
    return replace(game, id=name, title=title, folder=folder, chapters=load_chapters(folder, binder))


def _unseen_cells(game: Game) -> Iterator[Text]:
    """Those of columns that no face shows, whose marks are nobody's concern."""
    for deck in game.decks.values():
        unseen = {name for name, column in deck.columns.items() if column.use in ("", "ignored")}
        for card in deck.cards.values() if unseen else ():
            yield from (text for name, text in card.extra.items() if column_name(name) in unseen)


def _parse_texts(game: Game, binder: Binder) -> None:
    """Text can name anything in the game, so its spans are filled in last, before anyone else sees it."""
    inline, quiet = Inline(game, binder.findings), Inline(game, Findings())
    unseen = {id(text) for text in _unseen_cells(game)}
    for text, *_ in (entry for entry in binder.texts if id(entry[0]) in unseen):
        object.__setattr__(text, "spans", quiet.parse(text.source).spans)
    binder.texts = [entry for entry in binder.texts if id(entry[0]) not in unseen]
    for text, key, owner in binder.texts:
        parsed = inline.parse(
            text.source,
            terms=key not in ("flavor", "heading", "notice"),
            chapter=key in ("passage", "heading"),
            owner=owner,
        )
        object.__setattr__(text, "spans", parsed.spans)
