"""The grammar's words for where cards lie and whose they are, which a text often leaves to be understood."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rulepress.words.claims.referents import Referents
from rulepress.words.claims.state import need
from rulepress.words.english.inflect import plain_forms, singulars
from rulepress.words.english.lexicon import lexicon
from rulepress.words.meaning import formula as f
from rulepress.words.meaning import parties as p
from rulepress.words.meaning.facts import AMOUNT, Effect, Frame
from rulepress.words.meaning.parties import CARDS, MEMBER, SELF, THIS, Who
from rulepress.words.scripts.changes import spread
from rulepress.words.scripts.values import Cases, Values, as_tuple, party


class Places(Referents):
    def emit(self, effect: Effect, frames: Sequence[Frame] = ()) -> None:
        """One of several kinds may be scripted as a choice of kind. Cards drawn or made can then be "it" or "them"."""
        effect.parts = {"who": named.at, **effect.parts} if (named := self.phrase.peek("c")) else effect.parts
        is_mixed = effect.who.scope == "one" and effect.who.among[1:] and "either" in self.hints.calls
        if is_mixed and self.forks.take(False, True):
            for option, (way,) in spread([self.choice_of(*effect.who.parts)]):
                super().emit(replace(effect, who=self.select("one", way) if way.is_pool else way), [*frames, *option])
            return
        if effect.thing == "cost" and effect.who in (THIS, p.SUBJECT) and AMOUNT in self.hints.ids and self.has_event:
            effect.who, effect.thing = SELF, AMOUNT  # the price, as the event has it
        super().emit(effect, frames)
        pile = party(self.pile("deck", effect.who)) if effect.verb == "draw" else effect.who
        if effect.verb in ("draw", "create") and effect.amount and pile and not self.in_event:
            is_anothers = pile.holder not in (SELF, None)
            effect.drawn = self.select("top", pile, effect.amount)
            self.mentioned.insert(len(self.mentioned) - is_anothers, effect.drawn)

    def select(self, scope: p.Scope, group: Who, n: f.Formula = 1, chooser: Who | None = None) -> Who:
        """Cards from a deck are its top ones, unless it is searched."""
        need(n == 1 or group.is_several)
        is_blind = getattr(self.game.piles.get(group.group), "kind", "") == "deck" and group.where == f.ALWAYS
        is_blind &= scope in ("one", "some") and not (group.pick or group.chooser or isinstance(self.zone, Who))
        found = super().select(self.forks.take("top", scope) if is_blind else scope, group, n, chooser)
        if scope == "one" and group.holder and group.holder.is_pool:  # "a card of an opponent's" settles which opponent
            holder = need(party(self.field(found, "holder")))
            self.mentioned[:] = [holder if w.pick < 0 and p.offered(w) == group.holder else w for w in self.mentioned]
        return found

    def cards(self, usual: str) -> Who:
        """Cards where the clause expects them, or among some just shown, or in the usual place for such a word."""
        shown = [each.who for each in self.effects[-1:] if each.verb in ("look", "reveal") and each.who.is_several]
        usual = self.forks.rather(usual, "play") if usual == "hand" and not self.zone else usual
        zones: list[str | Who] = [self.zone or usual, *shown]
        if isinstance(zone := zones[0] if zones[0] == "anywhere" else self.forks.take(*zones), Who):
            return self.lying(Who("every", CARDS), zone)
        is_anyones = zone in ("play", *self.cast.cards.in_play)
        holder = None if is_anyones and not self.is_own() else self.actor
        return party(self.pile(zone.removeprefix("own "), holder)) or Who("every", CARDS)

    def elsewhere(self, cards: Who, pile: Who) -> Who:
        return need(pile if cards.group != pile.group else None)

    def is_in_play(self, cards: Who) -> Who | None:
        return cards if cards.group in self.cast.cards.in_play else None

    def of_type(self, words: Any) -> Who:
        """ "A Boat" is in play: in the area named for Boats, or in those where the game's scripts look for them."""
        cards, test, those = self.cast.cards, self.typed(words), self.cards("play")
        those = replace(those, sort=words) if test == f.ALWAYS else those
        if self.zone in ("", "supply") and (home := self._home(words)) and self.forks.take(False, True):
            return self.where(test, home)
        if those.group not in cards.in_play or len(cards.in_play) < 2:
            return self.where(test, those)
        named = {id for id in cards.in_play if words in singulars(id)}
        homes = named or {pile.name for pile in cards.piles_in("only", as_tuple(words))} & cards.in_play
        those = self.place(tuple(homes or self.forks.take({those.group}, cards.in_play)), those.holder)
        is_untested = self.forks.take(True, False) if named else False
        return those if is_untested else self.where(test, those)

    def pieces_in(self, pile: str) -> Who:
        """ "A relic" is among the Relics; that of an event may be on its way there."""
        return Who("every", CARDS) if self.in_event else self.place(pile, self.generic("players"))

    def _home(self, words: Any) -> Who | None:
        """Where else the game's scripts mostly look for a type of card, if its cards are in use there."""
        reader, piles = Values(self.cast, self.actors), self.game.piles
        reader.actor, reader.ids = self.actor, self.ids
        pools = [party(reader.of(each)) for each in self.cast.cards.sorted_by(as_tuple(words)[0])]
        places = Counter(replace(who, where=f.ALWAYS, others=False) for who in pools if who and who.is_pool)
        home, uses = next(iter(places.most_common(1)), (None, 0))
        kinds = {getattr(piles.get(part.group), "kind", "deck") for part in home.parts} if home else {"play"}
        is_usual = 2 * uses > max(len(pools), 2)  # one script cannot vouch for itself
        return home if kinds <= {None, "hand", "play"} and kinds != {"play"} and is_usual else None

    def zone_of(self, verb: str, word: str = "") -> str | Who:
        """Where the cards lie that one of the game's verbs is done to. It may only ever be done to a rival's."""
        lists, only = lexicon().lists, self.cast.cards.only_pile(verb)
        is_with = any(usage.verb == verb and usage.words[1:2] == ("with",) for usage in self.vocabulary.usages)
        if word in lists["own-cards"] or is_with:
            return "own play"
        if word == "steal" and self.game.piles:
            return self.place(self.cast.cards.usual_pile(verb) or "play", self.generic("rivals"))
        if only and (pile := party(Values(self.cast, self.actors).of(only))) and pile.holder not in (None, SELF):
            return pile
        if only and only.name in self.cast.cards.in_play and pile and pile.holder == SELF:
            return self.forks.rather("own play", "play")
        return self.cast.cards.usual_pile(verb) or "supply" * (word in lists["acquiring"])

    def dispose(self, word: str, cards: Any) -> None:
        """To destroy a card is to discard or to trash it, unless the game has a verb that says which."""
        own = self.game.verbs.get(word)
        ways = [way for way in ("discard", "trash") if not own or (own.do and way in own.do.names())]
        self.builtin(self.forks.take(*need(ways)), [cards])

    def searched(self, cards: Who) -> None:
        """Whoever picks one of them sees them, whether or not the script says so."""
        self.emit(Effect("look", cards, flags=frozenset(["quiet"])))

    def taken_from(self, cards: Who, pile: Who | None) -> Who:
        """Cards can only go back to where they came from."""
        homes = [who for who in cards.within() if pile and who.group == pile.group]
        is_yours = self.phrase["home"].has_word("your") if pile else False
        need(not pile or any(who.holder == pile.holder or not is_yours for who in homes))
        return cards

    def unmoved(self, cards: Who) -> None:
        """Cards seen on a deck stay there. A choice of which would leave no fact, unless it is of the last."""
        tops = {who.pick for who in cards.within() if who.scope == "top"}
        need(any(each.verb in ("look", "reveal") and each.who.pick in tops for each in self.effects))
        need(cards.scope not in p.CHOSEN or cards.others)

    def place(self, id: Any, owner: Who | None = None) -> Who:
        """With no owner, cards in play are everyone's and any other pile is the subject's."""
        if isinstance(id, tuple):
            return p.joined(self.place(each, owner) for each in id)
        if owner and self.cast.is_cards(owner) and self.phrase.has_word("their", "his", "her"):
            people = (who for who in reversed(self.mentioned) if not self.cast.is_cards(who))
            owner = next(people, None) or party(self.owner_of(owner))
        is_play = need(not (owner and self.cast.is_cards(owner))) and id in ("play", *self.cast.cards.in_play)
        return need(party(self.pile(id, owner or (None if is_play else self.asked(self.subject)))))

    def lying(self, those: Who, place: Who) -> Who:
        need(self.cast.is_cards(those) and self.phrase.token.text != "onto")
        if those.sort and place.group in self.cast.cards.away:
            those = p.narrowed(those, p.is_a(MEMBER, those.sort))
        is_stated = self.phrase.has_word("your", "my", "their", "'s", "each", "every", "any", "all")
        if place.among[1:]:
            place = p.each_part(
                place, lambda part: replace(part, is_owned=self._held(those, part.holder, is_stated).is_owned)
            )
        if not place.is_pool or place.among:
            place = p.offered(place) if place.is_pool else Who("every", among=(place,))
            return replace(place, where=those.where, chooser=those.chooser)
        is_anyones = place.holder and place.holder == Who("every", place.holder.group)
        is_unsaid = is_anyones and not self.phrase.has_word("each", "every", "any", "all")
        is_kept = those.is_owned and place.holder and not is_stated
        is_kept = is_kept or (is_unsaid and those.holder and those.group in (place.group, CARDS))
        holder = those.holder if is_kept else self._any(place.holder)
        return self.cast.normal(self._held(replace(those, group=place.group, among=()), holder, is_stated), self.actors)

    def _held(self, cards: Who, holder: Who | None, is_stated: bool = True) -> Who:
        """A text that gives cards two owners means nothing: neither may overrule the other."""
        sides = {who and (who == SELF, who.others) for who in (cards.holder, holder)}
        need(not cards.is_owned or len(sides) == 1)
        return replace(cards, holder=holder, is_owned=bool(holder and (is_stated or cards.is_owned)))

    def done_to(self, those: Who, doer: Who | None, ago: Any) -> Who:
        """Those that something was done to earlier: in the log, or else still lying where they were played."""
        word = self.phrase["v"].token.word
        if verb := self.verb_among(word, self.hints.logged):
            return replace(p.past(verb, ago, doer or self.forks.take(SELF, None)), where=those.where)
        need(word in ("play", "played") and ago == 0)
        named = [id for id in self.game.piles if "played" in id]
        found = self.owned(those, doer or SELF, next(iter(named), "play"))
        is_unsure = not (found.others or "n" in self.phrase)  # whether this one counts, which is still being played
        return replace(found, others=True) if is_unsure and self.forks.rather(False, True) else found

    def verb_among(self, word: str, verbs: set[str]) -> str:
        forms = plain_forms(word) | ({"act"} if "play" in plain_forms(word) else set())
        return min(verbs & {*forms, *(u.verb for u in self.vocabulary.usages if {u.head, u.unit} & forms)}, default="")

    def this_in(self, place: Who) -> Who:
        need(not (place.holder and place.holder.others))
        is_usual = self.game.piles[need(place.group)].kind in ("hand", "play")
        return replace(THIS, where=1 if is_usual else p.is_a(MEMBER, place.group))

    def in_play(self, those: Who) -> Who:
        """Where each plays alone, only one's own cards are ever in play."""
        if not self.cast.is_cards(those):
            return those
        return self.owned(
            those, self.forks.take(self.generic("players"), *[SELF] * self.cast.cards.is_solitary), "play"
        )

    def owned(self, those: Who, owner: Who, zone: str = "") -> Who:
        """Those of them that are someone's. Of a group with people in it, that is also the one person."""
        holder = need(self._any(owner))

        def own(part: Who) -> Who:
            if not self.cast.is_cards(part):
                need(part is not those or (owner == SELF and not zone and self.phrase.token.word == "your"))
                is_owner = part is not those and self.kinds_of(owner) & self.kinds_of(part)
                return holder if is_owner else part
            piles = {
                id: pile.kind for id, pile in self.game.piles.items() if id in self.hints.ids and pile.kind != "trash"
            }
            if not zone and {*piles.values()} >= {"deck", "hand", "discard"} and self.forks.take(False, True):
                return self.lying(part, self.place(tuple(piles), holder))  # all that one has, wherever it lies
            if part.group == CARDS and (self.in_event or not zone):
                return self._held(part, self.cast.normal(holder, self.actors))
            is_placed = not zone or (zone == "play" and part.group not in ("hand", CARDS) and self._is_in_use(part))
            place = self.place(part.group if is_placed else zone, holder)
            where = part.where
            for best in (var for var in f.variables(where) if var.kind == "total"):  # "your cheapest" is among yours
                rivals = replace(p.parties_in(best)[0], group=place.group, holder=place.holder)
                where = f.substitute(where, best, replace(best, of=(best.of[0], rivals, *best.of[2:])))
            return self._held(replace(part, group=place.group, where=where), place.holder)

        return p.each_part(those, own)

    def _is_in_use(self, cards: Who) -> bool:
        pile = self.game.piles.get(cards.group)
        return bool(pile and (pile.kind == "play" or not (pile.kind or all(map(self.cast.is_single, pile.of)))))

    def side(self, those: Who, is_friend: int) -> Who:
        if those.among or self.cast.is_cards(those):
            return self.owned(those, SELF if is_friend else self.generic("rivals"))
        is_other = bool(self.kinds_of(those) & {*self.actors}) and (not is_friend or self._may_be_apart())
        return replace(those, others=those.others or is_other)

    def _may_be_apart(self) -> bool:
        """ "An allied Guest" may be anyone but you; "a friendly Guest" may also be you."""
        return self.forks.rather(False, True) if self.phrase.has_word("friendly") else self.forks.take(True, False)

    def own(self, those: Who) -> Who:
        """ "Your Guest" and "this Guest" are you; "your Guests" and "your opponent" are not."""
        if self.cast.is_cards(those) or those.among:
            return self.mention(THIS if self.phrase.token.word == "this" else self.bare(self.owned(those, SELF)))
        is_reader = not self._is_plural() and those.group in self.actors and not those.others
        is_reader &= not self.phrase.has_word(*lexicon().lists["rivals"])
        return self.mention(SELF if is_reader else self.bare(those))

    def typed(self, words: Any) -> f.Formula:
        """That a card is of one of these types. The name for whatever is in play is no test."""
        zone = self.zone.group if isinstance(self.zone, Who) else self.zone
        is_none = words == self.cast.cards.permanent and zone in ("", "own play", *self.cast.cards.in_play)
        return f.ALWAYS if is_none else f.any_of(p.is_a(MEMBER, str(word)) for word in as_tuple(words))

    def only_cards(self, value: Any) -> Any:
        return need(self.game.piles and all(self.kinds_of(who) <= {CARDS} for who in as_tuple(value))) and value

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

    def copies(self, card: str) -> Any:
        """Those that are to be had come from their own pile, if they have one."""
        is_stocked = self.cast.cards.stack_of(card) and party(self.pile(str(self.zone), None)) == self.place("supply")
        return self.stock_of(card) if is_stocked else self.builtin("only", [self.cards("anywhere"), card])

    def stock_of(self, card: Any) -> Who:
        """The copies of a card that are still to be had."""
        stack = self.cast.cards.stack_of(card)
        copies = self.place(stack or "supply")
        return copies if stack and self.forks.take(True, False) else p.narrowed(copies, p.is_a(MEMBER, str(card)))

    def choice_of(self, *ways: Any) -> Cases:
        choice = next(self.ids)
        return Cases(tuple((self.option(choice, n), way) for n, way in enumerate(ways)))

    def _any(self, who: Who | None) -> Who | None:
        """ "An opponent" whom nobody need choose may stand for them all."""
        is_any = who and who.scope == "one" and who.pick < 0 and self.phrase.has_word("a", "an", "any", "another")
        return self.forks.take(p.offered(who), who) if who and is_any and not who.chooser else who
