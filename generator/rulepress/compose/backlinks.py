"""The links that a game writes one way, read the other way."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from rulepress.compose.document import GameDocument
from rulepress.compose.entries import RuleEntry
from rulepress.model.chapter import Chapter, Grid, Heading, Passage, Picture, Preformatted
from rulepress.model.example import Example
from rulepress.model.game import Game
from rulepress.model.record import Record, walk
from rulepress.model.rules import Named
from rulepress.model.text import Text


def mentions(texts: Iterable[Text | None]) -> list[str]:
    """The ids that some texts name or cite, each once, in order."""
    spans = (span for text in texts if text for span in text.spans)
    return list(dict.fromkeys(span.ref for span in spans if span.kind in ("term", "cite")))


def placed_blocks(chapter: Chapter) -> Iterator[tuple[Record, Passage | Heading | Chapter, Heading | None]]:
    """Each block that has words, with the nearest thing that can be linked to, and the heading above it."""
    heading = None
    for block in walk(chapter.blocks, Record):
        if isinstance(block, Heading):
            heading = block
        elif isinstance(block, Passage) and block.id:
            yield block, block, heading
        elif isinstance(block, Passage | Grid | Picture | Preformatted):
            yield block, heading or chapter, heading


class Backlinks:
    """By id: the examples about a thing, the rules that explain it, and all that mention it."""

    def __init__(self, document: GameDocument) -> None:
        game, self._wholes = document.game, document.wholes
        self.examples: dict[str, list[Example]] = defaultdict(list)
        self.explained_by: dict[str, list[Record]] = defaultdict(list)
        self.used_by: dict[str, list[Record]] = defaultdict(list)
        self.headings: dict[int, Heading | Chapter] = {}  # by a numbered rule's identity, what it stands under
        for example in game.examples:
            for ref in self._wholes([*example.about, *(step.action for step in example.play)]):
                self.examples[ref].append(example)
        users: dict[str, Named] = {**game.glossary, **game.cards}
        for user in users.values():
            for ref in self._wholes(mentions(RuleEntry(game, user).texts)):
                if ref != user.id:
                    self.used_by[ref].append(user)
        self._read_chapters(game)

    def _read_chapters(self, game: Game) -> None:
        seen: set[tuple[str, int]] = set()
        for chapter in game.chapters:
            for block, place, heading in placed_blocks(chapter):
                if isinstance(block, Passage):
                    self.headings[id(block)] = heading or chapter
                    for ref in self._wholes(block.explains):
                        self.explained_by[ref].append(place)
                for ref in self._wholes(mentions(walk(block, Text))):
                    if (ref, id(place)) not in seen:
                        seen.add((ref, id(place)))
                        self.used_by[ref].append(place)
