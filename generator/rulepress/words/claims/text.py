"""Everything that a text claims, piece by piece. A piece that means nothing in this game is left unread."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from rulepress.words.claims.clauses import Clauses
from rulepress.words.claims.guards import Guards, settle_else
from rulepress.words.claims.items import Item, Items, joints_before, steps
from rulepress.words.claims.options import place_choosers, place_options
from rulepress.words.claims.scope import place_costs, place_events, place_mays, qualify
from rulepress.words.claims.state import need
from rulepress.words.english.inflect import plain_forms
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.pieces import MAX_TOKENS, Parsed, Phrase, Unreadable
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import (
    PREVENT,
    Facts,
    Limit,
    Mark,
    May,
    Occurrence,
    OnlyIf,
    When,
    settle,
    without,
)
from rulepress.words.meaning.formula import Formula, X
from rulepress.words.meaning.parties import CHOSEN, SELF, SUBJECT, THIS, Who
from rulepress.words.scripts.facts import spelt_out
from rulepress.words.scripts.values import TooLong, as_tuple, number
from rulepress.words.sentences import Stretch


@dataclass(frozen=True)
class Claims:
    """`unread` are the words that no fact came of: those that did not parse, and those that parsed and went unused."""

    facts: Facts
    items: Sequence[Item]
    unread: Sequence[Stretch]
    at: Stretch


def read_claims(state: Clauses, sentences: Sequence[Parsed]) -> Claims:
    """Reads each piece, then works out what every "may", "or", "if" and "when" governs."""
    reader = SentenceReader(state)
    rows = [reader.read(sentence, number) for number, sentence in enumerate(sentences)]
    items = [item for row in rows for item in row]
    settle_else(rows)
    place_mays(state, rows)
    place_costs(state, rows)
    place_options(state, rows)
    Guards(state).place(rows)
    for row in rows:
        qualify(state, row, reader.facts)
    place_events(state, rows)
    for item in items:
        item.unread = [item.phrase.at] if item.kind == "unread" else [*item.phrase.dropped()]
        frames = [part for each in item.frames for part in without(each, reader.understood)]
        for effect in item.effects:
            effect.frames = (*frames, *effect.frames)
            effect.amount = effect.amount and _definite(state, effect.amount, reader.x)
            effect.who = replace(effect.who, count=_definite(state, effect.who.count, reader.x))
            reader.facts.effects.append(effect)
    for row in rows:
        place_choosers(state, row)
    settle(reader.facts.effects)
    reader.facts.throws = state.throws
    unread = [at for item in items for at in item.unread]
    return Claims(reader.facts, items, unread, (sentences[0].at[0], sentences[-1].at[1]) if sentences else (0, 0))


def _definite(state: Clauses, amount: Formula, x: Formula) -> Formula:
    """Gives X its definition, and rounds a division that the text left open."""
    amount = f.substitute(amount, X, x)
    is_open = any(isinstance(piece, f.Op) and piece.op == "/" for piece in f.pieces(amount))
    return state.rounded(amount, state.forks.rather("down", "up")) if is_open else amount


class SentenceReader:
    def __init__(self, state: Clauses) -> None:
        self.state, self.facts = state, Facts(limits=state.limits)
        self.x: f.Formula = f.X  # as "where X is ..." defines it
        self.understood: set[Formula] = set()  # the tests of its labels, which it may repeat
        self._line = 0
        self._offer(())

    def read(self, sentence: Parsed, index: int) -> list[Item]:
        state, items = self.state, [Item(piece.get("is"), piece, index, sentence.line) for piece in sentence.pieces]
        self._offer(self._last if items[0].kind == "bullet" else ())
        is_fresh = items[0].kind == "clause" or (sentence.line != self._line and items[0].kind != "bullet")
        start, state.last_verb, self._line = len(state.effects), None if is_fresh else state.last_verb, sentence.line
        for place, item in enumerate(items):
            state.is_denied = state.in_event = state.is_cost = False
            state.read_step, known = None, len(state.mentioned)
            item.phrase.forget()
            try:
                self._piece(items, place)
            except (Unreadable, TooLong):
                item.kind, item.effects, item.frame, item.is_senseless = "unread", [], None, True
                del state.mentioned[known:]
        # With unread words and no whole clause, a sentence is not read at all, whatever scraps of it parsed.
        kinds = {item.kind for item in items}
        if kinds <= lexicon().joints - {"or" * bool(index)} or (
            "unread" in kinds and not any(map(_stands_alone, items))
        ):
            state.since(start)
            return [replace(item, kind="unread", effects=[], frame=None) for item in items]
        return items

    def _piece(self, items: Items, index: int) -> None:
        state, item, phrase, later = self.state, items[index], items[index].phrase, items[index + 1 :]
        is_first = all("answers" in each.phrase for each in steps(items[:index]))
        before, mark = items[index - 1] if index and is_first else None, Mark(phrase.at)
        setting = "trigger" if state.hints.is_trigger else "ability" if state.hints.is_ability else "card"
        for key, fact in ("only", setting), ("precedes", later[0].kind if later else "end"):
            need(key not in phrase or fact in phrase.get(key).split(","))
        need(not (later and _is_minus(phrase, later[0].phrase)))
        need(item.kind not in ("pick", "menu", "roll") or all(key not in phrase for key in ("not", "ceased", "would")))
        need("ongoing" not in phrase or setting != "card" or state.hints.events or not state.game.piles)
        match item.kind:
            case "clause" if state.hints.is_trigger and before and before.kind in ("after", "before"):
                item.kind, item.frame, before.kind = "event", state.event(phrase, [phrase], before.kind), "filler"
            case "clause" if not index and later and later[0].kind == "colon" and self._names_event(phrase):
                item.kind, item.frame = "event", state.event(phrase, [phrase], "")
            case "clause" if "answers" in phrase and "discard" not in state.hints.ids:
                item.kind = state.forks.take("filler", "may")
            case "filler" if "@emblem" in phrase.token.tags:  # it may mark an ability that is used at will
                item.kind = state.forks.take("filler", "may")
            case "clause":
                self._clause(items, index, phrase)
            case "if" | "needs":
                item.frame = OnlyIf(test := number(state.read(phrase)), mark, item.kind == "needs", len(state.effects))
                is_offhand = phrase.token.word in ("with", "at") and index and items[index - 1].kind != "comma"
                need(not is_offhand or {*f.variables(test)} & {*f.variables(f.all_of(state.hints.tests))})
                if isinstance(test, f.Var) and test.kind == "call" and test.of[0] in state.hints.events:
                    parties = tuple((SUBJECT, who) for who in test.of if isinstance(who, Who))[:1]
                    verb, word, *_ = (*(each for each in test.of if isinstance(each, str)), "")
                    item.kind, item.frame = "event", When("", (Occurrence(verb, word, parties),), mark)
            case "event":
                self._event(items, index)
            case "label":
                need(not index or items[index - 1].kind != "unread")
                need("n" not in phrase or state.read(phrase["n"]) in state.cast.cards.printed(state.card))
                self._label(item, state.read(phrase["label"]))
            case "scale" if "d" in phrase and any(each.phrase.has_word(*lexicon().lists["pronouns"]) for each in later):
                # "For each Guest, they lose 1" is about the Guests; "For each Guest, lose 1" only counts them.
                item.kind = "pick"
                state.mention(state.each(state.read(phrase["d"])))
            case "pick" | "menu":
                self._pick(item)
            case "roll" | "count":
                self._stated(phrase)
                state.last_roll = state.read(phrase)
            case "did" | "declined" | "unable" if "resumes" in phrase:
                need(not before or before.kind != "to")
                self._offer([state.read(phrase)])
            case "define":
                self.x = state.read(phrase)
            case "nothing" | "did" | "filler" if "means" in phrase:
                state.read(phrase)
            case "scale":
                item.outcome = number(state.read(phrase, 1))
            case "limit":
                state.limits.append(Limit(state.read(phrase), state.read(phrase["period"]), mark))

    def _label(self, item: Item, id: str) -> None:
        """Where the script has no label, it has to spell out what this one stands for."""
        state, mark = self.state, Mark(item.phrase.at)
        label, labels = state.game.abilities[id], state.hints.labels
        is_named = labels and (id in labels or not label.when or state.forks.take(True, False))
        self.facts.labels |= {id: mark.at} if is_named else {}
        frames, effects = spelt_out(state, label, Facts() if is_named else self.facts)
        if is_named:
            self.understood |= {each.test for each in frames if isinstance(each, OnlyIf)}
        else:
            item.frames = [replace(frame, mark=mark) for frame in frames]
            item.effects = [replace(effect, frames=(), mark=mark, step=len(state.effects)) for effect in effects]
            state.effects += item.effects

    def _names_event(self, phrase: Phrase) -> bool:
        """As "Arrival:" does, for a rule that answers a verb of that name."""
        usage = self.state.vocabulary.usages[int(phrase.get("usage"))] if "usage" in phrase else None
        return (usage.verb if usage else phrase.token.terms.get("@step")) in self.state.hints.events

    def _clause(self, items: Items, index: int, phrase: Phrase) -> None:
        state, item, between, earlier = self.state, items[index], joints_before(items, index), steps(items[:index])
        abuts = earlier and not (between or "signed" in phrase or "too" in phrase or phrase.token.text[0].isupper())
        abuts = abuts and not ("usage" in phrase and phrase.token.word in ("as", *lexicon().lists["prepositions"]))
        need(not (abuts or _is_scrap(items, index) or items[-1].phrase.token.word == "?"))
        if index and items[index - 1].phrase.token.word in ("who", "which"):
            self._offer(state.mentioned[-1:])
        item.is_price, subjects = _is_price(items, index), self._subjects(phrase, between)
        state.last_verb = None if earlier and ("colon" in between or earlier[-1].is_price) else state.last_verb
        state.is_paying = item.is_price
        state.is_cost = any(each.kind in ("colon", "to") for each in items[index + 1 : index + 2])
        state.last_verb = ("pay", "pay", None) if item.is_price or "by" in between else state.last_verb
        state.in_event = "not" in phrase and PREVENT in state.hints.ids  # "You cannot ..." names what it stops
        item.effects = state.clause(phrase, subjects, earlier[-1].effects if earlier and between == {"and"} else ())
        is_listed = earlier and "and" in between and "subject" in earlier[-1].phrase  # "they have Guard and Rush"
        need(not (is_listed and phrase.token.terms.get("@keyword") and item.effects[0].who == THIS))
        item.outcome, item.subject = state.outcome, next(iter(subjects), None)
        for effect in earlier[-1].effects if earlier and between <= {"and", "or"} and "subject" not in phrase else ():
            is_open = "shares" in earlier[-1].phrase or (effect.who.scope == "unstated" and len(between) == 1)
            if is_open and "who" in item.effects[0].parts:
                effect.who = item.effects[0].who  # "deal 2 damage and apply 1 Rot to each Rat"
        step = len(state.effects) + MAX_TOKENS * (not earlier and "before" in between)  # after the rest of its sentence
        if earlier and state.effects and (between & {"by", "after"} or "first" in phrase):
            step = int(state.effects[-1].step) - 1
        for offset, effect in enumerate(item.effects):
            effect.step, effect.read_step = step + offset / 100, state.read_step
            effect.flag("negated", when=state.is_denied)
            effect.flag("unordered", when=(offset and "goods" in phrase) or (earlier and between <= {"and", "comma"}))
        pays_for_this = "did" in between or (earlier and between & {"to", "colon"})
        for cost in item.effects if "by" in between else state.effects[-2:] if pays_for_this else ():
            cost.flags -= {"plain-loss"}
        state.effects += item.effects

    def _event(self, items: Items, index: int) -> None:
        state, item, phrase = self.state, items[index], items[index].phrase
        clause = (happenings := phrase.children("happening"))[0].child("clause")
        if clause and not state.hints.is_trigger and phrase.token.word == "if" and "would" not in clause:
            self._clause(items, index, clause)  # "If you pay 2 Keys, ..." is an offer
            if state.is_denied or any(each.verb in ("gain", "draw") or each.amount is None for each in item.effects):
                need(not state.since(-len(item.effects)))
            item.kind, item.frame = "clause", May(next(state.ids), Mark(phrase.at))
        else:
            item.frame = state.event(phrase, happenings, phrase.get("timing"))
            item.frames, state.size = [OnlyIf(state.size, item.frame.mark)] if state.size else [], None
            self.facts.limits += (Limit(1, state.read(each), Mark(phrase.at)) for each in phrase.children("period"))
            self.facts.limits += [Limit(1, "game", Mark(phrase.at))] * ("first" in phrase)

    def _pick(self, item: Item) -> None:
        state, phrase, chooser = self.state, item.phrase, self._stated(item.phrase)
        if "aims" in phrase:
            heads = {usage.head for usage in state.vocabulary.usages if usage.verb in state.game.verbs}
            need(all(heads.isdisjoint(plain_forms(token.word)) for token in phrase.tokens))
        need(all(who == THIS or not state.cast.is_cards(who) for who in chooser))
        state.last_verb = None if item.kind == "menu" else state.last_verb
        state.actor = item.subject = state.asked(next(iter(chooser), None))
        found: Any = state.read(phrase) if "means" in phrase else None
        state.actor = SELF
        if "random" in phrase:
            found = state.blindly(found)
        is_all = any(getattr(each, "scope", "") == "every" for each in as_tuple(found))
        need(not is_all or phrase.has_word("for", "each", "every", "all", "both", "everyone", "them", "most", "fewest"))
        if isinstance(found, list):
            state.chosen_things = [(moved.thing, moved.frames) for moved in need(found[1:] and found)]
        elif item.kind == "menu" or found is None:
            item.outcome = found
            self._offer(chooser or self._last)
        else:
            item.picked = next((who for who in as_tuple(found) if who.scope in CHOSEN), None)
            self._offer(chooser if state.cast.is_cards(as_tuple(found)[0]) else as_tuple(found))

    def _offer(self, people: Sequence[Who]) -> None:
        """Makes a party, such as one just chosen, the subject that the next clause may share."""
        self._last, self._was_singular = people, False
        self._is_bound = False  # it is the subject of a verb, which a bare "and" carries on

    def _stated(self, phrase: Phrase) -> Sequence[Who]:
        self.state.subject = None
        need("subject" not in phrase or phrase.token.number is None or not phrase.has_word(":"))  # that is a price
        return as_tuple(self.state.read(phrase["subject"])) if "subject" in phrase else ()

    def _subjects(self, phrase: Phrase, between: set[str]) -> Sequence[Who]:
        """`between` are the joints since the clause before."""
        self._last = self._stated(phrase) or self._shared(phrase, between)
        if "subject" in phrase or not self._last:
            self._was_singular = _is_third_person(phrase)
            self._is_bound = "subject" in phrase and "caused" not in phrase and "signed" not in phrase
        return self._last

    def _shared(self, phrase: Phrase, between: set[str]) -> Sequence[Who]:
        is_resumed = _is_third_person(phrase) or phrase.token.word in ("each", "both", "all")
        earlier = self._last or [who for who in self.state.mentioned[-1:] if is_resumed and who.scope != "unstated"]
        if phrase.get("voice") in ("passive", "middle"):
            return ()
        if not earlier:  # a card may leave itself out: "Gains +1 Speed", "Cannot be sunk"
            is_own = self.state.game.piles and (is_resumed or phrase.token.word == "can")
            return self.state.forks.take([THIS], *[()] * ("goods" not in phrase)) if is_own else ()
        if [*earlier] == [SELF] or is_resumed or phrase.token.word in ("may", "must", "are", "can"):
            return earlier
        # After "each Guest gains", a bare "draw" is an order to the reader; after "all Guests gain", it is theirs.
        has_verb = "elided" not in phrase and "signed" not in phrase
        if has_verb and self._was_singular and not between & {"to", "by", "colon", "after", "before"}:
            return ()
        if has_verb and self._is_bound and between in ({"and"}, {"or"}, {"comma", "and"}):
            return earlier
        is_apart = bool(between & {"semicolon", "else", "if"}) or ("colon" in between and self._was_singular)
        return self.state.forks.take(*([(), earlier] if is_apart else [earlier, ()]))


def _is_minus(phrase: Phrase, following: Phrase) -> bool:
    """A dash that clings to the next figure alone is its sign, and no bullet or pause."""
    dash, figure = phrase.tokens[-1], following.token
    is_apart = all(token.end != dash.start for token in phrase.sentence)
    return dash.word == "-" and dash.end == figure.start and figure.kind != "word" and is_apart


def _is_third_person(phrase: Phrase) -> bool:
    start = subject.at[1] if (subject := phrase.peek("subject")) else 0
    words = (token.word for token in phrase.tokens if token.start >= start)
    verb = next((word for word in words if word not in ("also", "then", "either", "now", "each")), "")
    return verb.endswith("s") and not verb.endswith("ss") and "elided" not in phrase


def _is_price(items: Items, index: int) -> bool:
    """Whether a clause opens its sentence with what the rest costs: before a colon, or as icons before an order."""
    phrase, rest, earlier = items[index].phrase, items[index + 1 :], steps(items[:index])
    heads = any(item.kind == "colon" or item.phrase.tokens[-1].word == ":" for item in rest[:-1])
    heads |= phrase.tokens[-1].kind == "icon" and bool(rest) and rest[0].kind in ("clause", "pick")
    is_bare = "elided" in phrase or ("signed" in phrase and rest and rest[0].kind == "colon")
    is_first = is_bare and heads and all(item.is_price for item in earlier)
    return "first" in phrase or bool(is_first) or (not earlier and "by" in joints_before(items, index))


def _is_scrap(items: Items, index: int) -> bool:
    """Whether goods without a verb stand where nothing could lend them one, or an unread "with" governs them."""
    phrase, earlier = items[index].phrase, steps(items[:index])
    if index and items[index - 1].kind == "unread" and items[index - 1].phrase.tokens[-1].word in ("with", "of"):
        return True
    neighbours = [*items[:index][-1:], *items[index + 1 : index + 2 - _is_price(items, index)]]
    has_figure = any(token.number or token.kind in ("digits", "icon") for token in phrase.tokens)
    has_amount = has_figure or phrase.has_word("a", "an", "x", "another", "equal")
    has_term = any(token.terms.keys() - {"@filler"} for token in phrase.tokens)
    has_noun = has_term or earlier or items[0].kind != "clause" or _is_price(items, index)
    is_placed = has_noun and (has_amount or "subject" in phrase or earlier)
    return "elided" in phrase and (not is_placed or any(other.kind in ("clause", "unread") for other in neighbours))


def _stands_alone(item: Item) -> bool:
    is_scrap = "elided" in item.phrase or (item.phrase.get("class") == "become" and "subject" not in item.phrase)
    return item.kind in ("clause", "pick", "roll", "count", "time", "label", "event") and not is_scrap
