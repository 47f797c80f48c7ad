"""Tells a run as a rulebook would: who did what, what was rolled, and what followed by which rule."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from rulepress.compose.card_lines import is_played, modified_words, mover, shuffle_words
from rulepress.compose.choices import choice_lines, refusal_line
from rulepress.compose.lines import Line, joined_up, mentioned
from rulepress.compose.phrases import Phrases, dice, plain
from rulepress.engine import journal
from rulepress.engine.journal import Applied, Called, Entry
from rulepress.engine.values import CardCopy, Die, Member, Symbol, Value
from rulepress.model.builtins import PLAY
from rulepress.model.cards import Card
from rulepress.model.counting import singular_after_one
from rulepress.model.language import original
from rulepress.model.mechanics import parts_of
from rulepress.model.rules import Verb
from rulepress.words.english.persons import about_them, as_deed, as_order

MOST_ENTRIES = 2_000  # of one step


class Story:
    """`about` settles which rule to cite where several explain one script."""

    def __init__(self, phrases: Phrases, about: Collection[str]) -> None:
        self.phrases, self.say, self.game = phrases, phrases.say, phrases.game
        self.about = about
        self.entries_read = 0
        self.around: list[Called | Applied] = []
        self.undone: int | None = None  # inside what a refusal took back, how deep that began

    def tell(self, entries: Iterable[Entry]) -> list[Line]:
        self.entries_read = 0
        lines = joined_up(self.phrases, self._lines(entries))
        return lines + [Line("end", (), self.say("examples.cut"))] * (self.entries_read > MOST_ENTRIES)

    def _lines(self, entries: Iterable[Entry], rule: str = "") -> list[Line]:
        """`rule` explains the script that is running."""
        told = (entry for entry, following in pairwise([*entries, None]) if entry and not is_played(entry, following))
        return [line for entry in told for line in self._entry(entry, rule)]

    def _inside(self, entry: Called | Applied, rule: str) -> list[Line]:
        self.around.append(entry)
        lines = self._lines(entry.inside, rule)
        self.around.pop()
        return lines

    def _entry(self, entry: Entry, rule: str) -> Iterator[Line]:
        self.entries_read += 1
        match entry:
            case _ if self.entries_read > MOST_ENTRIES:
                return
            case Called(thing=Symbol(record=Card() as card)):
                yield from self._action(entry, card)
            case Called(thing=Symbol(record=Verb() as verb)):
                yield from self._verb(entry, verb, rule)
            case Applied():
                yield from self._rule(entry)
            case journal.Refused(refusal, inside):
                outer, self.undone = self.undone, len(self.around)
                yield from (*self._lines(inside), refusal_line(self.phrases, refusal))
                self.undone = outer
            case journal.Changed(who, thing, old, new) if thing.named and old != new and self.undone is None:
                if rule or not self._tidies_up(entry):
                    yield Line("change", (who,), changes=(entry,), rule=rule)
            case journal.Moved(how=how) if (self.undone is None or how in ("draw", "look", "reveal")) and (
                by := mover(entry)
            ):
                yield Line("change", (by,), moves=(entry,), rule=rule)
            case journal.Shuffled() if self.undone is None:
                yield Line("change", (), shuffle_words(self.phrases, entry), rule=rule)
            case journal.Modified() if self.undone is None:
                yield Line("change", (), modified_words(self.phrases, entry), rule=rule)
            case journal.Rolled(who, faces, sides, True) if who:
                words = self.say("deed.roll", dice=dice(faces, sides)) if faces else self.say("deed.roll_none")
                yield Line("roll", (who,), words, faces, rule, rolled=dice(faces, sides) if faces else ())
            case journal.Turned(old, new):
                yield Line("change", (), self.say("told.turned", old=old, new=new), values=(old, new), rule=rule)
            case journal.Chose(question) if question.kind != "x" or self.undone is None:
                # A verb offers the same options turn after turn, and declining those is not worth a line.
                in_verb = any(type(each) is Called and type(each.thing.record) is Verb for each in self.around[-1:])
                yield from (replace(line, rule=rule) for line in choice_lines(self.phrases, entry, not in_verb))
            case journal.Landed(who, thing, row, result):
                word = (row.name or row.id.replace("_", " ").capitalize()) if isinstance(result, str | bool) else ""
                words = self.say("told.row", who=who, result=plain(word) or _number(result))
                yield Line("row", (), words, mentioned([result]), self._cite(f"{thing.id}.{row.id}"), row.text)
            case journal.CutShort(thing, result) if thing.id == PLAY:
                yield self._ending(result, rule)
            case journal.CutShort(thing) if thing.named:
                yield Line("end", (), self.say("told.ends", thing=thing), rule=rule)

    def _action(self, call: Called, card: Card) -> Iterator[Line]:
        inside = self._inside(call, "")
        if self.around and not (card.public or card.id in self.game.cards):
            yield from inside
            return
        # A row's words are quoted only where nothing that follows says the same.
        inside = [replace(line, quote=None) if line.kind == "row" else line for line in inside[:-1]] + inside[-1:]
        quote = card.text if not inside and self.undone is None else None
        yield replace(self._use(call), inside=joined_up(self.phrases, inside), quote=quote)

    def _use(self, call: Called) -> Line:
        """Parameters are told where they are members, have names, or are named after one of the game's terms."""
        words = self.say(f"deed.{'try_' * self._trying}{'play' if call.thing.deck else 'use'}", thing=call.thing)
        terms = {term.name.casefold(): Symbol(id, term.name) for id, term in self.game.glossary.items()}
        members, details = [], []
        for name, value in call.args.items():
            term, known = terms.get(name.replace("_", " ").casefold()), isinstance(value, Symbol) and value.named
            if isinstance(value, Member | CardCopy):
                members.append(self.phrases.or_self(value, call.who))
            elif term and (known or type(value) is int):
                details.append(self.say("told.detail" if known else "told.number_detail", term=term, value=value))
            elif known and not isinstance(value.record, Verb):
                details.append(self.phrases.thing(value))
        words = self.say("told.target", words=words, who=members) if members else words
        words = self.say("told.details", words=words, details=details) if details else words
        values = mentioned([*call.args.values(), call.thing])
        return Line("action", (call.who,) if call.who else (), words, values, self._cite(call.thing.id))

    def _verb(self, call: Called, verb: Verb, outer_rule: str) -> Iterator[Line]:
        rule = self._cite(verb.id)
        # A verb may do much more than the rule that explains it, unless the example is about that rule.
        inside = self._inside(call, rule if rule in self.about else "")
        result = call.result if call.thing.valued else None
        replaced = any(type(e) is Applied and (e.moment, e.event.thing) == ("instead", call.thing) for e in call.inside)
        if verb.id == PLAY and call.result is not None and not any(line.kind == "end" for line in inside[-1:]):
            inside.append(self._ending(call.result, ""))
        if replaced or isinstance(result, bool):  # it did not happen, or it was only a question
            yield from inside
        elif verb.says:
            yield from self._said(call, verb, inside, rule or outer_rule)
        elif verb.name and result is not None:
            unit = plain(f" {verb.unit[0 if result == 1 else -1]}" if verb.unit else "")
            number = self.phrases.of(_number(result)) + unit
            line = Line("value", (), self.say("told.value", who=call.who, thing=call.thing, result=number), rule=rule)
            yield from (*inside, line)
        elif verb.name and (inside or not verb.do or not self.around):
            begins = Line("verb", (), self.say("told.begins", thing=call.thing), rule=rule)
            stage = any(line.kind == "action" for line in inside) and not call.args
            yield from (begins if stage else replace(self._use(call), kind="verb"), *inside)
        else:
            yield from inside

    def _said(self, call: Called, verb: Verb, inside: list[Line], rule: str) -> list[Line]:
        says, result = verb.says[0], call.result if call.thing.valued else None
        line = self._says(call, says)
        kinds, particular = [each.kind for each in inside if each.kind != "rule"], bool(line.values)
        line = replace(line, rule=rule, values=(*line.values, call.thing), full=bool(kinds))
        rolls = [at for at, each in enumerate(inside) if each.kind == "roll" and each.who == line.who]
        if rolls and re.search(r"\broll\b", original(says)):
            if rolled := inside[rolls[0]].rolled:
                words = self.say("told.rolled", words=line.words, dice=rolled)
                inside[rolls[0]] = replace(line, kind="roll", words=words, values=inside[rolls[0]].values)
            return inside
        if isinstance(result, int | Die) and (result or kinds) and "roll" not in kinds:
            gives = "told.does" if len(says.split()) <= 2 else "told.gives"
            return [replace(line, words=self.say(gives, words=line.words, result=int(result))), *inside]
        if isinstance(result, list) and not kinds and all(type(die) is Die for die in result):
            return [replace(line, words=self.say("told.leaves", words=line.words, result=result)), *inside]
        idle = verb.do and (
            original(says).startswith("roll ") or not (kinds or (particular and result != 0 and _acts(call)))
        )
        said_anyway = (self._echoes_rule(says) and "end" not in kinds) or (kinds[:1] == ["action"] and not particular)
        return inside if self.around and (idle or said_anyway) else [line, *inside]

    def _says(self, call: Called, says: str) -> Line:
        slots = {name: call.args.get(name, call.who) for name in re.findall(r"\{(\w+)\}", says)}
        values = mentioned(slots.values())
        for name, value in slots.items():
            if type(value) is int:
                says = says.replace(f"{{{name}}}", str(value))
        if not self.game.language.startswith("en") or call.who is None:
            return Line("verb", (), self.phrases.fill(says, slots), values)
        says = re.sub(r"(?<!round )\b1 \w+", lambda counted: singular_after_one(counted[0]), says)
        if order := as_order(says):
            slots = {name: self.phrases.or_self(value, call.who) for name, value in slots.items()}
            words = self.phrases.fill(about_them(order if self._trying else as_deed(order)), slots)
            return Line("verb", (call.who,), self.say("deed.try", words=words) if self._trying else words, values)
        says = about_them(re.sub(r"^[Yy]our\b", "{self}’s", says))
        return Line("verb", (), self.phrases.fill(says, {"self": call.who, **slots}), values)

    def _rule(self, applied: Applied) -> Iterator[Line]:
        trigger, owner = applied.rule, applied.owner
        parts = parts_of(owner.id, owner.record) if owner and owner.record else ()
        refs = [trigger.id, *(part.ref for part in parts if part.record is trigger), owner.id if owner else ""]
        rule = next(filter(None, map(self._cite, refs)), "")
        lead = self.say("told.applies", who=applied.card or applied.who, thing=owner) if owner and owner.named else ()
        if applied.card and applied.card.card is owner:
            lead = self.say("told.takes_effect", who=applied.who, thing=owner)
        if applied.moment in ("played", "activated"):
            lead = self.say("told.uses", who=applied.who, thing=owner) if applied.moment == "activated" else ()
        told = bool(trigger.text or (lead and (applied.moment in ("instead", "activated") or (owner and owner.stats))))
        inside = self._inside(applied, "" if told else rule)
        if not told:
            yield from inside
        elif inside or applied.altered or applied.moment == "instead" or not trigger.do or _acts(applied):
            rule = rule or ("" if owner else trigger.id)
            used = (owner,) if applied.moment == "activated" else ()
            yield Line("rule", (), lead, used, rule=rule, quote=trigger.text, inside=joined_up(self.phrases, inside))

    def _ending(self, result: Value, rule: str) -> Line:
        winners = result if isinstance(result, list) else [result]
        if winners and all(isinstance(winner, Member) for winner in winners):
            return Line("end", tuple(winners), self.say("deed.win", len(winners)), rule=rule)
        words = self.say("told.game_ends" if result in (None, []) else "told.game_ends_in", result=result)
        return Line("end", (), words, rule=rule)

    def _cite(self, ref: str) -> str:
        passages = [passage.id for passage in self.phrases.rules_for.get(ref, ())]
        return next((id for id in passages if id in self.about or len(passages) == 1), "")

    def _echoes_rule(self, says: str) -> bool:
        """Whether the rule that is being told has just said it in the same words."""
        rule = self.around[-1].rule if self.around and isinstance(self.around[-1], Applied) else None
        text = rule.text.plain.casefold() if rule and rule.text else ""
        return bool(text) and all(piece.strip() in text for piece in re.split(r"\{\w+\}", says.casefold()))

    def _tidies_up(self, change: journal.Changed) -> bool:
        """Whether a rule that no player has been told of is putting a number back to 0."""
        rule = self.around[-1] if self.around else None
        untold = isinstance(rule, Applied) and not (rule.owner or rule.rule.text)
        return untold and change.how == "set" and change.new == 0

    @property
    def _trying(self) -> bool:
        return self.undone == len(self.around)


def _acts(entry: Entry) -> bool:
    """Whether it did anything, if only out of the players' sight. A verb with no script is left to the table."""
    match entry:
        case Called(thing=Symbol(record=Verb(do=None))):
            return True
        case Called(inside=inside) | Applied(inside=inside):
            return any(map(_acts, inside))
        case journal.Moved() | journal.Shuffled() | journal.Modified():
            return True
    return isinstance(entry, journal.Changed) and entry.old != entry.new


def _number(value: Value) -> Value:
    return int(value) if type(value) is Die else value
