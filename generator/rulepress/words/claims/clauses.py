"""The effects that one clause claims, or the event that it names."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from typing import Any

from rulepress.words.claims.events import Events
from rulepress.words.claims.goods import MovedThing
from rulepress.words.claims.own_verbs import pass_over
from rulepress.words.claims.state import meaning_of, need
from rulepress.words.english.inflect import plain_forms
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.pieces import Phrase
from rulepress.words.meaning import formula as f
from rulepress.words.meaning import parties as p
from rulepress.words.meaning.facts import AMOUNT, EVENT_AMOUNT, LASTING, OPAQUE, PREVENT, Effect, Mark, When
from rulepress.words.meaning.parties import SELF, Who
from rulepress.words.scripts.changes import PRICES
from rulepress.words.scripts.values import as_tuple, number

_PARTIES = ("object", "recipient", "donor")


class Clauses(Events):
    def clause(self, phrase: Phrase, subjects: Sequence[Who], reached: Sequence[Effect] = ()) -> list[Effect]:
        """`reached` are earlier effects that its "for each" may also multiply."""
        start, self.mark, self.outcome = len(self.effects), Mark(phrase.at), None
        self.is_denied |= "not" in phrase
        need(("would" not in phrase or self.in_event) and ("ceased" not in phrase or "goods" in phrase))
        try:
            for subject in [*subjects] or (None,):
                self.subject, self.actor = subject, self.asked(subject)
                self.read(phrase, subject=subject)
        finally:
            effects, self.actor = self.since(start), SELF
        need(effects and all(effect.verb != OPAQUE for effect in effects))
        need(not phrase.first("end") or any("end" in effect.rest for effect in effects))
        times = [number(self.read(each, 1)) for key in ("scale", "repeat") for each in phrase.children(key)]
        need(not self.in_event or not (times or "random" in phrase))
        for effect in reached if "scale" in phrase and reached and self.forks.take(False, True) else ():
            effect.repeat(times[0])
        if "random" in phrase:
            blind = self.blindly(picked := effects[0].who)
            effects = [replace(each, who=blind) if each.who == picked else each for each in effects]
        named = phrase.child("subject")
        is_topped_up = len(effects) == 2 and len({(e.verb, e.who, e.thing, e.frames) for e in effects}) == 1
        for effect in effects:
            is_once = effect.verb == "move" and effects[-1].verb == "act"  # it is laid only once
            for each in () if is_once or (is_topped_up and effect is not effects[-1]) else times:
                effect.repeat(each)
            effect.parts = ({"who": named.at} if named and "implied-who" not in effect.flags else {}) | {**effect.parts}
            effect.lasts = LASTING if "lasting" in phrase and effect.thing != AMOUNT else effect.lasts
        for modifier in phrase.children("tail"):
            self.modified(effects, modifier)
        pass_over(phrase, set())
        effects = [replace(each, frames=(*self.implied, *each.frames)) for each in effects]
        self.implied = ()
        if (who := effects[0].who).scope in p.SELECTED and self.cast.is_cards(who) and not who.optional:
            in_full = {f.compare(op, p.size(who), who.count) for op in ("==", ">=")} & self.hints.tests
            is_tested = self.outcome in self.hints.tests
            self.outcome = self.outcome if is_tested else next(iter(in_full), p.exists(who))
        elif (paid := effects[0]).verb in ("lose", "pay") and isinstance(paid.amount, int) and self.game.piles:
            self.outcome = self.outcome or f.compare(">=", self.cast.level(paid.who, paid.thing), paid.amount)
        return effects

    def event(self, phrase: Phrase, happenings: Sequence[Phrase], timing: Any) -> When:
        """Each of the happenings is a clause, or names steps of play."""
        self.in_event, self.zone, self.subject, found = True, "anywhere", None, []
        try:
            for happening in happenings:
                if (clause := happening if happening is phrase else happening.child("clause")) is None:
                    found += self.read(happening)
                    continue
                need("may" not in clause)
                subject = self.read(clause["subject"]) if "subject" in clause else self.subject
                effects = self.clause(clause, as_tuple(subject or (SELF if clause.token.word.endswith("ing") else ())))
                if [effect.verb for effect in effects] == ["move", "act"]:  # playing a card is both
                    effects = effects[:1] if "move" in self.hints.events else effects[1:]
                found += map(self.as_event, effects)
        finally:
            self.in_event, self.zone, self.last_verb = False, "", None
        found = [e if p.SUBJECT in dict(e.parties) else replace(e, parties=found[-1].parties) for e in found]
        self.awaited = {each.verb for each in found}
        need(phrase.token.word != "if" or not self.hints.labels or self.awaited & self.hints.events)  # it is a test
        self.has_event = bool(need(found and not self.is_denied))
        is_foreseen = "would" in happenings[0] or "would" in (happenings[0].peek("clause") or ())
        timing = self.forks.take("instead", "before") if is_foreseen else happenings[0].get("timing") or timing
        return When(timing, tuple(found), Mark(phrase.at))

    def by_class(self) -> None:
        """A clause about goods: the class of its verb says what becomes of them. See lexicon/verbs.yaml."""
        phrase, names, start = self.phrase, self.names, len(self.effects)
        keys = [key for key, _ in phrase.shape.features if key in (*_PARTIES, "price", "by", "to", "target", "origin")]
        need(len(keys) == len({*keys}))  # of two prices or two recipients, one would be lost
        need(phrase.token.terms.get("@label") not in self.hints.labels or "@verb" in phrase.token.terms)
        lemma, verb_class, shared = self._verb(phrase)
        is_alone = not any([*map(self.name, _PARTIES), self.subject])
        if phrase.get("voice") == "receiving":
            names["object"], self.subject = self.subject or SELF, self.in_zone("play", partial(self.name, "agent"))
        names["object"] = names["object"] or (shared if is_alone else None)
        is_caused = self.in_event and names["donor"] and verb_class in ("lose", "gain", "take", "suffer")
        cause, names["donor"] = ({"source": names["donor"]}, None) if is_caused else ({}, names["donor"])
        self.last_verb = lemma, verb_class, names["object"] or names["recipient"]
        listed = self._goods(phrase, verb_class)
        names["passive"] = 1 if phrase.get("voice") == "passive" and not self.subject else None
        need(listed or self.freely(lemma, verb_class, None))
        for moved in listed:
            self._move(lemma, verb_class, moved)
        for effect in self.effects[start:]:
            effect.rest = {**effect.rest, **cause}
        concerned = [who for effect in self.effects[start:] for who in effect.parties]
        for who in (each for key in ("donor", "recipient") for each in as_tuple(names[key] or ())):
            need(
                who in concerned
                or not (isinstance(who, Who) and who.others)
                or self.in_event
                or AMOUNT in self.hints.ids
            )
        if "price" in phrase:
            is_bought, first = verb_class in ("buy", "gain", "take", "mend"), self.since(start)
            names |= dict.fromkeys((*_PARTIES, "by", "to"))
            for moved in self.name("price"):
                self._move("", "pay" if is_bought else "gain", moved)
            others, first[0].flags = self.since(start), first[0].flags - {"plain-loss"}
            for effect in others if "unit-price" in phrase else ():
                effect.repeat(first[0].amount or 1)
            self.effects += [*others, *first] if is_bought else [*first, *others]

    def _verb(self, phrase: Phrase) -> tuple[str, str, Any]:
        """Its plain form and its class; and for a clause with no verb, the last one's object."""
        english, verb, last = lexicon(), phrase.child("verb"), self.last_verb
        if "elided" in phrase and last and (last[0] not in "+-" or "n" in phrase["goods"]["item"]):
            return last
        if "signed" in phrase:
            sign = "+-"[(phrase if "sign" in phrase else phrase["goods"]).first("sign") == "minus"]
            return sign, sign, last[2] if last else None
        lemma = (verb.get("lemma") or verb["word"].token.terms.get("@verb", "")) if verb else ""
        found = phrase.get("class") or english.verb_classes.get(lemma, "own" if verb else "gain")
        has_taker = any(key in phrase for key in ("recipient", "object", "target"))
        is_undone = "ceased" in phrase or (self.is_denied and not verb)
        particle = "to" * ("to" not in phrase and "by" not in phrase) if has_taker else phrase.get("particle")
        for word in (particle, "undone" * is_undone, phrase.get("voice")):
            key = f"{lemma} {word}"
            usual = english.particles.get(f"{found} {word}", found)
            found = english.verb_classes.get(key) or english.particles.get(key, usual)
        self.is_denied &= found != "cease" or bool(verb and not is_undone)
        return lemma, found, None

    def _goods(self, phrase: Phrase, verb_class: str) -> list[MovedThing]:
        listed = self.name("goods") or [MovedThing(each) for each in phrase.children("by")]
        is_none = "none" in (phrase.peek("goods") or ()) or any("none" in moved.phrase for moved in listed)
        self.is_denied |= is_none and verb_class != "cease"
        gauges = [(key, gauge) for key in ("target", "origin") for gauge in self.name(key) or ()]
        for moved in listed:
            moved.frames *= verb_class != "cease" and "not" not in phrase  # "no longer Tired or Lost" means neither
            is_copied = verb_class == "gain" and moved.owner not in (None, SELF, self.subject) and "by" not in phrase
            is_level = moved.amount is None and self.cast.is_counted(moved.thing) and verb_class != "set"
            if is_level and (is_copied or gauges):
                whose = self.pool(moved.owner or SELF)  # "gain their Might", "add your Maps to your Keys"
                moved.amount, moved.owner = number(self.builtin("sum", [self.level(whose, moved.thing)])), None
                moved.thing = "" if gauges else moved.thing
            for key, gauge in gauges:  # "add 2 to your Keys"
                if verb_class == "set":
                    self.names["to"] = self.level(gauge.owner, gauge.thing)
                    continue
                need(moved.thing in ("", gauge.thing))
                self.names["recipient" if key == "target" else "donor"] = gauge.owner
                moved.thing, moved.noun = gauge.thing, moved.noun if moved.unit else gauge.noun
        return list(listed)

    def _move(self, lemma: str, verb_class: str, moved: MovedThing) -> None:
        phrase, start, english, ids = self.phrase, len(self.effects), lexicon(), self.hints.ids
        self.names |= {"moved": moved, "owner": moved.owner}
        recent = [*(each.thing for each in self.effects[-1:] if "instead" in phrase), self.last_thing]
        counted = next(filter(self.cast.is_counted, [*recent, *(each.thing for each in reversed(self.effects))]), "")
        named = {usage.verb for usage in self.vocabulary.usages if lemma in (usage.head, usage.verb) and lemma != "+"}
        follows_own = any(effect.verb in self.cast.signatures for effect in self.effects[-1:])
        may_be_own = moved.unit and named & ids if moved.thing else moved.unit or named or follows_own or not counted
        is_price = self.is_paying or "@braced" in moved.phrase.token.tags or (lemma == "pay" and not counted)
        if is_price and not (moved.thing or moved.noun):  # a bare number, or one with a sign
            payer, may_be_own = "this" if "sign" in moved.phrase else "self", False
            moved.thing = need(self.cast.cards.usual_price(payer))
        may_adjust = AMOUNT in ids and not self.in_event
        if may_adjust and (self.has_event or self.implied) and verb_class in english.lists["adjusting"]:
            moved.thing, may_be_own = AMOUNT, False
        need(moved.thing or moved.unit or follows_own or counted or lemma not in ("+", "-"))
        need(moved.thing or moved.unit or moved.amount != 0)  # nothing would be left of it to compare
        is_lessened = may_be_own or (verb_class in english.lists["less"] and moved.phrase.has_word("less", "fewer"))
        need(not is_lessened or may_adjust or lemma == "-" or moved.phrase.get("sign") != "minus")
        if not (may_be_own and self.freely(lemma, verb_class, moved)):
            if not moved.thing and (moved.unit == "damage" or (not moved.unit and (lemma == "heal" or not counted))):
                verb_class, moved.thing = english.particles.get(f"{verb_class} damage", ""), self.vital()
            moved.thing = moved.thing or need("" if moved.unit else counted)
            need(moved.thing in ids or moved.thing not in self.game.playable)
            self.of(meaning_of(need(english.class_meanings.get(verb_class))))
        amount = phrase.peek("by") or phrase.peek("to") or moved.phrase.peek("n") or moved.phrase
        who = next(filter(None, map(phrase.peek, _PARTIES)), moved.phrase.peek("owner"))
        places = {name: at.at for name, at in {"verb": phrase.peek("verb"), "amount": amount, "who": who}.items() if at}
        is_standing = self.hints.is_ability and not self.hints.is_trigger and LASTING in ids
        for effect in self.effects[start:]:
            effect.parts = places | ({"thing": (moved.noun.start, moved.noun.end)} if moved.noun else {})
            effect.flag("faint", when=_is_faint(phrase, lemma, moved))
            effect.flag("plain-loss", when=verb_class in ("lose", "-", "lower"))
            is_defined = (effect.verb, effect.who) == ("set", p.THIS) and moved.thing not in self.hints.stats
            effect.verb = "gain" if is_standing and is_defined else effect.verb  # with none printed, it starts from 0
            is_change = is_defined or lemma in ("get", "gain") or "by" in phrase or "sign" in moved.phrase
            effect.lasts = LASTING if is_standing and is_change else ""
        if may_adjust and moved.thing != AMOUNT and moved.phrase.has_word(*english.lists["comparatives"]):
            for effect in self.since(start):  # "this takes 1 less damage" changes an event, which it also names
                event = When("before", (self.as_event(replace(effect, amount=None)),), effect.mark)
                need(not (self.has_event and self.subject and (self.awaited - {effect.verb} or self.subject.pick)))
                way = "lose" if moved.phrase.get("sign") == "minus" else "gain"
                way = "set" if EVENT_AMOUNT in f.variables(effect.amount or 0) else way  # "twice as many"
                self.emit(Effect(way, SELF, AMOUNT, effect.amount, parts=effect.parts), [event] * (not self.has_event))

    def deed(self, verb: str, who: Any = None, thing: str | None = None, amount: f.Formula | None = None) -> None:
        """An effect that has only a name: an action, a step of play, a keyword."""
        token = self.phrase["deed"].token if "deed" in self.phrase else None
        is_named = token and (named := self.cast.named(verb)) and named.name and token.text[0].isupper()
        signature = self.cast.signatures.get(verb) if token else None
        need(not signature or ((who or not signature.spoken) and {*PRICES}.isdisjoint(signature.takes)))
        need((not token or is_named or verb in self.hints.ids) and (verb != PREVENT or self.has_event))
        for each in as_tuple(who or self.subject or SELF):
            n = amount or (1 if self.cast.is_counted(thing or "") else None)
            doer = {"actor": self.subject} if token and who and self.subject else {}
            self.emit(effect := Effect(verb, each, thing or "", n, doer))
            effect.flag("faint", when=token and ("may" in self.phrase or token.word.endswith(("ing", "ed"))))
            effect.flag("implied-who", when=not who and not self.subject)
        self.is_denied ^= verb == "distinct"
        self.outcome = f.Var("call", (verb,)) if verb in self.cast.valued else None

    def past(self, ago: Any = None) -> f.Formula:
        """How often something has happened. Without the log, scripts keep count in ways that are not known."""
        known, clause = len(self.mentioned), self.phrase["c"]
        event, *more = copy(self).event(clause, [clause], "").occurrences
        need(event.verb in self.hints.logged or self.hints.events.isdisjoint(each.verb for each in (event, *more)))
        del self.mentioned[known:]
        cards = [who for _, who in event.parties if who != SELF]
        if more or event.thing or ago is None or not self.hints.logged or not all(who.is_pool for who in cards):
            return f.UNKNOWN
        doer = SELF if self.phrase.has_word("you") else None
        fitting = f.all_of(self.cast.fits(p.MEMBER, who) for who in cards)
        return p.size(p.narrowed(p.past(event.verb, ago, doer), fitting))

    def echo(self, last: int = 0, who: Who | None = None) -> None:
        """The last clause again, as in "so does each Guest"; or that many of the last effects."""
        for effect in self.effects[-last:] if last else [e for e in self.effects if e.mark == self.effects[-1].mark]:
            self.emit(replace(effect, who=who or self.subject or effect.who, frames=(), parts={}))

    def draws(self, cards: Who, is_any: int = 1) -> None:
        """ "Draw a Spell" takes the first that comes. As an event, it is any draw of one."""
        if self.in_event:
            return self.emit(Effect("draw", self.subject or SELF, rest={"card": cards}))
        is_plain = replace(cards, scope="every", count=1, chooser=None) == self.place("deck")
        if is_plain and cards.scope in ("one", "some", "top") and not (cards.chooser and self.forks.take(False, True)):
            return self.emit(Effect("draw", self.subject or SELF, amount=cards.count))
        need(is_any)  # to "take" cards is only to draw them if they are the deck's next
        if cards.scope in ("one", "some") and cards.where != f.ALWAYS:
            cards = self.mention(self.forks.take(replace(cards, scope="top"), replace(cards, chooser=p.RANDOM), cards))
        self.builtin("move", [cards, self.pile("hand", self.actor)])


def _is_faint(clause: Phrase, lemma: str, moved: MovedThing) -> bool:
    """Whether a clause could be colour that happens to use a term: "you found a key", "take two"."""
    if any(token.kind in ("digits", "icon") for token in clause.tokens):
        return False
    word, is_stock = clause["verb"].token.word if "verb" in clause else "", lemma in lexicon().lists["stock-verbs"]
    if moved.noun is None or ("elided" in clause and moved.amount is None and moved.unit):
        return "pronoun" in moved.phrase or lemma in ("take", "give") or not is_stock
    is_past = "voice" not in clause and not word.endswith(("s", "ing")) and len(plain_forms(word)) > 1
    return not moved.noun.text[0].isupper() and (is_past or (bool(word) and not is_stock))
