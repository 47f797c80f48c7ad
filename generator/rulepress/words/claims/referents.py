"""The grammar's words for people and cards: what a description covers, and whom a pronoun looks back to."""

from dataclasses import replace
from typing import Any

from rulepress.words.claims.state import ReaderState, need
from rulepress.words.english.inflect import singulars
from rulepress.words.meaning import formula as f
from rulepress.words.meaning import parties as p
from rulepress.words.meaning.parties import CARDS, SELF, THIS, Who
from rulepress.words.scripts.values import Values, number, party

_OF_THINGS, _OF_PEOPLE = {"it", "its", "itself", "one"}, {"he", "she", "they", "their", "theirs", "themselves"}


class Referents(ReaderState):
    def kinds_of(self, who: Who) -> frozenset[str]:
        return self.cast.kinds_of(self.concerned.get(who, who), self.actors)

    def asked(self, subject: Who | None) -> Who:
        """Who makes the choices of a clause with this subject. A card or a shared role cannot."""
        is_player = subject and CARDS not in self.kinds_of(subject) and not self.cast.is_single(subject.group)
        return subject if subject and is_player else SELF

    def mention(self, value: Any) -> Who:
        need(value != THIS or "@period" not in self.phrase.tokens[:2][-1].tags)  # "this turn" is no card
        self.mentioned.append(who := need(party(value)))
        return who

    def owning(self, who: Who) -> Who:
        """A sole opponent whose cards are named can then be "they"."""
        return self.mention(who) if (who := self.cast.normal(who, self.actors)).scope == "the" else who

    def each(self, group: Who) -> Who:
        return group if len(group.among) == 1 else super().each(group)

    def last_target(self) -> list[Who]:
        """Whom an order with no object could be about: not this card, nor one that is out of play."""
        if "instead" in self.phrase and self.effects and self.effects[-1].amount and self.effects[-1].who != SELF:
            return [self.effects[-1].who]
        present = (who for who in self.mentioned if who.group not in self.cast.cards.away and len(who.among) != 1)
        return [who for who in present if who.scope not in ("this", "self", "top") and who is not self.subject][-1:]

    def reader(self, kind: Who | None = None) -> Who:
        """The actor, in the third person, whom "they" may now mean."""
        return self.mention(need(kind is None or self.kinds_of(kind) & {*self.actors}) and SELF)

    def group(self, id: str) -> Who:
        if self.cast.label(id).lower().startswith(("active ", "current ")) and self.forks.take(False, True):
            return SELF
        who = need(party(Values.name(self, id)))
        if self.in_event and who.group in self.cast.cards.away and self.forks.take(False, True):
            return Who("every", CARDS, where=who.where)  # it is on its way there
        if who.group in self.cast.cards.in_play and who.holder and who.holder.is_pool and not who.holder.others:
            who = replace(who, holder=self.actor) if self.is_own() else who
        return self.cast.whole(id) if who == SELF else who

    def is_own(self) -> bool:
        """Whether cards in play are the subject's, though nobody says so: in a cost, or where each plays alone."""
        is_likely = (self.is_cost or self.cast.cards.is_solitary) and not self.in_event
        return self.zone == "own play" or (is_likely and self.forks.rather(True, False))

    def generic(self, kind: str) -> Who:
        """The role that a word such as "opponent" stands for in this game."""
        roles, kind, roles_of = self.game.roles, kind.removeprefix(":"), self.cast.roles_of
        singles = [id for id in roles if roles[id].single]
        own = [id for id in self.actors if id not in singles] or [id for id in roles if roles[id].count is None]
        foes = [*(id for id in roles if id not in (*self.actors, *singles)), *own, *singles]
        fitting = {"teams": [*singles, *own], "rivals": foes, "targets": foes}.get(kind, own)
        groups = [id for id, each in self.game.groups.items() if each.name and roles_of(id) & {*fitting}]
        id = next((id for id in (*groups * (not self.in_event), *fitting) if id in self.hints.ids), need(fitting)[0])
        may_be_other = kind in ("rivals", "allies", "targets") and bool(roles_of(id) & {*self.actors})
        return replace(self.cast.whole(id), others=may_be_other and (kind == "rivals" or self.forks.take(True, False)))

    def other(self, those: Who, is_other: int = 1) -> Who:
        """Other than the reader, this card, or one who was just chosen."""
        those = replace(those, scope="every") if those.others and those.scope == "the" and not is_other else those
        own = {CARDS} if those.among else {*self.actors, CARDS}
        picked = {who.group for who in self.mentioned if who.scope in p.CHOSEN}
        may_be = [w for w in those.among or [those] if w.others or w.group in picked or self.kinds_of(w) & own]
        self.forks.is_strained |= bool(is_other and not may_be and self.game.piles)
        self.forks.is_strained |= self.phrase.has_word("different") and self.cast.is_cards(those) and not picked
        may_be = [part for part in may_be if is_other and part.group not in self.cast.cards.apart]
        return p.each_part(those, lambda part: replace(part, others=part in may_be))

    def where(self, test: Any, those: Who | None = None) -> Who:
        those, test = need(party(those or self.names["it"])), number(test)
        need(CARDS in self.kinds_of(those) or all(var.kind != "is" for var in f.variables(test)))
        named = [each.of[1] for each in f.conjuncts(those.where) if isinstance(each, f.Var) and each.kind == "is"]
        if any(id in self.game.cards and self.cast.cards.passes(str(id), test) for id in named):
            return those  # "a 1/1 Rat" only repeats what is printed on a Rat
        tests = f.conjuncts((those := p.narrowed(those, test)).where)
        types = {str(each.of[1]): each for each in tests if isinstance(each, f.Var) and each.kind == "is"}
        asked = types.keys() & self.hints.ids  # every Sloop may be a Boat, and then a script need not ask for both
        idle = [
            each
            for word, each in types.items()
            if word not in asked and any(self.cast.cards.implies(each, word) for each in asked)
        ]
        return replace(those, where=f.all_of(each for each in tests if each not in idle)) if asked else those

    def pool(self, value: Any) -> Who:
        return p.offered(who) if (who := need(party(value))).scope == "every" else who

    def chosen_by(self, those: Who, chooser: Who) -> Who:
        return replace(those, chooser=chooser)

    def blindly(self, picked: Any) -> Who:
        """The same choice, left to chance."""
        need(isinstance(picked, Who) and picked.scope in p.CHOSEN)
        self.mentioned[:] = [who for who in self.mentioned if who is not picked]
        return self.mention(self.chosen_by(picked, p.RANDOM))

    def indefinite(self, those: Who) -> Who:
        """ "A Guest": one who is chosen, unless it turns out to describe something else. Then `pick` is below 0."""
        word, is_cards = self.phrase.token.word, self.cast.is_cards(those)
        is_filtered = those.where != f.ALWAYS and not is_cards
        if self.in_event and word == "anyone" and self.forks.take(False, True):
            those = replace(those, group="")  # of whatever role, or none
        if word.startswith("any") and (is_filtered or self._is_plural()):  # "any Guest who is Tired" can mean each
            scope = self.forks.rather("any", "every") if is_cards else self.forks.take("every", "one", "any")
            return self.some_of(those, scope)
        if word in ("a", "an") and is_filtered and those.group in self.actors and self.forks.take(False, True):
            return replace(SELF, where=those.where)  # "a player who is Tired ..." is how some rules address the reader
        kind = (described := self.phrase.peek("d")) and described.peek("k")
        need(self.in_event or not kind or kind.has_word("or") or not kind.has_word("and"))  # that would be two
        who = self.select("one", those)
        return who if self.phrase.has_word("target", "chosen", "choice") else replace(who, pick=-who.pick)

    def some_of(self, those: Who, scope: Any) -> Who:
        return self.each(those) if scope == "every" else self.select(scope, those)

    def bare(self, those: Who, if_plural: str = "every") -> Who:
        first, described = self.phrase.token, self.phrase["d"]
        is_name = first.text[0].isupper() and "mod" not in described and first is described.token
        if is_name and those.group in self.actors and not (those.others or self._is_plural()):
            return SELF
        return self.some_of(those, if_plural if self._is_plural() else self._sole(those))

    def _sole(self, those: Who) -> str:
        """ "Your Boat" may be the only one that there can be, which a script need not choose."""
        kind, first = self.phrase["d"].peek("k"), self.phrase.token
        named = self.game.groups.get(kind.token.terms.get("@role", "")) if kind else None
        is_name = bool(kind and "@copy" in kind.token.terms)
        is_sole = is_name or those.group in self.game.verbs or (named and not named.plural)
        is_sole = is_sole or (first.word in ("your", "their") and those.group not in self.game.roles)
        is_chosen = self.phrase.has_word("target", "chosen", "random", "choice") or those.chooser
        fork = self.forks.rather if named and self.cast.cards.is_chosen_from(named.id) else self.forks.take
        return fork("one", "every") if is_sole and not is_chosen else "one"

    def nobody(self, those: Who) -> Who:
        self.is_denied = True
        return self.each(those)

    def both(self) -> tuple[Who, ...]:
        return next(((SELF, who) for who in self.mentioned[-1:] if who.scope in p.CHOSEN), (self.generic("players"),))

    def either_of(self, *two: Who) -> Who:
        """ "You or another Guest" is any one Guest."""
        self.mentioned[:] = [who for who in self.mentioned if not any(who is each for each in two)]
        need(two[0].scope != "every" or not two[0].pick)  # "each Boat or Plan" is no choice
        pool = p.joined(p.offered(who) if who.scope == "one" else who for who in two)
        return self.mention(self.select("one", pool, chooser=two[0].chooser or two[1].chooser))

    def that(self, kind: Who | None = None) -> Who:
        """The latest party that fits. "It" is a card before a person, and "they" the reverse."""
        words, wanted = {token.word for token in self.phrase.tokens}, self.kinds_of(kind) if kind else None
        latest = {(who, who.pick): who for who in reversed(self.mentioned)}.values()
        fitting = [who for who in latest if not wanted or wanted & (self.kinds_of(who) or wanted)]
        fitting = [
            w for w in fitting if not (kind and "that" in words and (w == THIS or (w.is_pool and not w.among)))
        ] or fitting
        things = [who for who in fitting if not self.kinds_of(who) <= {*self.actors}]
        people = [who for who in fitting if who not in things or who.is_several]
        fitting = (things if words & _OF_THINGS else people if words & _OF_PEOPLE else []) or fitting
        if fitting:
            first, rivals = fitting[0], [who for who in fitting[1:2] if not (kind and who == THIS)]
            is_fresh = first.scope in p.CHOSEN and all(first not in each.parties for each in self.effects)
            rivals = [who for who in rivals if not is_fresh or who.scope in p.CHOSEN]  # it was not chosen for nothing
            who = self.forks.take(first, *(w for w in rivals if first not in w.within() and w not in first.within()))
            is_narrower = kind and who.is_several and not {*f.conjuncts(kind.where)} <= {*f.conjuncts(who.where)}
            return self.mention(p.narrowed(who, kind.where)) if kind and is_narrower else who
        if "target" in self.hints.ids or (self.hints.is_trigger and not self.game.piles):
            return self.forks.take(p.SUBJECT, SELF) if self.hints.is_trigger else Who("named", "target")
        shared = [effect.who for effect in self.effects if effect.who.scope == "the"]
        return need(None if kind else shared[-1] if shared else THIS if words & _OF_THINGS else SELF)

    def likewise(self) -> Who:
        """Whom the last effect was about, for a clause that is joined on to it."""
        earlier = [each.who for each in self.effects if each.mark.at[0] >= self.phrase.sentence[0].start]
        return earlier[-1] if earlier else THIS

    def whose(self) -> Who:
        """ "Their": the subject's, or someone else's who was just mentioned."""
        subject = self.subject
        if not subject or subject == SELF or (self.phrase.has_word("its") and self.mentioned and subject != THIS):
            return self.that()
        rivals = (who for who in self.mentioned[-1:] if who.pick != subject.pick and not self.cast.is_cards(who))
        return self.forks.take(subject, *rivals)

    def the(self, those: Who) -> Who:
        """ "The Guest": one who was mentioned, else the actor, else whoever it has to be."""
        word, is_plain = self.phrase["d"]["k"].tokens[-1].word, "mod" not in self.phrase["d"] and those.is_pool
        if word in self.hints.ids and not self.cast.named(word) and not self.cast.is_cards(those):
            return self.mention(Who("named", word))
        alike = [w for w in self.mentioned if not self.kinds_of(w) or self.kinds_of(w) & self.kinds_of(those)]
        groups = self.game.groups.keys()
        is_apart = those.group in groups and {who.group for who in alike} <= groups - {those.group}
        if is_plain and alike and (not is_apart or self.forks.rather(False, True)):
            return self.that(those)
        if is_plain and those.group in self.actors and not (those.others or self._is_plural() or self.forks.take(0, 1)):
            return self.reader()
        is_all = self._is_plural() or (those.where != f.ALWAYS and self.forks.take(True, False))
        return self.mention(self.some_of(those, "every" if is_all else self._sole(those)))

    def selection(self, those: Who | None = None) -> Who:
        """The several cards or people that were last singled out, or such of them as fit a description."""
        several = (who for who in reversed(self.mentioned) if who.is_several and len(who.among) != 1)
        whole = next((who for who in several if who.pick or self.cast.is_cards(who)), None) or self.that()
        is_spent = any(each.who.among == (whole,) and each.who.pick for each in self.effects)
        whole = Who("every", among=(whole,), others=True) if is_spent and self.forks.take(True, False) else whole
        return p.narrowed(whole, those.where) if those and those.where != whole.where else whole

    def rest(self) -> Who:
        """What is left of a selection; with none, everyone else."""
        if (part := next((who for who in reversed(self.mentioned) if len(who.among) == 1), None)) is None:
            return self.selection() if self.game.piles else self.each(replace(self.generic("players"), others=True))
        is_filter = part.scope == "every"
        return Who("every", among=part.among, where=f.negate(part.where) if is_filter else 1, others=not is_filter)

    def same_kind(self) -> Who:
        return p.offered(replace(need(self.mentioned)[-1], where=f.ALWAYS))

    def owner_of(self, card: Who | None = None) -> Any:
        cards = (who for who in reversed(self.mentioned) if CARDS in self.kinds_of(who))
        is_each = not card and self.phrase.has_word("owners") and len(self.mentioned) > 1
        return p.OWNER if is_each and self.forks.take(False, True) else self.field(card or next(cards, THIS), "holder")

    def _is_plural(self) -> bool:
        described = self.phrase.peek("d")
        described = (described and described.peek("d")) or described
        if not described or not (kind := described.peek("k")):
            return not self.phrase.has_word("anyone", "anybody", "someone", "somebody")
        word, terms = kind.tokens[-1].word, kind.tokens[-1].terms
        if (role := self.cast.named(terms.get("@role", ""))) and word in (role.label.lower(), role.plural.lower()):
            return word == role.plural.lower()
        return word.endswith(("men", "people")) or (len(singulars(word)) > 1 and word != terms.get("@type"))
