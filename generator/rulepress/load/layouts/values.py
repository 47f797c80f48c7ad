"""The values that a layout names."""

from collections.abc import Iterator
from functools import lru_cache

from rulepress.model import script
from rulepress.model.columns import column_name
from rulepress.model.layout import PLACEHOLDER, VALUE_NAMES, Box, Layout
from rulepress.model.record import walk

PAINTS = ("fill", "stroke", "color", "halo")
TEMPLATES = ("text", "image", "icon", "pattern", *PAINTS)


def value_key(name: str) -> str:
    """`Hit Points` and `hit_points` name the same column."""
    return name if name in VALUE_NAMES or name == "deck.color" else column_name(name)


@lru_cache(1024)
def placeholders(template: str) -> tuple[str, ...]:
    return tuple(value_key(name) for name in PLACEHOLDER.findall(template))


def value_name(part: script.Part) -> str | None:
    """`cost` or `deck.name`, where `part` is such a name."""
    if isinstance(part, script.Field) and isinstance(part.of, script.Name):
        return f"{part.of.id}.{part.name}"
    return part.id if isinstance(part, script.Name) else None


def values_named(test: script.Part) -> Iterator[tuple[str, script.Part]]:
    """Each value that a test reads, and where. The `deck` of `deck.name` is none."""
    parts = list(script.descend(test))
    owners = {id(part.of) for part in parts if isinstance(part, script.Field)}
    for part in parts:
        if (name := value_name(part)) and id(part) not in owners and name not in ("true", "false"):
            yield name, part


def names_in(written: script.Script | None) -> set[str]:
    return {value_key(name) for statement in (written.body if written else ()) for name, _ in values_named(statement)}


def names_printed(layout: Layout) -> set[str]:
    """What some box of it prints or repeats over, for one card or another."""
    return {name for box in walk(layout.layers, Box) for name in (*placeholders(box.text), *names_in(box.repeat))}


def names_read(layout: Layout) -> set[str]:
    """What the game's own part of it prints, or only goes by. The built-in layouts test everything that they print."""
    names = {name for layer in layout.layers if layer.is_own for name in names_in(layer.when)}
    for box in (box for box in walk(layout.layers, Box) if box.is_own):
        names.update(*map(names_in, (box.when, box.repeat, box.grow)))
        names.update(*(placeholders(getattr(box, field)) for field in TEMPLATES))
    return names
