"""The grammar's words for the events that "when", "after" and "instead of" name."""

from collections.abc import Sequence
from typing import Any

from rulepress.words.claims.own_verbs import OwnVerbs
from rulepress.words.claims.state import need
from rulepress.words.meaning import parties as p
from rulepress.words.meaning.facts import MOVES, Effect, Occurrence
from rulepress.words.meaning.parties import SELF, THIS, Who
from rulepress.words.scripts.values import as_tuple


class Events(OwnVerbs):
    def cause(self, step: str) -> Who:
        return need(Who("every", where=p.is_a(p.MEMBER, step)) if self.in_event else None)

    def occurrence(self, steps: Any, doer: Who | None, target: Who | None = None) -> list[Occurrence]:
        """Steps of play or actions, by name or by the stretch of time that they are. With none, any but `but`."""
        own = (id for id, each in self.game.actions.items() if {*each.by} & {*self.actors})
        found, self.subject = [], doer or self.subject
        for word in as_tuple(steps) if steps else [id for id in own if id not in as_tuple(self.name("but"))]:
            id = next((id for id in sorted(self.hints.events) if self.cast.same_period(word, id)), word)
            roles = self.cast.event_roles(id)
            parties = [
                (roles["actor"], self.subject),
                (p.SUBJECT if p.SUBJECT in roles.values() else p.SOMEONE, target),
            ]
            found.append(Occurrence(id, "", self._patterns(parties)))
        return found

    def as_event(self, effect: Effect) -> Occurrence:
        is_numbered = isinstance(effect.amount, int) and (effect.amount != 1 or effect.verb in self.hints.numbered)
        need(not (is_numbered and effect.thing))
        roles, rest = self.cast.event_roles(effect.verb), dict(effect.rest)
        if effect.verb in (*MOVES, "reveal", "create", "act") and effect.verb not in self.game.verbs:
            rest = {**(rest if effect.verb == "move" else {}), **({"actor": self.subject} if self.subject else {})}
        if rest.get("actor") == effect.who or (rest.get("actor"), effect.who) == (SELF, THIS):
            del rest["actor"]  # what is done to this card is its holder's doing
        parties = [(roles.get(name, p.SOMEONE), who) for name, who in rest.items() if isinstance(who, Who)]
        parties[:0] = [] if "implied-who" in effect.flags else [(p.SUBJECT, effect.who)]
        words = (value for value in rest.values() if isinstance(value, str))
        return Occurrence(
            effect.verb, next(words, str(effect.amount) if is_numbered else effect.thing), self._patterns(parties)
        )

    def _patterns(self, parties: Sequence[tuple[Any, Who | None]]) -> tuple[tuple[Who, Who], ...]:
        """From here on, a pronoun means whoever the event is about."""
        named = [(role, who) for role, who in parties if who and who.scope != "unstated"]
        named = [(role if isinstance(role, Who) else Who("named", role.of[0]), who) for role, who in named]
        for role, who in (each for each in named if each[1].scope not in ("self", "this", "the")):
            self.concerned[role] = who
            self.mentioned[:] = [role if each == who else each for each in self.mentioned]
        return tuple((role, p.offered(who) if who.scope in (*p.CHOSEN, "every") else who) for role, who in named)
