"""Estimates with 95% intervals, and which of several lie beyond luck."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import erfc, hypot, inf, sqrt
from typing import NamedTuple

FALSE_ALARMS = 0.05  # how often luck alone may get anything in one family of figures called clear
_Z = 1.959964
_T_FOR_FEW = (inf, 12.706, 4.303, 3.182, 2.776)  # by degrees of freedom


class Estimate(NamedTuple):
    """`luck` is how often chance alone would stray this far from what is fair, or from 0."""

    value: float
    low: float
    high: float
    luck: float = 1.0

    def within(self, least: float, most: float) -> "Estimate":
        value, low, high = (min(max(each, least), most) for each in self[:3])
        return Estimate(value, low, high, self.luck)


def share(hits: int, total: int, fair: float = 0.0) -> Estimate:
    """Wilson's interval, which holds near 0 and 1 too."""
    if not total:
        return Estimate(0, 0, 1)
    middle = (hits + _Z**2 / 2) / (total + _Z**2)
    reach = _Z * sqrt(hits * (total - hits) / total + _Z**2 / 4) / (total + _Z**2)
    spread = sqrt(total * fair * (1 - fair))
    luck = _two_tails(max(abs(hits - total * fair) - 0.5, 0) / spread) if spread else 1.0
    return Estimate(hits / total, middle - reach, middle + reach, luck).within(0, 1)


@dataclass(slots=True)
class Ratio:
    """One total over another. Each game adds once, since what happens within a game is not independent."""

    games: int = 0
    top: float = 0
    bottom: float = 0
    top_squares: float = 0
    products: float = 0
    bottom_squares: float = 0

    def add(self, top: float, bottom: float) -> None:
        self.games += 1
        self.top += top
        self.bottom += bottom
        self.top_squares += top * top
        self.products += top * bottom
        self.bottom_squares += bottom * bottom

    def estimate(self) -> Estimate:
        if self.bottom <= 0:
            return Estimate(0, -inf, inf)
        value = self.top / self.bottom
        if self.games < 2:
            return Estimate(value, -inf, inf)
        scatter = max(self.top_squares - 2 * value * self.products + value**2 * self.bottom_squares, 0)
        reach = _t(self.games - 1) * sqrt(scatter * self.games / (self.games - 1)) / self.bottom
        # Measured about 0, so that a handful of games that happen to agree prove nothing.
        luck = _two_tails(abs(self.top) / sqrt(self.top_squares)) if self.top_squares else 1.0
        return Estimate(value, value - reach, value + reach, luck)


def mean(values: Iterable[float]) -> Estimate:
    ratio = Ratio()
    for value in values:
        ratio.add(value, 1)
    return ratio.estimate()


def difference(before: Estimate, after: Estimate) -> Estimate:
    """Of two estimates taken as independent. Where they share seeds, that errs on the wide side."""
    gap, reach = after.value - before.value, hypot(before.high - before.low, after.high - after.low) / 2
    return Estimate(gap, gap - reach, gap + reach, _two_tails(_Z * abs(gap) / reach) if reach else 1.0)


def beyond_luck(family: Sequence[Estimate]) -> list[bool]:
    """Holm's method: however many figures are looked at, luck passes any of them only at the stated rate."""
    clear = [False] * len(family)
    for passed, index in enumerate(sorted(range(len(family)), key=lambda index: family[index].luck)):
        if family[index].luck * (len(family) - passed) > FALSE_ALARMS:
            break
        clear[index] = True
    return clear


def _two_tails(deviations: float) -> float:
    return erfc(deviations / sqrt(2))


def _t(freedom: int) -> float:
    """Student's 97.5% point, by the first terms of its series."""
    if freedom < len(_T_FOR_FEW):
        return _T_FOR_FEW[freedom]
    return _Z + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3
