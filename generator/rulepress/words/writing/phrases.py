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
        self.handled: dict[Who, str] = {}  # what was done to cards, as in "discarded"
        self.last_size: Formula = 0  # of the last effect, if it varies
        self.outcomes: set[Formula] = set()  # the tests that the last effect came about
        self.subject: Who | None = None
        self.last_doer = self.they = SELF  # the second, once "if they do" has picked them out
        self.asked = SELF  # whom an order is for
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
        return who in (SELF, self.they) or (who == SUBJECT and not self.is_about_card) or is_many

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
        if who == self.they != SELF:
            return "they"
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
        is_subject = p.unfiltered(who) == p.unfiltered(self.subject or self.asked) and who.scope != "named"
        if who in (SELF, p.OWNER, p.THIS, SUBJECT) or is_subject:
            is_card = self.cast.is_cards(who) or (who == SUBJECT and self.is_about_card)
            pronoun = "its" if is_card or self.cast.is_single(who.group) else "their"
            return {SELF: "your", p.OWNER: "its owner's", p.THIS: "this card's"}.get(who, pronoun)
        return (owner := self.who(who)) + ("'" if owner.endswith("s") else "'s")

    def all_but(self, who: Who) -> str:
        """How many of a pile are left out of a choice."""
        size = p.size(p.offered(who))
        kept = (piece.args[1] for piece in f.pieces(who.count) if isinstance(piece, Op) and piece.op == "-")
        return self.needed(next((str(n) for n in kept if f.same_amount(f.apply("-", size, n), who.count)), ""))

    def a_kind(self, id: str) -> str:
        return f"a{'n' * (id[0] in 'aeio')} {self.name(id)}"

    def article(self, who: Who) -> str:
        known = set(self.introduced)
        noun, self.introduced = self.noun(replace(who, holder=None)), known
        is_vowel = noun[0] in "aeioAEIO"
        return "one" if noun == "of them" or not (who.others or self.cast.is_cards(who)) else "a" + "n" * is_vowel

    def each(self, who: Who) -> str:
        return f"each {self.several(who, is_plural=False)}"

    def several(self, who: Who, is_plural: bool = True) -> str:
        """Those that are counted."""
        is_part = who.is_pool and len(who.among) == 1
        done = self.handled.get(p.unfiltered(who.among[0] if is_part else who), "" if who.is_pool else "chosen")
        kind = Who("every", p.CARDS, where=who.where if is_part else f.ALWAYS)
        return f"{self.noun(kind, is_plural)} {done}" if done else self.noun(who, is_plural)

    def as_last(self, amount: Formula) -> str:
        return "" if amount == self.last_size else self.nothing(amount)

    def nouns(self, who: Who) -> str:
        return self.noun(who, is_plural=True)

    def noun(self, who: Who, is_plural: bool = False) -> str:
        """With all that describes it: "other Rat cards in your hand that cost 2 or more"."""
        if who.among[1:] and all(part.where == who.parts[0].where and part.holder == SELF for part in who.parts):
            piles = listed([self.pile(part).removeprefix("your ") for part in reversed(who.parts)], "or")
            return f"{self.noun(Who('every', p.CARDS, where=who.parts[0].where), is_plural)} from your {piles}"
        if who.among[1:]:
            return listed([self.noun(part, is_plural) for part in who.parts], "or")
        if who.among:
            whole = "among them" if who.among[0].pick in self.introduced else self.who(who.among[0])
            kind = self.noun(replace(who, group=p.CARDS, among=()), is_plural)
            return "of them" if (who.where, whole) == (f.ALWAYS, "among them") else f"{kind} from {whole}"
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
        if self.outcomes & {test, f.negate(test)}:
            self.they = self.last_doer
            return self.who(self.last_doer) + (" do" if test in self.outcomes else " do not")
        if isinstance(inner := f.negate(test) if is_denied else test, Op) and inner.op in ("and", "or"):
            word = " and " if (inner.op == "and") != is_denied else " or "
            return word.join(self.condition(f.negate(part) if is_denied else part) for part in inner.args)
        return self.say("test", test)

    def about_one(self, test: Formula) -> str:
        words, who = self.say("predication", test), p.parties_in(test)[0]
        return f"{self.who(who)} {self.agreeing(words, who)}"
