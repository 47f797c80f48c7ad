"""A game's look-up tables, random tables and tracks."""

import json
import re
from dataclasses import asdict

from markupsafe import Markup, escape

from rulepress.model.kit import Track
from rulepress.model.rules import Resource
from rulepress.model.tables import Table, TableDice, parse_dice, row_bounds
from rulepress.site.content.entries import dice_faces
from rulepress.site.content.prose import readable_key
from rulepress.site.content.site import Site
from rulepress.site.content.views import TableRow, TableView
from rulepress.site.look.marks import die

COMPACT_CELL = 18  # characters
LONGEST_TRACK = 41  # spaces shown
FAR = 10**9  # stands for the open end of `10+`


def table_view(site: Site, table: Table) -> TableView:
    width = max((len(cells) for cells in table.rows.values()), default=0)
    dice = parse_dice(table.dice)
    rows = [
        TableRow(
            [*(site.prose.html(cell) for cell in cells), *[Markup()] * (width - len(cells))],
            _key(key, dice),
            *_bounds(key),
        )
        for key, cells in table.rows.items()
    ]
    short = all(len(cell.plain) <= COMPACT_CELL for cells in table.rows.values() for cell in cells)
    headings = [*table.columns, *[""] * (width + 1 - len(table.columns))] if table.columns else []
    return TableView(
        header=[escape(heading) for heading in headings],
        rows=rows,
        name=site.link(table).label,
        anchor=site.addresses.anchor(table),
        url=site.addresses.url(table),
        text=site.prose.html(table.text),
        dice=table.dice if dice else "",
        roll=json.dumps(asdict(dice)) if dice else "",
        compact=width == 1 and short and len(rows) >= 12,
    )


def _key(key: str, dice: TableDice | None) -> Markup:
    if dice and dice.digits and dice.sides == 6 and re.fullmatch("[1-6]+", key):
        return Markup().join(die(int(digit)) for digit in key)
    if dice == TableDice(1, 6) and 0 < len(faces := dice_faces(key)) <= 3:
        return Markup().join(map(die, faces))
    return escape(readable_key(key))


def _bounds(key: str) -> tuple[int | None, int | None]:
    bounds = row_bounds(key)
    return (int(max(bounds[0], -FAR)), int(min(bounds[1], FAR))) if bounds else (None, None)


def track_view(site: Site, track: Track) -> TableView:
    """A track's spaces as rows, each with its note."""
    counted = site.game.glossary.get(track.shows or track.id)
    low, high = 0, 10
    if track.spaces:
        low, high = track.spaces.low, track.spaces.high
    elif isinstance(counted, Resource):
        low, high = counted.min, counted.max if isinstance(counted.max, int) else counted.min + 10
    spaces = range(low, high + 1)
    shown = [str(n) for n in spaces] if len(spaces) <= LONGEST_TRACK else [*map(str, spaces[:10]), "…", str(high)]
    return TableView(
        header=(),
        rows=[TableRow([escape(track.notes.get(space, ""))], escape(space)) for space in shown],
        name=track.name or (counted.label if counted else ""),
        text=site.prose.html(track.text),
    )
