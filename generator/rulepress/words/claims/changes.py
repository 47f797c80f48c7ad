"""Which way each class of verb moves a thing, and whose it is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from rulepress.words.claims.goods import ALL, Goods
from rulepress.words.claims.scene import Scene
from rulepress.words.english.inflect import singulars
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.pieces import Unreadable
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import SELF, Stretch, Who, head_count
from rulepress.words.meaning.formula import Formula

_FACTORS = {"double": 2, "triple": 3, "quadruple": 4}
_OPPOSITES = {"gain": "lose", "lose": "gain"}
_DIRECTIONS = {"lose": "lose", "spend": "lose", "pay": "pay", "remove": "lose", "lower": "lose", "cease": "lose"}
_DIRECTIONS |= {"exchange": "pay", "-": "lose"}
_ACTS_ON_ANOTHER = ("give", "inflict", "remove", "mend", "raise", "lower", "set", "halve", *_FACTORS)


@dataclass(frozen=True, slots=True)
class Party:
    """People, and where the text names them; nowhere if it leaves them to be understood."""

    people: Sequence[Who] = ()
    at: Stretch | None = None

    def __bool__(self) -> bool:
        return bool(self.people)


@dataclass(slots=True)
class Roles:
    """The parts of a clause."""

    verb: str = ""
    verb_class: str = ""
    subject: Party = field(default_factory=Party)
    object: Party = field(default_factory=Party)
    recipient: Party = field(default_factory=Party)
    donor: Party = field(default_factory=Party)
    is_passive: bool = False
    by: Formula | None = None
    to: Formula | None = None


@dataclass(frozen=True, slots=True)
class Change:
    verb: str
    party: Party
    amount: Formula | None


def changes(scene: Scene, roles: Roles, goods: Goods) -> Iterator[Change]:
    verb_class = roles.verb_class
    owner = (
        Party([goods.owner], goods.phrase["owner"].at if "owner" in goods.phrase else None) if goods.owner else Party()
    )
    amount = goods.amount if roles.by is None else roles.by
    if goods.kind != "condition" and (new_level := _new_level(roles, amount)) is not None:
        yield Change("set", owner or roles.object or roles.recipient or _understood(scene, roles, goods), new_level)
        return
    if verb_class in ("become", "have") and goods.kind == "resource" and amount is not None:
        yield Change("set", owner or _understood(scene, roles, goods), amount)
        return
    if amount is None and goods.kind != "condition":
        amount = _unstated_amount(roles, goods)
    way = _direction(scene, verb_class, goods)
    if way == "gain":
        yield from _gains(scene, roles, goods, owner, amount)
    else:
        is_paid_to = verb_class in ("pay", "spend", "lose")
        payee = (roles.recipient or roles.object) if is_paid_to else Party()
        place = Party() if is_paid_to else roles.object or roles.recipient
        if payee and roles.is_passive and not (roles.subject or roles.donor or owner):
            yield Change("gain", payee, amount)  # "2 Keys are paid to each Guest"
            return
        payer = roles.donor or place or owner or _understood(scene, roles, goods)
        yield Change(way, payer, amount)
        if payee and scene.can_hold(payee.people[0], goods.thing) and scene.forks.take(True, False):
            yield Change("gain", payee, amount)


def _gains(scene: Scene, roles: Roles, goods: Goods, owner: Party, amount: Formula | None) -> Iterator[Change]:
    """A gain, and the loss that goes with it where one party has the thing from another."""
    verb_class = roles.verb_class
    if verb_class in ("take", "steal", "gain"):
        donor = (
            roles.donor
            or (owner if roles.by is None else Party())
            or (roles.object if verb_class == "steal" else Party())
        )
        gainer = roles.recipient or (owner if not donor else Party()) or (roles.object if not donor else Party())
        gainer = gainer or _understood(scene, roles, goods)
        readings = (
            ["both"]
            if verb_class == "steal"
            else ["both", "loss", "gain"]
            if verb_class == "take"
            else ["gain", "both"]
        )
    else:
        gainer = roles.recipient or roles.object
        is_handed = bool(gainer) and (verb_class == "transfer" or roles.verb == "give" or bool(owner or roles.donor))
        donor = (roles.donor or owner or roles.subject or Party([SELF])) if is_handed else Party()
        surely = (
            verb_class == "transfer" or bool(owner or roles.donor) or any(who != SELF for who in roles.subject.people)
        )
        readings = ["both", "gain"] if surely else ["gain", "both"]
        if not gainer and verb_class == "transfer":
            yield Change("lose", roles.donor or owner or _understood(scene, roles, goods), amount)
            return
        gainer = gainer or owner or _understood(scene, roles, goods)
    taker = scene.holder(gainer.people[0], goods.thing)
    if not donor or donor.people == gainer.people or not scene.can_hold(donor.people[0], goods.thing):
        readings = ["gain"]
    elif taker in donor.people or not scene.can_hold(taker, goods.thing):
        readings = ["loss"]
    reading = scene.forks.take(*readings)
    if reading != "gain":
        yield Change("lose", donor, _for_each(amount, gainer))
    if reading != "loss":
        yield Change("gain", gainer, _for_each(amount, donor) if reading == "both" else amount)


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
        if amount is None and roles.verb != "reset":
            raise Unreadable
        return amount or 0
    if verb_class in ("set", "multiply", "divide") or roles.to is not None:
        raise Unreadable
    return None


def _unstated_amount(roles: Roles, goods: Goods) -> Formula:
    """ "Clear your Debt" means all of it. "Gain Keys" does not say how many."""
    if roles.verb_class in ("remove", "lose", "spend", "pay") and (goods.owner or "pronoun" in goods.phrase):
        return ALL
    return f.UNKNOWN


def _direction(scene: Scene, verb_class: str, goods: Goods) -> str:
    if goods.phrase.get("sign") == "minus":
        return "lose"
    if verb_class in ("mend", "suffer") and "sign" not in goods.phrase:
        mended = "lose" if _is_harmful(scene, goods) else "gain"
        return mended if verb_class == "mend" else _OPPOSITES[mended]
    return _DIRECTIONS.get(verb_class, "gain")


def _is_harmful(scene: Scene, goods: Goods) -> bool:
    resource = scene.cast.game.resources.get(goods.thing)
    if goods.kind == "condition" or resource is None:
        return goods.kind == "condition"
    names = {form for name in (resource.label, *resource.also) for form in singulars(name.lower().split()[-1])}
    if not names.isdisjoint(lexicon().lists["harms"]):
        return True
    return not resource.start and names.isdisjoint(lexicon().lists["vitals"]) and scene.forks.take(False, True)


def _understood(scene: Scene, roles: Roles, goods: Goods) -> Party:
    """The subject; or whoever an order with no object is about: the reader, or someone just mentioned."""
    acts_on_another = roles.verb_class in _ACTS_ON_ANOTHER
    if roles.subject and not (acts_on_another and roles.subject.people == [SELF]):
        return roles.subject
    earlier = [who for who in scene.mentioned[-1:] if acts_on_another and scene.can_hold(who, goods.thing)]
    if earlier and (roles.verb_class == "inflict" or not scene.can_hold(SELF, goods.thing)):
        return Party(earlier)
    return Party([scene.forks.take(SELF, *earlier)], roles.subject.at)


def vital(scene: Scene) -> str:
    """The resource that damage comes off."""
    vitals = lexicon().lists["vitals"]
    resources = scene.cast.game.resources.values()
    found = [each.id for each in resources if any(name.lower() in vitals for name in (each.label, *each.also))]
    if not found:
        raise Unreadable
    return next((id for id in found if id in scene.hints.ids), found[0])
