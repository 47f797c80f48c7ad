"""English for people, amounts and tests."""

import re
from collections.abc import Mapping

from rulepress.words.english.inflect import with_s
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.facts import CHOSEN, MEMBER, SELF, SUBJECT, Who
from rulepress.words.meaning.formula import Formula, Op, Var, X
from rulepress.words.meaning.signature import SLOT


class Unsayable(Exception):
    """Part of a script has no plain English."""


def is_plural(who: Who) -> bool:
    return who.scope in ("self", "any") or who == SUBJECT or (who.scope in ("up_to", "some") and who.count != 1)


class PhraseWriter:
    """Remembers whom it has introduced, so as to say "that Guest" the second time."""

    def __init__(self, cast: Cast) -> None:
        self.cast = cast
        self.introduced: set[int] = set()
        self.subject: Who | None = None

    def name(self, id: str, plural: bool = False) -> str:
        named = self.cast.named(id)
        if named is None:
            raise Unsayable
        if not plural:
            return named.label
        return named.plural or (named.label if id in self.cast.game.resources else with_s(named.label))

    def who(self, who: Who, as_object: bool = False) -> str:
        if who.scope == "self":
            return "yourself" if as_object else "you"
        if who == SUBJECT:
            return "them" if as_object else "they"
        if who.scope == "named":
            return "the attacker" if who.group == "actor" else f"the {who.group}"
        if who.scope in ("unknown", "member"):
            raise Unsayable
        if who.scope == "the":
            return f"the {self.name(who.group)}"
        noun = self.name(who.group, is_plural(who))
        if who.scope in CHOSEN and who.pick in self.introduced:
            return f"those {noun}" if is_plural(who) else f"that {noun}"
        self.introduced.add(who.pick)
        noun = f"other {noun}" if who.others else noun
        if who.where != f.ALWAYS:
            noun += f" who {self._predication(who.where, is_plural(who))}"
        if who.scope == "one":
            return f"an{noun}" if who.others else f"one {noun}"
        count = "one" if who.count == 1 else self.short(who.count)
        return {"every": f"each {noun}", "any": f"any number of {noun}", "up_to": f"up to {count} {noun}"}.get(
            who.scope, f"{count} {noun}"
        )

    def whose(self, who: Who) -> str:
        if who == SELF:
            return "your"
        if who == SUBJECT or (who == self.subject and who.scope != "named"):
            return "its" if who.scope == "the" else "their"
        owner = self.who(who)
        return owner + ("'" if owner.endswith("s") else "'s")

    def short(self, amount: Formula) -> str:
        """An amount that can stand before a noun, or an empty string."""
        match amount:
            case int():
                return str(amount)
            case Var("X"):
                return "X"
            case Var("roll", ("sum", int(dice), int(sides))):
                return f"{dice}d{sides}"
            case Op("*", (int(n), Var("X")) | (Var("X"), int(n))):
                return f"{n}X"
            case Op("min", (Var("X"), int(most))):
                return f"up to {most}"
            case Op("+" | "-" as sign, (left, int(n))) if self.short(left) and not self.short(left).startswith("up"):
                return f"{self.short(left)}{sign}{n}"
        return ""

    def counted(self, amount: Formula, one: str, many: str) -> str:
        """An amount with its noun: "2 Keys", or "Keys equal to your Luck"."""
        if short := self.short(amount):
            return f"{short} {one if amount == 1 else many}".strip()
        match amount:
            case Op("*", (int(n), Var("count", (Who() as who,))) | (Var("count", (Who() as who,)), int(n))):
                return f"{self.counted(n, one, many)} for {self.who(who)}"
            case Var("count", (Who() as who,)):
                return f"{self.counted(1, one, many)} for {self.who(who)}"
        return f"{many} equal to {self.amount(amount)}" if many else self.amount(amount)

    def amount(self, amount: Formula) -> str:
        if short := self.short(amount):
            return short
        match amount:
            case Var("level", (Who() as who, str(thing))):
                return f"{self.whose(who)} {self.name(thing, plural=thing in self.cast.game.resources)}"
            case Var("count", (Who() as who,)):
                return "the number of " + self.who(
                    Who("any", who.group, who.others, where=who.where, pick=-len(self.introduced) - 1)
                ).removeprefix("any number of ")
            case Var("roll"):
                return "the result"
            case Var("given", ("amount",)):
                return "that much"
            case Var("call"):
                return self.call(amount)
            case Op("*", (int(n), inner) | (inner, int(n))):
                return f"{'twice' if n == 2 else f'{n} times'} {self.amount(inner)}"
            case Op("down", (Op("+", (inner, 1)), 2)):
                return f"half {self.amount(inner)}, rounded up"
            case Op("down" | "up" as way, (inner, int(n))):
                divided = f"half {self.amount(inner)}" if n == 2 else f"{self.amount(inner)} divided by {n}"
                return f"{divided}, rounded {way}"
            case Op("+" | "-" | "*" as op, (left, right)):
                return f"{self.amount(left)} {_OPERATORS[op]} {self.amount(right)}"
            case Op("min" | "max" as op, (left, right)):
                return f"the {'lower' if op == 'min' else 'higher'} of {self.amount(left)} and {self.amount(right)}"
        raise Unsayable

    def fill(self, wording: str, given: Mapping[str, object], reader: str = "you") -> str:
        """A verb's wording, with its slots filled in."""

        def argument(slot: re.Match[str]) -> str:
            value = given.get(slot[1])
            if isinstance(value, Who):
                return reader if value == SELF else self.who(value, as_object=True)
            if isinstance(value, int | Var | Op):
                return self.amount(value)
            if isinstance(value, str):
                return self.cast.label(value)
            raise Unsayable

        return SLOT.sub(argument, wording)

    def call(self, call: Var) -> str:
        signature = self.cast.signatures[str(call.of[0])]
        given = dict(zip([name for name in signature.takes if name in signature.spoken], call.of[1:], strict=False))
        if not signature.says or len(given) < len(signature.spoken):
            raise Unsayable
        return self.fill(signature.says[0], given)

    def test(self, test: Formula) -> str:
        denied, inner = _stripped(test)
        match inner:
            case Op("and" | "or" as op, parts):
                word = op if not denied else "and" if op == "or" else "or"
                return f" {word} ".join(self.test(f.negate(part) if denied else part) for part in parts)
            case Var("call") if not denied:
                return self.call(inner)
            case Op(">=" | "==" as op, (Var("count") as count, int(n))):
                people = self.amount(count).removeprefix("the number of ")
                return f"there are {_bound(op, denied, n, str(n))} {people}"
        party = next((part for var in f.variables(inner)[:1] for part in var.of if isinstance(part, Who)), None)
        if party and _is_simple(inner):
            return f"{self.who(party)} {self._predication(test, is_plural(party))}"
        match inner:
            case Op(">=" | "==" as op, (left, right)):
                return f"{self.amount(left)} is {_bound(op, denied, None, self.amount(right))}"
        raise Unsayable

    def _predication(self, test: Formula, plural: bool) -> str:
        denied, inner = _stripped(test)
        be, have = ("are", "have") if plural else ("is", "has")
        match inner:
            case Var("has", (_, str(thing))) if thing in self.cast.game.conditions:
                return f"{be} {'not ' * denied}{self.name(thing)}"
            case Var("has", (_, str(thing))):
                return f"{('do not have' if plural else 'does not have') if denied else have} {self.name(thing)}"
            case Var("level"):
                return self._predication(f.compare("<" if denied else ">=", inner, 1), plural)
            case Op(">=" | "==" as op, (Var("level", (_, str(thing))), int(n))):
                bound = _bound(op, denied, n, str(n))
                if bound.startswith("not "):
                    return f"{'do' if plural else 'does'} not have {bound[4:]} {self.name(thing, n != 1)}"
                return f"{have} {bound} {self.name(thing, not bound.endswith(' 1'))}"
        raise Unsayable


_OPERATORS = {"+": "plus", "-": "minus", "*": "times"}


def _stripped(test: Formula) -> tuple[bool, Formula]:
    is_denied = isinstance(test, Op) and test.op == "not"
    return is_denied, f.negate(test) if is_denied else test


def _is_simple(test: Formula) -> bool:
    """Whether a test compares one party's condition or resource with a plain number."""
    subject = test.args[0] if isinstance(test, Op) and isinstance(test.args[-1], int) else test
    return isinstance(subject, Var) and subject.kind in ("has", "level")


def _bound(op: str, denied: bool, number: int | None, limit: str) -> str:
    if op == "==":
        return f"{'not ' * denied}exactly {limit}"
    if denied and number is not None:
        return "no" if number == 1 else f"at most {number - 1}"
    return f"less than {limit}" if denied else f"at least {limit}"


def filter_on(test: Formula, who: Who) -> bool:
    """Whether a test is about one party alone, and so can be worded as "who has ..."."""
    parties = {part for var in f.variables(test) for part in var.of if isinstance(part, Who)}
    return parties == {who} and who != MEMBER and X not in f.variables(test)
