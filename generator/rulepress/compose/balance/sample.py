"""The report's sample game, told round by round as a worked example is."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulepress.compose.examples import ToldLine, flattened
from rulepress.compose.phrases import Phrases
from rulepress.compose.story import Story
from rulepress.engine.journal import Applied, Called, Entry
from rulepress.model.builtins import ROUND
from rulepress.model.counting import listed
from rulepress.model.game import Game
from rulepress.playtest.balance.evidence import SampleGame
from rulepress.playtest.bots.lineup import bot_name

_MOST_STAGES = 80
_OPEN_UP_TO = 40  # lines


class ToldStage(NamedTuple):
    title: str
    lines: Sequence[ToldLine]
    open: bool


class ToldGame(NamedTuple):
    about: str
    stages: Sequence[ToldStage]


def tell_game(game: Game, sample: SampleGame) -> ToldGame:
    phrases, result = Phrases(game), sample.result
    names = [phrases.name(who) for who in sample.players]
    seated = [f"{name} is played by {bot_name(game, bot)}" for name, bot in zip(names, result.bots, strict=True)]
    winners = [names[seat] for seat in result.winners]
    outcome = f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'}" if winners else "Nobody wins"
    parts: list[list[Entry]] = [[]]
    for entry in _by_round(sample.entries):
        parts += [[entry]] if _is_round(entry) else []
        parts[-1] += [] if _is_round(entry) else [entry]
    story, stages = Story(phrases, ()), []
    for number, entries in enumerate(parts):
        if number < _MOST_STAGES or number == len(parts) - 1:
            lines = list(flattened(phrases, story.tell(entries), 0, set()))
            title = f"Round {number}" if number else "Setting up" if parts[1:] else "The game"
            stages += [ToldStage(title, lines, number <= 1 and len(lines) <= _OPEN_UP_TO)] * bool(lines)
    about = f"Game {result.number:,}, which is of middling length. {listed(seated)}. {outcome}."
    return ToldGame(
        about + f" Rounds from {_MOST_STAGES} on are left out, but for the last." * (len(parts) > _MOST_STAGES + 1),
        stages,
    )


def _is_round(entry: Entry) -> bool:
    return isinstance(entry, Called) and entry.thing.id == ROUND


def _by_round(entries: Sequence[Entry]) -> Iterator[Entry]:
    """The calls that hold rounds are opened up, so that each round is told by itself."""
    for entry in entries:
        if isinstance(entry, Called | Applied) and not _is_round(entry) and _holds_round(entry):
            yield from _by_round(entry.inside)
        else:
            yield entry


def _holds_round(entry: Entry) -> bool:
    return _is_round(entry) or (isinstance(entry, Called | Applied) and any(map(_holds_round, entry.inside)))
