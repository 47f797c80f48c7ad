"""The effects that one clause claims."""

from collections.abc import Iterator
from dataclasses import replace

from rulepress.words.claims import amounts, own_verbs, people
from rulepress.words.claims.changes import Change, Party, Roles, changes, vital
from rulepress.words.claims.goods import ALL, Goods, of_holder, read_goods, read_item
from rulepress.words.claims.scene import Scene
from rulepress.words.english.inflect import plain_forms
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.pieces import Phrase, Unreadable
from rulepress.words.english.usages import Usage
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import SELF, SOMEONE, Effect, Flag, Mark, Stretch

_SIGNS = {"plus": "+", "minus": "-"}


class ClauseReader:
    """Reads the clauses of one text in order, since a clause may lean on the one before for its verb."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._is_price = False
        self._last: tuple[Roles, Goods | None] | None = None

    def read(self, phrase: Phrase, subject: Party, is_price: bool = False) -> list[Effect]:
        """`is_price` says that bare goods, with no verb, are a cost."""
        scene = self.scene
        self._is_price = is_price
        scene.subject = subject.people[0] if subject else None
        if "usage" in phrase:
            effects = self._worded(phrase, subject)
        elif "echo" in phrase:
            effects = self._echo(phrase, subject)
        elif "deed" in phrase or "deeds" in phrase or "ended" in phrase or "distinct" in phrase:
            effects = self._deed(phrase, subject)
        else:
            effects = self._changes(phrase, subject)
        if not effects:
            raise Unreadable
        for effect in effects:
            self._multiply(effect, phrase)
            if subject.at and "who" not in effect.parts and "implied-who" not in effect.flags:
                effect.parts = {**effect.parts, "who": subject.at}
        return effects

    def _multiply(self, effect: Effect, phrase: Phrase) -> None:
        if effect.amount is None:
            return
        if "scale" in phrase:
            effect.amount = f.apply("*", effect.amount, amounts.read_scale(self.scene, phrase["scale"]))
        if "repeat" in phrase:
            effect.amount = f.apply("*", effect.amount, amounts.read_times(phrase["repeat"]))
        if "ceiling" in phrase and isinstance(effect.amount, int):
            resource = self.scene.cast.game.resources.get(effect.thing)
            if not resource or resource.max != amounts.read_number(phrase["ceiling"]):
                effect.flag("unsure")
        else:
            effect.amount = amounts.finish(effect.amount, phrase)

    def _worded(self, phrase: Phrase, subject: Party) -> list[Effect]:
        effects = own_verbs.read_wording(self.scene, phrase, subject.people)
        usage = self.scene.vocabulary.usages[int(phrase.get("usage"))]
        self._last = (Roles(usage.head, lexicon().verb_classes.get(usage.head, usage.head), subject), None)
        return [self._as_loss(effect, usage) for effect in effects]

    def _as_loss(self, effect: Effect, usage: Usage) -> Effect:
        """ "Takes 2 damage" is also fair for a script that takes the 2 straight off a life total."""
        if (
            usage.unit == "damage"
            and usage.verb not in self.scene.hints.ids
            and self.scene.cast.game.verbs[usage.verb].do
        ):
            effect.verb, effect.thing = "lose", vital(self.scene)
        return effect

    def _echo(self, phrase: Phrase, subject: Party) -> list[Effect]:
        """ "So does each Guest"."""
        if not self.scene.effects:
            raise Unreadable
        last = [effect for effect in self.scene.effects if effect.mark == self.scene.effects[-1].mark]
        return [
            replace(effect, who=who, frames=(), mark=Mark(phrase.at), parts={})
            for who in subject.people
            for effect in last
        ]

    def _deed(self, phrase: Phrase, subject: Party) -> list[Effect]:
        scene, mark = self.scene, Mark(phrase.at)
        doers = people.read_people(scene, phrase["object"]) if "object" in phrase else subject.people or [SELF]
        if "distinct" in phrase:
            return [Effect("distinct", SELF, mark=mark)] if "not" in phrase else []
        if "ended" in phrase:
            return [Effect("end", SELF, phrase["ended"].token.terms["@step"], mark=mark)]
        if "deeds" in phrase:
            quantity = phrase.child("quantity")
            amount, parts = (amounts.read_quantity(scene, quantity), {"amount": quantity.at}) if quantity else (1, {})
            return [
                Effect("act", who, phrase["deeds"].token.terms["@deeds"], amount, mark=mark, parts=parts)
                for who in doers
            ]
        token = phrase["deed"].token
        verb = token.terms["@step"]
        named = scene.cast.named(verb)
        if verb not in scene.hints.ids and not (named and named.name and token.text[0].isupper()):
            raise Unreadable
        flags: frozenset[Flag] = frozenset(["faint"] if "may" in phrase or token.word.endswith(("ing", "ed")) else [])
        return [Effect(verb, who, mark=mark, parts={"verb": (token.start, token.end)}, flags=flags) for who in doers]

    def _changes(self, phrase: Phrase, subject: Party) -> list[Effect]:
        scene = self.scene
        roles = self._roles(phrase, subject)
        listed = self._goods(phrase, roles)
        self._last = (roles, listed[-1] if listed else None)
        if not listed:
            return list(self._own_verb(phrase, roles, None))
        effects = [effect for goods in listed for effect in self._effects(phrase, roles, goods)]
        if "price" in phrase:
            bought = Roles(
                roles.verb, "pay" if roles.verb_class in ("buy", "gain", "take", "mend") else "gain", roles.subject
            )
            prices = read_goods(scene, phrase["price"], is_choice="or" in phrase["price"])
            other_half = [effect for goods in prices for effect in self._effects(phrase, bought, goods)]
            for effect in other_half if "unit-price" in phrase else ():
                effect.amount = f.apply("*", effect.amount or 1, effects[0].amount or 1)
            effects = [*other_half, *effects] if bought.verb_class == "pay" else [*effects, *other_half]
            effects[0].flags -= {"plain-loss"}
        return effects

    def _roles(self, phrase: Phrase, subject: Party) -> Roles:
        verb = phrase.child("verb")
        roles = Roles(subject=subject, verb_class=phrase.get("class"), is_passive=phrase.get("voice") == "passive")
        if verb and "word" in verb:
            roles.verb = verb.token.terms.get("@verb", "")
            roles.verb_class = lexicon().verb_classes.get(roles.verb, "unknown")
        elif verb:
            roles.verb, roles.verb_class = verb.get("lemma") or verb.token.word, verb.get("class")
        elif "signed" in phrase:
            signed = phrase if "sign" in phrase else phrase["goods"]["item"]
            roles.verb = roles.verb_class = _SIGNS[signed.get("sign")]
        elif "elided" in phrase:
            earlier = self._last[0] if self._last else Roles("gain", "gain")
            roles.verb, roles.verb_class = ("pay", "pay") if self._is_price else (earlier.verb, earlier.verb_class)
            if roles.verb in ("+", "-") and "quantity" not in phrase["goods"]["item"]:
                roles.verb_class = "become"  # "-2 Keys, Tired"
            if self._last is None and "noun" not in phrase["goods"]["item"]:
                raise Unreadable
        if (
            ("ceased" in phrase or "not" in phrase)
            and not is_denial(phrase)
            and roles.verb_class in ("become", "have", "suffer")
        ):
            roles.verb_class = "cease"
        if phrase.get("particle") in ("up", "down") and roles.verb_class in ("transfer", "set", "exchange", "unknown"):
            roles.verb_class = "raise" if phrase.get("particle") == "up" else "lower"
        roles.object, roles.recipient, roles.donor = (
            self._party(phrase, key) for key in ("object", "recipient", "donor")
        )
        if phrase.get("voice") == "receiving":
            roles.object, roles.subject = subject or Party([SELF]), Party()
            if roles.verb == "charge" or roles.verb_class == "steal":
                roles.verb_class = "remove"  # "you are robbed of 2 Keys" names no taker
        self._redirect(phrase, roles)
        if "by" in phrase:
            roles.by = amounts.read_amount(self.scene, phrase["by"])
        if to := phrase.child("to"):
            roles.to = amounts.read_amount(self.scene, to)
        if "halved" in phrase and "by" in (token.word for token in phrase.tokens):
            roles.by = f.apply("/", ALL, 2)
        elif "halved" in phrase:
            roles.verb_class = "halve"
        return roles

    def _redirect(self, phrase: Phrase, roles: Roles) -> None:
        """Some verbs only get their direction from where the goods go: "put them back", "give them to the bank"."""
        particle, has_taker = phrase.get("particle"), bool(roles.recipient or roles.object or "target" in phrase)
        is_own_store = "recipient" in phrase and phrase["recipient"].get("scope") != "unsaid"
        phrasal = f"{roles.verb} {'off' if 'origin' in phrase and roles.verb_class == 'unknown' else particle}"
        if phrasal in lexicon().verb_classes and not has_taker:
            roles.verb_class = lexicon().verb_classes[phrasal]
        elif roles.verb in ("go", "fall", "drop", "sink") and has_taker and "to" not in phrase:
            roles.verb_class = "give"
        elif (
            particle in ("away", "off")
            and roles.verb_class in ("give", "take", "unknown", "transfer")
            and not has_taker
        ):
            roles.verb_class = "remove"
        elif particle == "back" and roles.verb_class == "give" and not has_taker:
            roles.verb_class = self.scene.forks.take("spend", "give")
        elif "sink" in phrase and roles.verb_class == "give" and not has_taker and not is_own_store:
            roles.verb_class = self.scene.forks.take("give", "spend")

    def _party(self, phrase: Phrase, key: str) -> Party:
        named = phrase.child(key)
        if named is None:
            return Party()
        if "person" in named or "pair" in named:
            return Party(people.read_people(self.scene, named), named.at)
        owner = people.read_owner(self.scene, named)
        return Party([owner], named.at) if owner and owner != (self.scene.subject or SELF) else Party()

    def _goods(self, phrase: Phrase, roles: Roles) -> list[Goods]:
        scene = self.scene
        verbs = [verb for verb in phrase.children("verb") if "word" in verb and "@inflicts" in verb.token.terms]
        is_done_to = "object" in phrase or (phrase.get("voice") == "intransitive" and "subject" in phrase)
        if verbs and "goods" not in phrase and is_done_to and "@verb" not in verbs[0].token.terms:
            roles.verb_class = "inflict" if "object" in phrase else "become"
            return [Goods("condition", verb, verb.token.terms["@inflicts"], noun=verb.token) for verb in verbs]
        named = phrase.child("goods")
        is_denied = roles.verb_class == "cease" or "not" in phrase
        listed = read_goods(scene, named, is_choice="or" in named and not is_denied) if named else []
        if gauge := phrase.child("target") or phrase.child("origin"):
            self._place_in(read_item(scene, gauge)[0], listed, roles, "origin" in phrase)
        if not listed and "by" in phrase:
            listed = [Goods("unsaid", phrase["by"], amount=roles.by, amount_at=phrase["by"].at)]
        for goods in listed:
            if phrase.get("to") == "full":
                resource = scene.cast.game.resources.get(goods.thing)
                roles.to = resource.max if resource and isinstance(resource.max, int) else f.UNKNOWN
            if amount := phrase.child("by") or phrase.child("to"):
                goods.amount_at = amount.at
            if roles.verb == "reset" and roles.to is None and goods.thing in scene.cast.game.resources:
                start = scene.cast.game.resources[goods.thing].start or 0
                roles.to = start if isinstance(start, int) else f.UNKNOWN
        return listed

    def _place_in(self, gauge: Goods, listed: list[Goods], roles: Roles, is_origin: bool) -> None:
        """ "Add 2 to your Keys": the gauge says what is added, and whose it is."""
        if roles.verb_class == "set" and gauge.kind == "resource":
            roles.to = self.scene.cast.level(self.scene.holder(gauge.owner or SELF, gauge.thing), gauge.thing)
            return
        for goods in listed:
            if goods.kind in ("unsaid", "unknown") or goods.thing == gauge.thing:
                goods.kind, goods.thing, goods.noun = gauge.kind, gauge.thing, gauge.noun
            elif goods.kind == "resource" and goods.amount is None:  # "add your Keys to your Maps"
                goods.amount = self.scene.cast.level(self.scene.holder(goods.owner or SELF, goods.thing), goods.thing)
                goods.thing, goods.noun, goods.owner = gauge.thing, gauge.noun, None
            elif goods.kind != "harm":
                self.scene.flags.add("unsure")
        if gauge.owner:
            party = Party([gauge.owner], gauge.phrase["owner"].at)
            roles.donor, roles.recipient = (party, roles.recipient) if is_origin else (roles.donor, party)
        if is_origin and roles.verb_class == "take":
            roles.verb_class = "remove"

    def _effects(self, phrase: Phrase, roles: Roles, goods: Goods) -> Iterator[Effect]:
        scene = self.scene
        is_mending = roles.verb_class in ("mend", "remove") and goods.thing in lexicon().lists["harms"]
        follows_own = bool(scene.effects) and scene.effects[-1].verb in scene.cast.signatures
        is_another = is_mending or (goods.kind == "unsaid" and not follows_own and bool(scene.last_resource))
        may_be_own = (goods.kind == "unsaid" or goods.unit) and (self._is_own(roles.verb) or not is_another)
        if goods.kind == "resource":  # a verb that counts a resource only stands in for the ordinary verbs by name
            may_be_own = may_be_own and any(
                usage.head == roles.verb and usage.verb in scene.hints.ids for usage in scene.vocabulary.usages
            )
        if may_be_own and (own := list(self._own_verb(phrase, roles, goods))):
            yield from own
            return
        if goods.kind == "unsaid":
            goods = self._thing_understood(roles, goods)
        if goods.kind == "harm" or (goods.kind == "unit" and is_mending):
            roles = replace(
                roles, verb_class="give" if is_mending else "remove" if roles.verb_class != "take" else "lose"
            )
            goods = replace(goods, kind="resource", thing=vital(scene))
        if goods.kind == "unit":
            raise Unreadable
        is_card = goods.kind == "condition" and goods.thing not in scene.cast.game.conditions
        if (is_card and goods.thing not in scene.hints.ids) or (
            goods.kind == "condition" and roles.verb_class == "unknown" and "word" in (phrase.child("verb") or phrase)
        ):
            raise Unreadable
        is_odd = goods.kind == "condition" and roles.verb_class in ("raise", "lower") and roles.verb != "drop"
        if is_odd or (roles.verb_class == "unknown" and roles.to is None):
            scene.flags.add("any-verb")
        for change in changes(scene, roles, goods):
            yield from self._as_effects(phrase, roles, goods, change)

    def _is_own(self, verb: str) -> bool:
        return any(verb in (usage.head, usage.verb) for usage in self.scene.vocabulary.usages)

    def _thing_understood(self, roles: Roles, goods: Goods) -> Goods:
        """A bare number: of what was last spoken of, or of life where the verb is "heal"."""
        earlier = self._last[1] if self._last and self._last[1] is not goods else None
        if roles.verb in ("heal", "deal", "take", "suffer") and not earlier:
            harm = roles.verb != "heal"
            return replace(goods, kind="harm" if harm else "resource", thing="" if harm else vital(self.scene))
        thing = self.scene.last_resource
        if not thing:
            raise Unreadable
        return replace(goods, kind="resource", thing=thing)

    def _as_effects(self, phrase: Phrase, roles: Roles, goods: Goods, change: Change) -> Iterator[Effect]:
        scene = self.scene
        for named in change.party.people:
            who = scene.holder(named, goods.thing)
            amount = None if goods.kind == "condition" or change.amount is None else change.amount
            amount = amount if amount is None else of_holder(amount, scene.cast.level(who, goods.thing))
            effect = Effect(change.verb, who, goods.thing, amount, frames=goods.frames, mark=Mark(phrase.at))
            effect.parts = _parts(phrase, goods, change.party.at)
            if change.party.at is None and named == SELF:
                effect.flag("implied-who")
            if roles.verb_class in ("lose", "-", "lower"):
                effect.flag("plain-loss")
            if goods.kind == "unknown":
                effect.flag("unknown-thing")
            if "not" in (phrase.child("goods") or ()) or "none" in goods.phrase:
                effect.flag("negated")
            if _is_loose(roles, goods):
                effect.flag("loose")
            if _is_faint(scene, phrase, roles, goods):
                effect.flag("faint")
            yield effect

    def _own_verb(self, phrase: Phrase, roles: Roles, goods: Goods | None) -> Iterator[Effect]:
        scene = self.scene
        unit = (goods.unit or None) if goods else None
        usage = own_verbs.best_usage(
            scene,
            roles.verb,
            roles.verb_class,
            unit,
            phrase.tokens,
            bool(roles.object or roles.recipient or roles.donor),
        )
        if usage is None:
            return
        signature = scene.cast.signatures[usage.verb]
        if goods and not signature.amount:
            raise Unreadable
        party = roles.object or roles.recipient or roles.donor or self._party(phrase, "other")
        if goods and goods.owner and not party:
            party = Party([goods.owner], goods.phrase["owner"].at)
        aims_elsewhere = signature.who in usage.prepositions or (signature.who in usage.slots and not usage.subject)
        if not party and aims_elsewhere and roles.verb_class not in ("take", "suffer", "gain"):
            party = Party(scene.mentioned[-1:] or [SOMEONE])
        party = party or roles.subject or Party([SELF])
        amount = (
            roles.to
            if roles.to is not None and goods and goods.amount in (None, f.X)
            else goods.amount
            if goods
            else None
        )
        if amount is None and "repeat" in phrase:
            amount = 1 if signature.amount else None
        if signature.amount and (amount is None or of_holder(amount, 0) != amount):
            amount = f.UNKNOWN
        if len(signature.spoken - {signature.who, signature.amount}) > 0:
            scene.flags.add("unsure")
        for who in party.people:
            effect = Effect(usage.verb, who, "", amount, frames=goods.frames if goods else (), mark=Mark(phrase.at))
            effect.parts = _parts(phrase, goods, party.at)
            if party.at is None and who in (SELF, SOMEONE):
                effect.flag("implied-who")
            if goods is None:
                effect.flag("faint")
            yield self._as_loss(effect, usage)


def _parts(phrase: Phrase, goods: Goods | None, who_at: Stretch | None) -> dict[str, Stretch]:
    verb = phrase.child("verb")
    found = {"verb": verb and verb.at, "who": who_at}
    if goods:
        found |= {"thing": goods.noun and (goods.noun.start, goods.noun.end), "amount": goods.amount_at}
    return {name: at for name, at in found.items() if at}


def _is_faint(scene: Scene, phrase: Phrase, roles: Roles, goods: Goods) -> bool:
    """Whether a clause could be colour that happens to use a term: "you found a key"."""
    if "elided" in phrase and goods.amount is None and goods.kind != "condition":
        return True
    if goods.noun is None or goods.noun.text[0].isupper() or any(token.kind == "digits" for token in phrase.tokens):
        return roles.verb_class == "unknown" and "subject" in phrase
    verb = phrase.child("verb")
    word = verb.token.word if verb else ""
    is_past = "voice" not in phrase and not word.endswith(("s", "ing")) and len(plain_forms(word)) > 1
    is_stock_verb = roles.verb in lexicon().lists["stock-verbs"] or (not verb and roles.verb_class != "become")
    return goods.kind == "unknown" or is_past or not is_stock_verb or "source" in phrase


def _is_loose(roles: Roles, goods: Goods) -> bool:
    """Whether a clause lacks the marks of a stated rule: a named thing, and a stock verb or a number."""
    if goods.noun is None or "class" in goods.phrase or (goods.kind == "unknown" and goods.noun.text.islower()):
        return True
    has_number = isinstance(goods.amount, int) and any(token.number is not None for token in goods.phrase.tokens)
    return not has_number and (goods.kind == "unknown" or roles.verb not in lexicon().lists["stock-verbs"])


def is_denial(phrase: Phrase) -> bool:
    """Whether a clause says that something does not happen. "You are not Tired any more" says that something does."""
    return "not" in phrase and "ceased" not in phrase and phrase.get("class") != "become"
