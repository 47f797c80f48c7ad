"""The decider of exact odds: run after run, it goes through every way that the dice can fall."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement, groupby
from math import comb, factorial

from rulepress.engine.questions import Answer, Decider, Question
from rulepress.engine.values import CardCopy, HeldPile
from rulepress.model.finding import RulepressError
from rulepress.model.node import Node
from rulepress.playtest.answers import AnswerReader, spell
from rulepress.playtest.reasons import asked

MAX_THROWS = 200_000
MAX_DICE_LISTED = 4_000_000  # throws times dice, for one roll
_FAIR_SAMPLE = 10_000  # throws after which the total can be foreseen

Throws = tuple[tuple[tuple[int, ...], int], ...]


class TooLarge(RulepressError):
    """There are too many ways for the dice to fall."""


@lru_cache(maxsize=64)
def throws(count: int, sides: int) -> Throws:
    """Each distinct throw of these dice, ascending, with the number of orders in which it can fall."""
    found = []
    for faces in combinations_with_replacement(range(1, sides + 1), count):
        orders = factorial(count)
        for _, equal in groupby(faces):
            orders //= factorial(len(list(equal)))
        found.append((faces, orders))
    return tuple(found)


class Exhaustive(Decider):
    """After a run, its chance is `ways` in `out_of`. Call `advance` for the next, until that gives False."""

    def __init__(self, reader: AnswerReader, answers: Sequence[Node], limit: int) -> None:
        self.reader = reader
        self.answers = answers
        self.limit = limit
        self.most_asked = 0
        self.assumed: dict[str, None] = {}  # what was answered for want of `answers`, in order
        self.rolled = False
        self.runs = self.ways = self.out_of = 1
        self._rolls: list[Throws] = []
        self._picks: list[int] = []
        self._depth = self._asked = 0
        self._pending = 0  # throws that are known to be still to come

    def roll(self, count: int, sides: int) -> Sequence[int]:
        if self._depth == len(self._rolls):
            distinct = comb(count + sides - 1, count)
            if distinct > self.limit or distinct * count > MAX_DICE_LISTED:
                size = f"{distinct:,}" if distinct < 10**15 else "more than 10^15"
                limit = min(self.limit, MAX_DICE_LISTED // count)
                raise TooLarge(f"{count}d{sides} can fall in {size} distinct ways, and the limit is {limit:,}")
            self._pending += distinct - 1
            if self.runs + self._pending > self.limit:
                raise self._too_many()
            self._rolls.append(throws(count, sides))
            self._picks.append(0)
            self.rolled = True
        faces, orders = self._rolls[self._depth][self._picks[self._depth]]
        self._depth += 1
        self.ways *= orders
        self.out_of *= sides**count
        return faces

    def shuffle(self, pile: HeldPile) -> None:
        return None

    def deal(self, pile: HeldPile, count: int) -> Sequence[CardCopy]:
        """One card at a time, with the copies of a card taken as alike."""
        left, dealt = list(pile.loose), []
        for _ in range(count):
            if self._depth == len(self._rolls):
                firsts = {copy.card: index for index, copy in reversed(list(enumerate(left)))}
                copies = Counter(copy.card for copy in left)
                self._pending += len(copies) - 1
                if self.runs + self._pending > self.limit:
                    raise self._too_many()
                self._rolls.append(tuple(((firsts[card],), ways) for card, ways in copies.items()))
                self._picks.append(0)
                self.rolled = True
            (index,), ways = self._rolls[self._depth][self._picks[self._depth]]
            self._depth += 1
            self.ways *= ways
            self.out_of *= len(left)
            dealt.append(left.pop(index))
        return dealt

    def choose(self, question: Question) -> Answer:
        self._asked += 1
        self.most_asked = max(self.most_asked, self._asked)
        if self._asked <= len(self.answers):
            return self.reader.read(question, self.answers[self._asked - 1])
        answer = _least(question)
        forced = len(question.options) == 1 or question.low == (
            len(question.options) if question.kind == "some" else question.high
        )
        declined = question.kind == "may" or answer == [] or (question.kind == "number" and answer == 0)
        if not forced and not declined and len(self.assumed) < 8:
            self.assumed[f"{asked(question)}: took {spell(question, answer)}"] = None
        return answer

    def advance(self) -> bool:
        while self._picks and self._picks[-1] == len(self._rolls[-1]) - 1:
            del self._picks[-1], self._rolls[-1]
        if not self._picks:
            return False
        self._picks[-1] += 1
        self._depth = self._asked = 0
        self.ways = self.out_of = 1
        self.runs += 1
        self._pending -= 1
        if self.runs == _FAIR_SAMPLE and self.runs > 3 * self.limit * self._share_done():
            raise self._too_many()
        return True

    def _too_many(self) -> TooLarge:
        return TooLarge(f"its rolls together can fall in more than {self.limit:,} ways, which is the limit")

    def _share_done(self) -> float:
        done, width = 0.0, 1.0
        for pick, roll in zip(self._picks, self._rolls, strict=True):
            width /= len(roll)
            done += pick * width
        return done


def _least(question: Question) -> Answer:
    """The answer that does least: no, nobody, the lowest number, the first option."""
    if question.kind == "some":
        return list(range(question.low))
    if question.kind == "split":
        shares: list[int] = []
        for cap in question.options:
            shares.append(min(cap, question.low - sum(shares)))
        return shares
    return question.low
