"""Fits the composed quick reference on one leaf."""

from collections.abc import Iterable
from dataclasses import replace

from rulepress.compose.labels import label
from rulepress.compose.reference import REFERENCE, reference_blocks
from rulepress.model.finding import Finding
from rulepress.model.game import Game
from rulepress.model.kit import Sheet, SheetBlock
from rulepress.model.record import walk
from rulepress.model.sizes import Size
from rulepress.model.table_size import table_size
from rulepress.model.text import Text, literal
from rulepress.paper.kit.layout.formatter import NORMAL_SIZE, Formatter
from rulepress.paper.kit.sheets import LARGEST_FORM_TYPE, SMALLEST_TYPE, Fitter, last_that

MOST_COPIES = 12
# More than a leaf could hold, so that a huge game is abridged without first being set in full.
MOST_ENTRIES = 150
LONGEST_ENTRY = 2500  # characters
LONGEST_SUMMARY = 400
FEW_ENTRIES = 30


def game_sheets(game: Game) -> list[Sheet]:
    """The reference first, then the game's other sheets. A reference without blocks is one to compose."""
    others = [sheet for sheet in game.sheets.values() if sheet.id != REFERENCE]
    if REFERENCE in game.sheets:
        return [game.sheets[REFERENCE], *others]
    if game.bare or not reference_blocks(game):
        return others
    copies = min(table_size(game), MOST_COPIES) if game.players or game.print.players else 1
    return [Sheet(id=REFERENCE, count=copies, at=game.place("title")), *others]


def is_composed(sheet: Sheet) -> bool:
    return sheet.id == REFERENCE and not sheet.blocks


def fit_reference(fmt: Formatter, stub: Sheet, paper: Size) -> tuple[Fitter, list[Finding]]:
    """The reference on one leaf, and a note if that has meant leaving something out."""
    game = fmt.game
    brief = game.summary if game.summary and len(game.summary.plain) <= LONGEST_SUMMARY else None
    defaults = {"name": label("titles.reference"), "text": brief, "pages": 2, "columns": 2 if min(paper) > 450 else 1}
    sheet = replace(stub, **{key: value for key, value in defaults.items() if key not in stub.places})  # type: ignore[arg-type]
    whole = reference_blocks(game)
    total = _count(whole)

    def fitter(most: int) -> Fitter:
        blocks = [short for block in whole if _count([short := _abridged(game, block, most)])]
        if missing := total - _count(blocks):
            note = literal(label("reference.abridged", missing))
            blocks.append(SheetBlock(note=note))
        return Fitter(fmt, replace(sheet, blocks=tuple(blocks)), paper)

    chosen = fitter(MOST_ENTRIES)
    if total <= FEW_ENTRIES and not stub.places.keys() & {"size", "landscape", "pages"}:
        half = Fitter(fmt, replace(chosen.sheet, size="half", landscape=True, pages=1), paper)
        chosen = half if half.fits(NORMAL_SIZE, 1) else chosen
    if total <= FEW_ENTRIES:
        notes = SheetBlock(heading=label("titles.notes"), lines=3, wide=True)  # if the sheet is half bare
        roomy = replace(chosen.sheet, blocks=(*chosen.sheet.blocks, notes))
        chosen = noted if (noted := Fitter(fmt, roomy, paper)).fits(LARGEST_FORM_TYPE, 1) else chosen
    if not chosen.fits(SMALLEST_TYPE, sheet.pages):
        chosen = fitter(last_that(range(MOST_ENTRIES), lambda most: fitter(most).fits(SMALLEST_TYPE, sheet.pages)))
    if not (missing := total - _count(chosen.sheet.blocks)):
        return chosen, []
    message = f"the quick reference leaves out {missing} of {total} entries, to stay on one leaf"
    remedy = "choose what it shows, in a sheet called `reference`"
    return chosen, [Finding("print-reference-abridged", "note", stub.at, message, REFERENCE, remedy)]


def _abridged(game: Game, block: SheetBlock, most: int) -> SheetBlock:
    def length(thing: object) -> int:
        return sum(len(text.plain) for text in walk(thing, Text))

    show = [ref for ref in block.show[:most] if length(game.find(ref)) <= LONGEST_ENTRY]
    bullets = [text for text in block.bullets[:most] if length(text) <= LONGEST_ENTRY]
    return replace(block, show=tuple(show), bullets=tuple(bullets))


def _count(blocks: Iterable[SheetBlock]) -> int:
    return sum(len(block.show) + len(block.bullets) for block in blocks)
