"""Tables of exact odds, shaded by likelihood."""

from dataclasses import replace
from fractions import Fraction

from rulepress.compose.labels import label
from rulepress.compose.odds import chance_label, chances_of
from rulepress.model.finding import RulepressError
from rulepress.model.tables import OddsTable
from rulepress.paper.kit.layout.formatter import Formatter, centered
from rulepress.paper.kit.parts.tables import CELL, KEY, Cell, Tabulation

MOST_COLUMNS = 8  # of figures, when the last axis goes across the top


def odds_table(fmt: Formatter, table: OddsTable) -> Tabulation:
    """With a single axis down the side, it is turned where that suits the page better."""
    try:
        down, across, headings, figures = chances_of(fmt.game, table).laid_out(MOST_COLUMNS, dice=True)
    except RulepressError:  # the engine's own check reports it
        return Tabulation((), ())
    rows = [[*(Cell(key, KEY) for key in keys), *map(_chance, chances)] for keys, chances in figures]
    upright = Tabulation([*(name for name, _ in down), *headings], rows)
    if across:
        name, values = across
        groups = [name] if table.only else [f"{name}: {value}" for value in values]
        upright = replace(upright, groups=[("", len(down)), *((top, len(headings) // len(groups)) for top in groups)])
    if len(down) > 1:
        return upright
    columns = [[Cell(heading, KEY), *(line[n] for line in rows)] for n, heading in enumerate(headings, len(down))]
    header = [across[0] if across else label("odds.result"), *(down[0][1] if down else [label("odds.chance")])]
    turned = Tabulation(header, columns, [("", 1), (down[0][0], len(rows))] if down else ())
    if across:
        return replace(upright, sideways=turned) if table.only and len(rows) > len(headings) + 1 else upright
    # So many outcomes go down the side, unless the page is wide enough for them.
    return replace(turned, sideways=upright) if len(headings) > max(len(rows), MOST_COLUMNS) else upright


def _chance(chance: Fraction) -> Cell:
    # Shades go in steps, so that a change too small for the figure does not change the print.
    return Cell(chance_label(chance), centered(CELL), 0.001 + 0.034 * (round(chance * 100) // 10 + 1) * bool(chance))
