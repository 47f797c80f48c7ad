"""Everything that a text claims, and the words in it that could not be read."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulepress.words.claims.amounts import rounded
from rulepress.words.claims.guards import Guards, settle_else
from rulepress.words.claims.items import Item
from rulepress.words.claims.options import place_options
from rulepress.words.claims.qualifiers import qualify
from rulepress.words.claims.scope import place_events, place_mays
from rulepress.words.claims.sentence import SentenceReader
from rulepress.words.claims.state import ReaderState
from rulepress.words.english.pieces import Parsed, Phrase
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import Facts, settle
from rulepress.words.meaning.formula import Formula, X


@dataclass(frozen=True)
class Claims:
    facts: Facts
    items: Sequence[Item]
    unread: Sequence[Phrase]


def read_claims(state: ReaderState, sentences: Sequence[Parsed]) -> Claims:
    """Reads each piece, then works out what every "may", "or", "if" and "when" governs."""
    reader = SentenceReader(state)
    rows = [reader.read(sentence, number) for number, sentence in enumerate(sentences)]
    settle_else(rows)
    place_mays(state, rows)
    place_options(state, rows, [sentence.opens_line for sentence in sentences])
    Guards(state).place(rows)
    for row in rows:
        qualify(state, row, reader.facts)
    place_events(state, rows)
    items = [item for row in rows for item in row]
    for item in items:
        for effect in item.effects:
            effect.frames = (*item.frames, *effect.frames)
            effect.amount = effect.amount and _definite(state, effect.amount, reader.x)
            reader.facts.effects.append(settle(effect))
    return Claims(reader.facts, items, [item.phrase for item in items if item.kind == "unread"])


def _definite(state: ReaderState, amount: Formula, x: Formula) -> Formula:
    """Gives X its definition, and rounds a division that the text left open."""
    if isinstance(amount, int):
        return amount
    amount = f.substitute(amount, X, x)
    is_open = any(isinstance(piece, f.Op) and piece.op == "/" for piece in f.pieces(amount))
    return rounded(amount, state.forks.take("down", "up")) if is_open else amount
