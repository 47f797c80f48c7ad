"""The lines of a story, and how neighbours are joined so that nothing is said twice."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

from rulepress.compose.card_lines import alike, move_words
from rulepress.compose.phrases import Phrases, Words
from rulepress.engine.journal import Changed, Moved
from rulepress.engine.values import Activation, CardCopy, Holder, Value
from rulepress.model.rules import Resource
from rulepress.model.text import Text

UNSAID = (None,)  # as the values of a choice: nothing that follows can show it


@dataclass(frozen=True, slots=True)
class Line:
    """With `who`, the `words` lack their subject. A change or move has no words until it has joined its neighbours."""

    kind: str
    who: tuple[Holder, ...]
    words: Words = ()
    values: tuple[Value, ...] = ()  # what the words mention
    rule: str = ""  # the id of the rule to cite
    quote: Text | None = None
    inside: Sequence["Line"] = ()
    changes: tuple[Changed, ...] = ()
    moves: tuple[Moved, ...] = ()
    rolled: Words = ()
    full: bool = False  # no further deed may join its sentence


def mentioned(values: Iterable[Value]) -> tuple[Value, ...]:
    """Lists are left out, as a script can make one that takes for ever to compare."""
    return tuple(None if isinstance(value, list) else value for value in values)


def joined_up(phrases: Phrases, lines: list[Line]) -> list[Line]:
    lines = _merged(_merged(lines, _one_member), _one_change)
    lines = [_worded(phrases, line) if line.changes or line.moves else line for line in _merged(lines, _one_move)]
    kept: list[Line] = []
    for line in reversed(lines):
        if kept and _repeats_the_die(line, kept[-1]):
            kept.pop()
        if not (line.kind == "choice" and kept and _goes_without_saying(line, kept[-1])):
            kept.append(line)
    lines = [_repeated(phrases, line, len(list(run))) for line, run in groupby(reversed(kept))]
    return _merged(lines, partial(_one_after_another, phrases))


def _merged(lines: list[Line], merge: Callable[[Line, Line], Line | None]) -> list[Line]:
    merged: list[Line] = []
    for line in lines:
        last = merged[-1] if merged else None
        both = last and len({"", last.rule, line.rule}) < 3 and merge(last, line)
        if both:
            merged[-1] = replace(both, rule=both.rule or line.rule)
        else:
            merged.append(line)
    return merged


def _one_member(first: Line, second: Line) -> Line | None:
    """Ada gains 1 Oil, and 1 more: Ada gains 2 Oil."""
    if not (first.changes and second.changes and first.who == second.who):
        return None
    *earlier, last = first.changes
    [change] = second.changes
    if (last.thing, last.how, _verb(last)) == (change.thing, change.how, _verb(change)):
        return replace(first, changes=(*earlier, replace(last, new=change.new)))
    return replace(first, changes=(*first.changes, change)) if len(earlier) < 5 else None


def _one_change(first: Line, second: Line) -> Line | None:
    """Ada and Bo gain Chilled."""
    same = [
        [(change.thing, _verb(change), _cleared(change) or (change.old, change.new)) for change in line.changes]
        for line in (first, second)
    ]
    alike = first.changes and same[0] == same[1] and second.who[0] not in first.who
    return replace(first, who=first.who + second.who) if alike else None


def _one_move(first: Line, second: Line) -> Line | None:
    """Ada draws Mill, and Purse: Ada draws Mill and Purse."""
    fits = first.moves and second.moves and first.who == second.who and alike(first.moves[0], second.moves[0])
    return replace(first, moves=first.moves + second.moves) if fits else None


def _one_after_another(phrases: Phrases, first: Line, second: Line) -> Line | None:
    """Ada spends 1 Oil, then rolls a 6."""
    if (
        not first.who
        or first.who != second.who
        or first.full
        or (second.kind == "change" and second.full)
        or {first.kind, second.kind} & {"action", "end"}
    ):
        return None
    words = phrases.say("words.then", first=first.words, second=second.words)
    return replace(first, kind=second.kind, words=words, full=True)


def _cleared(change: Changed) -> bool:
    return change.how == "set" and change.new == 0 < change.old


def _verb(change: Changed) -> str:
    return "deed.pay" if change.how == "pay" else "deed.gain" if change.new > change.old else "deed.lose"


def _worded(phrases: Phrases, line: Line) -> Line:
    if line.moves:
        return replace(line, words=move_words(phrases, line.moves), values=tuple(m.card for m in line.moves), moves=())

    def what(change: Changed) -> Words:
        n = abs(change.new - change.old)
        if _cleared(change):
            return phrases.say("told.all", thing=phrases.thing(change.thing, 2))
        thing = phrases.thing(change.thing, n)
        counted = isinstance(change.thing.record, Resource) or getattr(change.thing.record, "counts", False)
        return phrases.say("told.amount", n=n, thing=thing, old=change.old, new=change.new) if counted else thing

    deeds = [
        phrases.say(verb, len(line.who), what=list(map(what, sorted(run, key=_cleared))))
        for verb, run in groupby(line.changes, _verb)
    ]
    values = [value for change in line.changes for value in (change.thing, abs(change.new - change.old))]
    return replace(line, words=phrases.listed(deeds), values=(*line.who, *values), changes=(), full=len(deeds) > 1)


def _goes_without_saying(choice: Line, following: Line) -> bool:
    """What was chosen is plain from what follows. A number is only plain from what the chooser does with it."""
    if following.kind == "choice" or (following.who not in ((), choice.who) and int in map(type, choice.values)):
        return not choice.values
    return all(
        value is not None and (value in following.values or _card_of(value) in following.values)
        for value in choice.values
    )


def _card_of(value: Value) -> Value:
    return value.card if isinstance(value, CardCopy) else value.owner if isinstance(value, Activation) else value


def _repeats_the_die(roll: Line, row: Line) -> bool:
    return (roll.kind, row.kind) == ("roll", "row") and roll.values == row.values and not (row.rule or row.quote)


def _repeated(phrases: Phrases, line: Line, times: int) -> Line:
    if times == 1 or not line.words:
        return line
    return replace(line, words=phrases.say("told.twice" if times == 2 else "told.times", words=line.words, n=times))
