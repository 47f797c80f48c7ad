"""What a reader holds in mind while going through one text, and how it works out what a phrase means."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, TypeVar, get_type_hints

from rulepress.load.scripts.reader import parse_script
from rulepress.model import script as tree
from rulepress.model.abilities import events_of
from rulepress.model.builtins import BUILTINS
from rulepress.model.finding import Findings
from rulepress.model.source import Source
from rulepress.words.english.pieces import Phrase, Unreadable
from rulepress.words.english.vocabulary import Vocabulary
from rulepress.words.meaning import formula as f
from rulepress.words.meaning import parties as p
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.facts import Effect, Facts, Frame, Limit, Mark, Option
from rulepress.words.scripts.changes import Changes
from rulepress.words.scripts.values import number
from rulepress.words.units import Unit

T = TypeVar("T")
ALL = f.Var("given", ("all",))  # everything that the holder has, once it is known who that is
_FIXED = {"you": p.SELF, "this": p.THIS, "member": p.MEMBER, "chance": p.RANDOM, "actor": p.ACTOR}
_FIXED |= {"everyone": p.Who("every")}


class Forks:
    """The places where English is ambiguous. A text agrees if any one way of taking them all does."""

    def __init__(self, taken: Sequence[int] = ()) -> None:
        self.taken = taken
        self.widths: list[int] = []
        self.is_strained = False

    def take(self, *options: T) -> T:
        """One of the options; the first is the likeliest."""
        place = len(self.widths)
        self.widths += [len(options)] * (len(options) > 1)
        return options[self.taken[place] % len(options) if place < len(self.taken) else 0]

    def rather(self, *options: T) -> T:
        """Any but the first is a way that nobody could be blamed for taking, but too unlikely to verify a text."""
        index: int = self.take(*range(len(options)))
        self.is_strained |= index > 0
        return options[index]

    def others(self) -> Iterator["Forks"]:
        """The readings that part from this one at one later fork."""
        for place in range(len(self.taken), len(self.widths)):
            for option in range(1, self.widths[place]):
                yield Forks((*self.taken, *[0] * (place - len(self.taken)), option))


class Hints:
    """What the script uses. This only settles what a word that could mean several things refers to."""

    def __init__(self, cast: Cast, unit: Unit, done: Facts) -> None:
        effects, rules, self.actors = done.effects, unit.rules, cast.actor_roles(unit.actors)
        awaited = [each for effect in effects if effect.when for each in effect.when.occurrences]
        self.events, self.numbered = {e.verb for e in awaited}, {e.verb for e in awaited if e.thing.isdigit()}
        self.ids = {*getattr(unit.owner, "takes", ()), *(id for effect in effects for id in effect.ids)}
        scripts = filter(None, (unit.do, *(each for rule in rules for each in (rule.do, rule.when))))
        self.calls = {name for script in scripts for name in script.names()}
        self.card = cast.cards.namesake(unit.id)
        self.homes = {id for rule in rules for id in rule.where}
        self.logged = {id.split(" ")[1] for id in self.ids if id.startswith(f"{p.PAST} ")}
        self.stats = {name.lower() for name in getattr(unit.owner, "extra", ())}
        named = (who for e in effects for each in (*e.parties, *p.parties_in(e.guard)) for who in each.within())
        self.groups = {who.group for who in named}
        self.tests = {test for effect in effects for test in f.conjuncts(effect.guard)}
        sides = (var.of[-1] for effect in effects for var in effect.variables if var.kind == "roll")
        self.sides = next((each for each in sides if isinstance(each, int)), 6)
        self.is_trigger = any(events_of(cast.game, rule) for rule in rules)
        self.is_ability, self.labels = bool(rules) and not unit.do, {rule.ability for rule in rules if rule.ability}


@cache
def meaning_of(written: str) -> tree.Expression:
    (statement,) = need(parse_script(Source(written), Findings())).body
    assert isinstance(statement, tree.Do)
    return statement.value


@cache
def _kinds_taken(method: Callable[..., Any]) -> list[Any]:
    hints = [hint for name, hint in get_type_hints(method).items() if name != "return"]
    return [object if hint is Any or "[" in str(hint) else hint for hint in hints]


def need(value: T | None) -> T:
    """Something without which a phrase means nothing."""
    if not value:
        raise Unreadable
    return value


class ReaderState(Changes):
    """A phrase means the script after `=>` in its grammar rule, which can call the methods of its subclasses."""

    phrase: Phrase

    def __init__(self, vocabulary: Vocabulary, hints: Hints, forks: Forks) -> None:
        super().__init__(vocabulary.cast, hints.actors)
        self.vocabulary, self.hints, self.forks, self.game = vocabulary, hints, forks, vocabulary.cast.game
        self.card = hints.card
        self.mentioned: list[p.Who] = []
        self.concerned: dict[p.Who, p.Who] = {}  # how the text described each party of its event
        self.subject: p.Who | None = None  # of the clause in hand
        self.zone: str | p.Who = ""  # the pile in which cards lie, where the text does not say
        self.last_thing = self.last_tested = ""
        self.last_verb: tuple[str, str, Any] | None = None  # with its class and its object, for a clause that has none
        self.last_roll: f.Formula | None = None
        self.outcome: f.Formula | None = None  # that the clause in hand succeeded
        self.chosen_things: list[tuple[str, tuple[Frame, ...]]] = []
        self.awaited: set[str] = set()
        self.limits: list[Limit] = []
        self.is_denied = self.is_cost = self.is_paying = self.in_event = self.has_event = False
        self.read_step: float | None = None

    def read(self, phrase: Phrase, it: Any = None, **given: Any) -> Any:
        """A phrase's meaning, changed by each child called `mod`, the `late` ones last, and denied if it has `deny`."""
        outer = self.names, getattr(self, "phrase", phrase)
        self.names, self.phrase, self._steps = {"it": it, "X": f.X, "held": ALL, **_FIXED, **given}, phrase, 0
        self.names["own_name"] = self.hints.card
        try:
            value = self.of(meaning_of(phrase.get("means"))) if "means" in phrase else self.meant(phrase.value)
            for modifier in sorted(phrase.children("mod"), key=lambda each: "late" in each):
                value = self.modified(value, modifier)
        finally:
            self.names, self.phrase = outer
        return f.negate(number(value)) if "deny" in phrase else value

    def meant(self, id: Any) -> Any:
        """Of two resources with one name, the one that the script uses."""
        names = self.cast.names_of(id)
        alike = (each for each in sorted(self.hints.ids) if names & self.cast.names_of(each))
        return next(alike, id) if names and id not in self.hints.ids else id

    def modified(self, value: Any, modifier: Phrase) -> Any:
        """What qualifies a list of goods or effects qualifies their amounts."""
        for each in value if isinstance(value, list) else ():
            each.amount = number(self.read(modifier, need(each.amount)))
        return value if isinstance(value, list) else self.read(modifier, value)

    def name(self, id: str) -> Any:
        """A child of the phrase in hand, read once; several of one name are a tuple, and none is None."""
        if id not in self.names:
            found = [self.read(child, self.names["it"]) for child in self.phrase.children(id)]
            self.names[id] = found[0] if len(found) == 1 else tuple(found) or self.phrase.get(id) or None
        return self.actor if id == "self" else self.names[id]

    def of(self, value: tree.Expression) -> Any:
        if type(value) is tree.Name:
            return self.name(value.id)
        match value:
            case tree.Logic("or", options):
                return next((each for each in map(self.of, options) if each is not None), None)
            case tree.Conditional(test, then, otherwise):
                return self.of(otherwise if self.of(test) is None else then)
            case tree.Call("reading", options):
                return self.of(self.forks.take(*options))
            case tree.Call("rather", options):
                return self.of(self.forks.rather(*options))
            case tree.Call("lying_in", (zone, cards)):
                return self.in_zone(self.of(zone), lambda: self.of(cards))
            case tree.Call(name, arguments):
                values = [self.of(each) for each in arguments]
                if name in BUILTINS:
                    return need(all(each is not None for each in values)) and self.builtin(name, values)
                need(all(map(isinstance, values, _kinds_taken(getattr(type(self), name)))))
                return getattr(self, name)(*values)
        return super().of(value)

    def in_zone(self, zone: str | p.Who, read: Callable[[], T]) -> T:
        outer, self.zone = self.zone, "anywhere" if self.in_event else zone
        try:
            return read()
        finally:
            self.zone = outer

    def option(self, choice: int, index: int) -> Option:
        """One of the things that the phrase in hand offers its subject."""
        return Option(choice, index, Mark(self.phrase.at), self.actor, implied=True)

    def since(self, start: int) -> list[Effect]:
        """Takes back the effects that were made from that point on."""
        made, self.effects[start:] = self.effects[start:], []
        return made
