"""Passages of chapters and sheets that say which rule they explain, and the rules that they name."""

from collections.abc import Iterator, Sequence

from rulepress.model.cards import Card
from rulepress.model.chapter import Passage
from rulepress.model.game import Game
from rulepress.model.kit import SheetBlock
from rulepress.model.record import walk
from rulepress.model.rules import Condition, Trigger, Verb
from rulepress.words.units import Unit, owned_units


def explanations(game: Game) -> Iterator[tuple[Unit, list[Unit]]]:
    """Each explaining text, as a unit with no script of its own, and the rules that it is held to."""
    for chapter in game.chapters:
        for passage in walk(chapter, Passage):
            if rules := named_rules(game, passage.explains):
                label = f"Rule {passage.number}" if passage.number else f"A passage of {chapter.name}"
                id = passage.id or rules[0].id
                yield Unit(passage.id or chapter.id, id, label, passage.text, rules[0].owner), rules
    for sheet in game.sheets.values():
        for block in walk(sheet, SheetBlock):
            if rules := named_rules(game, block.explains):
                for text in filter(None, (block.text, *block.steps, *block.bullets)):
                    yield (
                        Unit(sheet.id, rules[0].id, f"The sheet {sheet.name or sheet.id}", text, rules[0].owner),
                        rules,
                    )


def named_rules(game: Game, refs: Sequence[str], follow: bool = True) -> list[Unit]:
    """A numbered rule stands for whatever it explains in turn."""
    units: list[Unit] = []
    for ref in refs:
        record, owner = game.find(ref), game.find(ref.partition(".")[0])
        if isinstance(owner, Card | Condition):
            units += (unit for unit in owned_units(owner, apart=True) if record is owner or unit.ref == ref)
        elif isinstance(record, Verb):
            units.append(Unit(ref, ref, record.label, None, do=record.do))
        elif isinstance(record, Trigger):
            units.append(Unit(ref, ref, ref, None, triggers=(record,)))
        elif isinstance(record, Passage) and follow:
            units += named_rules(game, record.explains, follow=False)
    return [unit for unit in units if unit.scripted]
