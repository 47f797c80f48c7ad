"""What moved between two versions of a game that were played on the same seeds."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from rulepress.playtest.balance.evidence import GameRow, PickKey
from rulepress.playtest.balance.figures import BalanceFigures, Judged, mark_clear
from rulepress.playtest.balance.statistics import difference, mean
from rulepress.playtest.summary import WIN_ENDINGS

ShiftKind = Literal["seat", "bot", "length", "shared", "unwon", "ending", "taken", "effect"]
RowPairs = Sequence[tuple[GameRow, GameRow]]


class Shift(NamedTuple):
    """`change` is `after` less `before`, named for the seat, bot, unit, ending or option that it is about."""

    kind: ShiftKind
    before: float
    after: float
    change: Judged
    players: int = 0
    pick: PickKey | None = None


def shifts_between(old: BalanceFigures, new: BalanceFigures) -> list[Shift]:
    """Game is set against game, so what the seeds have in common cancels out."""
    rows = zip(old.evidence.rows, new.evidence.rows, strict=True)
    pairs = [(before, after) for before, after in rows if before.result.bots == after.result.bots]
    shifts = [*_wins(pairs), *_course(pairs, new.unit), *_picks(pairs, old, new)] if len(pairs) > 1 else []
    shifts = [shift for shift in shifts if shift.before or shift.after]
    mark_clear([shift.change for shift in shifts if shift.pick])
    mark_clear([shift.change for shift in shifts if not shift.pick])
    return shifts


def most_telling(shifts: Sequence[Shift], kind: ShiftKind) -> list[Shift]:
    """Those of one kind, the clear ones first. In longer games all is taken more often, and that is no news."""
    longer = next((each.after / each.before for each in shifts if each.kind == "length" and each.before), 1)

    def news(shift: Shift) -> tuple[bool, float]:
        if kind != "taken":
            return shift.change.clear, -shift.change.estimate.luck
        expected = shift.before * longer
        return shift.change.clear, abs(shift.after - expected) / (shift.after + expected + 0.5)

    return sorted(
        (shift for shift in shifts if shift.kind == kind and shift.before != shift.after), key=news, reverse=True
    )


def _paired(kind: ShiftKind, name: str, pairs: RowPairs, measure: Callable[[GameRow], float]) -> Shift:
    before, after = ([float(measure(pair[side])) for pair in pairs] for side in (0, 1))
    change = mean(new - old for old, new in zip(before, after, strict=True))
    most = max([1, *before, *after])
    return Shift(kind, mean(before).value, mean(after).value, Judged(name, change.within(-most, most)))


def _wins(pairs: RowPairs) -> Iterator[Shift]:
    for players in sorted({len(old.result.bots) for old, _ in pairs}):
        table = [pair for pair in pairs if len(pair[0].result.bots) == players]
        for seat in range(players if players > 1 else 0):
            yield _seat(table, seat)._replace(players=players)
    bots = dict.fromkeys(bot for old, _ in pairs for bot in old.result.bots)
    yield from (_bot(pairs, bot) for bot in bots if len(bots) > 1)
    yield _paired("shared", "", pairs, lambda row: len(row.result.winners) > 1)
    yield _paired("unwon", "", pairs, lambda row: not row.result.winners)


def _seat(pairs: RowPairs, seat: int) -> Shift:
    return _paired("seat", f"Seat {seat + 1}", pairs, lambda row: row.result.sole_winner == seat)


def _bot(pairs: RowPairs, bot: str) -> Shift:
    def won(row: GameRow) -> bool:
        return row.result.sole_winner is not None and row.result.bots[row.result.sole_winner] == bot

    return _paired("bot", bot, [pair for pair in pairs if bot in pair[0].result.bots], won)


def _course(pairs: RowPairs, unit: str) -> Iterator[Shift]:
    finished = [(old, new) for old, new in pairs if old.result.finished and new.result.finished]
    yield _paired("length", unit, finished, lambda row: getattr(row.result, unit))
    endings = dict.fromkeys(row.result.ending for pair in pairs for row in pair)
    yield from (_ending(pairs, ending) for ending in endings if len(endings) > 1 and ending not in WIN_ENDINGS)


def _ending(pairs: RowPairs, ending: str) -> Shift:
    return _paired("ending", ending, pairs, lambda row: row.result.ending == ending)


def _picks(pairs: RowPairs, old: BalanceFigures, new: BalanceFigures) -> Iterator[Shift]:
    # A card may have been renamed, so picks are matched by their ids.
    was, now = ({pick.key[:2]: pick for pick in side.picks} for side in (old, new))
    for ids, pick in (was | now).items():
        keys = {side[ids].key for side in (was, now) if ids in side}
        yield _taken(pairs, pick.key, keys)
        if ids in was and ids in now and (before := was[ids].effect) and (after := now[ids].effect):
            change = Judged(pick.key.label, difference(before.estimate, after.estimate))
            yield Shift("effect", before.estimate.value, after.estimate.value, change, pick=pick.key)


def _taken(pairs: RowPairs, pick: PickKey, keys: set[PickKey]) -> Shift:
    return _paired("taken", pick.label, pairs, lambda row: sum(row.taken.get(key, 0) for key in keys))._replace(
        pick=pick
    )
