"""A preview reads every file again at each save, so a short one is parsed again only if it has changed."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, TypeVar, cast

from rulepress.load.files import TextFile
from rulepress.model.finding import Findings

T = TypeVar("T")


def parsed(parse: Callable[..., T], file: TextFile, findings: Findings, *more: Hashable, longest: int) -> T:
    """What `parse(file, findings, *more)` gives. It is remembered for a file of under `longest` characters."""
    result, found = (_remembered if len(file.text) < longest else _afresh)(parse, file.name, file.text, *more)
    findings += found
    return cast(T, result)


def _afresh(parse: Callable[..., Any], name: str, text: str, *more: Hashable) -> tuple[Any, Findings]:
    return parse(TextFile(name, text), findings := Findings(), *more), findings


_remembered = lru_cache(96)(_afresh)
