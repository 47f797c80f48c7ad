"""Composes a quick reference for a game that does not write its own."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from rulepress.model.finding import Finding
from rulepress.model.game import Game
from rulepress.model.kit import Sheet, SheetBlock
from rulepress.model.record import walk
from rulepress.model.rules import Named
from rulepress.model.sizes import Size
from rulepress.model.text import Text, literal
from rulepress.paper.kit.layout.formatter import NORMAL_SIZE, Formatter
from rulepress.paper.kit.parts.entries import rule_texts
from rulepress.paper.kit.sheets import LARGEST_FORM_TYPE, SMALLEST_TYPE, Fitter, last_that

REFERENCE = "reference"
MOST_COPIES = 12
# More than a leaf could hold, so that a huge game is abridged without first being set in full.
MOST_ENTRIES = 150
LONGEST_ENTRY = 2500  # characters
LONGEST_SUMMARY = 400
FEW_ENTRIES = 30
NOTES = SheetBlock(heading="Notes", lines=3, wide=True)  # where the sheet would otherwise be half bare


def game_sheets(game: Game) -> list[Sheet]:
    """The reference first, then the game's other sheets. A reference without blocks is one to compose."""
    others = [sheet for sheet in game.sheets.values() if sheet.id != REFERENCE]
    if REFERENCE in game.sheets:
        return [game.sheets[REFERENCE], *others]
    if game.bare or not _blocks(game):
        return others
    copies = min(game.players.high, MOST_COPIES) if game.players else 1
    return [Sheet(id=REFERENCE, count=copies, at=game.place("title")), *others]


def is_composed(sheet: Sheet) -> bool:
    return sheet.id == REFERENCE and not sheet.blocks


def compose(fmt: Formatter, stub: Sheet, paper: Size) -> tuple[Fitter, list[Finding]]:
    """The reference on one leaf, and a note if that has meant leaving something out."""
    game = fmt.game
    brief = game.summary if game.summary and len(game.summary.plain) <= LONGEST_SUMMARY else None
    defaults = {"name": "Quick reference", "text": brief, "pages": 2, "columns": 2 if min(paper) > 450 else 1}
    sheet = replace(stub, **{key: value for key, value in defaults.items() if key not in stub.places})  # type: ignore[arg-type]
    whole = _blocks(game)
    total = _count(whole)

    def fitter(most: int) -> Fitter:
        blocks = [short for block in whole if _count([short := _abridged(game, block, most)])]
        if missing := total - _count(blocks):
            note = literal(f"{missing} more did not fit on this leaf: see the cards and the rules.")
            blocks.append(SheetBlock(note=note))
        return Fitter(fmt, replace(sheet, blocks=tuple(blocks)), paper)

    chosen = fitter(MOST_ENTRIES)
    if total <= FEW_ENTRIES and not stub.places.keys() & {"size", "landscape", "pages"}:
        half = Fitter(fmt, replace(chosen.sheet, size="half", landscape=True, pages=1), paper)
        chosen = half if half.fits(NORMAL_SIZE, 1) else chosen
    if total <= FEW_ENTRIES:
        roomy = replace(chosen.sheet, blocks=(*chosen.sheet.blocks, NOTES))
        chosen = noted if (noted := Fitter(fmt, roomy, paper)).fits(LARGEST_FORM_TYPE, 1) else chosen
    if not chosen.fits(SMALLEST_TYPE, sheet.pages):
        chosen = fitter(last_that(range(MOST_ENTRIES), lambda most: fitter(most).fits(SMALLEST_TYPE, sheet.pages)))
    if not (missing := total - _count(chosen.sheet.blocks)):
        return chosen, []
    message = f"the quick reference leaves out {missing} of {total} entries, to stay on one leaf"
    remedy = "choose what it shows, in a sheet called `reference`"
    return chosen, [Finding("print-reference-abridged", "note", stub.at, message, REFERENCE, remedy)]


def _blocks(game: Game) -> list[SheetBlock]:
    actions = [id for id, action in game.actions.items() if rule_texts(action) or action.outcomes]
    conditions = [id for id, condition in game.conditions.items() if condition.name]
    resources = [id for id, resource in game.resources.items() if resource.name]
    terms = [id for named in (game.roles, game.groups, game.verbs, game.terms) for id in _defined(game, named)]
    standing = tuple(rule.text for rule in game.rules if rule.text and not rule.text.written)
    blocks = [
        SheetBlock(heading="Actions", show=tuple(actions)),
        SheetBlock(heading="Conditions", show=tuple(conditions)),
        SheetBlock(heading="Always in play", bullets=standing),
        SheetBlock(heading="Resources", show=tuple(resources)),
        SheetBlock(heading="Terms", show=tuple(terms)),
    ]
    return [block for block in blocks if _count([block])]


def _defined(game: Game, section: Mapping[str, Named]) -> list[str]:
    return [id for id, named in section.items() if named.name and named.text and game.find(id) is named]


def _abridged(game: Game, block: SheetBlock, most: int) -> SheetBlock:
    def length(thing: object) -> int:
        return sum(len(text.plain) for text in walk(thing, Text))

    show = [ref for ref in block.show[:most] if length(game.find(ref)) <= LONGEST_ENTRY]
    bullets = [text for text in block.bullets[:most] if length(text) <= LONGEST_ENTRY]
    return replace(block, show=tuple(show), bullets=tuple(bullets))


def _count(blocks: Iterable[SheetBlock]) -> int:
    return sum(len(block.show) + len(block.bullets) for block in blocks)
