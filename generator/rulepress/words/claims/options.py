"""Which clauses are the options of a choice: after "Choose one", or around "or"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from rulepress.words.claims.clauses import Clauses
from rulepress.words.claims.items import Item, Items, enclose, joints_before, split, steps
from rulepress.words.english.lexicon import lexicon
from rulepress.words.meaning.facts import Mark, May, Option
from rulepress.words.meaning.parties import CHOSEN, SELF, Who


def place_options(state: Clauses, sentences: Sequence[Items]) -> None:
    _blocks(state, sentences)
    number = 0
    while number < len(sentences):
        items = sentences[number]
        menu = next((index for index, item in enumerate(items) if item.kind == "menu"), None)
        if menu is not None and items[menu].phrase.tokens[-1].word == "between":
            for item in items[menu:]:
                item.kind = "or" if item.kind == "and" and not any(each.kind == "or" for each in items) else item.kind
        if menu is not None and ("loose" not in items[menu].phrase or items[-1].kind == "colon"):
            number = _menu(state, sentences, number, menu)
            continue
        _plain_or(state, items[1:] if items[0].kind == "or" else items)
        number += 1


def place_choosers(state: Clauses, items: Items) -> None:
    """ "Your choice" or "their choice" settles who makes the choices of its sentence."""
    effects = [each for item in items for each in item.effects]
    for word in filter(None, (item.phrase.first("chooser") for item in items)):
        people = (who for each in effects for who in each.parties if who != SELF and state.asked(who) == who)
        by = SELF if word == "you" else next(people, SELF)
        for each in effects:
            each.frames = tuple(replace(e, by=by, implied=False) if isinstance(e, Option) else e for e in each.frames)
        is_at_odds = any(each.who.scope in CHOSEN and (each.who.chooser or SELF) != by for each in effects)
        state.forks.is_strained |= is_at_odds and not any(each.options for each in effects)


def _blocks(state: Clauses, sentences: Sequence[Items]) -> None:
    """An "or" that opens a sentence, or has a line to itself, parts whole runs of sentences."""
    ors = [number for number, items in enumerate(sentences) if number and items[0].kind == "or"]
    if ors and not any(item.kind == "menu" for items in sentences[: ors[0]] for item in items):
        is_lone = len(sentences[ors[-1]]) == 1
        starts, ends = range(ors[0]), range(len(sentences), min(ors[-1] + is_lone, len(sentences) - 1), -1)
        inside = {n for n in range(1, len(sentences)) if is_lone and sentences[n][0].line == sentences[n - 1][0].line}
        ways = ([n for n in each if n not in inside][:: 1 if is_lone else -1] for each in (starts, ends))
        start, end = (state.forks.take(*each) for each in ways)
        edges = [start, *ors, end]
        options = [[item for items in sentences[a:b] for item in items] for a, b in pairwise(edges)]
        _offer(state, [option for option in options if steps(option)], sentences[ors[0]][0])
        sentences[ors[-1]][0].kind = "or" if steps(options[-1]) else "unread"


def _menu(state: Clauses, sentences: Sequence[Items], number: int, menu: int) -> int:
    """Reads the options after "Choose one", and gives the number of the first sentence beyond them."""
    heading, rest = sentences[number][menu], sentences[number][menu + 1 :]
    kinds = {item.kind for item in rest}
    if "bullet" in kinds or ("semicolon" in kinds and len(split(rest, "semicolon")) > 1):
        options = split(rest, "bullet") if "bullet" in kinds else split(rest, "semicolon")
        if "or" in kinds and "bullet" not in kinds and len(options) > 2 and options[-1][0].kind in ("then", "and"):
            options.pop()
    else:
        options = _or_options(state, rest) or split(rest, "comma" if "and" not in kinds else "")
    is_listed = len(options) < 2
    number += 1
    marked = number < len(sentences) and sentences[number][0].kind == "bullet"
    while number < len(sentences):
        items = sentences[number]
        if items[0].kind in ("bullet", "or") or (is_listed and not marked and items[0].kind not in ("then", "did")):
            if len(options) > 1 and items[0].kind not in ("bullet", "or") and state.forks.take(False, True):
                break
            has_bullets = any(item.kind == "bullet" for item in items)
            options += split(items, "bullet") if has_bullets else _or_options(state, items) or [list(items)]
        elif marked and options and items[0].line == sentences[number - 1][0].line and state.forks.take(True, False):
            options[-1] += items
        else:
            break
        number += 1
    _offer(state, [option for option in options if steps(option)], heading)
    return number


def _plain_or(state: Clauses, items: Items) -> None:
    ors = [index for index, item in enumerate(items) if item.kind in ("or", "unless")]
    if not ors or _is_replacement(items, ors[0]):
        return
    starts = [i for i, item in enumerate(items[: ors[0]]) if item.kind == "menu" or "either" in item.phrase]
    asked = next((item.subject for item in items[: ors[0]] if item.kind == "menu" and "subject" in item.phrase), None)
    if starts:
        items = items[starts[-1] :]
    elif items[ors[0] - 1].kind != "semicolon":
        fences = [i for i in range(ors[0]) if items[i].kind in ("semicolon", "colon", "to", "then", "if")]
        if fences and steps(items[fences[-1] : ors[0]]) and state.forks.take(True, False):
            items = items[fences[-1] :]
    marker = next(item for item in items if item.kind in ("or", "unless"))
    _offer(state, _or_options(state, items, anchored=bool(starts)), marker, asked)


def _is_replacement(items: Items, at: int) -> bool:
    """ "..., or 5 if you are Tired" and "..., or 2 otherwise" offer no choice."""
    later = items[at + 1 :]
    second = steps(later)[:1]
    has_test = any(item.kind in ("if", "else") for item in later)
    is_instead = any(item.kind in ("instead", "else") or "instead" in item.phrase for item in later)
    return has_test and (is_instead or items[at - 1].kind == "comma" or any("elided" in step.phrase for step in second))


def _or_options(state: Clauses, items: Items, anchored: bool = True) -> list[list[Item]]:
    """The options around "or". Bare commas part options too; "and" binds tighter unless a comma precedes it."""
    ors = [index for index, item in enumerate(items) if item.kind in ("or", "unless")]
    if not ors:
        return []
    first = max((i for i in range(ors[0]) if items[i].is_step), default=0)
    last = next((i for i in range(ors[-1], len(items)) if items[i].is_step), len(items))
    for index in range(last + 1, len(items)):
        between = joints_before(items, index) if items[index].is_step else set()
        if between & {"semicolon", "did"} or (between and not _stays_in_option(state, between)):
            items = items[:index]
            break
    is_loose = items[ors[0] - 1].kind not in ("comma", "semicolon")
    if not anchored and is_loose and "and" in joints_before(items, first) and state.forks.take(False, True):
        items = items[first:]
    options: list[list[Item]] = [[]]
    for index, item in enumerate(items):
        between = joints_before(items, index) & lexicon().joints if item.is_step and steps(options[-1]) else set()
        if between & {"or", "unless"} or (between in ({"comma"}, {"semicolon"}) and state.forks.take(True, False)):
            options.append([])
        options[-1].append(item)
    return [option for option in options if steps(option)]


def _stays_in_option(state: Clauses, between: set[str]) -> bool:
    is_apart = "then" in between or "comma" in between
    return state.forks.take(not is_apart, is_apart)


def _offer(state: Clauses, options: Sequence[Items], marker: Item, by: Who | None = None) -> None:
    choice, mark = next(state.ids), Mark(marker.phrase.at)
    by = state.asked(marker.subject) if marker.kind == "menu" else by
    subjects = [step.subject for option in options for step in steps(option)] or [None]
    chooser = by or state.asked(subjects[-1 if marker.kind == "unless" else 0])
    picks = (marker.kind == "menu" and marker.outcome) or 1
    busy = [option for option in options if any(item.kind == "clause" for item in option)]
    for effect in (effect for option in busy for item in option for effect in item.effects if not busy[1:]):
        effect.frames = tuple(replace(e, picks=picks) if isinstance(e, Option) else e for e in effect.frames)  # "A / B"
    for index, option in enumerate(busy):
        enclose(option, *([Option(choice, index, mark, chooser, picks, implied=not by)] if len(busy) > 1 else []))
        enclose(option, *[May(choice, mark, state.asked(steps(busy[0])[0].subject))] * (len(busy) < len(options)))
