"""Everything that a text claims, and the words in it that could not be read."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulepress.words.claims.clauses import Clauses
from rulepress.words.claims.guards import Guards, settle_else
from rulepress.words.claims.items import Item
from rulepress.words.claims.options import place_options
from rulepress.words.claims.qualifiers import qualify
from rulepress.words.claims.scope import place_costs, place_events, place_mays
from rulepress.words.claims.sentence import SentenceReader
from rulepress.words.english.pieces import Parsed
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import Facts, settle
from rulepress.words.meaning.formula import Formula, X
from rulepress.words.sentences import Stretch


@dataclass(frozen=True)
class Claims:
    """`unread` are the words that no fact came of: those that did not parse, and those that parsed and went unused."""

    facts: Facts
    items: Sequence[Item]
    unread: Sequence[Stretch]


def read_claims(state: Clauses, sentences: Sequence[Parsed]) -> Claims:
    """Reads each piece, then works out what every "may", "or", "if" and "when" governs."""
    reader = SentenceReader(state)
    rows = [reader.read(sentence, number) for number, sentence in enumerate(sentences)]
    items = [item for row in rows for item in row]
    settle_else(rows)
    place_mays(state, rows)
    place_costs(state, rows)
    place_options(state, rows)
    Guards(state).place(rows)
    for row in rows:
        qualify(state, row, reader.facts)
    place_events(state, rows)
    for item in items:
        for effect in item.effects:
            effect.frames = (*item.frames, *effect.frames)
            effect.amount = effect.amount and _definite(state, effect.amount, reader.x)
            reader.facts.effects.append(effect)
    settle(reader.facts.effects)
    unread = [at for item in items for at in ([item.phrase.at] if item.kind == "unread" else item.phrase.dropped())]
    return Claims(reader.facts, items, unread)


def _definite(state: Clauses, amount: Formula, x: Formula) -> Formula:
    """Gives X its definition, and rounds a division that the text left open."""
    amount = f.substitute(amount, X, x)
    is_open = any(isinstance(piece, f.Op) and piece.op == "/" for piece in f.pieces(amount))
    return state.rounded(amount, state.forks.take("down", "up")) if is_open else amount
