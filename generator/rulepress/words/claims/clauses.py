"""The effects that one clause claims."""

from collections.abc import Iterator
from dataclasses import replace

from rulepress.words.claims import amounts, own_verbs, people
from rulepress.words.claims.changes import Change, changes, vital
from rulepress.words.claims.free_verbs import free_effects, may_be_own_verb
from rulepress.words.claims.goods import ALL, Goods, read_goods
from rulepress.words.claims.plainness import remarks
from rulepress.words.claims.roles import Party, Roles, read_roles, written_parts
from rulepress.words.claims.scene import Scene
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.pieces import Phrase, Unreadable
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import SELF, Effect, Mark

_PAYING = Roles("pay", "pay")


class ClauseReader:
    """Reads the clauses of one text in order, since a clause may lean on the one before for its verb."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._last: Roles | None = None

    def forget_verb(self) -> None:
        self._last = None

    def read(self, phrase: Phrase, subject: Party, is_price: bool = False) -> list[Effect]:
        """`is_price` says that bare goods, with no verb, are a cost."""
        scene = self.scene
        scene.subject = subject.people[0] if subject else None
        if "usage" in phrase:
            head = scene.vocabulary.usages[int(phrase.get("usage"))].head
            self._last = Roles(head, lexicon().verb_classes.get(head, head))
            effects = own_verbs.read_wording(scene, phrase, subject.people)
        elif "echo" in phrase:
            effects = _echo(scene, phrase, subject)
        elif "deed" in phrase or "deeds" in phrase or "ended" in phrase or "distinct" in phrase:
            effects = _deeds(scene, phrase, subject)
        else:
            self._last = read_roles(scene, phrase, subject, _PAYING if is_price else self._last)
            effects = _exchange(scene, phrase, self._last)
        if not effects:
            raise Unreadable
        for effect in effects:
            _adjust_amount(scene, effect, phrase)
            _damage_as_loss(scene, effect)
            if subject.at and "who" not in effect.parts and "implied-who" not in effect.flags:
                effect.parts = {**effect.parts, "who": subject.at}
        return effects


def _adjust_amount(scene: Scene, effect: Effect, phrase: Phrase) -> None:
    """Applies "for each", "twice", rounding and limits that stand after the goods."""
    if effect.amount is None:
        return
    if "scale" in phrase:
        effect.amount = f.apply("*", effect.amount, amounts.read_scale(scene, phrase["scale"]))
    if "repeat" in phrase:
        effect.amount = f.apply("*", effect.amount, amounts.read_times(phrase["repeat"]))
    if "ceiling" not in phrase or not isinstance(effect.amount, int):
        effect.amount = amounts.finish(effect.amount, phrase)
        return
    resource = scene.cast.game.resources.get(effect.thing)  # "gain 2, up to 10" restates the resource's own limit
    if not resource or resource.max != amounts.read_number(phrase["ceiling"]):
        effect.flag("unsure")


def _damage_as_loss(scene: Scene, effect: Effect) -> None:
    """A text may say "takes 2 damage" of a script that takes the 2 straight off a life total."""
    verb = scene.cast.game.verbs.get(effect.verb)
    if verb and verb.do and verb.id not in scene.hints.ids and (life := vital(scene)) in scene.hints.ids:
        is_damage = any(usage.verb == verb.id and usage.unit == "damage" for usage in scene.vocabulary.usages)
        effect.verb, effect.thing = ("lose", life) if is_damage else (effect.verb, effect.thing)


def _echo(scene: Scene, phrase: Phrase, subject: Party) -> list[Effect]:
    """The last clause again, for "so does each Guest"."""
    last = [effect for effect in scene.effects if effect.mark == scene.effects[-1].mark]
    mark = Mark(phrase.at)
    return [replace(effect, who=who, frames=(), mark=mark, parts={}) for who in subject.people for effect in last]


def _deeds(scene: Scene, phrase: Phrase, subject: Party) -> list[Effect]:
    """Clauses that name actions or steps of play."""
    mark = Mark(phrase.at)
    doers = people.read_people(scene, phrase["object"]) if "object" in phrase else subject.people or [SELF]
    if "distinct" in phrase:
        return [Effect("distinct", SELF, mark=mark, flags=frozenset([] if "not" in phrase else ["negated"]))]
    if "ended" in phrase:
        return [Effect("end", SELF, phrase["ended"].token.terms["@step"], mark=mark)]
    if "deeds" in phrase:
        group, quantity = phrase["deeds"].token.terms["@deeds"], phrase.child("quantity")
        amount, parts = (amounts.read_quantity(scene, quantity), {"amount": quantity.at}) if quantity else (1, {})
        return [Effect("act", who, group, amount, mark=mark, parts=parts) for who in doers]
    token = phrase["deed"].token
    verb = token.terms["@step"]
    named = scene.cast.named(verb)
    if verb not in scene.hints.ids and not (named and named.name and token.text[0].isupper()):
        raise Unreadable
    effects = [Effect(verb, who, mark=mark, parts={"verb": (token.start, token.end)}) for who in doers]
    for effect in effects if "may" in phrase or token.word.endswith(("ing", "ed")) else ():
        effect.flag("faint")
    return effects


def _exchange(scene: Scene, phrase: Phrase, roles: Roles) -> list[Effect]:
    """What a clause does with its goods, and with those that it trades them for."""
    if not roles.goods:
        return list(free_effects(scene, phrase, roles, None))
    effects = [effect for goods in roles.goods for effect in _effects(scene, phrase, roles, goods)]
    if "price" not in phrase or not effects:
        return effects
    is_bought = roles.verb_class in ("buy", "gain", "take", "mend")
    other_side = Roles(roles.verb, "pay" if is_bought else "gain", roles.subject)
    prices = read_goods(scene, phrase["price"], is_choice="or" in phrase["price"])
    others = [effect for goods in prices for effect in _effects(scene, phrase, other_side, goods)]
    for effect in others if "unit-price" in phrase else ():
        effect.amount = f.apply("*", effect.amount or 1, effects[0].amount or 1)
    effects[0].flags -= {"plain-loss"}
    return [*others, *effects] if is_bought else [*effects, *others]


def _effects(scene: Scene, phrase: Phrase, roles: Roles, goods: Goods) -> Iterator[Effect]:
    mends_harm = roles.verb_class in ("mend", "remove") and goods.thing in lexicon().lists["harms"]
    if may_be_own_verb(scene, roles, goods, mends_harm) and (own := list(free_effects(scene, phrase, roles, goods))):
        yield from own
        return
    if goods.kind == "unsaid":
        goods = _thing_understood(scene, roles, goods)
    if goods.kind == "harm" or (goods.kind == "unit" and mends_harm):
        roles = replace(roles, verb_class="give" if mends_harm else "lose" if roles.verb_class == "take" else "remove")
        goods = replace(goods, kind="resource", thing=vital(scene))
    if not goods.thing or goods.kind == "unit" or (goods.kind == "condition" and _is_far_fetched(scene, roles, goods)):
        raise Unreadable
    is_odd = goods.kind == "condition" and roles.verb_class in ("raise", "lower") and roles.verb != "drop"
    if is_odd or (roles.verb_class == "unknown" and roles.to is None):
        scene.flags.add("any-verb")
    for change in changes(scene, roles, goods):
        yield from _as_effects(scene, phrase, roles, goods, change)


def _is_far_fetched(scene: Scene, roles: Roles, goods: Goods) -> bool:
    """Whether a card's name, or a condition after one of the game's own verbs, is only being mentioned."""
    if goods.thing not in scene.cast.game.conditions:
        return goods.thing not in scene.hints.ids
    return roles.verb_class == "unknown" and any(usage.head == roles.verb for usage in scene.vocabulary.usages)


def _thing_understood(scene: Scene, roles: Roles, goods: Goods) -> Goods:
    """A bare number: of life where the verb is such as "heal", else of what was last spoken of."""
    if roles.verb == "heal" and vital(scene):
        return replace(goods, kind="resource", thing=vital(scene))
    if roles.verb in ("deal", "take", "suffer") and not scene.last_resource:
        return replace(goods, kind="harm")
    return replace(goods, kind="resource", thing=scene.last_resource)


def _as_effects(scene: Scene, phrase: Phrase, roles: Roles, goods: Goods, change: Change) -> Iterator[Effect]:
    for named in change.party.people:
        who = scene.holder(named, goods.thing)
        effect = Effect(change.verb, who, goods.thing, frames=goods.frames, mark=Mark(phrase.at))
        if goods.kind != "condition" and change.amount is not None:
            effect.amount = f.substitute(change.amount, ALL, scene.cast.level(who, goods.thing))
        effect.parts = written_parts(phrase, goods, change.party)
        effect.flag(*remarks(phrase, roles, goods))
        if change.party.at is None and named == SELF:
            effect.flag("implied-who")
        yield effect
