"""Watches a game between bots: what is offered and taken, and who leads. In a trial it makes some choices by lot."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from rulepress.engine.questions import Answer, Question
from rulepress.engine.values import Activation, CardCopy, Member, Symbol, Value, show
from rulepress.engine.world import Mark
from rulepress.model.builtins import BUILTINS
from rulepress.playtest.balance.evidence import PickKey
from rulepress.playtest.bots.aside import AsideRunner
from rulepress.playtest.bots.decider import BotPlay
from rulepress.playtest.bots.options import candidates, option_word

STAGES = 10
MOST_BY_LOT = 0.5  # of the choices at one site


class Lot(NamedTuple):
    """A choice made by lot: each option's chance of being drawn, and those that were."""

    chances: Mapping[PickKey, float]
    drawn: frozenset[PickKey]


class Offering(NamedTuple):
    picks: Sequence[PickKey | None]  # for each option
    lot: Lot | None


class ObservedPlay(BotPlay):
    """`by_lot` gives, by site, the share of choices to make by lot; it is None outside a trial."""

    by_lot: Mapping[str, float] | None = None
    lots: Random

    def __init__(self, *args: Value) -> None:
        super().__init__(*args)
        self._offerings: dict[int, Offering | None] = {}  # by place on the tape
        self._rounds: dict[int, Mark] = {}

    def new_round(self) -> None:
        self._rounds[self.world.round] = self.world.mark()

    def _rank(self, question: Question, site: str) -> Iterable[Answer]:
        picks = _picks(question, site) if question.who in self.players else None
        self._offerings[self.place] = Offering(picks, None) if picks else None
        if not picks or self.by_lot is None or self.lots.random() >= self.by_lot.get(site, MOST_BY_LOT):
            return super()._rank(question, site)
        answers = [option.answer for option in candidates(question, self.world, self.lots)]
        self.lots.shuffle(answers)
        holding = Counter(pick for answer in answers for pick in _taken(picks, answer))
        chances = {pick: times / len(answers) for pick, times in holding.items() if times < len(answers)}
        self._offerings[self.place] = Offering(picks, Lot(chances, frozenset(_taken(picks, answers[0]))))
        return answers

    def choices(self) -> Iterator[tuple[Member, Offering, dict[PickKey, None]]]:
        """Each that stood, with what was taken."""
        for place, decision in enumerate(self.tape):
            if decision.question and (offering := self._offerings.get(place)):
                yield decision.question.who, offering, _taken(offering.picks, decision.answer)

    def leaders(self, seats: Sequence[Sequence[Member]]) -> dict[str, list[int | None]]:
        """By each measure, who led at each stage. This winds the game back."""
        rounds = [mark for round, mark in sorted(self._rounds.items()) if round < self.world.round]
        marks = rounds if len(rounds) > 1 else [decision.mark for decision in self.tape if decision.question]
        marks.append(self.world.mark())
        players, game = [members[0] for members in seats], self.machine.program.game
        kept = {id: each.plural or each.label for id, each in game.resources.items()}
        kept = {id: name for id, name in kept.items() if all(id in who.amounts for who in players)}
        leaders: dict[str, list[int | None]] = {}
        aside = AsideRunner(self.machine.program, self.world, self.random)
        for stage in range(STAGES, 0, -1):
            self.world.undo(marks[(stage * (len(marks) - 1) + STAGES // 2) // STAGES])
            standings = {}
            for id, name in kept.items():
                standings[f"the most {name}"] = (amounts := [who.amounts[id] for who in players])
                standings[f"the least {name}"] = [-amount for amount in amounts]
            if game.simulation.score:
                standings["the highest score"] = [aside.score(who) for who in players]
            for measure, amounts in standings.items():
                best = max(amounts)
                leaders.setdefault(measure, []).insert(0, amounts.index(best) if amounts.count(best) == 1 else None)
        return leaders


def _picks(question: Question, site: str) -> list[PickKey | None] | None:
    """None where there is no choice, or only one among members, dice, amounts or orders."""
    if question.kind in ("number", "x", "split") or question.ordered or question.high == 0:
        return None
    if question.kind == "may":
        return [None, _pick(question, 1, site)]
    picks = [_pick(question, index, site) for index in range(len(question.options))]
    optional = question.kind == "some" and question.low == 0
    if not any(picks) or question.low == len(picks) or (len(set(picks)) < 2 and not optional):
        return None
    return picks


def _pick(question: Question, index: int, site: str) -> PickKey | None:
    option = question.options[index]
    if type(option) is CardCopy:
        return _card_pick(site, option.card) if option.seen >> question.who.seat & 1 else None
    word = option_word(question, index)
    if word.startswith("("):
        return None
    if not question.offers:
        return PickKey(site, word, show(option) + " (ability)" * (type(option) is Activation))
    offer = question.offers[0 if question.kind == "may" else index]
    if offer and offer.thing.id == word:
        return PickKey(site, word, offer.thing.label)
    mentioned = question.names[index] - {"self"} if question.names else set()
    names = sorted(mentioned - BUILTINS.keys() or mentioned)[:3]
    about = f"{offer.how} {offer.thing.label}" if offer else ", ".join(names).replace("_", " ")
    return PickKey(site, word, word.capitalize() + f": {about}" * bool(about))


@lru_cache(4096)
def _card_pick(site: str, card: Symbol) -> PickKey:
    return PickKey(site, card.id, card.label)


def _taken(picks: Sequence[PickKey | None], answer: Answer) -> dict[PickKey, None]:
    return {pick: None for index in (answer if isinstance(answer, list) else [answer]) if (pick := picks[index])}
