"""The bot that plays by a designer's priorities."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from random import Random

from rulepress.engine.questions import Answer, Question
from rulepress.engine.values import Activation, CardCopy, Die, Member, Symbol, Value
from rulepress.model.example import Strategy
from rulepress.model.game import Game
from rulepress.model.script import Call, Field, Name, Script
from rulepress.playtest.answers import is_called
from rulepress.playtest.bots.decider import Bot, BotPlay
from rulepress.playtest.bots.options import is_known
from rulepress.playtest.bots.plain import shuffled_answers
from rulepress.playtest.misstated import YES_NO, as_number


class StrategyBot(Bot):
    def __init__(self, random: Random, strategy: Strategy, otherwise: Bot, peeking: Mapping[str, bool]) -> None:
        super().__init__(random)
        self.answers, self.otherwise, self.peeking = strategy.answers, otherwise, peeking

    def rank(self, play: BotPlay, question: Question, site: str) -> Iterable[Answer]:
        if site not in self.answers:
            return self.otherwise.rank(play, question, site)
        answers = _answers(question, self._wanted(play, question.who, site), self.random)
        if question.kind == "may" or (question.kind == "some" and not question.low):
            answers = chain(answers, [0 if question.kind == "may" else []])
        if (first := next(answers, None)) is None:
            return self.otherwise.rank(play, question, site)
        return _each_once(chain([first], answers, shuffled_answers(question, play.world, self.random)))

    def _wanted(self, play: BotPlay, who: Member, site: str) -> list[Value]:
        """A script that might read hidden cards is shown a guess at them."""
        variables, mark = {"yes": True, "no": False}, play.world.mark()
        for event in play.machine.running:
            if event.args and event.thing.id == site:
                variables |= event.args
        for unknowns in play.knowledge.unknowns(who) if self.peeking[site] else ():
            play.knowledge.suppose(unknowns.guessed(self.random))
        value = self.aside(play).value(self.answers[site], who, variables)
        if self.peeking[site]:
            play.world.undo(mark)
        return value if isinstance(value, list) else [] if value is None else [value]


def _each_once(answers: Iterable[Answer]) -> Iterator[Answer]:
    given: list[Answer] = []
    for answer in answers:
        if answer not in given:
            given.append(answer)
            yield answer


def might_peek(game: Game, site: str, script: Script) -> bool:
    asker = game.verbs.get(site) or game.playable.get(site)
    takes = asker.takes if asker else ()
    for part in script.parts() if game.piles else ():
        if isinstance(part, Field) and (pile := game.piles.get(part.name)):
            if pile.viewers == "nobody" or (pile.viewers == "holder" and part.of != Name("self")):
                return True
        elif isinstance(part, Name | Call):
            name = part.id if isinstance(part, Name) else part.name
            if name in ("log", "draw", *takes) or name in game.groups or name in game.verbs:
                return True
    return False


def _answers(question: Question, wanted: list[Value], random: Random) -> Iterator[Answer]:
    if question.kind in ("number", "x"):
        numbers = (as_number(each) if isinstance(each, str) else each for each in wanted)
        legal = (number for number in numbers if type(number) is int and number >= question.low)
        yield from (number for number in legal if question.high is None or number <= question.high)
    elif question.kind == "split":
        yield from (shares for shares in (wanted, *wanted) if _is_split(question, shares))
    else:
        places = range(len(question.options))
        flat = (item for each in wanted for item in (each if isinstance(each, list) else [each]))
        found = (place for each in flat for place in places if _means(question, each, place))
        if question.kind != "some":
            yield from found
        elif question.high == 1:
            yield from ([place] for place in found)
        else:
            yield from _lists(question, list(dict.fromkeys(found)), random)


def _lists(question: Question, found: list[int], random: Random) -> Iterator[Answer]:
    """If the best are refused, the next best move up."""
    for skipped in range(len(found)):
        chosen = found[skipped : skipped + (question.high or 0)]
        if len(chosen) < question.low:
            rest = [place for place in range(len(question.options)) if place not in chosen]
            chosen += random.sample(rest, question.low - len(chosen))
        yield chosen if question.ordered else sorted(chosen)


def _is_split(question: Question, shares: Value) -> bool:
    caps = question.options
    if not isinstance(shares, list) or len(shares) != len(caps) or any(type(share) is not int for share in shares):
        return False
    return sum(shares) == question.low and all(0 <= share <= cap for share, cap in zip(shares, caps, strict=True))


def _means(question: Question, wanted: Value, place: int) -> bool:
    option = question.options[place]
    if type(option) is CardCopy:
        if type(wanted) is CardCopy:
            return option is wanted
        named = option.card is wanted or (isinstance(wanted, str) and is_called(option, wanted))
        return named and is_known(option, question.who)
    if question.offers:
        return _means_option(question, wanted, place)
    if type(option) is Activation:
        same = type(wanted) is Activation and (wanted.id, wanted.holder) == (option.id, option.holder)
        return (
            same
            or wanted is option.owner
            or wanted is option.holder
            or (isinstance(wanted, str) and is_called(option, wanted))
        )
    if isinstance(wanted, str):
        return is_called(option.face if isinstance(option, Die) else option, wanted)
    return bool(option == (wanted.card if type(wanted) is CardCopy else wanted))


def _means_option(question: Question, wanted: Value, place: int) -> bool:
    """An option of `may`, `either` or `choose` goes by its answer in an example, or by something that it names."""
    name = wanted.id if isinstance(wanted, Symbol) else wanted
    if question.kind == "may":
        offer = question.offers[0]
        said = YES_NO.get(wanted.lower()) if isinstance(wanted, str) else wanted if isinstance(wanted, bool) else None
        return said == bool(place) or bool(place and offer and offer.thing.id == name)
    if isinstance(name, str):
        return name in question.names[place] or as_number(name.removeprefix("option")) == place + 1
    return type(wanted) is int and wanted == place + 1
