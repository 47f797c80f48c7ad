"""Claims made with a game's own verbs, in the very words of their `says`."""

from collections.abc import Sequence

from rulepress.words.claims import amounts, people
from rulepress.words.claims.state import ReaderState
from rulepress.words.english.pieces import Phrase
from rulepress.words.meaning.facts import SELF, Argument, Effect, Mark, Who
from rulepress.words.meaning.formula import UNKNOWN, Formula, Var


def read_wording(state: ReaderState, phrase: Phrase, subjects: Sequence[Who]) -> list[Effect]:
    """The effects of a clause that follows a `says` word for word."""
    usage = state.vocabulary.usages[int(phrase.get("usage"))]
    signature = state.cast.signatures[usage.verb]
    slots = {name: phrase[f"slot-{name}"] for name in signature.takes if f"slot-{name}" in phrase}
    who_slot = slots.pop(signature.who, None)
    amount_slot = slots.pop(signature.amount, None)
    amount = amounts.read_quantity(state, amount_slot["amount"]) if amount_slot else None
    targets = people.read_people(state, who_slot["who"]) if who_slot else subjects
    rest = {name: _argument(state, slot) for name, slot in slots.items()}
    if usage.subject not in ("", "you", signature.who):
        rest[usage.subject] = subjects[0] if subjects else SELF
    parts = {"who": who_slot.at} if who_slot else {}
    if amount_slot:
        parts["amount"] = amount_slot["amount"].at
        unit = next((token for token in phrase.tokens if token.start >= amount_slot.at[1]), None)
        parts |= {"thing": (unit.start, unit.end)} if unit and "@unit" in unit.terms else {}
    effects = [
        Effect(usage.verb, who, "", amount, rest, mark=Mark(phrase.at), parts=parts) for who in targets or [SELF]
    ]
    if not targets:
        effects[0].flag("implied-who")
    return effects


def read_value(state: ReaderState, phrase: Phrase) -> Formula:
    """A verb's wording where an amount or a test is wanted."""
    usage = state.vocabulary.usages[int(phrase.get("usage"))]
    signature = state.cast.signatures[usage.verb]
    given: dict[str, Argument] = {}
    if "subject" in phrase:
        given[usage.subject] = people.read_one(state, phrase["subject"])
    given |= {name: _argument(state, phrase[f"slot-{name}"]) for name in usage.slots if f"slot-{name}" in phrase}
    spoken = [name for name in signature.takes if name in signature.spoken]
    return Var("call", (usage.verb, *(given.get(name, UNKNOWN) for name in spoken)))


def _argument(state: ReaderState, slot: Phrase) -> Argument:
    if "who" in slot:
        return people.read_one(state, slot["who"])
    if "amount" in slot:
        return amounts.read_quantity(state, slot["amount"])
    if "word" in slot:
        return slot["word"].token.word
    token = slot.tokens[-1] if "noun" not in slot["thing"] else slot["thing"]["noun"].token
    return token.terms.get("@condition") or token.terms.get("@card") or token.word
