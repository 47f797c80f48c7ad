"""Facts: a flat list of effects, each with the frames (if, may, either, when) that it stands inside."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from rulepress.model.script import Script
from rulepress.words.meaning.formula import ALWAYS, Formula, Var, all_of, compare, negate, rewrite
from rulepress.words.sentences import Stretch

Timing = Literal["", "before", "instead", "after", "later"]
Scope = Literal["self", "the", "one", "some", "up_to", "any", "every", "named", "member", "unknown"]
CHOSEN: tuple[Scope, ...] = ("one", "some", "up_to", "any")
CHANGES = ("gain", "lose", "pay", "set")
PREVENT = "prevent"  # the verb of a trigger that stops its event
OPAQUE = "?"  # the verb of an effect that cannot be put into words


@dataclass(frozen=True)
class Who:
    """Whom an effect is about.

    `group` is a role or a named group; for `named`, it is a parameter, or SUBJECT's. `where` is a test on MEMBER.
    Two mentions with the same `pick` are the same choice.
    """

    scope: Scope
    group: str = ""
    others: bool = False
    count: Formula = 1
    where: Formula = ALWAYS
    pick: int = field(default=0, compare=False)


SELF = Who("self")
MEMBER = Who("member")
SUBJECT = Who("named", "the one concerned")  # of the event that set a trigger off
SOMEONE = Who("unknown")
ROW = Var("roll", ("row",))  # the result that picks a row of a rolled action
Argument = Formula | Who | str


@dataclass(frozen=True)
class Mark:
    """Where something was written. `script` is None in a text."""

    at: Stretch = (0, 0)
    script: Script | None = None


@dataclass(frozen=True)
class OnlyIf:
    """`needs` marks a test without which the whole action is refused."""

    test: Formula
    mark: Mark = field(default=Mark(), compare=False)
    needs: bool = False
    step: int = 0

    def denied(self, mark: Mark | None = None) -> "OnlyIf":
        return replace(self, test=negate(self.test), mark=mark or self.mark)


@dataclass(frozen=True)
class May:
    id: int
    mark: Mark = field(default=Mark(), compare=False)


@dataclass(frozen=True)
class Option:
    id: int
    index: int
    mark: Mark = field(default=Mark(), compare=False)


@dataclass(frozen=True)
class Occurrence:
    """Something that a trigger waits for. With no `who`, it is anyone's."""

    verb: str
    who: Who | None = None
    thing: str = ""


@dataclass(frozen=True)
class When:
    """`timing` is empty for a plain "when". `implied` marks an event that the effect itself names."""

    timing: Timing
    occurrences: tuple[Occurrence, ...]
    mark: Mark = field(default=Mark(), compare=False)
    implied: bool = False


Frame = OnlyIf | May | Option | When


class Framed:
    """Something that stands inside frames, outermost first."""

    __slots__ = ()
    frames: Sequence[Frame]

    @property
    def tests(self) -> list[OnlyIf]:
        return [frame for frame in self.frames if isinstance(frame, OnlyIf)]

    @property
    def mays(self) -> list[May]:
        return [frame for frame in self.frames if isinstance(frame, May)]

    @property
    def options(self) -> list[Option]:
        return [frame for frame in self.frames if isinstance(frame, Option)]


@dataclass(slots=True)
class Effect(Framed):
    """One thing that happens: a change to a resource or condition, or a call of one of the game's verbs.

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

    @property
    def guard(self) -> Formula:
        return all_of(frame.test for frame in self.frames if isinstance(frame, OnlyIf))

    @property
    def when(self) -> When | None:
        return next((frame for frame in reversed(self.frames) if isinstance(frame, When)), None)

    def excludes(self, other: "Effect") -> bool:
        """Whether the two are different options of one choice."""
        return any(a.id == b.id and a.index != b.index for a in self.options for b in other.options)

    def flag(self, *flags: "Flag") -> None:
        self.flags = self.flags.union(flags)


Flag = Literal[
    "quiet",  # bookkeeping that a text need not mention
    "negated",  # the text says that it does not happen
    "plain-loss",  # said as a loss, with no hint of a cost
    "any-verb",  # the verb is not in the lexicon, so its direction is a guess
    "unknown-thing",  # the thing is a name that the game does not declare
    "unnamed",  # the thing is only "it", or a number in words
    "unknown-who",
    "implied-who",  # the text names nobody
    "faint",  # it may be only a figure of speech
    "unsure",  # part of its wording was passed over
    "loose",  # worded in a way that only a text which states one whole rule can be held to
    "unordered",  # joined to the effect before it by a mere "and"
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


def way_of(verb: str) -> str:
    """To pay is to lose, as far as the amount held goes."""
    return "lose" if verb == "pay" else verb


def about(test: Formula, who: Who, instead_of: Who = MEMBER) -> Formula:
    """A test on one party, restated as a test on another."""

    def change(piece: Formula) -> Formula:
        if isinstance(piece, Var) and instead_of in piece.of:
            return replace(piece, of=tuple(who if part == instead_of else part for part in piece.of))
        return piece

    return rewrite(test, change)


def unfiltered(who: Who) -> Who:
    return who if who.where == ALWAYS else replace(who, where=ALWAYS)


def settle(effect: Effect) -> Effect:
    """Restate "each Tired Guest ..." as "each Guest ..., if Tired", which a script may equally have written."""
    if effect.who.where != ALWAYS:
        test, effect.who = effect.who.where, unfiltered(effect.who)
        mark = Mark(effect.parts.get("who", effect.mark.at), effect.mark.script)
        effect.frames = (*effect.frames, OnlyIf(about(test, effect.who), mark, step=int(effect.step)))
    return effect


def head_count(who: Who) -> Var:
    return Var("count", (replace(who, scope="every", count=1),))


def quantified(who: Who, test: Formula, *, every: bool) -> Formula:
    """That a test on MEMBER holds for someone of a group, or for everyone."""
    found = replace(who, where=all_of([who.where, negate(test) if every else test]))
    exists = compare(">=", head_count(found), 1)
    return negate(exists) if every else exists
