"""Unicode's bidirectional algorithm (UAX 9), whose rules the comments name: which way each character runs."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby

DEEPEST = 125
MOST_OPEN_BRACKETS = 63
_ISOLATES = ("LRI", "RLI", "FSI")
_EMBEDDINGS = ("LRE", "RLE", "LRO", "RLO")
_REMOVED = (*_EMBEDDINGS, "PDF", "BN")
_NEUTRAL = ("B", "S", "WS", "ON", "PDI", *_ISOLATES)
_STRONG = {"L": "L", "R": "R", "AL": "R", "EN": "R", "AN": "R"}  # as neutrals see their neighbours
_SAME_BRACKET = {"\u2329": "\u3008", "\u232a": "\u3009"}


def kinds_of(text: str) -> list[str]:
    return [unicodedata.bidirectional(character) or "ON" for character in text]


def first_strong(kinds: Sequence[str]) -> int | None:
    """1 if the first letter outside any isolate runs from right to left, or 0; None if there is no letter."""
    depth = 0
    for kind in kinds:
        depth += (kind in _ISOLATES) - (kind == "PDI")
        if depth < 0:
            depth = 0
        if not depth and kind in ("L", "R", "AL"):
            return int(kind != "L")
    return None


def levels_of(text: str, base: int) -> list[int]:
    """For one paragraph. An odd level runs from right to left."""
    typed = kinds_of(text)
    closers = _closers(typed)
    kinds, embedded = _explicit(typed, closers, base)
    kept = [index for index, kind in enumerate(typed) if kind not in _REMOVED]
    around = [base, *(embedded[index] for index in kept), base]
    place = {index: number for number, index in enumerate(kept)}
    levels = embedded.copy()
    for sequence in _sequences(kept, embedded, closers):
        level = embedded[sequence[0]]
        after = base if typed[sequence[-1]] in _ISOLATES else around[place[sequence[-1]] + 2]
        start, end = ("LR"[max(level, other) % 2] for other in (around[place[sequence[0]]], after))
        own = [kinds[index] for index in sequence]
        resolved = _weak(own, start)
        _brackets(resolved, own, "".join([text[index] for index in sequence]), start, "LR"[level % 2])
        for index, kind in zip(sequence, _neutrals(resolved, start, end, "LR"[level % 2]), strict=True):
            levels[index] += kind != "R" if level % 2 else {"L": 0, "R": 1}.get(kind, 2)  # I1, I2
    for index, kind in enumerate(typed):
        if kind in _REMOVED:
            levels[index] = levels[index - 1] if index else base
    return levels


def visual_order(levels: Sequence[int]) -> list[int]:
    """The indices of one line's parts, from left to right (L2)."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        stretches = groupby(order, [own >= level for own in levels].__getitem__)
        order = [index for turned, stretch in stretches for index in list(stretch)[:: -1 if turned else 1]]
    return order


def _closers(kinds: Sequence[str]) -> dict[int, int]:
    """Where each isolate ends."""
    closers, opened = {}, []
    for index, kind in enumerate(kinds):
        if kind in _ISOLATES:
            opened.append(index)
        elif kind == "PDI" and opened:
            closers[opened.pop()] = index
    return closers


def _explicit(typed: Sequence[str], closers: dict[int, int], base: int) -> tuple[list[str], list[int]]:
    """X1 to X8. Each entry of the stack is a level, the direction that it forces, and whether it isolates."""
    kinds, levels, stack = [], [], [(base, "", False)]
    excess_isolates = excess_embeddings = 0
    for index, kind in enumerate(typed):
        if kind == "PDI" and excess_isolates:
            excess_isolates -= 1
        elif kind == "PDI" and any(entry[2] for entry in stack):
            excess_embeddings = 0
            while not stack.pop()[2]:
                pass
        elif kind == "PDF" and not excess_isolates:
            if excess_embeddings:
                excess_embeddings -= 1
            elif len(stack) > 1 and not stack[-1][2]:
                stack.pop()
        level, forced, _ = stack[-1]
        levels.append(level)
        kinds.append(forced or kind)
        if (isolates := kind in _ISOLATES) or kind in _EMBEDDINGS:
            odd = first_strong(typed[index + 1 : closers.get(index)]) if kind == "FSI" else kind[0] == "R"
            deeper = (level + 1) | 1 if odd else (level + 2) & ~1
            if deeper <= DEEPEST and not excess_isolates and not excess_embeddings:
                stack.append((deeper, kind[0] if kind[-1] == "O" else "", isolates))
            elif isolates:
                excess_isolates += 1
            elif not excess_isolates:
                excess_embeddings += 1
    return kinds, levels


def _sequences(kept: Sequence[int], levels: Sequence[int], closers: dict[int, int]) -> list[list[int]]:
    """Runs of one level, joined across the isolates within them (X10)."""
    sequences: list[list[int]] = []
    waiting: dict[int, list[int]] = {}
    for _, indices in groupby(kept, levels.__getitem__):
        run = list(indices)
        if (sequence := waiting.pop(run[0], None)) is None:
            sequences.append(sequence := [])
        sequence += run
        if run[-1] in closers:
            waiting[closers[run[-1]]] = sequence
    return sequences


def _weak(own: Sequence[str], start: str) -> list[str]:
    kinds: list[str] = []
    strong = previous = start
    for kind in own:  # W1 to W3
        if kind == "NSM":
            kind = "ON" if previous in (*_ISOLATES, "PDI") else previous
        previous, strong = kind, kind if kind in ("L", "R", "AL") else strong
        kinds.append("AN" if kind == "EN" and strong == "AL" else "R" if kind == "AL" else kind)
    for index in range(1, len(kinds) - 1):  # W4
        before, kind, after = kinds[index - 1 : index + 2]
        if before == after and (kind, before) in (("ES", "EN"), ("CS", "EN"), ("CS", "AN")):
            kinds[index] = before
    for first, stop in _stretches(kinds, ("ET",)):  # W5
        if "EN" in kinds[max(first - 1, 0) : stop + 1]:
            kinds[first:stop] = ["EN"] * (stop - first)
    strong = start
    for index, kind in enumerate(kinds):  # W6, W7
        strong = kind if kind in ("L", "R") else strong
        kinds[index] = "ON" if kind in ("ES", "ET", "CS") else "L" if kind == "EN" and strong == "L" else kind
    return kinds


def _brackets(kinds: list[str], own: Sequence[str], text: str, start: str, embedding: str) -> None:
    """N0: a pair of brackets runs as what it encloses does."""
    for opener, closer in sorted(_pairs(kinds, text)):
        inside = {_STRONG[kind] for kind in kinds[opener:closer] if kind in _STRONG}
        if not inside:
            continue
        earlier = (_STRONG[kinds[index]] for index in range(opener - 1, -1, -1) if kinds[index] in _STRONG)
        direction = embedding if embedding in inside else next(earlier, start)
        for index in (opener, closer):
            kinds[index] = direction
            while (index := index + 1) < len(own) and own[index] == "NSM":
                kinds[index] = direction


def _pairs(kinds: Sequence[str], text: str) -> Iterator[tuple[int, int]]:
    opened: list[tuple[str, int]] = []
    for index, character in enumerate(text):
        if kinds[index] != "ON" or not unicodedata.mirrored(character):
            continue
        character = _SAME_BRACKET.get(character, character)
        if unicodedata.category(character) == "Ps":
            if len(opened) == MOST_OPEN_BRACKETS:
                return
            opened.append((chr(ord(character) + 1 + (character in "[{［｛")), index))
        elif matches := [depth for depth, (closer, _) in enumerate(opened) if closer == character]:
            yield opened[matches[-1]][1], index
            del opened[matches[-1] :]


def _neutrals(kinds: list[str], start: str, end: str, embedding: str) -> list[str]:
    for first, stop in _stretches(kinds, _NEUTRAL):  # N1, N2
        before, after = (
            _STRONG[kinds[first - 1]] if first else start,
            _STRONG[kinds[stop]] if stop < len(kinds) else end,
        )
        kinds[first:stop] = [before if before == after else embedding] * (stop - first)
    return kinds


def _stretches(kinds: Sequence[str], among: Sequence[str]) -> Iterator[tuple[int, int]]:
    first = 0
    for is_among, stretch in groupby([kind in among for kind in kinds]):
        stop = first + len(list(stretch))
        if is_among:
            yield first, stop
        first = stop
