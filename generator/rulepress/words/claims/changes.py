"""Which way each class of verb moves a thing, and whose it is."""

from collections.abc import Iterator
from dataclasses import dataclass

from rulepress.words.claims.moved_things import ALL, MovedThing
from rulepress.words.claims.roles import NOBODY, READER, Party, Roles, owner_of
from rulepress.words.claims.state import ReaderState
from rulepress.words.english.inflect import singulars
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.pieces import Unreadable
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import SELF, head_count
from rulepress.words.meaning.formula import Formula

_FACTORS = {"double": 2, "triple": 3, "quadruple": 4}
_DIRECTIONS = {"lose": "lose", "spend": "lose", "pay": "pay", "remove": "lose", "lower": "lose", "cease": "lose"}
_DIRECTIONS |= {"exchange": "pay", "-": "lose"}
_ACTS_ON_ANOTHER = ("give", "inflict", "remove", "mend", "raise", "lower", "set", "halve", *_FACTORS)


@dataclass(frozen=True)
class Transfer:
    verb: str
    party: Party
    amount: Formula | None


def changes(state: ReaderState, roles: Roles, moved: MovedThing) -> Iterator[Transfer]:
    verb_class = roles.verb_class
    owner = owner_of(moved)
    amount = moved.amount if roles.by is None else roles.by
    if moved.kind != "condition" and (new_level := _new_level(roles, amount)) is not None:
        yield Transfer("set", owner or roles.object or roles.recipient or _understood(state, roles, moved), new_level)
        return
    if verb_class in ("become", "have") and moved.kind == "resource" and amount is not None:
        yield Transfer("set", owner or _understood(state, roles, moved), amount)
        return
    if amount is None and moved.kind != "condition":
        amount = _unstated_amount(roles, moved)
    way = _direction(state, verb_class, moved)
    if way == "gain":
        yield from _gains(state, roles, moved, owner, amount)
    else:
        is_paid_to = verb_class in ("pay", "spend", "lose")
        payee = (roles.recipient or roles.object) if is_paid_to else NOBODY
        place = NOBODY if is_paid_to else roles.object or roles.recipient
        if payee and roles.is_passive and not (roles.subject or roles.donor or owner):
            yield Transfer("gain", payee, amount)  # "2 Keys are paid to each Guest"
            return
        payer = roles.donor or place or owner or _understood(state, roles, moved)
        yield Transfer(way, payer, amount)
        if payee and state.can_hold(payee.people[0], moved.thing) and state.forks.take(True, False):
            yield Transfer("gain", payee, amount)


def _gains(
    state: ReaderState, roles: Roles, moved: MovedThing, owner: Party, amount: Formula | None
) -> Iterator[Transfer]:
    """A gain, and the loss that goes with it where one party has the thing from another."""
    if roles.verb_class == "transfer" and not (roles.recipient or roles.object):  # "donate 2 Keys"
        yield Transfer("lose", roles.donor or owner or _understood(state, roles, moved), amount)
        return
    sides = _taking if roles.verb_class in ("take", "steal", "gain") else _giving
    gainer, donor, readings = sides(roles, owner)
    gainer = gainer or _understood(state, roles, moved)
    taker = state.holder(gainer.people[0], moved.thing)
    if not donor or donor.people == gainer.people or not state.can_hold(donor.people[0], moved.thing):
        readings = ("gain",)
    elif taker in donor.people or not state.can_hold(taker, moved.thing):
        readings = ("loss",)
    reading = state.forks.take(*readings)
    if reading != "gain":
        yield Transfer("lose", donor, _for_each(amount, gainer) if reading == "both" else amount)
    if reading != "loss":
        yield Transfer("gain", gainer, _for_each(amount, donor) if reading == "both" else amount)


def _taking(roles: Roles, owner: Party) -> tuple[Party, Party, tuple[str, ...]]:
    """Who gains, who loses, and whether the verb means both halves or only one, likeliest first."""
    is_theft = roles.verb_class == "steal"
    donor = roles.donor or (owner if roles.by is None else NOBODY) or (roles.object if is_theft else NOBODY)
    readings = ("both",) if is_theft else ("both", "loss", "gain") if roles.verb_class == "take" else ("gain", "both")
    return roles.recipient or (NOBODY if donor else owner or roles.object), donor, readings


def _giving(roles: Roles, owner: Party) -> tuple[Party, Party, tuple[str, ...]]:
    gainer = roles.recipient or roles.object
    has_source = roles.verb_class == "transfer" or bool(owner or roles.donor)
    if not gainer or not (has_source or roles.verb == "give"):
        return gainer or owner, NOBODY, ("gain",)
    is_handed_over = has_source or any(who != SELF for who in roles.subject.people)
    return (
        gainer,
        roles.donor or owner or roles.subject or READER,
        ("both", "gain") if is_handed_over else ("gain", "both"),
    )


def _for_each(amount: Formula | None, other_side: Party) -> Formula | None:
    """One who takes 1 from each of the others gains 1 for each of them."""
    who = other_side.people[0]
    return f.apply("*", amount, head_count(who)) if amount is not None and who.scope == "every" else amount


def _new_level(roles: Roles, amount: Formula | None) -> Formula | None:
    verb_class = roles.verb_class
    if verb_class in _FACTORS:
        return f.apply("*", _FACTORS[verb_class], ALL)
    if verb_class == "halve":
        return f.apply("/", ALL, 2)
    if verb_class in ("multiply", "divide") and roles.by is not None:
        return f.apply("*" if verb_class == "multiply" else "/", ALL, roles.by)
    if roles.to is not None and (amount is None or amount == ALL):
        return roles.to
    if verb_class == "set" and roles.by is None:
        if roles.verb not in ("", "set", "reset") or (amount is None and roles.verb != "reset"):
            raise Unreadable
        return amount or 0
    if verb_class in ("set", "multiply", "divide") or roles.to is not None:
        raise Unreadable
    return None


def _unstated_amount(roles: Roles, moved: MovedThing) -> Formula:
    """ "Clear your Debt" means all of it. "Gain Keys" does not say how many."""
    if roles.verb_class in ("remove", "lose", "spend", "pay") and (moved.owner or "pronoun" in moved.phrase):
        return ALL
    return f.UNKNOWN


def _direction(state: ReaderState, verb_class: str, moved: MovedThing) -> str:
    if moved.phrase.get("sign") == "minus":
        return "lose"
    if verb_class in ("mend", "suffer") and "sign" not in moved.phrase:
        return "lose" if _is_harmful(state, moved) == (verb_class == "mend") else "gain"
    return _DIRECTIONS.get(verb_class, "gain")


def _is_harmful(state: ReaderState, moved: MovedThing) -> bool:
    resource = state.cast.game.resources.get(moved.thing)
    if moved.kind == "condition" or resource is None:
        return moved.kind == "condition"
    last_words = [word for name in (resource.label, *resource.also) for word in name.lower().split()[-1:]]
    names = {form for word in last_words for form in singulars(word)}
    if not names.isdisjoint(lexicon().lists["harms"]):
        return True
    return not resource.start and names.isdisjoint(lexicon().lists["vitals"]) and state.forks.take(False, True)


def _understood(state: ReaderState, roles: Roles, moved: MovedThing) -> Party:
    """The subject; or whoever an order with no object is about: the reader, or someone just mentioned."""
    acts_on_another = roles.verb_class in _ACTS_ON_ANOTHER
    if roles.subject and not (acts_on_another and roles.subject.people == [SELF]):
        return roles.subject
    earlier = [who for who in state.mentioned[-1:] if acts_on_another and state.can_hold(who, moved.thing)]
    if earlier and (roles.verb_class == "inflict" or not state.can_hold(SELF, moved.thing)):
        return Party(earlier)
    return Party([state.forks.take(SELF, *earlier)], roles.subject.at)


def vital(state: ReaderState) -> str:
    """The resource that damage comes off; empty if the game has none."""
    vitals = lexicon().lists["vitals"]
    resources = state.cast.game.resources.values()
    found = [each.id for each in resources if any(name.lower() in vitals for name in (each.label, *each.also))]
    return next((id for id in found if id in state.hints.ids), next(iter(found), ""))
