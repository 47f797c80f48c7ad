"""Tables of odds for sheets, chapters and the site, so that no printed probability is ever typed."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from math import prod

from rulepress.engine.machine import MAX_STEPS_IN_ALL
from rulepress.engine.program import program_for
from rulepress.engine.world import bounds, starting_amount
from rulepress.model.cards import Card
from rulepress.model.finding import RulepressError, UsageError, did_you_mean
from rulepress.model.game import Game
from rulepress.model.node import Items
from rulepress.model.rules import Resource
from rulepress.model.source import Source
from rulepress.model.tables import Axis, OddsTable
from rulepress.playtest.exhaustive import TooLarge
from rulepress.playtest.odds import AlwaysRefused, outcome_order, percent, work_out
from rulepress.playtest.reach import state_read
from rulepress.playtest.seating import Seating, as_node, cast_for

MAX_CELLS = 2_000
# An automatic table is worked out at every build without being asked for, so it stays small.
_AUTOMATIC_CELLS = 64
_AUTOMATIC_THROWS = 500
_AUTOMATIC_VALUES = 7
# With nothing given, it has the limit of the check on rows, or it would depend on what that check had remembered.
THROWS_AT_START = 2_000
NO_CHANCE = "–"


@dataclass(frozen=True)
class GridAxis:
    name: str
    values: tuple[str, ...]
    labels: tuple[str, ...]


@dataclass(frozen=True)
class OddsGrid:
    """`cells` maps one value of each axis to the chance of every outcome; a refused combination is left out.

    `labels` name the `outcomes` for readers. `header` and `rows` are the table as it is printed.
    """

    axes: tuple[GridAxis, ...]
    outcomes: tuple[str, ...]
    labels: tuple[str, ...]
    cells: Mapping[tuple[str, ...], Mapping[str, Fraction]]
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


def odds_grid(game: Game, table: OddsTable, yes_no: Sequence[str] = ("Yes", "No")) -> OddsGrid:
    """Each cell is worked out once for a game, however many tables and pages show it."""
    axes = tuple(_axis(game, axis, yes_no) for axis in table.vary)
    found = _cells(game, table, axes)
    card = game.playable.get(table.action)
    rows = card.outcomes if card and card.roll else {}
    others = {outcome for cell in found.values() for outcome in cell if outcome not in rows}
    outcomes = (*rows, *sorted(others, key=outcome_order))
    labels = tuple(rows[key].name if key in rows and rows[key].name else _label(game, key, yes_no) for key in outcomes)
    cells = {at: {outcome: cell.get(outcome, Fraction(0)) for outcome in outcomes} for at, cell in found.items()}
    if table.only and table.only not in outcomes:
        raise UsageError(f'"{table.only}" is never the outcome; {did_you_mean(table.only, outcomes)}')

    def printed(at: tuple[str, ...], outcome: str) -> str:
        return percent(cells[at][outcome]) if at in cells and cells[at][outcome] else NO_CHANCE

    across = axes[-1] if table.only and len(axes) > 1 else None
    down = axes[:-1] if across else axes
    shown = [outcome for outcome in outcomes if outcome == table.only or not table.only]
    top = _headings(across) if across else [labels[outcomes.index(outcome)] for outcome in shown]
    lines = []
    combinations = zip(product(*(axis.values for axis in down)), product(*(axis.labels for axis in down)), strict=True)
    for at, names in combinations:
        if across:
            lines.append((*names, *(printed((*at, value), table.only) for value in across.values)))
        else:
            lines.append((*names, *(printed(at, outcome) for outcome in shown)))
    return OddsGrid(axes, outcomes, labels, cells, (*(axis.name for axis in down), *top), tuple(lines))


def _headings(axis: GridAxis) -> list[str]:
    return [f"{axis.name} {label}" for label in axis.labels]


def _cells(game: Game, table: OddsTable, axes: tuple[GridAxis, ...]) -> dict[tuple[str, ...], Mapping[str, Fraction]]:
    if prod(len(axis.values) for axis in axes) > MAX_CELLS:
        raise TooLarge(f"it has more than {MAX_CELLS:,} cells, which is the limit; vary less")
    shared = {path: source.text for path, source in table.given.items()}
    cells, steps, refusal = {}, 0, None
    for at in product(*(axis.values for axis in axes)):
        given = shared | {axis.given: value for axis, value in zip(table.vary, at, strict=True)}
        try:
            odds = work_out(game, table.action, given, table.choose, who=table.who)
        except AlwaysRefused as error:
            refusal = error
            continue
        cells[at] = odds.outcomes
        steps += odds.steps
        if steps > MAX_STEPS_IN_ALL:
            raise TooLarge(f"its cells take more than {MAX_STEPS_IN_ALL:,} steps, which is the limit; vary less")
    if not cells:
        raise refusal or UsageError("it has no cells; give each of `vary` some `values`")
    return cells


def _axis(game: Game, axis: Axis, yes_no: Sequence[str]) -> GridAxis:
    values: list[str] = []
    for written in axis.values:
        if span := re.fullmatch(r"(-?[0-9]{1,9})\s*[-–]\s*(-?[0-9]{1,9})", written.strip()):
            values += map(str, range(int(span[1]), int(span[2]) + 1)[: MAX_CELLS + 1 - min(len(values), MAX_CELLS)])
        else:
            values.append(written)
    distinct = tuple(dict.fromkeys(values))
    return GridAxis(axis.name, distinct, tuple(_label(game, value, yes_no) for value in distinct))


def _label(game: Game, value: str, yes_no: Sequence[str]) -> str:
    if named := game.playable.get(value) or game.conditions.get(value) or game.roles.get(value):
        return named.label
    if isinstance(node := as_node(value), Items):
        names = Counter(_label(game, item.text, yes_no) for item in node.items if isinstance(item, Source))
        return ", ".join(name if n == 1 else f"{n} × {name}" for name, n in names.items()) or NO_CHANCE
    if value.lower() in ("true", "false"):
        return yes_no[value.lower() == "false"]
    return re.sub(r"(?<=\d)-", "–", value[:1].upper() + value[1:]).replace("-", "−" if value[:1] == "-" else "-")


def explorer_tables(game: Game) -> list[OddsTable]:
    """The declared tables, then one for each other rolled action, over the state that its roll reads."""
    declared = {table.action for table in game.odds.values()}
    rolled = (card for id, card in game.playable.items() if card.roll and not card.takes and id not in declared)
    return [*game.odds.values(), *filter(None, (_automatic(game, card) for card in rolled))]


def _automatic(game: Game, card: Card) -> OddsTable | None:
    def quick(given: Mapping[str, str]) -> Mapping[str, Fraction] | None:
        try:
            return work_out(game, card.id, given, limit=_AUTOMATIC_THROWS if given else THROWS_AT_START).outcomes
        except AlwaysRefused:
            return {}
        except RulepressError:
            return None

    def cells(axes: list[Axis]) -> Iterator[Mapping[str, Fraction] | None]:
        for at in product(*(axis.values for axis in axes)):
            yield quick({axis.given: value for axis, value in zip(axes, at, strict=True)})

    if quick({}) is None:
        return None
    chosen: list[Axis] = []
    for axis in _possible_axes(game, card):
        values = [value for value in axis.values if quick({axis.given: value}) is not None]
        trial = [*chosen, Axis(name=axis.name, given=axis.given, values=tuple(values))]
        if len(values) < 2 or prod(len(each.values) for each in trial) > _AUTOMATIC_CELLS:
            continue
        results = list(cells(trial))
        matters = any(result != results[index - index % len(values)] for index, result in enumerate(results))
        if matters and None not in results:
            chosen = trial
    if not any(cells(chosen)):
        return None
    return OddsTable(id=f"{card.id}-odds", name=card.label, action=card.id, vary=tuple(chosen), at=card.at)


def _possible_axes(game: Game, card: Card) -> Iterator[Axis]:
    program = program_for(game)
    actor = Seating(program, cast_for(game)).first_able(program.things[card.id])
    for record in state_read(program, card):
        role = actor.role.id if actor and actor.role.id in record.of else next(iter(record.of), "")
        path = f"{'self' if actor and role == actor.role.id else role}.{record.id}"
        if isinstance(record, Resource):
            low, high = bounds(record, role)
            start = starting_amount(record, role)
            last = max(start, low + _AUTOMATIC_VALUES - 1)
            values = range(low, (last if high is None else min(last, high)) + 1)[-_AUTOMATIC_VALUES:]
            yield Axis(name=record.label, given=path, values=tuple(map(str, values)))
        else:
            yield Axis(name=record.label, given=path)
