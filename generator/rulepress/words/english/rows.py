"""The cheapest row of pieces that covers a sentence. Tokens that no piece covers are left unread, at a price."""

from collections.abc import Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count

from rulepress.words.english.parser import Features, Grammar, ParsedSpan, Parser, Tags, TooTangled

UNREAD_COST = 4  # for each token; double for a number
GAP_COST = 2  # for each run of unread tokens
ABUTTING_COST = 3  # for a clause that follows another with nothing to join them
_STATEMENTS = frozenset({"clause", "pick", "roll", "nothing"})
_UNREAD: Features = (("is", "unread"),)
Row = tuple[ParsedSpan, ...]


def unread_row(tags: Sequence[Tags]) -> Row:
    return (ParsedSpan(0, len(tags), _UNREAD),)


@lru_cache(maxsize=20_000)
def cheapest_row(grammar: Grammar, tags: tuple[Tags, ...], barred: frozenset[ParsedSpan] = frozenset()) -> Row:
    """Cheapest first, so that a sentence which parses well is only tried from the few places where a piece ends."""
    parser, order = Parser(grammar, tags), count()
    waiting: list[tuple[int, int, int, str, Row]] = [(0, 0, 0, "joint", ())]
    settled: set[tuple[int, str]] = set()
    while True:
        so_far, _, start, before, row = heappop(waiting)
        if start == len(tags):
            return _merge_unread(row)
        if (start, before) in settled:
            continue
        settled.add((start, before))
        unread = (UNREAD_COST * (1 + ("@number" in tags[start])), ParsedSpan(start, start + 1, _UNREAD))
        try:
            pieces = [*(piece for piece in parser.shapes("piece", start) if piece[1] not in barred), unread]
        except TooTangled:
            return unread_row(tags)
        for cost, shape in pieces:
            kind = shape.features[0][1]
            state = "unread" if kind == "unread" else "statement" if kind in _STATEMENTS else "joint"
            total = so_far + cost + _junction_cost(before, state, tags[start])
            heappush(waiting, (total, next(order), shape.end, state, (*row, shape)))


def _junction_cost(before: str, state: str, first: Tags) -> int:
    if state == "unread":
        return 0 if before == "unread" else GAP_COST + (before == "statement")
    if state == "statement" and before != "joint" and first.isdisjoint(("+", "-", "@opening")):
        return ABUTTING_COST
    return 0


def _merge_unread(row: Row) -> Row:
    merged: list[ParsedSpan] = []
    for shape in row:
        if merged and shape.features == merged[-1].features == _UNREAD:
            shape = ParsedSpan(merged.pop().start, shape.end, _UNREAD)
        merged.append(shape)
    return tuple(merged)
