"""The engine's odds, as tables to read. The engine is imported only for a game that has some."""

import json
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from rulepress.compose.dice import draws_cards, key_label, shows_dice
from rulepress.compose.labels import label, voice_of
from rulepress.model.game import Game
from rulepress.model.record import fingerprint
from rulepress.model.tables import Axis, OddsTable, row_bounds
from rulepress.model.text import Text

if TYPE_CHECKING:
    from rulepress.playtest.odds_tables import OddsGrid

Varied = tuple[str, Sequence[str]]  # the name of an axis, and a label for each of its values
Cases = set[tuple[frozenset[tuple[str, str]], tuple[str, ...]]]  # what is set in each cell, and its chances


class OddsLayout(NamedTuple):
    """Each row has a label from each axis that runs `down`, then a chance under each of `headings`."""

    down: Sequence[Varied]
    across: Varied | None
    headings: Sequence[Text | str]
    rows: Sequence[tuple[Sequence[str], Sequence[Fraction]]]


class Chances(NamedTuple):
    """One table's odds, in values that JSON can hold."""

    axes: Sequence[Varied]
    outcomes: Sequence[str]
    faces: Sequence[str]  # for each outcome, its key if that can be drawn as dice
    only: bool
    cells: Mapping[str, Sequence[str]]  # fractions, by place on the axes, as in "0,2"; none where play is refused
    keys: Sequence[str] = ()  # for each outcome, the id of its row

    def laid_out(self, most_columns: int = 0, *, dice: bool = False) -> OddsLayout:
        """Outcomes run across. So does the last axis, if there is `only` one outcome or `most_columns` leaves room."""
        down, across = list(self.axes), None
        ends: list[list[int]] = [[]]
        outcomes = zip(self.faces, self.outcomes, strict=True)
        headings: Sequence[Text | str] = [key_label(key, True) if key and dice else name for key, name in outcomes]
        if len(down) > 1 and (self.only or len(down[-1][1]) * len(headings) <= most_columns):
            across = down.pop()
            ends = [[place] for place in range(len(across[1]))]
            headings = across[1] if self.only else [*headings] * len(ends)
        rows, refused = [], ["0"] * len(self.outcomes)
        for settings in product(*(enumerate(labels) for _, labels in down)):
            places = (",".join(map(str, [*(place for place, _ in settings), *end])) for end in ends)
            chances = [Fraction(chance) for place in places for chance in self.cells.get(place, refused)]
            rows.append(([name for _, name in settings], chances))
        return OddsLayout(down, across, headings, rows)


def labelled_grid(game: Game, table: OddsTable) -> "OddsGrid":
    from rulepress.playtest.odds_tables import odds_grid

    return odds_grid(game, table, [label(key).capitalize() for key in ("words.true", "words.false")])


def chances_of(game: Game, table: OddsTable) -> Chances:
    grid = labelled_grid(game, table)
    names = {key: name for key, name in zip(grid.outcomes, grid.labels, strict=True) if table.only in ("", key)}
    numbers = {key for key, name in names.items() if name.replace("–", "-") == key and row_bounds(key)}
    action = game.playable.get(table.action) or game.verbs.get(table.action)
    dice = shows_dice(grid.outcomes) and not draws_cards(game, action)
    cells = {}
    for values, odds in grid.cells.items():
        place = ",".join(str(axis.values.index(value)) for axis, value in zip(grid.axes, values, strict=True))
        cells[place] = [str(odds[key]) for key in names]
    return Chances(
        [(axis.name, axis.labels) for axis in grid.axes],
        [key_label(key).plain if key in numbers else name for key, name in names.items()],
        [key if key in numbers and dice else "" for key in names],
        bool(table.only),
        cells,
        list(names),
    )


@lru_cache(4096)
def chance_label(chance: Fraction, impossible: str = "") -> str:
    from rulepress.playtest.odds import percent
    from rulepress.playtest.odds_tables import NO_CHANCE

    return percent(chance) if chance else impossible or NO_CHANCE


class RememberedOdds:
    """Odds are slow to work out, so `remember` keeps them until a rule changes."""

    def __init__(self, game: Game, remember: Callable[[str, Callable[[], bytes]], bytes]) -> None:
        self._game = game
        self._remember = remember
        self._chances: dict[OddsTable, Chances] = {}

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

    @cached_property
    def groups(self) -> list[list[OddsTable]]:
        """The tables to show. One that was made up, and only repeats figures of an earlier one, goes with that."""
        groups: list[list[OddsTable]] = []
        shown: dict[tuple[str, ...], list[tuple[Cases, list[OddsTable]]]] = {}
        for number, table in enumerate(self.tables):
            chances = self.chances(table)
            cases, alike = _cases(table, chances), shown.setdefault(tuple(chances.outcomes), [])
            made_up = number >= len(self._game.odds)
            group = next((group for known, group in alike if made_up and cases <= known), [])
            if not group:
                groups.append(group)
                if not (table.given or table.choose or table.only):
                    alike.append((cases, group))
            group.append(table)
        return groups

    def meanings(self, table: OddsTable) -> list[Text | None]:
        """What each outcome does, in the words of its row."""
        rows = card.outcomes if (card := self._game.playable.get(table.rows_of or table.action)) else {}
        return [rows[key].text if key in rows else None for key in self.chances(table).keys]

    def chances(self, table: OddsTable) -> Chances:
        if (chances := self._chances.get(table)) is None:
            key = fingerprint("odds", table, self._rules)
            stored = self._remember(key, lambda: json.dumps(chances_of(self._game, table)).encode())
            chances = self._chances[table] = Chances(*json.loads(stored))
        return chances

    @cached_property
    def _rules(self) -> str:
        """Changes whenever the odds or their labels could, but not when only a card's text does."""
        from rulepress.engine.program import program_for

        rows = [(row.id, row.name) for card in self._game.playable.values() for row in card.outcomes.values()]
        return fingerprint(program_for(self._game).digest, rows, voice_of(self._game))

    def _automatic_tables(self) -> bytes:
        from rulepress.playtest.odds_tables import explorer_tables

        tables = explorer_tables(self._game)[len(self._game.odds) :]
        plain = [(t.id, t.name, t.action, [(axis.name, axis.given, axis.values) for axis in t.vary]) for t in tables]
        return json.dumps(plain).encode()


def _cases(table: OddsTable, chances: Chances) -> Cases:
    def settings(place: str) -> frozenset[tuple[str, str]]:
        axes = zip(table.vary, chances.axes, place.split(","), strict=False)
        return frozenset((axis.given, labels[int(at)]) for axis, (_, labels), at in axes)

    return {(settings(place), tuple(cell)) for place, cell in chances.cells.items()}


def _axis(name: str, given: str, values: list[str]) -> Axis:
    return Axis(name=name, given=given, values=tuple(values))
