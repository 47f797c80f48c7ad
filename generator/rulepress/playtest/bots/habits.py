"""What practice teaches: how much each answer is liked, where it is asked and as things then stand."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import exp, sqrt
from random import Random
from typing import NamedTuple

from rulepress.engine.questions import Answer, Question
from rulepress.engine.values import Member
from rulepress.playtest.bots.decider import Bot, BotPlay
from rulepress.playtest.bots.options import Candidate, candidates

_ALWAYS = ("", 0)
# How far one step goes, and how much counts as seen already. What depends on the state is learnt more warily.
_STRIDE, _DOUBT = 0.5, 0.3
_FINE_STRIDE, _FINE_DOUBT = 0.7, 5.0
_EXACT_UP_TO = 24
_STAGE = 3  # rounds

Sign = tuple[str, int]  # something about the state, such as a resource and its amount


class Lesson(NamedTuple):
    """One choice of a practice game, to be judged when that has ended."""

    who: Member
    site: str
    signs: Sequence[Sign]
    options: Sequence[Candidate]
    chances: Sequence[float]
    chosen: int


@dataclass
class Habits:
    """`steps` is the mean length of a practice game, and `choices` how many one player makes in it."""

    liking: dict[tuple[str, str], dict[Sign, float]] = field(default_factory=dict)  # by site and word
    steps: float = 1
    choices: float = 1
    _seen: dict[tuple[str, str, Sign], float] = field(default_factory=dict)

    def chances(self, site: str, options: Sequence[Candidate], signs: Sequence[Sign], keenness: float) -> list[float]:
        scores = []
        for option in options:
            score = 0.0
            for word in option.words:
                if liking := self.liking.get((site, word)):
                    score += sum([liking.get(sign, 0.0) for sign in signs])
            scores.append(score)
        best = max(scores)
        weights = [exp(keenness * (score - best)) for score in scores]
        total = sum(weights)
        return [weight / total for weight in weights]

    def learn(self, lessons: Iterable[Lesson], surprise: Mapping[Member, float]) -> None:
        """A step of policy gradient, scaled as in AdaGrad. `surprise` is how much better than usual each seat did."""
        slopes: dict[tuple[str, str, Sign], float] = defaultdict(float)
        strides: dict[str, float] = {}
        for who, site, signs, options, chances, chosen in lessons:
            strides[site] = _FINE_STRIDE / sqrt(len(signs))
            for place, option in enumerate(options):
                if abs(slope := surprise[who] * ((place == chosen) - chances[place])) > 0.002:
                    for word in option.words:
                        for sign in signs:
                            slopes[site, word, sign] += slope
        for key, slope in slopes.items():
            site, word, sign = key
            stride, doubt = (_STRIDE, _DOUBT) if sign == _ALWAYS else (strides[site], _FINE_DOUBT)
            seen = self._seen[key] = self._seen.get(key, doubt) + slope * slope
            liking = self.liking.setdefault((site, word), {})
            liking[sign] = liking.get(sign, 0.0) + stride * slope / sqrt(seen)


def signs_for(play: BotPlay, who: Member) -> list[Sign]:
    """The round, and its own and the common resources. A common one with no name may tell of a hidden card."""
    world, resources = play.world, play.machine.program.game.resources
    amounts = list(who.amounts.items())
    for other in world.members:
        if other.amounts and other is not who and other.role.single:
            shown = (id for id in other.amounts if resources[id].name or not world.piles)
            amounts += [(f"{other.name}.{id}", other.amounts[id]) for id in shown]
    signs = [(id, n if n <= _EXACT_UP_TO else _EXACT_UP_TO + (n * n).bit_length()) for id, n in amounts]
    return [_ALWAYS, (" round", world.round // _STAGE), *signs]


class LearnerBot(Bot):
    """With `lessons` it is practising, and tries what it likes less more often."""

    def __init__(self, random: Random, habits: Habits, lessons: list[Lesson] | None = None) -> None:
        super().__init__(random)
        self.habits, self.lessons = habits, lessons
        self.keenness = 3.0 if lessons is None else 1.0

    def rank(self, play: BotPlay, question: Question, site: str) -> Iterable[Answer]:
        options = candidates(question, play.world, self.random)
        if len(options) == 1:
            return [options[0].answer]
        signs = signs_for(play, question.who)
        chances = self.habits.chances(site, options, signs, self.keenness)
        [chosen] = self.random.choices(range(len(options)), chances)
        if self.lessons is not None:
            self.lessons.append(Lesson(question.who, site, signs, options, chances, chosen))
        return best_first(options, chances, chosen)


def best_first(options: Sequence[Candidate], worth: Sequence[float], first: int) -> Iterator[Answer]:
    yield options[first].answer
    rest = sorted((place for place in range(len(options)) if place != first), key=lambda place: -worth[place])
    yield from (options[place].answer for place in rest)
