"""The events that "when", "after" and "instead of" name."""

from collections.abc import Iterator
from typing import cast

from rulepress.words.claims import people
from rulepress.words.claims.clauses import ClauseReader
from rulepress.words.claims.roles import read_party
from rulepress.words.claims.state import ReaderState
from rulepress.words.english.pieces import Phrase, Unreadable
from rulepress.words.meaning.facts import SELF, SUBJECT, Effect, Mark, Occurrence, Timing, When, Who
from rulepress.words.meaning.formula import Formula, Var


def read_event(state: ReaderState, phrase: Phrase) -> When:
    happenings = phrase.children("happening")
    timing = phrase.get("timing") or happenings[0].get("timing")
    if "would" in happenings[0] or "would" in (happenings[0].child("clause") or happenings[0]):
        timing = "instead"
    return _event(state, phrase, timing, (found for each in happenings for found in _occurrences(state, each)))


def read_clause_as_event(state: ReaderState, clause: Phrase, timing: str) -> When:
    return _event(state, clause, timing, _done_in(state, clause))


def _event(state: ReaderState, phrase: Phrase, timing: str, unread: Iterator[Occurrence]) -> When:
    """From here on, "they" is whoever the event is about, and "that much" is its amount."""
    known, occurrences = len(state.mentioned), tuple(unread)
    state.mentioned[known:] = [who if who.scope == "the" else SUBJECT for who in state.mentioned[known:]]
    state.event_amount = Var("given", ("amount",))
    return When(cast(Timing, timing), occurrences, Mark(phrase.at))


def as_occurrence(effect: Effect) -> Occurrence:
    word = next((value for value in effect.rest.values() if isinstance(value, str)), effect.thing)
    return Occurrence(effect.verb, None if "implied-who" in effect.flags else effect.who, word)


def call_as_event(test: Formula, phrase: Phrase) -> When | None:
    """A verb that returns a value reads as a test; but after "when", in a trigger, it is the event."""
    if not isinstance(test, Var) or test.kind != "call":
        return None
    verb, *given = test.of
    who = next((value for value in given if isinstance(value, Who)), None)
    word = next((value for value in given if isinstance(value, str)), "")
    return When("", (Occurrence(str(verb), who, word),), Mark(phrase.at))


def _done_in(state: ReaderState, clause: Phrase) -> Iterator[Occurrence]:
    yield from map(as_occurrence, ClauseReader(state).read(clause, read_party(state, clause, "subject")))


def _occurrences(state: ReaderState, happening: Phrase) -> Iterator[Occurrence]:
    if clause := happening.child("clause"):
        yield from _done_in(state, clause)
        return
    who: Who | None = people.read_owner(state, happening["subject"]) if "subject" in happening else None
    if "object" in happening and people.read_one(state, happening["object"]) == SELF:
        who = SELF
    if "any" in happening:
        left_out = {step.token.terms["@step"] for step in happening.children("but")}
        actions = state.cast.game.actions.values()
        steps = [action.id for action in actions if action.id not in left_out and set(action.by) & set(state.actors)]
        state.flags.add("unsure")
    elif "period" in happening:
        steps = [happening["period"].token.terms["@period"]]
    else:
        steps = [step.token.terms["@step"] for step in happening.children("step")]
    if not steps:
        raise Unreadable
    yield from (Occurrence(step, who) for step in steps)
