"""The balance report as a document: its remarks, its sections of plots, and a sample game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import median_low
from typing import NamedTuple

from rulepress.compose.balance.plots import (
    DotPlot,
    Measured,
    SeriesPlot,
    axis_for,
    dot_plot,
    histogram,
    line_plot,
    percent,
    points,
    with_span,
)
from rulepress.compose.balance.sample import ToldGame, tell_game
from rulepress.compose.balance.verdicts import (
    CAUTION,
    Remark,
    never_used,
    remarks_on,
    remarks_on_shifts,
    shift_label,
    shift_writers,
    site_name,
)
from rulepress.model.counting import counted, listed
from rulepress.model.game import Game
from rulepress.playtest.balance.figures import BalanceFigures, PickFigures, TableFigures
from rulepress.playtest.balance.shifts import Shift, most_telling
from rulepress.playtest.balance.statistics import FALSE_ALARMS
from rulepress.playtest.bots.lineup import bot_name

_MOST_SHIFTS = 8  # of picks, in one plot
_MOST_ENDINGS = 12
_METHOD = (
    "Each line is a 95% interval: the true figure, for these bots, lies within about 19 of every 20 such lines. "
    "A filled dot marks a figure that stands out after allowing for how many were looked at. Luck alone fills one in "
    f"at most 1 report in {1 / FALSE_ALARMS:.0f}, for each kind of figure."
)
_TRIALS = (
    "How many points taking an option adds to the taker’s chance to win, against giving another answer at random. "
    "It comes from a second set of games, in which some choices were made by lot. So a card that winners merely "
    "tend to take gets no credit."
)


class EditReport(NamedTuple):
    """An edit, as the user named it, with the figures from before it."""

    name: str
    before: BalanceFigures
    shifts: Sequence[Shift]


@dataclass(frozen=True)
class ReportSection:
    """`wide` plots each take a whole row. `items` are listed under them, each with a remark."""

    id: str
    title: str
    lead: str
    plots: Sequence[DotPlot | SeriesPlot] = ()
    wide: bool = False
    items: Sequence[tuple[str, str]] = ()


@dataclass(frozen=True)
class BalanceReport:
    game: Game
    about: str
    edit: str
    moved: Sequence[Remark]
    remarks: Sequence[Remark]
    sections: Sequence[ReportSection]
    sample: ToldGame | None
    method: str = _METHOD
    caution: str = CAUTION


def balance_report(figures: BalanceFigures, edit: EditReport | None = None) -> BalanceReport:
    evidence = figures.evidence
    game, names = evidence.game, [bot_name(evidence.game, bot) for bot in dict.fromkeys(evidence.bots)]
    games = counted(len(evidence.rows), "game")
    about = f"{games} played by {listed(names)}, and as many in trials; seed {evidence.seed}"
    parts = (_wins, _length, _endings, _lead, _picks, _never_taken)
    return BalanceReport(
        game,
        about,
        edit.name if edit else "",
        remarks_on_shifts(game, edit.shifts) if edit else (),
        remarks_on(figures),
        [*(_edit(game, edit) if edit else ()), *(section for part in parts for section in part(figures))],
        tell_game(game, evidence.sample) if evidence.sample else None,
    )


def _edit(game: Game, edit: EditReport) -> Iterator[ReportSection]:
    plots = []
    for title, kinds in (
        ("Wins and endings, in points", ("seat", "bot", "shared", "unwon", "ending")),
        ("Length", ("length",)),
        ("Times taken a game, where that moved most", ("taken",)),
        ("Effects on winning, in points, where they moved most", ("effect",)),
    ):
        shifts = [shift for shift in edit.shifts if shift.kind in kinds]
        if shifts and shifts[0].pick:
            shifts = most_telling(edit.shifts, shifts[0].kind)[:_MOST_SHIFTS]
            shifts.sort(key=lambda shift: -shift.change.estimate.value)
        if shifts:
            value, change = shift_writers(shifts[0])
            rows = [
                Measured(
                    shift_label(game, shift).rpartition(", ")[0] if shift.pick else shift_label(game, shift),
                    shift.change.estimate,
                    shift.change.clear,
                    f"{value(shift.before)} → {value(shift.after)}",
                )
                for shift in shifts
            ]
            plots.append(dot_plot(title, "", rows, change, 0))
    lead = (
        "Both versions were played on the same seeds. Each dot is the change; the sections below show the new version."
    )
    if plots:
        yield ReportSection("edit", "What moved", lead, plots, wide=True)


def _wins(figures: BalanceFigures) -> Iterator[ReportSection]:
    game, tables = figures.evidence.game, figures.tables
    seats = [[Measured(seat.name, seat.estimate, seat.clear) for seat in table.seats] for table in tables]
    bots = [[Measured(bot_name(game, bot.name), bot.estimate, bot.clear) for bot in table.bots] for table in tables]
    for id, lead, groups in (
        ("seat", "Of the games that one player won. The dashed line is a fair share.", seats),
        ("bot", "How often a seat wins when this bot has it. The bots change seats from game to game.", bots),
    ):
        axis = axis_for(row for rows in groups for row in rows)
        plots = [
            dot_plot(_players(table), _decided(table, id), rows, percent, 1 / table.players, axis)
            for table, rows in zip(tables, groups, strict=True)
            if rows
        ]
        if plots:
            yield ReportSection(f"{id}s", f"Wins by {id}", lead, plots)
    if not any(seats) and any(table.shared.value for table in tables):
        rows = [Measured(_players(table), table.shared, aside=counted(table.games, "game")) for table in tables]
        plot = dot_plot("Games won", "", rows, percent, None)
        yield ReportSection("wins", "Wins", "No game was won by one player against others.", [plot], wide=True)


def _players(table: TableFigures) -> str:
    return counted(table.players, "player")


def _decided(table: TableFigures, by: str) -> str:
    others = {"Shared": table.shared, "No winner": table.unwon} if by == "seat" else {}
    rest = "".join(f" {name}: {with_span(estimate)}." for name, estimate in others.items() if estimate.value)
    return f"{counted(table.decided, 'game')} of {table.games:,}.{rest}"


def _length(figures: BalanceFigures) -> Iterator[ReportSection]:
    if not figures.length:
        return
    lengths, tenths = sorted(figures.lengths.elements()), "{:,.1f}".format
    lead = (
        f"A finished game takes {with_span(figures.length, tenths)} {figures.unit} on average. "
        f"The shortest took {lengths[0]:,}, the middle one {median_low(lengths):,} and the longest {lengths[-1]:,}."
    )
    plots: list[DotPlot | SeriesPlot] = [histogram("Share of games", "", figures.lengths, figures.unit)]
    if len(rows := [Measured(_players(table), table.length) for table in figures.tables if table.length]) > 1:
        plots.append(dot_plot(f"Mean {figures.unit}", "", rows, tenths, None))
    yield ReportSection("length", "Game length", lead, plots)


def _endings(figures: BalanceFigures) -> Iterator[ReportSection]:
    rows = [Measured(ending.name[:1].upper() + ending.name[1:], ending.estimate) for ending in figures.endings]
    if len(rows) == 1:
        every = f"Every game had one ending, “{rows[0].label}”: {with_span(rows[0].estimate)}."
        yield ReportSection("endings", "Endings", every)
        return
    note = f"{len(rows) - _MOST_ENDINGS:,} rarer endings are left out." * (len(rows) > _MOST_ENDINGS)
    plot = dot_plot("Share of games", note, rows[:_MOST_ENDINGS], percent, None)
    yield ReportSection("endings", "Endings", "What brought each game to its end.", [plot], wide=True)


def _lead(figures: BalanceFigures) -> Iterator[ReportSection]:
    if lead := figures.lead:
        words = (
            f"How often the player with {lead.measure} goes on to win. A line that climbs early means that games are "
            "settled early. Along the dashed line, a lead would mean nothing."
        )
        plot = line_plot("The leader’s chance to win", "", lead.stages, lead.fair, "How far through the game")
        yield ReportSection("lead", "The lead over time", words, [plot], wide=True)


def _picks(figures: BalanceFigures) -> Iterator[ReportSection]:
    sites: dict[str, list[Measured]] = {}
    for pick in figures.picks:
        if pick.effect:
            row = Measured(pick.key.label, pick.effect.estimate, pick.effect.clear, _taken(pick))
            sites.setdefault(site_name(figures.evidence.game, pick.key), []).append(row)
    ordered = sorted(sites.items(), key=lambda site: -sum(abs(row.estimate.value) for row in site[1] if row.clear))
    shown = [rows for place, (_, rows) in enumerate(ordered) if not place or any(row.clear for row in rows)]
    axis, plots = axis_for(row for rows in shown for row in rows), []
    for site, rows in ordered:
        if rows in shown:
            plots.append(dot_plot(site, "", rows, points, 0, axis))
        else:
            note = f"{counted(len(rows), 'option')}, with no clear effect"
            plots.append(replace(dot_plot(site, note, rows, points, 0), folded=True))
    if plots:
        yield ReportSection("picks", "What each pick is worth", _TRIALS, plots, wide=True)


def _taken(pick: PickFigures) -> str:
    return f"bots take {with_span(pick.rate)}" if pick.offers else "offered only in trials"


def _never_taken(figures: BalanceFigures) -> Iterator[ReportSection]:
    game = figures.evidence.game
    items = [
        (pick.key.label, f"in {site_name(game, pick.key)}: none of {counted(pick.offers, 'offer')}")
        for pick in figures.never_taken
    ]
    items += [(name, "never offered or used") for name in never_used(figures)]
    lead = "What the bots passed over every time. It may be weak, or they may not know how to use it."
    yield ReportSection("never", "Never taken", lead if items else "Everything on offer was taken.", items=items)
