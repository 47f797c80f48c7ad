"""The grammar's words for people and cards: what a description covers, and whom a pronoun looks back to."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rulepress.words.claims.state import ReaderState, need
from rulepress.words.english.inflect import singulars
from rulepress.words.english.lexicon import lexicon
from rulepress.words.meaning import formula as f
from rulepress.words.meaning import parties as p
from rulepress.words.meaning.facts import Effect, Frame, Option
from rulepress.words.meaning.parties import CARDS, MEMBER, SELF, THIS, Who
from rulepress.words.scripts.changes import spread
from rulepress.words.scripts.values import Cases, Values, as_tuple, number, party

_OF_THINGS, _OF_PEOPLE = {"it", "its", "itself", "one"}, {"he", "she", "they", "their", "theirs", "themselves"}


class Referents(ReaderState):
    def kinds_of(self, who: Who) -> frozenset[str]:
        return self.cast.kinds_of(self.concerned.get(who, who), self.actors)

    def asked(self, subject: Who | None) -> Who:
        """Who makes the choices of a clause with this subject. A card or a shared role cannot."""
        is_player = subject and CARDS not in self.kinds_of(subject) and not self.cast.is_single(subject.group)
        return subject if subject and is_player else SELF

    def mention(self, value: Any) -> Who:
        self.mentioned.append(who := need(party(value)))
        return who

    def emit(self, effect: Effect, frames: Sequence[Frame] = ()) -> None:
        """One of several kinds may be scripted as a choice of kind. Cards that are drawn can then be "it" or "them"."""
        effect.parts = {"who": named.at, **effect.parts} if (named := self.phrase.peek("c")) else effect.parts
        is_mixed = effect.who.scope == "one" and effect.who.among[1:] and "either" in self.hints.calls
        if is_mixed and self.forks.take(False, True):
            for option, (way,) in spread([self.choice_of(*effect.who.parts)]):
                super().emit(replace(effect, who=self.select("one", way) if way.is_pool else way), [*frames, *option])
            return
        super().emit(effect, frames)
        if (
            effect.verb == "draw"
            and effect.amount
            and not self.in_event
            and (deck := party(self.pile("deck", effect.who)))
        ):
            self.mentioned.insert(len(self.mentioned) - (effect.who != SELF), self.select("top", deck, effect.amount))

    def select(self, scope: p.Scope, group: Who, n: f.Formula = 1, chooser: Who | None = None) -> Who:
        """Cards from a deck are its top ones, unless it is searched."""
        is_blind = getattr(self.game.piles.get(group.group), "kind", "") == "deck" and group.where == f.ALWAYS
        is_blind &= scope in ("one", "some") and not (group.pick or group.chooser or isinstance(self.zone, Who))
        found = super().select(self.forks.take("top", scope) if is_blind else scope, group, n, chooser)
        if scope == "one" and group.holder and group.holder.is_pool:  # "a card of an opponent's" settles which opponent
            holder, is_any = party(self.field(found, "holder")), lambda w: w.pick < 0 and p.offered(w) == group.holder
            self.mentioned[:] = [need(holder) if is_any(who) else who for who in self.mentioned]
        return found

    def each(self, group: Who) -> Who:
        return group if len(group.among) == 1 else super().each(group)

    def last_target(self) -> list[Who]:
        """Whom an order with no object could be about: not this card, nor one that is out of play."""
        present = (who for who in self.mentioned if who.group not in self.cast.cards.away and len(who.among) != 1)
        return [who for who in present if who not in (THIS, SELF) and who is not self.subject][-1:]

    def reader(self, kind: Who | None = None) -> Who:
        """The actor, in the third person, whom "they" may now mean."""
        return self.mention(need(kind is None or self.kinds_of(kind) & {*self.actors}) and SELF)

    def group(self, id: str) -> Who:
        return self.cast.whole(id) if (who := need(party(Values.name(self, id)))) == SELF else who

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

    def cards(self, usual: str) -> Who:
        """Cards where the clause expects them, or among some just shown, or in the usual place for such a word."""
        shown = [each.who for each in self.effects[-1:] if each.verb in ("look", "reveal") and each.who.is_several]
        zones: list[str | Who] = [self.zone or usual, *shown]
        if isinstance(zone := zones[0] if zones[0] == "anywhere" else self.forks.take(*zones), Who):
            return self.lying(Who("every", CARDS), zone)
        holder = None if zone in ("play", *self.cast.cards.in_play) else self.actor
        return party(self.pile(zone.removeprefix("own "), holder)) or Who("every", CARDS)

    def of_type(self, words: Any) -> Who:
        """ "A Boat" is in play: in the area named for Boats, or in those where the game's scripts look for them."""
        cards, test, those = self.cast.cards, self.typed(words), self.cards("play")
        if those.group not in cards.in_play or len(cards.in_play) < 2:
            return self.where(test, those)
        named = {id for id in cards.in_play if words in singulars(id)}
        homes = named or {pile.name for pile in cards.piles_in("only", as_tuple(words))} & cards.in_play
        those = self.place(tuple(homes or self.forks.take({those.group}, cards.in_play)), those.holder)
        is_untested = self.forks.take(True, False) if named else False
        return those if is_untested else self.where(test, those)

    def zone_of(self, verb: str, word: str) -> str | Who:
        """Where the cards lie that one of the game's verbs is done to. It may only ever be done to a rival's."""
        lists, only = lexicon().lists, self.cast.cards.only_pile(verb)
        if word in lists["own-cards"]:
            return "own play"
        if word == "steal":
            return self.place(self.cast.cards.usual_pile(verb) or "play", self.generic("rivals"))
        if only and (pile := party(Values(self.cast, self.actors).of(only))) and pile.holder not in (None, SELF):
            return pile
        return self.cast.cards.usual_pile(verb) or "supply" * (word in lists["acquiring"])

    def dispose(self, word: str, cards: Any) -> None:
        """To destroy a card is to discard or to trash it, unless the game has a verb that says which."""
        own = self.game.verbs.get(word)
        ways = [way for way in ("discard", "trash") if not own or (own.do and way in own.do.names())]
        self.builtin(self.forks.take(*need(ways)), [cards])

    def unmoved(self, cards: Who) -> None:
        """Cards seen on a deck stay there. A choice of which would leave no fact, unless it is of the last."""
        tops = {who.pick for who in cards.within() if who.scope == "top"}
        need(any(each.verb in ("look", "reveal") and each.who.pick in tops for each in self.effects))
        need(cards.scope not in p.CHOSEN or cards.others)

    def place(self, id: Any, owner: Who | None = None) -> Who:
        """With no owner, cards in play are everyone's and any other pile is the subject's."""
        if isinstance(id, tuple):
            return p.joined(self.place(each, owner) for each in id)
        is_play = need(not (owner and self.cast.is_cards(owner))) and id in ("play", *self.cast.cards.in_play)
        return need(party(self.pile(id, owner or (None if is_play else self.asked(self.subject)))))

    def lying(self, those: Who, place: Who) -> Who:
        need(self.cast.is_cards(those) and self.phrase.token.text != "onto")
        if not place.is_pool or place.among:
            place = p.offered(place) if place.is_pool else Who("every", among=(place,))
            return replace(place, where=those.where, chooser=those.chooser)
        is_anyones = those.group == place.group and place.holder and place.holder == Who("every", place.holder.group)
        those = replace(
            those, group=place.group, among=(), holder=those.holder if is_anyones else self._any(place.holder)
        )
        return self.cast.normal(those, self.actors)

    def this_in(self, place: Who) -> Who:
        is_usual = self.game.piles[need(place.group)].kind in ("hand", "play")
        return replace(THIS, where=1 if is_usual else p.is_a(MEMBER, place.group))

    def in_play(self, those: Who) -> Who:
        """Where each plays alone, only one's own cards are ever in play."""
        owner = self.cast.is_cards(those) and self.forks.take(self.generic("players"), SELF)
        return self.owned(those, owner, "play") if owner else those

    def owned(self, those: Who, owner: Who, zone: str = "") -> Who:
        """Those of them that are someone's. Of a group with people in it, that is also the one person."""
        holder = need(self._any(owner))

        def own(part: Who) -> Who:
            if not self.cast.is_cards(part):
                need(part is not those or (owner == SELF and not zone and self.phrase.token.word == "your"))
                is_owner = part is not those and self.kinds_of(owner) & self.kinds_of(part)
                return holder if is_owner else part
            piles = tuple(id for id, pile in self.game.piles.items() if pile.kind != "trash" and id in self.hints.ids)
            if not zone and piles[2:] and self.forks.take(False, True):  # all the cards that one has, wherever they lie
                return self.lying(part, self.place(piles, holder))
            if part.group == CARDS and (self.in_event or not zone):
                return replace(part, holder=self.cast.normal(holder, self.actors))
            is_placed = not zone or (zone == "play" and part.group in self.cast.cards.in_play)
            place = self.place(part.group if is_placed else zone, holder)
            return replace(part, group=place.group, holder=place.holder)

        return p.each_part(those, own)

    def side(self, those: Who, is_friend: int) -> Who:
        if those.among or self.cast.is_cards(those):
            return self.owned(those, SELF if is_friend else self.generic("rivals"))
        is_other = bool(self.kinds_of(those) & {*self.actors}) and (not is_friend or self.forks.take(True, False))
        return replace(those, others=those.others or is_other)

    def other(self, those: Who, is_other: int = 1) -> Who:
        """Other than the reader, this card, or one who was just chosen."""
        own = {CARDS} if those.among else {*self.actors, CARDS}
        picked = {who.group for who in self.mentioned if who.scope in p.CHOSEN}
        may_be = [w for w in those.among or [those] if w.others or w.group in picked or self.kinds_of(w) & own]
        may_be = [part for part in may_be if is_other and part.group not in self.cast.cards.away]
        return p.each_part(those, lambda part: replace(part, others=part in may_be))

    def where(self, test: Any, those: Who | None = None) -> Who:
        those, test = need(party(those or self.names["it"])), number(test)
        need(CARDS in self.kinds_of(those) or all(var.kind != "is" for var in f.variables(test)))
        tests = f.conjuncts((those := p.narrowed(those, test)).where)
        types = {str(each.of[1]): each for each in tests if isinstance(each, f.Var) and each.kind == "is"}
        asked = types.keys() & self.hints.ids  # every Sloop may be a Boat, and then a script need not ask for both
        idle = [each for word, each in types.items() if word not in asked and self.cast.cards.go_with(asked, {word})]
        return replace(those, where=f.all_of(each for each in tests if each not in idle)) if asked else those

    def typed(self, words: Any) -> f.Formula:
        """That a card is of one of these types. The name for whatever is in play is no test."""
        zone = self.zone.group if isinstance(self.zone, Who) else self.zone
        is_none = words == self.cast.cards.permanent and zone in ("", "own play", *self.cast.cards.in_play)
        return f.ALWAYS if is_none else f.any_of(p.is_a(MEMBER, str(word)) for word in as_tuple(words))

    def pool(self, value: Any) -> Who:
        return p.offered(who) if (who := need(party(value))).scope == "every" else who

    def only_cards(self, value: Any) -> Any:
        return need(self.game.piles and all(self.kinds_of(who) <= {CARDS} for who in as_tuple(value))) and value

    def sought(self, place: Who) -> Any:
        """What is searched for, under `w`."""
        return self.in_zone(place, lambda: self.name("w"))

    def made(self, card: Any, n: f.Formula, pile: Any) -> None:
        """Copies of a named card are new, or come from its own pile or the supply."""
        is_stocked = isinstance(card, str) and party(self.pile(self.cast.cards.stack_of(card) or "supply", None))
        if is_stocked and "create" not in self.hints.ids:
            self.builtin("move", [self.mention(self.select("top", self.stock_of(card), n)), pile])
        else:
            self.builtin("create", [card, pile, n])

    def pile_of(self, cards: Who) -> Who:
        whole = cards.among[0] if len(cards.among) == 1 else cards
        return replace(p.offered(whole), where=f.ALWAYS, others=False, holder=whole.holder)

    def stock_of(self, card: Any) -> Who:
        """The copies of a card that are still to be had."""
        stack = self.cast.cards.stack_of(card := self.hints.card if card == THIS else card)
        copies = self.place(stack or "supply")
        return copies if stack and self.forks.take(True, False) else p.narrowed(copies, p.is_a(MEMBER, str(card)))

    def choice_of(self, *ways: Any) -> Cases:
        choice = next(self.ids)
        return Cases(tuple((Option(choice, n, self.mark), way) for n, way in enumerate(ways)))

    def chosen_by(self, those: Who, chooser: Who) -> Who:
        return replace(those, chooser=chooser)

    def indefinite(self, those: Who) -> Who:
        """ "A Guest": one who is chosen, unless it turns out to describe something else. Then `pick` is below 0."""
        word, is_cards = self.phrase.token.word, self.cast.is_cards(those)
        is_filtered = those.where != f.ALWAYS and not is_cards
        if word.startswith("any") and (is_filtered or self._is_plural()):  # "any Guest who is Tired" can mean each
            return self.some_of(those, "any" if is_cards else self.forks.take("every", "one", "any"))
        if word in ("a", "an") and is_filtered and those.group in self.actors and self.forks.take(False, True):
            return replace(SELF, where=those.where)  # "a player who is Tired ..." is how some rules address the reader
        who = self.select("one", those)
        return who if self.phrase.has_word("target", "chosen", "choice") else replace(who, pick=-who.pick)

    def some_of(self, those: Who, scope: Any) -> Who:
        return self.each(those) if scope == "every" else self.select(scope, those)

    def bare(self, those: Who, if_plural: str = "every") -> Who:
        first, described = self.phrase.token, self.phrase["d"]
        is_name = first.text[0].isupper() and "mod" not in described and first is described.token
        if is_name and those.group in self.actors and not (those.others or self._is_plural()):
            return SELF
        return self.some_of(those, if_plural if self._is_plural() else "one")

    def nobody(self, those: Who) -> Who:
        self.is_denied = True
        return self.each(those)

    def own(self, those: Who) -> Who:
        """ "Your Guest" and "this Guest" are you; "your Guests" and "your opponent" are not."""
        if self.cast.is_cards(those) or those.among:
            return self.mention(THIS if self.phrase.token.word == "this" else self.bare(self.owned(those, SELF)))
        is_reader = not self._is_plural() and those.group in self.actors and not those.others
        return self.mention(SELF if is_reader else self.bare(those))

    def both(self) -> tuple[Who, ...]:
        return next(((SELF, who) for who in self.mentioned[-1:] if who.scope in p.CHOSEN), (self.generic("players"),))

    def either_of(self, *two: Who) -> Who:
        """ "You or another Guest" is any one Guest."""
        self.mentioned[:] = [who for who in self.mentioned if not any(who is each for each in two)]
        return self.mention(self.select("one", p.joined(p.offered(w) if w.scope == "one" else w for w in two)))

    def that(self, kind: Who | None = None) -> Who:
        """The latest party that fits. "It" is a card before a person, and "they" the reverse."""
        words, wanted = {token.word for token in self.phrase.tokens}, self.kinds_of(kind) if kind else None
        latest = {(who, who.pick): who for who in reversed(self.mentioned)}.values()
        fitting = [who for who in latest if not wanted or wanted & (self.kinds_of(who) or wanted)]
        fitting = [w for w in fitting if not (kind and "that" in words and w.is_pool and not w.among)] or fitting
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
        if is_plain and any(not self.kinds_of(w) or self.kinds_of(w) & self.kinds_of(those) for w in self.mentioned):
            return self.that(those)
        if is_plain and those.group in self.actors and not (those.others or self._is_plural() or self.forks.take(0, 1)):
            return self.reader()
        is_all = self._is_plural() or (those.where != f.ALWAYS and self.forks.take(True, False))
        return self.mention(self.some_of(those, "every" if is_all else "one"))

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
        return self.field(card or next(cards, THIS), "holder")

    def named(self, parameter: str) -> Who:
        return Who("named", parameter)

    def _any(self, who: Who | None) -> Who | None:
        """ "An opponent" whom nobody need choose may stand for them all."""
        is_any = who and who.scope == "one" and who.pick < 0 and self.phrase.has_word("a", "an", "any", "another")
        return self.forks.take(p.offered(who), who) if who and is_any else who

    def _is_plural(self) -> bool:
        described = self.phrase.peek("d")
        described = (described and described.peek("d")) or described
        if not described or not (kind := described.peek("k")):
            return not self.phrase.has_word("anyone", "anybody", "someone", "somebody")
        word, terms = kind.tokens[-1].word, kind.tokens[-1].terms
        if (role := self.cast.named(terms.get("@role", ""))) and word in (role.label.lower(), role.plural.lower()):
            return word == role.plural.lower()
        return word.endswith(("men", "people")) or (len(singulars(word)) > 1 and word != terms.get("@type"))
