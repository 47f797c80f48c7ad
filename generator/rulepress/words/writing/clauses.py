"""English for effects and events."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from rulepress.model.counting import listed
from rulepress.words.english.inflect import plain_verb, singular, with_s
from rulepress.words.english.lexicon import lexicon
from rulepress.words.meaning.facts import CHANGES, PREVENT, SELF, Effect, Occurrence, When
from rulepress.words.meaning.formula import Op
from rulepress.words.meaning.signature import SLOT, Signature
from rulepress.words.writing.phrases import PhraseWriter, Unsayable, is_plural


class ClauseWriter(PhraseWriter):
    def statement(self, effects: Sequence[Effect], as_order: bool = False) -> str:
        """What happens to one party. `as_order` makes it something that "you may" do."""
        who = effects[0].who
        if (order := self._order(effects)) is not None and (as_order or self._reads_better_as_order(effects)):
            return order()
        subject = "" if who == SELF else self.who(who, as_object=as_order)
        self.subject = who
        runs = in_runs(effects, _shares_verb)
        phrases = [self._predicate(run, as_order or is_plural(who), as_order or who == SELF) for run in runs]
        self.subject = None
        if who == SELF and not as_order and phrases[0].startswith("become"):
            subject = "you"
        return " ".join(filter(None, ["have" if as_order and subject else "", subject, listed(phrases)]))

    def can_share(self, first: Effect, second: Effect) -> bool:
        """Whether two effects fit in one statement."""
        is_same_party = first.who == second.who and first.who.pick == second.who.pick
        return is_same_party and all(self._has_subject(effect) and effect.verb != "set" for effect in (first, second))

    def _reads_better_as_order(self, effects: Sequence[Effect]) -> bool:
        effect = effects[0]
        return not self._has_subject(effect) or effect.verb not in CHANGES or effect.verb == "lose"

    def _has_subject(self, effect: Effect) -> bool:
        if effect.verb in CHANGES:
            return effect.verb != "set" and effect.thing not in self.cast.measures
        signature = self.cast.signatures.get(effect.verb)
        return bool(signature and signature.who and self._wording(effect, with_subject=True))

    def _order(self, effects: Sequence[Effect]) -> Callable[[], str] | None:
        """The wording in which the reader does it to someone, if there is one."""
        effect = effects[0]
        if len(effects) > 1 and any(
            (e.verb, e.amount) != (effect.verb, None) or e.verb not in CHANGES for e in effects
        ):
            return None
        if effect.verb == "set":
            return lambda: self._setting(effect)
        if effect.thing in self.cast.measures:
            return lambda: self._adjustment(effect)
        if effect.verb in CHANGES:
            if effect.amount is not None or effect.who == SELF:
                return None
            things = listed([self.name(each.thing) for each in effects])
            frame = "give {} to {}" if effect.verb == "gain" else "remove {} from {}"
            return lambda: frame.format(things, self.who(effect.who, as_object=True))
        if wording := self._wording(effect, with_subject=False):
            return lambda: self._filled(wording, effect)
        return None if self._has_subject(effect) else lambda: self._deed(effect)

    def _setting(self, effect: Effect) -> str:
        assert effect.amount is not None
        gauge = f"{self.whose(effect.who)} {self.name(effect.thing, plural=effect.thing not in self.cast.measures)}"
        level = self.cast.level(effect.who, effect.thing)
        if effect.amount in (Op("*", (2, level)), Op("*", (level, 2))):
            return f"double {gauge}"
        self.subject = effect.who
        amount, self.subject = self.amount(effect.amount), None
        return f"set {gauge} to {amount}"

    def _adjustment(self, effect: Effect) -> str:
        one, many = (*self.cast.game.verbs[effect.thing].unit, "", "")[:2]
        amount = self.counted(effect.amount or 0, one, many or one)
        frame = "add {} to {} {}" if effect.verb == "gain" else "subtract {} from {} {}"
        return frame.format(amount, self.whose(effect.who), self.name(effect.thing))

    def _deed(self, effect: Effect) -> str:
        if effect.verb == PREVENT:
            return "nothing happens"
        if effect.verb == "act":
            return f"take {self.counted(effect.amount or 1, self.name(effect.thing), self.name(effect.thing, True))}"
        if effect.verb == "end":
            return f"end the {self.name(effect.thing)}"
        name = self.name(effect.verb)
        return f"use {name}" if effect.who == SELF else f"use {name} on {self.who(effect.who, as_object=True)}"

    def _predicate(self, run: Sequence[Effect], is_plain: bool, is_order: bool) -> str:
        effect = run[0]
        if effect.verb not in CHANGES:
            verb, _, rest = self._wording(effect, with_subject=True).partition("}")[2].strip().partition(" ")
            verb = {"is": "be" if is_order else "are"}.get(verb, plain_verb(verb)) if is_plain else verb
            rest = rest.replace("their ", "your ") if effect.who == SELF else rest
            return self._filled(f"{verb} {rest}".strip(), effect)
        things = [self._goods(each) for each in run]
        verb = effect.verb
        if effect.amount is None and effect.thing in self.cast.game.conditions:
            if verb == "lose" and not is_order:
                return f"{'are' if is_plain else 'is'} no longer {listed(things, 'or')}"
            verb = "become" if verb == "gain" else verb
        return f"{verb if is_plain else with_s(verb)} {listed(things)}"

    def _goods(self, effect: Effect) -> str:
        if effect.amount is None:
            return self.name(effect.thing)
        one, many = self.name(effect.thing), self.name(effect.thing, plural=True)
        level = self.cast.level(effect.who, effect.thing)
        if effect.amount == level and effect.verb != "gain":
            return f"all {self.whose(effect.who)} {many}"
        if effect.amount == Op("down", (level, 2)) and effect.verb != "gain":
            return f"half {self.whose(effect.who)} {many}, rounded down"
        return self.counted(effect.amount, one, many)

    def _wording(self, effect: Effect, with_subject: bool) -> str:
        """The verb's first `says` of one shape: starting with its target, or not."""
        signature = self.cast.signatures.get(effect.verb)
        if signature is None:
            return ""
        needed = signature.spoken - ({signature.who} if effect.who == SELF else set())
        fitting = [wording for wording in signature.says if needed <= set(SLOT.findall(wording))]
        shaped = [wording for wording in fitting if wording.startswith(f"{{{signature.who}}} ") == with_subject]
        is_worse = not with_subject and effect.who == SELF and len(shaped) < len(fitting)
        return "" if is_worse else next(iter(shaped), "")

    def _filled(self, wording: str, effect: Effect) -> str:
        signature = self.cast.signatures[effect.verb]
        before, slot, after = wording.partition(f"{{{signature.amount}}}")
        if slot and effect.amount is not None:
            noun = next(iter(after.split()), "")
            noun = noun if noun.isalpha() and noun not in lexicon().lists["grammatical"] else ""
            one = singular(noun)
            wording = before + self.counted(effect.amount, one, noun) + after.replace(f" {noun}", "", bool(noun))
        return self.fill(wording, {signature.who: effect.who, **effect.rest}, reader="yourself")

    def event(self, when: When) -> str:
        first = when.occurrences[0] if when.occurrences else Occurrence("")
        if first.verb in lexicon().lists["periods"] and len(when.occurrences) == 1 and when.timing != "instead":
            if when.timing == "later":
                return f"at the start of the next {first.verb}"
            end, whose = "end" if when.timing == "after" else "start", "your" if first.who == SELF else "each"
            return f"at the {end} of {whose} {first.verb}"
        opener = {"instead": "if", "after": "after", "before": "before"}.get(when.timing, "when")
        return f"{opener} {self.happening(when, 'would ' * (when.timing == 'instead'))}"

    def happening(self, when: When, helper: str) -> str:
        verbs = list(dict.fromkeys(occurrence.verb for occurrence in when.occurrences))
        if not verbs:
            raise Unsayable
        who = when.occurrences[0].who
        subject = (
            "anyone" if who is None else self.who(replace(who, scope="one", pick=-1) if who.scope == "every" else who)
        )
        is_plain = bool(helper) or who == SELF
        if verbs[0] in CHANGES and len(verbs) == 1:
            things = [self.name(each.thing, each.thing in self.cast.game.resources) for each in when.occurrences]
            verb, rest = verbs[0], listed(things, "or")
        elif len(verbs) == 1 and (signature := self.cast.signatures.get(verbs[0])) and signature.says:
            return self._worded_happening(signature, subject, helper, is_plain)
        else:
            verb, rest = "use", listed([self.name(each) for each in verbs], "or")
        return f"{subject} {helper}{verb if is_plain else with_s(verb)} {rest}"

    def _worded_happening(self, signature: Signature, subject: str, helper: str, is_plain: bool) -> str:
        opening = f"{{{signature.who}}} "
        wording = next((each for each in signature.says if each.startswith(opening)), signature.says[0])
        wording = wording.removeprefix(opening).replace(f"{{{signature.amount}}} ", "")
        verb, _, rest = wording.partition(" ")
        if SLOT.search(wording):
            raise Unsayable
        if verb.lower() in lexicon().lists["grammatical"]:
            return wording
        return f"{subject} {helper}{plain_verb(verb) if is_plain else with_s(plain_verb(verb))} {rest}".strip()


def in_runs(effects: Sequence[Effect], joins: Callable[[list[Effect], Effect], bool]) -> list[list[Effect]]:
    runs: list[list[Effect]] = []
    for effect in effects:
        if runs and joins(runs[-1], effect):
            runs[-1].append(effect)
        else:
            runs.append([effect])
    return runs


def _shares_verb(run: Sequence[Effect], effect: Effect) -> bool:
    """As in "gain 2 Keys and 1 Map"."""
    is_alike = run[-1].verb == effect.verb and type(run[-1].amount) is type(effect.amount)
    return is_alike and effect.verb in CHANGES and isinstance(effect.amount, int | None)
