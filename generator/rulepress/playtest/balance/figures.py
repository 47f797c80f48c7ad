"""Turns the games of a balance run into figures, each with its interval."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import inf

from rulepress.playtest.balance.evidence import Evidence, GameRow, PickKey
from rulepress.playtest.balance.statistics import Estimate, Ratio, beyond_luck, mean, share
from rulepress.playtest.summary import Result

FEWEST_TRIALS = 25  # games in which a pick was taken, and in which it was not, before its effect is given
_ALWAYS_NARROW = 0.2
_FEWEST_CASES = 10  # of a lead, or of an offer that is never taken, that are worth a mention


@dataclass
class Judged:
    """`clear` says that it lies beyond luck."""

    name: str
    estimate: Estimate
    clear: bool = False


@dataclass(frozen=True)
class TableFigures:
    """Games of one table size. The shares of seats and bots are of the `decided` games, which one player won."""

    players: int
    games: int
    decided: int
    seats: Sequence[Judged]
    bots: Sequence[Judged]  # wins for each seat that it took
    shared: Estimate
    unwon: Estimate
    length: Estimate | None


@dataclass(frozen=True)
class PickFigures:
    key: PickKey
    offers: int
    rate: Estimate  # how often the bots take it when left alone
    effect: Judged | None  # None after too few trials


@dataclass(frozen=True)
class LeadFigures:
    """At each stage: how often whoever then leads goes on to win. `fair` is that chance if leads meant nothing."""

    measure: str
    stages: Sequence[tuple[float, Estimate]]
    fair: float


@dataclass(frozen=True)
class BalanceFigures:
    evidence: Evidence
    tables: Sequence[TableFigures]
    first_seat: Judged | None  # its wins above a fair share, over all table sizes if there are several
    unit: str  # of length: a field of `Result`
    lengths: Counter[int]
    length: Estimate | None
    endings: Sequence[Judged]
    lead: LeadFigures | None
    picks: Sequence[PickFigures]  # strongest first

    @property
    def never_taken(self) -> list[PickFigures]:
        """A card that is taken anywhere is left out: that nobody discards it, say, is no news."""
        cards = self.evidence.game.playable
        taken = {pick.key.id for pick in self.picks if pick.rate.value and pick.key.id in cards}
        passed_over = (pick for pick in self.picks if pick.offers >= _FEWEST_CASES and not pick.rate.value)
        unloved = (pick for pick in passed_over if pick.key.id not in taken)
        return sorted(unloved, key=lambda pick: -pick.offers)


def figures_of(evidence: Evidence) -> BalanceFigures:
    results = [row.result for row in evidence.rows]
    finished = [result for result in results if result.finished]
    unit = next((unit for unit in ("rounds", "actions") if any(getattr(each, unit) for each in finished)), "choices")
    sizes = sorted({len(result.bots) for result in results})
    tables = [_table([each for each in results if len(each.bots) == size], evidence.bots, unit) for size in sizes]
    first_seat = _first_seat(results) if sum(bool(table.seats) for table in tables) > 1 else None
    _mark_rivals([table.seats for table in tables], [first_seat] if first_seat else [])
    _mark_rivals([table.bots for table in tables], [])
    endings = Counter(result.ending for result in results).most_common()
    return BalanceFigures(
        evidence,
        tables,
        first_seat,
        unit,
        Counter(getattr(result, unit) for result in finished),
        _length(finished, unit),
        [Judged(ending, share(games, len(results))) for ending, games in endings],
        _lead(evidence.rows),
        _picks(evidence),
    )


def mark_clear(family: Sequence[Judged]) -> None:
    for figure, clear in zip(family, beyond_luck([figure.estimate for figure in family]), strict=True):
        figure.clear = clear


def _mark_rivals(groups: Sequence[Sequence[Judged]], further: Sequence[Judged]) -> None:
    """Of two rivals, one wins when the other loses: that is one figure, and not two."""
    pairs = [group for group in groups if len(group) == 2 and group[0].estimate.luck == group[1].estimate.luck]
    mark_clear([*further, *(each for group in groups for each in (group[:1] if group in pairs else group))])
    for first, second in pairs:
        second.clear = first.clear


def _first_seat(results: Sequence[Result]) -> Judged:
    decided = (result for result in results if result.sole_winner is not None and len(result.bots) > 1)
    return Judged("Seat 1", mean((result.sole_winner == 0) - 1 / len(result.bots) for result in decided).within(-1, 1))


def _table(results: Sequence[Result], bots: Sequence[str], unit: str) -> TableFigures:
    players = len(results[0].bots)
    decided = [result for result in results if result.sole_winner is not None] if players > 1 else []
    by_seat = Counter(result.winners[0] for result in decided)
    by_bot = Counter(result.bots[result.winners[0]] for result in decided)
    seated = Counter(bot for result in decided for bot in result.bots)
    seats = [Judged(f"Seat {seat + 1}", share(by_seat[seat], len(decided), 1 / players)) for seat in range(players)]
    rivals = [Judged(bot, share(by_bot[bot], seated[bot], 1 / players)) for bot in dict.fromkeys(bots) if seated[bot]]
    unwon = sum(not result.winners for result in results)
    return TableFigures(
        players,
        len(results),
        len(decided),
        seats if decided else [],
        rivals if len(rivals) > 1 else [],
        share(len(results) - len(decided) - unwon, len(results)),
        share(unwon, len(results)),
        _length(results, unit),
    )


def _length(results: Iterable[Result], unit: str) -> Estimate | None:
    lengths = [getattr(result, unit) for result in results if result.finished]
    return mean(lengths).within(min(lengths), max(lengths)) if lengths else None


def _lead(rows: Sequence[GameRow]) -> LeadFigures | None:
    """By whichever measure best tells the winner at the end."""
    decided = [row for row in rows if row.leaders and row.result.sole_winner is not None]
    told = Counter(
        name for row in decided for name, seats in row.leaders.items() if seats[-1] == row.result.sole_winner
    )
    if not told:
        return None
    [(measure, _)] = told.most_common(1)
    decided = [row for row in decided if measure in row.leaders]
    count = len(decided[0].leaders[measure])
    stages = []
    for stage in range(count):
        led = [row for row in decided if row.leaders[measure][stage] is not None]
        if len(led) >= min(_FEWEST_CASES, len(decided) / 2):
            held = sum(row.leaders[measure][stage] == row.result.sole_winner for row in led)
            stages.append(((stage + 1) / count, share(held, len(led))))
    return LeadFigures(measure, stages, sum(1 / len(row.result.bots) for row in decided) / len(decided))


def _picks(evidence: Evidence) -> list[PickFigures]:
    rates: dict[PickKey, Ratio] = defaultdict(Ratio)
    for row in evidence.rows:
        for key, offers in row.offered.items():
            rates[key].add(row.taken.get(key, 0), offers)
    effects = {
        key: Judged(key.label, sums.effect.estimate().within(-1, 1))
        for key, sums in evidence.trials.items()
        if min(sums.outcomes[True], sums.outcomes[False]) >= FEWEST_TRIALS and sums.effect.top_squares
    }
    mark_clear(list(effects.values()))
    # Among many rare picks, luck alone would put one at the top of the list.
    widths = {key: effect.estimate.high - effect.estimate.low for key, effect in effects.items()}
    widest = max(_ALWAYS_NARROW, 2 * sorted(widths.values())[len(widths) // 4]) if widths else 0
    effects = {key: effect for key, effect in effects.items() if effect.clear or widths[key] <= widest}
    picks = [
        PickFigures(key, int(rates[key].bottom), _rate(rates[key]), effects.get(key)) for key in {*rates, *effects}
    ]
    return sorted(picks, key=lambda pick: (-pick.effect.estimate.value if pick.effect else inf, pick.key))


def _rate(taken: Ratio) -> Estimate:
    # Always or never has no scatter to go by.
    if taken.top in (0, taken.bottom):
        return share(taken.games if taken.top else 0, taken.games)
    return taken.estimate().within(0, 1)
