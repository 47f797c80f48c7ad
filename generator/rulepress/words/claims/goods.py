"""What a clause gives or takes: things, with their amounts and owners."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from rulepress.words.claims import amounts, people
from rulepress.words.claims.scene import Scene
from rulepress.words.english.pieces import Phrase, Unreadable
from rulepress.words.english.tokens import Token
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import SELF, Frame, Mark, Option, Who
from rulepress.words.meaning.formula import Formula, Var, X
from rulepress.words.sentences import Stretch

Kind = Literal["resource", "condition", "unit", "harm", "unknown", "unsaid"]
_KINDS: dict[str, Kind] = {"@resource": "resource", "@unit": "unit", "@harm": "harm"}
_KINDS |= {"@condition": "condition", "@card": "condition"}
ALL = Var("given", ("all",))  # everything that the holder has, once it is known who that is


@dataclass(slots=True)
class Goods:
    kind: Kind
    phrase: Phrase
    thing: str = ""
    amount: Formula | None = None
    owner: Who | None = None
    noun: Token | None = None
    amount_at: Stretch | None = None
    frames: tuple[Frame, ...] = ()

    @property
    def unit(self) -> str:
        return self.noun.terms.get("@unit", "") if self.noun else ""


def read_goods(scene: Scene, phrase: Phrase, *, is_choice: bool) -> list[Goods]:
    """`is_choice` makes each item an option of its own."""
    items = [read_item(scene, item) for item in phrase.children("item")]
    if is_choice and len(items) > 1:
        choice = next(scene.ids)
        for index, item in enumerate(items):
            for goods in item:
                goods.frames += (Option(choice, index, Mark(phrase.at)),)
    listed = [goods for item in items for goods in item]
    for before, goods in pairwise(listed):
        if goods.owner is None and "bare" in goods.phrase:
            goods.owner = before.owner
    return listed


def read_item(scene: Scene, phrase: Phrase) -> list[Goods]:
    owner = people.read_owner(scene, phrase["owner"]) if "owner" in phrase else None
    if "class" in phrase:
        return _statuses(scene, phrase, owner)
    goods = Goods("unsaid", phrase, owner=owner)
    if "noun" in phrase:
        goods.noun = phrase["noun"].token
        terms = goods.noun.terms
        goods.kind, goods.thing = next((kind, terms[tag]) for tag, kind in _KINDS.items() if tag in terms)
    elif "unknown" in phrase:
        name = phrase["unknown"]
        goods.kind, goods.thing = "unknown", " ".join(token.text for token in name.tokens)
        goods.noun = replace(name.token, end=name.at[1])
    elif "pronoun" in phrase and not ("quantity" in phrase and not scene.cast.is_counted(scene.last_thing)):
        if not scene.last_thing:
            raise Unreadable
        goods.kind = "resource" if scene.cast.is_counted(scene.last_thing) else "condition"
        goods.thing = scene.last_thing
    if goods.kind in ("resource", "condition"):
        scene.last_thing = goods.thing
    goods.amount = _amount(scene, phrase)
    goods.amount_at = (phrase.child("quantity") or phrase.child("fraction") or phrase).at
    return [goods]


def _amount(scene: Scene, phrase: Phrase) -> Formula | None:
    amount: Formula
    if "quantity" in phrase:
        quantity = phrase["quantity"]
        amount = amounts.read_number(quantity) if "number" in quantity else amounts.read_quantity(scene, quantity)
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


def members_of(scene: Scene, word: Phrase, who: Who) -> list[str]:
    """The conditions that a class of them, such as "status", covers."""
    if members := scene.cast.sets.get(word.token.terms["@statuses"]):
        return list(members)
    conditions = scene.cast.game.conditions.values()
    return [condition.id for condition in conditions if condition.name and scene.can_hold(who, condition.id)]


def _statuses(scene: Scene, phrase: Phrase, owner: Who | None) -> list[Goods]:
    noun = phrase["class"].token
    if phrase.get("how") == "that":
        ways = scene.chosen_things
    else:
        excepted = [item for states in phrase.children("except") for item in states.children("item")]
        left_out = {goods.thing for item in excepted for goods in read_item(scene, item)}
        if "other" in phrase:
            left_out.add(scene.last_thing)
        members = [thing for thing in members_of(scene, phrase["class"], owner or SELF) if thing not in left_out]
        choice = next(scene.ids) if phrase.get("how") == "one" and len(members) > 1 else 0
        ways = [(thing, (Option(choice, n, Mark(phrase.at)),) * bool(choice)) for n, thing in enumerate(members)]
    if not ways:
        raise Unreadable
    return [Goods("condition", phrase, thing, None, owner, noun, frames=way) for thing, way in ways]


def unknown_name(name: Phrase) -> Formula:
    """Stands in a test or an amount for a name that the game does not declare."""
    return Var("given", ("name", name.token.text, name.at))
