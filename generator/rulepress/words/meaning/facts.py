"""Facts: a flat list of effects, each with the frames (if, may, either, when) that it stands inside."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import Literal

from rulepress.model.script import Script
from rulepress.words.meaning import formula as f
from rulepress.words.meaning import parties as p
from rulepress.words.meaning.formula import ALWAYS, Formula, Var
from rulepress.words.meaning.parties import SELECTED, SELF, Who, about, exists, offered, parties_in, size, unfiltered
from rulepress.words.sentences import Stretch

Timing = Literal["", "before", "instead", "after", "later"]
CHANGES = ("gain", "lose", "pay", "set")
MOVES = ("move", "discard", "trash")
LOOSE = frozenset({"negated", "faint"})  # the flags of a claim that does not plainly say that a thing happens
PREVENT = "prevent"  # the verb of a trigger that stops its event
OPAQUE = "?"  # the verb of an effect that cannot be put into words
AMOUNT = "the amount"  # the thing that a trigger changes when it makes its event larger or smaller
LASTING = "always"  # how long a change lasts that holds while its card is in play
ROW = Var("roll", ("row",))  # the result that picks a row of a rolled action
EVENT_AMOUNT = Var("given", ("amount",))
Argument = Formula | Who | str
_substance = attrgetter("verb", "who", "who.pick", "thing", "amount", "rest", "guard", "mays", "options", "when")


@dataclass(frozen=True)
class Mark:
    """Where something was written. `script` is None in a text."""

    at: Stretch = (0, 0)
    script: Script | None = None


@dataclass(frozen=True)
class OnlyIf:
    """`needs` marks a test without which the whole action is refused; `limits`, one that says who may be chosen."""

    test: Formula
    mark: Mark = field(default=Mark(), compare=False)
    needs: bool = False
    step: int = 0
    limits: bool = False

    def denied(self, mark: Mark | None = None) -> "OnlyIf":
        return replace(self, test=f.negate(self.test), mark=mark or self.mark)


@dataclass(frozen=True)
class May:
    """`by` is who is asked. `implied` marks an ability that is only used at will."""

    id: int
    mark: Mark = field(default=Mark(), compare=False)
    by: Who = field(default=SELF, compare=False)
    implied: bool = field(default=False, compare=False)
    is_price: bool = field(default=False, compare=False)  # a text's "cost: effect"


@dataclass(frozen=True)
class Option:
    id: int
    index: int
    mark: Mark = field(default=Mark(), compare=False)
    by: Who = field(default=SELF, compare=False)
    picks: Formula = 1
    implied: bool = field(default=False, compare=False)  # a text does not say who chooses


@dataclass(frozen=True)
class Occurrence:
    """Something that a trigger waits for. `parties` holds what each of the event's own parties must be."""

    verb: str
    thing: str = ""
    parties: tuple[tuple[Who, Who], ...] = ()


@dataclass(frozen=True)
class When:
    """`timing` is empty for a plain "when". `implied` marks an event that the effect or a label names."""

    timing: Timing
    occurrences: tuple[Occurrence, ...]
    mark: Mark = field(default=Mark(), compare=False)
    implied: bool = False
    is_actors: bool = field(default=False, compare=False)  # "you" is whoever acts, as in a rule that nobody holds


Frame = OnlyIf | May | Option | When


class Framed:
    """Something that stands inside frames, outermost first."""

    __slots__ = ()
    frames: Sequence[Frame]

    @property
    def tests(self) -> list[OnlyIf]:
        return [frame for frame in self.frames if isinstance(frame, OnlyIf)]

    @property
    def is_gated(self) -> bool:
        return any(each.needs for each in self.tests)

    @property
    def mays(self) -> list[May]:
        return [frame for frame in self.frames if isinstance(frame, May)]

    @property
    def options(self) -> list[Option]:
        return [frame for frame in self.frames if isinstance(frame, Option)]


@dataclass(slots=True)
class Effect(Framed):
    """One thing that happens: a change to a resource or condition, a move of cards, or a call of a game's own verb.

    `step` orders effects; `read_step` is when the amount was worked out. `parts` says where its verb, who, thing
    and amount were written. `flags` are the reader's remarks on it: see `Flag`.
    """

    verb: str
    who: Who
    thing: str = ""
    amount: Formula | None = None
    rest: Mapping[str, Argument] = field(default_factory=dict)
    frames: tuple[Frame, ...] = ()
    step: float = 0
    read_step: float | None = None
    mark: Mark = Mark()
    parts: Mapping[str, Stretch] = field(default_factory=dict)
    flags: frozenset["Flag"] = frozenset()
    lasts: str = ""
    times: Formula = 1
    drawn: Who | None = None  # the cards that it draws or creates

    @property
    def guard(self) -> Formula:
        return f.all_of(each.test for each in self.tests) if self.frames else ALWAYS

    @property
    def when(self) -> When | None:
        return next((frame for frame in reversed(self.frames) if isinstance(frame, When)), None)

    @property
    def parties(self) -> list[Who]:
        """All whom it mentions, with those by whom they are described."""
        named = [self.who, *(value for value in self.rest.values() if isinstance(value, Who))]
        return [each for who in (*named, *parties_in(self.amount or 0)) for each in who.within()]

    @property
    def variables(self) -> list[Var]:
        return f.variables(f.Op("and", (self.guard, self.amount or 0, self.times)))

    @property
    def ids(self) -> set[str]:
        """Every name of the game's that it uses."""
        events = self.when.occurrences if self.when else ()
        parties = [*self.parties, *(each for var in self.variables for who in parties_in(var) for each in who.within())]
        parties += [who for event in events for _, who in event.parties]
        asked = (*self.variables, *(var for who in parties for var in f.variables(who.where)))
        words = [*(part for var in asked for part in var.of), *(word for e in events for word in (e.verb, e.thing))]
        words += [*self.rest.values(), self.verb, self.thing, self.lasts]
        return {word for word in (*words, *(who.group for who in parties)) if isinstance(word, str) and word}

    def at(self, part: str) -> Stretch:
        return self.parts.get(part, self.mark.at)

    def excludes(self, other: "Effect") -> bool:
        """Whether the two are different options of one choice."""
        return any(a.id == b.id and a.index != b.index for a in self.options for b in other.options)

    def flag(self, flag: "Flag", when: object = True) -> None:
        self.flags |= {flag} if when else set()

    def repeat(self, times: Formula) -> None:
        """Gaining 1 twice is gaining 2. Two blows are not one, unless there is no saying how many there will be."""
        if self.amount is not None and (self.verb in (*CHANGES, "create", "act") or not isinstance(times, int)):
            self.amount = self.amount if self.verb == "set" else f.apply("*", self.amount, times)
            self.rest = {key: f.apply("*", v, times) if isinstance(v, int) else v for key, v in self.rest.items()}
        elif self.verb in MOVES and self.who.scope in ("one", "top", "bottom") and not self.who.optional:
            scope = "some" if self.who.scope == "one" else self.who.scope
            self.who = replace(self.who, scope=scope, count=f.apply("*", self.who.count, times))
        elif self.verb not in CHANGES and not (self.verb == "look" and self.who.is_pool):
            self.times = f.apply("*", self.times, times)


Flag = Literal[
    "quiet",  # bookkeeping that a text need not mention
    "listed",  # a keyword that belongs in any list of them
    "negated",  # the text says that it does not happen
    "plain-loss",  # said as a loss, with no hint of a cost
    "implied-who",  # the text names nobody
    "implied-amount",  # the text gives no number
    "faint",  # it may be only a figure of speech
    "unordered",  # joined to the effect before it by a mere "and"
    "drawn-once",  # it is repeated on one party, who was taken at random beforehand
    "outlasting",  # it is said to last into a later period
    "cost",  # it is what an ability costs
    "price",  # it is done "to" get something, so it may be a cost
]


@dataclass(frozen=True)
class Limit:
    """How often an action can be taken, as in "once per round"."""

    count: int
    period: str
    mark: Mark = field(default=Mark(), compare=False)


@dataclass(slots=True)
class Facts:
    """`lasts` is when a condition ends by itself."""

    effects: list[Effect] = field(default_factory=list)
    limits: list[Limit] = field(default_factory=list)
    lasts: Limit | None = None
    throws: int = 0  # how often dice are rolled or a number is picked
    labels: dict[str, Stretch] = field(default_factory=dict)  # each stands for what the game declares under it


def way_of(verb: str) -> str:
    """To pay is to lose, and to discard is to move, as far as the outcome goes."""
    return "move" if verb in MOVES else {"pay": "lose", "keyword": "gain"}.get(verb, verb)


def settle(effects: list[Effect]) -> None:
    """Puts effects in one standard form, however a text or a script happened to arrange them."""
    for effect in effects:
        effect.frames = tuple(part for frame in effect.frames for part in _as_offers(frame))
        if (
            effect.who.scope == "some"
            and (effect.who.chooser == p.RANDOM or effect.who.group == p.CARDS)
            and effect.verb not in MOVES
        ):
            n, effect.who = effect.who.count, replace(effect.who, scope="one", count=1)
            effect.repeat(n)  # a script can only take them one at a time
        effect.who = _lift_filters(effect, effect.who)
        offers = [May(who.pick, effect.mark, who.chooser or SELF) for who in effect.parties if who.optional]
        effect.frames = tuple(dict.fromkeys((*effect.frames, *offers)))
    searched = {who.group for each in effects for who in each.who.within() if who.scope in p.CHOSEN}
    for effect in (each for each in effects if each.verb == "look" and each.who.is_pool):
        effect.flag("quiet", when=any(part.group in searched for part in effect.who.parts))  # a picker sees them all
    for index in range(len(effects) - 1, 0, -1):  # the same blow again
        a, b = effects[index - 1 : index + 1]
        again = replace(b, verb=a.verb) if b.verb == "act" and "play" in a.verb.split("_") else b
        if a.verb not in (*CHANGES, *MOVES, "draw", OPAQUE) and _substance(a) == _substance(again):
            a.times = f.apply("+", a.times, effects.pop(index).times)
        elif a.verb in MOVES and a.who.scope == "one" and _substance(replace(a, who=b.who)) == _substance(b):
            if a.who == b.who and a.who.pick != b.who.pick and not (a.who.optional or b.who.optional):
                effects.pop(index)
                a.repeat(2)
        elif a.verb == b.verb == "move" and a.who.pick and _substance(replace(a, rest=b.rest)) == _substance(b):
            a.flag("quiet")  # only where it ends up counts
            effects[index - 1 : index] = [a] if a.mark.script else []
    for place in (each for effect in effects if effect.who == p.THIS for each in effect.tests if _is_place(each.test)):
        for effect in (each for each in effects if place not in each.frames):  # the whole ability works from there
            effect.frames += (place,)
    tested = [effect for effect in effects if effect.tests]
    possible = [_possible(effect, effects) for effect in effects if tested]
    for effect in tested:
        together = (i for i, other in enumerate(effects) if other is effect or set(other.mays) & set(effect.mays))
        idle = {test for index in together for test in possible[index]}
        idle |= {test for tests in possible for test in tests if OnlyIf(test, needs=True) in effect.frames}
        effect.frames = tuple(part for frame in effect.frames for part in without(frame, idle))


def _is_place(test: Formula) -> bool:
    return isinstance(test, Var) and test.kind == "is" and test.of[0] == p.THIS


def _lift_filters(effect: Effect, who: Who) -> Who:
    """Restates "each Tired Guest ..." as "each Guest ..., if Tired"."""
    test = who.where
    if who.is_pool and len(who.among) == 1 and not who.others:
        who = _lift_filters(effect, who.among[0])
        limits = False
    else:
        holder = _lift_filters(effect, who.holder) if who.holder and who.holder.pick else who.holder
        who, limits = replace(who, where=ALWAYS, holder=holder), who.scope in SELECTED
    if test != ALWAYS:
        mark = Mark(effect.at("who"), effect.mark.script)
        effect.frames += (OnlyIf(about(test, who), mark, step=int(effect.step), limits=limits),)
    return who


def _as_offers(frame: Frame) -> list[Frame]:
    """A test of whether an optional choice was made is a "may"."""
    if not isinstance(frame, OnlyIf):
        return [frame]
    taken = [who for who in parties_in(frame.test) if who.optional and exists(who) in f.conjuncts(frame.test)]
    offers = [May(who.pick, frame.mark, who.chooser or SELF) for who in taken]
    return [*offers, *without(frame, set(map(exists, taken)))]


def without(frame: Frame, idle: set[Formula]) -> list[Frame]:
    if not isinstance(frame, OnlyIf) or idle.isdisjoint(f.conjuncts(frame.test)):
        return [frame]
    kept = [test for test in f.conjuncts(frame.test) if test not in idle]
    return [replace(frame, test=f.all_of(kept))] if kept else []


def _possible(effect: Effect, effects: Sequence[Effect]) -> list[Formula]:
    """The tests that only make sure that an effect can happen, and so go without saying."""
    who = effect.who
    limits = f.all_of(about(frame.test, Who("member"), who) for frame in effect.tests if frame.limits)
    others = (each for each in (*effect.parties[1:], *parties_in(effect.guard)) if each.pick)
    picks = [replace(who, where=limits, optional=False), *others]
    tests = [exists(each) for each in picks if each.scope in SELECTED]
    tests += [f.compare(">=", size(offered(picks[0])), who.count)] if who.scope in ("some", "top", "bottom") else []
    if effect.verb == "pay" and effect.amount is not None:
        tests.append(f.compare(">=", Var("level", (unfiltered(who), effect.thing)), effect.amount))
    is_toggled = any((each.who, each.thing) == (who, effect.thing) and each.verb != effect.verb for each in effects)
    if effect.amount is None and effect.verb in ("gain", "lose") and not (effect.mays or is_toggled):
        held = Var("has", (unfiltered(who), effect.thing))
        tests.append(held if effect.verb == "lose" else f.negate(held))
    return tests
