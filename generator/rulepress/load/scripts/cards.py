"""Slips in what scripts say about cards, which play would pass over in silence."""

from collections.abc import Iterator

from rulepress.load.scripts.reader import quote_line
from rulepress.load.scripts.scope import GameNames
from rulepress.model.builtins import BUILTINS, arguments
from rulepress.model.finding import Finding, did_you_mean
from rulepress.model.record import walk
from rulepress.model.script import (
    Assign,
    Call,
    Compare,
    Constant,
    Expression,
    Field,
    For,
    ListOf,
    Loop,
    Name,
    Part,
    Script,
)
from rulepress.model.stats import CardWord, type_words

Slip = tuple[str, Part, str, str]  # code, place, message and remedy

_TELLING = {Assign, For, Loop, Call, Compare}
_KINDS_NEEDED = {"draw": ("deck", "hand"), "discard": ("discard",), "trash": ("trash",)}


def check_card_scripts(names: GameNames) -> None:
    game, proofs = names.game, _CardProofs(names)
    sections = (game.conditions, game.abilities, game.groups, game.verbs, game.playable, game.strategies)
    owners = [("", game.rules), *(pair for section in sections for pair in section.items())]
    for id, record in owners:
        scripts = list(walk(record, Script))
        parts = [(script, part) for script in scripts for part in script.parts() if type(part) in _TELLING]
        variables = {part.name for _, part in parts if isinstance(part, Assign)}
        variables |= {part.variable for _, part in parts if isinstance(part, (For, Loop))}
        proofs.variables = variables.union(getattr(record, "takes", ()))
        for script, part in parts:
            for code, where, message, remedy in proofs.slips(part) if isinstance(part, (Call, Compare)) else ():
                quote = quote_line(script.source.text, where.start, where.end)
                names.findings.append(Finding(code, "warning", script.position(where), message, id, remedy, (quote,)))


class _CardProofs:
    def __init__(self, names: GameNames) -> None:
        self.names, self.game = names, names.game
        self.variables: set[str] = set()
        self.words: dict[str, set[CardWord]] = {}  # by column
        if self.game.piles:
            for cells in names.stats.cells.values():
                for column, cell in cells.items():
                    self.words.setdefault(column, set()).add(CardWord(cell.text.strip()))
        self.types = {word for line in self.words.get("type", ()) for word in type_words(line)}

    def slips(self, part: Call | Compare) -> Iterator[Slip]:
        if isinstance(part, Compare):
            for op, left, right in zip(part.ops, part.operands, part.operands[1:], strict=False):
                yield from (
                    (*self._compared(op, left, right), *self._compared(op, right, left)) if self.game.piles else ()
                )
        elif self.names.builtin(part.name) and part.name not in self.variables:
            given = arguments(part, BUILTINS[part.name].takes)
            if part.name in ("gain", "lose"):
                yield from self._amounts(part, given)
            for word in _written(given.get("what") or given.get("whom")) if self.game.piles else ():
                yield from self._type(word, several=True)
            for kind in _KINDS_NEEDED.get(part.name, ()):
                if all(pile.kind != kind for pile in self.game.piles.values()):
                    message = f"{part.name} needs a {kind} pile, and nobody has one"
                    yield "data-holder", part, message, f"declare a pile with `kind: {kind}`"

    def _amounts(self, call: Call, given: dict[str, Expression]) -> Iterator[Slip]:
        game, n = self.game, given.get("n")
        for thing in _written(given.get("thing")):
            id = thing.id if isinstance(thing, Name) and thing.id not in self.variables else ""
            condition, card = game.conditions.get(id), game.playable.get(id)
            if id in game.cards and game.piles and self._is_in_piles(id):
                remedy = f"write create({id}, pile, n) for new copies, or move one from a pile"
                yield "data-amount", thing, f"{call.name} does not put {id} in a pile, or take it from one", remedy
            elif (record := card or condition) and n and not (condition and condition.counts) and n != Constant(1):
                remedy = "give the condition `counts: true`" if condition else "declare `piles`, and create(...) copies"
                message = f"{record.label} is either held or not, so this amount is not kept"
                yield "data-amount", n, message, f"remove the amount, or {remedy}"

    def _is_in_piles(self, card: str) -> bool:
        deck = self.names.stats.decks[card].id
        return any(card in pile.start or deck in pile.start for pile in self.game.piles.values())

    def _type(self, word: Expression, several: bool) -> Iterator[Slip]:
        if not isinstance(word, Constant) or not isinstance(word.value, str):
            return
        words = type_words(word.value)
        if unknown := next((each for each in words if each not in self.types), None):
            remedy = did_you_mean(unknown, sorted(self.types), "give a card that `type`")
            yield "data-type-word", word, f'no card has the type "{unknown}"', remedy
        elif len(words) != 1 and not several:
            yield "data-type-word", word, "`types` holds single words", "test each word, or use only(...)"

    def _compared(self, op: str, field: Expression, other: Expression) -> Iterator[Slip]:
        if not isinstance(field, Field) or field.name in self.names.member_fields:
            return
        if any(field.name in takes for takes in self.names.parameters.values()):
            return  # it may be the field of an event
        column, stats = field.name, self.names.stats
        worded = stats.strays.get(column) or next(
            (cell for (_, name), cell in stats.worded.items() if name == column), None
        )
        is_words = column in stats.strays or column not in stats.numeric
        for value in _written(other):
            constant = value.value if isinstance(value, Constant) else None
            if column == "types":
                yield from self._type(value, several=False)
            elif worded and is_words and (type(constant) is int or op in ("<", "<=", ">", ">=")):
                message = f'{column} is compared as a number, but holds words, such as "{worded.text}" at {worded.at}'
                yield "data-type-word", field, message, "compare it with a word in quotes, or write numbers there"
            elif constant and isinstance(constant, str) and column in self.words:
                if worded and CardWord(constant) in self.words[column]:
                    continue
                remedy = did_you_mean(constant, sorted(self.words[column])) if worded else "remove the quotes"
                yield "data-type-word", value, f'no card has the word "{constant}" as its {column}', remedy


def _written(value: Expression | None) -> tuple[Expression, ...]:
    return value.items if isinstance(value, ListOf) else (value,) if value else ()
