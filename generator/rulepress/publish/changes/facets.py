"""A record flattened into labelled facets, each of which can be compared by meaning and shown."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import Literal, get_args

from rulepress.load.files import content_digest, file_state
from rulepress.load.shapes import keys_of
from rulepress.model.cards import Back
from rulepress.model.record import Record, fingerprint
from rulepress.model.script import Script
from rulepress.model.source import Source
from rulepress.model.text import Span, Text
from rulepress.model.values import UNITS, Asset, Length

Aspect = Literal["wording", "rule", "look", "count"]

_LOOK_KEYS = {"art", "back", "bold", "color", "height", "icon", "landscape", "layout", "shape", "size", "widths"}
_RULE_KEYS = {"by", "dice", "max", "min", "of", "order", "players", "start", "takes", "until", "x"}
_RULE_KEYS |= {"always", "as", "counts", "in", "kind", "per", "refill", "secret_until", "seen_by", "times"}
_PART_NAMES = {"outcomes": "row", "rows": "row", "rules": "trigger", "blocks": "block", "play": "step", "extra": ""}


@dataclass(frozen=True)
class Facet:
    aspect: Aspect
    meaning: str
    shown: str = field(compare=False)
    script: bool = field(default=False, compare=False)
    path: tuple[str, ...] = field(default=(), compare=False)  # the keys and places that lead to it


Facets = dict[str, Facet]


def facets_of(record: Record, folder: Path, *, skip: tuple[str, ...] = (), aspect: Aspect | None = None) -> Facets:
    """`aspect` overrides the usual one for every key."""
    return dict(_record(record, "", folder, aspect, skip))


def _record(
    record: Record, prefix: str, folder: Path, aspect: Aspect | None, skip: tuple[str, ...] = ()
) -> Iterator[tuple[str, Facet]]:
    for name, key in keys_of(type(record)).items():
        value = getattr(record, key.field)
        if name not in skip and value != key.default:
            if isinstance(value, float) and Length in (key.type, *get_args(key.type)):
                value = _length(value)
            usual: Aspect | None = "look" if name in _LOOK_KEYS else "rule" if name in _RULE_KEYS else None
            own = "count" if name in ("count", "copies") else usual
            label = f"{prefix} {_PART_NAMES.get(name, name)}".strip()
            yield from _under(name, _value(value, label, folder, aspect or own))


def _under(step: object, facets: Iterator[tuple[str, Facet]]) -> Iterator[tuple[str, Facet]]:
    for label, facet in facets:
        yield label, Facet(facet.aspect, facet.meaning, facet.shown, facet.script, (str(step), *facet.path))


def _value(value: object, label: str, folder: Path, aspect: Aspect | None) -> Iterator[tuple[str, Facet]]:
    if isinstance(value, Back):
        value = value.image or value.text
    if isinstance(value, Record):
        yield from _record(value, label, folder, aspect)
    elif isinstance(value, Mapping):
        for name, item in value.items():
            yield from _under(name, _value(item, f"{label} {name}".strip(), folder, aspect))
    elif isinstance(value, tuple) and not all(isinstance(item, str | int | float) for item in value):
        for number, item in enumerate(value, 1):
            yield from _under(number, _value(item, f"{label} {number}", folder, aspect))
    elif isinstance(value, Text):
        facet = text_facet([value])
        yield label, replace(facet, aspect="rule", script=True) if label == "do" else facet  # a bare sheet's script
    elif isinstance(value, Script):
        yield label, Facet("rule", fingerprint(value), value.source.text.strip(), script=True)
    elif isinstance(value, Asset):
        digest = file_digest(folder / value.path)
        yield label, Facet("look", digest or value.path, f"{value.path} ({digest[:6] or 'missing'})")
    else:
        shown = (
            ", ".join(map(str, value))
            if isinstance(value, tuple)
            else value.text
            if isinstance(value, Source)
            else str(value)
        )
        yield label, Facet(aspect or "wording", shown, shown)


def _length(points: float) -> str:
    """In the unit that gives the roundest figure, which is most likely the one that was written."""
    return min((f"{points / UNITS[unit]:g}{unit}" for unit in ("mm", "in", "pt")), key=len)


def text_facet(texts: list[Text]) -> Facet:
    """Texts as read. A citation counts by its target, so renumbering is no change."""
    meaning = [
        [
            (style, " ".join("".join(map(_meant, spans)).split()))
            for style, spans in groupby(text.spans, attrgetter("style"))
        ]
        for text in texts
    ]
    shown = (
        "".join(span.text or f":{span.picture.image.path if span.picture else span.ref}:" for span in text.spans)
        for text in texts
    )
    return Facet("wording", fingerprint(meaning), "\n".join(shown))


def _meant(span: Span) -> str:
    if span.picture:
        return f"<picture {span.picture.image.path}>"
    if span.kind in ("cite", "icon", "break"):
        return f"<{span.kind} {span.ref}>"
    return span.text + (f"<{span.ref}>" if span.kind == "link" else "")


def file_digest(path: Path) -> str:
    return _digest(path, file_state(path)) if path.is_file() else ""


@lru_cache(maxsize=4096)
def _digest(path: Path, state: str) -> str:
    return content_digest(path)
