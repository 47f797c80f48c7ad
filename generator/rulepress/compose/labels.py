"""The catalogue of Rulepress's own words, which `labels.yaml` holds."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import yaml


@cache
def labels() -> Mapping[str, Mapping[str, Any]]:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return dict(yaml.load((files(__package__) / "labels.yaml").read_bytes(), loader))


def label(key: str, count: int = 1) -> str:
    """The words for `section.name`, with their slots still to fill."""
    section, _, name = key.partition(".")
    found = labels()[section][name]
    return str(found[count != 1] if isinstance(found, list) else found)
