"""The different answers to a question, as far as whoever is asked can tell them apart."""

from collections.abc import Iterator, Sequence
from itertools import islice, permutations
from random import Random
from typing import NamedTuple

from rulepress.engine.questions import Answer, Question
from rulepress.engine.values import Activation, CardCopy, Die, Event, Member, Symbol, Value, show
from rulepress.engine.world import World
from rulepress.playtest.random_answers import random_answer, reach

MOST_CANDIDATES = 24  # of the lists, numbers or splits that could be given
NOTHING = "(nothing)"


class Candidate(NamedTuple):
    """`words` say what it takes, in terms that mean the same from game to game. `key` tells it from the others."""

    answer: Answer
    words: tuple[str, ...]
    key: object


def is_known(value: Value, who: Member) -> bool:
    return type(value) is not CardCopy or bool(value.seen >> who.seat & 1)


def candidates(question: Question, world: World, random: Random) -> list[Candidate]:
    """Copies of one card count once. Where there are too many answers, these are a sample."""
    kind = question.kind
    if kind == "may":
        return [Candidate(1, (option_word(question, 1),), 1), Candidate(0, (NOTHING,), 0)]
    if kind in ("number", "x"):
        return _numbers(question, reach(question, world))
    if kind == "split":
        splits = dict.fromkeys(tuple(random_answer(question, random)) for _ in range(MOST_CANDIDATES))
        return [Candidate(list(shares), (), shares) for shares in splits]
    groups: dict[object, list[int]] = {}
    for index, option in enumerate(question.options):
        groups.setdefault(_looks(option, question.who), []).append(index)
    for indexes in groups.values():
        if indexes[1:] and not is_known(question.options[indexes[0]], question.who):
            random.shuffle(indexes)
    if kind != "some":
        return [Candidate(first, (option_word(question, first),), looks) for looks, (first, *_) in groups.items()]
    found = [Candidate([], (NOTHING,), ())] if question.low == 0 else []
    if question.high == 1:
        return [Candidate([one], (option_word(question, one),), key) for key, (one, *_) in groups.items()] + found
    return _lists(question, groups, random) + found


def _looks(option: Value, who: Member) -> object:
    if type(option) is CardCopy:
        pile = option.pile
        if option.seen >> who.seat & 1:
            return (option.card.id, pile.record.id, pile.holder.seat, *option.amounts.values())
        return "", pile.record.id, pile.holder.seat
    if type(option) is Activation:
        return option.id, _looks(option.holder, who)
    if type(option) is Die:
        return option.face, option.bonus, option.sides
    if type(option) is Event:
        return "event", option.serial
    if isinstance(option, list):
        return tuple(_looks(item, who) for item in option)
    return option


def option_word(question: Question, index: int) -> str:
    option, who = question.options[index], question.who
    if type(option) is CardCopy:
        return option.card.id if option.seen >> who.seat & 1 else f"(a card of {option.pile.record.id})"
    if question.offers:
        place = 0 if question.kind == "may" else index
        offer = question.offers[place]
        if offer and offer.how == "use" and question.offers.count(offer) == 1:
            return offer.thing.id
        return "yes" if question.kind == "may" else f"option {index + 1}"
    if type(option) is Symbol or type(option) is Activation:
        return option.id
    if type(option) is Member:
        return f"({option.role.id} {option.seat - who.seat:+})"
    if isinstance(option, list | Event):
        return f"(item {index + 1})"
    return f"({option.face})" if type(option) is Die else show(option)


def _numbers(question: Question, most: int) -> list[Candidate]:
    """In a wide range a number goes by its place, since the range may differ next time."""
    low, gaps = question.low, MOST_CANDIDATES // 2
    if most - low < MOST_CANDIDATES:
        return [Candidate(number, (f"({number})",), number) for number in range(low, max(low, most) + 1)]
    spread = {low + (most - low) * place // gaps: place for place in range(gaps + 1)}
    return [Candidate(number, (f"({place}/{gaps})",), number) for number, place in spread.items()]


def _lists(question: Question, groups: dict[object, list[int]], random: Random) -> list[Candidate]:
    count = len(question.options)
    sizes = range(max(question.low, 1), min(question.high or 0, count) + 1)
    if question.ordered:
        every = (list(order) for size in sizes for order in permutations(range(count), size))
    else:
        every = (sorted(chosen) for size in sizes for chosen in _taking(size, list(groups.values())))
    lists = list(islice(every, MOST_CANDIDATES + 1)) if len(groups) <= MOST_CANDIDATES else None
    if lists is None or len(lists) > MOST_CANDIDATES:
        drawn = [sizes[-1], *(random.choice(sizes) for _ in range(MOST_CANDIDATES))] if sizes else []
        lists = [(list if question.ordered else sorted)(random.sample(range(count), size)) for size in drawn]
    looks = {index: key for key, indexes in groups.items() for index in indexes}
    found = {tuple(looks[index] for index in chosen): chosen for chosen in lists}
    return [Candidate(chosen, _words(question, chosen), key) for key, chosen in found.items()]


def _words(question: Question, chosen: list[int]) -> tuple[str, ...]:
    """Every order has the same things in it, so an order goes by what it puts first."""
    return tuple(option_word(question, index) for index in (chosen[:1] if question.ordered else chosen))


def _taking(size: int, groups: Sequence[list[int]]) -> Iterator[list[int]]:
    if size == 0:
        yield []
    elif size <= sum(map(len, groups)):
        for taken in range(min(size, len(groups[0])), -1, -1):
            yield from (groups[0][:taken] + rest for rest in _taking(size - taken, groups[1:]))
