"""Chances that an edit has moved."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction

from rulepress.model.finding import RulepressError
from rulepress.model.game import Game
from rulepress.model.tables import OddsTable
from rulepress.playtest.odds import percent
from rulepress.playtest.odds_tables import explorer_tables, odds_grid
from rulepress.site.errata_inputs import MovedOdds


def moved_odds(old: Game, new: Game) -> Mapping[str, list[MovedOdds]]:
    """By action: as play starts, then in each case that the game's odds tables cover."""
    moved: defaultdict[str, list[MovedOdds]] = defaultdict(list)
    tables = explorer_tables(new)
    starting = (OddsTable(action=id, name=card.label) for id, card in new.playable.items() if card.roll)
    for table in (*starting, *(table for table in tables if table.vary or table.given or table.action in new.verbs)):
        moved[table.action] += _differences(old, new, table)
    return {action: odds for action, odds in moved.items() if odds}


def _differences(old: Game, new: Game, table: OddsTable) -> Iterator[MovedOdds]:
    try:
        before, after = odds_grid(old, table), odds_grid(new, table)
    except RulepressError:  # one version lacks the action, or something that the table sets
        return
    labels = dict(zip((*before.outcomes, *after.outcomes), (*before.labels, *after.labels), strict=True))
    for case in (case for case in after.cells if case in before.cells):
        values = zip(after.axes, case, strict=True)
        where = ", ".join(f"{axis.name} {axis.labels[axis.values.index(value)]}" for axis, value in values)
        for outcome in [table.only] if table.only else labels:
            was, now = (grid.cells[case].get(outcome, Fraction(0)) for grid in (before, after))
            if was != now:
                label = f"{table.name or table.action}{f' ({where})' * bool(where)}: {labels[outcome]}"
                yield MovedOdds(label, _shown(was), _shown(now))


def _shown(chance: Fraction) -> str:
    return f"{percent(chance)} ({chance})" if 1 < chance.denominator < 10**5 else percent(chance)
