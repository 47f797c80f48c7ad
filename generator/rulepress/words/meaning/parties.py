"""Whom or what a rule is about: people, cards and piles, in one form."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Literal

from rulepress.words.meaning import formula as f
from rulepress.words.meaning.formula import ALWAYS, Formula, Var

Scope = Literal[
    "self", "the", "this", "every", "one", "some", "up_to", "any", "top", "bottom", "holder", "left", "right", "named",
    "member", "random", "unstated", "unknown",
]  # fmt: skip
CHOSEN: tuple[Scope, ...] = ("one", "some", "up_to", "any")
SELECTED: tuple[Scope, ...] = (*CHOSEN, "top", "bottom")
CARDS = "any card"  # the group of cards that lie nowhere in particular
PAST = "past"  # the first word of a group of events


@dataclass(frozen=True)
class Who:
    """`group` is a role, a named group or a pile; for `named`, a parameter. `where` is a test on MEMBER.

    `holder` owns the pile, or is the one whose holder or neighbour is meant. `among` is one earlier selection that this
    is part of, or several groups that it joins. Two mentions with the same `pick` are the same choice, and an
    `optional` one may be declined.
    """

    scope: Scope
    group: str = ""
    others: bool = False
    count: Formula = 1
    where: Formula = ALWAYS
    holder: "Who | None" = None
    among: tuple["Who", ...] = ()
    chooser: "Who | None" = None  # if not the reader
    pick: int = field(default=0, compare=False, repr=False)
    optional: bool = field(default=False, compare=False, repr=False)
    is_owned: bool = field(default=False, compare=False, repr=False)  # a text has said whose they are
    sort: str = field(default="", compare=False, repr=False)  # a type that is no test while its cards are in play

    @property
    def is_several(self) -> bool:
        return self.scope in ("every", "any") or self.count != 1

    @property
    def is_pool(self) -> bool:
        """Whether it is a whole group at once, rather than a choice or each member in turn."""
        return self.scope == "every" and not self.pick

    @property
    def parts(self) -> list["Who"]:
        """The groups that it joins, or itself."""
        return [narrowed(part, self.where) for part in self.among] if len(self.among) > 1 else [self]

    def within(self) -> list["Who"]:
        """Itself, and everyone by whom it is described."""
        inner = [*filter(None, (self.holder, self.chooser)), *self.among, *parties_in(self.where)]
        return [self, *(each for who in inner for each in who.within())]


SELF, THIS, MEMBER, RANDOM, SOMEONE = Who("self"), Who("this"), Who("member"), Who("random"), Who("unknown")
OWNER = Who("holder")  # of the card that is being moved
SUBJECT = Who("named", "the one concerned")  # of the event that set a trigger off
ACTOR = Who("named", "actor")


def parties_in(formula: Formula) -> list[Who]:
    if isinstance(formula, int):
        return []
    return [part for var in f.variables(formula) for part in var.of if isinstance(part, Who)]


def joined(parts: Iterable[Who]) -> Who:
    """One group of them all. Your own pile and everyone else's are everyone's."""
    found = sorted({part for who in parts for part in (who.parts if who.is_pool else [who])}, key=repr)
    for a, b in combinations(found, 2):
        if a.is_pool and replace(a, where=b.where) == b and not any(f.conjuncts(each.where)[1:] for each in (a, b)):
            where = ALWAYS if ALWAYS in (a.where, b.where) else f.any_of([a.where, b.where])
            return joined([*(each for each in found if each not in (a, b)), replace(a, where=where)])
    for part in found:
        others = part.holder or part
        own = replace(part, holder=SELF) if part.holder else SELF
        if others.others and not others.pick and own in found and (part.holder or part.where == ALWAYS):
            everyone = replace(others, scope="every", others=False)
            rest = [each for each in found if each not in (part, own)]
            return joined([*rest, replace(part, holder=everyone) if part.holder else everyone])
    return found[0] if len(found) == 1 else Who("every", among=tuple(found))


def past(verb: str, ago: object, doer: Who | None) -> Who:
    """What a verb was done to so many rounds ago, or ever."""
    return Who("every", f"{PAST} {verb} {ago}", holder=doer)


def each_part(who: Who, change: Callable[[Who], Who]) -> Who:
    return replace(who, among=joined(map(change, who.among)).among) if len(who.among) > 1 else change(who)


def narrowed(who: Who, test: Formula) -> Who:
    """Those of a group, or of a selection, who pass a test."""
    if test == ALWAYS:
        return who
    if not who.is_pool:
        return Who("every", among=(who,), where=test)
    return replace(who, where=f.all_of(sorted({*f.conjuncts(who.where), *f.conjuncts(test)}, key=repr)))


def unfiltered(who: Who) -> Who:
    """One who has been picked out is known by that alone."""
    holder = who.holder and unfiltered(who.holder)
    return replace(who, where=ALWAYS if who.pick else who.where, holder=holder) if who.pick or holder else who


def about(test: Formula, who: Who, instead_of: Who = MEMBER) -> Formula:
    """A test on one party, restated as a test on another."""

    def restated(part: Who) -> Who:
        return who if part == instead_of else replace(part, holder=part.holder and restated(part.holder))

    def change(piece: Formula) -> Formula:
        if not isinstance(piece, Var):
            return piece
        return replace(piece, of=tuple(restated(part) if isinstance(part, Who) else part for part in piece.of))

    return f.rewrite(test, change)


def is_a(who: Who, word: str) -> Var:
    """That it has this type, id, role or word in a column; or of a place, that it is this pile."""
    return Var("is", (unfiltered(who), word.lower()), 0, 1)


def same(a: Who, b: Who) -> Formula:
    both = tuple(sorted(map(unfiltered, (a, b)), key=repr))
    return ALWAYS if a == b and a.pick == b.pick else Var("same", both, 0, 1)


def size(who: Who) -> Formula:
    if len(who.among) == 1 and who.is_pool and not who.others and not who.among[0].is_several:
        return about(who.where, unfiltered(who.among[0]))
    if who.is_pool and who.among[1:]:
        return f.apply("+", size(who.parts[0]), size(joined(who.parts[1:])))
    if who.scope == "every":
        return Var("count", (unfiltered(replace(who, pick=0, chooser=None)),))
    return Var("count", (unfiltered(who),)) if who.is_several or who.optional else 1


def exists(who: Who) -> Formula:
    """That there is any such; of a choice that cannot be declined, that there was something to choose."""
    if who.scope in ("one", "some", "top", "bottom") and not who.optional:
        return exists(offered(who))
    return f.compare(">=", size(who), 1)


def offered(who: Who) -> Who:
    """The group from which a choice is made."""
    holder = who.holder
    pooled = replace(holder, scope="every") if holder and holder.scope == "one" and not holder.pick else holder
    return replace(who, scope="every", count=1, chooser=None, pick=0, optional=False, holder=pooled)


def quantified(who: Who, test: Formula, *, every: bool) -> Formula:
    """That a test on MEMBER holds for someone of a group, or for everyone."""
    found = exists(narrowed(who, f.negate(test) if every else test))
    return f.negate(found) if every else found
