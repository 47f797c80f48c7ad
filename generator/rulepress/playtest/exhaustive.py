"""Goes through every way that dice and cards can fall, by running a script again for each lump of them."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import comb

from rulepress.engine.questions import Answer, Decider, Question
from rulepress.engine.values import CardCopy, HeldPile, Value
from rulepress.model.finding import RulepressError
from rulepress.model.node import Items, Node
from rulepress.model.source import Source
from rulepress.playtest.answers import AnswerReader, is_called, spell
from rulepress.playtest.lumping import ways
from rulepress.playtest.lumping.grain import DealKey, Detail
from rulepress.playtest.lumping.watch import Watch
from rulepress.playtest.lumping.ways import Lump
from rulepress.playtest.reasons import asked

MAX_THROWS = 200_000
_FAIR_SAMPLE = 10_000  # throws after which the total can be foreseen
_ADDITIONS_PER_RUN = 10  # that counting by totals may take, for each run that it would save
_DEALS_TOLD_APART = 4  # later deals of a run share one grain, or a long run would start again for each
_MOST_SIDES = 1_000  # for which a script is tried on every face


class TooLarge(RulepressError):
    """There are too many ways for the dice or the cards to fall."""


@dataclass(slots=True)
class _Parting:
    """A place where runs part. This run takes `lump`, which is number `taken` of `size`."""

    size: int
    rest: Iterator[Lump]
    lump: Lump
    taken: int = 0


class Exhaustive(Decider):
    """After a run, its chance is `ways` in `out_of`. Call `advance` for the next, until that gives False."""

    def __init__(self, reader: AnswerReader, answers: Sequence[Node], limit: int, watch: Watch) -> None:
        self.reader = reader
        self.answers = answers
        self.limit = limit
        self.watch = watch
        self.plain_dice = True
        self.cards_in_use: Callable[[], Iterable[Value]] = tuple
        self.rolled = False
        self.restart()

    def restart(self) -> None:
        self.most_asked = 0
        self.assumed: dict[str, None] = {}  # what was answered for want of `answers`, in order
        self.runs = self.ways = self.out_of = 1
        self._forks: list[_Parting] = []
        self._depth = self._asked = self._deals = 0
        self._pending = 0  # throws that are known to be still to come

    def roll(self, count: int, sides: int) -> Sequence[int]:
        grain, key = self.watch.grain, self._next_deal(sides)
        if sides > _MOST_SIDES:
            grain.need(key, Detail.SET)
        if self._depth == len(self._forks):
            distinct, totals = comb(count + sides - 1, count), tuple(grain.totals.get(key, ()))
            effort = 0 if grain.details.get(key) else _ADDITIONS_PER_RUN * min(distinct, self.limit)
            if effort and (lumps := ways.throws_by_totals(count, sides, totals, effort)):
                self._fork(len(lumps), lumps, f"{count}d{sides}")
            else:
                self._fork(distinct, ways.throws(count, sides), f"{count}d{sides}")
                grain.need(key, Detail.SET)
        if not grain.details.get(key):
            self.watch.rolled(key, count, self.plain_dice)
        return self._follow(sides**count)

    def shuffle(self, pile: HeldPile) -> None:
        self.watch.shuffled(pile, self.cards_in_use())

    def deal(self, pile: HeldPile, count: int) -> Sequence[CardCopy]:
        grain, key, left = self.watch.grain, self._next_deal(0), list(pile.loose)
        if grain.details.get(key) is Detail.ORDER:
            dealt = [left.pop(self._hand(left, 1, key)[0]) for _ in range(count)]
        else:
            dealt = [left[place] for place in self._hand(left, count, key)]
        self.watch.dealt(key, dealt)
        return dealt

    def _hand(self, copies: Sequence[CardCopy], count: int, key: DealKey) -> Sequence[int]:
        if self._depth == len(self._forks):
            grain, what = self.watch.grain, f"{count} of {len(copies)} cards"
            likenesses = [self._likeness(copy) for copy in copies]
            lumps = None
            if count > 1 and not grain.details.get(key) and all(type(each) is int for each in likenesses):
                kinds = [grain.kinds[copy.card] for copy in copies]
                lumps = ways.hands_by_totals(
                    kinds, count, tuple(grain.totals.get(key, ())), _ADDITIONS_PER_RUN * self.limit
                )
            if lumps:
                self._fork(len(lumps), lumps, what)
            else:
                if count > 1:
                    grain.need(key, Detail.SET)
                alike: dict[Hashable, list[int]] = {}
                for place, likeness in enumerate(likenesses):
                    alike.setdefault(likeness, []).append(place)
                groups = list(alike.values())
                self._fork(ways.number_of_hands(groups, count), ways.hands(groups, count), what)
        return self._follow(comb(len(copies), count))

    def _likeness(self, copy: CardCopy) -> Hashable:
        """A number, if the copy is just as its card is printed, and no script has hold of it."""
        watch, grain = self.watch, self.watch.grain
        if copy in watch.pinned or (grain.follows_copies and copy in watch.reshuffled):
            return copy
        if copy.card in grain.kinds and copy.amounts == copy.card.fresh:
            return grain.classes[grain.kinds[copy.card]]
        return copy.card, tuple(copy.amounts.items())

    def _next_deal(self, sides: int) -> DealKey:
        self._deals += 1
        self.rolled = True
        return min(self._deals, _DEALS_TOLD_APART), sides

    def _fork(self, size: int, lumps: Iterable[Lump], what: str) -> None:
        if size > self.limit:
            told = f"{size:,}" if size < 10**15 else "more than 10^15"
            raise TooLarge(f"{what} can fall in {told} distinct ways, and the limit is {self.limit:,}")
        self._pending += size - 1
        if self.runs + self._pending > self.limit:
            raise self._too_many()
        rest = iter(lumps)
        self._forks.append(_Parting(size, rest, next(rest)))

    def _follow(self, out_of: int) -> Sequence[int]:
        example, ways = self._forks[self._depth].lump
        self._depth += 1
        self.ways *= ways
        self.out_of *= out_of
        return example

    def choose(self, question: Question) -> Answer:
        self._asked += 1
        self.most_asked = max(self.most_asked, self._asked)
        if self._asked <= len(self.answers):
            node = self.answers[self._asked - 1]
            if any(type(option) is CardCopy for option in question.options):
                self.watch.grain.split_by(("answer", self._asked), lambda copy: _answers_to(copy, node))
            return self.reader.read(question, node)
        answer = _least(question)
        forced = len(question.options) == 1 or question.low == (
            len(question.options) if question.kind == "some" else question.high
        )
        declined = question.kind == "may" or answer == [] or (question.kind == "number" and answer == 0)
        if not forced and not declined and len(self.assumed) < 8:
            self.assumed[f"{asked(question)}: took {spell(question, answer)}"] = None
        return answer

    def advance(self) -> bool:
        forks = self._forks
        while forks and forks[-1].taken == forks[-1].size - 1:
            del forks[-1]
        if not forks:
            return False
        forks[-1].taken += 1
        forks[-1].lump = next(forks[-1].rest)
        self._depth = self._asked = self._deals = 0
        self.ways = self.out_of = 1
        self.runs += 1
        self._pending -= 1
        if self.runs == _FAIR_SAMPLE and self.runs > 3 * self.limit * self._share_done():
            raise self._too_many()
        return True

    def _too_many(self) -> TooLarge:
        return TooLarge(f"its rolls and draws together can fall in more than {self.limit:,} ways, which is the limit")

    def _share_done(self) -> float:
        done, width = 0.0, 1.0
        for fork in self._forks:
            width /= fork.size
            done += fork.taken * width
        return done


def _answers_to(copy: CardCopy, node: Node) -> list[Value]:
    """For each name in an answer: whether it fits this card, and whether it fits to the letter."""
    if isinstance(node, Items):
        return [_answers_to(copy, item) for item in node.items]
    return [is_called(copy, node.text), node.text.strip() in (copy.id, copy.label)] if isinstance(node, Source) else []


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
