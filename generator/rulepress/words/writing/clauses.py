"""English for effects and events."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count, groupby

from rulepress.words.english.inflect import plain_verb, singular
from rulepress.words.english.lexicon import lexicon
from rulepress.words.meaning import formula as f
from rulepress.words.meaning import parties as p
from rulepress.words.meaning.facts import AMOUNT, CHANGES, LASTING, MOVES, Effect, Occurrence, When
from rulepress.words.meaning.parties import SELF, SUBJECT, Who
from rulepress.words.meaning.signature import SLOT
from rulepress.words.writing.phrases import PhraseWriter, Unsayable, listed


def is_fixed(effect: Effect) -> bool:
    return isinstance(effect.amount, int | None)


def with_filters(effect: Effect) -> Effect:
    """Restates "if Tired, each Guest ..." as "each Guest who is Tired ..."."""
    who = effect.who
    plain = (each for each in effect.tests if f.X not in f.variables(each.test))
    is_own = (each for each in plain if p.unfiltered(who) in p.parties_in(each.test)[: 1 + each.limits])
    filters = [each for each in is_own if each.limits or who.is_several]
    where = f.all_of(p.about(each.test, p.MEMBER, p.unfiltered(who)) for each in filters)
    is_part = who.scope != "every" and not all(each.limits for each in filters)
    who = p.narrowed(who, where) if is_part else replace(who, where=where) if filters else who
    return replace(effect, who=who, frames=tuple(frame for frame in effect.frames if frame not in filters))


class ClauseWriter(PhraseWriter):
    def statement(self, effects: Sequence[Effect], as_order: bool = False) -> str:
        """What happens to one party. `as_order` makes it something that "you may" do."""
        first, who = effects[0], effects[0].who
        are_states = who != SELF and first.verb in CHANGES and all(e.amount is None for e in effects)
        are_states &= len({each.verb for each in effects}) == 1
        if are_states and not first.lasts and (as_order or first.verb == "lose"):
            frame = "give {} to {}" if first.verb == "gain" else "remove {} from {}"
            return frame.format(listed([self.name(each.thing) for each in effects]), self.whom(who))
        if len(effects) == 1 and (not self.has_subject(first) or self._wording(first, with_subject=False)):
            doer = self._doer(first)
            is_order = (doer or SELF) == self.asked or (not doer and as_order)
            subject, self.subject = "" if is_order else self.who(doer or SELF), doer
            words = f"{subject} {self.agreeing(self._order(first), None if is_order else doer)}".strip()
        else:
            doer, is_asked = who, p.unfiltered(who) == self.asked
            name = self.whom if as_order and who != SELF else self.who
            subject, self.subject = "" if is_asked else name(who), who
            runs = groupby(effects, lambda e: (e.verb, type(e.amount)) if e.verb in CHANGES and is_fixed(e) else id(e))
            is_order = as_order or is_asked
            phrases = [self.agreeing(self._predicate([*run], is_order), None if is_order else who) for _, run in runs]
            subject = "you" if who == SELF and not as_order and phrases[0].startswith(("become", "have")) else subject
            words = " ".join(filter(None, ["have" if as_order and subject else "", subject, listed(phrases)]))
        self.subject, self.last_doer = None, doer or SELF
        self._remember(effects[-1])
        times = "" if first.times == 1 else " twice" if first.times == 2 else f" {self.say('short', first.times)} times"
        return words + times + (f" {self.how_long(first)}" if first.lasts not in ("", LASTING) else "")

    def _remember(self, effect: Effect) -> None:
        """What later words can look back to: "that card", "each card discarded", "that many", "if you do"."""
        cards = effect.drawn or effect.who
        self.introduced |= {cards.pick} if effect.drawn else set()
        with suppress(Unsayable):
            self.handled[p.unfiltered(cards)] = self.say("handled", effect.verb)
        is_taken = effect.verb in ("lose", "pay") and self.cast.level(effect.who, effect.thing) == effect.amount
        self.last_size = effect.amount or 0 if is_taken else 0
        in_full = [f.compare(op, p.size(cards), cards.count) for op in ("==", ">=")] if cards.count != 1 else []
        self.outcomes = {*(in_full or [p.exists(cards)])} if effect.verb in MOVES and cards.scope in p.CHOSEN else set()

    def has_subject(self, effect: Effect) -> bool:
        if effect.verb in CHANGES:
            return effect.verb != "set" and effect.thing not in (*self.cast.measures, AMOUNT)
        return bool(self._wording(effect, with_subject=True))

    def _doer(self, effect: Effect) -> Who | None:
        """Whoever does it in the reader's place: the one who chooses, or each holder in turn."""
        who = effect.who
        is_holder = who.holder and who.holder.pick and who.chooser in (None, p.RANDOM, p.unfiltered(who.holder))
        is_holder = is_holder and (who.chooser or who.scope not in p.CHOSEN)
        found = effect.rest.get("actor") or (who.holder if is_holder else who.chooser)
        return found if isinstance(found, Who) and found != p.RANDOM and effect.verb != "create" else None

    def _order(self, effect: Effect) -> str:
        if wording := self._wording(effect, with_subject=False):
            return self._filled(wording, effect)
        if effect.verb in self.cast.signatures:
            return f"use {self.name(effect.verb)}" + ("" if effect.who == SELF else f" on {self.whom(effect.who)}")
        return self.say("order", effect)

    def _predicate(self, run: Sequence[Effect], is_order: bool) -> str:
        effect = run[0]
        if effect.verb not in CHANGES:
            verb, _, rest = self._wording(effect, with_subject=True).partition("}")[2].strip().partition(" ")
            rest = rest.replace("their ", "your ") if effect.who == SELF else rest
            return self._filled(f"{plain_verb(verb)} {rest}".strip(), effect)
        if effect.thing == "cost":
            return f"cost {self.say('short', effect.amount)} {'more' if effect.verb == 'gain' else 'less'}"
        sign = "+-"[effect.verb != "gain"] if effect.lasts and effect.amount else ""
        things, verb = [sign + self.goods(each) for each in run], effect.verb
        if effect.amount is None and self.be_or_have(effect.thing) == "be" and (verb == "gain" or not is_order):
            return f"become {listed(things)}" if verb == "gain" else f"be no longer {listed(things, 'or')}"
        verb = "have" if effect.lasts == LASTING and (sign or verb == "gain") else "get" if sign else verb
        return f"{verb} {listed(things)}"

    def goods(self, effect: Effect) -> str:
        if effect.amount is None:
            return self.name(effect.thing)
        level, many = self.cast.level(effect.who, effect.thing), self.plural(effect.thing)
        part = {level: "all {} {}", f.Op("down", (level, 2)): "half {} {}, rounded down"}.get(effect.amount)
        if part and effect.verb != "gain":
            return part.format(self.whose(effect.who), many)
        return self.say("counted", effect.amount, one=self.name(effect.thing), many=many)

    def units(self, effect: Effect) -> str:
        one, many, *_ = (*self.cast.game.verbs[effect.thing].unit, "", "")
        return self.say("counted", effect.amount, one=one, many=many or one)

    def is_own(self, effect: Effect) -> str:
        return "" if self.cast.level(effect.who, effect.thing) in f.pieces(effect.amount or 0) else self.nothing(effect)

    def own_amount(self, effect: Effect) -> str:
        self.subject = effect.who
        return self.say("amount", effect.amount)

    def wins(self, who: Who) -> str:
        return self.agreeing("win", who)

    def copies(self, effect: Effect) -> str:
        card = effect.rest["card"]
        if isinstance(card, str):
            return self.say("counted", effect.amount, one=self.name(card), many=self.plural(card))
        original = self.fill("{a}", {"a": card})
        one, many = f"copy of {original}", f"copies of {original}"
        return self.say("counted", effect.amount, one=one, many=many)

    def destination(self, effect: Effect) -> str:
        place, holder = effect.rest.get("pile", effect.who), (*effect.who.among[:1], effect.who)[0].holder
        assert isinstance(place, Who)
        is_plain = place.holder == p.OWNER and (effect.who == p.THIS or holder in (SELF, self.subject or SELF))
        place = replace(place, holder=holder or SELF) if is_plain else place
        kind = self.cast.game.piles[place.group].kind
        if kind == "play" and place.holder and place.holder not in (SELF, p.OWNER, self.subject):
            return f"into {self.whose(place.holder)} play area"
        return self.say("into", (kind, effect.rest.get("end", "top")), pile=self.pile(place))

    def _wording(self, effect: Effect, with_subject: bool) -> str:
        """The verb's first `says` of one shape: starting with its target, or not."""
        if (signature := self.cast.signatures.get(effect.verb)) is None:
            return ""
        needed = signature.spoken - ({signature.who} if effect.who == SELF else set())
        fitting = [wording for wording in signature.says if needed <= set(SLOT.findall(wording))]
        shaped = [wording for wording in fitting if wording.startswith(f"{{{signature.who}}} ") == with_subject]
        return "" if not with_subject and effect.who == SELF and len(shaped) < len(fitting) else next(iter(shaped), "")

    def _filled(self, wording: str, effect: Effect) -> str:
        signature = self.cast.signatures[effect.verb]
        before, slot, after = wording.partition(f"{{{signature.amount}}}")
        if slot and effect.amount is not None:
            noun = "".join(w for w in after.split()[:1] if w.isalpha() and w not in lexicon().lists["grammatical"])
            amount = self.say("counted", effect.amount, one=singular(noun), many=noun)
            wording = before + amount + after.replace(f" {noun}", "", bool(noun))
        return self.fill(wording, {signature.who: effect.who, **effect.rest}, reader="yourself")

    def deed(self, effect: Effect) -> str:
        return self.statement([with_filters(effect)])

    def target(self, effect: Effect) -> str:
        return self.who(with_filters(effect).who)

    def how_long(self, effect: Effect) -> str:
        until = effect.lasts or getattr(self.cast.game.conditions.get(effect.thing), "until", "")
        fixed = {LASTING: "while it is in play", "": "for good"}
        return fixed.get(until) or f"until the end of the {self.name(until).lower()}"

    def occasion(self, effect: Effect) -> str:
        with suppress(Unsayable):
            tests = (f", if {self.condition(each.test)}" for each in effect.tests if not each.limits)
            return self.event(effect.when or When("", ())) + "".join(tests)
        return "at another time"

    def event(self, when: When) -> str:
        first = when.occurrences[0] if when.occurrences else Occurrence("")
        if first.verb in lexicon().lists["periods"] - {"act"} and not when.occurrences[1:] and when.timing != "instead":
            owner = dict(first.parties).get(SUBJECT)
            whose = "the next" if when.timing == "later" else self.whose(owner) if owner else "each"
            return f"at the {'end' if when.timing == 'after' else 'start'} of {whose} {first.verb}"
        opener = {"instead": "if", "after": "after", "before": "before"}.get(when.timing, "when")
        return f"{opener} {self.happening(when, 'would ' * (when.timing == 'instead'))}"

    def happening(self, when: When, helper: str) -> str:
        verb, *more = dict.fromkeys(each.verb for each in when.occurrences) or [self.nothing(when)]
        if more and all(each not in self.cast.game.actions for each in (verb, *more)):
            alone = (replace(when, occurrences=(each,)) for each in when.occurrences)
            return listed([self.happening(each, helper) for each in alone], "or")
        given = when.occurrences[0].parties
        picks = count(-len(self.introduced) - 1, -1)
        parties = {role: replace(w, scope="one", pick=next(picks)) if w.scope == "every" else w for role, w in given}
        signature, who = self.cast.signatures.get(verb), parties.get(SUBJECT)
        self.is_about_card = "card" in self.cast.event_roles(verb) and self.cast.event_roles(verb)["card"] == SUBJECT
        if verb in CHANGES and not more:
            words = f"{verb} {listed([self.gauge(each.thing) for each in when.occurrences], 'or')}"
        elif signature and signature.says and not more:
            opening = f"{{{signature.who}}} "
            wording = next((each for each in signature.says if each.startswith(opening)), signature.says[0])
            if not wording.startswith(opening) and signature.who in signature.spoken:
                whom = self.whom(who) if who else "a card" if self.is_about_card else "anyone"
                wording, who = wording.replace(opening.strip(), whom), parties.get(p.ACTOR)
            head, _, rest = wording.removeprefix(opening).replace(f"{{{signature.amount}}} ", "").partition(" ")
            words = self.fill(f"{plain_verb(head)} {rest}".strip(), {})
            if head.lower() in lexicon().lists["grammatical"]:
                return wording
        elif self.is_about_card:
            card, place = self.whom(who) if who else "a card", parties.get(Who("named", "pile"))
            if verb == "move" and place and place.group in self.cast.cards.in_play:
                return f"{card} enters play"
            words, who = f"{'play' if verb == 'act' else verb} {card}", parties.get(p.ACTOR)
        else:
            words = f"use {listed([self.name(each) for each in (verb, *more)], 'or')}"
        return f"{self.who(who) if who else 'anyone'} {helper}{self.agreeing(words, None if helper else who or p.THIS)}"
