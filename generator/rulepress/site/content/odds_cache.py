"""The engine's odds as JSON. They are slow to work out, so they are remembered until a rule changes."""

import json
from functools import cached_property, partial
from typing import Any

from rulepress.engine.program import program_for
from rulepress.model.game import Game
from rulepress.model.record import fingerprint
from rulepress.model.tables import Axis, OddsTable
from rulepress.playtest.odds import percent
from rulepress.playtest.odds_tables import explorer_tables, odds_grid
from rulepress.site.inputs import Remember


class RememberedOdds:
    def __init__(self, game: Game, remember: Remember) -> None:
        self._game = game
        self._remember = remember

    @cached_property
    def tables(self) -> list[OddsTable]:
        """The game's own tables, then those that the engine makes up for its other rolled actions."""
        rolled = [(card.id, card.label) for card in self._game.playable.values() if card.roll]
        key = fingerprint("automatic odds", rolled, self._game.odds, self._rules) if rolled else ""
        automatic = [
            OddsTable(id=id, name=name, action=action, vary=tuple(_axis(*axis) for axis in vary))
            for id, name, action, vary in (json.loads(self._remember(key, self._automatic_tables)) if rolled else ())
        ]
        return [*self._game.odds.values(), *automatic]

    def figures(self, table: OddsTable) -> dict[str, Any]:
        """The axes, the outcomes, each cell's chances by its place on the axes, and the table as it is printed."""
        key = fingerprint("odds", table, self._rules)
        return dict(json.loads(self._remember(key, partial(self._work_out, table))))

    @cached_property
    def _rules(self) -> str:
        """Changes whenever the odds or their labels could, but not when only a card's text does."""
        rows = [(row.id, row.name) for card in self._game.playable.values() for row in card.outcomes.values()]
        return fingerprint(program_for(self._game).digest, rows)

    def _automatic_tables(self) -> bytes:
        tables = explorer_tables(self._game)[len(self._game.odds) :]
        plain = [(t.id, t.name, t.action, [(axis.name, axis.given, axis.values) for axis in t.vary]) for t in tables]
        return json.dumps(plain).encode()

    def _work_out(self, table: OddsTable) -> bytes:
        grid = odds_grid(self._game, table)
        labels = dict(zip(grid.outcomes, grid.labels, strict=True))
        shown = [table.only] if table.only else grid.outcomes
        cells = {}
        for values, odds in grid.cells.items():
            place = ",".join(str(axis.values.index(value)) for axis, value in zip(grid.axes, values, strict=True))
            cells[place] = [[round(float(odds[each]), 4), percent(odds[each]), str(odds[each])] for each in shown]
        axes = [{"name": axis.name, "labels": axis.labels} for axis in grid.axes]
        explorer = {"axes": axes, "outcomes": [labels[outcome] for outcome in shown], "cells": cells}
        return json.dumps({"explorer": explorer, "header": grid.header, "rows": grid.rows}).encode()


def _axis(name: str, given: str, values: list[str]) -> Axis:
    return Axis(name=name, given=given, values=tuple(values))
