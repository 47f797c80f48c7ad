"""English for people, cards, amounts and tests, by the tables of english/lexicon/writing.yaml."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from string import Formatter
from typing import Any

from rulepress.words.english.inflect import with_s
from rulepress.words.english.lexicon import lexicon
from rulepress.words.meaning import formula as f
from rulepress.words.meaning import parties as p
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.facts import Effect
from rulepress.words.meaning.formula import Formula, Op, Var
from rulepress.words.meaning.parties import SELF, SUBJECT, Who
from rulepress.words.meaning.signature import SLOT


class Unsayable(Exception):
    """Part of a script has no plain English."""


def listed(words: Sequence[str], joint: str = "and") -> str:
    return f" {joint} ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def _bound(pattern: Any, value: Any) -> dict[str, Any] | None:
    """The letters of a pattern, if it fits."""
    if isinstance(pattern, str):
        is_letter = len(pattern) == 1 and pattern.islower() and (pattern not in "nm" or isinstance(value, int))
        return {pattern: value} if is_letter else {} if pattern == str(value) else None
    match value:
        case Op(head, parts) | Var(head, parts):
            value = (head, *parts)
        case Who():
            value = value.scope, value.count
        case Effect():
            value = value.verb, value.who, value.thing, value.amount
    found = list(map(_bound, pattern, value)) if isinstance(value, tuple) and len(value) == len(pattern) else [None]
    return None if None in found else {name: part for each in found for name, part in (each or {}).items()}


class PhraseWriter(Formatter):
    """Remembers whom it has introduced, so as to say "that Guest" the second time."""

    def __init__(self, cast: Cast) -> None:
        self.cast = cast
        self.introduced: set[int] = set()
        self.rolled: set[Var] = set()  # the rolls that have a sentence of their own
        self.subject: Who | None = None
        self.is_about_card = False  # the event is

    def say(self, table: str, value: Any, **given: Any) -> str:
        for pattern, template in lexicon().writing[table]:
            if (letters := _bound(pattern, value)) is not None:
                known = set(self.introduced)
                with suppress(Unsayable):
                    return self.format(template, it=value, **letters, **given).strip()
                self.introduced = known
        raise Unsayable

    def format_field(self, value: Any, spec: str) -> str:
        writer = partial(self.say, spec) if spec in lexicon().writing else getattr(self, spec) if spec else str
        return str(writer(value))

    def needed(self, words: str) -> str:
        return words or self.nothing(words)

    def nothing(self, _: object) -> str:
        raise Unsayable

    def unrolled(self, roll: Var) -> str:
        return self.nothing(roll) if roll in self.rolled else ""

    def less_one(self, n: int) -> str:
        return str(n - 1)

    def name(self, id: str) -> str:
        named = self.cast.named(id)
        cards = self.cast.cards
        plain = id.capitalize() if id in cards.types else id if id in cards.columns else ""
        return named.label if named else self.needed(plain)

    def plural(self, id: str) -> str:
        regular = self.name(id) if self.cast.is_counted(id) else with_s(self.name(id))
        return getattr(self.cast.named(id), "plural", "") or regular

    def gauge(self, id: str) -> str:
        return self.plural(id) if id in self.cast.game.resources else self.name(id)

    def be_or_have(self, id: str) -> str:
        return "be" if id in self.cast.game.conditions and p.CARDS not in self.cast.holders(id) else "have"

    def not_be_or_have(self, id: str) -> str:
        return "be not" if self.be_or_have(id) == "be" else "do not have"

    def is_plural(self, who: Who) -> bool:
        is_many = who.is_several and (who.scope != "every" or self._is_class(who))
        return who == SELF or (who == SUBJECT and not self.is_about_card) or is_many

    def _is_class(self, who: Who) -> bool:
        return who.group == p.CARDS or len(who.among) == 1

    def agreeing(self, words: str, who: Who | None) -> str:
        """Its first word is a verb. With nobody, it is left as an order."""
        verb, space, rest = words.partition(" ")
        verb = verb if who is None else {"be": "are"}.get(verb, verb) if self.is_plural(who) else with_s(verb)
        return verb + space + rest

    def whom(self, who: Who) -> str:
        return {"you": "yourself", "they": "them"}.get(words := self.who(who), words)

    def who(self, who: Who) -> str:
        if who.scope in ("self", "named", "the"):
            names = {SELF: "you", SUBJECT: "that card" if self.is_about_card else "they", p.ACTOR: "the attacker"}
            name = self.name(who.group) if who.scope == "the" else who.group
            return names.get(who) or ("your opponent" if who.others else f"the {name}")
        if who.scope in p.SELECTED and who.pick in self.introduced:
            kind = Who(who.scope, p.CARDS if self.cast.is_cards(who) else who.group)
            return f"those {self.nouns(kind)}" if who.is_several else f"that {self.noun(kind)}"
        self.introduced.add(who.pick)
        if who.scope == "every" and self._is_class(who):
            return "the rest" if who.others else "the chosen " * bool(who.among) + self.nouns(replace(who, among=()))
        if who.scope == "every" and who.group in self.cast.cards.away and who.where == f.ALWAYS:
            return self.pile(who)
        return self.say("party", who).replace("an other ", "another ").replace(" of of ", " of ")

    def whose(self, who: Who) -> str:
        is_subject = self.subject and p.unfiltered(who) == p.unfiltered(self.subject) and who.scope != "named"
        if who in (SELF, p.OWNER, p.THIS, SUBJECT) or is_subject:
            is_card = self.cast.is_cards(who) or (who == SUBJECT and self.is_about_card)
            pronoun = "its" if is_card or self.cast.is_single(who.group) else "their"
            return {SELF: "your", p.OWNER: "its owner's", p.THIS: "this card's"}.get(who, pronoun)
        return (owner := self.who(who)) + ("'" if owner.endswith("s") else "'s")

    def a_kind(self, id: str) -> str:
        return f"a{'n' * (id[0] in 'aeio')} {self.name(id)}"

    def article(self, who: Who) -> str:
        is_vowel = self.noun(replace(who, holder=None))[0] in "aeioAEIO"
        return "one" if len(who.among) == 1 or not (who.others or self.cast.is_cards(who)) else "a" + "n" * is_vowel

    def each(self, who: Who) -> str:
        return f"each {self.noun(who)}" if who.scope == "every" and not who.among else "each card chosen"

    def several(self, who: Who) -> str:
        return self.nouns(who) if who.scope == "every" and not who.among else "cards chosen"

    def nouns(self, who: Who) -> str:
        return self.noun(who, is_plural=True)

    def noun(self, who: Who, is_plural: bool = False) -> str:
        """With all that describes it: "other Rat cards in your hand that cost 2 or more"."""
        if who.among:
            return listed([self.noun(part, is_plural) for part in who.parts], "or") if who.among[1:] else "of them"
        kinds = [test for test in f.conjuncts(who.where) if {var.kind for var in f.variables(test)} == {"is"}]
        words = ["other"] * who.others + ["random"] * (who.chooser == p.RANDOM)
        for test in kinds:
            names = [self.name(str(var.of[1])) for var in f.variables(test)]
            words.append("non-" * (isinstance(test, Op) and test.op == "not") + listed(names, "or"))
        is_cards, is_in_play = self.cast.is_cards(who) or not who.group, who.group in self.cast.cards.in_play
        last = str(kinds[-1].of[1]) if kinds and isinstance(kinds[-1], Var) else ""
        is_named = last and (is_in_play or last in self.cast.game.cards)
        head, words = (last, words[:-1]) if is_named else ("" if is_cards else who.group, words)
        words.append("card" + "s" * is_plural if not head else self.plural(head) if is_plural else self.name(head))
        if who.holder and is_in_play and (who.holder.others or who.holder.pick or not who.holder.group):
            holder = replace(who.holder, scope="one") if who.holder.is_pool else who.holder
            pronoun = "you" if holder == SELF else "they" if holder == self.subject else ""
            words.append(f"{pronoun} control" if pronoun else f"that {self.who(holder)} controls")
        elif who.group in self.cast.game.piles:
            preposition = "in" if who.scope == "every" else "from"
            words.append("in play" * (not is_named) if is_in_play else f"{preposition} {self.pile(who)}")
        if rest := [self.say("predication", test) for test in f.conjuncts(who.where) if test not in kinds]:
            rest = [self.agreeing(each, SELF if is_plural else p.THIS) for each in rest]
            words += ["that" if is_cards else "who", listed(rest)]
        return " ".join(filter(None, words))

    def pile(self, place: Who) -> str:
        pile = self.cast.game.piles.get(place.group)
        name = (pile.name or self.say("piles", pile.kind or pile.label)) if pile else self.nothing(place)
        return f"{self.whose(place.holder) if place.holder else 'the'} {name}"

    def fill(self, wording: str, given: Mapping[str, object], reader: str = "you") -> str:
        """A verb's wording, with its slots filled in."""

        def argument(value: object) -> str:
            if isinstance(value, Who):
                return reader if value == SELF else self.whom(value)
            return self.cast.label(value) if isinstance(value, str) else self.say("amount", value)

        return SLOT.sub(lambda slot: argument(given.get(slot[1], f.UNKNOWN)), wording)

    def call(self, call: Formula) -> str:
        signature = self.cast.signatures.get(str(call.of[0])) if isinstance(call, Var) and call.kind == "call" else None
        if not (signature and signature.says and isinstance(call, Var)):
            raise Unsayable
        spoken = [name for name in signature.takes if name in signature.spoken]
        return self.fill(signature.says[0], dict(zip(spoken, call.of[1:], strict=False)))

    def condition(self, test: Formula) -> str:
        is_denied = isinstance(test, Op) and test.op == "not"
        if isinstance(inner := f.negate(test) if is_denied else test, Op) and inner.op in ("and", "or"):
            word = " and " if (inner.op == "and") != is_denied else " or "
            return word.join(self.condition(f.negate(part) if is_denied else part) for part in inner.args)
        return self.say("test", test)

    def about_one(self, test: Formula) -> str:
        words, who = self.say("predication", test), p.parties_in(test)[0]
        return f"{self.who(who)} {self.agreeing(words, who)}"
