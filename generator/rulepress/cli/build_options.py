"""The options of `build`. Those about printing are also taken by `serve`."""

import argparse
from dataclasses import fields
from pathlib import Path
from typing import get_args

from rulepress.cli.arguments import add_reading, comma_list, reading
from rulepress.load.layouts.reader import MOST_SPACING
from rulepress.model.printing import EXPORTS
from rulepress.model.sizes import CARD_SIZES, PAPER_SIZES, PieceShape
from rulepress.model.values import MM, Asset, parse_length
from rulepress.publish.options import PARTS, Options

_LIMIT = f"{MOST_SPACING / MM:.0f}mm"


def add_choices(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("what to make")
    parts = f"any of {', '.join(PARTS)}, with commas between (default: all but images)"
    group.add_argument("--only", action="extend", type=_names, metavar="PARTS", help=parts)
    presets = "; ".join(f"{name}: {summary}" for name, summary in EXPORTS.items())
    group.add_argument("--export", action="extend", type=_names, metavar="PRESETS", help=presets)
    add_profile(group)
    group.add_argument("--deck", dest="decks", action="append", metavar="DECK", help="only these decks, by id or name")
    cards = "only these cards, by id or name; they go into selection/"
    group.add_argument("--card", dest="cards", action="append", metavar="CARD", help=cards)
    group.add_argument("--base-url", metavar="URL", help="the address at which the output folder will be published")
    group = parser.add_argument_group("speed")
    group.add_argument("--workers", type=int, metavar="N", help="how many processes draw (default: one a core)")
    group.add_argument("--no-cache", dest="cache", action="store_false", help="neither read nor write the cache")


def add_printing(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("printing (each overrides the game's own setting)")
    papers = f"any of {', '.join(PAPER_SIZES)}, or such as 330x480mm (default: a4,letter)"
    group.add_argument("--paper", action="extend", type=_names, metavar="SIZES", help=papers)
    group.add_argument("--imposition", type=str.lower, choices=["fronts", "duplex", "fold"], help="default: fronts")
    group.add_argument("--flip", type=str.lower, choices=["long", "short"], help="the duplex edge (default: long)")
    offset = "move duplex backs right and up, such as --offset=-1mm,0.5mm"
    group.add_argument("--offset", type=_offset, metavar="RIGHT,UP", help=offset)
    group.add_argument("--bleed", type=_spacing, metavar="LENGTH", help="colour past the cut line, such as 3mm")
    group.add_argument("--gap", type=_spacing, metavar="LENGTH", help="space between cards, such as 2mm")
    group.add_argument("--low-ink", action=argparse.BooleanOptionalAction, help="leave out backgrounds and art")
    group.add_argument("--players", type=int, metavar="N", help="print only what a table of N needs")
    group.add_argument("--booklet", action=argparse.BooleanOptionalAction, help="also fold the rulebook into a booklet")
    group.add_argument("--shape", type=str.lower, choices=get_args(PieceShape), help="every deck's outline")
    group.add_argument("--size", help=f"every deck's card size: {', '.join(CARD_SIZES)}, or such as 70x120mm")
    group.add_argument("--layout", help="every deck's layout: a built-in one, or a file of layouts/")
    add_reading(parser)


def add_profile(group: argparse._ActionsContainer) -> None:
    about = "a CMYK ICC profile for drivethrucards (default: ISO Coated v2)"
    group.add_argument("--profile", type=lambda path: Asset(str(Path(path).absolute())), metavar="FILE", help=about)


def build_options(args: argparse.Namespace) -> Options:
    given = {field.name: value for field in fields(Options) if (value := getattr(args, field.name, None)) is not None}
    settings = {name: tuple(value) if isinstance(value, list) else value for name, value in given.items()}
    return Options(**settings, reading=reading(args))  # type: ignore[arg-type]


def _names(written: str) -> list[str]:
    return comma_list(written.lower())


def _spacing(written: str) -> float:
    length = parse_length(written)
    if length is None or not 0 <= length <= MOST_SPACING:
        raise argparse.ArgumentTypeError(f"write 0 to {_LIMIT} with its unit, such as 3mm, 0.125in or 9pt")
    return length


def _offset(written: str) -> list[float]:
    lengths = [parse_length(side) for side in written.split(",")]
    valid: list[float] = [length for length in lengths if length is not None and abs(length) <= MOST_SPACING]
    if len(lengths) != 2 or len(valid) != 2:
        raise argparse.ArgumentTypeError(f"write two lengths of at most {_LIMIT}, such as --offset=-1mm,0.5mm")
    return valid
