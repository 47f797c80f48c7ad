"""The grammar's words for amounts and tests, where they depend on what the text has already said."""

from dataclasses import replace
from typing import Any

from rulepress.words.claims.places import Places
from rulepress.words.claims.state import need
from rulepress.words.english.inflect import plain_forms
from rulepress.words.meaning import formula as f
from rulepress.words.meaning import parties as p
from rulepress.words.meaning.facts import CHANGES, EVENT_AMOUNT, ROW
from rulepress.words.meaning.formula import Formula, Op
from rulepress.words.meaning.parties import MEMBER, SELF, Who
from rulepress.words.scripts.values import as_tuple, number, party


class Measures(Places):
    def can_hold(self, who: Who, thing: str) -> bool:
        holders, kinds = self.cast.holders(thing), self.kinds_of(who)
        return not holders or not kinds or not kinds.isdisjoint(holders)

    def holder(self, who: Who, thing: str) -> Who:
        """ "You" stands for a shared role, or for this card, where only that can have the thing."""
        first = "" if who != SELF or self.can_hold(who, thing) else self.cast.holders(thing)[0]
        return p.THIS if first == p.CARDS else Who("the", first) if self.cast.is_single(first) else who

    def level(self, who: Any, thing: str | None = None) -> Formula:
        """With no thing, as in "if you have none", it is the last that was tested or named."""
        things = [thing] if thing else dict.fromkeys([self.last_tested, self.last_thing])
        thing = self.forks.take(*need([*filter(self.cast.is_counted, things)]))
        who = self.holder(need(party(who or SELF)), thing)
        asked = (var for var in f.variables(who.where) if var.kind == "total" and var.of[-1] == thing)
        if extreme := next(asked, None):  # the cost of the cheapest is the lowest cost
            return extreme
        is_total = who.is_several and not self.phrase.has_word("its") and "owner" in self.phrase
        if is_total and self.forks.take(*[(False, True), (True, False)][self.cast.is_cards(who)]):
            return number(self.builtin("sum", [self.cast.level(self.pool(who), thing)]))
        return self.cast.level(who, thing)

    def tested(self, who: Who, thing: str) -> Formula:
        need(self.phrase.token.kind != "icon" or self.holder(who, thing) != p.THIS or who == p.THIS)
        self.last_thing, self.last_tested = thing, thing if self.cast.is_counted(thing) else self.last_tested
        return self.level(who, thing) if self.cast.is_counted(thing) else self.cast.has(self.holder(who, thing), thing)

    def as_many(self, amount: Formula, n: Formula) -> Formula:
        """Whoever "has 3 Keys" may have more, but a card "with 3 Speed" has just that."""
        things = (str(var.of[1]) for var in f.variables(amount) if var.kind == "level")
        is_stat = any(p.CARDS in self.cast.holders(thing) for thing in things)
        return f.compare(self.forks.take("==", ">=") if is_stat else self.forks.rather(">=", "=="), amount, n)

    def paired(self, index: int) -> str:
        """One of the two numbers in "2/3"."""
        return need(self.cast.cards.paired if self.cast.cards.paired[1:] else None)[index]

    def divided(self, amount: Formula, by: Formula) -> Formula:
        return f.apply("/", amount, by)  # unrounded until the text says which way

    def share(self, amount: Formula, by: Formula) -> Formula:
        """A part of some cards, rounded as the phrase says, or else down."""
        part = self.divided(amount, by)
        if "r" in self.phrase:
            return number(self.applied(part, "r"))
        return self.rounded(part, self.forks.rather("down", "up"))

    def rounded(self, amount: Formula, way: str) -> Formula:
        return f.rewrite(amount, lambda each: Op(way, each.args) if isinstance(each, Op) and each.op == "/" else each)

    def capped(self, amount: Formula, most: int) -> Formula:
        """ "Gain 2, up to 10" restates the resource's own limit."""
        if isinstance(amount, int):
            return need(self.limit_of("max") == most) and amount
        return f.apply("min", amount, most)

    def floored(self, amount: Formula, least: int) -> Formula:
        """After a fixed amount, "to a minimum of 1" is about what is left, and restates the resource's own limit."""
        if isinstance(amount, int):
            return need(least == getattr(self.game.resources.get(self.last_thing), "min", 0)) and amount
        return f.apply("max", amount, least)

    def limit_of(self, which: str, thing: str = "") -> Formula:
        """The `max` or `start` of the resource in hand."""
        value = getattr(self.game.resources.get(thing or self.last_thing), which, None)
        return value if isinstance(value, int) else 0 if value is None and which == "start" else f.UNKNOWN

    def dice(self, how: str | None, count: Formula | None, sides: int | None) -> Formula:
        self.throws += 1
        return f.roll(how or "sum", count or 1, sides or self.hints.sides)

    def rolled(self) -> Formula:
        """The result of the game's own verb for a roll."""
        return self.cast.level(SELF, min(need(self.cast.measures & {*self.hints.calls, *self.hints.events})))

    def is_turn_of(self, who: Who) -> Formula:
        """Scripts tell whose turn it is by a condition that is gained as a turn starts."""
        turns = (verb.do for id, verb in self.game.verbs.items() if verb.do and self.cast.period_of(id) == "turn")
        marks = {name for script in turns for name in script.names()} & self.game.conditions.keys() & self.hints.ids
        is_yours = self.cast.has(SELF, min(need(marks)))
        return is_yours if who == SELF else need(who.others) and f.negate(is_yours)

    def result(self, may_be_level: int = 0) -> Formula:
        has_rows = any(ROW in f.variables(test) for test in self.hints.tests)
        return self.last_roll or (need(may_be_level) and (ROW if has_rows else self.level(SELF)))

    def earlier(self, thing: Any = None, must_be_named: int = 0) -> Formula:
        """What "that many", "the Keys spent" or "each card discarded" looks back to."""
        made = [each for each in self.effects if each.amount is not None or self.cast.is_cards(each.who)]
        made = [each for each in made if each.verb not in ("shuffle", *CHANGES * isinstance(thing, Who))]
        words = {form for token in self.phrase.tokens for form in (*plain_forms(token.word), token.terms.get("@verb"))}
        named = [each for each in made if each.thing == thing] or [each for each in made if each.verb in words]
        made = named or (made if not must_be_named or self.phrase.has_word("way") else need(named))
        varying = [e for e in made if not isinstance(p.size(e.who) if e.amount is None else e.amount, int)]
        is_cards = isinstance(thing, Who)
        if not (varying or (is_cards and made)) and (self.last_roll or self.has_event or not made):
            need(not (is_cards and self.hints.is_trigger) or self.has_event)  # it may be the event itself
            return self.last_roll or (EVENT_AMOUNT if self.has_event else f.UNKNOWN if is_cards else f.X)
        need(named or varying or len(made) == 1 or not isinstance(thing, str))
        effect = (made if is_cards else varying or made)[-1]
        self.read_step = effect.step - 0.5 if effect.read_step is None or is_cards else effect.read_step
        cards = effect.who if effect.amount is None else effect.drawn if is_cards and effect.verb == "draw" else None
        if is_cards and thing.where not in (f.ALWAYS, effect.who.where):
            return p.size(p.narrowed(need(cards), thing.where))
        return p.size(cards) if cards else effect.amount or 0

    def spent_or_held(self, thing: str) -> Formula:
        """ "Per Key", just after some were paid, means those."""
        was_paid = any(effect.thing == thing and effect.verb != "gain" for effect in self.effects)
        return self.earlier(thing) if was_paid and self.forks.take(True, False) else self.level(SELF, thing)

    def how_many(self, value: Any) -> Formula:
        """Counting people or cards is no mention of them."""
        who = need(party(value))
        self.mentioned[:] = [each for each in self.mentioned if each is not who or who.scope != "every"]
        return p.size(p.offered(who) if who.scope in ("every", "one") else who)

    def applied(self, value: Any, key: str) -> Any:
        return self.read(self.phrase[key], value)

    def on(self, value: Any, key: str) -> Formula:
        """The tests under `key`, put to a value or a party, and joined by the phrase's "and" or "or"."""
        tests = [number(self.read(child, value)) for child in self.phrase.children(key)]
        return f.any_of(tests) if "or" in self.phrase else f.all_of(tests)

    def holds(self, key: str) -> Formula:
        """A test on the party `w`; or, for "any Guest", "every Guest" and "no Guest", on a whole group."""
        known, first_new, tests = len(self.mentioned), next(self.ids), []
        found = as_tuple(self.name("w") or self.unspoken())
        is_denied, self.is_denied = self.is_denied or self.phrase.token.word == "neither", False
        is_each = bool((named := self.phrase.peek("w")) and named.token.word in ("it", "that"))
        tested = [w for test in self.hints.tests for who in p.parties_in(test) for w in who.within() if w.pick]
        for who in found:
            is_new = abs(who.pick) > first_new and (who.is_several or who.pick < 0)
            del self.mentioned[known if is_new else len(self.mentioned) :]
            pool = p.offered(who) if is_new else who
            if is_new and who.pick < 0 and not is_denied and pool in tested and self.forks.take(False, True):
                who, is_new = self.mention(self.each(pool)), False  # "if a rival is Tired, they ..." is said of each
            if not is_new and not (who.is_several and (is_denied or (who.scope != "every" and not is_each))):
                tests.append(self.on(who, key))
            elif is_new and who.scope == "some":
                tests.append(f.compare(">=", p.size(p.narrowed(pool, self.on(MEMBER, key))), who.count))
            else:
                is_all = not is_denied and (who.scope == "every" or not is_new)
                tests.append(p.quantified(pool, self.on(MEMBER, key), every=is_all))
        return f.negate(f.any_of(tests)) if is_denied else f.all_of(tests)

    def unspoken(self) -> Who:
        """Whom a test with no subject is about."""
        return self.forks.take(SELF, *(who for who in self.mentioned[-1:] if who != SELF))

    def statuses(self, word: str, who: Who) -> list[str]:
        """The conditions that a class of them, such as "status", covers."""
        held = (id for id, each in self.game.conditions.items() if each.name and self.can_hold(who, id))
        return list(self.cast.sets.get(word) or held)

    def any_status(self, who: Who, word: str) -> Formula:
        return f.any_of(self.cast.has(who, thing) for thing in self.statuses(word, who))

    def fits(self, who: Who, kind: Who) -> Formula:
        """ "If it is a Spell" asks nothing of where it lies."""
        need(not (who == MEMBER and "p" in self.phrase and kind.group in self.cast.cards.in_play))
        is_type = kind.group == p.CARDS and not (kind.holder or kind.others)
        return p.about(kind.where, p.unfiltered(who)) if is_type else self.cast.fits(who, kind)

    def peers(self, who: Who) -> Who:
        return self.generic("players") if who in (SELF, MEMBER) else replace(p.offered(who), others=False)
