"""What expressions stand for, worked out without running them. Scripts use this, and so do the grammar's meanings."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import count
from typing import Any

from rulepress.model import script as tree
from rulepress.model.builtins import BUILTINS, CONSTANTS, arguments
from rulepress.words.meaning import formula as f
from rulepress.words.meaning import parties as p
from rulepress.words.meaning.cast import MAX_DEPTH, Cast
from rulepress.words.meaning.facts import Frame, May, OnlyIf, Option
from rulepress.words.meaning.formula import UNKNOWN, Formula, Op, Var, X
from rulepress.words.meaning.parties import MEMBER, RANDOM, SELF, THIS, Scope, Who

MAX_STEPS = 3000  # in reading one script, with the verbs and groups that it opens
MAX_PIECES = 60  # in the value of a variable
_PICKS: dict[str, Scope] = {"one": "one", "at_random": "one", "some": "some", "up_to": "up_to", "any_number": "any"}
_PICKS |= {"top": "top", "bottom": "bottom"}


class TooLong(Exception):
    """The script does more than any card could state."""


@dataclass(frozen=True)
class Cases:
    """A value that depends on a test or a choice."""

    cases: tuple[tuple[Frame, "Value"], ...]


@dataclass(frozen=True)
class Dice:
    count: Formula
    sides: Formula


Value = Formula | Who | str | Cases | Dice | tuple["Value", ...]


def depending_on(test: Formula, yes: Value, no: Value) -> Cases:
    return Cases(((OnlyIf(test), yes), (OnlyIf(f.negate(test)), no)))


def number(value: Value) -> Formula:
    """A value as an amount or a test."""
    if isinstance(value, Who) and value.scope in ("every", *p.SELECTED):
        return p.exists(value)
    if isinstance(value, Cases) and len(value.cases) == 2 and isinstance(frame := value.cases[0][0], OnlyIf):
        return f.apply("if", frame.test, number(value.cases[0][1]), number(value.cases[1][1]))
    return value if isinstance(value, int | Var | Op) else UNKNOWN


def party(value: Value) -> Who | None:
    """A value as people or cards. What one of the game's verbs gives is a group of that name."""
    if isinstance(value, Var) and value.kind == "call":
        return Who("every", str(value.of[0]), holder=next((each for each in value.of if isinstance(each, Who)), None))
    if isinstance(value, tuple) and value and all(isinstance(item, Who) for item in value):
        return p.joined(item for item in value if isinstance(item, Who))
    return value if isinstance(value, Who) else None


def bounded(value: Value) -> Value:
    """A variable that is built from itself again and again soon outgrows words."""
    waiting, seen = [value], 0
    while waiting and seen <= MAX_PIECES:
        piece, seen = waiting.pop(), seen + 1
        if isinstance(piece, int) and abs(piece) > tree.MAX_NUMBER:
            return UNKNOWN
        if isinstance(piece, Cases):
            waiting += (case for _, case in piece.cases)
        waiting += piece.args if isinstance(piece, Op) else piece if isinstance(piece, tuple) else ()
        waiting += piece.within()[1:] if isinstance(piece, Who) else ()
    return UNKNOWN if waiting else value


class Values:
    """Whatever is not understood is UNKNOWN, which never agrees with anything."""

    card = ""  # whose script or text this is
    is_script = False
    to_write = False  # written text keeps a group's name, where a comparison takes "a Rival" for "another player"

    def __init__(self, cast: Cast, actors: tuple[str, ...]) -> None:
        self.cast, self.actors = cast, actors
        self.names: dict[str, Any] = {}
        self.actor = SELF
        self.ids = count(1)
        self.depth = self._steps = self.throws = 0

    def spend(self) -> None:
        self._steps += 1
        if self._steps > MAX_STEPS:
            raise TooLong

    def of(self, value: tree.Expression) -> Value:
        self.spend()
        match value:
            case tree.Name(id):
                return self.names[id] if id in self.names else self.name(id)
            case tree.Constant(constant):
                return constant if isinstance(constant, str) else int(constant)
            case tree.Call():
                return self.call(value)
            case tree.Field(owner, name):
                return self.field(self.of(owner), name)
            case tree.ListOf(items):
                return tuple(self.of(item) for item in items)
            case tree.Binary(op, left, right):
                return _binary(op, self.of(left), self.of(right))
            case tree.Unary(op, operand):
                return f.negate(self.number(operand)) if op == "not" else f.apply("-", 0, self.number(operand))
            case tree.Logic(op, tests):
                return (f.all_of if op == "and" else f.any_of)([self.number(test) for test in tests])
            case tree.Compare(operands, ops):
                sides = [self.of(operand) for operand in operands]
                return f.all_of(self._compare(op, sides[i], sides[i + 1]) for i, op in enumerate(ops))
            case tree.Conditional(test, then, otherwise):
                return depending_on(self.number(test), self.of(then), self.of(otherwise))
            case tree.Index(listed, index):
                return self._item(self.of(listed), self.of(index))
            case tree.Comprehension(element, loops):
                who, each = self._members(element, loops)
                return who if who and each == MEMBER else about_all(who, each)
        return UNKNOWN

    def number(self, value: tree.Expression) -> Formula:
        return number(self.of(value))

    def name(self, id: str) -> Value:
        game = self.cast.game
        if id in ("self", "X"):
            return self.actor if id == "self" else X
        if id in self.cast.sets:
            return self.cast.sets[id]
        body = game.groups[id].members.body if id in game.groups and self.depth < MAX_DEPTH else ()
        if len(body) == 1 and isinstance(only := body[0], tree.Do):
            inner = Values(self.cast, self.actors)
            inner.actor, inner.ids, inner.depth, inner.is_script = self.actor, self.ids, self.depth + 1, self.is_script
            opened = inner.of(only.value)
            who = party(opened)
            is_plain = who and not self.to_write and who.where == f.ALWAYS and who.group in game.roles
            is_known = who and (is_plain or who.among or self.cast.is_cards(who)) and not is_unknown(who)
            if is_known or not game.groups[id].name or (self.actor.others and who in (SELF, p.SOMEONE)):
                return who or opened
        if id in game.roles or id in game.groups:
            return self.cast.normal(self.cast.whole(id), self.actors)
        if id in game.decks and game.piles:
            name = self.cast.cards.deck_words.get(id)
            return Who("every", p.CARDS, where=p.is_a(MEMBER, name) if name else f.ALWAYS)
        if self.cast.named(id) or id in self.cast.cards.columns:
            return id
        return THIS if id == "this" else int(CONSTANTS[id]) if id in CONSTANTS else UNKNOWN

    def field(self, owner: Value, name: str) -> Value:
        who, game = party(owner), self.cast.game
        if who is None:
            return UNKNOWN
        if name in game.piles:
            is_shared = all(map(self.cast.is_single, game.piles[name].of)) and len(game.piles[name].of) == 1
            return Who("every", name, holder=None if is_shared else self.cast.normal(who, self.actors))
        if who == MEMBER and name in self.cast.concerned:  # an event of the log stands for its card
            return who
        if name == "holder" and not self.cast.is_counted(name):
            lying = who.among[0] if len(who.among) == 1 or len({each.holder for each in who.among}) == 1 else who
            holder = lying.holder if lying.group in game.piles else SELF if who.scope == "this" else None
            is_known = holder and (holder.pick or holder.scope in ("self", "the"))
            return holder if holder and is_known else Who("holder", holder=p.unfiltered(who))
        if self.cast.is_counted(name):
            return self.cast.level(self.cast.normal(who, self.actors), name)
        return Var("unknown", (who, name)) if game.piles else UNKNOWN  # words, such as its types

    def select(self, scope: Scope, group: Who, n: Formula = 1, chooser: Who | None = None) -> Who:
        """Some of a group, or of an earlier selection."""
        if group.among[1:] and scope in ("top", "bottom"):
            return p.SOMEONE
        if not group.is_pool:
            if not group.is_several:
                return group
            group = Who("every", among=(group,))
        holder, chooser = group.holder, chooser or group.chooser or self.actor
        if holder and holder.is_pool and n == 1 and group.group in self.cast.game.piles:
            holder = self.cast.normal(replace(holder, scope="one"), self.actors)  # a card of theirs is in one's pile
        kind = group.where.of[1] if isinstance(group.where, Var) and group.where.kind == "is" else None
        if (
            kind
            and (stacked := self.cast.cards.stacked.get(group.group))
            and self.cast.cards.passes(stacked, group.where)
        ):
            group = replace(group, where=f.ALWAYS)
        is_alike = kind in self.cast.game.cards or group.group in self.cast.cards.stacked
        scope = "some" if is_alike and scope in ("top", "bottom") else scope  # one copy is as good as another
        is_moot = is_alike and scope in ("one", "some") and group.group not in self.cast.cards.in_play
        asks = scope in p.CHOSEN and chooser != SELF and not is_moot
        chosen = replace(group, scope=scope, count=n, holder=holder, chooser=p.unfiltered(chooser) if asks else None)
        chosen = replace(chosen, scope="one", optional=True) if scope == "up_to" and n == 1 else chosen
        return self.cast.normal(replace(chosen, pick=next(self.ids)), self.actors)

    def each(self, group: Who) -> Who:
        """Each member in turn."""
        return self.cast.normal(replace(group, pick=group.pick or next(self.ids)), self.actors)

    def call(self, call: tree.Call) -> Value:
        if call.name == "log":
            return self._logged({name: self.of(each) for name, each in arguments(call, ("verb",)).items()})
        values = self.given(call)
        return self.tally(call) if values is None else self.builtin(call.name, values)

    def _logged(self, given: dict[str, Value]) -> Value:
        verb, ago = given.pop("verb", None), given.pop("ago", "")
        doers = {party(who) for name, who in given.items() if name in ("actor", "who")}
        is_plain = isinstance(verb, str) and isinstance(ago, int | str) and len(doers - {None}) == len(given) < 2
        return p.past(str(verb), ago, next(iter(doers), None)) if is_plain else UNKNOWN

    def given(self, call: tree.Call) -> list[Value] | None:
        """A call's arguments in order; None for a sum or a test over a comprehension."""
        if call.name in ("any", "all", "sum") and call.args and isinstance(call.args[0], tree.Comprehension):
            return None
        takes = BUILTINS[call.name].takes if call.keywords and call.name in BUILTINS else "abcdefgh"
        named = arguments(call, takes)
        last = max((index for index, name in enumerate(takes) if name in named), default=-1)
        return [self.of(named[name]) if name in named else 1 for name in takes[: last + 1]]

    def tally(self, call: tree.Call) -> Value:
        (inner, *_) = call.args
        assert isinstance(inner, tree.Comprehension)
        who, each = self._members(inner.element, inner.loops)
        if who and call.name != "sum":
            return p.quantified(who, number(each), every=call.name == "all")
        total = self.builtin("sum", [about_all(who, each)])
        return f.apply("*", each, p.size(who)) if who and isinstance(each, int) else total

    def builtin(self, name: str, values: Sequence[Value]) -> Value:
        self.throws += name in ("roll", "number")
        group = party(values[-1 if name in ("some", "up_to") else 0]) if values else None
        match name, values:
            case ("some" | "up_to", [n, _]) | ("top" | "bottom", [_, n]) if group:
                return self.select(_PICKS[name], group, number(n))
            case "one" | "any_number" | "top" | "bottom" | "at_random", [_] if group:
                return self.select(_PICKS[name], group, chooser=RANDOM if name == "at_random" else None)
            case "at_random", [tuple() as listed] if listed and all(each in self.cast.game.cards for each in listed):
                named = Who("every", p.CARDS, where=f.any_of(self._is(MEMBER, each) for each in listed))
                return self.select("one", named, chooser=RANDOM)
            case "one", [tuple() as listed] if listed:
                choice = next(self.ids)
                return Cases(tuple((Option(choice, n, by=self.actor), item) for n, item in enumerate(listed)))
            case "any_number", [tuple() as listed]:
                return tuple(Cases(((May(next(self.ids), by=self.actor), item),)) for item in listed)
            case "every", [listed]:
                return listed
            case "others", [_] if group and self.is_script and self.actor.others and group.group == self.actor.group:
                return SELF if self.actor.scope == "the" else p.SOMEONE  # the others of another include the reader
            case "others", [_] if group and group.is_pool:
                return self.cast.normal(p.each_part(group, self._without_actor), self.actors)
            case "left" | "right", [] | [Who()]:
                return self.cast.normal(
                    Who("left" if name == "left" else "right", holder=group or self.actor), self.actors
                )
            case "only" | "count", [_, what] if group:
                found = p.narrowed(group, f.any_of(self._is(MEMBER, each) for each in as_tuple(what)))
                return found if name == "only" else p.size(found)
            case "most" | "least", [_, stat] if group:
                own = self.field(MEMBER, stat.lower()) if isinstance(stat, str) else UNKNOWN
                best = self.builtin("max" if name == "most" else "min", [about_all(group, own)])
                amount = p.size(own) if isinstance(own, Who) else number(own)
                return p.narrowed(group, f.compare("==", amount, number(best)))
            case "has", [_, things] if group and all(isinstance(each, str) for each in as_tuple(things)):
                return f.any_of(self.cast.has(group, each) for each in as_tuple(things))
            case "roll", [dice, sides]:
                return Dice(number(dice), number(sides))
            case (("sum" | "max" | "min"), [Dice() as dice]):
                return f.roll(name, dice.count, dice.sides)
            case (("sum" | "max" | "min"), [Var("level" | "count", (Who() as who, *_)) as each]):
                return Var("total", (name, *each.of)) if who.is_several or each.kind == "count" else each
            case (("max" | "min"), [_, _, *_]):
                return reduce(lambda a, b: f.apply(name, a, b), map(number, values))
            case "len", [_] if group:
                return p.size(group)
            case "abs", [amount]:
                return f.apply("max", number(amount), f.apply("-", 0, number(amount)))
            case "number", [low, high]:
                return f.chosen_number(number(low), number(high))
        return UNKNOWN

    def _without_actor(self, group: Who) -> Who:
        is_among = self.cast.kinds_of(group, self.actors) & {*self.actors, p.CARDS}
        return replace(group, others=True) if is_among or self.actor != SELF or not self.actors else group

    def _is(self, who: Who, what: Value) -> Formula:
        if not isinstance(what, str):
            return p.is_a(who, self.card) if what == THIS and self.card else UNKNOWN
        if what in self.cast.game.conditions:
            return self.cast.has(who, what)
        return f.all_of(p.is_a(who, word) for word in sorted(self.cast.cards.by_name.get(what.lower(), what).split()))

    def _item(self, listed: Value, place: Value) -> Value:
        if isinstance(listed, Dice) and place in (0, -1):
            return f.roll("max" if place else "min", listed.count, listed.sides)
        if isinstance(listed, Who) and listed.is_pool and listed.group in self.cast.game.piles and place in (0, -1):
            return self.select("bottom" if place else "top", listed)
        is_single = isinstance(listed, Who) or (isinstance(listed, Var) and listed.kind in ("level", "unknown"))
        whose = p.parties_in(listed) if isinstance(listed, Var) else [listed] if isinstance(listed, Who) else []
        return listed if is_single and place == 0 and not any(who.is_several for who in whose) else UNKNOWN

    def _compare(self, op: str, left: Value, right: Value) -> Formula:
        if op in ("!=", "not in"):
            return f.negate(self._compare("==" if op == "!=" else "in", left, right))
        match (right, left) if op == "==" and isinstance(right, Var | Who) and isinstance(left, str) else (left, right):
            case (Var("unknown", (Who() as who, _)), str() | tuple() as words) | (Who() as who, str() as words):
                return f.any_of(self._is(who, word) for word in as_tuple(words))
            case Var("unknown", (Who() as who, "name")), Var("unknown", (Who("this"), "name")):
                return self._is(who, THIS)
            case str() as word, Var("unknown", (Who() as who, _)):
                return p.exists(p.narrowed(who, self._is(MEMBER, word))) if who.is_pool else self._is(who, word)
            case str(), Who() as cards if op == "in":
                return p.exists(p.narrowed(cards, self._is(MEMBER, left)))
            case Who() as who, Who() | tuple() as them:
                tests = (self.cast.fits(who, w) if isinstance(w, Who) else self._is(who, w) for w in as_tuple(them))
                return f.any_of(tests)
            case Var("given", (name,)), str() | tuple() as words if op in ("==", "in"):
                return f.any_of(p.is_a(Who("named", str(name)), str(word)) for word in as_tuple(words))
            case Var("call", (str(verb),)), str(word) if op == "==" and verb in self.cast.outcomes:
                return self.cast.came_up(verb, word.lower())
            case str(one), str(other) if op == "==":
                return int(one == other)
        is_odd = op == "in" or any(isinstance(side, Who | str | tuple) for side in (left, right))
        return UNKNOWN if is_odd else f.compare(op, number(left), number(right))

    def _members(self, element: tree.Expression, loops: Sequence[tree.Loop]) -> tuple[Who | None, Value]:
        """Whom a comprehension keeps, and what it makes of each."""
        outer, group = self.names, None
        for loop in loops:
            if group:  # the inner loop is over a pile of each of these
                self.names = {name: group if value == MEMBER else value for name, value in self.names.items()}
            if (group := party(self.of(loop.over))) is None:
                break
            self.names = {**self.names, loop.variable: MEMBER}
            for test in f.conjuncts(f.all_of(map(self.number, loop.tests))):
                group = self._kept(group, test)
        each, self.names = self.of(element) if group else UNKNOWN, outer
        return group, each

    def _kept(self, group: Who, test: Formula) -> Who:
        """A test that leaves out one party, or what was just chosen, gives "the others"."""
        denied, is_own = f.negate(test), p.same(Who("holder", holder=MEMBER), self.actor)
        if group.is_pool and group.holder and group.holder.is_pool and is_own in (test, denied):
            holder = party(self.builtin("others", [group.holder])) if is_own == denied else self.actor
            return replace(group, holder=holder)
        if not isinstance(denied, Var) or denied.kind != "same" or MEMBER not in denied.of:
            return p.narrowed(group, test)
        if not group.is_pool:
            sieved = [w.where for w in p.parties_in(denied) if w.is_pool and w.among == (group,) and not w.others]
            return p.narrowed(group, f.negate(sieved[0])) if sieved else Who("every", among=(group,), others=True)
        is_cards = any(isinstance(out, Who) and self.cast.is_cards(out) for out in denied.of)
        if THIS in denied.of and group.group in self.cast.cards.apart:
            return group
        return p.each_part(group, lambda w: replace(w, others=self.cast.is_cards(w) == is_cards or w.others))


def about_all(group: Who | None, each: Value) -> Value:
    """What is worked out of each member, as of the group: its Keys, or the size of its hands."""
    if group and isinstance(each, Who) and each.holder == MEMBER:
        each = p.size(each)
    is_plain = isinstance(each, Var) and each.kind in ("level", "count")
    return p.about(each, p.unfiltered(group)) if group and is_plain and isinstance(each, Var) else UNKNOWN


def is_unknown(who: Who) -> bool:
    return any(each.scope == "unknown" or f.is_unknown(each.where) or f.is_unknown(each.count) for each in who.within())


def as_tuple(value: Any) -> tuple[Any, ...]:
    return value if isinstance(value, tuple) else (value,)


def _binary(op: str, left: Value, right: Value) -> Value:
    if op == "+" and isinstance(left, tuple | Who) and isinstance(right, tuple | Who):
        return (*as_tuple(left), *as_tuple(right))
    return UNKNOWN if op == "%" else f.apply("down" if op == "//" else op, number(left), number(right))
