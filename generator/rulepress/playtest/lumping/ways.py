"""Counts the ways in which dice and cards can fall, with one example for each lump of them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial
from operator import add
from typing import Any, NamedTuple

Lump = tuple[tuple[int, ...], int]  # an example, and the number of ways that it stands for
Figures = tuple[Any, ...]  # one for each total


class Total(NamedTuple):
    """A figure that a script takes from a whole throw or hand. `numbers` are what each face or card adds to it.

    `keep` is 0 for their sum, n for the n highest, and -n for the n lowest.
    """

    keep: int
    numbers: tuple[tuple[int, ...], ...]


def throws(count: int, sides: int) -> Iterator[Lump]:
    """Each distinct throw, ascending, with the number of orders in which it can fall."""
    factorials = _factorials(count)
    for faces in combinations_with_replacement(range(1, sides + 1), count):
        orders = factorials[count]
        for face in set(faces):
            orders //= factorials[faces.count(face)]
        yield faces, orders


@lru_cache(maxsize=64)
def _factorials(count: int) -> list[int]:
    return [factorial(n) for n in range(count + 1)]


@lru_cache(maxsize=256)
def throws_by_totals(count: int, sides: int, totals: tuple[Total, ...], effort: int) -> list[Lump] | None:
    """None if that takes more additions than `effort`."""
    alike: dict[Figures, list[int]] = {}
    for face in range(1, sides + 1):
        alike.setdefault(_figures(totals, face - 1, 1), []).append(face)
    one_die = [((faces[0],), figures, len(faces)) for figures, faces in alike.items()]
    lumps = _by_totals([one_die] * count, count, totals, effort)
    return lumps and [(tuple(sorted(faces)), ways) for faces, ways in lumps]


def hands_by_totals(kinds: Sequence[int], count: int, totals: tuple[Total, ...], effort: int) -> list[Lump] | None:
    """Hands as places among `kinds`, which say where each card's numbers are in a total."""
    alike: dict[Figures, list[int]] = {}
    for place, kind in enumerate(kinds):
        alike.setdefault(_figures(totals, kind, 1), []).append(place)
    stages = [
        [
            (tuple(places[:n]), _figures(totals, kinds[places[0]], n), comb(len(places), n))
            for n in range(min(len(places), count) + 1)
        ]
        for places in alike.values()
    ]
    return _by_totals(stages, count, totals, effort)


def _figures(totals: tuple[Total, ...], kind: int, times: int) -> Figures:
    return tuple(_kept(keep, numbers[kind] * times) if keep else sum(numbers[kind]) * times for keep, numbers in totals)


def _kept(keep: int, numbers: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(sorted(numbers, reverse=keep > 0)[: abs(keep)])


def _by_totals(
    stages: Sequence[Sequence[tuple[tuple[int, ...], Figures, int]]], count: int, totals: tuple[Total, ...], effort: int
) -> list[Lump] | None:
    """Take one option from each stage, `count` items in all. What has the same figures so far goes on as one."""
    keeps = [total.keep for total in totals]

    def joined(old: Figures, new: Figures) -> Figures:
        return tuple(_kept(keep, a + b) if keep else a + b for keep, a, b in zip(keeps, old, new, strict=True))

    only_sums, work = not any(keeps), 0
    to_come = sum(len(stage[-1][0]) for stage in stages)
    lumps: dict[tuple[int, Figures], list[Any]] = {(0, _figures(totals, 0, 0)): [(), 1]}
    for done, stage in enumerate(stages):
        to_come -= len(stage[-1][0])
        # The stages to come are seldom less work, so a hopeless count is given up early.
        if work + len(lumps) * len(stage) * (len(stages) - done) > effort:
            return None
        work += len(lumps) * len(stage)
        before, lumps = lumps, {}
        for (size, figures), (example, ways) in before.items():
            for items, added, times in stage:
                if count - to_come <= size + len(items) <= count:
                    key = size + len(items), tuple(map(add, figures, added)) if only_sums else joined(figures, added)
                    if key in lumps:
                        lumps[key][1] += ways * times
                    else:
                        lumps[key] = [example + items, ways * times]
    return [(example, ways) for example, ways in lumps.values()]


def number_of_hands(groups: Sequence[Sequence[int]], count: int) -> int:
    """How many lumps `hands` gives."""
    by_size = Counter({0: 1})
    for group in groups:
        window, before, by_size = 0, by_size, Counter()
        for size in range(count + 1):
            window += before[size] - before[size - len(group) - 1]
            by_size[size] = window
    return by_size[count]


def hands(groups: Sequence[Sequence[int]], count: int) -> Iterator[Lump]:
    """Each hand of `count`, without regard to order, where the cards of one group are alike."""
    after = [0] * (len(groups) + 1)
    for index in reversed(range(len(groups))):
        after[index] = after[index + 1] + len(groups[index])
    waiting: list[tuple[int, tuple[int, ...], int]] = [(0, (), 1)]
    while waiting:
        index, hand, ways = waiting.pop()
        if (wanted := count - len(hand)) == 0:
            yield hand, ways
            continue
        group = groups[index]
        for n in range(max(wanted - after[index + 1], 0), min(len(group), wanted) + 1):
            waiting.append((index + 1, (*hand, *group[:n]), ways * comb(len(group), n)))
