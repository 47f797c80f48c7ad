"""Claims made with a game's own verbs, in the words of their `says` or more freely."""

from functools import partial
from typing import Any

from rulepress.words.claims.goods import Goods, MovedThing
from rulepress.words.claims.state import ALL, need
from rulepress.words.english.inflect import plain_forms, singulars
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.pieces import Phrase
from rulepress.words.english.usages import Usage
from rulepress.words.meaning.formula import UNKNOWN, X, negate, substitute
from rulepress.words.meaning.parties import SELF, THIS, Who
from rulepress.words.scripts.changes import PRICES
from rulepress.words.scripts.effects import ScriptReader
from rulepress.words.scripts.facts import is_worded
from rulepress.words.scripts.values import number, party


class OwnVerbs(Goods):
    def wording(self, is_value: int = 0) -> Any:
        """A clause, a test or an amount that follows a `says` word for word."""
        phrase, start, usages = self.phrase, len(self.effects), self.vocabulary.usages
        usage = usages[int(phrase.get("usage"))]
        usage = next((each for each in usages if each.words == usage.words and each.verb in self.hints.ids), usage)
        signature, subject = self.cast.signatures[usage.verb], self.name("subject") or party(self.name("it"))
        need("gapped" not in phrase or [each.verb for each in self.effects[-1:]] == [usage.verb])
        zone = self.zone_of(usage.verb, usage.head)
        slots = {key[5:]: phrase[key] for key in phrase.features if key.startswith("slot-")}
        values = {name: self.in_zone(zone, partial(self.read, slot)) for name, slot in slots.items()}
        if usage.subject not in ("", "you"):
            values[usage.subject] = subject or self.cast.usual_subject(usage.verb)
        if is_value:
            unsaid = {name: THIS if signature.kinds.get(name) == "who" else UNKNOWN for name in signature.spoken}
            value = self.called(usage.verb, unsaid | values)
            self.since(start)
            return negate(number(value)) if "not" in phrase else value
        self.last_verb = usage.head, lexicon().verb_classes.get(usage.head, "own"), values.get(signature.who)
        self._call(usage, values)
        keys = {signature.who: "who", signature.amount: "amount"}
        parts = {keys.get(name, name): (slot.peek("n") or slot).at for name, slot in slots.items()}
        for unit in (token for token in phrase.tokens if "@unit" in token.terms):
            parts["thing"] = unit.start, unit.end
        for effect in self.effects[start:]:
            effect.parts = parts
        return None

    def came_up(self, word: str) -> Any:
        """ "If heads" is about the one toss that the text has called for."""
        verb, *more = need([each.verb for each in self.effects if word in self.cast.outcomes.get(each.verb, ())])
        return need(not more) and self.cast.came_up(verb, word)

    def _call(self, usage: Usage, values: dict[str, Any], moved: MovedThing | None = None) -> None:
        """Fills in whom it is about, where the text leaves that to be understood."""
        signature, start, subject = self.cast.signatures[usage.verb], len(self.effects), self.subject
        if (is_implied := signature.who not in values) and signature.who:
            doer = subject or self.cast.usual_subject(usage.verb)
            values[signature.who] = self._target(usage) if self._aims(usage) else doer
        if any(token.word in ("free", "paying") for token in self.phrase.sentence):
            values |= {key: 0 for key in PRICES if key in signature.takes and key not in values}
        script = getattr(self.game.verbs.get(usage.verb), "do", None) if usage.verb not in self.hints.ids else None
        if script and not self.in_event and self.hints.calls & {*script.names()} and self.forks.take(False, True):
            reader = ScriptReader(self.cast, self.actors, is_worded)  # the script may do what the verb would
            reader.ids, reader.actor = self.ids, self.actor
            reader.open(script, values)
            for effect in need(reader.effects):
                self.emit(effect)
            return
        outcome = number(self.called(usage.verb, values))
        self.outcome = outcome if usage.verb in self.cast.valued else None
        self.mentioned += [need(party(outcome))] if usage.verb in self.hints.groups else ()  # the cards that it gives
        for effect in self.effects[start:]:
            effect.frames += moved.frames if moved else ()
            is_actor = not usage.subject and signature.who and (subject != THIS or self.in_event)
            if subject and is_actor and effect.who is not subject:
                effect.rest = {"actor": subject, **effect.rest}
            is_unnamed = not (subject or self.phrase.token.word == "your") or effect.who.scope == "unstated"
            effect.flag("implied-who", when=(is_implied or usage.subject) and is_unnamed)
            effect.flag("faint", when=signature.spoken and not usage.slots)
            effect.flag("implied-amount", when=signature.amount and signature.amount not in values)

    def _aims(self, usage: Usage) -> bool:
        """Whether the one whom a wording leaves out is its target, rather than its subject."""
        signature = self.cast.signatures[usage.verb]
        aiming = [u for u in self.vocabulary.usages if signature.who in u.slots and u.subject != signature.who]
        is_blow = lexicon().verb_classes.get(usage.head) == "inflict" and signature.who in signature.spoken
        may_aim = not usage.subject and any(each.verb == usage.verb for each in aiming)
        return usage in aiming or (is_blow and not usage.subject) or (may_aim and self.forks.take(True, False))

    def _target(self, usage: Usage) -> Who:
        """This card, in a cost; or whoever was last named; or one to be chosen."""
        named = [THIS] if self.is_paying or self.phrase.token.kind == "icon" else self.last_target()
        after = next((token.word for token in self.phrase.sentence if token.start >= self.phrase.at[1]), "")
        is_bare = len(self.phrase.tokens) == 1 and after != "or"  # "tow or scuttle a card" shares its object
        if not named and is_bare and self.cast.usual_subject(usage.verb) == THIS:
            return THIS
        return named[0] if named and (named[0].scope != "named" or self.forks.take(True, False)) else self.unstated()

    def freely(self, lemma: str, verb_class: str, moved: MovedThing | None) -> bool:
        """Makes the effect of the wording that a clause comes nearest to, if it has all of that wording's words."""
        phrase, by, to, ids = self.phrase, self.name("by"), self.name("to"), self.hints.ids
        words = _alike({form for t in phrase.tokens for form in (*singulars(t.word), t.terms.get("@filler", ""))})
        named, *others = [*filter(None, map(self.name, ("object", "recipient", "donor", "owner", "other")))] or [None]
        fits = {u: _fit(u, lemma, verb_class, moved.unit if moved else "", words) for u in self.vocabulary.usages}
        usage = max(fits, key=lambda u: (fits[u], bool(u.subject) != bool(named), u.verb in ids), default=None)
        if not usage or not fits[usage]:
            return False
        signature, amount = self.cast.signatures[usage.verb], moved.amount if moved else None
        need((signature.amount or not moved) and (signature.who or not named) and {*others} <= {named, SELF})
        need(self.in_event or signature.spoken <= {signature.who, signature.amount})
        need(self._has_its_prepositions(usage, verb_class) and (to is None or not phrase.has_word("up")))
        amount = to if to is not None and amount in (None, X) else by if amount is None else amount
        values = {signature.amount: substitute(amount or 0, ALL, UNKNOWN) if amount is not None else UNKNOWN}
        values |= {signature.amount: 1} if amount is None and "repeat" in phrase else {}
        undergoes = usage.subject or phrase.get("voice") or verb_class in ("take", "suffer", "gain")
        is_doer = undergoes and phrase.get("voice") != "passive"
        who = named or (self.subject or self.cast.usual_subject(usage.verb) if is_doer else None)
        self._call(usage, values | ({signature.who: who} if who and signature.who else {}), moved)
        pass_over(phrase, {*usage.words, *lexicon().understood.get(usage.head, ())})
        return True

    def _has_its_prepositions(self, usage: Usage, verb_class: str) -> bool:
        """ "To 3", "from a Rat" and "among the Rats" are not a verb's amount or target, unless it is worded so."""
        is_taking = verb_class in (*lexicon().lists["less"], "steal", "own") or self.in_event or "from" in usage.words
        is_shared = self.phrase.has_word(*lexicon().lists["prepositions"].intersection(usage.words))
        allowed = {"to": "to" in usage.words, "donor": is_taking, "other": is_shared}
        return all(is_allowed or key not in self.phrase for key, is_allowed in allowed.items())


def _alike(words: set[str]) -> set[str]:
    return words.union(*(line for line in lexicon().same_way if words & line))


def pass_over(phrase: Phrase, known: set[str]) -> None:
    """Counts as read those stray words of a clause that say nothing new."""
    known = _alike(known | lexicon().understood["anything"] | lexicon().lists["slight"])
    phrase.accept("filler", lambda token: not known.isdisjoint({*plain_forms(token.word), token.terms.get("@filler")}))


def _fit(usage: Usage, lemma: str, verb_class: str, unit: str, words: set[str]) -> int:
    """Best is the same verb, then a synonym, then one that goes the same way; and then the more words the better."""
    english, head = lexicon(), usage.head
    unsaid = usage.content - words - english.understood["anything"] - english.understood.get(head, set())
    ways = [{verb_class, english.verb_classes.get(head, head)} <= english.lists[way] for way in ("more", "less")]
    is_same = lemma == usage.verb or (head and (head == lemma.partition(" ")[0] or lemma in plain_forms(head)))
    likeness = 3 if is_same else 2 if any({lemma, head} <= s for s in english.synonyms) else bool(unit and any(ways))
    is_apt = likeness and not (unsaid and (unit or not usage.unit)) and (not unit or unit in singulars(usage.unit))
    is_vague = usage.unit and not (unit or is_same) and lemma in english.lists["stock-verbs"]  # "get 2" is no draw
    return 100 * likeness + len(usage.content & words) if is_apt and not is_vague else 0
