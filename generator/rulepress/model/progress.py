"""How any layer tells of long work, without knowing whether anyone is watching."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

# Given a stage's label and length, it opens the stage and gives a function to call with the number done.
Watcher = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]

watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


def tracked(label: str, items: Iterable[T], total: int) -> Iterator[T]:
    """`items`, counted as a stage of work. One item is no stage, so that the stages inside it can be told."""
    watching = watcher.get()
    if watching is None or total < 2:
        yield from items
        return
    with watching(label, total) as advance:
        for done, item in enumerate(items, 1):
            yield item
            advance(done)
