"""The grammar's words for what a clause gives or takes, and for the changes that this makes."""

from dataclasses import dataclass, replace
from typing import Any

from rulepress.words.claims.measures import Measures
from rulepress.words.claims.state import ALL, need
from rulepress.words.english.inflect import singulars
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.pieces import Phrase
from rulepress.words.english.tokens import TextToken
from rulepress.words.meaning import formula as f
from rulepress.words.meaning import parties as p
from rulepress.words.meaning.facts import AMOUNT, EVENT_AMOUNT, Effect, Frame
from rulepress.words.meaning.parties import SELF, THIS, Who
from rulepress.words.scripts.changes import spread
from rulepress.words.scripts.values import as_tuple


@dataclass(slots=True)
class MovedThing:
    """`thing` is empty for a bare number, and for the `unit` that one of the game's verbs counts."""

    phrase: Phrase
    thing: str = ""
    amount: Any = None
    owner: Who | None = None
    noun: TextToken | None = None
    frames: tuple[Frame, ...] = ()

    @property
    def unit(self) -> str:
        return self.noun.terms.get("@unit") or self.noun.terms.get("@harm", "") if self.noun else ""


class Goods(Measures):
    def goods(self, amount: f.Formula | None = None, thing: str | None = None) -> list[MovedThing]:
        moved = MovedThing(self.phrase, thing or "", amount, self.name("owner"))
        if noun := self.phrase.child("noun"):
            moved.noun, terms = noun.token, noun.token.terms
            held = (terms[t] * (t != "@unit") for t in ("@resource", "@unit", "@condition", "@card") if t in terms)
            moved.thing = self.meant(next(held, ""))
            moved.amount = 1 if amount is None and noun.token.kind == "icon" and not moved.owner else amount
        elif "pronoun" in self.phrase and (amount is None or self.cast.is_counted(self.last_thing) or self.has_event):
            moved.thing = AMOUNT if AMOUNT in self.hints.ids else self.last_thing
            need(moved.thing or amount is not None)
        self.last_thing = moved.thing or self.last_thing
        return [moved]

    def listed(self, is_choice: Any = None) -> list[MovedThing]:
        """The phrase's items. `is_choice` makes each an option of its own."""
        items, choice = [self.read(item) for item in self.phrase.children("item")], next(self.ids)
        found: list[MovedThing] = []
        for index, moved in ((index, moved) for index, item in enumerate(items) for moved in item):
            moved.frames += (self.option(choice, index),) * bool(is_choice and items[1:])
            moved.owner = moved.owner or (found[-1].owner if found and "bare" in moved.phrase else None)
            found.append(moved)
        amounts = [moved.amount for moved in found if moved.amount is not None]
        for moved in found if len(amounts) == 1 else ():  # "gain 2 Keys or Maps"
            is_bare = "bare" in moved.phrase and not moved.owner and moved.thing in self.game.resources
            moved.amount = amounts[0] if is_bare else moved.amount
        return found

    def conditions(self, word: str, how: str, excepted: Any = None, n: int | None = None) -> list[MovedThing]:
        """Conditions or resources spoken of as a class: every one, one, or the one that was chosen."""
        phrase, owner, choice = self.phrase, self.name("owner"), next(self.ids)
        left_out = {*(moved.thing for moved in excepted or ()), self.last_thing * ("other" in phrase)}
        members = [thing for thing in self.statuses(word, owner or SELF) if thing not in left_out]
        is_choice = how == "one" and len(members) > 1
        ways = [(thing, (self.option(choice, n),) * is_choice) for n, thing in enumerate(members)]
        found = need(self.chosen_things if how == "that" else ways)
        amount = n or (1 if how == "one" else ALL if phrase.has_word("all") else None)
        need(amount in (None, 1, ALL) or all(self.cast.is_counted(thing) for thing, _ in found))
        sizes = {thing: amount for thing, _ in found if thing in self.game.resources or n}
        return [MovedThing(phrase, thing, sizes.get(thing), owner, phrase["k"].token, way) for thing, way in found]

    def change(self, way: str, who: Any, amount: f.Formula | None = None, times: f.Formula = 1) -> None:
        """Does it to the goods in hand. `who` is "doer", "patient" or "victim" where the text names nobody."""
        moved, by, to = map(self.name, ("moved", "by", "to"))
        thing, stated = moved.thing, moved.amount if by is None else by
        is_counted, is_keyword = self.cast.is_counted(thing), thing in self.game.conditions
        if stated is None and self.phrase.has_word("equal") and {"recipient", "donor"} & self.phrase.features.keys():
            stated, to = to, None  # "add Wake to a Boat equal to its cost"
        if amount is not None or (to is not None and stated in (None, ALL)):
            way, stated, to = "set", to if amount is None else amount, None
        elif "sign" in moved.phrase:
            way = "lose" if moved.phrase.get("sign") == "minus" or way in ("lose", "pay") else "gain"
        elif way in ("mend", "suffer"):
            who = "doer" if who == "patient" and any(each.scope == "unstated" for each in self.last_target()) else who
            way = "lose" if self._is_harmful(thing) == (way == "mend") else "gain"
            way, stated = ("set", self.limit_of("max", thing)) if (way, stated) == ("gain", ALL) else (way, stated)
        is_burden = not is_counted or (
            self.is_paying and self.holder(SELF, thing) == THIS and thing in lexicon().lists["harms"]
        )
        way = "gain" if way == "pay" and is_burden else way  # its icon, as a cost
        is_state = is_keyword or not is_counted or bool(moved.noun and moved.noun.word.endswith("ed"))
        way = way if way != "become" else "gain" if is_state else "set"
        need(to is None and (way != "set" or stated is not None) and (is_counted or stated in (None, 1, ALL)))
        stated = self._unnumbered(moved, way) if stated is None else stated
        for frames, (each,) in spread([self._understood(thing, who)]):
            holder = SELF if thing == AMOUNT else self.holder(each, thing)
            need(each != THIS or self.can_hold(THIS, thing))  # "this floor" is no card
            held = EVENT_AMOUNT if thing == AMOUNT else self.cast.level(holder, thing)
            total = f.apply("*", f.substitute(stated, ALL, held), times) if is_counted else None
            self.emit(effect := Effect(way, holder, thing, total), [*frames, *moved.frames])
            effect.flag("implied-who", when=isinstance(who, str) and self.subject is None)

    def _unnumbered(self, moved: MovedThing, way: str) -> f.Formula:
        """ "Clear your Debt" means all of it, "remove their troop" one, and "gain Keys" does not say how many."""
        noun, resource = moved.noun, self.game.resources.get(moved.thing)
        is_keyword = moved.thing in self.game.conditions
        if way != "gain" and (moved.owner or "pronoun" in moved.phrase or "donor" in self.phrase or is_keyword):
            is_one = noun and resource and noun.word == resource.label.lower() != (resource.plural.lower() or noun.word)
            return 1 if is_one and self.forks.take(True, False) else ALL
        is_one = noun and noun.text[0].isupper() and len(singulars(noun.word)) == 1
        return 1 if is_keyword or (is_one and way == "gain" and not moved.owner) else f.UNKNOWN

    def handover(self, way: str, donor: Any, gainer: Any, *readings: str) -> None:
        """A gain, and the loss that goes with it where one party has the thing from another."""
        thing, everyone = self.name("moved").thing, self.cast.whole(next(iter(self.actors), ""))
        if not self.subject and everyone in (donor, gainer) and self.forks.take(True, False):  # "pay each Guest"
            donor, gainer = (replace(who, others=True) if who == everyone else who for who in (donor, gainer))
        first, second = (as_tuple(self._understood(thing, who))[0] for who in (donor, gainer))
        named = [who for who in (first, second) if who and who != THIS and self.cast.is_cards(who)]
        need(all(self.can_hold(who, thing) for who in named))
        if not second or (way != "gain" and first == second):
            readings = ("loss",)
        elif not first or first == second or (not self.can_hold(first, thing) and "gain" in readings):
            readings = ("gain",)
        elif (taker := self.holder(second, thing)) == first or not self.can_hold(taker, thing):
            readings = ("loss",)
        elif way != "gain" and not self.cast.is_single(second.group):
            readings = ("both",)  # only a bank takes what it is paid without keeping it
        is_from_someone = readings[1:] and first and not self.cast.is_single(first.group) and not self.in_event
        is_named = is_from_someone and not isinstance(donor, str)  # then they are left with less
        reading = self.forks.take(*(each for each in readings if each != "gain" or not is_named))
        self.forks.is_strained |= bool(reading == "gain" and is_from_someone and readings[0] == "both")
        share = ALL if (moved := self.name("moved")).amount is None and moved.owner else moved.amount
        if reading == "both" and self.cast.is_counted(thing) and ALL in f.variables(share or 0):
            moved.amount = f.substitute(share, ALL, self.level(first, thing))  # of what the giver has
            self.read_step = len(self.effects) - 0.5
        for side, who, other in (("loss", donor, second), ("gain", gainer, first)):
            if reading in (side, "both"):  # one who takes 1 from each of the others gains 1 for each of them
                times = p.size(p.offered(other)) if reading == "both" and other.scope == "every" else 1
                self.change("gain" if side == "gain" else "pay" if way == "pay" else "lose", who, None, times)

    def _understood(self, thing: str, how: Any) -> Any:
        """The subject; or whoever an order with no object is about: the reader, someone just mentioned, or a target."""
        subject, own = self.subject, self.holder(SELF, thing)
        if not isinstance(how, str):
            return how
        if subject and (how == "doer" or subject != SELF) and (self.can_hold(subject, thing) or subject != THIS):
            return subject
        if not subject and thing in self.cast.cards.paired[1:] and self.phrase.has_word("/", ";") and self.effects:
            return self.effects[-1].who  # the second half of "+1/+1"
        earlier = [who for who in self.last_target() if how != "doer" and self.can_hold(who, thing)]
        is_lacking = own == THIS and thing in self.cast.cards.columns - self.hints.stats and not self.hints.is_trigger
        if how != "doer" and (is_lacking or not self.can_hold(own, thing) or (how == "victim" and own.scope != "the")):
            return earlier[0] if earlier else self.unstated()
        is_stat = not subject and thing in self.hints.stats and own == SELF
        return earlier[0] if earlier and own != SELF else self.forks.take(SELF, *earlier, *[THIS] * bool(is_stat))

    def unstated(self) -> Who:
        """The target that an order such as "Deal 2 damage" leaves to be chosen."""
        return self.mention(Who("unstated", pick=next(self.ids)))

    def _is_harmful(self, thing: str) -> bool:
        if (resource := self.game.resources.get(thing)) is None:
            return thing in self.game.conditions
        last_words = [word for name in self.cast.names_of(thing) for word in name.split()[-1:]]
        names, lists = {form for word in last_words for form in singulars(word)}, lexicon().lists
        is_open = not resource.start and names.isdisjoint(lists["vitals"])
        return not names.isdisjoint(lists["harms"]) or (is_open and self.forks.rather(False, True))

    def vital(self) -> str:
        """The resource that damage comes off."""
        found = need([id for id in self.game.resources if self.cast.names_of(id) & lexicon().lists["vitals"]])
        return next((id for id in found if id in self.hints.ids), found[0])
