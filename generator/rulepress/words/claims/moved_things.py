"""What a clause gives or takes: things, with their amounts and owners."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from rulepress.words.claims import amounts, people
from rulepress.words.claims.state import ReaderState
from rulepress.words.english.pieces import Phrase, Unreadable
from rulepress.words.english.tokens import TextToken
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import SELF, Frame, Mark, Option, Who
from rulepress.words.meaning.formula import Formula, Var, X
from rulepress.words.sentences import Stretch

Kind = Literal["resource", "condition", "unit", "harm", "unknown", "unsaid"]
_KINDS: dict[str, Kind] = {"@resource": "resource", "@unit": "unit", "@harm": "harm"}
_KINDS |= {"@condition": "condition", "@card": "condition"}
ALL = Var("given", ("all",))  # everything that the holder has, once it is known who that is


@dataclass(slots=True)
class MovedThing:
    kind: Kind
    phrase: Phrase
    thing: str = ""
    amount: Formula | None = None
    owner: Who | None = None
    noun: TextToken | None = None
    amount_at: Stretch | None = None
    frames: tuple[Frame, ...] = ()

    @property
    def unit(self) -> str:
        return self.noun.terms.get("@unit", "") if self.noun else ""


def read_moved_things(state: ReaderState, phrase: Phrase, *, is_choice: bool) -> list[MovedThing]:
    """`is_choice` makes each item an option of its own."""
    items = [read_item(state, item) for item in phrase.children("item")]
    if is_choice and len(items) > 1:
        choice = next(state.ids)
        for index, item in enumerate(items):
            for moved in item:
                moved.frames += (Option(choice, index, Mark(phrase.at)),)
    listed = [moved for item in items for moved in item]
    for before, moved in pairwise(listed):
        if moved.owner is None and "bare" in moved.phrase:
            moved.owner = before.owner
    return listed


def read_item(state: ReaderState, phrase: Phrase) -> list[MovedThing]:
    owner = people.read_owner(state, phrase["owner"]) if "owner" in phrase else None
    if "class" in phrase:
        return _statuses(state, phrase, owner)
    moved = MovedThing("unsaid", phrase, owner=owner)
    if "noun" in phrase:
        moved.noun = phrase["noun"].token
        terms = moved.noun.terms
        moved.kind, moved.thing = next((kind, terms[tag]) for tag, kind in _KINDS.items() if tag in terms)
    elif "unknown" in phrase:
        name = phrase["unknown"]
        moved.kind, moved.thing = "unknown", " ".join(token.text for token in name.tokens)
        moved.noun = replace(name.token, end=name.at[1])
    elif "pronoun" in phrase and not ("quantity" in phrase and not state.cast.is_counted(state.last_thing)):
        if not state.last_thing:
            raise Unreadable
        moved.kind = "resource" if state.cast.is_counted(state.last_thing) else "condition"
        moved.thing = state.last_thing
    if moved.kind in ("resource", "condition"):
        state.last_thing = moved.thing
    moved.amount = _amount(state, phrase)
    moved.amount_at = (phrase.child("quantity") or phrase.child("fraction") or phrase).at
    return [moved]


def _amount(state: ReaderState, phrase: Phrase) -> Formula | None:
    amount: Formula
    if "quantity" in phrase:
        quantity = phrase["quantity"]
        amount = amounts.read_number(quantity) if "number" in quantity else amounts.read_quantity(state, quantity)
    elif "all" in phrase or "fraction" in phrase:
        amount = ALL
    elif "one" in phrase or "none" in phrase or "free" in phrase:
        return 1 if "one" in phrase else 0 if "none" in phrase else X
    else:
        return None
    if factor := phrase.child("factor") or phrase.child("fraction"):
        amount = amounts.scaled(amount, factor)
    if offset := phrase.child("offset"):
        amount = f.apply("-" if "sign" in offset else "+", amount, amounts.read_number(offset["number"]))
    return amounts.finish(amount, phrase)


def members_of(state: ReaderState, word: Phrase, who: Who) -> list[str]:
    """The conditions that a class of them, such as "status", covers."""
    if members := state.cast.sets.get(word.token.terms["@statuses"]):
        return list(members)
    conditions = state.cast.game.conditions.values()
    return [condition.id for condition in conditions if condition.name and state.can_hold(who, condition.id)]


def _statuses(state: ReaderState, phrase: Phrase, owner: Who | None) -> list[MovedThing]:
    noun = phrase["class"].token
    if phrase.get("how") == "that":
        ways = state.chosen_things
    else:
        excepted = [item for states in phrase.children("except") for item in states.children("item")]
        left_out = {moved.thing for item in excepted for moved in read_item(state, item)}
        if "other" in phrase:
            left_out.add(state.last_thing)
        members = [thing for thing in members_of(state, phrase["class"], owner or SELF) if thing not in left_out]
        choice = next(state.ids) if phrase.get("how") == "one" and len(members) > 1 else 0
        ways = [(thing, (Option(choice, n, Mark(phrase.at)),) * bool(choice)) for n, thing in enumerate(members)]
    if not ways:
        raise Unreadable
    return [MovedThing("condition", phrase, thing, None, owner, noun, frames=way) for thing, way in ways]


def unknown_name(name: Phrase) -> Formula:
    """Stands in a test or an amount for a name that the game does not declare."""
    return Var("given", ("name", name.token.text, name.at))
