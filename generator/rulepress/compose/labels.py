"""The catalogue of Rulepress's own words, which `labels.yaml` holds."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml


@cache
def labels() -> Mapping[str, Mapping[str, Any]]:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return dict(yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), loader))


def pattern(key: str, count: int = 1) -> str:
    """The words for `section.name`, with their slots still to fill."""
    section, _, name = key.partition(".")
    found = labels()[section][name]
    return str(found[count != 1] if isinstance(found, list) else found)


def label(key: str, count: int = 1, /, **slots: object) -> str:
    """The same, filled in. `count` fills `{n}`."""
    return pattern(key, count).format(n=f"{count:,}", **slots)


def players_label(players: object) -> str:
    """For a number or a range; empty if the game does not say."""
    return label("game.players", 1 if str(players) == "1" else 2, range=players) if players else ""
