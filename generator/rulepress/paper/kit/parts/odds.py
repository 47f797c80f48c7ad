"""Tables of exact odds, shaded by likelihood."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from itertools import product

from rulepress.model.finding import RulepressError
from rulepress.model.tables import OddsTable
from rulepress.model.text import Text
from rulepress.paper.dice import key_faces, key_label, shows_dice
from rulepress.paper.kit.layout.formatter import Formatter, centered
from rulepress.paper.kit.parts.tables import CELL, KEY, Cell, Tabulation
from rulepress.playtest.odds import percent
from rulepress.playtest.odds_tables import NO_CHANCE, OddsGrid, odds_grid

MOST_COLUMNS = 8  # of figures, when the last axis goes across the top


def odds_table(fmt: Formatter, table: OddsTable) -> Tabulation:
    """Outcomes run across, and the last axis too where there is room for it."""
    try:
        grid = odds_grid(fmt.game, table)
    except RulepressError:  # the engine's own check reports it
        return Tabulation((), ())
    outcomes = (table.only,) if table.only else grid.outcomes
    down, across = list(grid.axes), None
    if len(down) > 1 and (table.only or len(down[-1].values) * len(outcomes) <= MOST_COLUMNS):
        across = down.pop()
    ends = [(value,) for value in across.values] if across else [()]
    rows = []
    for settings in product(*(zip(axis.values, axis.labels, strict=True) for axis in down)):
        start = tuple(value for value, _ in settings)
        chances = [_chance(grid.cells.get(start + end, {}), outcome) for end in ends for outcome in outcomes]
        rows.append([*(Cell(label, KEY) for _, label in settings), *chances])
    names = [axis.name for axis in down]
    if across and table.only:
        upright = Tabulation([*names, *across.labels], rows, [("", len(down)), (across.name, len(ends))])
        if len(down) > 1 or len(rows) <= len(ends) + 1:
            return upright
        turned = [[Cell(label, KEY), *(line[n] for line in rows)] for n, label in enumerate(across.labels, 1)]
        groups = [("", 1), (down[0].name, len(rows))]
        return replace(upright, sideways=Tabulation([across.name, *down[0].labels], turned, groups))
    headings = [_heading(grid, outcome) for outcome in outcomes]
    if across:
        groups = [("", len(down)), *((f"{across.name}: {label}", len(outcomes)) for label in across.labels)]
        return Tabulation([*names, *headings * len(ends)], rows, groups)
    wide = Tabulation([*names, *headings], rows)
    if len(down) > 1 or len(outcomes) <= max(len(rows), MOST_COLUMNS):
        return wide
    # So many outcomes go down the side, unless the page is wide enough for them.
    turned = [[Cell(heading, KEY), *(line[n] for line in rows)] for n, heading in enumerate(headings, len(down))]
    if not down:
        return Tabulation(["Result", "Chance"], turned, sideways=wide)
    return Tabulation(["Result", *down[0].labels], turned, [("", 1), (down[0].name, len(rows))], sideways=wide)


def _heading(grid: OddsGrid, outcome: str) -> Text | str:
    label = dict(zip(grid.outcomes, grid.labels, strict=True)).get(outcome, outcome)
    unnamed = label.replace("–", "-") == outcome
    return key_label(outcome, True) if unnamed and key_faces(outcome) and shows_dice(grid.outcomes) else label


def _chance(odds: Mapping[str, Fraction], outcome: str) -> Cell:
    chance = odds.get(outcome, Fraction(0))
    # Shades go in steps, so that a change too small for the figure does not change the print.
    figure = percent(chance) if chance else NO_CHANCE
    return Cell(figure, centered(CELL), 0.001 + 0.034 * (round(chance * 100) // 10 + 1) * bool(chance))
