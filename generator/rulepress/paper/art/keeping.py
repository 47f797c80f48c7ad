"""Lets a build keep what is slow to get from a large picture, so that the next need not open it again."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

WORTH_KEEPING = 300_000  # bytes; a smaller file is read as quickly as it is looked up

Store = Callable[[str, Callable[[], bytes]], bytes]  # the bytes kept under a key, or else those that are then made
Kept = tuple[Any, Sequence[bytes]]  # plain data, and blocks of bytes

_store: ContextVar[Store | None] = ContextVar("store", default=None)


@contextmanager
def keeping_art(store: Store) -> Iterator[None]:
    token = _store.set(store)
    try:
        yield
    finally:
        _store.reset(token)


def kept(key: str, make: Callable[[], Kept]) -> Kept:
    """`key` must show everything that the result depends on."""
    if (store := _store.get()) is None:
        return make()

    def packed() -> bytes:
        facts, blocks = make()
        return b"".join([json.dumps([facts, list(map(len, blocks))]).encode(), b"\n", *blocks])

    header, _, data = store(f"art {key}", packed).partition(b"\n")
    facts, lengths = json.loads(header)
    return facts, [data[sum(lengths[:n]) : sum(lengths[: n + 1])] for n in range(len(lengths))]
