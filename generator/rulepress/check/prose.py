"""The prose that only a reader can vouch for, each piece with the rules beneath it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rulepress.load.ids import unique
from rulepress.model.canonical import digest_of
from rulepress.model.chapter import Chapter, Passage
from rulepress.model.game import Game, Waiver
from rulepress.model.kit import Sheet, SheetBlock
from rulepress.model.mechanics import Mechanic, parts_of, with_callees
from rulepress.model.record import Record, walk
from rulepress.model.source import Position
from rulepress.model.text import Text
from rulepress.words.verdicts import Reading


@dataclass(frozen=True)
class Prose:
    """`key` names it in the lock file; `names` are the ids by which `accept` can pick it out."""

    key: str
    id: str
    texts: tuple[Text, ...]
    rules: list[Mechanic]
    at: Position
    names: frozenset[str]

    @property
    def words(self) -> str:
        """As typed, so that neither a renumbered citation nor a rewrapped line counts as an edit."""
        return " ".join(word for text in self.texts for word in text.source.text.split())

    @property
    def digest(self) -> str:
        return digest_of(self.words)


def unverified_prose(game: Game, readings: Iterable[Reading]) -> list[Prose]:
    found = [*_unchecked_texts(game, readings), *_explanations(game)]
    return [prose for prose in found if prose.rules]


def waived_prose(game: Game, waiver: Waiver) -> Prose:
    record = game.find(waiver.id)
    parts = list(parts_of(waiver.id, record)) if record else []
    texts = tuple(text for part in parts if (text := getattr(part.record, "text", None)))
    rules = with_callees(game, parts + _explained(game, getattr(record, "explains", ())))
    return Prose(f"{waiver.id} waives {waiver.code}", waiver.id, texts, rules, waiver.at, frozenset([waiver.id]))


def _unchecked_texts(game: Game, readings: Iterable[Reading]) -> Iterator[Prose]:
    unchecked = {text.text.at for text in readings if any(s.verdict == "unchecked" for s in text.sentences)}
    read = {text.text.at for text in readings}
    owners: dict[str, Record] = {**game.resources, **game.groups, **game.verbs, **game.conditions, **game.playable}
    owners |= {rule.id or f"rules.{number}": rule for number, rule in enumerate(game.rules, 1)}
    for id, owner in owners.items():
        whole, *parts = parts_of(id, owner)
        # The owner's text speaks for any row or trigger that has none of its own.
        silent = [part for part in parts if not _text_of(part)]
        for mechanic, beneath in [(whole, [whole, *silent]), *((part, [part]) for part in parts)]:
            text = _text_of(mechanic)
            if text and (text.at in unchecked or text.at not in read):
                names = frozenset([id, mechanic.ref])
                yield Prose(mechanic.ref, id, (text,), with_callees(game, beneath), text.at, names)


def _text_of(mechanic: Mechanic) -> Text | None:
    text: Text | None = getattr(mechanic.record, "text", None)
    return None if text is None or text.written else text


def _explanations(game: Game) -> Iterator[Prose]:
    keys: set[str] = set()
    homes: list[Chapter | Sheet] = [*game.chapters, *game.sheets.values()]
    for home in homes:
        blocks: list[Passage | SheetBlock] = [*walk(home, Passage), *walk(home, SheetBlock)]
        for block in blocks:
            if isinstance(block, Passage):
                own_id, texts = block.id, [block.text]
            else:
                own_id, texts = "", [*filter(None, [block.text]), *block.steps, *block.bullets]
            if block.explains and texts:
                key = unique(f"{own_id or home.id} explains {', '.join(block.explains)}", keys)
                owners = [ref.partition(".")[0] for ref in block.explains]
                names = frozenset([own_id or home.id, *block.explains, *owners])
                rules = with_callees(game, _explained(game, block.explains))
                yield Prose(key, own_id or owners[0], tuple(texts), rules, texts[0].at, names)


def _explained(game: Game, refs: Iterable[str], follow: bool = True) -> list[Mechanic]:
    """The mechanics that references name. A numbered rule stands for whatever it explains in turn."""
    mechanics: list[Mechanic] = []
    for ref in refs:
        record = game.find(ref)
        if isinstance(record, Passage) and follow:
            mechanics += _explained(game, record.explains, follow=False)
        elif record:
            mechanics += parts_of(ref, record)
    return mechanics
