"""The events that a text names, and the people and cards that it describes by them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from rulepress.words.claims.own_verbs import OwnVerbs
from rulepress.words.claims.state import need
from rulepress.words.english.inflect import plain_forms, singulars
from rulepress.words.english.lexicon import lexicon
from rulepress.words.meaning import parties as p
from rulepress.words.meaning.facts import EVENT_AMOUNT, MOVES, Effect, Limit, Mark, Occurrence, When
from rulepress.words.meaning.formula import Formula, Op, compare, variables
from rulepress.words.meaning.parties import SELF, THIS, Who
from rulepress.words.scripts.values import as_tuple, party


class Events(OwnVerbs):
    event: Callable[..., When]
    size: Any = None  # the test that the text puts to the amount of its event
    implied: tuple[When, ...] = ()  # the event that a description in the clause in hand names

    def each_time(self, cards: Who | None, doer: Who | None) -> Who | None:
        """ "Boats that you buy" are those of an event."""
        named = self.phrase.child("v")
        verb = self._awaited(named.token.word) if named else min(self.hints.events, default="")
        if not verb or self.in_event:
            return None
        roles, mark = self.cast.event_roles(verb), Mark(self.phrase.at)
        role = roles.get("card", p.SUBJECT)
        parties = self._patterns([(role, cards), (roles["actor"], doer)])
        self.implied = (When("", (Occurrence(verb, "", parties),), mark),)
        self.limits += (Limit(1, self.read(each), mark) for each in self.phrase.children("period"))
        return party(role)

    def done_to(self, those: Who, doer: Who | None, ago: Any) -> Who:
        """ "Each Boat you buy this turn" may be yet to come."""
        is_coming = len(plain_forms(self.phrase["v"].token.word)) == 1 and ago == 0
        anywhere = replace(those, group=p.CARDS, holder=None) if those.group in self.cast.cards.in_play else those
        return (self.each_time(anywhere, doer) if is_coming else None) or super().done_to(those, doer, ago)

    def per_event(self, cards: Who | None = None, doer: Who | None = None) -> int:
        """ "For each Boat you buy" and "for each time you buy" may be once for each event."""
        if clause := self.phrase.child("c"):
            self.implied = (self.event(clause, [clause], ""),)
        need(self.hints.is_trigger and (clause or self.each_time(cards, doer)))
        return 1

    def per_unit(self, thing: str, who: Who) -> Formula:
        """ "The Keys that you gain" may be the size of each such event."""
        word, kinds = self.phrase["v"].tokens[0].word, lexicon().verb_classes
        ways = ("gain" if kinds.get(form) in ("gain", "give") else "lose" for form in plain_forms(word) & kinds.keys())
        own = {usage.verb for usage in self.vocabulary.usages if thing in singulars(usage.unit)} & self.hints.events
        verb = min(own) if own else need(next((way for way in (*ways, "pay") if way in self.hints.events), None))
        role = self.cast.event_roles(verb)["actor"] if own and kinds.get(word) == "inflict" else p.SUBJECT
        self.implied = (When("", (Occurrence(verb, thing * (not own), self._patterns([(role, who)])),), self.mark),)
        return need(not self.has_event) and EVENT_AMOUNT

    def once(self, period: str, value: Any) -> Any:
        self.limits.append(Limit(1, period, Mark(self.phrase.at)))
        return need(self.in_event) and value

    def field_of(self, name: str) -> Who | None:
        """Whom the awaited event calls so."""
        roles = (self.cast.event_roles(verb).get(name, 0) for verb in sorted(self.hints.events))
        return next(filter(None, map(party, roles)), None)

    def _awaited(self, word: str) -> str:
        """The script's event of which this is the verb."""
        return self.verb_among(word, self.hints.events)

    def cause(self, step: str) -> Who:
        return need(Who("every", where=p.is_a(p.MEMBER, step)) if self.in_event else None)

    def showing(self, doer: Who, test: Formula) -> list[Occurrence]:
        """ "When you roll a 6" waits for any roll, and tests its result."""
        self.size = test
        return self.occurrence(min(need(self.hints.events & self.cast.measures)), doer)

    def event_size(self) -> Formula:
        return need(self.in_event) and EVENT_AMOUNT

    def undergoer(self) -> Who | None:
        """ "When bought" is about this card."""
        word = self.phrase.token.word
        return THIS if word == "hit" or (len(plain_forms(word)) > 1 and not word.endswith(("ing", "s"))) else None

    def works_from(self, pile: Who) -> int | None:
        """A rule that works only from the hand has no test for that."""
        return 1 if self.hints.homes == {pile.group} and pile == self.place("hand", SELF) else None

    def lies_in(self, pile: Who) -> None:
        """ "While this is in play" is where its abilities work anyway."""
        need(pile.group in (self.hints.homes or self.cast.cards.in_play))

    def crossing(self, cards: Who, pile: Who) -> list[Occurrence]:
        """Cards that enter or leave a pile."""
        ways = (Who("named", way) for way in as_tuple(self.name("way")))
        return [Occurrence("move", "", self._patterns([(p.SUBJECT, self.only_cards(cards)), (w, pile)])) for w in ways]

    def occurrence(self, steps: Any, doer: Who | None, target: Who | None = None) -> list[Occurrence]:
        """Steps of play or actions, by name or by the stretch of time that they are. With none, any but `but`."""
        own = (id for id, each in self.game.actions.items() if {*each.by} & {*self.actors})
        found, self.subject = [], doer or (None if target == self.subject else self.subject)
        for word in as_tuple(steps) if steps else [id for id in own if id not in as_tuple(self.name("but"))]:
            id = next(
                (id for id in sorted(self.hints.events) if self.cast.same_period(word, id)), self._awaited(word) or word
            )
            if self.subject is None and self.cast.period_of(id) and "means" in self.phrase and "o" not in self.phrase:
                is_yours = any("your" in token.word.split() for token in self.phrase.tokens)
                self.subject = SELF if is_yours else self.forks.take(None, SELF)
            roles = self.cast.event_roles(id)
            is_undergone = self.subject and (self.phrase.has_word("take", "takes") or self.cast.is_cards(self.subject))
            if is_undergone and not target and roles["actor"] == p.ACTOR and self.forks.take(False, True):
                self.subject, target = None, self.subject  # "you take damage" and "this evolves" befall their subject
            concerned = roles.get("card", p.SUBJECT if p.SUBJECT in roles.values() else p.SOMEONE)
            parties = [(roles["actor"], self.subject), (concerned, target)]
            found.append(Occurrence(id, "", self._patterns(parties)))
        return found

    def as_event(self, effect: Effect) -> Occurrence:
        is_sized = effect.thing and any(EVENT_AMOUNT in variables(test) for test in self.hints.tests)
        is_numbered = isinstance(effect.amount, int) and (
            effect.amount != 1 or effect.verb in self.hints.numbered or is_sized
        )
        need(not isinstance(effect.amount, Op) or EVENT_AMOUNT in variables(effect.amount))
        if (is_numbered and effect.thing) or EVENT_AMOUNT in variables(effect.amount or 0):
            self.size = compare("==", EVENT_AMOUNT, effect.amount or 0) if is_numbered else effect.amount
            is_numbered = False
        roles, rest = self.cast.event_roles(effect.verb), dict(effect.rest)
        if effect.verb in (*MOVES, "reveal", "create", "act") and effect.verb not in self.game.verbs:
            rest = {**(rest if effect.verb == "move" else {}), **({"actor": self.subject} if self.subject else {})}
        is_unaimed, doer = "implied-who" in effect.flags or effect.who.scope == "unstated", rest.get("actor")
        if is_unaimed and isinstance(doer, Who) and self.cast.is_cards(doer) and self.forks.take(False, True):
            effect, is_unaimed = replace(effect, who=doer), False  # "when this moves" is when it is moved
        if doer == effect.who:
            del rest["actor"]
        elif isinstance(doer, Who) and self.cast.is_cards(doer) and "source" in self.hints.calls:
            rest["source"] = rest.pop("actor")
        parties = [(roles.get(name, p.SOMEONE), who) for name, who in rest.items() if isinstance(who, Who)]
        parties[:0] = [] if is_unaimed else [(p.SUBJECT, effect.who)]
        if {SELF, THIS} <= {who for _, who in parties} and self.forks.take(True, False):
            parties = [each for each in parties if each[1] != SELF]  # what is done to this card is its holder's doing
        words = (value for value in rest.values() if isinstance(value, str))
        thing = next(words, str(effect.amount) if is_numbered else effect.thing)
        return Occurrence(effect.verb, thing, self._patterns(parties))

    def _patterns(self, parties: Sequence[tuple[Any, Who | None]]) -> tuple[tuple[Who, Who], ...]:
        """From here on, a pronoun means whoever the event is about."""
        named = [(role, who) for role, who in parties if who and who.scope != "unstated"]
        need(all(who.scope not in ("some", "up_to") and who.chooser != p.RANDOM for _, who in named))
        named = [(role if isinstance(role, Who) else Who("named", role.of[0]), who) for role, who in named]
        for role, who in (each for each in named if each[1].scope not in ("self", "this", "the")):
            self.concerned[role] = who
            self.mentioned[:] = [role if each == who else each for each in self.mentioned]
        return tuple((role, p.offered(who) if who.scope in (*p.CHOSEN, "every") else who) for role, who in named)
