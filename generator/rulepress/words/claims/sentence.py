"""Reads the pieces of each sentence in turn. A piece that means nothing in this game is left unread."""

from dataclasses import replace

from rulepress.words.claims import amounts, events, people, tests
from rulepress.words.claims.clauses import ClauseReader
from rulepress.words.claims.items import Item, Items, joints_before, steps
from rulepress.words.claims.moved_things import read_moved_things
from rulepress.words.claims.roles import NOBODY, Party, is_denial, read_party
from rulepress.words.claims.state import ReaderState
from rulepress.words.claims.subjects import Subjects
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.pieces import MAX_TOKENS, Parsed, Phrase, Unreadable
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import Facts, Limit, Mark, May, OnlyIf
from rulepress.words.meaning.formula import Formula, X

_PRONOUNS = ("they", "them", "their", "it", "its", "that")


class SentenceReader:
    def __init__(self, state: ReaderState) -> None:
        self.state = state
        self.clauses, self.subjects = ClauseReader(state), Subjects(state)
        self.facts = Facts()
        self.x: Formula = X  # as "where X is ..." defines it

    def read(self, sentence: Parsed, number: int) -> list[Item]:
        state, items = self.state, [Item(piece.get("is"), piece, number) for piece in sentence.pieces]
        if items[0].kind != "bullet":
            self.subjects.offer(NOBODY)
        if items[0].kind == "clause":
            self.clauses.forget_verb()
        for index, item in enumerate(items):
            state.flags, state.read_step, known = set(), None, len(state.mentioned)
            try:
                self._piece(items, index)
                if "unsure" in state.flags and not item.effects and item.kind != "event":
                    raise Unreadable
            except Unreadable:
                item.kind, item.effects, item.frame = "unread", [], None
                del state.mentioned[known:]
        if _is_colour(items):
            scraps = {id(effect) for item in items for effect in item.effects}
            state.effects = [effect for effect in state.effects if id(effect) not in scraps]
            return [Item("unread", item.phrase, number) for item in items]
        return items

    def _piece(self, items: Items, index: int) -> None:
        state, item, phrase = self.state, items[index], items[index].phrase
        match item.kind:
            case "clause" if index == 1 and state.hints.is_trigger and items[0].kind in ("after", "before"):
                item.frame = events.read_clause_as_event(state, phrase, items[0].kind)
                items[0].kind, item.kind = "filler", "event"
            case "clause":
                self._clause(items, index, phrase)
            case "if" | "needs":
                self._test(item)
            case "event":
                self._event(items, index)
            case "pick":
                self._pick(phrase)
            case "scale" if "counted" in phrase and any(
                each.phrase.has_word(*_PRONOUNS) for each in items[index + 1 :]
            ):
                # "For each Guest, they lose 1" is about the Guests; "For each Guest, lose 1" only counts them.
                state.mention(replace(people.describe(state, phrase["counted"]), pick=next(state.ids)))
                item.kind = "pick"
            case "menu":
                if "count" in phrase and amounts.read_number(phrase["count"]) != 1:
                    raise Unreadable
                if chooser := self.subjects.stated(phrase):
                    self.subjects.offer(chooser)
            case "roll":
                state.last_roll = amounts.read_dice(state, phrase["dice"], phrase.get("keep") or "sum")
            case "count":
                state.last_roll = amounts.read_amount(state, phrase["amount"])
            case "define":
                self.x = amounts.read_amount(state, phrase["amount"])
            case "limit":
                period = phrase["period"].token.terms["@period"]
                self.facts.limits.append(Limit(amounts.read_times(phrase), period, Mark(phrase.at)))

    def _clause(self, items: Items, index: int, phrase: Phrase) -> None:
        state, item, between = self.state, items[index], joints_before(items, index)
        previous = items[index - 1] if index else None
        if _is_scrap(items, index) or items[-1].phrase.token.word == "?":
            raise Unreadable
        if previous and previous.phrase.token.word in ("who", "which"):
            self.subjects.offer(Party(state.mentioned[-1:]))
        item.is_price = _is_price(items, index)
        item.effects = self.clauses.read(phrase, self.subjects.of(phrase, between), item.is_price or "by" in between)
        if previous and previous.effects and "signed" not in phrase and not phrase.token.text[0].isupper():
            for effect in (*previous.effects, *item.effects):
                effect.flag("unsure")  # two clauses with nothing between them were probably misread
        for effect in item.effects:
            effect.flag(*state.flags)
            if "ceased" in phrase:
                effect.flags -= {"negated"}  # "no Guest is Tired any longer"
            elif is_denial(phrase) and effect.verb != "distinct":
                effect.flag("negated")
        self._put_in_order(item, between, follows=bool(steps(items[:index])))

    def _put_in_order(self, item: Item, between: set[str], follows: bool) -> None:
        state = self.state
        step = len(state.effects)
        if follows and state.effects and (between & {"by", "after"} or item.is_price):
            step = int(state.effects[-1].step) - 1
        elif not follows and "before" in between:
            step += MAX_TOKENS  # after the rest of its sentence
        for offset, effect in enumerate(item.effects):
            effect.step, effect.read_step = step + offset / 100, state.read_step
            if offset or (follows and between <= {"and", "comma"}):
                effect.flag("unordered")
        pays_for_this = "did" in between or (follows and between & {"to", "colon"})
        for cost in item.effects if "by" in between else state.effects[-2:] if pays_for_this else ():
            cost.flags -= {"plain-loss"}
        state.effects += item.effects

    def _test(self, item: Item) -> None:
        state, phrase = self.state, item.phrase
        test = tests.read_test(state, phrase["test"])
        test = f.negate(test) if "not" in phrase and "flip" not in phrase else test
        item.frame = OnlyIf(test, Mark(phrase.at), item.kind == "needs", len(state.effects))
        could_be_event = state.hints.is_trigger and phrase.token.word.startswith("when")
        if could_be_event and (event := events.call_as_event(test, phrase)):
            item.kind, item.frame = "event", event

    def _event(self, items: Items, index: int) -> None:
        item = items[index]
        clause = item.phrase["happening"].child("clause")
        if clause and not self.state.hints.is_trigger and item.phrase.token.word == "if" and "would" not in clause:
            self._clause(items, index, clause)  # "If you pay 2 Keys, ..." is an offer
            if any(effect.verb == "gain" or "any-verb" in effect.flags for effect in item.effects):
                del self.state.effects[-len(item.effects) :]
                raise Unreadable
            item.kind, item.frame = "clause", May(next(self.state.ids), Mark(item.phrase.at))
        else:
            item.frame = events.read_event(self.state, item.phrase)

    def _pick(self, phrase: Phrase) -> None:
        state = self.state
        if "picked" in phrase:
            self.subjects.stated(phrase)
            self.subjects.offer(read_party(state, phrase, "picked"))
        elif things := phrase.child("things"):
            listed = read_moved_things(state, things, is_choice="or" in things)
            if len(listed) < 2 or any(moved.kind == "unknown" for moved in listed):
                raise Unreadable
            state.chosen_things = [(moved.thing, moved.frames) for moved in listed]


def _is_price(items: Items, index: int) -> bool:
    """Whether a clause opens its sentence with what the rest will cost."""
    phrase, rest = items[index].phrase, items[index + 1 :]
    heads_effect = "elided" in phrase and bool(steps(rest)) and rest[0].kind == "colon"
    return "first" in phrase or (not steps(items[:index]) and (heads_effect or "by" in joints_before(items, index)))


def _is_scrap(items: Items, index: int) -> bool:
    """Whether goods without a verb stand where nothing could lend them one."""
    phrase = items[index].phrase
    if "elided" not in phrase:
        return False
    neighbours = [*items[max(index - 1, 0) : index], *items[index + 1 : index + 2]]
    is_counted = all("quantity" in item or "one" in item for item in phrase["goods"].children("item"))
    has_context = is_counted or "subject" in phrase or steps(items[:index])
    return not has_context or any(other.kind in ("clause", "unread") for other in neighbours)


def _is_colour(items: Items) -> bool:
    """A sentence that has unread words and no whole clause is not read at all, whatever scraps of it parsed."""
    if all(item.kind in lexicon().joints for item in items):
        return True
    return any(item.kind == "unread" for item in items) and not any(map(_stands_alone, items))


def _stands_alone(item: Item) -> bool:
    is_scrap = "elided" in item.phrase or (item.phrase.get("class") == "become" and "subject" not in item.phrase)
    return item.kind in ("clause", "pick", "roll", "count", "time") and not is_scrap
