"""Deciding which thing of the old version is which of the new."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterator
from difflib import SequenceMatcher

from rulepress.publish.changes.things import Thing

Pair = tuple[Thing | None, Thing | None]

_SERIAL = re.compile(r"\d+|\b[IVX]+\b")
_ALIKE = 0.8
_MOST_COMPARISONS = 20_000


def pair_things(old: list[Thing], new: list[Thing]) -> list[Pair]:
    """The new things in order, each with its old self if it had one; then the old things that are gone."""
    partners: dict[int, Thing] = {}
    unpaired = dict(enumerate(old))
    for signature in _signatures(old):
        waiting: defaultdict[Hashable, deque[int]] = defaultdict(deque)
        for index, thing in unpaired.items():
            if mark := signature(thing):
                waiting[_family(thing), mark].append(index)
        for index, thing in enumerate(new):
            if index not in partners and (matches := waiting[_family(thing), signature(thing)]):
                partners[index] = unpaired.pop(matches.popleft())
    strangers = {index: thing for index, thing in enumerate(new) if index not in partners}
    if len(strangers) * len(unpaired) <= _MOST_COMPARISONS:
        for _, index, old_index in sorted(_resemblances(strangers, unpaired)):
            if index not in partners and old_index in unpaired:
                partners[index] = unpaired.pop(old_index)
    return [
        *((partners.get(index), thing) for index, thing in enumerate(new)),
        *((gone, None) for gone in unpaired.values()),
    ]


def has_made_up_id(thing: Thing) -> bool:
    """Such an id follows the name and the order of rows, so it says less than the content does."""
    if thing.kind == "card":
        return "id" not in thing.record.places
    return thing.id.startswith(("rules.", "examples."))


def _family(thing: Thing) -> str:
    return "card" if thing.kind == "action" else thing.kind


def _everything(thing: Thing) -> frozenset[object]:
    return frozenset(thing.facets.items())


def _all_but_name(thing: Thing) -> frozenset[object]:
    telling = any(
        label != "name" and (facet.script or "text" in label or label == "art") for label, facet in thing.facets.items()
    )
    return frozenset(item for item in thing.facets.items() if telling and item[0] not in ("name", "copies"))


def _signatures(old: list[Thing]) -> Iterator[Callable[[Thing], Hashable]]:
    """From the surest sign of identity to the weakest. A false value is no sign."""
    yield lambda thing: (thing.id, _everything(thing))
    yield lambda thing: has_made_up_id(thing) and _everything(thing)
    yield lambda thing: thing.id
    yield lambda thing: thing.facets.get("name")
    # Where ids are written, a text that several things share does not show that a new one is an old one.
    sharing = Counter(_all_but_name(thing) for thing in old if not has_made_up_id(thing))
    yield lambda thing: sharing[content := _all_but_name(thing)] < 2 and content


def _resemblances(new: dict[int, Thing], old: dict[int, Thing]) -> Iterator[tuple[float, int, int]]:
    """Cards that were renamed and edited at once: alike in text and in name, or near copies in a long text."""
    for index, thing in new.items():
        for old_index, gone in old.items():
            if not all(side.kind == "card" and has_made_up_id(side) for side in (thing, gone)):
                continue
            if "name" in thing.facets and _SERIAL.sub("", thing.name) == _SERIAL.sub("", gone.name):
                continue  # two of a series
            texts = [side.facets["text"].shown.split()[:200] if "text" in side.facets else [] for side in (thing, gone)]
            likeness = SequenceMatcher(None, texts[0], texts[1]).ratio()
            if likeness < 0.6:
                continue
            named_alike = "name" in thing.facets and SequenceMatcher(None, thing.name, gone.name).ratio() >= _ALIKE
            if named_alike or (likeness >= _ALIKE and len(texts[0]) >= (10 if "name" in thing.facets else 5)):
                yield -likeness, index, old_index
