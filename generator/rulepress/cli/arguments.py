"""Arguments that several commands share."""

import argparse
from collections.abc import Callable, Iterable
from pathlib import Path

from rulepress.load.game import SheetOptions, find_games
from rulepress.load.yaml.game_files import GAME_FILE
from rulepress.model.finding import UsageError


def add_paths(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="*",
        type=Path,
        metavar="PATH",
        help="one game, a directory that holds several, or a sheet of cards (default: the game here, or data/)",
    )


def game_paths(args: argparse.Namespace) -> list[Path]:
    return games_at(args.paths)


def games_at(paths: Iterable[Path]) -> list[Path]:
    games = {game.resolve(): game for path in list(paths) or [default_path()] for game in find_games(path)}
    return list(games.values())


def default_path() -> Path:
    if Path(GAME_FILE).exists():
        return Path()
    if Path("data").is_dir():
        return Path("data")
    raise UsageError(
        f"there is no {GAME_FILE} here; name a game folder or a spreadsheet, or start one: rulepress new DIR"
    )


def add_format(parser: argparse.ArgumentParser, *others: str) -> None:
    parser.add_argument("--format", choices=["text", "json", *others], default="text", help="default: text")


def add_languages(parser: argparse.ArgumentParser, about: str = "only this edition; may be repeated") -> None:
    parser.add_argument("--language", dest="languages", action="append", default=[], metavar="TAG", help=about)


def add_reading(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("reading spreadsheets")
    group.add_argument(
        "--map",
        action="append",
        default=[],
        type=assignment('FIELD=COLUMN, such as "text={}"'),
        metavar="FIELD=COLUMN",
        help="name a column that cannot be guessed, such as text=Activity; may be repeated",
    )
    for flag, metavar, about in (
        ("--show", "COLUMNS", "further columns to print on the cards, with commas between"),
        ("--ignore", "COLUMNS", "columns and sheets that are left out on purpose"),
        ("--sheet", "NAME", "which sheet of a workbook to read; repeat it for a deck from each"),
    ):
        group.add_argument(flag, action="append", default=[], metavar=metavar, help=about)
    group.add_argument("--header", type=_row, metavar="ROW", help="the row of the header, or 0 if there is none")
    group.add_argument(
        "--encoding", default="", metavar="NAME", help="the file's encoding, if not UTF-8, such as cp1252"
    )
    about = "a font for characters that the others lack, such as Japanese; may be repeated"
    group.add_argument("--font", action="append", default=[], type=_font, metavar="FILE", help=about)


def reading(args: argparse.Namespace) -> SheetOptions:
    sheet, *more = args.sheet or [""]
    layout = getattr(args, "layout", None) or ""
    show, ignore = tuple(args.show), tuple(args.ignore)
    tags = tuple(tag.strip() for written in getattr(args, "languages", ()) for tag in written.split(","))
    options = SheetOptions(dict(args.map), sheet, args.encoding, layout, show, ignore, args.header, tuple(more), tags)
    return options._replace(fonts=tuple(args.font))


def comma_list(written: str) -> list[str]:
    if not (names := [name.strip() for name in written.split(",") if name.strip()]):
        raise argparse.ArgumentTypeError("name at least one, with commas between")
    return names


def _font(written: str) -> Path:
    if not Path(written).is_file():
        raise argparse.ArgumentTypeError(f"there is no file {written}; give the path of a TTF or OTF font")
    return Path(written).absolute()


def _row(written: str) -> int:
    if not written.isdecimal():
        raise argparse.ArgumentTypeError("write the number of a row, or 0 for none")
    return int(written)


def assignment(form: str) -> Callable[[str], tuple[str, str]]:
    """Reads `name=value`. `form` says what to write instead, with {} for what was written."""

    def read(written: str) -> tuple[str, str]:
        name, equals, value = written.partition("=")
        if not equals:
            raise argparse.ArgumentTypeError(f"write {form.format(written)}")
        return name.strip(), value.strip()

    return read
