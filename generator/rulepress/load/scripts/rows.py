"""The keys of outcome rows and random tables: no result may have two rows, and a table's dice may not lack one."""

from collections.abc import Mapping
from itertools import product
from math import inf

from rulepress.model.cards import Card
from rulepress.model.finding import Findings
from rulepress.model.source import Position
from rulepress.model.tables import Table, TableDice, parse_dice, row_bounds


def check_outcomes(card: Card, findings: Findings) -> None:
    if card.roll and not card.outcomes and "outcomes" not in card.places:
        remedy = "add `outcomes`, with a row for each result"
        findings.error(
            "data-row-missing", card.roll.at, f"{card.label} has a roll but no rows", help=remedy, id=card.id
        )
    if not card.outcomes:
        return
    if any(row.do for row in card.outcomes.values()) and not card.roll and "roll" not in card.places:
        message = f"{card.label} has rows with scripts, but no roll to pick one"
        findings.error("data-row-key", card.at, message, help="add one, such as `roll: sum(roll(1, 6))`", id=card.id)
    _check_keys({key: row.at for key, row in card.outcomes.items()}, card.id, findings)


def check_table(table: Table, findings: Findings) -> None:
    if not table.dice:
        return
    dice = parse_dice(table.dice)
    if dice is None:
        remedy = "write it as d6, 2d6, 2d6+1, d66 or d100"
        findings.error("data-dice", table.place("dice"), f'"{table.dice}" is not a roll', help=remedy, id=table.id)
        return
    _check_keys({key: cells[0].at if cells else table.at for key, cells in table.rows.items()}, table.id, findings)
    uncovered = _results(dice)
    for low, high in filter(None, map(row_bounds, table.rows)):
        uncovered = [result for result in uncovered if not low <= result <= high]
    if uncovered:
        message = f"{table.dice} can give {uncovered[0]}, and no row of this table covers that"
        findings.error("data-row-missing", table.place("dice"), message, help="add a row or widen one", id=table.id)


def _results(dice: TableDice) -> list[int]:
    if dice.digits:
        return [int("".join(map(str, faces))) for faces in product(range(1, dice.sides + 1), repeat=dice.count)]
    return list(range(dice.count + dice.plus, dice.count * dice.sides + dice.plus + 1))


def _check_keys(places: Mapping[str, Position], owner: str, findings: Findings) -> None:
    spans = sorted((bounds, key) for key in places if (bounds := row_bounds(key)))
    reach, reached_by = -inf, ""
    for (low, high), key in spans:
        if low > high:
            remedy = f'write "{high}-{low}"'
            findings.error("data-row-key", places[key], f'the row "{key}" runs backwards', help=remedy, id=owner)
        elif reached_by and low <= reach:
            shared = low if low > -inf else min(reach, high)
            message = f'the rows "{reached_by}" and "{key}" both cover {shared}'
            findings.error("data-row-overlap", places[key], message, help="give each result one row", id=owner)
        if high > reach:
            reach, reached_by = high, key
