"""The plots of the balance report. Every place in one is a percentage of its width or height."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import ceil, floor, log10
from typing import NamedTuple

from rulepress.playtest.balance.statistics import Estimate, share

_MOST_COLUMNS = 24

Tick = tuple[float, str]
Writer = Callable[[float], str]


def percent(value: float) -> str:
    """Nothing is rounded to 0% or 100% that is not."""
    near_edge = 1e-9 < value < 0.005 or 0.995 <= value < 1 - 1e-9
    return f"{min(max(value, 0.001), 0.999):.1%}" if near_edge else f"{value:.0%}"


def signed(value: float, places: int = 1) -> str:
    return f"{value:+,.{places}f}".replace("-", "−") if round(value, places) else f"{0:.{places}f}"


def points(value: float) -> str:
    return signed(100 * value)


def span(estimate: Estimate, write: Writer) -> str:
    return f"{write(estimate.low)} to {write(estimate.high)}"


def with_span(estimate: Estimate, write: Writer = percent) -> str:
    return f"{write(estimate.value)} ({span(estimate, write)})"


class PlotAxis:
    """From one round number to another, taking in all the values."""

    def __init__(self, values: Iterable[float]) -> None:
        least, most = min(every := [0, *values]), max(every)
        rough = (most - least or 1) / 4
        unit = 10.0 ** floor(log10(rough))
        self.step = next(unit * times for times in (1, 2, 2.5, 5, 10) if unit * times >= rough - 1e-12)
        self.first = floor(least / self.step + 1e-9)
        self.last = max(ceil(most / self.step - 1e-9), self.first + 1)

    def place(self, value: float) -> float:
        return round(100 * (value / self.step - self.first) / (self.last - self.first), 2)

    def ticks(self, scale: int = 1, suffix: str = "") -> list[Tick]:
        values = (index * self.step for index in range(self.first, self.last + 1))
        return [(self.place(value), f"{scale * value:g}{suffix}".replace("-", "−")) for value in values]


class Measured(NamedTuple):
    """One row of a dot plot, before it is placed. `aside` goes under its label."""

    label: str
    estimate: Estimate
    clear: bool = False
    aside: str = ""


class DotRow(NamedTuple):
    label: str
    aside: str
    figure: str
    interval: str
    clear: bool
    at: float
    low: float
    high: float


@dataclass(frozen=True)
class DotPlot:
    """Each figure as a dot on its interval. `reference` is the place of what is fair, or of no effect."""

    title: str
    note: str
    rows: Sequence[DotRow]
    ticks: Sequence[Tick]
    reference: float | None
    folded: bool = False
    kind: str = "dots"


def dot_plot(
    title: str,
    note: str,
    rows: Sequence[Measured],
    write: Writer,
    reference: float | None,
    axis: PlotAxis | None = None,
) -> DotPlot:
    axis = axis or axis_for(rows)
    placed = [
        DotRow(label, aside, write(estimate.value), span(estimate, write), clear, *map(axis.place, estimate[:3]))
        for label, estimate, clear, aside in rows
    ]
    ticks = axis.ticks(100, "%") if write is percent else axis.ticks(100 if write is points else 1)
    return DotPlot(title, note, placed, ticks, None if reference is None else axis.place(reference))


def axis_for(rows: Iterable[Measured]) -> PlotAxis:
    return PlotAxis(end for row in rows for end in (row.estimate.low, row.estimate.high))


class PlotPoint(NamedTuple):
    label: str
    about: str
    x: float
    at: float
    low: float
    high: float


@dataclass(frozen=True)
class SeriesPlot:
    """Shares along an axis, each with its interval: as `columns`, or as a `line`."""

    title: str
    note: str
    points: Sequence[PlotPoint]
    ticks: Sequence[Tick]
    reference: float | None
    across: str
    kind: str


def histogram(title: str, note: str, counts: Counter[int], unit: str) -> SeriesPlot:
    """The longest hundredth share a column, so that one endless game does not flatten the rest."""
    values = sorted(counts.elements())
    least, most = values[0], values[len(values) - 1 - len(values) // 100]
    rough = (most - least + 1) / _MOST_COLUMNS
    width = next(size for power in range(12) for times in (1, 2, 5) if (size := times * 10**power) >= rough)
    starts = range(least // width * width, most + 1, width)
    binned = Counter(min(value, most) // width * width for value in values)
    shares = [share(binned[start], len(values)) for start in starts]
    axis, labelled = PlotAxis(each.high for each in shares), ceil(len(starts) / 8)
    columns = []
    for index, (start, estimate) in enumerate(zip(starts, shares, strict=True)):
        open_ended = start == starts[-1] and values[-1] >= start + width
        name = f"{start:,}+" if open_ended else f"{start:,}" + f"–{start + width - 1:,}" * (width > 1)
        label = f"{start:,}" + "+" * open_ended if (len(starts) - 1 - index) % labelled == 0 else ""
        x = round(100 * (index + 0.5) / len(starts), 2)
        columns.append(PlotPoint(label, f"{name} {unit}: {with_span(estimate)}", x, *map(axis.place, estimate[:3])))
    return SeriesPlot(title, note, columns, axis.ticks(100, "%"), None, unit.capitalize(), "columns")


def line_plot(title: str, note: str, stages: Sequence[tuple[float, Estimate]], fair: float, across: str) -> SeriesPlot:
    axis = PlotAxis([1])
    line = [
        PlotPoint(
            percent(stage) if round(10 * stage) % 2 == 0 else "",
            f"After {percent(stage)} of the game: {with_span(estimate)}",
            round(100 * stage, 2),
            *map(axis.place, estimate[:3]),
        )
        for stage, estimate in stages
    ]
    return SeriesPlot(title, note, line, axis.ticks(100, "%"), axis.place(fair), across, "line")
