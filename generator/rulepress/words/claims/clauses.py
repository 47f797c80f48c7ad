"""The effects that one clause claims."""

from collections.abc import Iterator
from dataclasses import replace

from rulepress.words.claims import amounts, own_verbs, people
from rulepress.words.claims.changes import Transfer, changes, vital
from rulepress.words.claims.free_verbs import free_effects, may_be_own_verb
from rulepress.words.claims.moved_things import ALL, MovedThing, read_moved_things
from rulepress.words.claims.plainness import remarks
from rulepress.words.claims.roles import Party, Roles, read_roles, written_parts
from rulepress.words.claims.state import ReaderState
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.pieces import Phrase, Unreadable
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import SELF, Effect, Mark

_PAYING = Roles("pay", "pay")


class ClauseReader:
    """Reads the clauses of one text in order, since a clause may lean on the one before for its verb."""

    def __init__(self, state: ReaderState) -> None:
        self.state = state
        self._last: Roles | None = None

    def forget_verb(self) -> None:
        self._last = None

    def read(self, phrase: Phrase, subject: Party, is_price: bool = False) -> list[Effect]:
        """`is_price` says that bare goods, with no verb, are a cost."""
        state = self.state
        state.subject = subject.people[0] if subject else None
        if "usage" in phrase:
            head = state.vocabulary.usages[int(phrase.get("usage"))].head
            self._last = Roles(head, lexicon().verb_classes.get(head, head))
            effects = own_verbs.read_wording(state, phrase, subject.people)
        elif "echo" in phrase:
            effects = _echo(state, phrase, subject)
        elif "deed" in phrase or "deeds" in phrase or "ended" in phrase or "distinct" in phrase:
            effects = _deeds(state, phrase, subject)
        else:
            self._last = read_roles(state, phrase, subject, _PAYING if is_price else self._last)
            effects = _exchange(state, phrase, self._last)
        if not effects:
            raise Unreadable
        for effect in effects:
            _adjust_amount(state, effect, phrase)
            _damage_as_loss(state, effect)
            if subject.at and "who" not in effect.parts and "implied-who" not in effect.flags:
                effect.parts = {**effect.parts, "who": subject.at}
        return effects


def _adjust_amount(state: ReaderState, effect: Effect, phrase: Phrase) -> None:
    """Applies "for each", "twice", rounding and limits that stand after the goods."""
    if effect.amount is None:
        return
    if "scale" in phrase:
        effect.amount = f.apply("*", effect.amount, amounts.read_scale(state, phrase["scale"]))
    if "repeat" in phrase:
        effect.amount = f.apply("*", effect.amount, amounts.read_times(phrase["repeat"]))
    if "ceiling" not in phrase or not isinstance(effect.amount, int):
        effect.amount = amounts.finish(effect.amount, phrase)
        return
    resource = state.cast.game.resources.get(effect.thing)  # "gain 2, up to 10" restates the resource's own limit
    if not resource or resource.max != amounts.read_number(phrase["ceiling"]):
        effect.flag("unsure")


def _damage_as_loss(state: ReaderState, effect: Effect) -> None:
    """A text may say "takes 2 damage" of a script that takes the 2 straight off a life total."""
    verb = state.cast.game.verbs.get(effect.verb)
    if verb and verb.do and verb.id not in state.hints.ids and (life := vital(state)) in state.hints.ids:
        is_damage = any(usage.verb == verb.id and usage.unit == "damage" for usage in state.vocabulary.usages)
        effect.verb, effect.thing = ("lose", life) if is_damage else (effect.verb, effect.thing)


def _echo(state: ReaderState, phrase: Phrase, subject: Party) -> list[Effect]:
    """The last clause again, for "so does each Guest"."""
    last = [effect for effect in state.effects if effect.mark == state.effects[-1].mark]
    mark = Mark(phrase.at)
    return [replace(effect, who=who, frames=(), mark=mark, parts={}) for who in subject.people for effect in last]


def _deeds(state: ReaderState, phrase: Phrase, subject: Party) -> list[Effect]:
    """Clauses that name actions or steps of play."""
    mark = Mark(phrase.at)
    doers = people.read_people(state, phrase["object"]) if "object" in phrase else subject.people or [SELF]
    if "distinct" in phrase:
        return [Effect("distinct", SELF, mark=mark, flags=frozenset([] if "not" in phrase else ["negated"]))]
    if "ended" in phrase:
        return [Effect("end", SELF, phrase["ended"].token.terms["@step"], mark=mark)]
    if "deeds" in phrase:
        group, quantity = phrase["deeds"].token.terms["@deeds"], phrase.child("quantity")
        amount, parts = (amounts.read_quantity(state, quantity), {"amount": quantity.at}) if quantity else (1, {})
        return [Effect("act", who, group, amount, mark=mark, parts=parts) for who in doers]
    token = phrase["deed"].token
    verb = token.terms["@step"]
    named = state.cast.named(verb)
    if verb not in state.hints.ids and not (named and named.name and token.text[0].isupper()):
        raise Unreadable
    effects = [Effect(verb, who, mark=mark, parts={"verb": (token.start, token.end)}) for who in doers]
    for effect in effects if "may" in phrase or token.word.endswith(("ing", "ed")) else ():
        effect.flag("faint")
    return effects


def _exchange(state: ReaderState, phrase: Phrase, roles: Roles) -> list[Effect]:
    """What a clause does with its goods, and with those that it trades them for."""
    if not roles.moved:
        return list(free_effects(state, phrase, roles, None))
    effects = [effect for moved in roles.moved for effect in _effects(state, phrase, roles, moved)]
    if "price" not in phrase or not effects:
        return effects
    is_bought = roles.verb_class in ("buy", "gain", "take", "mend")
    other_side = Roles(roles.verb, "pay" if is_bought else "gain", roles.subject)
    prices = read_moved_things(state, phrase["price"], is_choice="or" in phrase["price"])
    others = [effect for moved in prices for effect in _effects(state, phrase, other_side, moved)]
    for effect in others if "unit-price" in phrase else ():
        effect.amount = f.apply("*", effect.amount or 1, effects[0].amount or 1)
    effects[0].flags -= {"plain-loss"}
    return [*others, *effects] if is_bought else [*effects, *others]


def _effects(state: ReaderState, phrase: Phrase, roles: Roles, moved: MovedThing) -> Iterator[Effect]:
    mends_harm = roles.verb_class in ("mend", "remove") and moved.thing in lexicon().lists["harms"]
    if may_be_own_verb(state, roles, moved, mends_harm) and (own := list(free_effects(state, phrase, roles, moved))):
        yield from own
        return
    if moved.kind == "unsaid":
        moved = _thing_understood(state, roles, moved)
    if moved.kind == "harm" or (moved.kind == "unit" and mends_harm):
        roles = replace(roles, verb_class="give" if mends_harm else "lose" if roles.verb_class == "take" else "remove")
        moved = replace(moved, kind="resource", thing=vital(state))
    if not moved.thing or moved.kind == "unit" or (moved.kind == "condition" and _is_far_fetched(state, roles, moved)):
        raise Unreadable
    is_odd = moved.kind == "condition" and roles.verb_class in ("raise", "lower") and roles.verb != "drop"
    if is_odd or (roles.verb_class == "unknown" and roles.to is None):
        state.flags.add("any-verb")
    for change in changes(state, roles, moved):
        yield from _as_effects(state, phrase, roles, moved, change)


def _is_far_fetched(state: ReaderState, roles: Roles, moved: MovedThing) -> bool:
    """Whether a card's name, or a condition after one of the game's own verbs, is only being mentioned."""
    if moved.thing not in state.cast.game.conditions:
        return moved.thing not in state.hints.ids
    return roles.verb_class == "unknown" and any(usage.head == roles.verb for usage in state.vocabulary.usages)


def _thing_understood(state: ReaderState, roles: Roles, moved: MovedThing) -> MovedThing:
    """A bare number: of life where the verb is such as "heal", else of what was last spoken of."""
    if roles.verb == "heal" and vital(state):
        return replace(moved, kind="resource", thing=vital(state))
    if roles.verb in ("deal", "take", "suffer") and not state.last_resource:
        return replace(moved, kind="harm")
    return replace(moved, kind="resource", thing=state.last_resource)


def _as_effects(
    state: ReaderState, phrase: Phrase, roles: Roles, moved: MovedThing, change: Transfer
) -> Iterator[Effect]:
    for named in change.party.people:
        who = state.holder(named, moved.thing)
        effect = Effect(change.verb, who, moved.thing, frames=moved.frames, mark=Mark(phrase.at))
        if moved.kind != "condition" and change.amount is not None:
            effect.amount = f.substitute(change.amount, ALL, state.cast.level(who, moved.thing))
        effect.parts = written_parts(phrase, moved, change.party)
        effect.flag(*remarks(phrase, roles, moved))
        if change.party.at is None and named == SELF:
            effect.flag("implied-who")
        yield effect
