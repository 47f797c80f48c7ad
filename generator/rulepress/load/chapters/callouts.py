"""Joins a numbered list to the embed above it, where its items say what they point at."""

from collections.abc import Iterable, Iterator

from rulepress.model.chapter import Block, Bullets, Callout, Diagram, Embed
from rulepress.model.finding import Findings
from rulepress.model.source import Position


class Callouts:
    """One chapter's `{at=...}` marks, by the place of the block that each one ends."""

    def __init__(self) -> None:
        self._waiting: dict[Position, tuple[str, Position]] = {}

    def add(self, block: Position, target: str, at: Position) -> None:
        self._waiting[block] = target, at

    def joined(self, blocks: Iterable[Block]) -> Iterator[Block]:
        listed = list(blocks)
        for block, following in zip(listed, [*listed[1:], None], strict=False):
            if isinstance(block, Embed) and isinstance(following, Bullets) and (found := tuple(self._of(following))):
                block = Diagram(ref=block.ref, callouts=found, at=block.at)
            yield block

    def report_strays(self, findings: Findings) -> None:
        for target, at in self._waiting.values():
            remedy = "end an item of a numbered list with it, and put ![[id]] right above the list"
            findings.error("data-unknown-key", at, f'"at={target}" has no picture to point at', help=remedy)

    def _of(self, steps: Bullets) -> Iterator[Callout]:
        for number, item in enumerate(steps.items if steps.ordered else (), steps.start):
            for block in item:
                if found := self._waiting.pop(block.at, None):
                    yield Callout(number=number, target=found[0], at=found[1])
